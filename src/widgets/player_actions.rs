//! Dropping, swapping and seating a player, which the tables and the list of players both offer.

use leptos::prelude::*;
use turnierwart_tournament::{Command, Event, PlayerId, Side, Start, isolated};

use super::commands::{Commands, use_commands};
use super::name_sheets::{Candidate, open_pick};
use crate::state::events::{EventSession, use_session};
use crate::text::{self, players as words};
use crate::ui::{Hint, RowButton, Sheet, Symbol, use_sheet};

const MOST_OPPONENTS_OFFERED: usize = 5;

#[derive(Clone, Copy)]
pub struct PlayerActions {
    session: EventSession,
    commands: Commands,
    sheet: Sheet,
}

pub fn use_player_actions() -> PlayerActions {
    PlayerActions { session: use_session(), commands: use_commands(), sheet: use_sheet() }
}

pub fn can_swap(event: &Event, player: PlayerId) -> bool {
    event.swappable().iter().any(|entry| entry.0 == player)
}

/// In the current Swiss round.
pub fn has_open_table(event: &Event) -> bool {
    event.swappable().iter().any(|entry| entry.1.is_some())
}

/// The offer to a latecomer to play `other` at once, and what that means.
pub fn describe_match(
    event: &Event,
    latecomer: Option<PlayerId>,
    other: PlayerId,
) -> (String, &'static str) {
    let detail = if latecomer.is_some_and(|player| event.would_be_rematch([player, other])) {
        words::take_on_rematch()
    } else if event.is_waiting(other) {
        words::take_on_late()
    } else {
        words::take_on_detail()
    };
    (words::take_on(isolated(event.name(other))), detail)
}

impl PlayerActions {
    /// Asks first what becomes of an open match.
    pub fn drop_out(self, player: PlayerId) {
        if self.session.peek(|event| event.open_match_of(player)).is_none() {
            self.commands.send_told(Command::Drop { player, concede: true });
            return;
        }
        let name = self.session.peek(|event| isolated(event.name(player)));
        self.sheet.open(words::still_playing(name), move || view! { <WaysToLeave player /> });
    }

    /// Asks whose place in the current round the player should take.
    pub fn swap(self, player: PlayerId) {
        let mut others = self.session.peek(Event::swappable);
        let own_table = others.iter().find(|entry| entry.0 == player).and_then(|entry| entry.1);
        let round =
            |player| self.session.peek(|event| Some(event.pod_round(event.player(player)?.pod)));
        others.retain(|entry| entry.1 != own_table && round(entry.0) == round(player));
        let title = self.session.peek(|event| words::swap_with(isolated(event.name(player))));
        self.pick(title, others, move |other| {
            self.commands.send_told(Command::SwapPlayers(player, other));
        });
    }

    /// Asks how a latecomer gets a table in the current round.
    pub fn join_round(self, player: PlayerId) {
        self.sheet.open(words::play_this_round(), move || view! { <WaysToJoin player /> });
    }

    /// Asks who of those at an open table is not here.
    pub fn pick_absent(self, then: impl Fn(PlayerId) + Send + Sync + 'static) {
        let mut seated = self.session.peek(Event::swappable);
        seated.retain(|entry| entry.1.is_some());
        self.pick(words::who_is_absent().into(), seated, then);
    }

    /// Among players, each with their table or none for a bye.
    fn pick(
        self,
        title: String,
        players: Vec<(PlayerId, Option<u32>)>,
        then: impl Fn(PlayerId) + Send + Sync + 'static,
    ) {
        let candidate = |&(player, table): &(PlayerId, Option<u32>)| Candidate {
            name: self.session.peek(|event| event.name(player).to_owned()),
            note: Some(table.map_or(text::rounds::bye().into(), text::rounds::table)),
        };
        let candidates: Vec<Candidate> = players.iter().map(candidate).collect();
        open_pick(self.sheet, title, candidates, move |position| then(players[position].0));
    }
}

#[component]
fn WaysToJoin(player: PlayerId) -> impl IntoView {
    let actions = use_player_actions();
    let PlayerActions { session, commands, .. } = actions;
    let join = move |start| commands.send_told(Command::JoinRound(player, start));
    let opponents = session.peek(|event| {
        event.free_opponents(Some(player), event.player(player).map_or(0, |player| player.pod))
    });
    let can_stand_in = session.peek(has_open_table);
    let advice = (opponents.is_empty() && !can_stand_in).then(words::no_place);
    let against = move |other| {
        let (title, detail) = session.peek(|event| describe_match(event, Some(player), other));
        view! { <RowButton icon=Symbol::Play title detail on_press=move || join(Start::Against(other)) /> }
    };
    view! {
        {opponents.into_iter().take(MOST_OPPONENTS_OFFERED).map(against).collect_view()}
        <Show when=move || can_stand_in>
            <RowButton
                icon=Symbol::Swap
                title=words::stand_in()
                detail=words::stand_in_detail()
                on_press=move || actions.pick_absent(move |absent| join(Start::InPlaceOf(absent)))
            />
        </Show>
        <Hint>{advice}</Hint>
    }
}

#[component]
fn WaysToLeave(player: PlayerId) -> impl IntoView {
    let (session, commands) = (use_session(), use_commands());
    let leave = move |concede| commands.send_told(Command::Drop { player, concede });
    let best_of = session.peek(|event| event.settings().best_of);
    let score = move |games_won| best_of.concession(Side::First, games_won).label(text::language());
    let concede_with = move |games_won| {
        let title = words::concede_at(score(games_won));
        let concede = move || commands.send_told(Command::Concede { player, games_won });
        view! { <RowButton icon=Symbol::Flag title detail=words::concede_at_detail() on_press=concede /> }
    };
    let (title, detail) = match session.peek(|event| event.would_vacate_place(player)) {
        true => (words::withdraw(), words::withdraw_detail().to_owned()),
        false => (words::concede(), words::concede_detail(score(0))),
    };
    view! {
        <RowButton icon=Symbol::Flag title detail on_press=move || leave(true) />
        {(1..best_of.wins_needed()).map(concede_with).collect_view()}
        <RowButton
            icon=Symbol::Clock
            title=words::leave_after()
            detail=words::leave_after_detail()
            on_press=move || leave(false)
        />
    }
}
