//! Drawing a Swiss round: from the event to the pairing's numbers and back.

use std::collections::BTreeSet;

use super::{Decision, ensure};
use crate::chance::Chance;
use crate::journal::fact::Fact;
use crate::model::round::Place;
use crate::model::swiss::Table;
use crate::pairing::{self, ByeCause, Entrant, Options, TableCause};
use crate::{Bye, ByeReason, Event, Id, Match, Mode, PlayerId, Reason, Refusal, RoundId, Settings};

/// A round before its tables have numbers.
#[derive(Default)]
struct Draw {
    pairs: Vec<([PlayerId; 2], Reason)>,
    byes: Vec<Bye>,
    unproven: bool,
}

/// The round to draw, and the pods, in order, for which.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub event: &'a Event,
    pub round: usize,
    pub pods: &'a [usize],
}

pub(super) fn draw_round(event: &Event, chance: &mut Chance) -> Decision {
    ensure(event.settings.mode.is_swiss(), Refusal::NotInThisMode)?;
    ensure(event.cut.is_none(), Refusal::CutIsDrawn)?;
    event.all_tables_closed()?;
    let (slowest, rounds) = (event.slowest_round(), event.settings.rounds);
    ensure(slowest < rounds, Refusal::AllRoundsPlayed { rounds })?;
    ensure(event.can_pair(), Refusal::TooFewPlayers)?;
    let mut pods = event.pods_in_play();
    pods.retain(|&pod| event.pod_round(pod) == slowest);
    Ok(vec![Task { event, round: slowest + 1, pods: &pods }.draw(None, chance)])
}

impl Task<'_> {
    /// With `clock`, the pods share that one with others.
    pub(super) fn draw(self, clock: Option<Id>, chance: &mut Chance) -> Fact {
        let (Self { event, round, pods }, seed) = (self, chance.number());
        let mut draw = if event.seatings.begins_with(round) {
            draw_across_tables(self)
        } else {
            draw_by_points(self, &mut Chance::new(seed))
        };
        let is_awarded = |&player: &PlayerId| self.takes_in(player) && !self.needs_opponent(player);
        let awarded = event.active().filter(is_awarded);
        draw.byes.extend(awarded.map(|player| Bye { player, reason: ByeReason::Awarded }));

        let pairs: Vec<[PlayerId; 2]> = draw.pairs.iter().map(|pair| pair.0).collect();
        let numbers = event.entrants.number_tables(&pairs, &event.tables_taken(round, pods));
        let kept = self.early().map(|begun| (begun.table, (begun.id.players, begun.reason)));
        let tables = numbers.into_iter().zip(draw.pairs).chain(kept);
        let tables = tables.map(|(number, (players, reason))| Table { number, players, reason });
        let (seed, tables, byes, proven_best) =
            (Id::new(seed), tables.collect(), draw.byes, !draw.unproven);
        if round > event.swiss.drawn() && pods == event.pods_in_play() {
            Fact::RoundDrawn { seed, tables, byes, proven_best }
        } else {
            Fact::PodsDrawn { round, pods: pods.to_vec(), clock, seed, tables, byes, proven_best }
        }
    }

    fn has_pod_of(self, player: PlayerId) -> bool {
        self.pods.binary_search(&self.event.entrants[player].pod).is_ok()
    }

    /// The matches of this round that have begun already.
    pub(super) fn early(&self) -> impl Iterator<Item = &Match> {
        let is_due = |table: &&Match| {
            table.id.round == RoundId::Swiss(self.round) && self.has_pod_of(table.id.players[0])
        };
        self.event.swiss.early().iter().filter(is_due)
    }

    fn takes_in(self, player: PlayerId) -> bool {
        let round = self.event.swiss.round(self.round);
        !self.event.entrants[player].dropped
            && self.has_pod_of(player)
            && round.is_none_or(|round| round.place_of(player) == Place::Absent)
    }

    /// Also true of those whose match has begun early.
    pub(super) fn needs_opponent(self, player: PlayerId) -> bool {
        let has_bye = self.event.entrants[player].has_awarded_bye(self.round);
        self.takes_in(player) && (!has_bye || self.event.swiss.early_match_of(player).is_some())
    }

    pub(super) fn options(self, seed: u64) -> Options {
        let settings = &self.event.settings;
        let rounds_ahead = settings.rounds.saturating_sub(self.round);
        let before_cut = rounds_ahead == 0 && settings.mode == Mode::SwissWithCut && self.round > 1;
        Options {
            rounds_ahead: if settings.look_ahead { rounds_ahead } else { 0 },
            by_rank: settings.last_round_by_rank && before_cut,
            seed,
        }
    }

    /// Byes count over the whole event, meetings only within the draft.
    pub(super) fn entrants(self, field: &[(PlayerId, u32)]) -> Vec<Entrant> {
        let event = self.event;
        let mut positions = vec![None; event.entrants.len()];
        for (position, (player, _)) in field.iter().enumerate() {
            positions[player.index()] = Some(position);
        }
        let entrant = |&(player, points): &(PlayerId, u32)| {
            let in_draft = event.rounds().iter().skip(event.seatings.first_round() - 1);
            let met = in_draft.filter_map(|round| round.match_of(player)?.id.opponent_of(player));
            Entrant {
                points,
                byes: byes_of(event, player),
                opponents: met.filter_map(|opponent| positions[opponent.index()]).collect(),
            }
        };
        field.iter().map(entrant).collect()
    }

    /// The early matches whose players are both in the field, by their positions.
    pub(super) fn kept_in(self, field: &[(PlayerId, u32)]) -> Vec<[usize; 2]> {
        let position = |player| field.iter().position(|entry| entry.0 == player);
        let positions =
            |&Match { id, .. }| Some([position(id.players[0])?, position(id.players[1])?]);
        self.early().filter_map(positions).collect()
    }

    /// Takes out whoever plays an early match against somebody who is no longer in the field.
    pub(super) fn without_stranded(self, field: &mut Vec<(PlayerId, u32)>) {
        for players in self.early().map(|table| table.id.players) {
            if !players.iter().all(|player| field.iter().any(|entry| entry.0 == *player)) {
                field.retain(|entry| !players.contains(&entry.0));
            }
        }
    }
}

