//! Random seasons, written in random layouts, must be read back as they were played.

use std::collections::BTreeMap;

use chrono::{Days, NaiveDate};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use turnierwart_tournament::Record;

use crate::support::*;

const PEOPLE: [&str; 14] = [
    "Anna Bauer",
    "Bert",
    "Jörg Weiß",
    "Zoë O'Neil",
    "Mira Koch",
    "Jan van der Berg",
    "Tom",
    "Mai Tran",
    "Lena-Marie Vogt",
    "April Winn",
    "Özge",
    "山田 太郎",
    "Finn",
    "Dario Conti",
];
/// Date, event, round, player, opponent, result, wins, losses, draws, winner, game.
const HEADINGS: [[&str; 11]; 4] = [
    [
        "date", "event", "round", "player", "opponent", "result", "wins", "losses", "draws",
        "winner", "game",
    ],
    [
        "Datum",
        "Abend",
        "Runde",
        "Spieler 1",
        "Spieler 2",
        "Ergebnis",
        "Siege 1",
        "Siege 2",
        "Remis",
        "Sieger",
        "Spiel",
    ],
    [
        "Day",
        "draft_id",
        "Rd",
        "playerA",
        "playerB",
        "Score",
        "playerAWins",
        "playerBWins",
        "ties",
        "Won by",
        "Game #",
    ],
    [
        "Fecha",
        "Torneo",
        "Ronda",
        "Jugador",
        "Rival",
        "Resultado",
        "Victorias",
        "Derrotas",
        "Empates",
        "Ganador",
        "Partida",
    ],
];

struct Dice(ChaCha8Rng);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        (self.0.next_u64() % bound as u64) as usize
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.below(last + 1)));
    }
}

/// Without an opponent it is a bye.
#[derive(Clone, Copy)]
struct Match {
    round: usize,
    player: &'static str,
    opponent: Option<&'static str>,
    games: [u8; 2],
}

/// Nobody meets twice, as in a real evening.
fn evening(dice: &mut Dice) -> Vec<Match> {
    let mut people = PEOPLE.map(Some).to_vec();
    dice.shuffle(&mut people);
    people.truncate(4 + dice.below(7));
    people.resize(people.len().next_multiple_of(2), None);
    let mut matches = Vec::new();
    for round in 1..=3 {
        for table in 0..people.len() / 2 {
            let mut two = [people[table], people[people.len() - 1 - table]];
            dice.shuffle(&mut two);
            let games = [[2, 0], [2, 1], [1, 2], [0, 2], [1, 1]][dice.below(5)];
            matches.push(match two {
                [Some(player), Some(_)] => Match { round, player, opponent: two[1], games },
                _ => Match {
                    round,
                    player: two[0].or(two[1]).unwrap(),
                    opponent: None,
                    games: [2, 0],
                },
            });
        }
        people[1..].rotate_left(1);
    }
    matches
}

fn records_of(matches: &[Match]) -> BTreeMap<&'static str, Record> {
    let mut records = BTreeMap::<_, Record>::new();
    for &Match { player, opponent, games: [won, lost], .. } in matches {
        for (name, own, other) in [(Some(player), won, lost), (opponent, lost, won)] {
            let Some(record) = name.map(|name| records.entry(name).or_default()) else { continue };
            *[&mut record.losses, &mut record.draws, &mut record.wins]
                [(own.cmp(&other) as i8 + 1) as usize] += 1;
        }
    }
    records
}

#[derive(Debug)]
struct Layout {
    headings: [&'static str; 11],
    /// By a date in each row, in the first row, in a heading or as the sheet's name, or by an id.
    evenings: usize,
    /// In a column, in headings, by empty lines, or not at all.
    rounds: usize,
    /// One cell, counts, a winner and their score, sentences, a row for each game, or only records.
    scores: usize,
    both_sides: bool,
    date: &'static str,
    bye: &'static str,
    /// Three separators, xlsx or ods.
    container: usize,
    /// Positions in `headings`; 11 is a column of notes.
    columns: Vec<usize>,
}

impl Layout {
    fn random(dice: &mut Dice) -> Self {
        let (evenings, rounds, scores) = (dice.below(5), dice.below(4), dice.below(6));
        let mut columns = [&[5][..], &[6, 7, 8], &[5, 9], &[5], &[9, 10], &[5]][scores].to_vec();
        columns.extend([3, 11]);
        columns.extend([0, 0, 11, 11, 1].get(evenings).filter(|&&column| column != 11));
        columns.extend(
            (scores < 5).then_some(4).into_iter().chain((scores < 5 && rounds == 0).then_some(2)),
        );
        dice.shuffle(&mut columns);
        Self {
            headings: HEADINGS[dice.below(4)],
            both_sides: scores < 4 && scores != 2 && dice.below(4) == 0,
            date: ["%Y-%m-%d", "%d.%m.%y", "%-d %b %Y", "%Y%m%d", "%A %B %-d %Y"][dice.below(5)],
            bye: ["BYE", "Freilos", "** bye **"][dice.below(3)],
            container: if evenings == 3 { 3 + dice.below(2) } else { dice.below(5) },
            columns,
            evenings,
            rounds,
            scores,
        }
    }

