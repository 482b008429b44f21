//! Players who come late or return, and where they play first.

use super::{Decision, ensure, registered, teams};
use crate::chance::Chance;
use crate::journal::fact::Fact;
use crate::model::round::Place;
use crate::model::swiss::Table;
use crate::{
    ByeReason, Event, LateEntry, Missed, Player, PlayerId, Reason, Refusal, Registration, Round,
    Start,
};

pub(super) fn add(
    event: &Event,
    who: Registration,
    entry: LateEntry,
    chance: &mut Chance,
) -> Decision {
    let limit = event.settings.most_players();
    ensure(event.entrants.len() < limit, Refusal::TooManyPlayers { limit })?;
    ensure(event.players().iter().all(|p| p.person != who.person), Refusal::AlreadyEntered)?;
    let player = PlayerId::at(event.entrants.len());
    arrive(event, registered(player, who, chance), player, entry)
}

pub(super) fn reenter(event: &Event, player: PlayerId, entry: LateEntry) -> Decision {
    ensure(event.entrants.known(player)?.dropped, Refusal::AlreadyEntered)?;
    arrive(event, Fact::Returned(player), player, entry)
}

fn arrive(event: &Event, first: Fact, player: PlayerId, entry: LateEntry) -> Decision {
    ensure(event.cut.is_none(), Refusal::CutIsDrawn)?;
    let mut facts = vec![first];
    let pod = match entry.start {
        Start::InPlaceOf(absent) => event.entrants.known(absent)?.pod,
        Start::Against(other) => entry.pod.unwrap_or(event.entrants.known(other)?.pod),
        Start::NextRound => entry.pod.unwrap_or_else(|| own_or_neediest_pod(event, Some(player))),
    };
    ensure(pod < event.pod_count(), Refusal::NoSuchPod)?;
    event.can_join(player, pod)?;
    facts.extend(teams::arrive(event, player)?);
    if event.seatings.has_seats() && event.seatings.pod_of(player) != Some(pod) {
        facts.push(Fact::JoinedPod { player, pod });
    }
    let (drawn, count) = (event.pod_round(pod), event.rounds_missed_in(Some(player), pod));
    let mut missed: Vec<usize> = (drawn - count + 1..=drawn).collect();
    if entry.start != Start::NextRound {
        ensure(missed.pop().is_some(), Refusal::NotWaiting)?;
        facts.extend(join_round(&event.preview(&facts)?, player, entry.start)?);
    }
    if entry.missed != Missed::Nothing {
        let as_bye = entry.missed == Missed::Bye;
        facts.extend(missed.into_iter().map(|round| Fact::RoundMissed { round, player, as_bye }));
    }
    Ok(facts)
}

pub(super) fn join_round(event: &Event, player: PlayerId, start: Start) -> Decision {
    ensure(event.cut.is_none(), Refusal::CutIsDrawn)?;
    let pod = event.entrants.known(player)?.pod;
    ensure(event.is_waiting(player), Refusal::NotWaiting)?;
    let round = event.round_of(player).ok_or(Refusal::NotStarted)?;
    match start {
        Start::NextRound => Err(Refusal::NothingChanges),
        Start::Against(other) => {
            ensure(event.free_opponents(Some(player), pod).contains(&other), Refusal::NotWaiting)?;
            let players = [other, player];
            let taken = event.tables_taken(event.pod_round(pod), &[pod]);
            let number = event.entrants.free_table(players, &taken);
            Ok(vec![Fact::TableAdded(Table { number, players, reason: Reason::Latecomer })])
        }
        Start::InPlaceOf(absent) => {
            let theirs = event.swiss.round_of_player(absent, &event.entrants)?;
            ensure(theirs == event.pod_round(pod), Refusal::PodsApart)?;
            let table = round.match_of(absent).ok_or(Refusal::NotInRound)?;
            ensure(table.outcome.is_none(), Refusal::HasResult)?;
            let Player { pod: their_pod, dropped, .. } = event.entrants[absent];
            let fixed_table = event.entrants[player].fixed_table;
            let facts = [
                (their_pod != pod).then_some(Fact::JoinedPod { player, pod: their_pod }),
                Some(Fact::Replaced { absent, by: player }),
                (!dropped).then_some(Fact::Dropped(absent)),
                fixed_table.map(|table| Fact::TableMoved { player, table }),
            ];
            Ok(facts.into_iter().flatten().collect())
        }
    }
}

fn own_or_neediest_pod(event: &Event, returning: Option<PlayerId>) -> usize {
    let own = returning.and_then(|player| event.seatings.pod_of(player));
    own.unwrap_or_else(|| event.entrants.neediest_pod())
}

