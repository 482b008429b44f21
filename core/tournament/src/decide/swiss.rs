//! Drawing a Swiss round: from the event to the pairing's numbers and back.

use super::{Decision, ensure};
use crate::chance::Chance;
use crate::journal::fact::{Fact, Table};
use crate::model::round::{Place, number_tables};
use crate::pairing::{self, ByeCause, Entrant, Options, TableCause};
use crate::{Bye, ByeReason, Event, Id, Mode, PlayerId, Reason, Refusal, Settings, order};

/// A round before its tables have numbers.
#[derive(Default)]
struct Draw {
    pairs: Vec<([PlayerId; 2], Reason)>,
    byes: Vec<Bye>,
    unproven: bool,
}

impl Event {
    pub(super) fn decide_round(&self, chance: &mut Chance) -> Decision {
        ensure(self.settings.mode.is_swiss(), Refusal::NotInThisMode)?;
        ensure(self.cut.is_none(), Refusal::CutIsDrawn)?;
        self.all_tables_closed()?;
        let rounds = self.settings.rounds;
        ensure(self.rounds.len() < rounds, Refusal::AllRoundsPlayed { rounds })?;
        ensure(self.active().count() >= 2, Refusal::TooFewPlayers)?;

        let seed = chance.number();
        let mut draw = if self.rounds.is_empty() && !self.pods.is_empty() {
            self.draw_across_tables()
        } else {
            self.draw_by_points(&mut Chance::new(seed))
        };
        let awarded = self.active().filter(|&player| !self.needs_opponent(player));
        draw.byes.extend(awarded.map(|player| Bye { player, reason: ByeReason::Awarded }));

        let pairs: Vec<[PlayerId; 2]> = draw.pairs.iter().map(|pair| pair.0).collect();
        let numbered = number_tables(&pairs, &self.players).into_iter().zip(draw.pairs);
        Ok(vec![Fact::RoundDrawn {
            seed: Id::new(seed),
            tables: numbered
                .map(|(number, (players, reason))| Table { number, players, reason })
                .collect(),
            byes: draw.byes,
            proven_best: !draw.unproven,
        }])
    }

    pub(super) fn decide_extra_round(&self, chance: &mut Chance) -> Decision {
        let rounds = self.settings.rounds.max(self.rounds.len()) + 1;
        let settings = Settings { rounds, ..self.settings.clone() }.checked()?;
        let mut facts = vec![Fact::Configured(Box::new(settings))];
        facts.extend(self.preview(&facts)?.decide_round(chance)?);
        Ok(facts)
    }

    fn needs_opponent(&self, player: PlayerId) -> bool {
        let player = &self.players[player.index()];
        !player.dropped && !player.has_awarded_bye(self.rounds.len() + 1)
    }

    /// Round 1 of a draft: of eight seats 1–5, 2–6, 3–7, 4–8; the last seat of an odd pod is left.
    fn draw_across_tables(&self) -> Draw {
        let (mut draw, mut left_over) = (Draw::default(), Vec::new());
        let mut pods = self.pods.clone();
        let seated = order::set(pods.iter().flatten().copied());
        pods[0].extend(self.active().filter(|player| !seated.contains(player)));
        for mut seats in pods {
            seats.retain(|&player| self.needs_opponent(player));
            let half = seats.len() / 2;
            draw.pairs
                .extend((0..half).map(|i| ([seats[i], seats[i + half]], Reason::AcrossTable)));
            left_over.extend(seats.get(2 * half));
        }
        for players in left_over.chunks(if self.settings.across_pods { 2 } else { 1 }) {
            match *players {
                [a, b] => draw.pairs.push(([a, b], Reason::Lot)),
                _ => draw.byes.push(Bye { player: players[0], reason: ByeReason::LastSeat }),
            }
        }
        draw
    }

