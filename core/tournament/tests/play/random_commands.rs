//! Random commands, sensible or not, at every mode. `RANDOM_EVENTS=3000` makes a longer run.

use std::collections::BTreeSet;

use crate::evening::*;

const MODES: [Mode; 4] = [Mode::Swiss, Mode::SwissWithCut, Mode::Knockout, Mode::RoundRobin];
const FORMATS: [Format; 3] = [Format::Draft, Format::Sealed, Format::Constructed];

fn any_settings(e: &mut Evening) -> Settings {
    let mut settings = e.settings().clone();
    match e.below(9) {
        0 => settings.mode = e.pick(&MODES),
        1 => settings.format = e.pick(&FORMATS),
        2 => settings.best_of = e.pick(&[BestOf::One, BestOf::Three, BestOf::Five]),
        3 => settings.rounds = e.below(6),
        4 => settings.cut = e.below(10),
        5 => settings.across_pods ^= true,
        6 => settings.last_round_by_rank ^= true,
        7 => settings.cut_by_seats ^= true,
        _ => settings.floor = Floor::OneThird,
    }
    settings
}

fn any_match(e: &mut Evening, players: [PlayerId; 2]) -> MatchId {
    let rounds = e.round_ids().into_iter().rev().take(1 + e.below(3));
    let mut ids: Vec<MatchId> = rounds.flat_map(|round| e.matches(round)).map(|t| t.id).collect();
    let round =
        e.pick(&[RoundId::Swiss(0), RoundId::Swiss(1), RoundId::Cut(2), RoundId::RoundRobin]);
    ids.extend([MatchId { round, players }, MatchId { round: RoundId::RoundRobin, players }]);
    e.pick(&ids)
}

fn any_command(e: &mut Evening, stranger: PlayerId) -> Command {
    let players: Vec<PlayerId> = e.players().iter().map(|p| p.id).chain([stranger]).collect();
    let [a, b] = [e.pick(&players), e.pick(&players)];
    let (id, flag, small) = (any_match(e, [a, b]), e.below(2) == 0, e.below(4));
    let arrival = Arrival {
        missed: e.pick(&[Missed::Nothing, Missed::Loss, Missed::Bye]),
        takes_on_bye: flag,
        pod: e.pick(&[None, None, Some(0), Some(1)]),
    };
    let (active, minutes) = (e.active().count(), e.pick(&[-700, -5, 5, 60]));
    match e.below(40) {
        0 | 1 => Configure(any_settings(e)),
        2 => AddPlayer(guest(e.below(20)), arrival),
        3 | 4 => Reenter(a, arrival),
        5 => Rename(a, guest(small).name),
        6..=9 => Drop { player: a, concede: flag },
        10 => AwardByes(a, small),
        11 => FixTable(a, flag.then_some(small as u32)),
        12 => DrawSeats(suggest::split(active, small)),
        13 => SwapSeats(a, b),
        14 => MoveToPod(a, small),
        15 => [DrawRound, AddRound, BeginCutRound, BeginRoundRobin][small].clone(),
        16 => DrawAgain,
        17 => TakeBackRound,
        18 | 19 => SwapPlayers(a, b),
        20 => DrawCut(e.below(10)),
        21 => BeginMatches(vec![id, any_match(e, [b, a])]),
        22 => CancelMatch(id),
        23 => NoShow(id, e.pick(&Side::BOTH)),
        24 => Extend(id, small as u32),
        25 | 26 => Clock(e.pick(&[
            ClockCommand::Start,
            ClockCommand::Pause,
            ClockCommand::Add(minutes),
            ClockCommand::Set(9),
        ])),
        27 => [Finish, Reopen, Reopen, HandOver][small].clone(),
        28 | 29 => Undo,
        30 => Redo,
        31 | 32 => Report(id, None),
        33 => Report(id, Some(e.pick(&[Outcome::DoubleLoss, Outcome::games(2, 2, 0)]))),
        _ => Report(id, Some(e.pick(&e.settings().best_of.usual_outcomes(true)))),
    }
}

