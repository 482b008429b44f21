//! Facts change the state. Nothing is decided here, but every fact is checked for fit, because it
//! may come from a file.

use std::collections::{BTreeMap, BTreeSet};

use super::fact::{Entry, Fact, Table};
use crate::model::bracket::Cut;
use crate::model::round::{Place, Timing};
use crate::model::round_robin::RoundRobin;
use crate::{
    Bye, ByeReason, Event, Match, MatchId, Mode, Outcome, Player, PlayerId, Reason, Refusal, Round,
    RoundId, Settings, limits, order,
};

type Fit = Result<(), Refusal>;

fn fits(condition: bool) -> Fit {
    if condition { Ok(()) } else { Err(Refusal::Contradiction) }
}

impl Event {
    pub(crate) fn apply(&mut self, entry: &Entry) -> Fit {
        let timing = Timing { period: entry.id, last_result_at: entry.at };
        entry.facts.iter().try_for_each(|fact| self.apply_fact(fact, timing))
    }

    fn apply_fact(&mut self, fact: &Fact, timing: Timing) -> Fit {
        if !matches!(fact, Fact::Reported { .. } | Fact::ClockSet { .. } | Fact::Extended { .. }) {
            self.short_names.take();
        }
        match *fact {
            Fact::Created(_) => fits(self.players.is_empty() && timing.period == self.origin)?,
            Fact::Configured(ref settings) => self.configure(settings)?,
            Fact::Registered { player: id, person, ref name, lot } => {
                let limit = self.settings.most_players();
                if self.players.len() >= limit {
                    return Err(Refusal::TooManyPlayers { limit });
                }
                fits(id.index() == self.players.len())?;
                self.players.push(Player {
                    id,
                    person,
                    name: (**name).clone(),
                    pod: 0,
                    dropped: false,
                    fixed_table: None,
                    byes_from: 1,
                    byes_through: 0,
                    lot,
                });
            }
            Fact::Renamed { player, ref name } => self.player_mut(player)?.name = (**name).clone(),
            Fact::Dropped(player) => self.player_mut(player)?.dropped = true,
            Fact::Returned(player) => self.player_mut(player)?.dropped = false,
            Fact::ByesAwarded { player, through } => {
                let drawn = self.rounds.len();
                let player = self.player_mut(player)?;
                if !player.has_awarded_bye(drawn) {
                    player.byes_from = drawn + 1;
                }
                player.byes_through = through;
            }
            Fact::TableFixed { player, table } => self.player_mut(player)?.fixed_table = table,
            Fact::Seated(ref pods) => self.seat(pods)?,
            Fact::JoinedPod { player, pod } => {
                fits(pod < self.pods.len())?;
                let before = std::mem::replace(&mut self.player_mut(player)?.pod, pod);
                self.pods[before].retain(|&seated| seated != player);
                self.pods[pod].push(player);
            }
            Fact::RoundDrawn { ref tables, ref byes, proven_best, .. } => {
                self.add_round(tables, byes, Round::new(timing, proven_best))?;
            }
            Fact::RoundTakenBack => self.take_back_round()?,
            Fact::TableMoved { player, table } => self.move_table(player, table)?,
            Fact::Swapped(players) => self.swap(players)?,
            Fact::TableAdded(table) => {
                let round = self.current_round_mut()?;
                fits(round.place_of(table.players[0]) == Place::Bye)?;
                round.byes.retain(|bye| bye.player != table.players[0]);
                round.put(table.players[0], Place::Absent);
                self.add_table(table)?;
            }
            Fact::RoundMissed { round, player, as_bye } => {
                let place = if as_bye { Place::Bye } else { Place::Missed };
                let round = self.claim(round, player, place)?;
                if as_bye {
                    round.byes.push(Bye { player, reason: ByeReason::Latecomer });
                } else {
                    round.missed.push(player);
                }
            }
            Fact::CutDrawn { ref seeds, ref places, by_seats } => {
                self.add_cut(seeds, places, by_seats, timing)?;
            }
            Fact::CutRoundBegun => {
                let cut = self.cut_mut()?;
                fits(cut.timings.len() < cut.round_count())?;
                cut.timings.push(timing);
            }
            Fact::Withdrawn { player, from_round } => {
                let cut = self.cut_mut()?;
                cut.withdrawn.retain(|left| left.0 != player);
                cut.withdrawn.push((player, from_round));
                // The drop may have closed the round's only table.
                if !cut.has_result(from_round)
                    && let Some(round) = cut.timings.get_mut(from_round.wrapping_sub(1))
                {
                    round.last_result_at = timing.last_result_at;
                }
            }
            Fact::RoundRobinBegun => {
                fits(self.settings.mode == Mode::RoundRobin && self.robin.is_none())?;
                self.robin = Some(RoundRobin { period: timing.period, begun: BTreeMap::new() });
            }
            Fact::MatchBegun { of, table } => self.begun_match_mut(of)?.table = table,
            Fact::MatchCancelled(of) => {
                fits(self.robin.as_mut().and_then(|robin| robin.begun.remove(&of)).is_some())?;
            }
            Fact::Reported { of, outcome } => self.report(of, outcome, timing.last_result_at)?,
            Fact::Extended { minutes, .. } if minutes > limits::CLOCK_MINUTES => {
                return Err(Refusal::MinutesOutOfRange);
            }
            Fact::Extended { of: of @ MatchId { round: RoundId::Cut(_), .. }, minutes } => {
                self.cut_mut()?.extra_minutes.insert(of, minutes);
            }
            Fact::Extended { of, minutes } => self.begun_match_mut(of)?.extra_minutes = minutes,
            Fact::ClockSet { period, dial } => {
                fits(dial.is_valid())?;
                self.dials.insert(period, dial);
            }
            Fact::Finished => self.finished_at = Some(timing.last_result_at),
            Fact::Reopened => self.finished_at = None,
            Fact::HandedOver => {}
            Fact::Undone(_) | Fact::Redone(_) => return Err(Refusal::Contradiction),
        }
        Ok(())
    }

