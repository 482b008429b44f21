//! Tables that belong to a best pairing of the next round, whatever the open tables bring.
//!
//! Who has met whom, and who has had a bye, is known before the results are. So the priorities up to
//! the look-ahead admit the same pairings in every case, and only the bye and the gaps are left to
//! try for each way in which the open tables can end.

use std::cell::OnceCell;

use super::Entrant;
use super::field::Field;
use super::look_ahead::{Graph, MOST_PLAYERS, Round};

/// The points that a match can bring its players: a win, a loss, a draw, a double loss.
const ENDINGS: [[i64; 2]; 4] = [[1, 1], [3, 0], [0, 3], [0, 0]];

/// A round that is still being played. Players are positions in a field whose points lack the open
/// tables, and whose opponents include them.
pub(crate) struct Unfinished {
    /// A side is empty if its player will not be paired.
    pub open: Vec<[Option<usize>; 2]>,
    /// Tables of the next round that have begun already.
    pub begun: Vec<[usize; 2]>,
    /// Who could begin now.
    pub free: Vec<usize>,
}

struct Admitted {
    round: Round,
    /// Found out only for the few pairings that come into question.
    has_future: OnceCell<bool>,
}

/// Each is safe together with the tables that have begun, though not with the others in the list.
/// Tiebreakers are not foreseen: anyone with the fewest points may be the one who is ranked lowest.
pub(crate) fn safe_tables(
    entrants: &[Entrant],
    rounds_ahead: usize,
    Unfinished { open, begun, free }: &Unfinished,
) -> Vec<[usize; 2]> {
    let (field, players) = (Field::new(entrants, false), entrants.len());
    // Dropped opponents aside, a small field has no more open tables than this.
    if players > MOST_PLAYERS || free.len() < 2 || open.len() > MOST_PLAYERS / 2 {
        return Vec::new();
    }
    let pairs = free.iter().flat_map(|&a| free.iter().map(move |&b| [a, b]));
    let mut safe: Vec<[usize; 2]> = pairs.filter(|[a, b]| a < b).collect();
    let admitted = with_fewest_rematches(&field);
    safe.retain(|&table| admitted.iter().any(|pairing| seats(&pairing.round, table)));

    let (unplayed, looks_ahead) = (Graph::unplayed(&field), OnceCell::new());
    let has_future = |pairing: &Admitted| {
        let has_room = || rounds_ahead > 0 && unplayed.has_room_for(rounds_ahead + 1);
        let leaves_room = || unplayed.without(&pairing.round).has_room_for(rounds_ahead);
        *pairing.has_future.get_or_init(|| !looks_ahead.get_or_init(has_room) || leaves_room())
    };
    let gives_bye = |pairing: &Admitted, bye: Option<usize>| {
        bye.is_none_or(|player| seats(&pairing.round, [player, players]))
    };
    let mut byes = vec![None];
    if players % 2 == 1 && !safe.is_empty() {
        byes = (0..players).map(Some).collect();
        byes.retain(|&bye| admitted.iter().any(|it| gives_bye(it, bye) && has_future(it)));
    }

    for case in 0..ENDINGS.len().pow(open.len() as u32) {
        if safe.is_empty() {
            break;
        }
        let points = points_in(&field, open, case);
        let fewest = byes.iter().map(|bye| bye.map(|player| points[player])).min().flatten();
        for &bye in byes.iter().filter(|bye| bye.map(|player| points[player]) == fewest) {
            let with_bye = admitted.iter().filter(|pairing| gives_bye(pairing, bye));
            let rated: Vec<_> = with_bye.map(|it| (gaps(&it.round, &points), it)).collect();
            let mut least = i64::MAX;
            for &(gaps, pairing) in &rated {
                if gaps < least && has_future(pairing) {
                    least = gaps;
                }
            }
            let keeps_begun = |round| begun.iter().all(|&table| seats(round, table));
            let best = || rated.iter().filter(|it| it.0 == least && keeps_begun(&it.1.round));
            safe.retain(|&table| best().any(|it| seats(&it.1.round, table) && has_future(it.1)));
        }
    }
    safe
}

fn seats(round: &Round, [a, b]: [usize; 2]) -> bool {
    usize::from(round[a]) == b
}

fn with_fewest_rematches(field: &Field) -> Vec<Admitted> {
    let players = field.len();
    let mut rounds = Graph::new(players, |a, b| {
        if b == players { field.may_have_bye(a) } else { field.meetings(a, b) == 0 }
    })
    .all_rounds();
    if rounds.is_empty() {
        rounds = Graph::new(players, |a, b| b < players || field.may_have_bye(a)).all_rounds();
        let rematches = |round: &Round| -> usize {
            (0..players).map(|a| field.meetings(a, round[a].into())).sum()
        };
        let fewest = rounds.iter().map(rematches).min();
        rounds.retain(|round| Some(rematches(round)) == fewest);
    }
    rounds.into_iter().map(|round| Admitted { round, has_future: OnceCell::new() }).collect()
}

/// Each digit of `case` picks one open table's ending.
fn points_in(field: &Field, open: &[[Option<usize>; 2]], mut case: usize) -> Vec<i64> {
    let mut points: Vec<i64> = (0..field.len()).map(|player| field.level(player)).collect();
    for table in open {
        for (player, gain) in table.iter().zip(ENDINGS[case % ENDINGS.len()]) {
            player.inspect(|&player| points[player] += gain);
        }
        case /= ENDINGS.len();
    }
    points
}

/// Twice the sum of squared gaps, since each table is seen from both sides.
fn gaps(round: &Round, points: &[i64]) -> i64 {
    let gap = |(own, &mate): (&i64, &u8)| Some((own - points.get(usize::from(mate))?).pow(2));
    points.iter().zip(round).filter_map(gap).sum()
}
