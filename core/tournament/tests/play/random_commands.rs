//! Random commands, sensible or not, at every mode. `RANDOM_EVENTS=3000` makes a longer run.

use std::collections::BTreeSet;

use crate::evening::*;

const MODES: [Mode; 5] =
    [Mode::Swiss, Mode::SwissWithCut, Mode::Knockout, Mode::RoundRobin, Mode::TeamDraft];
const FORMATS: [Format; 3] = [Format::Draft, Format::Sealed, Format::Constructed];

fn any_settings(e: &mut Evening) -> Settings {
    let mut settings = e.settings().clone();
    match e.below(10) {
        0 => settings.mode = e.pick(&MODES),
        1 => settings.format = e.pick(&FORMATS),
        2 => settings.best_of = e.pick(&[BestOf::One, BestOf::Three, BestOf::Five]),
        3 => settings.rounds = e.below(6),
        4 => settings.cut = e.below(10),
        5 => settings.across_pods ^= true,
        6 => settings.last_round_by_rank ^= true,
        7 => settings.cut_by_seats ^= true,
        8 => settings.third_place ^= true,
        _ => settings.floor = Floor::OneThird,
    }
    settings
}

fn any_match(e: &mut Evening, players: [PlayerId; 2]) -> MatchId {
    let rounds = e.round_ids().into_iter().rev().take(1 + e.below(3));
    let mut ids: Vec<MatchId> = rounds.flat_map(|round| e.matches(round)).map(|t| t.id).collect();
    ids.extend(e.early_matches().iter().flat_map(|table| [table.id; 3]));
    let round =
        e.pick(&[RoundId::Swiss(0), RoundId::Swiss(1), RoundId::Cut(2), RoundId::RoundRobin]);
    ids.extend([MatchId { round, players }, MatchId { round: RoundId::RoundRobin, players }]);
    e.pick(&ids)
}

