use turnierwart_tournament::{
    BestOf, Command, Event, Floor, Match, Mode, Outcome, PlayerId, Prospect, Settings, Side, Stamp,
    Verdict,
};

use crate::evening::{Dice, create, open_tables, report, run};

/// Every result that entry accepts, with up to that many drawn games.
fn outcomes(best_of: BestOf, draws: &[u8]) -> Vec<Outcome> {
    let scores = (0..16).flat_map(|n| draws.iter().map(move |&d| Outcome::games(n / 4, n % 4, d)));
    scores.chain([Outcome::DoubleLoss]).filter(|&outcome| best_of.allows(outcome)).collect()
}

pub fn settings(rounds: usize, cut: usize) -> Settings {
    let mut settings = Settings::suggested("Test", 8);
    (settings.rounds, settings.cut) = (rounds, cut);
    settings
}

/// An event whose last round has just been drawn.
pub fn last_round(settings: Settings, players: u64, seed: u64, results: &[Outcome]) -> Event {
    let (mut dice, rounds) = (Dice::new(seed), settings.rounds);
    let people: Vec<_> = (0..players).map(|id| (id, "Player")).collect();
    let mut event = create(settings, &people, Stamp::utc(0, seed));
    for _ in 1..rounds {
        run(&mut event, Command::DrawRound);
        for table in open_tables(&event) {
            report(&mut event, &table, dice.pick(results));
        }
    }
    run(&mut event, Command::DrawRound);
    event
}

/// Any format, with odd results and drops, and with at most `open` tables still playing.
fn untidy_event(seed: u64, players: u64, open: usize) -> Event {
    let mut dice = Dice::new(!seed);
    let mut settings = settings(1 + dice.below(4), dice.pick(&[2, 3, 4]));
    settings.best_of = dice.pick(&[BestOf::One, BestOf::Three, BestOf::Three, BestOf::Five]);
    settings.floor = dice.pick(&[Floor::Official, Floor::OneThird]);
    let results = match dice.below(3) {
        0 => outcomes(settings.best_of, &[0, 1]),
        ordinary => settings.best_of.usual_outcomes(ordinary == 1),
    };
    let mut event = last_round(settings, players, seed, &results);
    while open_tables(&event).len() > open {
        let table = dice.pick(&open_tables(&event));
        report(&mut event, &table, dice.pick(&results));
    }
    for _ in 0..dice.below(3) {
        let player = dice.pick(&event.active().collect::<Vec<_>>());
        run(&mut event, Command::Drop { player, concede: dice.below(2) == 0 });
    }
    event
}

pub fn prospects(event: &Event, seed: u64) -> Vec<(PlayerId, Prospect)> {
    let mut outlook = event.outlook(seed).unwrap();
    std::iter::repeat_with(|| outlook.advance()).flatten().next().unwrap()
}

/// For each player and for a win, a draw and a loss: whether they were seen outside and inside the cut.
struct Seen(Vec<[[bool; 2]; 3]>);

impl Seen {
    fn new(event: &Event) -> Self {
        Self(vec![Default::default(); event.players().len()])
    }

    /// Lets the event itself draw the cut.
    fn note(&mut self, mut event: Event, open: &[Match]) {
        let size = event.planned_cut().unwrap();
        run(&mut event, Command::DrawCut(size));
        let seeds = event.bracket().unwrap().seeds;
        for player in event.active() {
            let own = open.iter().find_map(|table| {
                Some(event.find_match(table.id)?.outcome?.seen_from(table.id.side_of(player)?))
            });
            let case = own.map_or(0, |outcome| match outcome.winner() {
                Some(Side::First) => 0,
                None if outcome != Outcome::DoubleLoss => 1,
                _ => 2,
            });
            self.0[player.index()][case][usize::from(seeds.contains(&player))] = true;
        }
    }

    fn enumerate(&mut self, event: Event, open: &[Match], done: usize, results: &[Outcome]) {
        let Some(table) = open.get(done) else { return self.note(event, open) };
        for &outcome in results {
            let mut next = event.clone();
            report(&mut next, table, outcome);
            self.enumerate(next, open, done + 1, results);
        }
    }

    /// Fails on a wrong verdict. Returns how many were certain, and how many of those were proven.
    fn check(&self, event: &Event) -> (usize, usize) {
        let (mut certain, mut proven) = (0, 0);
        let prospects = prospects(event, 1);
        assert!(prospects.iter().map(|p| p.0).eq(event.active()));
        for (player, prospect) in prospects {
            let verdicts = match prospect {
                Prospect::Playing { win, draw, loss } => vec![win, draw, loss],
                Prospect::Waiting(verdict) => vec![verdict],
            };
            for (verdict, [outside, inside]) in verdicts.into_iter().zip(self.0[player.index()]) {
                let is_wrong =
                    verdict == Verdict::Safe && outside || verdict == Verdict::Out && inside;
                assert!(!is_wrong, "{player:?} is not {verdict:?} in {:#?}", event.records(0));
                certain += usize::from(outside != inside);
                proven += usize::from(!matches!(verdict, Verdict::Depends(_)));
            }
        }
        (certain, proven)
    }
}