    fn draw_by_points(&self, chance: &mut Chance) -> Draw {
        let settings = &self.settings;
        let rounds_ahead = settings.rounds - self.rounds.len() - 1;
        let is_first = self.rounds.is_empty();
        let mut standings = self.standings_after(self.rounds.len());
        if is_first {
            chance.shuffle(&mut standings);
        }
        let mut fields = vec![Vec::new(); self.pod_count()];
        for row in standings.iter().filter(|row| self.needs_opponent(row.player)) {
            let pod = if settings.across_pods { 0 } else { self.players[row.player.index()].pod };
            fields[pod].push((row.player, row.record.points()));
        }
        let before_cut = rounds_ahead == 0 && settings.mode == Mode::SwissWithCut && !is_first;
        let mut draw = Draw::default();
        for field in fields.iter().filter(|field| !field.is_empty()) {
            let options = Options {
                rounds_ahead: if settings.look_ahead { rounds_ahead } else { 0 },
                by_rank: settings.last_round_by_rank && before_cut,
                seed: chance.number(),
            };
            let pairing = pairing::pair(&self.entrants(field), options);
            draw.unproven |= !pairing.proven_best;
            draw.pairs.extend(pairing.tables.into_iter().map(|(a, b, cause)| {
                ([field[a].0, field[b].0], if is_first { Reason::Lot } else { cause.into() })
            }));
            draw.byes.extend(pairing.bye.map(|(position, cause)| Bye {
                player: field[position].0,
                reason: if is_first { ByeReason::Lot } else { cause.into() },
            }));
        }
        draw
    }

    fn entrants(&self, field: &[(PlayerId, u32)]) -> Vec<Entrant> {
        let mut positions = vec![None; self.players.len()];
        for (position, (player, _)) in field.iter().enumerate() {
            positions[player.index()] = Some(position);
        }
        let entrant = |&(player, points): &(PlayerId, u32)| {
            let rounds = || self.rounds.iter();
            let met = rounds().filter_map(|round| round.match_of(player)?.id.opponent_of(player));
            Entrant {
                points,
                byes: rounds().filter(|round| round.place_of(player) == Place::Bye).count() as u32,
                opponents: met.filter_map(|opponent| positions[opponent.index()]).collect(),
            }
        };
        field.iter().map(entrant).collect()
    }

    pub(super) fn decide_swap(&self, players: [PlayerId; 2]) -> Decision {
        ensure(self.cut.is_none(), Refusal::CutIsDrawn)?;
        let round = self.rounds.last().ok_or(Refusal::NotStarted)?;
        for player in players {
            match round.match_of(player) {
                Some(table) => ensure(table.outcome.is_none(), Refusal::HasResult)?,
                None => {
                    ensure(round.place_of(player) == Place::Bye, Refusal::NotInRound)?;
                    ensure(!self.known(player)?.dropped, Refusal::AlreadyDropped)?;
                }
            }
        }
        ensure(round.place_of(players[0]) != round.place_of(players[1]), Refusal::NothingChanges)?;
        // A fixed table goes with its player.
        let [a, b] = players;
        let moved = [(a, b), (b, a)].into_iter().filter_map(|(player, replaced)| {
            let table = self.players[player.index()].fixed_table?;
            round.match_of(replaced).map(|_| Fact::TableMoved { player, table })
        });
        Ok([Fact::Swapped(players)].into_iter().chain(moved).collect())
    }

    /// Who can change places in the current round, each with their open table or none for a bye.
    pub fn swappable(&self) -> Vec<(PlayerId, Option<u32>)> {
        let Some(round) = self.rounds.last().filter(|_| self.takes_entries()) else {
            return Vec::new();
        };
        let open = round.matches.iter().filter(|table| table.outcome.is_none());
        let seated = open.flat_map(|table| table.id.players.map(|p| (p, Some(table.table))));
        let with_bye = round.byes.iter().filter(|bye| !self.players[bye.player.index()].dropped);
        seated.chain(with_bye.map(|bye| (bye.player, None))).collect()
    }

    /// Whether this is round 1 of a draft, and its seats would give the same tables again.
    pub fn would_draw_the_same(&self) -> bool {
        let pairs = |event: &Self| {
            let round = &event.rounds[0];
            let byes = round.byes.iter().map(|bye| [bye.player; 2]);
            let mut pairs: Vec<_> =
                round.matches.iter().map(|t| t.id.players).chain(byes).collect();
            order::sort(&mut pairs);
            pairs
        };
        let again = || self.preview(&self.decide_new_draw(&mut Chance::new(0)).ok()?).ok();
        self.current_round() == Some(crate::RoundId::Swiss(1))
            && !self.pods.is_empty()
            && again().is_some_and(|again| pairs(&again) == pairs(self))
    }

    pub(super) fn rematch_by_swap(&self, [a, b]: [PlayerId; 2]) -> Option<[PlayerId; 2]> {
        let round = self.rounds.last()?;
        let new_pair =
            |(comes, leaves)| Some([comes, round.match_of(leaves)?.id.opponent_of(leaves)?]);
        let mut new_pairs = [(a, b), (b, a)].into_iter().filter_map(new_pair);
        new_pairs.find(|&pair| pair[0] != pair[1] && self.met_earlier(pair))
    }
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
