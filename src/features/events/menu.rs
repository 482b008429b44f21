//! Undo, and the menu of an event.

use leptos::prelude::*;
use turnierwart_tournament::{Command, Event, Phase, RoundId};

use super::{next_step, send_told, send_warned};
use crate::features::{rounds, transfer};
use crate::route::{self, Route, Tab};
use crate::store::{Local, Session, shelves, trouble};
use crate::text::{self, events as words};
use crate::ui::{self, notice, sheet};

pub(super) fn actions(session: Session) -> Vec<AnyView> {
    let shortcuts = window_event_listener(leptos::ev::keydown, move |key| {
        let is_typing = document().active_element().is_some_and(|focused| {
            let input = wasm_bindgen::JsCast::dyn_ref::<web_sys::HtmlInputElement>(&focused);
            focused.tag_name() == "TEXTAREA" || input.is_some_and(|input| !input.value().is_empty())
        });
        if (key.ctrl_key() || key.meta_key()) && key.key().eq_ignore_ascii_case("z") && !is_typing {
            key.prevent_default();
            if key.shift_key() { redo(session) } else { undo(session) }
        }
    });
    on_cleanup(move || shortcuts.remove());
    let cannot_undo = Memo::new(move |_| !(session.with(Event::can_undo) && session.leads()));
    let undo = view! {
        <button
            type="button"
            class="icon-button"
            aria-label=words::undo()
            title=words::undo()
            disabled=move || cannot_undo.get()
            on:click=move |_| undo(session)
        >
            {ui::icon("undo")}
        </button>
    };
    vec![undo.into_any(), ui::icon_button("menu", words::menu(), move || open(session))]
}

pub(super) fn undo(session: Session) {
    let label = session.peek(|event| event.undo_label(text::language())).unwrap_or_default();
    if session.send(Command::Undo) {
        notice::offer(&words::undone(label), words::redo(), move || redo(session));
    }
}

fn redo(session: Session) {
    let label = session.peek(|event| event.redo_label(text::language())).unwrap_or_default();
    if session.send(Command::Redo) {
        notice::show(&words::redone(label));
    }
}

fn open(session: Session) {
    sheet::open(words::menu(), move || {
        let page = |symbol, label, tab| {
            ui::menu_item(symbol, label, "", move || route::go(Route::Event(session.id, tab)))
        };
        let big_screen = move || {
            let address = Route::Event(session.id, Tab::Display).href();
            let _ = window().open_with_url_and_target_and_features(
                &address,
                "_blank",
                "popup,width=1280,height=720",
            );
        };
        let mut items = Vec::new();
        if session.leads() {
            items.extend(session.peek(|event| play_items(session, event)));
        }
        items.extend([
            (!items.is_empty()).then(|| view! { <hr /> }).into_any(),
            page("share", words::export(), Tab::Export),
            transfer::hand_over_item(session),
            ui::menu_item("screen", words::big_screen(), "", big_screen),
            page("print", words::print(), Tab::Print),
            view! { <hr /> }.into_any(),
            page("history", words::log(), Tab::Log),
            page("settings", words::event_settings(), Tab::Settings),
            ui::menu_item("help", text::settings::rules_and_help(), "", || route::go(Route::Help)),
            ui::menu_item("trash", words::delete(), "", move || delete(session)),
        ]);
        items
    });
}

/// What can be done to the course of the event as it stands.
fn play_items(session: Session, event: &Event) -> Vec<AnyView> {
    let told = |symbol, label, command: Command| {
        ui::menu_item(symbol, label, "", move || _ = send_told(session, command.clone()))
    };
    let redo_label = event.redo_label(text::language());
    let mut items: Vec<AnyView> = redo_label
        .map(|label| ui::menu_item("redo", words::redo(), &label, move || redo(session)))
        .into_iter()
        .collect();
    match event.phase() {
        Phase::Preparing => {}
        Phase::Finished => {
            // The example's players must not reach the roster.
            if !session.local().example {
                // Back from the new event must not lead to the old one of the same name.
                let again = move || route::replace(Route::Again(session.id));
                items.push(ui::menu_item("plus", words::same_again(), "", again));
            }
            items.push(told("undo", words::reopen(), Command::Reopen));
        }
        phase => {
            if let Phase::Swiss { round, of } = phase {
                items.extend(
                    (round == of).then(|| told("plus", words::add_round(), Command::AddRound)),
                );
                let cut = event.planned_cut().filter(|_| round < of);
                items.extend(cut.map(|size| {
                    ui::menu_item("bracket", &words::cut_now(size), "", move || {
                        next_step::advance(session, Command::DrawCut(size))
                    })
                }));
            }
            if matches!(event.current_round(), Some(RoundId::Swiss(_) | RoundId::Cut(1))) {
                items.push(ui::menu_item("dice", words::draw_again(), "", move || {
                    rounds::draw_again(session)
                }));
            }
            items.extend([
                ui::menu_item("back", words::take_back(), "", move || {
                    send_warned(session, Command::TakeBackRound)
                }),
                ui::menu_item("flag", words::finish_now(), "", move || {
                    next_step::finish_early(session)
                }),
            ]);
        }
    }
    items
}

/// It can be brought back, so nobody is asked. The example goes for good.
pub fn delete(session: Session) {
    let local = untrack(|| session.local());
    route::up(Route::Events);
    if local.example {
        wasm_bindgen_futures::spawn_local(async move {
            let _ = session.saved().await;
            let _ = shelves::erase(session.id).await.inspect_err(trouble::report);
        });
    } else {
        session.set_local(Local { deleted: true, ..local });
        notice::offer(words::was_deleted(), words::bring_back(), move || session.set_local(local));
    }
}
