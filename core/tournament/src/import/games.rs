//! One row for each game: the rows of a match become one.

use std::collections::BTreeMap;

use super::Column;
use super::entry::{Content, Entry};
use super::score::{self, MOST_GAMES, Score};
use crate::files::LineProblem;
use crate::{Outcome, Side, name_key};

pub(super) fn join(entries: &mut Vec<Entry>) {
    let is_one_game = |entry: &Entry| match entry.content {
        Content::Match(Some(Score { outcome, has_games: true })) if entry.opponent.is_some() => {
            let (wins, losses, draws) = outcome.score();
            wins + losses + draws <= 1
        }
        _ => true,
    };
    if !entries.iter().all(is_one_game) {
        return;
    }
    let matches = matches(entries);
    let scores: Vec<_> = matches.iter().map(|rows| sum(entries, rows)).collect();
    // A winner's name twice over is a mistake, unless that is how the sheet works.
    let several =
        scores.iter().filter(|sum| sum.as_ref().is_ok_and(|sum| sum.iter().sum::<usize>() > 1));
    if 2 * several.count() < matches.len() && scores.iter().all(Result::is_ok) {
        return;
    }
    let mut is_kept = vec![true; entries.len()];
    for (rows, sum) in matches.iter().zip(scores) {
        rows[1..].iter().for_each(|&row| is_kept[row] = false);
        entries[rows[0]].content = match sum {
            Ok(games) => {
                let [wins, losses, draws] = games.map(|count| count.min(MOST_GAMES) as u8);
                Content::Match(Some(Score {
                    outcome: Outcome::games(wins, losses, draws),
                    has_games: true,
                }))
            }
            Err(other) => Content::Unusable(LineProblem::TwoResults { other }),
        };
    }
    let mut is_kept = is_kept.into_iter();
    entries.retain(|_| is_kept.next() == Some(true));
}

fn number(entry: &Entry) -> Option<usize> {
    score::whole_number(entry.cell(Column::Game))
}

/// The positions of each match's rows. Without rounds, they must follow each other.
fn matches(entries: &[Entry]) -> Vec<Vec<usize>> {
    let (mut matches, mut known) = (Vec::<Vec<usize>>::new(), BTreeMap::new());
    let games = entries
        .iter()
        .enumerate()
        .filter(|(_, it)| it.opponent.is_some() && it.outcome().is_some());
    for (position, entry) in games {
        let next = matches.len();
        let at = known.entry((entry.stage as u8, entry.round, entry.pair())).or_insert(next);
        let goes_on = |rows: &Vec<usize>| {
            let last = &entries[rows[rows.len() - 1]];
            let is_next_game = number(entry).is_none() || number(entry) > number(last);
            let is_other_side = number(entry).is_some() && entry.player != last.player;
            entry.round.is_some() || *at + 1 == next && is_next_game || is_other_side
        };
        if !matches.get(*at).is_some_and(goes_on) {
            *at = next;
            matches.push(Vec::new());
        }
        matches[*at].push(position);
    }
    matches
}

/// Games won, lost and drawn by the first row's player, or the line that contradicts another.
fn sum(entries: &[Entry], rows: &[usize]) -> Result<[usize; 3], usize> {
    let first = name_key(&entries[rows[0]].player);
    let (mut sums, mut numbered) = ([[0; 3]; 2], BTreeMap::new());
    for entry in rows.iter().map(|&row| &entries[row]) {
        let side = if name_key(&entry.player) == first { Side::First } else { Side::Second };
        let kind =
            entry.outcome().and_then(|it| it.seen_from(side).winner()).map_or(2, Side::index);
        match number(entry).and_then(|number| numbered.insert(number, kind)) {
            Some(earlier) if earlier != kind => return Err(entry.row.line),
            Some(_) => {}
            None => sums[side.index()][kind] += 1,
        }
    }
    let is_mirrored = numbered.is_empty() && sums[0] == sums[1];
    Ok([0, 1, 2].map(|kind| sums[0][kind] + if is_mirrored { 0 } else { sums[1][kind] }))
}