    fn player_mut(&mut self, player: PlayerId) -> Result<&mut Player, Refusal> {
        self.players.get_mut(player.index()).ok_or(Refusal::NoSuchPlayer)
    }

    fn current_round_mut(&mut self) -> Result<&mut Round, Refusal> {
        self.rounds.last_mut().ok_or(Refusal::NotStarted)
    }

    fn cut_mut(&mut self) -> Result<&mut Cut, Refusal> {
        self.cut.as_mut().ok_or(Refusal::Contradiction)
    }

    fn configure(&mut self, settings: &Settings) -> Fit {
        let (old, new) = (self.settings.mode, settings.mode);
        fits(old == new || !self.has_started() || (old.is_swiss() && new.is_swiss()))?;
        fits(self.players.len() <= settings.most_players())?;
        self.settings = settings.clone().checked()?;
        Ok(())
    }

    fn seat(&mut self, pods: &[Vec<PlayerId>]) -> Fit {
        let mut seated = BTreeSet::new();
        self.players.iter_mut().for_each(|player| player.pod = 0);
        for (pod, seats) in pods.iter().enumerate() {
            for &player in seats {
                fits(seated.insert(player))?;
                self.player_mut(player)?.pod = pod;
            }
        }
        self.pods = pods.to_vec();
        Ok(())
    }

    /// Gives a player their one place in a round.
    fn claim(&mut self, round: usize, id: PlayerId, place: Place) -> Result<&mut Round, Refusal> {
        self.player_mut(id)?;
        let round = self.rounds.get_mut(round.wrapping_sub(1)).ok_or(Refusal::Contradiction)?;
        fits(round.place_of(id) == Place::Absent)?;
        round.put(id, place);
        Ok(round)
    }

    fn add_round(&mut self, tables: &[Table], byes: &[Bye], round: Round) -> Fit {
        fits(self.settings.mode.is_swiss() && self.cut.is_none())?;
        if self.rounds.len() >= limits::ROUNDS {
            return Err(Refusal::RoundsOutOfRange);
        }
        self.rounds.push(round);
        self.corrected_since_draw = false;
        tables.iter().try_for_each(|&table| self.add_table(table))?;
        for &bye in byes {
            self.claim(self.rounds.len(), bye.player, Place::Bye)?.byes.push(bye);
        }
        Ok(())
    }

    fn add_table(&mut self, Table { number, players, reason }: Table) -> Fit {
        let round = self.rounds.len();
        let place = Place::Match(self.current_round_mut()?.matches.len() as u32);
        let id = MatchId { round: RoundId::Swiss(round), players };
        let table = Match { rematch: self.met_earlier(players), ..Match::open(id, number, reason) };
        self.claim(round, players[0], place)?;
        self.claim(round, players[1], place)?.matches.push(table);
        Ok(())
    }

    fn take_back_round(&mut self) -> Fit {
        self.corrected_since_draw = false;
        match &mut self.cut {
            Some(cut) if cut.timings.len() > 1 => cut.take_back_round(),
            Some(_) => self.cut = None,
            None => fits(self.robin.take().is_some() || self.rounds.pop().is_some())?,
        }
        Ok(())
    }

