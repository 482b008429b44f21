//! What surrounds every screen of a running game: its title, its light and the menu.

use leptos::prelude::*;
use turnierwart_werewolf::{Action, Pass, Phase, PublicView, Role};

use super::narration::{name, role_name, role_rule};
use super::pieces::{group, line, picture};
use super::sitting::{self, Detour, Reader};
use super::{cover, next_in_turn};
use crate::features::players;
use crate::route::Route;
use crate::text::{games, werewolf as words};
use crate::ui::{self, Kind, Page, sheet};

#[derive(Clone, Copy, PartialEq)]
pub enum Light {
    /// Dark whatever the theme, so that a secret lights up no face.
    Night,
    Morning,
    Evening,
}

pub fn show(public: &PublicView, light: Light, content: Vec<AnyView>, footer: AnyView) -> AnyView {
    let is_in_turn = sitting::notes().holder.is_none();
    let title = match public.phase {
        Phase::RoleReveal => words::dealing().into(),
        Phase::Night(_) if is_in_turn => words::night(public.round),
        Phase::Day | Phase::Vote | Phase::LastAct(_) if is_in_turn => words::day(public.round),
        _ => games::werewolf().into(),
    };
    let subtitle = match public.phase {
        Phase::Night(Pass::Dusk) => words::dusk(),
        Phase::Night(Pass::Midnight) => words::midnight(),
        Phase::Night(Pass::Dawn) => words::dawn(),
        _ => "",
    };
    titled(&title, if is_in_turn { subtitle } else { "" }, light, content, footer)
}

pub fn titled(
    title: &str,
    subtitle: &'static str,
    light: Light,
    content: Vec<AnyView>,
    footer: AnyView,
) -> AnyView {
    Page {
        subtitle: (!subtitle.is_empty()).then(|| subtitle.into_any()),
        actions: vec![ui::icon_button("more", words::menu(), || sheet::open(words::menu(), menu))],
        footer: Some(footer),
        class: match light {
            Light::Night => "ww ww-play ww-night",
            Light::Morning => "ww ww-play ww-morning",
            Light::Evening => "ww ww-play ww-evening",
        },
        ..Page::under(Route::Games, title)
    }
    .show(content)
}

fn menu() -> Vec<AnyView> {
    let (public, notes) = (sitting::public(), sitting::notes());
    let mut items = Vec::new();
    let is_in_turn =
        notes.holder.is_none() && sitting::detour().is_none() && notes.told == public.events.len();
    if is_in_turn {
        items.extend(turn_items(&public));
    }
    let is_running = !matches!(public.phase, Phase::Ended(_));
    // Only while the phone lies in the open: at night its holder could look at anybody's.
    if is_in_turn && public.phase == Phase::Day {
        items.push(ui::menu_item("eye", words::my_role(), "", ask_who_looks));
    }
    if is_running && notes.narrated {
        let look = || sitting::take_detour(Some(Detour::Look(Reader::Narrator)));
        items.push(ui::menu_item("people", words::all_roles(), "", look));
    }
    items.push(ui::menu_item("help", words::rules(), "", explain_roles));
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
        sitting::take_detour(Some(Detour::Look(Reader::Player(seats[index].id))));
    });
}

pub fn sound_switch() -> AnyView {
    ui::switch(words::sound(), "", || sitting::notes().sound, |on| sitting::note(|n| n.sound = on))
}

pub fn explain_roles() {
    let entry = |role| {
        let text = vec![line("ww-strong", role_name(role)), ui::hint(role_rule(role))];
        group("ww-beside", vec![picture(role), group("", text)])
    };
    sheet::open(words::rules(), move || {
        [line("", words::goal())].into_iter().chain(Role::ALL.map(entry)).collect()
    });
}
