//! The lobby: players, roles, how the deal is balanced, and house rules.

use std::ops::RangeInclusive;
use std::rc::Rc;

use leptos::prelude::*;
use turnierwart_werewolf::{
    Action, MAX_PLAYERS, MIN_PLAYERS, Role, RuleViolation, Settings, check_roles, suggest_roles,
    village_chance,
};

use super::narration::{self, role_name};
use super::pieces::{guarded_step, line, picture, scene};
use super::{menu, seating, sitting};
use crate::platform::system;
use crate::route::Route;
use crate::text::{games, werewolf as words, werewolf_roles as roles};
use crate::ui::{self, Kind, Page, group, live};

pub const MINUTES: RangeInclusive<usize> = 1..=30;

type Text = fn() -> &'static str;

/// The roles that can be switched on, each with a line about it.
const SPECIALS: [(Role, Text); 4] = [
    (Role::Seer, roles::seer_brief),
    (Role::Witch, roles::witch_brief),
    (Role::Hunter, roles::hunter_brief),
    (Role::Cupid, roles::cupid_brief),
];

pub fn page() -> AnyView {
    let state = || match check_roles(players(), &deal()) {
        Ok(()) => Ok(words::deal().into()),
        Err(RuleViolation::TooFewPlayers) => Err(words::players_missing(MIN_PLAYERS - players())),
        Err(_) => Err(words::too_many_roles().into()),
    };
    let start = || {
        sitting::note(|notes| notes.flavour = system::random() as u8);
        sitting::send(Action::StartGame { roles: untrack(deal), seed: system::random() });
    };
    Page {
        actions: vec![ui::icon_button("help", words::rules(), menu::explain)],
        footer: Some(guarded_step(Box::new(state), Rc::new(start))),
        class: "ww ww-setup wide",
        ..Page::under(Route::Games, games::werewolf())
    }
    .show(vec![scene(), group("columns", vec![seating::section(), role_section()])])
}

fn players() -> usize {
    sitting::public().seats.len()
}

/// The wish, or the suggestion, as far as the rules allow it for this table.
fn wolves() -> usize {
    let players = players().max(MIN_PLAYERS);
    let suggested = narration::count(&suggest_roles(players).unwrap_or_default(), Role::Werewolf);
    sitting::notes().wolves.unwrap_or(suggested).clamp(1, most_wolves(players))
}

fn most_wolves(players: usize) -> usize {
    (1..players).take_while(|wolves| village_chance(players, *wolves).is_ok()).count()
}

fn set_wolves(wish: usize) {
    let most = most_wolves(untrack(players).max(MIN_PLAYERS));
    sitting::note(|notes| notes.wolves = Some(wish.min(most)));
}

fn is_dealt(role: Role) -> bool {
    sitting::notes().specials.iter().any(|key| key == role.key())
}

fn deal() -> Vec<Role> {
    let mut deal = vec![Role::Werewolf; wolves()];
    deal.extend(SPECIALS.into_iter().map(|(role, _)| role).filter(|role| is_dealt(*role)));
    deal.resize(players().max(deal.len()), Role::Villager);
    deal
}

fn role_section() -> AnyView {
    let with_picture = |role, control| group("ww-beside ww-option", vec![picture(role), control]);
    let count = ui::stepper(words::wolves(), 1..=most_wolves(MAX_PLAYERS), wolves, set_wolves);
    let mut content = vec![with_picture(Role::Werewolf, count)];
    for (role, brief) in SPECIALS {
        let set = move |on: bool| {
            sitting::note(|notes| {
                notes.specials.retain(|key| key != role.key());
                notes.specials.extend(on.then(|| role.key().into()));
            });
        };
        let switch = ui::switch(role_name(role), brief(), move || is_dealt(role), set);
        content.push(with_picture(role, switch));
    }
    content.extend([live(estimate), house_rules()]);
    ui::section(words::roles(), content)
}

fn estimate() -> AnyView {
    let (players, wolves) = (players(), wolves());
    let Ok(chance) = village_chance(players, wolves) else { return ().into_any() };
    let mut lines = vec![
        line("", &narration::deal(&deal())),
        line("ww-strong", &words::estimate(chance.percent())),
        ui::hint(words::estimate_assumes()),
    ];
    if let Ok(better) = village_chance(players, wolves - 1) {
        let offer = words::one_wolf_fewer(better.percent());
        lines.push(ui::button(Kind::Tonal, "", &offer, move || set_wolves(wolves - 1)));
    }
    group("ww-panel", lines)
}

fn house_rules() -> AnyView {
    let rule = |label, detail, field: fn(&mut Settings) -> &mut bool| {
        let set = move |on| {
            let mut settings = untrack(sitting::public).settings;
            *field(&mut settings) = on;
            sitting::send(Action::Configure(settings));
        };
        ui::switch(label, detail, move || *field(&mut sitting::public().settings), set)
    };
    let set_narrated = |on| sitting::note(|notes| notes.narrated = on);
    let set_minutes = |minutes| sitting::note(|notes| notes.minutes = minutes);
    let rules = vec![
        rule(words::reveal_roles(), "", |settings| &mut settings.reveal_role_on_death),
        rule(words::seer_sees_role(), words::seer_sees_role_detail(), |s| &mut s.seer_sees_role),
        rule(words::peaceful(), words::peaceful_detail(), |s| &mut s.peaceful_first_night),
        ui::switch(
            words::narrated(),
            words::narrated_detail(),
            || sitting::notes().narrated,
            set_narrated,
        ),
        ui::stepper(words::minutes(), MINUTES, || sitting::notes().minutes, set_minutes),
        menu::sound_switch(),
    ];
    ui::fold(words::options(), rules)
}
