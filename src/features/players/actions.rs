//! What can be done for one player.

use std::rc::Rc;

use leptos::prelude::*;
use turnierwart_tournament::{Command, Event, Phase, Player, PlayerId, limits};

use super::{arrival, can_swap, rename_sheet, swap};
use crate::features::events::{send_told, send_warned, send_warned_then};
use crate::store::{Session, people};
use crate::text::{self, players as words};
use crate::ui::{self, Kind, sheet};

pub(super) fn open(session: Session, id: PlayerId) {
    let Some(player) = session.peek(|event| event.player(id).cloned()) else { return };
    sheet::open(&player.name.to_string(), move || {
        session.peek(|event| items(session, event, &player))
    });
}

fn items(session: Session, event: &Event, player: &Player) -> Vec<AnyView> {
    let (id, phase, renamed) = (player.id, event.phase(), player.clone());
    let mut items = vec![ui::menu_item("edit", text::roster::rename(), "", move || {
        rename(session, renamed.clone())
    })];
    if phase == Phase::Finished {
        return items;
    }
    if player.dropped {
        let reenter = move || arrival::reenter(session, id);
        items.extend(
            event.takes_entries().then(|| ui::menu_item("undo", words::reenter(), "", reenter)),
        );
        return items;
    }
    items.push(ui::menu_item("leave", words::drop(), words::drop_detail(), move || {
        drop(session, id)
    }));
    if can_swap(event, id) {
        items.push(ui::menu_item("swap", words::swap(), words::swap_detail(), move || {
            swap(session, id)
        }));
    }
    items.push(ui::menu_item("pin", words::fixed_table(), "", move || fix_table(session, id)));
    if event.settings().mode.is_swiss() && !matches!(phase, Phase::Cut { .. }) {
        let byes = move || session.with(|event| event.awarded_byes(id));
        let award = move |rounds| _ = session.send(Command::AwardByes(id, rounds));
        items.push(ui::stepper(words::awarded_byes(), 0..=limits::ROUNDS, byes, award));
    }
    if event.pod_count() > 1 {
        let pod = move || session.with(|event| event.player(id).map_or(0, |player| player.pod + 1));
        let move_to = move |pod: usize| _ = session.send(Command::MoveToPod(id, pod - 1));
        items.push(ui::stepper("Pod", 1..=event.pod_count(), pod, move_to));
    }
    items
}

/// A typo made at the door is in the roster too, so the roster follows if it had the same name.
fn rename(session: Session, player: Player) {
    rename_sheet(&player.name.clone(), move |name| {
        let (person, old, new) = (player.person, player.name.clone(), name.clone());
        let follow = move || {
            let known = people::roster().read_untracked().find(person).cloned();
            if let Some(mut person) = known.filter(|person| person.name == old) {
                person.name = new.clone();
                people::save(vec![person]);
            }
        };
        send_warned_then(session, Command::Rename(player.id, name), Rc::new(follow));
    });
}

pub fn drop(session: Session, player: PlayerId) {
    let leave = move |concede| match (Command::Drop { player, concede }) {
        command if session.peek(|event| event.warning(&command).is_some()) => {
            send_warned(session, command)
        }
        command => _ = send_told(session, command),
    };
    if session.peek(|event| event.open_match_of(player)).is_none() {
        return leave(true);
    }
    let (name, vacates) =
        session.peek(|event| (event.name(player).to_owned(), event.would_vacate_place(player)));
    let (label, detail) = match vacates {
        true => (words::withdraw(), words::withdraw_detail()),
        false => (words::concede(), words::concede_detail()),
    };
    sheet::open(&words::still_playing(name), move || {
        vec![
            ui::menu_item("flag", label, detail, move || leave(true)),
            ui::menu_item("clock", words::leave_after(), words::leave_after_detail(), move || {
                leave(false)
            }),
        ]
    });
}

fn fix_table(session: Session, player: PlayerId) {
    sheet::open(words::fixed_table(), move || {
        let fixed = session.peek(|event| event.player(player)?.fixed_table);
        let table = RwSignal::new(fixed.unwrap_or(1));
        let fix = move |table| {
            if session.send(Command::FixTable(player, table)) || table == fixed {
                sheet::close();
            }
        };
        let numbers = 1..=limits::TABLE_NUMBER as usize;
        let buttons = view! {
            <div class="actions">
                {fixed.map(|_| ui::button(Kind::Quiet, "", words::no_fixed_table(), move || fix(None)))}
                {ui::button(Kind::Primary, "", text::common::save(), move || fix(Some(table.get_untracked())))}
            </div>
        };
        vec![
            ui::hint(words::fixed_table_detail()),
            ui::stepper(
                words::table_number(),
                numbers,
                move || table.get() as usize,
                move |n| table.set(n as u32),
            ),
            buttons.into_any(),
        ]
    });
}