pub(super) fn byes_of(event: &Event, player: PlayerId) -> u32 {
    event.rounds().iter().filter(|round| round.place_of(player) == Place::Bye).count() as u32
}

pub(super) fn add_round(event: &Event, chance: &mut Chance) -> Decision {
    let rounds = event.settings.rounds.max(event.swiss.drawn()) + 1;
    let settings = Settings { rounds, ..event.settings.clone() }.checked()?;
    let mut facts = vec![Fact::Configured(Box::new(settings))];
    facts.extend(draw_round(&event.preview(&facts)?, chance)?);
    Ok(facts)
}

/// Round 1 of a draft: of eight seats 1–5, 2–6, 3–7, 4–8; the last seat of an odd pod is left.
fn draw_across_tables(task: Task) -> Draw {
    let event = task.event;
    let (mut draw, mut left_over) = (Draw::default(), Vec::new());
    let mut pods = event.seatings.pods().to_vec();
    let seated = BTreeSet::from_iter(pods.iter().flatten().copied());
    pods[0].extend(event.active().filter(|player| !seated.contains(player)));
    for mut seats in pods {
        seats.retain(|&player| task.needs_opponent(player));
        let half = seats.len() / 2;
        draw.pairs.extend((0..half).map(|i| ([seats[i], seats[i + half]], Reason::AcrossTable)));
        left_over.extend(seats.get(2 * half));
    }
    for players in left_over.chunks(if event.settings.across_pods { 2 } else { 1 }) {
        match *players {
            [a, b] => draw.pairs.push(([a, b], Reason::Lot)),
            _ => draw.byes.push(Bye { player: players[0], reason: ByeReason::LastSeat }),
        }
    }
    draw
}

fn draw_by_points(task: Task, chance: &mut Chance) -> Draw {
    let (event, is_first) = (task.event, task.round == 1);
    let mut standings = event.standings_after(event.swiss.drawn());
    if is_first {
        chance.shuffle(&mut standings);
    }
    let mut fields = vec![Vec::new(); event.pod_count()];
    for row in standings.iter().filter(|row| task.needs_opponent(row.player)) {
        let pod = if event.settings.across_pods { 0 } else { event.entrants[row.player].pod };
        fields[pod].push((row.player, row.record.points()));
    }
    let has_begun = |player| task.early().any(|table| table.id.side_of(player).is_some());
    let mut draw = Draw::default();
    for mut field in fields.into_iter().filter(|field| !field.is_empty()) {
        task.without_stranded(&mut field);
        let (options, kept) = (task.options(chance.number()), task.kept_in(&field));
        let around_kept = (!kept.is_empty())
            .then(|| pairing::pair_keeping(&task.entrants(&field), options, &kept));
        let pairing = around_kept.flatten().unwrap_or_else(|| {
            field.retain(|entry| !has_begun(entry.0));
            pairing::pair(&task.entrants(&field), options)
        });
        draw.unproven |= !pairing.proven_best;
        let tables = pairing.tables.into_iter().filter(|table| !has_begun(field[table.0].0));
        draw.pairs.extend(tables.map(|(a, b, cause)| {
            ([field[a].0, field[b].0], if is_first { Reason::Lot } else { cause.into() })
        }));
        draw.byes.extend(pairing.bye.map(|(position, cause)| Bye {
            player: field[position].0,
            reason: if is_first { ByeReason::Lot } else { cause.into() },
        }));
    }
    draw
}

impl From<TableCause> for Reason {
    fn from(cause: TableCause) -> Self {
        match cause {
            TableCause::SamePoints => Self::SamePoints,
            TableCause::OddGroup => Self::OddGroup,
            TableCause::AvoidsRematch => Self::AvoidsRematch,
            TableCause::LookAhead => Self::LookAhead,
            TableCause::ByRank => Self::ByRank,
            TableCause::Rematch => Self::Rematch,
        }
    }
}

impl From<ByeCause> for ByeReason {
    fn from(cause: ByeCause) -> Self {
        match cause {
            ByeCause::LowestRanked => Self::LowestRanked,
            ByeCause::FewestByes => Self::FewestByes,
            ByeCause::AvoidsRematch => Self::AvoidsRematch,
            ByeCause::LookAhead => Self::LookAhead,
        }
    }
}
