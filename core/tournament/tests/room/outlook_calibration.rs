//! Holds the outlook's percentages against last rounds that a simulation of its own plays out. It
//! shares no code with the outlook, and its players decide in other ways.

use turnierwart_tournament::{Command, Event, Outcome, PlayerId, Prospect, Verdict};

use crate::evening::{Dice, open_tables, report, run};
use crate::outlook::{last_round, prospects, settings};

/// Games won, lost and drawn by the first player.
type Score = [u32; 3];

const AGREED: Score = [0, 0, 3];
const WINS: [Score; 2] = [[2, 0, 0], [2, 1, 0]];

fn reversed([wins, losses, draws]: Score) -> Score {
    [losses, wins, draws]
}

fn played(dice: &mut Dice) -> Score {
    match dice.below(100) {
        0..6 => [1, 1, 1],
        6..53 => dice.pick(&WINS),
        _ => reversed(dice.pick(&WINS)),
    }
}

/// An even field, so there are no byes.
struct Room {
    cut: usize,
    /// Match points, game points and games before the last round.
    before: Vec<[u32; 3]>,
    /// The last round included.
    opponents: Vec<Vec<usize>>,
    tables: Vec<[usize; 2]>,
}

fn add(totals: &mut [[u32; 3]], players: [usize; 2], score: Score) {
    for (player, [wins, losses, draws]) in players.into_iter().zip([score, reversed(score)]) {
        totals[player][0] += 3 * u32::from(wins > losses) + u32::from(wins == losses);
        totals[player][1] += 3 * wins + draws;
        totals[player][2] += wins + losses + draws;
    }
}

impl Room {
    fn of(event: &Event) -> Self {
        let size = event.players().len();
        let (mut before, mut opponents) = (vec![[0; 3]; size], vec![Vec::new(); size]);
        let mut tables = Vec::new();
        for table in event.rounds().iter().flat_map(|round| round.matches()) {
            let [a, b] = table.id.players.map(|player| player.index());
            opponents[a].push(b);
            opponents[b].push(a);
            match table.outcome.map(Outcome::score) {
                Some(score) => add(&mut before, [a, b], <[u8; 3]>::from(score).map(u32::from)),
                None => tables.push([a, b]),
            }
        }
        Self { cut: event.planned_cut().unwrap(), before, opponents, tables }
    }

    fn top(&self, scores: &[Score]) -> Vec<usize> {
        let mut totals = self.before.clone();
        self.tables.iter().zip(scores).for_each(|(&table, &score)| add(&mut totals, table, score));
        let rounds = self.opponents[0].len() as f64;
        let matches = |p: usize| (f64::from(totals[p][0]) / 3.0 / rounds).max(0.33);
        let games = |p: usize| (f64::from(totals[p][1]) / 3.0 / f64::from(totals[p][2])).max(0.33);
        let key = |p: usize| {
            let (met, points) = (self.opponents[p].iter().copied(), totals[p][0].into());
            [points, met.clone().map(matches).sum(), games(p), met.map(games).sum()]
                .map(|figure: f64| -(figure * 1e9).round() as i64)
        };
        let mut order: Vec<usize> = (0..totals.len()).collect();
        order.sort_by_cached_key(|&player| key(player));
        order.truncate(self.cut);
        order
    }

    fn play(&self, draws: &[bool], dice: &mut Dice) -> Vec<Score> {
        draws.iter().map(|&draws| if draws { AGREED } else { played(dice) }).collect()
    }

    /// Each table in turn imagines 20 endings, and draws unless that looks worse to one of the two
    /// than playing. The tables have two turns.
    fn draws_that_suit(&self, dice: &mut Dice) -> Vec<bool> {
        let mut draws = vec![false; self.tables.len()];
        for table in (0..2).flat_map(|_| 0..self.cut.min(self.tables.len())) {
            let mut hopes = [[0; 2]; 2];
            for _ in 0..20 {
                let mut scores = self.play(&draws, dice);
                for (way, score) in [AGREED, played(dice)].into_iter().enumerate() {
                    scores[table] = score;
                    let top = self.top(&scores);
                    for (hope, player) in hopes.iter_mut().zip(self.tables[table]) {
                        hope[way] += u32::from(top.contains(&player));
                    }
                }
            }
            draws[table] = hopes.iter().all(|&[drawn, played]| drawn >= played.max(10));
        }
        draws
    }
}

/// Estimates under 5 %, to 35 %, to 65 %, to 95 % and above.
#[derive(Default)]
struct Bands([Band; 5]);

#[derive(Default)]
struct Band {
    estimates: u32,
    trials: u32,
    percent_said: u32,
    made_it: u32,
}

impl Band {
    /// The mean estimate and the share that made the cut, in percent.
    fn said_and_seen(&self) -> (f64, f64) {
        let trials = f64::from(self.trials);
        (f64::from(self.percent_said) / trials, 100.0 * f64::from(self.made_it) / trials)
    }
}

