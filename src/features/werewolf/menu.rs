//! The game's menu: ways out of a stuck turn, a second look, and how to play.

use leptos::prelude::*;
use turnierwart_werewolf::{Action, Phase, PublicView, Role};

use super::narration::{name, role_name, role_rule};
use super::pieces::{line, picture};
use super::sitting::{self, Detour, Reader};
use super::{cover, next_in_turn};
use crate::features::players;
use crate::text::werewolf as words;
use crate::ui::{self, Kind, group, sheet};

pub fn open() {
    sheet::open(words::menu(), items);
}

fn items() -> Vec<AnyView> {
    let (public, notes) = (sitting::public(), sitting::notes());
    let mut items = Vec::new();
    let is_in_turn =
        notes.holder.is_none() && sitting::detour().is_none() && notes.told == public.events.len();
    if is_in_turn {
        items.extend(turn_items(&public));
    }
    let is_running = notes.holder.is_some() || !matches!(public.phase, Phase::Ended(_));
    // Only while the phone lies in the open: at night its holder could look at anybody's.
    if is_in_turn && public.phase == Phase::Day {
        items.push(ui::menu_item("eye", words::my_role(), "", ask_who_looks));
    }
    if is_running && notes.narrated && !(is_in_turn && matches!(public.phase, Phase::Night(_))) {
        let look = || sitting::take_detour(Detour::Look(Reader::Narrator));
        items.push(ui::menu_item("people", words::all_roles(), "", look));
    }
    items.push(ui::menu_item("help", words::rules(), "", explain));
    items.push(sound_switch());
    if is_running {
        items.push(confirmed(
            "trash",
            words::abandon(),
            words::abandon_detail(),
            sitting::start_over,
        ));
    }
    items
}

/// For when somebody has left the table.
fn turn_items(public: &PublicView) -> Vec<AnyView> {
    let notes = sitting::notes();
    let is_night = matches!(public.phase, Phase::Night(_));
    let is_passed_round = public.waiting_for.len() > 1 && !(is_night && notes.narrated);
    let mut items = Vec::new();
    if let Some(next) = next_in_turn(public, &notes).filter(|_| is_passed_round) {
        let seat = public.seats.iter().position(|seat| seat.id == next).unwrap_or(0);
        items.push(ui::menu_item("redo", &words::skip(name(public, next)), "", move || {
            cover::lower();
            sitting::note(|notes| notes.from_seat = seat + 1);
        }));
    }
    if public.phase == Phase::Vote {
        let by_hands = || sitting::take_detour(Detour::ShowOfHands);
        items.push(ui::menu_item("people", words::show_of_hands(), "", by_hands));
    }
    if is_night || public.phase == Phase::Vote {
        items.push(confirmed("flag", words::close_round(), words::close_round_detail(), || {
            cover::lower();
            sitting::send(Action::PhaseTimeout);
        }));
    }
    items
}

fn confirmed(
    symbol: &'static str,
    title: &'static str,
    warning: &'static str,
    act: fn(),
) -> AnyView {
    ui::menu_item(symbol, title, "", move || {
        sheet::confirm(title, warning, Kind::Danger, title, act)
    })
}

fn ask_who_looks() {
    let seats = untrack(sitting::public).seats;
    let names = seats.iter().map(|seat| seat.name.clone()).collect();
    players::pick_sheet(words::who_are_you(), names, move |index| {
        sitting::take_detour(Detour::Look(Reader::Player(seats[index].id)));
    });
}

pub fn sound_switch() -> AnyView {
    ui::switch(words::sound(), "", || sitting::notes().sound, |on| sitting::note(|n| n.sound = on))
}

pub fn explain() {
    let entry = |role| {
        let text = vec![line("ww-strong", role_name(role)), ui::hint(role_rule(role))];
        group("ww-beside", vec![picture(role), group("", text)])
    };
    sheet::open(words::rules(), move || {
        let basics = [words::how_it_goes(), words::how_nights_go(), words::goal()];
        basics.map(|text| line("", text)).into_iter().chain(Role::ALL.map(entry)).collect()
    });
}