fn against_enumeration(events: impl Iterator<Item = Event>, draws: &[u8]) -> (usize, usize) {
    let (mut certain, mut proven) = (0, 0);
    for event in events {
        let (mut seen, results) = (Seen::new(&event), outcomes(event.settings().best_of, draws));
        seen.enumerate(event.clone(), &open_tables(&event), 0, &results);
        let counts = seen.check(&event);
        (certain, proven) = (certain + counts.0, proven + counts.1);
    }
    println!("{proven} of {certain} certain verdicts are proven");
    (certain, proven)
}

#[test]
fn verdicts_agree_with_every_possible_score_of_two_open_tables() {
    let events = (0..40).map(|seed| untidy_event(seed, 4 + seed % 7, 2));
    let (certain, proven) = against_enumeration(events, &[0, 1, 2, 3, 4, 5]);
    // Not all: game-win rates are bounded player by player, though two share each game score.
    assert!(certain > 300 && proven * 100 >= certain * 98);
}

#[test]
fn verdicts_agree_with_every_result_of_a_whole_round_of_eight() {
    let results = BestOf::Three.usual_outcomes(true);
    let events = (0..10).map(|seed| last_round(settings(3, 4), 8, seed, &results));
    let (certain, proven) = against_enumeration(events, &[0]);
    assert!(certain > 100 && proven * 100 >= certain * 98);
}

#[test]
fn with_all_results_in_nothing_depends() {
    let (certain, proven) =
        against_enumeration((0..200).map(|s| untidy_event(s, 4 + s % 20, 0)), &[0]);
    assert_eq!(proven, certain);
}

#[test]
fn no_random_ending_of_a_larger_event_contradicts_a_verdict() {
    for seed in 0..12 {
        let event = untidy_event(seed, 12 + 4 * seed, usize::MAX);
        let (mut dice, mut seen, open) = (Dice::new(seed), Seen::new(&event), open_tables(&event));
        let results = outcomes(event.settings().best_of, &[0, 5]);
        for _ in 0..150 {
            // Few kinds of result at a time reach the extremes, such as a round of double losses.
            let few = [dice.pick(&results), dice.pick(&results), Outcome::DoubleLoss];
            let mut ended = event.clone();
            open.iter().for_each(|table| report(&mut ended, table, dice.pick(&few)));
            seen.note(ended, &open);
        }
        seen.check(&event);
    }
}

#[test]
fn the_two_unbeaten_players_of_eight_can_draw_into_a_top_four() {
    let event = last_round(settings(3, 4), 8, 3, &[Outcome::games(2, 0, 0)]);
    let prospects = prospects(&event, 1);
    for player in open_tables(&event)[0].id.players {
        let prospect = prospects[player.index()].1;
        assert!(matches!(prospect, Prospect::Playing { draw: Verdict::Safe, .. }), "{prospect:?}");
    }
}

#[test]
fn an_estimate_comes_from_its_seed_and_is_near_the_true_chance() {
    // After one round, two of the four winners make a top 2: a winner's chance is about a half.
    let event = last_round(settings(1, 2), 8, 0, &[]);
    assert_eq!(prospects(&event, 1), prospects(&event, 1));
    assert_ne!(prospects(&event, 1), prospects(&event, 2));
    let chance = |(_, prospect)| match prospect {
        Prospect::Playing { win: Verdict::Depends(percent), .. } => u32::from(percent),
        Prospect::Playing { win: Verdict::Safe, .. } => 100,
        _ => 0,
    };
    let mean = prospects(&event, 1).into_iter().map(chance).sum::<u32>() / 8;
    assert!((50..=58).contains(&mean), "{mean}");
}

#[test]
fn a_field_of_1024_is_answered_in_many_steps_with_rising_progress() {
    let event = last_round(settings(10, 8), 1024, 1, &BestOf::Three.usual_outcomes(false));
    let (mut outlook, mut progress) = (event.outlook(1).unwrap(), vec![0]);
    let prospects = loop {
        match outlook.advance() {
            Some(prospects) => break prospects,
            None => progress.push(outlook.progress()),
        }
    };
    assert!(progress.len() > 100 && progress.is_sorted() && outlook.progress() == 100);
    let of = |rank: usize| prospects[event.standings()[rank - 1].player.index()].1;
    assert!(matches!(of(1), Prospect::Playing { draw: Verdict::Safe, .. }));
    assert!(matches!(of(200), Prospect::Playing { win: Verdict::Out, .. }));
}

#[test]
fn there_is_an_outlook_only_in_the_last_round_before_a_cut() {
    let event = last_round(settings(3, 4), 8, 0, &[Outcome::games(2, 1, 0)]);
    let has_outlook_after = |command| {
        let mut changed = event.clone();
        run(&mut changed, command);
        changed.outlook(0).is_some()
    };
    let mut no_cut = settings(3, 4);
    no_cut.mode = Mode::Swiss;
    assert!(has_outlook_after(Command::Configure(settings(3, 2))));
    assert!(!has_outlook_after(Command::Configure(settings(4, 4))));
    assert!(!has_outlook_after(Command::Configure(no_cut)));
    assert!(!has_outlook_after(Command::Report(event.rounds()[1].matches()[0].id, None)));
}

#[test]
fn the_cut_is_at_stake_until_the_last_table_has_reported() {
    let mut event = last_round(settings(3, 4), 8, 0, &[Outcome::games(2, 1, 0)]);
    for table in open_tables(&event) {
        assert_eq!(event.cut_at_stake(), Some(4));
        report(&mut event, &table, Outcome::games(2, 0, 0));
    }
    assert_eq!(event.cut_at_stake(), None);
}
