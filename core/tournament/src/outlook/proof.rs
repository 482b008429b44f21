//! Proves "safe" or "out" by branch and bound over the endings of the open tables.
//!
//! At each node every player has a worst and a best key. Counting, table by table, the most
//! players who may end up ahead bounds the rank from one side, and the fewest who must from the
//! other. Where that does not settle the claim, the table that most undecided comparisons hang on
//! is tried with each of its endings.

use super::Question;
use super::field::{Ending, Field, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Claim {
    Safe,
    Out,
}

#[derive(Clone, Debug)]
pub(super) struct Proof {
    pub claim: Claim,
    player: usize,
    /// For each table, the endings that the present node leaves open.
    endings: Vec<&'static [Ending]>,
    /// The tables that were split, each with all its endings and the one being tried.
    path: Vec<(usize, &'static [Ending], usize)>,
}

/// How many rivals end up ahead, and how much each table has to do with the doubt.
struct Count {
    fewest: usize,
    most: usize,
    doubts: Vec<u32>,
}

impl Proof {
    pub(super) fn new(field: &mut Field, question: Question, claim: Claim) -> Self {
        let mut endings = vec![Ending::ALL; field.tables.len()];
        if let Some((table, _)) = field.entrants[question.player].table {
            endings[table] = question.endings;
        }
        for (table, endings) in endings.iter().enumerate() {
            field.assume(table, endings);
        }
        Self { claim, player: question.player, endings, path: Vec::new() }
    }

    /// Visits one node. The answer, once there is one, is whether the claim is proven.
    pub(super) fn advance(&mut self, field: &mut Field) -> Option<bool> {
        let count = self.count(field);
        match (self.claim, count.most < field.cut, count.fewest >= field.cut) {
            (Claim::Safe, true, _) | (Claim::Out, _, true) => return self.next_branch(field),
            (_, false, false) => {}
            _ => return Some(false),
        }
        let can_split = |&table: &usize| self.endings[table].len() > 1 && count.doubts[table] > 0;
        let tables = (0..field.tables.len()).filter(can_split);
        let Some(table) = tables.max_by_key(|&table| count.doubts[table]) else {
            return Some(false);
        };
        let endings = self.endings[table];
        self.path.push((table, endings, 0));
        self.narrow(field, table, &endings[..1]);
        None
    }

    fn next_branch(&mut self, field: &mut Field) -> Option<bool> {
        while let Some((table, endings, tried)) = self.path.pop() {
            if let Some(next) = endings.get(tried + 1..tried + 2) {
                self.path.push((table, endings, tried + 1));
                self.narrow(field, table, next);
                return None;
            }
            self.narrow(field, table, endings);
        }
        Some(true)
    }

    fn narrow(&mut self, field: &mut Field, table: usize, endings: &'static [Ending]) {
        self.endings[table] = endings;
        field.assume(table, endings);
    }

    fn count(&self, field: &mut Field) -> Count {
        let own = field.keys(self.player);
        let mut count = Count { fewest: 0, most: 0, doubts: vec![0; field.tables.len()] };
        for &rival in field.contenders.iter().filter(|&&p| field.entrants[p].table.is_none()) {
            let (must, may) = self.is_ahead(field, rival, &own, &mut count.doubts);
            count.fewest += must;
            count.most += may;
        }
        for table in 0..field.tables.len() {
            let players = field.tables[table];
            if players.iter().all(|&player| !field.entrants[player].contends) {
                continue;
            }
            let (mut fewest, mut most) = (2, 0);
            for &ending in self.endings[table] {
                field.assume(table, &[ending]);
                let [a, b] = players.map(|p| self.is_ahead(field, p, &own, &mut count.doubts));
                (fewest, most) = (fewest.min(a.0 + b.0), most.max(a.1 + b.1));
            }
            field.assume(table, self.endings[table]);
            count.fewest += fewest;
            count.most += most;
        }
        count
    }

    /// Whether a rival must be ahead and whether they may be, each as 0 or 1.
    fn is_ahead(
        &self,
        field: &Field,
        rival: usize,
        (own_worst, own_best): &(Key, Key),
        doubts: &mut [u32],
    ) -> (usize, usize) {
        let (points, own_points) = (field.figures[rival].points.low, own_worst.0[0]);
        if rival == self.player || !field.entrants[rival].contends || points < own_points {
            return (0, 0);
        }
        if points > own_points {
            return (1, 1);
        }
        let (worst, best) = field.keys(rival);
        let (must, may) = (worst > *own_best, best > *own_worst);
        if must != may {
            for table in field.tables_behind(rival).chain(field.tables_behind(self.player)) {
                doubts[table] += 1;
            }
        }
        (must.into(), may.into())
    }
}
