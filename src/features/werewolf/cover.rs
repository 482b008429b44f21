//! The cover between two readers. Whether it is lifted is never saved, and anything that takes the
//! page out of its reader's hands lowers it.

use std::cell::Cell;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use turnierwart_werewolf::{Phase, PublicView};
use wasm_bindgen::JsValue;
use web_sys::{KeyboardEvent, MouseEvent, PointerEvent};

use super::frame::{self, Light};
use super::narration::name;
use super::pieces::{heading, is_long, line, scene};
use super::sitting::{self, Reader};
use crate::lasting;
use crate::platform::js;
use crate::text::{common, werewolf as words};
use crate::ui::{self, Kind, group, sheet};

/// The style sheet fills the button in the same time.
const HOLD_MS: u32 = 600;
/// Marks the history entry that Back takes away instead of leaving the game.
const LIFTED: &str = "werewolf-lifted";

thread_local! {
    static IS_LIFTED: RwSignal<bool> = lasting::signal(false);
    static IS_LISTENING: Cell<bool> = const { Cell::new(false) };
}

pub fn is_lifted() -> bool {
    IS_LIFTED.with(|is_lifted| is_lifted.get())
}

pub fn start() {
    if IS_LISTENING.replace(true) {
        return;
    }
    drop_history_entry();
    js::listen(&window(), "blur", |_| lower());
    js::listen(&document(), "visibilitychange", |_| lower());
    js::listen(&window(), "popstate", |_| {
        leave();
        drop_history_entry();
    });
    // The key that lifted the cover is still down, and would scroll the page.
    js::listen(&document(), "keydown", |key| {
        if untrack(is_lifted) && js::get(&key, "repeat").is_truthy() && js::get(&key, "key") == " "
        {
            key.prevent_default();
        }
    });
}

fn lift() {
    let _ = window().history().and_then(|history| history.push_state(&LIFTED.into(), ""));
    IS_LIFTED.with(|is_lifted| is_lifted.set(true));
}

pub fn lower() {
    if untrack(is_lifted) {
        leave();
        drop_history_entry();
    }
}

/// Lowers the cover when the browser has already moved on in its history.
pub fn leave() {
    if untrack(is_lifted) {
        sheet::close();
        IS_LIFTED.with(|is_lifted| is_lifted.set(false));
    }
}

fn drop_history_entry() {
    let Ok(history) = window().history() else { return };
    if history.state() == Ok(JsValue::from(LIFTED)) {
        let _ = history.back();
    }
}

pub fn page(public: &PublicView, reader: Reader) -> AnyView {
    let is_look = sitting::detour().is_some();
    let is_in_turn = !is_look && sitting::notes().holder.is_none();
    let (who, progress) = match reader {
        Reader::Player(id) => (name(public, id), words::still_to_go(public.waiting_for.len())),
        Reader::Narrator => (words::the_narrator(), words::close_eyes().into()),
    };
    let class = if is_long(who) { "ww-name long" } else { "ww-name" };
    let mut call = vec![line("ww-kicker", words::pass_to()), heading(class, who)];
    call.extend(is_in_turn.then(|| line("ww-pill", &progress)));
    call.push(ui::hint(words::hold_advice()));
    call.extend(
        is_look.then(|| ui::button(Kind::Quiet, "", common::cancel(), sitting::end_detour)),
    );
    let light =
        if is_in_turn && public.phase == Phase::Vote { Light::Evening } else { Light::Night };
    let content = vec![scene(), group("ww-centre ww-cover", call)];
    frame::show(public, light, content, hold_button(words::hold(), who))
}

fn hold_button(label: &'static str, who: &str) -> AnyView {
    let timer = StoredValue::new_local(None::<Timeout>);
    let is_held = RwSignal::new(false);
    let hold = move |held: bool| {
        is_held.try_set(held);
        timer.try_set_value(held.then(|| Timeout::new(HOLD_MS, lift)));
    };
    let key = move |event: KeyboardEvent, is_down: bool| {
        if matches!(event.key().as_str(), " " | "Enter") {
            event.prevent_default();
            if !event.repeat() {
                hold(is_down);
            }
        }
    };
    // Screen readers and voice control cannot hold. Their click comes from no pointer and no key.
    let assisted = move |click: MouseEvent| {
        if click.detail() == 0 {
            lift();
        }
    };
    view! {
        <button
            type="button"
            class=move || if is_held.get() { "button primary ww-hold held" } else { "button primary ww-hold" }
            aria-description=who.to_owned()
            on:pointerdown=move |press: PointerEvent| hold(press.button() == 0)
            on:pointerup=move |_| hold(false)
            on:pointerleave=move |_| hold(false)
            on:blur=move |_| hold(false)
            on:keydown=move |event| key(event, true)
            on:keyup=move |event| key(event, false)
            on:contextmenu=|menu| menu.prevent_default()
            on:click=assisted
        >
            {ui::icon("eye")}
            {label}
        </button>
    }
    .into_any()
}