fn bye_reason(round: &Round, player: PlayerId) -> Option<ByeReason> {
    round.byes.iter().find(|bye| bye.player == player).map(|bye| bye.reason)
}

impl Event {
    /// Entry closes when the bracket is drawn.
    pub fn takes_entries(&self) -> bool {
        self.cut.is_none() && self.finished_at.is_none()
    }

    /// How many rounds a returning player, or else a newcomer, has to settle on arrival. Rounds
    /// missed before an earlier arrival were settled then.
    pub fn rounds_missed(&self, returning: Option<PlayerId>) -> usize {
        self.rounds_missed_in(returning, own_or_neediest_pod(self, returning))
    }

    pub fn rounds_missed_in(&self, returning: Option<PlayerId>, pod: usize) -> usize {
        let is_missed =
            |round: &&Round| returning.is_none_or(|p| round.place_of(p) == Place::Absent);
        self.rounds()[..self.pod_round(pod)].iter().rev().take_while(is_missed).count()
    }

    /// Whether a player came in after the current Swiss round was drawn, and has no table in it.
    pub fn is_waiting(&self, player: PlayerId) -> bool {
        let came_late = |round: &Round| match round.place_of(player) {
            Place::Absent | Place::Missed => true,
            Place::Bye => bye_reason(round, player) == Some(ByeReason::Latecomer),
            Place::Match(_) => false,
        };
        self.takes_entries()
            && self.player(player).is_some_and(|player| !player.dropped)
            && !self.is_drafting()
            && self.swiss.early_match_of(player).is_none()
            && self.round_of(player).is_some_and(came_late)
    }

    /// Whom a latecomer in this pod can play in the current round: who sits it out for want of an
    /// opponent, and then the other latecomers.
    pub fn free_opponents(&self, latecomer: Option<PlayerId>, pod: usize) -> Vec<PlayerId> {
        let (number, is_open) = (self.pod_round(pod), self.takes_entries() && !self.is_drafting());
        let Some(round) = self.swiss.round(number).filter(|_| is_open) else {
            return Vec::new();
        };
        let unwanted = round
            .byes
            .iter()
            .filter(|b| !matches!(b.reason, ByeReason::Awarded | ByeReason::Latecomer));
        let late = self.active().filter(|&player| self.is_waiting(player));
        let fits = |&other: &PlayerId| {
            let player = &self.entrants[other];
            Some(other) != latecomer
                && !player.dropped
                && self.swiss.early_match_of(other).is_none()
                && self.pod_round(player.pod) == number
                && (self.settings.across_pods || player.pod == pod)
        };
        unwanted.map(|bye| bye.player).chain(late).filter(fits).collect()
    }

    /// Whether two players have met in this draft, before their current round.
    pub fn would_be_rematch(&self, players: [PlayerId; 2]) -> bool {
        let round = self.swiss.round_of_player(players[1], &self.entrants);
        round.is_ok_and(|round| self.swiss.met_before(round, players))
    }

    /// What a returning player, or else a newcomer, does in this pod unless the organizer says
    /// otherwise. It never reopens a round that is over, makes a rematch, or takes back a bye that
    /// the organizer gave.
    pub fn suggested_start(&self, returning: Option<PlayerId>, pod: usize) -> Start {
        let has_missed = self.rounds_missed_in(returning, pod) > 0;
        let Some(round) = self.swiss.round(self.pod_round(pod)).filter(|_| has_missed) else {
            return Start::NextRound;
        };
        let is_being_played = round.matches.iter().any(|table| {
            let is_near = |&player: &PlayerId| self.entrants[player].pod == pod;
            table.outcome.is_none()
                && (self.settings.across_pods || table.id.players.iter().any(is_near))
        });
        let suits = |&other: &PlayerId| {
            is_being_played
                && bye_reason(round, other) != Some(ByeReason::Latecomer)
                && returning.is_none_or(|player| !self.would_be_rematch([player, other]))
        };
        let opponent = self.free_opponents(returning, pod).into_iter().find(suits);
        opponent.map_or(Start::NextRound, Start::Against)
    }

    /// A returning player's own pod; else one with a match to play at once; else the neediest.
    pub fn suggested_entry(&self, returning: Option<PlayerId>) -> LateEntry {
        let first = own_or_neediest_pod(self, returning);
        let has_pod = returning.is_some_and(|player| self.seatings.pod_of(player).is_some());
        let others = (0..self.pod_count()).filter(|_| !has_pod);
        let has_match = |&pod: &usize| self.suggested_start(returning, pod) != Start::NextRound;
        let pod = [first].into_iter().chain(others).find(has_match).unwrap_or(first);
        let start = self.suggested_start(returning, pod);
        LateEntry { missed: Missed::Nothing, start, pod: Some(pod) }
    }
}