fn check_tables(evening: &Evening) {
    for round in evening.round_ids() {
        let mut tables = evening.matches(round);
        tables.retain(|table| round != RoundId::RoundRobin || table.outcome.is_none());
        let mut players: Vec<PlayerId> = tables.iter().flat_map(|table| table.id.players).collect();
        if let RoundId::Swiss(number) = round {
            let round = &evening.rounds()[number - 1];
            players.extend(round.byes().iter().map(|bye| &bye.player).chain(round.missed()));
        }
        assert_eq!(
            BTreeSet::from_iter(&players).len(),
            players.len(),
            "a player twice in {round:?}"
        );
        let numbers: BTreeSet<u32> =
            tables.iter().map(|table| table.table).filter(|&n| n > 0).collect();
        assert_eq!(numbers.len(), tables.len(), "a table number twice in {round:?}");
    }
}

fn results(evening: &Evening) -> BTreeSet<MatchId> {
    let tables = evening.round_ids().into_iter().flat_map(|round| evening.matches(round));
    tables.filter(|table| table.outcome.is_some()).map(|table| table.id).collect()
}

fn check_command(evening: &mut Evening, command: &Command) {
    let (state, revision) = (evening.state(), evening.revision());
    let (warning, mut results_kept) = (evening.warning(command), results(evening));
    if let Err(refusal) = evening.attempt(command.clone()) {
        assert_ne!(refusal, Refusal::Contradiction);
        assert_eq!((evening.state(), evening.revision()), (state, revision));
        return;
    }
    if matches!(command, Undo | Redo | Clock(_) | HandOver) {
        return;
    }
    if let Some(Warning::Clears(cleared)) = warning {
        results_kept.retain(|id| !cleared.contains(id));
    }
    results_kept.retain(|&id| *command != Report(id, None));
    assert!(results_kept.is_subset(&results(evening)), "a result went without a warning");
    let mut copy = evening.clone();
    assert_eq!(copy.run(Undo).state(), state);
    assert_eq!(copy.run(Redo).state(), evening.state());
}

fn check_views(evening: &Evening) {
    let mut copy = evening.clone();
    assert_eq!(copy.reload().state(), evening.state());
    assert_eq!((copy.standings(), copy.summary()), (evening.standings(), evening.summary()));
    assert!(
        evening
            .history(German)
            .iter()
            .all(|line| !line.text.is_empty() && !line.text.contains('?'))
    );
    if evening.offers_new_draw() {
        evening.clone().run(DrawAgain);
    }
    if evening.has_started() || evening.active().count() >= 2 {
        copy.play_to_the_end();
    }
}

/// Says which event failed, and after what.
struct Trace(u64, Vec<Command>);

impl std::ops::Drop for Trace {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!(
                "seed {}, last commands {:?}",
                self.0,
                &self.1[self.1.len().saturating_sub(5)..]
            );
        }
    }
}

fn throw_commands_at(mode: Mode) {
    let events = std::env::var("RANDOM_EVENTS").map_or(140, |count| count.parse().unwrap());
    let stranger = Evening::draft(30).who("P29");
    for seed in 0..events {
        let pods: &[usize] =
            [&[2][..], &[3], &[5], &[8], &[8], &[4, 3], &[6, 7]][seed as usize % 7];
        let mut evening = Evening::seeded(seed, pods, |settings| {
            (settings.mode, settings.format) =
                (mode, FORMATS[(seed % 5).saturating_sub(2) as usize]);
            (settings.rounds, settings.cut) = (2 + seed as usize % 2, pods[0]);
        });
        let mut trace = Trace(seed, Vec::new());
        for turn in 0..100 {
            let command = any_command(evening.wait(1), stranger);
            trace.1.push(command.clone());
            check_command(&mut evening, &command);
            check_tables(&evening);
            if turn % 10 == 9 {
                check_views(&evening);
            }
            match evening.next_step() {
                Step::Done => _ = evening.run(Reopen),
                Step::Finish => {}
                _ if evening.active().count() >= 2 && evening.below(7) == 0 => _ = evening.step(),
                _ => {}
            }
        }
    }
}

#[test]
fn no_sequence_of_commands_breaks_a_swiss_event() {
    throw_commands_at(Mode::Swiss);
}

#[test]
fn no_sequence_of_commands_breaks_a_swiss_event_with_a_cut() {
    throw_commands_at(Mode::SwissWithCut);
}

#[test]
fn no_sequence_of_commands_breaks_a_knockout() {
    throw_commands_at(Mode::Knockout);
}

#[test]
fn no_sequence_of_commands_breaks_a_round_robin() {
    throw_commands_at(Mode::RoundRobin);
}