    fn rows_of(
        &self,
        Match { round, player, opponent, games: [won, lost] }: Match,
    ) -> Vec<[String; 12]> {
        let other = opponent.unwrap_or(self.bye);
        let winner = |won: u8, lost| {
            if won > lost {
                player
            } else if won < lost {
                other
            } else {
                "Draw"
            }
        };
        let row = |result: String, winner: &str, game: usize| {
            let cells = [
                "",
                "",
                &round.to_string(),
                player,
                other,
                &result,
                &won.to_string(),
                &lost.to_string(),
                "0",
                winner,
                &game.to_string(),
                "",
            ];
            cells.map(str::to_owned)
        };
        let from_winner = format!("{}-{}", won.max(lost), won.min(lost));
        match self.scores {
            2 => vec![row(from_winner, winner(won, lost), 0)],
            3 if won == lost => vec![row("1-1-0 Draw".into(), "", 0)],
            3 => vec![row(format!("{} won {from_winner}", winner(won, lost)), "", 0)],
            4 if opponent.is_some() => {
                let games = (0..lost).map(|_| other).chain((0..won).map(|_| player));
                games.zip(1..).map(|(winner, game)| row(String::new(), winner, game)).collect()
            }
            _ => vec![row(format!("{won}:{lost}"), player, 1)],
        }
    }

    fn write(&self, season: &[(NaiveDate, Vec<Match>)]) -> Vec<u8> {
        let header: Vec<String> = self
            .columns
            .iter()
            .map(|&at| self.headings.get(at).unwrap_or(&"Notes").to_string())
            .collect();
        let mut sheets =
            vec![("Sheet1".to_owned(), vec![vec!["Lantern Club".to_owned()], header.clone()])];
        for (number, (day, matches)) in season.iter().enumerate() {
            let date = day.format(self.date).to_string();
            if self.evenings == 3 {
                sheets.truncate(number);
                sheets.push((date.clone(), vec![header.clone()]));
            }
            let rows = &mut sheets.last_mut().unwrap().1;
            rows.extend((self.evenings == 2).then(|| vec![date.clone()]));
            let mut is_first = true;
            let mut put = |rows: &mut Cells, mut cells: [String; 12]| {
                cells[0] =
                    if is_first || self.evenings == 0 { date.clone() } else { String::new() };
                (cells[1], is_first) = ((number + 8).to_string(), false);
                rows.push(self.columns.iter().map(|&at| cells[at].clone()).collect());
            };
            if self.scores == 5 {
                for (name, record) in records_of(matches) {
                    let mut cells: [String; 12] = Default::default();
                    (cells[3], cells[5]) = (name.to_owned(), record.to_string());
                    put(rows, cells);
                }
                continue;
            }
            for round in matches.chunk_by(|a, b| a.round == b.round) {
                rows.extend(
                    [None, Some(vec![format!("Round {}", round[0].round)]), Some(vec![]), None]
                        [self.rounds]
                        .clone(),
                );
                for &played in round {
                    let mirrored =
                        played.opponent.filter(|_| self.both_sides).map(|player| Match {
                            player,
                            opponent: Some(played.player),
                            games: [played.games[1], played.games[0]],
                            ..played
                        });
                    [played]
                        .into_iter()
                        .chain(mirrored)
                        .flat_map(|it| self.rows_of(it))
                        .for_each(|cells| put(rows, cells));
                }
            }
        }
        match [",", ";", "\t"].get(self.container) {
            Some(separator) => sheets[0]
                .1
                .iter()
                .map(|row| row.join(separator) + "\r\n")
                .collect::<String>()
                .into(),
            None if self.container == 3 => xlsx(&sheets),
            None => ods(&sheets),
        }
    }
}

#[test]
fn a_random_season_in_a_random_layout_is_read_as_it_was_played() {
    let count = std::env::var("SEASONS").map_or(600, |count| count.parse().unwrap());
    for seed in 0..count {
        let mut dice = Dice(ChaCha8Rng::seed_from_u64(seed));
        let first =
            NaiveDate::from_ymd_opt(2024, 12, 1).unwrap() + Days::new(dice.below(400) as u64);
        let season: Vec<_> = (0..1 + dice.below(5) as u64)
            .map(|week| (first + Days::new(7 * week), evening(&mut dice)))
            .collect();
        let layout = Layout::random(&mut dice);
        let expected = season.iter().map(|(day, matches)| {
            let mut records: Vec<String> = records_of(matches)
                .iter()
                .map(|(name, record)| format!("{name} {record}"))
                .collect();
            records.sort();
            if layout.evenings == 4 {
                records.join(", ")
            } else {
                format!("{day} {}", records.join(", "))
            }
        });
        let file = layout.write(&season);
        let text = turnierwart_tournament::import::text_of(&file).unwrap();
        assert_eq!(read(&file), expected.collect::<Vec<_>>(), "seed {seed}, {layout:?}\n{text}");
    }
}
