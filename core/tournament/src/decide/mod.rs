//! A command is checked against the state and yields facts, or a refusal.

mod cut;
mod players;
mod results;
mod seats;
mod swiss;

use crate::chance::Chance;
use crate::journal::fact::Fact;
use crate::model::clock::MINUTE;
use crate::{
    Clock, ClockCommand, Command, Event, Format, MatchId, Mode, Player, PlayerId, Refusal,
    Registration, RoundId, Settings, Warning, limits, order,
};

type Decision = Result<Vec<Fact>, Refusal>;

fn ensure(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

pub(crate) fn creation(
    settings: Settings,
    players: Vec<Registration>,
    pod_sizes: &[usize],
    chance: &mut Chance,
) -> Decision {
    let settings = settings.checked()?;
    ensure(players.len() >= 2, Refusal::TooFewPlayers)?;
    check_field(&settings, players.len())?;
    let people = order::set(players.iter().map(|player| player.person));
    ensure(people.len() == players.len(), Refusal::AlreadyEntered)?;
    let ids: Vec<PlayerId> = (0..players.len()).map(PlayerId::at).collect();
    let seats = match settings.format {
        Format::Draft => Some(seats::draw(ids.clone(), pod_sizes, chance)?),
        Format::Sealed | Format::Constructed => None,
    };
    let mut facts = vec![Fact::Created(Box::new(settings))];
    facts.extend(ids.into_iter().zip(players).map(|(id, player)| registered(id, player, chance)));
    facts.extend(seats);
    Ok(facts)
}

pub(crate) fn registered(player: PlayerId, who: Registration, chance: &mut Chance) -> Fact {
    let lot = chance.number() as u32;
    Fact::Registered { player, person: who.person, name: Box::new(who.name), lot }
}

fn check_field(settings: &Settings, players: usize) -> Result<(), Refusal> {
    let (limit, cut) = (settings.most_players(), settings.cut);
    ensure(players <= limit, Refusal::TooManyPlayers { limit })?;
    let cut_fits = settings.mode != Mode::SwissWithCut || cut <= players;
    ensure(cut_fits, Refusal::CutTooLarge { cut, players })
}

impl Event {
    pub(crate) fn decide(&self, command: Command, now: i64, chance: &mut Chance) -> Decision {
        let entry_id = |position: usize| self.journal.entries()[position].id;
        match command {
            Command::Undo => {
                let position = self.journal.next_undo().ok_or(Refusal::NothingToUndo)?;
                Ok(vec![Fact::Undone(entry_id(position))])
            }
            Command::Redo => {
                let position = self.journal.next_redo().ok_or(Refusal::NothingToRedo)?;
                Ok(vec![Fact::Redone(entry_id(position))])
            }
            Command::HandOver => Ok(vec![Fact::HandedOver]),
            Command::Rename(player, name) => {
                ensure(self.known(player)?.name != name, Refusal::NothingChanges)?;
                Ok(vec![Fact::Renamed { player, name: Box::new(name) }])
            }
            Command::Reopen => {
                ensure(self.finished_at.is_some(), Refusal::NotFinished)?;
                Ok(vec![Fact::Reopened])
            }
            _ if self.finished_at.is_some() => Err(Refusal::Finished),
            Command::Configure(settings) => self.decide_settings(settings, chance),
            Command::AddPlayer(who, arrival) => self.decide_entry(who, arrival, chance),
            Command::Reenter(player, arrival) => self.decide_reentry(player, arrival),
            Command::Drop { player, concede } => self.decide_drop(player, concede),
            Command::AwardByes(player, rounds) => self.decide_awarded_byes(player, rounds),
            Command::FixTable(player, table) => self.decide_fixed_table(player, table),
            Command::DrawSeats(sizes) => self.decide_seats(&sizes, chance),
            Command::SwapSeats(a, b) => self.decide_seat_swap([a, b]),
            Command::MoveToPod(player, pod) => self.decide_pod(player, pod),
            Command::DrawRound => self.decide_round(chance),
            Command::AddRound => self.decide_extra_round(chance),
            Command::DrawAgain => self.decide_new_draw(chance),
            Command::TakeBackRound => {
                ensure(self.has_started(), Refusal::NotStarted)?;
                Ok(vec![Fact::RoundTakenBack])
            }
            Command::SwapPlayers(a, b) => self.decide_swap([a, b]),
            Command::DrawCut(size) => self.decide_cut(size, chance),
            Command::BeginCutRound => self.decide_cut_round(),
            Command::BeginRoundRobin => {
                ensure(self.settings.mode == Mode::RoundRobin, Refusal::NotInThisMode)?;
                ensure(!self.has_started(), Refusal::AlreadyStarted)?;
                ensure(self.active().count() >= 2, Refusal::TooFewPlayers)?;
                Ok(vec![Fact::RoundRobinBegun])
            }
            Command::BeginMatches(matches) => self.decide_begin(&matches),
            Command::CancelMatch(id) => self.decide_cancel(id),
            Command::Report(id, outcome) => self.decide_result(id, outcome),
            Command::NoShow(id, side) => self.decide_no_show(id, side),
            Command::Extend(id, minutes) => self.decide_extension(id, minutes),
            Command::Clock(command) => self.decide_clock(command, now),
            Command::Finish => {
                ensure(self.has_started(), Refusal::NotStarted)?;
                // A cut may stay unplayed: finalists often split the prizes.
                let rounds = self.round_ids().into_iter();
                let mut must_close = rounds.filter(|round| !matches!(round, RoundId::Cut(_)));
                must_close.try_for_each(|round| self.tables_closed(round))?;
                Ok(vec![Fact::Finished])
            }
        }
    }

    /// What to tell the organizer before carrying out this command, if anything.
    pub fn warning(&self, command: &Command) -> Option<Warning> {
        let namesake = |name: &crate::Name, except: Option<PlayerId>| {
            let key = name.key();
            let listed = self.listed();
            let mut others =
                self.players.iter().filter(|p| Some(p.id) != except && listed[p.id.index()]);
            others.any(|player| player.name.key() == key).then(|| Warning::Namesake(name.clone()))
        };
        let cleared: Vec<MatchId> = match *command {
            Command::AddPlayer(ref who, _) => return namesake(&who.name, None),
            Command::Rename(player, ref name) => return namesake(name, Some(player)),
            Command::SwapPlayers(a, b) => {
                return self.rematch_by_swap([a, b]).map(Warning::Rematch);
            }
            Command::Report(..) | Command::NoShow(..) | Command::Drop { .. }
                if self.cut.is_some() =>
            {
                let facts = self.decide(command.clone(), 0, &mut Chance::new(0)).ok()?;
                // The first fact is the one that was asked for.
                let cleared = facts.into_iter().skip(1).filter_map(|fact| match fact {
                    Fact::Reported { of, outcome: None } => Some(of),
                    _ => None,
                });
                cleared.collect()
            }
            Command::TakeBackRound => {
                let matches = self.matches(self.current_round()?).into_iter();
                matches.filter(|table| table.outcome.is_some()).map(|table| table.id).collect()
            }
            _ => return None,
        };
        (!cleared.is_empty()).then_some(Warning::Clears(cleared))
    }

    fn known(&self, player: PlayerId) -> Result<&Player, Refusal> {
        self.player(player).ok_or(Refusal::NoSuchPlayer)
    }

    /// The state after some facts, to decide on. It has no journal.
    fn preview(&self, facts: &[Fact]) -> Result<Self, Refusal> {
        let mut preview = self.without_journal();
        let entry = crate::journal::fact::Entry { id: self.origin, at: 0, facts: facts.to_vec() };
        preview.apply(&entry)?;
        Ok(preview)
    }

    fn decide_settings(&self, settings: Settings, chance: &mut Chance) -> Decision {
        let (old, new) = (&self.settings, settings.checked()?);
        ensure(*old != new, Refusal::NothingChanges)?;
        if self.has_started() {
            let both_swiss = old.mode.is_swiss() && new.mode.is_swiss() && self.cut.is_none();
            ensure(old.mode == new.mode || both_swiss, Refusal::ModeIsFixed)?;
        }
        let drawn = self.rounds.len();
        ensure(new.rounds >= drawn, Refusal::RoundsAlreadyDrawn { drawn })?;
        if (old.mode, old.cut) != (new.mode, new.cut) {
            ensure(self.cut.is_none(), Refusal::CutIsDrawn)?;
            let limit = new.most_players();
            ensure(self.players.len() <= limit, Refusal::TooManyPlayers { limit })?;
            check_field(&new, self.active().count())?;
        }
        let seats = match (old.format == Format::Draft, new.format == Format::Draft) {
            _ if self.has_started() => None,
            (false, true) => Some(seats::draw(self.active().collect(), &[], chance)?),
            (true, false) => Some(Fact::Seated(Vec::new())),
            _ => None,
        };
        Ok([Fact::Configured(Box::new(new))].into_iter().chain(seats).collect())
    }

    fn decide_new_draw(&self, chance: &mut Chance) -> Decision {
        let round = self.current_round().ok_or(Refusal::NotStarted)?;
        let mut facts = vec![Fact::RoundTakenBack];
        let draw = match (&self.cut, round) {
            (Some(cut), _) => {
                ensure(cut.results.is_empty(), Refusal::HasResult)?;
                facts = vec![Fact::RoundTakenBack; cut.timings.len()];
                let before = self.preview(&facts)?;
                before.decide_cut(cut.seeds.len().min(before.active().count()), chance)?
            }
            (None, RoundId::Swiss(number)) => {
                ensure(!self.rounds[number - 1].has_result(), Refusal::HasResult)?;
                self.preview(&facts)?.decide_round(chance)?
            }
            _ => return Err(Refusal::NotInThisMode),
        };
        facts.extend(draw);
        Ok(facts)
    }

    fn decide_clock(&self, command: ClockCommand, now: i64) -> Decision {
        let clock = self.clock().filter(|clock| !clock.has_stopped()).ok_or(Refusal::NoClock)?;
        let pauses_idle = command == ClockCommand::Pause && !clock.has_started();
        let dial = clock.after(command, now);
        ensure(dial != clock.dial && !pauses_idle, Refusal::NothingChanges)?;
        let left = Clock { dial, ..clock }.left(now);
        let in_range = !matches!(command, ClockCommand::Add(_))
            || left.abs() <= clock.left(now).abs().max(i64::from(limits::CLOCK_MINUTES) * MINUTE);
        ensure(in_range && dial.is_valid(), Refusal::MinutesOutOfRange)?;
        Ok(vec![Fact::ClockSet { period: clock.period, dial }])
    }
}