    fn move_table(&mut self, player: PlayerId, number: u32) -> Fit {
        let round = self.current_round_mut()?;
        let freed = round.match_of(player).ok_or(Refusal::NotInRound)?.table;
        for table in &mut round.matches {
            if table.id.side_of(player).is_some() {
                table.table = number;
            } else if table.table == number {
                table.table = freed;
            }
        }
        Ok(())
    }

    fn swap(&mut self, [a, b]: [PlayerId; 2]) -> Fit {
        let round = self.current_round_mut()?;
        let places = [a, b].map(|player| round.place_of(player));
        fits(places.iter().all(|place| matches!(place, Place::Match(_) | Place::Bye)))?;
        round.put(a, places[1]);
        round.put(b, places[0]);
        let exchanged = |player| [(a, b), (b, a)].into_iter().find(|swap| swap.0 == player);
        for bye in &mut round.byes {
            if let Some((_, player)) = exchanged(bye.player) {
                *bye = Bye { player, reason: ByeReason::ByHand };
            }
        }
        fits(places[0] != places[1])?;
        for place in places {
            let Place::Match(index) = place else { continue };
            let before = self.current_round_mut()?.matches[index as usize];
            let players = before.id.players.map(|old| exchanged(old).map_or(old, |swap| swap.1));
            let table = Match::open(MatchId { players, ..before.id }, before.table, Reason::ByHand);
            let table = Match { rematch: self.met_earlier(players), ..table };
            self.current_round_mut()?.matches[index as usize] = table;
        }
        Ok(())
    }

    fn add_cut(
        &mut self,
        seeds: &[PlayerId],
        places: &[Option<PlayerId>],
        by_seats: bool,
        timing: Timing,
    ) -> Fit {
        let seeded = order::set(seeds.iter().copied());
        let placed = order::set(places.iter().flatten().copied());
        fits(self.cut.is_none() && self.settings.mode != Mode::RoundRobin)?;
        fits(seeds.len() >= 2 && places.len().is_power_of_two())?;
        fits(places.len() <= 2 * limits::PLAYERS && (!by_seats || places.len() == 8))?;
        fits(seeded == placed && seeded.len() == seeds.len())?;
        fits(places.iter().flatten().count() == seeds.len())?;
        fits(seeds.iter().all(|&seed| self.player(seed).is_some()))?;
        self.corrected_since_draw = false;
        let (results, extra_minutes, withdrawn) = Default::default();
        let (seeds, places, timings) = (seeds.to_vec(), places.to_vec(), vec![timing]);
        self.cut =
            Some(Cut { seeds, places, by_seats, timings, results, extra_minutes, withdrawn });
        Ok(())
    }

    /// A Swiss or round-robin match; the latter begins by being touched.
    fn begun_match_mut(&mut self, id: MatchId) -> Result<&mut Match, Refusal> {
        let table = match id.round {
            RoundId::Swiss(round) => self
                .rounds
                .get_mut(round.wrapping_sub(1))
                .and_then(|round| round.match_of_mut(id.players[0])),
            RoundId::RoundRobin => self
                .robin_match(id)
                .and_then(|table| Some(self.robin.as_mut()?.begun.entry(id).or_insert(table))),
            RoundId::Cut(_) => None,
        };
        table.filter(|table| table.id == id).ok_or(Refusal::NoSuchMatch)
    }

    fn report(&mut self, id: MatchId, outcome: Option<Outcome>, at: i64) -> Fit {
        let (before, timing) = match id.round {
            // Whether the match is in the tree is checked once, after loading: see `Event::replay`.
            RoundId::Cut(round) => {
                let cut = self.cut_mut()?;
                let before = match outcome {
                    Some(outcome) if outcome.winner().is_none() => {
                        return Err(Refusal::NeedsWinner);
                    }
                    Some(outcome) => cut.results.insert(id, outcome),
                    None => cut.results.remove(&id),
                };
                (before, cut.timings.get_mut(round.wrapping_sub(1)).ok_or(Refusal::RoundNotBegun)?)
            }
            RoundId::Swiss(round) => {
                let before = std::mem::replace(&mut self.begun_match_mut(id)?.outcome, outcome);
                self.corrected_since_draw |= round < self.rounds.len() || self.cut.is_some();
                (before, &mut self.rounds[round - 1].timing)
            }
            RoundId::RoundRobin => {
                self.begun_match_mut(id)?.outcome = outcome;
                return Ok(());
            }
        };
        if before.is_none() {
            timing.last_result_at = at;
        }
        Ok(())
    }
}
