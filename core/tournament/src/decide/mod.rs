//! A command is checked against the state and yields facts, or a refusal. Each subject has a module.

mod clock;
pub(crate) mod cut;
mod early;
mod late_entry;
mod new_draft;
mod no_show;
mod notes;
mod players;
mod pods;
mod results;
mod round_robin;
mod seats;
mod settings;
mod swap;
mod swiss;
mod teams;
mod warning;

use std::collections::BTreeSet;

use chrono::NaiveDate;

use crate::chance::Chance;
use crate::journal::fact::Fact;
use crate::model::day;
use crate::{Command, Event, Format, Mode, PlayerId, Refusal, Registration, RoundId, Settings};

type Decision = Result<Vec<Fact>, Refusal>;

fn ensure(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

pub(crate) fn creation(
    settings: Settings,
    day: Option<NaiveDate>,
    players: Vec<Registration>,
    pod_sizes: &[usize],
    chance: &mut Chance,
) -> Decision {
    let settings = settings.checked()?;
    ensure(players.len() >= 2, Refusal::TooFewPlayers)?;
    settings::check_field(&settings, players.len())?;
    let people = BTreeSet::from_iter(players.iter().map(|player| player.person));
    ensure(people.len() == players.len(), Refusal::AlreadyEntered)?;
    let ids: Vec<PlayerId> = (0..players.len()).map(PlayerId::at).collect();
    let pod_sizes = if settings.mode == Mode::TeamDraft { &[] } else { pod_sizes };
    let seats = match settings.format {
        Format::Draft => Some(seats::draw(ids.clone(), pod_sizes, chance)?),
        Format::Sealed | Format::Constructed => None,
    };
    let mut facts = vec![Fact::Created(Box::new(settings))];
    facts.extend(day.map(Fact::Dated));
    facts.extend(ids.into_iter().zip(players).map(|(id, player)| registered(id, player, chance)));
    facts.extend(seats);
    Ok(facts)
}

pub(crate) fn registered(player: PlayerId, who: Registration, chance: &mut Chance) -> Fact {
    let lot = chance.number() as u32;
    Fact::Registered { player, person: who.person, name: Box::new(who.name), lot }
}

pub(crate) fn facts(event: &Event, command: Command, now: i64, chance: &mut Chance) -> Decision {
    round_robin::with_forfeits(event, asked_for(event, command, now, chance)?)
}

fn asked_for(event: &Event, command: Command, now: i64, chance: &mut Chance) -> Decision {
    let entry_id = |position: usize| event.journal.entries()[position].id;
    match command {
        Command::Undo => {
            let position = event.journal.next_undo().ok_or(Refusal::NothingToUndo)?;
            Ok(vec![Fact::Undone(entry_id(position))])
        }
        Command::Redo => {
            let position = event.journal.next_redo().ok_or(Refusal::NothingToRedo)?;
            Ok(vec![Fact::Redone(entry_id(position))])
        }
        Command::HandOver => Ok(vec![Fact::HandedOver]),
        Command::Rename(player, name) => {
            ensure(event.entrants.known(player)?.name != name, Refusal::NothingChanges)?;
            Ok(vec![Fact::Renamed { player, name: Box::new(name) }])
        }
        Command::SetDay(day) => {
            ensure(day::is_valid(day), Refusal::DayOutOfRange)?;
            ensure(event.day != Some(day), Refusal::NothingChanges)?;
            Ok(vec![Fact::Dated(day)])
        }
        Command::SetTitle(title) => notes::title(event, title),
        Command::Note(note) => notes::note(event, note),
        Command::Reopen => {
            ensure(event.finished_at.is_some(), Refusal::NotFinished)?;
            ensure(!event.has_only_records(), Refusal::NotInThisMode)?;
            Ok(vec![Fact::Reopened])
        }
        Command::NewDraft => new_draft::begin(event, chance),
        _ if event.finished_at.is_some() => Err(Refusal::Finished),
        Command::Configure(settings) => settings::configure(event, settings, chance),
        Command::AddPlayer(who, entry) => late_entry::add(event, who, entry, chance),
        Command::Reenter(player, entry) => late_entry::reenter(event, player, entry),
        Command::JoinRound(player, start) => late_entry::join_round(event, player, start),
        Command::Drop { player, concede } => players::drop_out(event, player, concede.then_some(0)),
        Command::Concede { player, games_won } => players::drop_out(event, player, Some(games_won)),
        Command::AwardByes(player, rounds) => players::award_byes(event, player, rounds),
        Command::FixTable(player, table) => players::fix_table(event, player, table),
        Command::FormTeams(teams) => players::form_teams(event, teams),
        Command::DrawSeats(sizes) => seats::draw_anew(event, &sizes, chance),
        Command::SwapSeats(a, b) => seats::swap(event, [a, b]),
        Command::MoveToPod(player, pod) => seats::move_to_pod(event, player, pod),
        Command::StartEarly(players) => early::start(event, players),
        Command::BeginDecider(players) => teams::begin_decider(event, players),
        Command::InPod(pod, command) => pods::decide(event, (pod, command), now, chance),
        Command::DrawRound => swiss::draw_round(event, chance),
        Command::AddRound => swiss::add_round(event, chance),
        Command::DrawAgain => draw_again(event, chance),
        Command::KeepDraw => {
            ensure(event.offers_new_draw(), Refusal::NothingChanges)?;
            Ok(vec![Fact::DrawKept])
        }
        Command::TakeBackRound if event.is_drafting() => Ok(new_draft::take_back(event)),
        Command::TakeBackRound => {
            ensure(event.has_started(), Refusal::NotStarted)?;
            event.no_early_match()?;
            Ok(vec![Fact::RoundTakenBack])
        }
        Command::SwapPlayers(a, b) => swap::swap(event, [a, b]),
        Command::DrawCut(size) => cut::draw(event, size, chance),
        Command::BeginCutRound => cut::begin_round(event),
        Command::BeginRoundRobin => {
            ensure(event.settings.mode.has_no_rounds(), Refusal::NotInThisMode)?;
            ensure(!event.has_started(), Refusal::AlreadyStarted)?;
            if event.settings.mode == Mode::TeamDraft {
                return teams::begin(event);
            }
            ensure(event.active().count() >= 2, Refusal::TooFewPlayers)?;
            Ok(vec![Fact::RoundRobinBegun])
        }
        Command::BeginMatches(matches) => round_robin::begin_matches(event, &matches),
        Command::CancelMatch(id) if event.is_early(id) => early::put_back(event, id),
        Command::CancelMatch(id) => round_robin::cancel_match(event, id),
        Command::Report(id, outcome) => no_show::report_and_return(event, id, outcome),
        Command::NoShow(id, side) => no_show::record(event, id, side),
        Command::Extend(id, minutes) => results::extend(event, id, minutes),
        Command::Clock(command) => clock::set(event, None, command, now),
        Command::Finish => {
            ensure(event.has_started(), Refusal::NotStarted)?;
            // A cut may stay unplayed: finalists often split the prizes.
            let rounds = event.round_ids().into_iter();
            let mut must_close = rounds.filter(|round| !matches!(round, RoundId::Cut(_)));
            must_close.try_for_each(|round| event.tables_closed(round))?;
            event.no_early_match()?;
            // Pods in which nobody has played are no part of the result.
            let unplayed = event.is_drafting().then(|| new_draft::take_back(event));
            Ok(unplayed.into_iter().flatten().chain([Fact::Finished]).collect())
        }
    }
}

fn draw_again(event: &Event, chance: &mut Chance) -> Decision {
    let round = event.current_round().ok_or(Refusal::NotStarted)?;
    ensure(!event.is_drafting(), Refusal::IsDrafting)?;
    if let Some(pod) = event.outdated_pod() {
        return pods::draw_again(event, pod, chance);
    }
    let mut facts = vec![Fact::RoundTakenBack];
    let draw = match (&event.cut, round) {
        (Some(cut), _) => {
            ensure(cut.results.is_empty(), Refusal::HasResult)?;
            facts = vec![Fact::RoundTakenBack; cut.timings.len()];
            let before = event.preview(&facts)?;
            cut::draw(&before, cut.seeds.len().min(before.active().count()), chance)?
        }
        (None, RoundId::Swiss(number)) => {
            ensure(!event.rounds()[number - 1].has_result(), Refusal::HasResult)?;
            ensure(event.pods_are_level(), Refusal::PodsApart)?;
            event.no_early_match()?;
            swiss::draw_round(&event.preview(&facts)?, chance)?
        }
        _ => return Err(Refusal::NotInThisMode),
    };
    facts.extend(draw);
    Ok(facts)
}
