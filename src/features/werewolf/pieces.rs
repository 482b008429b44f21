//! The few elements that all screens are made of. Each `view!` costs bundle size, so they are shared.

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use turnierwart_werewolf::{PublicView, Role, Seat, Status};

use super::narration::{count, role_name};
use crate::text::werewolf as words;
use crate::ui::{self, Action, group};

pub fn line(class: &'static str, text: &str) -> AnyView {
    view! { <p class=class>{text.to_owned()}</p> }.into_any()
}

pub fn heading(class: &'static str, text: &str) -> AnyView {
    view! { <h2 class=class>{text.to_owned()}</h2> }.into_any()
}

/// Whether a name needs more room than a tile or a headline has.
pub fn is_long(name: &str) -> bool {
    name.chars().count() > 20
}

/// Drawn inline: a request for a picture would leave the role in the browser's records.
fn drawing(class: &'static str, svg: String) -> AnyView {
    view! { <div class=class aria-hidden="true" inner_html=svg></div> }.into_any()
}

pub fn scene() -> AnyView {
    drawing("ww-scene", include_str!("art/village.svg").into())
}

/// Every role is a dark figure before the same moon, so that all are about equally bright.
pub fn picture(role: Role) -> AnyView {
    let figure = match role {
        Role::Villager => include_str!("art/villager.svg"),
        Role::Werewolf => include_str!("art/werewolf.svg"),
        Role::Seer => include_str!("art/seer.svg"),
        Role::Witch => include_str!("art/witch.svg"),
        Role::Hunter => include_str!("art/hunter.svg"),
        Role::Cupid => include_str!("art/cupid.svg"),
    };
    drawing("ww-picture", [include_str!("art/moon.svg"), figure].concat())
}

/// Everybody, with the roles that the given seats show.
pub fn villagers(seats: &[Seat]) -> AnyView {
    let villager = |seat: &Seat| {
        let is_alive = seat.status == Status::Alive;
        let facts = [seat.role.map(role_name), (!is_alive).then(words::dead)];
        let facts: Vec<_> = facts.into_iter().flatten().collect();
        let face = seat.role.map_or_else(|| group("ww-picture", vec![ui::icon("person")]), picture);
        let text = group("", vec![line("ww-strong", &seat.name), ui::hint(&facts.join(" · "))]);
        group(if is_alive { "ww-villager" } else { "ww-villager dead" }, vec![face, text])
    };
    ui::section(words::village(), vec![group("ww-grid", seats.iter().map(villager).collect())])
}

/// The box's size follows from public facts alone, so that having secrets does not show in the
/// layout. It has room for the pack's votes, or the werewolves would be the ones who scroll.
pub fn secrets(public: &PublicView, lines: &[String]) -> AnyView {
    let size = format!("--wolves:{}", count(&public.roles, Role::Werewolf));
    let lines: Vec<_> = lines.iter().map(|text| line("", text)).collect();
    view! {
        <section class="ww-secrets" style=size tabindex="0" aria-label=words::only_you()>{lines}</section>
    }
    .into_any()
}

/// Turns true after the delay.
pub fn after(milliseconds: u32) -> RwSignal<bool> {
    let is_over = RwSignal::new(milliseconds == 0);
    StoredValue::new_local(Timeout::new(milliseconds, move || _ = is_over.try_set(true)));
    is_over
}

/// The label of the next step, or what blocks it.
pub type StepState = Box<dyn Fn() -> Result<String, String> + Send + Sync>;

/// The next step. The second half of a double tap is ignored: it would answer the next screen.
pub fn guarded_step(state: StepState, press: Action) -> AnyView {
    let state = Memo::new(move |_| state());
    let is_blocked = move || state.read().is_err();
    let click = move |click: web_sys::MouseEvent| {
        if click.detail() < 2 && !untrack(is_blocked) {
            press();
        }
    };
    view! {
        <button
            type="button"
            class=move || if is_blocked() { "button blocked" } else { "button primary" }
            aria-disabled=move || is_blocked().to_string()
            on:click=click
        >
            {move || state.get().unwrap_or_else(|reason| reason)}
        </button>
    }
    .into_any()
}

pub fn step(label: &'static str, press: impl Fn() + 'static) -> AnyView {
    guarded_step(Box::new(move || Ok(label.into())), Rc::new(press))
}
