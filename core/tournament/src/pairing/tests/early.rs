//! Early tables against every pairing, after every way in which the open tables can end.

use std::collections::BTreeSet;

use super::brute_force::{all_pairings, holds_disjoint, table_bits};
use crate::chance::Chance;
use crate::pairing::trials::{after_rounds, cost, mates_in, meet, plain};
use crate::pairing::{Entrant, Options, Unfinished, pair, pair_keeping, safe_tables};

const ENDINGS: [[u32; 2]; 4] = [[3, 0], [0, 3], [1, 1], [0, 0]];

/// A round with some tables still open, after so many whole ones.
fn unfinished(
    players: usize,
    played: usize,
    open: usize,
    chance: &mut Chance,
) -> (Vec<Entrant>, Unfinished) {
    let mut field = after_rounds(players, played, chance.number());
    let mut pairing = pair(&field, plain(chance.number()));
    chance.shuffle(&mut pairing.tables);
    let mut round = Unfinished { open: Vec::new(), begun: Vec::new(), free: Vec::new() };
    for &(a, b, _) in &pairing.tables {
        meet(&mut field, a, b);
        if round.open.len() < open {
            round.open.push([Some(a), Some(b)]);
        } else {
            let [first, second] = ENDINGS[chance.below(9) % 4 % 3];
            (field[a].points, field[b].points) =
                (field[a].points + first, field[b].points + second);
            round.free.extend([a, b]);
        }
    }
    if let Some((player, _)) = pairing.bye {
        (field[player].points, field[player].byes) =
            (field[player].points + 3, field[player].byes + 1);
        round.free.push(player);
    }
    (field, round)
}

fn every_ending(field: &[Entrant], round: &Unfinished) -> Vec<Vec<Entrant>> {
    round.open.iter().fold(vec![field.to_vec()], |fields, table| {
        let ended = |(mut field, points): (Vec<Entrant>, [u32; 2])| {
            (0..2).for_each(|side| field[table[side].unwrap()].points += points[side]);
            field
        };
        fields
            .iter()
            .flat_map(|field| ENDINGS.map(|points| ended((field.clone(), points))))
            .collect()
    })
}

/// The pairings that the first three priorities leave, which no result changes.
fn allowed(field: &[Entrant], rounds_ahead: usize) -> Vec<Vec<usize>> {
    let mut all = all_pairings(field.len().next_multiple_of(2));
    let repeats = |mates: &Vec<usize>| {
        let cost = cost(field, false, mates);
        (cost.earlier_byes, cost.rematches)
    };
    let fewest = all.iter().map(repeats).min().unwrap();
    all.retain(|mates| repeats(mates) == fewest);
    let fresh: Vec<u128> = all.iter().map(|mates| table_bits(mates)).collect();
    if fewest == (0, 0) && holds_disjoint(&fresh, 0, rounds_ahead + 1) {
        all.retain(|mates| holds_disjoint(&fresh, table_bits(mates), rounds_ahead));
    }
    all
}

/// The best pairings: one list for each player whom tiebreakers could give the bye.
fn best<'a>(field: &[Entrant], allowed: &'a [Vec<usize>]) -> Vec<Vec<&'a Vec<usize>>> {
    let bye = |mates: &Vec<usize>| mates.get(field.len()).copied();
    let points = |mates: &Vec<usize>| bye(mates).map(|player| field[player].points);
    let fewest = allowed.iter().map(points).min().unwrap();
    let byes: BTreeSet<_> = allowed.iter().filter(|m| points(m) == fewest).map(bye).collect();
    let with = |player| {
        let rated =
            allowed.iter().filter(|m| bye(m) == player).map(|m| (cost(field, false, m).gaps, m));
        let rated: Vec<_> = rated.collect();
        let least = rated.iter().map(|it| it.0).min().unwrap();
        rated.into_iter().filter(|it| it.0 == least).map(|it| it.1).collect()
    };
    byes.into_iter().map(with).collect()
}

#[test]
fn pods_of_four_to_ten_offer_exactly_the_tables_that_are_best_whatever_happens() {
    let (mut chance, mut offers, mut refusals) = (Chance::new(3), [0; 11], [0; 11]);
    for players in (4..=10usize).cycle().take(700) {
        let (played, open) =
            (chance.below(players - 2), 1 + chance.below((players / 2 - 1).min(3)));
        let (field, mut round) = unfinished(players, played, open, &mut chance);
        let rounds_ahead = chance.below(players.next_multiple_of(2) - played - 2).min(2);
        let (allowed, endings) = (allowed(&field, rounds_ahead), every_ending(&field, &round));
        let cases: Vec<_> = endings.iter().flat_map(|field| best(field, &allowed)).collect();
        // One table after the other begins, until none is safe.
        loop {
            let has = |mates: &[usize], &[a, b]: &[usize; 2]| mates[a] == b;
            let is_safe = |table: &[usize; 2]| {
                let fits =
                    |mates: &&Vec<usize>| round.begun.iter().chain([table]).all(|t| has(mates, t));
                table[0] < table[1] && cases.iter().all(|best| best.iter().any(fits))
            };
            let pairs = round.free.iter().flat_map(|&a| round.free.iter().map(move |&b| [a, b]));
            let expected: Vec<_> = pairs.filter(is_safe).collect();
            assert_eq!(
                safe_tables(&field, rounds_ahead, &round),
                expected,
                "{field:?} {:?}",
                round.open
            );
            let Some(&table) = expected.get(chance.below(expected.len())) else { break };
            round.free.retain(|player| !table.contains(player));
            round.begun.push(table);
        }
        *if round.begun.is_empty() { &mut refusals[players] } else { &mut offers[players] } += 1;

        // The draw that keeps them is as good as one that is free.
        let ended = &endings[chance.below(endings.len())];
        let mut order: Vec<usize> = (0..players).collect();
        chance.shuffle(&mut order);
        order.sort_by_key(|&player| std::cmp::Reverse(ended[player].points));
        let rank = |player: usize| order.iter().position(|&other| other == player).unwrap();
        let moved = |&player: &usize| Entrant {
            opponents: ended[player].opponents.iter().map(|&other| rank(other)).collect(),
            ..ended[player]
        };
        let ranked: Vec<Entrant> = order.iter().map(moved).collect();
        let kept: Vec<_> = round.begun.iter().map(|table| table.map(rank)).collect();
        let options = Options { rounds_ahead, ..plain(chance.number()) };
        let keeping = mates_in(&ranked, &pair_keeping(&ranked, options, &kept).unwrap());
        let free = mates_in(&ranked, &pair(&ranked, options));
        assert!(kept.iter().all(|&[a, b]| keeping[a] == b));
        assert_eq!(cost(&ranked, false, &keeping), cost(&ranked, false, &free));
    }
    // The two who have finished in a pod of four have just met.
    assert!((5..=10).all(|size| offers[size] > 0 && refusals[size] > 0), "{offers:?} {refusals:?}");
}