impl Bands {
    fn note(&mut self, event: &Event, dice: &mut Dice, habit: fn(&Room, &mut Dice) -> Vec<bool>) {
        let (room, prospects) = (Room::of(event), prospects(event, 1));
        let evenings: Vec<_> = (0..8).map(|_| habit(&room, dice)).collect();
        for (table, side) in (0..room.tables.len()).flat_map(|table| [(table, 0), (table, 1)]) {
            let player = room.tables[table][side];
            let Prospect::Playing { win, draw, loss } = prospects[player].1 else { panic!() };
            for (verdict, own) in [(win, WINS), (draw, [AGREED; 2]), (loss, WINS.map(reversed))] {
                let Verdict::Depends(percent) = verdict else { continue };
                let band = &mut self.0[[5, 36, 66, 96].partition_point(|&from| from <= percent)];
                band.estimates += 1;
                for (draws, own) in evenings.iter().flat_map(|draws| own.map(|own| (draws, own))) {
                    let mut scores = room.play(draws, dice);
                    scores[table] = if side == 0 { own } else { reversed(own) };
                    band.trials += 1;
                    band.percent_said += u32::from(percent);
                    band.made_it += u32::from(room.top(&scores).contains(&player));
                }
            }
        }
    }

    fn of(fields: &[(u64, usize, usize)], habit: fn(&Room, &mut Dice) -> Vec<bool>) -> Self {
        let events = std::env::var("CALIBRATION_EVENTS").map_or(12, |n| n.parse().unwrap());
        let mut bands = Self::default();
        for (seed, &field) in (0..events).flat_map(|seed| fields.iter().map(move |f| (seed, f))) {
            bands.note(&usual_event(field, seed), &mut Dice::new(!seed), habit);
        }
        for band in &bands.0 {
            let (said, seen) = band.said_and_seen();
            println!("{:6} estimates: said {said:5.1} %, seen {seen:5.1} %", band.estimates);
        }
        bands
    }
}

/// One earlier match in 17 was drawn.
fn usual_event((players, rounds, cut): (u64, usize, usize), seed: u64) -> Event {
    let mut results =
        [(2, 0), (2, 1), (1, 2), (0, 2)].map(|(a, b)| Outcome::games(a, b, 0)).repeat(4);
    results.push(Outcome::games(1, 1, 1));
    last_round(settings(rounds, cut), players, seed, &results)
}

const SIXTY: (u64, usize, usize) = (60, 6, 8);

#[test]
fn estimates_come_true_as_often_as_they_say_where_tables_draw_when_it_suits_them() {
    let bands = Bands::of(&[(8, 3, 4), (16, 4, 4), (32, 5, 8), SIXTY], Room::draws_that_suit);
    for (band, tolerance) in bands.0.iter().zip([1.5, 6.0, 6.0, 6.0, 1.5]) {
        let (said, seen) = band.said_and_seen();
        assert!(band.estimates >= 30 && (said - seen).abs() <= tolerance, "{said} against {seen}");
    }
}

#[test]
fn the_highest_estimate_holds_even_if_the_top_four_tables_draw_whatever_suits_them() {
    let bands = Bands::of(&[SIXTY], |room, _| (0..room.tables.len()).map(|t| t < 4).collect());
    assert!(bands.0[4].said_and_seen().1 > 95.0);
}

/// Of 60 players the top four tables draw. What those eight were told about a draw, and whether they
/// made the top 8.
fn after_four_draws(seed: u64) -> Vec<(Verdict, bool)> {
    let (mut event, mut dice) = (usual_event(SIXTY, seed), Dice::new(!seed));
    let (prospects, tables) = (prospects(&event, 1), open_tables(&event));
    for (index, table) in tables.iter().enumerate() {
        let [wins, losses, draws] =
            if index < 4 { AGREED } else { played(&mut dice) }.map(|n| n as u8);
        report(&mut event, table, Outcome::games(wins, losses, draws));
    }
    run(&mut event, Command::DrawCut(8));
    let seeds = event.bracket().unwrap().seeds;
    let fate = |player: PlayerId| match prospects[player.index()].1 {
        Prospect::Playing { draw, .. } => (draw, seeds.contains(&player)),
        Prospect::Waiting(_) => panic!("{player:?} has a table"),
    };
    tables[..4].iter().flat_map(|table| table.id.players).map(fate).collect()
}

#[test]
fn whoever_misses_the_top_eight_of_sixty_after_four_draws_was_warned() {
    // In each of these, a draw would do for that player if the other tables played.
    for seed in [2, 8, 15, 16, 32, 91] {
        let mut missed = after_four_draws(seed);
        missed.retain(|&(_, made_it)| !made_it);
        assert!(!missed.is_empty());
        assert!(
            missed.iter().all(|(told, _)| matches!(told, Verdict::Depends(..96))),
            "{missed:?}"
        );
    }
}