fn any_command(e: &mut Evening, stranger: PlayerId) -> Command {
    let players: Vec<PlayerId> = e.players().iter().map(|p| p.id).chain([stranger]).collect();
    let [a, b] = [e.pick(&players), e.pick(&players)];
    let (id, flag, small) = (any_match(e, [a, b]), e.below(2) == 0, e.below(4));
    let arrival = LateEntry {
        missed: e.pick(&[Missed::Nothing, Missed::Loss, Missed::Bye]),
        start: e.pick(&[Start::NextRound, Start::Against(b), Start::InPlaceOf(b)]),
        pod: e.pick(&[None, None, Some(0), Some(1)]),
    };
    let (active, minutes) = (e.active().count(), e.pick(&[-700, -5, 5, 60]));
    let early = e.early_starts().first().map(|id| id.players);
    let ready = e.ready_pods().first().copied();
    match e.below(46) {
        _ if early.is_some() && flag => StartEarly(early.unwrap()),
        _ if ready.is_some() && small == 0 => DrawRound.in_pod(ready),
        40 => NewDraft,
        41 => [StartEarly([a, b]), BeginDecider([a, b]), FormTeams(e.even_teams(|_| 0))][small % 3]
            .clone(),
        42 | 43 => {
            let commands = [DrawRound, DrawAgain, TakeBackRound, Clock(ClockCommand::Start)];
            commands[small].clone().in_pod(Some(e.below(3)))
        }
        0 | 1 => Configure(any_settings(e)),
        2 if flag => AddPlayer(guest(e.below(20)), e.suggested_entry(None)),
        2 => AddPlayer(guest(e.below(20)), arrival),
        34 => JoinRound(a, arrival.start),
        16 if flag => KeepDraw,
        3 | 4 => Reenter(a, arrival),
        5 => Rename(a, guest(small).name),
        6..=8 => Drop { player: a, concede: flag },
        9 => Concede { player: a, games_won: small as u8 },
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

/// Whoever a draw is for has a place in it, and an early match outlasts it.
fn check_draw(evening: &Evening, before: &Event) {
    for player in evening.players().iter().filter(|player| !player.dropped) {
        let round = evening.pod_round(player.pod);
        let has_place =
            evening.played_by(player.id).iter().any(|p| p.round == RoundId::Swiss(round));
        assert!(has_place || round == before.pod_round(player.pod), "left out: {player:?}");
    }
    for table in before.early_matches() {
        assert_eq!(evening.find_match(table.id).map(|kept| kept.outcome), Some(table.outcome));
    }
}

fn results(evening: &Evening) -> BTreeSet<MatchId> {
    let tables = evening.round_ids().into_iter().flat_map(|round| evening.matches(round));
    let tables = tables.chain(evening.early_matches().iter().copied());
    // A forfeit was never played, and ends with a re-entry.
    tables.filter(|table| table.outcome.is_some() && !table.forfeit).map(|table| table.id).collect()
}

fn check_command(evening: &mut Evening, command: &Command) {
    let (state, revision) = (evening.state(), evening.revision());
    let warnings = match evening.warning(command) {
        Some(Warning::Several(warnings)) => warnings,
        warning => Vec::from_iter(warning),
    };
    let mut results_kept = results(evening);
    let timed = evening.round_ids().into_iter().filter(|&round| round != RoundId::RoundRobin);
    let open = timed.flat_map(|round| evening.matches(round)).filter(|t| t.outcome.is_none());
    let mut drawn: Vec<MatchId> = open.map(|table| table.id).collect();
    let before = evening.event.clone();
    if let Err(refusal) = evening.attempt(command.clone()) {
        assert_ne!(refusal, Refusal::Contradiction);
        assert_eq!((evening.state(), evening.revision()), (state, revision));
        return;
    }
    if matches!(command, Undo | Redo | Clock(_) | InPod(_, PodCommand::Clock(_)) | HandOver) {
        return;
    }
    if matches!(command, DrawRound | AddRound | InPod(_, PodCommand::DrawRound)) {
        check_draw(evening, &before);
    }
    for warning in warnings {
        match warning {
            Warning::Clears(cleared) => results_kept.retain(|id| !cleared.contains(id)),
            Warning::Dissolves(dissolved) => drawn.retain(|id| !dissolved.contains(id)),
            _ => {}
        }
    }
    if let Drop { player, .. } | Concede { player, .. } = *command {
        drawn.retain(|id| id.side_of(player).is_none());
    }
    if matches!(command, Report(..) | NoShow(..) | Drop { .. } | Concede { .. }) {
        let is_there = |id: &MatchId| evening.find_match(*id).is_some();
        assert!(drawn.iter().all(is_there), "a drawn match went without a warning");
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
    let is_team_draft = evening.settings().mode == Mode::TeamDraft;
    // A team may have no place for one more.
    if evening.takes_entries() && !is_team_draft {
        let dropped =
            evening.players().iter().find(|player| player.dropped).map(|player| player.id);
        let entry = evening.suggested_entry(dropped);
        let command = dropped.map_or(AddPlayer(guest(99), entry), |player| Reenter(player, entry));
        assert_eq!(evening.warning(&command), None);
        let is_running = |evening: &Evening| matches!(evening.next_step(), Step::Wait { .. });
        assert_eq!(is_running(evening.clone().run(command)), is_running(evening));
    }
    if evening.offers_new_draw() {
        evening.clone().run(DrawAgain);
    }
    for export in [Export::Chat, Export::Report, Export::Results(CsvStyle::Plain)] {
        let (text, names) = (evening.export(export, Audience::default()), evening.full_names());
        let name =
            |p: PlayerId| if export == Export::Chat { evening.name(p) } else { &names[p.index()] };
        assert!(evening.active().all(|player| text.contains(name(player))));
    }
    if can_go_on(evening) {
        copy.play_to_the_end();
        if is_team_draft { check_teams(&copy) } else { check_winners(&copy) }
    }
}

fn can_go_on(evening: &Evening) -> bool {
    match (evening.settings().mode, evening.active().count()) {
        _ if evening.has_started() => true,
        (Mode::TeamDraft, players) => [6, 8].contains(&players),
        (_, players) => players >= 2,
    }
}

/// The score is that of the matches, each between the teams, and the winners are one whole team.
fn check_teams(evening: &Evening) {
    let (score, mut wins) = (evening.team_score().unwrap(), [0; 2]);
    let tables = evening.matches(RoundId::RoundRobin);
    for table in tables.iter().filter(|table| !evening.is_decider(table.id)) {
        let [a, b] = table.id.players.map(|player| evening.team_of(player).unwrap());
        assert_ne!(a, b);
        table.winner().inspect(|&winner| wins[evening.team_of(winner).unwrap()] += 1);
    }
    assert!(score.decider.is_some() || score.wins == wins, "{score:?} against {wins:?}");
    for row in evening.standings() {
        let team = evening.team_of(row.player);
        assert_eq!(
            evening.winners().contains(&row.player),
            team.is_some() && team == score.leader()
        );
    }
}

fn check_winners(evening: &Evening) {
    let (winners, summary) = (evening.winners(), evening.summary());
    assert_eq!(summary.winners().count(), winners.len());
    for winner in winners {
        let (played, pod) = (evening.played_by(winner), evening.player(winner).map(|p| p.pod));
        let last = played.last().filter(|last| Some(last.round) == evening.round_in(pod));
        let stayed = !evening.player(winner).unwrap().dropped;
        assert!(stayed || last.is_some(), "a winner who had left");
        let lost = |p: &&Played| p.outcome.is_some_and(|o| o.winner() != Some(Side::First));
        let mut losses = played.iter().filter(lost);
        assert!(losses.all(|p| !p.forfeit && !matches!(p.round, RoundId::Cut(_))));
    }
    for (row, placing) in evening.standings().iter().zip(&summary.placings) {
        let results = evening.played_by(row.player).into_iter().filter(|p| p.outcome.is_some());
        assert_eq!(placing.record.matches() as usize, results.count());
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
    let mut seen = BTreeSet::new();
    let stranger = Evening::draft(30).who("P29");
    for seed in 0..events {
        let fields: &[&[usize]] = match mode {
            Mode::TeamDraft => &[&[6], &[8]],
            _ => &[&[2], &[3], &[5], &[8], &[8], &[4, 3], &[6, 7], &[4, 2, 3], &[4, 4]],
        };
        let pods = fields[seed as usize % fields.len()];
        let mut evening = Evening::seeded(seed, pods, |settings| {
            (settings.mode, settings.format) =
                (mode, FORMATS[(seed % 5).saturating_sub(2) as usize]);
            settings.third_place = seed % 3 == 0;
            (settings.rounds, settings.cut) = (2 + seed as usize % 2, pods[0]);
        });
        let mut trace = Trace(seed, Vec::new());
        for turn in 0..100 {
            let command = any_command(evening.wait(1), stranger);
            trace.1.push(command.clone());
            check_command(&mut evening, &command);
            check_tables(&evening);
            seen.extend(evening.pods_are_apart().then_some("pods apart"));
            seen.extend((!evening.early_matches().is_empty()).then_some("early start"));
            seen.extend((evening.draft_of(evening.rounds().len()) > 1).then_some("second draft"));
            if turn % 10 == 9 {
                check_views(&evening);
            }
            match evening.next_step() {
                Step::Done => _ = evening.run(Reopen),
                Step::Finish => {}
                // One table at a time, so that pods drift apart and players wait.
                Step::Wait { round, .. } if seed % 2 == 1 => {
                    let mut open = evening.matches(round);
                    open.retain(|table| table.outcome.is_none());
                    let table = open[evening.below(2).min(open.len() - 1)];
                    let win = evening.settings().best_of.usual_outcomes(false)[0];
                    evening.run(Report(table.id, Some(win)));
                }
                _ if can_go_on(&evening) && evening.below(7) == 0 => _ = evening.step(),
                _ => {}
            }
        }
    }
    assert!(!mode.is_swiss() || seen.len() == 3, "only {seen:?} came up");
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

#[test]
fn no_sequence_of_commands_breaks_a_team_draft() {
    throw_commands_at(Mode::TeamDraft);
}
