//! The set-up: players, roles, and how the deal is balanced.

use leptos::prelude::*;
use turnierwart_werewolf::{
    Action, MAX_PLAYERS, MIN_PLAYERS, Role, RuleViolation, check_roles, suggest_roles,
    village_chance,
};

use super::art::{RolePicture, Scenery};
use super::ending::LastGameButton;
use super::frame::NextStep;
use super::narration::{self, count, isolated, role_name};
use super::rules::{HouseRules, explain};
use super::seating::{Seating, add_player};
use crate::platform::system;
use crate::route::Route;
use crate::state::werewolf::{Notes, use_werewolf};
use crate::text::{games, werewolf as words, werewolf_roles as roles};
use crate::ui::{
    Button, Card, Hint, IconButton, Page, Section, Stepper, Switch, Symbol, use_sheet,
};

type Text = fn() -> &'static str;

/// The roles that can be switched on, each with a line about it.
const SPECIALS: [(Role, Text); 4] = [
    (Role::Seer, roles::seer_brief),
    (Role::Witch, roles::witch_brief),
    (Role::Hunter, roles::hunter_brief),
    (Role::Cupid, roles::cupid_brief),
];

/// The roles that would be dealt now. There may be more of them than players.
#[derive(Clone, PartialEq)]
struct Deal {
    players: usize,
    roles: Vec<Role>,
}

impl Deal {
    /// The wolves are those wished for, or suggested, as far as the rules allow for this table.
    fn new(players: usize, notes: &Notes) -> Self {
        let suggested = suggest_roles(players.max(MIN_PLAYERS)).unwrap_or_default();
        let wolves = notes.wolves.unwrap_or(count(&suggested, Role::Werewolf));
        let mut roles = vec![Role::Werewolf; wolves.clamp(1, most_wolves(players))];
        let is_wanted = |role: &Role| notes.specials.iter().any(|key| key == role.key());
        roles.extend(SPECIALS.into_iter().map(|(role, _)| role).filter(is_wanted));
        roles.resize(players.max(roles.len()), Role::Villager);
        Self { players, roles }
    }

    fn wolves(&self) -> usize {
        count(&self.roles, Role::Werewolf)
    }

    fn obstacle(&self) -> Option<String> {
        Some(match check_roles(self.players, &self.roles).err()? {
            RuleViolation::TooFewPlayers => words::players_missing(MIN_PLAYERS - self.players),
            _ => words::too_many_roles().into(),
        })
    }
}

fn most_wolves(players: usize) -> usize {
    let players = players.max(MIN_PLAYERS);
    (1..players).take_while(|wolves| village_chance(players, *wolves).is_ok()).count()
}

#[component]
pub fn Setup() -> impl IntoView {
    let (game, sheet) = (use_werewolf(), use_sheet());
    let deal = game.watch(|game| Deal::new(game.public().seats.len(), &game.notes()));
    let typed = RwSignal::new(String::new());
    // The deal is final, so a name that was typed without Enter comes first.
    let unseated = Memo::new(move |_| {
        let name = typed.read().split_whitespace().collect::<Vec<_>>().join(" ");
        (!name.is_empty() && deal.read().players < MAX_PLAYERS).then_some(name)
    });
    let label = Signal::derive(move || match unseated.get() {
        Some(name) => words::add_typed(isolated(&name)),
        None => words::deal().into(),
    });
    let blocked_by = Signal::derive(move || deal.read().obstacle());
    let on_press = move || {
        if let Some(name) = unseated.get_untracked() {
            return add_player(game, typed, name);
        }
        game.change_notes(|notes| notes.flavour = system::random() as u8);
        game.send(Action::StartGame { roles: deal.get_untracked().roles, seed: system::random() });
    };
    let footer = move || view! { <NextStep label blocked_by on_press /> };
    let actions = move || {
        view! { <IconButton icon=Symbol::Help label=words::rules() on_press=move || explain(sheet) /> }
    };
    view! {
        <Page title=games::werewolf() parent=Route::Games class="ww ww-setup" felt=true actions footer>
            <Scenery />
            <LastGameButton />
            <div class="columns">
                <Seating typed />
                <Roles deal />
            </div>
        </Page>
    }
}

#[component]
fn Roles(deal: Memo<Deal>) -> impl IntoView {
    let game = use_werewolf();
    let set_wolves = Callback::new(move |wish: usize| {
        let most = most_wolves(deal.get_untracked().players);
        game.change_notes(|notes| notes.wolves = Some(wish.min(most)));
    });
    let special = move |(role, brief): (Role, Text)| {
        let value = Signal::derive(move || deal.read().roles.contains(&role));
        let on_change = move |on: bool| {
            game.change_notes(|notes| {
                notes.specials.retain(|key| key != role.key());
                notes.specials.extend(on.then(|| role.key().into()));
            });
        };
        view! {
            <div class="ww-beside ww-option">
                <RolePicture role />
                <Switch label=role_name(role) detail=brief() value on_change />
            </div>
        }
    };
    view! {
        <Section heading=words::roles()>
            <Card>
                <div class="ww-beside ww-option">
                    <RolePicture role=Role::Werewolf />
                    <Stepper
                        label=words::wolves()
                        range=1..=most_wolves(MAX_PLAYERS)
                        value=Signal::derive(move || deal.read().wolves())
                        on_change=set_wolves
                    />
                </div>
                {SPECIALS.map(special)}
            </Card>
            <Estimate deal set_wolves />
            <HouseRules />
        </Section>
    }
}

#[component]
fn Estimate(deal: Memo<Deal>, set_wolves: Callback<usize>) -> impl IntoView {
    let percent_with = move |wolves_fewer: usize| {
        let deal = deal.read();
        village_chance(deal.players, deal.wolves() - wolves_fewer).ok().map(|odds| odds.percent())
    };
    let one_fewer = move || set_wolves.run(deal.get_untracked().wolves() - 1);
    view! {
        <Show when=move || percent_with(0).is_some()>
            <Card>
                <p>{move || narration::deal(&deal.read().roles)}</p>
                <p class="ww-strong">{move || percent_with(0).map(words::estimate)}</p>
                <Hint>{words::estimate_assumes()}</Hint>
                <Show when=move || percent_with(1).is_some()>
                    <Button on_press=one_fewer>{move || percent_with(1).map(words::one_wolf_fewer)}</Button>
                </Show>
            </Card>
        </Show>
    }
}
