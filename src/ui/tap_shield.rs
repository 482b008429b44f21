//! One tap does one thing. After a tap, an invisible shield lies on that control for a moment, and
//! takes a second tap that would hit it again, or hit whatever has appeared in its place. Other
//! controls are not covered, so quick taps on two of them both count.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

const CONTROLS: &str =
    "button, [role=button], a[href], summary, tbody tr, label.setting, .choice label, dialog";
/// Steppers and keypads are tapped in quick succession on purpose, and fields to select a word.
const UNSHIELDED: &str =
    "[data-repeats], .tap-shield, textarea, input:not([type=radio], [type=checkbox])";
/// How far the second of two taps may stray from the first, in pixels.
const STRAY: f64 = 32.0;

#[derive(Clone, Copy, PartialEq)]
struct Area {
    left: f64,
    top: f64,
    right: f64,
    bottom: f64,
}

impl Area {
    fn of(element: &Element) -> Self {
        let bounds = element.get_bounding_client_rect();
        Self {
            left: bounds.left(),
            top: bounds.top(),
            right: bounds.right(),
            bottom: bounds.bottom(),
        }
    }

    fn at(x: f64, y: f64) -> Self {
        Self { left: x, top: y, right: x, bottom: y }
    }

    fn with_room_around(self, x: f64, y: f64) -> Self {
        Self {
            left: self.left.min(x - STRAY),
            top: self.top.min(y - STRAY),
            right: self.right.max(x + STRAY),
            bottom: self.bottom.max(y + STRAY),
        }
    }

    fn style(self) -> String {
        let Self { left, top, right, bottom } = self;
        format!(
            "left: {left}px; top: {top}px; width: {}px; height: {}px",
            right - left,
            bottom - top
        )
    }
}

#[derive(Clone, Copy)]
struct Shield {
    /// Counts the taps, so that each gets a shield with a lifetime of its own.
    tap: RwSignal<Option<u32>>,
    area: RwSignal<Area>,
}

pub(super) fn provide() {
    let shield = Shield { tap: RwSignal::new(None), area: RwSignal::new(Area::at(0.0, 0.0)) };
    let mut taps = 0;
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: true };
    EventListener::new_with_options(&window(), "click", options, move |click| {
        taps += 1;
        shield.cover(click.unchecked_ref(), taps);
    })
    .forget();
    provide_context(shield);
}

impl Shield {
    fn cover(self, click: &MouseEvent, tap: u32) -> Option<()> {
        // The keyboard and scripts click too, but at no place.
        let target: Element = click.target().filter(|_| click.detail() > 0)?.dyn_into().ok()?;
        if target.closest(UNSHIELDED).ok()?.is_some() {
            return None;
        }
        let control = target.closest(CONTROLS).ok()??;
        let (x, y) = (f64::from(click.client_x()), f64::from(click.client_y()));
        let area = match control.tag_name() == "DIALOG" {
            // The backdrop.
            true if control == target => Area::at(x, y),
            true => return None,
            false => Area::of(&control),
        };
        self.area.set(area);
        self.tap.set(Some(tap));
        request_animation_frame(move || {
            let under_finger = document().elements_from_point(x as f32, y as f32);
            if Area::of(&control) != area || !under_finger.includes(&control, 0) {
                self.area.set(area.with_room_around(x, y));
            }
        });
        Some(())
    }
}

/// Once on the page, and once in the sheet, which lies above everything on the page.
#[component]
pub fn TapShield() -> impl IntoView {
    let Shield { tap, area } = expect_context();
    view! {
        <For each=move || tap.get() key=|tap| *tap let(_)>
            <div
                class="tap-shield"
                style=move || area.get().style()
                on:mousedown=|press| press.prevent_default()
                on:animationend=move |_| tap.set(None)
            ></div>
        </For>
    }
}
