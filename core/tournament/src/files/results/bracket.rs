//! Rebuilding a bracket from its matches. The tree grows from the players up: each round joins the
//! branches whose winners meet in it, and branches that the file leaves open join by seed.

use std::collections::{BTreeMap, BTreeSet};

use super::schedule::{Line, Rounds};
use super::third_place;
use crate::files::{LineProblem, ReadError};
use crate::journal::fact::Fact;
use crate::model::bracket::seeded_places;
use crate::{Event, MatchId, PlayerId, RoundId, Settings, Slot, limits};

#[derive(Clone)]
struct Branch {
    places: Vec<Option<PlayerId>>,
    /// Who comes out of it.
    head: Slot,
    /// The best seed in it, from 0.
    seed: usize,
}

impl Branch {
    fn joined(mut self, other: Self, head: Slot) -> Self {
        self.places.extend(other.places);
        Self { head, seed: self.seed.min(other.seed), ..self }
    }
}

/// The facts that add the cut to an event which holds the Swiss rounds, if there were any.
pub(super) fn facts(event: &Event, cut: &Rounds) -> Result<Vec<Fact>, ReadError> {
    let mut rounds: Vec<Vec<Line>> = cut.values().cloned().collect();
    let third_place = third_place::take(&mut rounds);
    add_unlisted_byes(&mut rounds);
    let facts = tree(event, &rounds)?;
    match third_place {
        Some(line) => third_place::add(event, facts, line),
        None => Ok(facts),
    }
}

fn tree(event: &Event, rounds: &[Vec<Line>]) -> Result<Vec<Fact>, ReadError> {
    let mut seeds = seeds(event, &rounds[0]);
    attempt(event, rounds, &seeds).or_else(|error| {
        // A dropped player's bye goes to the best seed, so a bye tells of the seeds: a lot or a
        // later correction may have ranked them otherwise.
        let has_drop =
            |lines: &&Vec<Line>| lines.iter().any(|l| l.opponent.is_none() && !l.is_bye());
        for lines in rounds.iter().rev().filter(has_drop) {
            let byes = BTreeSet::from_iter(
                lines.iter().filter(|line| line.is_bye()).map(|line| line.player),
            );
            let (mut ahead, behind): (Vec<_>, _) = seeds.iter().partition(|p| byes.contains(p));
            ahead.extend::<Vec<PlayerId>>(behind);
            seeds = ahead;
        }
        attempt(event, rounds, &seeds).map_err(|_| error)
    })
}

/// Whoever first appears in the second round had a bye in the first.
fn add_unlisted_byes(rounds: &mut [Vec<Line>]) {
    let [first, second, ..] = rounds else { return };
    let listed = BTreeSet::from_iter(first.iter().flat_map(Line::players));
    for line in second {
        let bye =
            |player| Line { player, opponent: None, outcome: Some(crate::Outcome::BYE), ..*line };
        first.extend(line.players().filter(|player| !listed.contains(player)).map(bye));
    }
}

/// By Swiss rank. A pure knockout is taken to be written from the top of its bracket down.
fn seeds(event: &Event, first: &[Line]) -> Vec<PlayerId> {
    let mut ranks = vec![0; event.players().len()];
    if event.has_started() {
        event.standings().iter().for_each(|row| ranks[row.player.index()] = row.rank);
    } else {
        let numbers: Vec<PlayerId> = (0..2 * first.len()).map(PlayerId::at).collect();
        let order = seeded_places(&numbers);
        for (line, pair) in first.iter().zip(order.chunks(2)) {
            for (player, seed) in line.players().zip(pair) {
                ranks[player.index()] = seed.map_or(usize::MAX, PlayerId::index);
            }
        }
    }
    let mut seeds: Vec<PlayerId> = first.iter().flat_map(Line::players).collect();
    seeds.sort_by_key(|seed| ranks[seed.index()]);
    seeds
}

fn attempt(
    event: &Event,
    rounds: &[Vec<Line>],
    seeds: &[PlayerId],
) -> Result<Vec<Fact>, ReadError> {
    let misfit = |line: &Line| LineProblem::OffTheBracket.at(line.number);
    let last = &rounds[rounds.len() - 1][0];
    let byes = rounds[0].iter().filter(|line| line.is_bye()).count();
    let playing: usize = rounds[0].iter().filter(|line| line.opponent.is_some()).count();
    let size = seeds.len().max(2 * (playing + byes)).max(1 << rounds.len().min(20));
    let size = size.next_power_of_two();
    if seeds.len() < 2 || size > 2 * limits::PLAYERS {
        return Err(misfit(last));
    }

    let leaf = |seed| {
        let player = seeds.get(seed).copied();
        Branch { places: vec![player], head: player.map_or(Slot::Empty, Slot::Player), seed }
    };
    let mut branches: Vec<Branch> = (0..size).map(leaf).collect();
    let mut played = Vec::new();
    for number in 1..=size.ilog2() as usize {
        let lines = rounds.get(number - 1).map_or(&[][..], Vec::as_slice);
        if number > 1 && !lines.is_empty() {
            played.push(Fact::CutRoundBegun);
        }
        branches = join(branches, lines, number, &mut played).map_err(misfit)?;
    }

    let places = branches.into_iter().flat_map(|branch| branch.places).collect();
    let settings = Settings { cut: seeds.len(), ..event.settings().clone() };
    let mut facts = vec![
        Fact::Configured(Box::new(settings)),
        Fact::CutDrawn { seeds: seeds.to_vec(), places, by_seats: false },
    ];
    facts.extend(played);

    // The rules move players when somebody drops, so see that every line is still in the tree.
    let bracket =
        event.preview(&facts).ok().and_then(|trial| trial.bracket()).ok_or(misfit(last))?;
    for (lines, nodes) in rounds.iter().zip(&bracket.rounds) {
        let tables = nodes.iter().filter_map(|node| node.table).map(|table| table.id.players);
        let mut found = BTreeSet::from_iter(tables.map(|[a, b]| (a, Some(b))));
        found.extend(nodes.iter().filter_map(|node| Some((node.bye()?, None))));
        let is_off = |line: &&Line| {
            (line.opponent.is_some() || line.is_bye())
                && !found.contains(&(line.player, line.opponent))
        };
        lines.iter().find(is_off).map_or(Ok(()), |line| Err(misfit(line)))?;
    }
    Ok(facts)
}

/// Plays one round, which halves the branches. The error is the line that does not fit.
fn join<'a>(
    branches: Vec<Branch>,
    lines: &'a [Line],
    round: usize,
    facts: &mut Vec<Fact>,
) -> Result<Vec<Branch>, &'a Line> {
    let heads = BTreeMap::from_iter(
        branches.iter().zip(0..).filter_map(|(b, at)| Some((b.head.player()?, at))),
    );
    let mut branches: Vec<Option<Branch>> = branches.into_iter().map(Some).collect();
    let mut take =
        |player, line| heads.get(&player).and_then(|&at| branches[at].take()).ok_or(line);
    let (mut joined, mut byes, mut left) = (Vec::new(), Vec::new(), Vec::new());
    for line in lines {
        let branch = take(line.player, line)?;
        if let Some(opponent) = line.opponent {
            let of = MatchId { round: RoundId::Cut(round), players: [line.player, opponent] };
            let winner = line.outcome.and_then(|outcome| outcome.winner());
            let head = winner.map_or(Slot::Pending, |side| Slot::Player(of.players[side.index()]));
            joined.push(branch.joined(take(opponent, line)?, head));
            facts.extend(winner.map(|_| Fact::Reported { of, outcome: line.outcome }));
        } else if line.is_bye() {
            byes.push((branch, line));
        } else {
            left.push(branch);
        }
    }

    let mut withdraw = |branch: Branch| {
        if let Slot::Player(player) = branch.head {
            facts.extend([Fact::Dropped(player), Fact::Withdrawn { player, from_round: round }]);
        }
        Branch { head: Slot::Empty, ..branch }
    };
    let mut open: Vec<Branch> = branches.into_iter().flatten().collect();
    open.extend(left.into_iter().map(&mut withdraw));
    // Last come the branches that nobody comes out of, and last of those the ones just left.
    open.sort_by_key(|branch| match branch.head {
        Slot::Empty => (true, usize::MAX - branch.seed),
        _ => (false, branch.seed),
    });
    byes.sort_by_key(|(branch, _)| branch.seed);
    for (branch, line) in byes {
        let other = open.pop().filter(|other| other.head != Slot::Pending).ok_or(line)?;
        let head = branch.head;
        joined.push(branch.joined(withdraw(other), head));
    }
    let lower = open.split_off(open.len() / 2);
    for (upper, lower) in open.into_iter().zip(lower.into_iter().rev()) {
        let head = if lower.head == Slot::Empty { upper.head } else { Slot::Pending };
        joined.push(upper.joined(lower, head));
    }
    Ok(joined)
}
