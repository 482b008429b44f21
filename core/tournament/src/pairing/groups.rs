//! The exact pairing of a large field, in which a few stand-ins represent each large score group.

use std::ops::Range;

use super::dense::{self, Seat};
use super::field::{Field, seat_together, tables};
use crate::chance::Chance;

/// A field up to this size gets the whole graph if nothing less will do.
const ALWAYS_PROVEN: usize = 2_000;
/// For larger fields. The solver takes 72 bytes a pair of seats, and its outgrown buffers can hold
/// twice that again in WebAssembly, where memory never shrinks.
const MOST_SEATS: usize = 700;
/// For larger fields: the cost matrices of all attempts together, which is some seconds of work.
const MOST_CELLS: usize = 20_000_000;

struct Group {
    players: Range<usize>,
    /// Has the parity of the group, so that the players left out can pair among themselves.
    seats: usize,
}

impl Group {
    fn new(players: Range<usize>) -> Self {
        Self { seats: players.len().min(4 - players.len() % 2), players }
    }

    fn has_stand_ins(&self) -> bool {
        self.seats < self.players.len()
    }

    fn send_more(&mut self) {
        self.seats = self.players.len().min(self.seats + self.seats / 2 * 2);
    }

    fn send_everyone(&mut self) {
        self.seats = self.players.len();
    }
}

struct Groups<'a> {
    field: &'a Field<'a>,
    all: Vec<Group>,
    /// Each player's place in `all`.
    group_of: Vec<usize>,
}

/// The mates of a pairing that is proven best, or `None` if the proof would take too much.
pub(super) fn best(field: &Field, chance: &mut Chance) -> Option<Vec<usize>> {
    let mut groups = Groups::new(field);
    let mut cells = 0;
    loop {
        let mut seats = groups.seats();
        cells += seats.len().pow(2);
        if field.len() > ALWAYS_PROVEN {
            if seats.len() > MOST_SEATS || cells > MOST_CELLS {
                return None;
            }
        } else if cells > field.len().pow(2) {
            groups.all.iter_mut().for_each(Group::send_everyone);
            seats = groups.seats();
        }
        chance.shuffle(&mut seats);
        let plan = dense::best(field, &seats);
        if groups.widen_where_used_up(&seats, &plan) {
            continue;
        }
        let mut mates = groups.fill(&seats, &plan, chance);
        if groups.part_rematches(&mut mates, chance) {
            return Some(mates);
        }
    }
}

impl<'a> Groups<'a> {
    fn new(field: &'a Field) -> Self {
        let (mut all, mut group_of) = (Vec::new(), Vec::with_capacity(field.len()));
        while group_of.len() < field.len() {
            let start = group_of.len();
            let end = (start..field.len())
                .find(|&next| field.level(next) != field.level(start))
                .unwrap_or(field.len());
            group_of.resize(end, all.len());
            all.push(Group::new(start..end));
        }
        Self { field, all, group_of }
    }

    fn seats(&self) -> Vec<Seat> {
        let mut seats = Vec::new();
        for group in &self.all {
            if group.has_stand_ins() {
                let bye = group.players.clone().rfind(|&player| self.field.may_have_bye(player));
                seats.resize(
                    seats.len() + group.seats,
                    Seat { player: group.players.start, stand_in: true, bye },
                );
            } else {
                seats.extend(group.players.clone().map(|player| Seat::of(self.field, player)));
            }
        }
        seats
    }

    /// More stand-ins can improve the plan only in a group where no two of them share a table.
    fn widen_where_used_up(&mut self, seats: &[Seat], plan: &[usize]) -> bool {
        let mut used_up: Vec<bool> = self.all.iter().map(Group::has_stand_ins).collect();
        for (a, b) in tables(plan) {
            let group = self.group_of[seats[a].player];
            used_up[group] &= group != self.group_of[seats[b].player];
        }
        for (group, _) in self.all.iter_mut().zip(&used_up).filter(|(_, used_up)| **used_up) {
            group.send_more();
        }
        used_up.contains(&true)
    }

    /// Draws a player for each stand-in; the rest of each group pair among themselves.
    fn fill(&self, seats: &[Seat], plan: &[usize], chance: &mut Chance) -> Vec<usize> {
        let bye = super::field::bye(plan).and_then(|alone| seats[alone].bye);
        let mut waiting = vec![Vec::new(); self.all.len()];
        for (group, players) in
            self.all.iter().zip(&mut waiting).filter(|(group, _)| group.has_stand_ins())
        {
            players.extend(group.players.clone().filter(|&player| Some(player) != bye));
            chance.shuffle(players);
        }
        let mut mates: Vec<usize> = (0..self.field.len()).collect();
        let mut draw =
            |seat: Seat| waiting[self.group_of[seat.player]].pop().unwrap_or(seat.player);
        for (a, b) in tables(plan) {
            seat_together(&mut mates, draw(seats[a]), draw(seats[b]));
        }
        for table in waiting.iter().flat_map(|players| players.chunks_exact(2)) {
            seat_together(&mut mates, table[0], table[1]);
        }
        mates
    }

    /// Removes the rematches that the plan did not see. Where one stays, the answer is `false` and
    /// the groups of its players send everyone from now on.
    fn part_rematches(&mut self, mates: &mut [usize], chance: &mut Chance) -> bool {
        let mut stuck = Vec::new();
        for a in 0..mates.len() {
            let b = mates[a];
            let unseen = self.was_drawn(a) || self.was_drawn(b);
            if a < b && unseen && self.field.meetings(a, b) > 0 {
                let parted = self.swap_away(a, mates, chance) || self.swap_away(b, mates, chance);
                if !parted {
                    stuck.extend([self.group_of[a], self.group_of[b]]);
                }
            }
        }
        for &group in &stuck {
            self.all[group].send_everyone();
        }
        stuck.is_empty()
    }

    fn was_drawn(&self, player: usize) -> bool {
        self.all[self.group_of[player]].has_stand_ins()
    }

    /// Lets the player change places with one of their group, if both then face someone new.
    fn swap_away(&self, player: usize, mates: &mut [usize], chance: &mut Chance) -> bool {
        if !self.was_drawn(player) {
            return false;
        }
        let opponent = mates[player];
        let mut others: Vec<usize> = self.all[self.group_of[player]].players.clone().collect();
        while !others.is_empty() {
            let other = others.swap_remove(chance.below(others.len()));
            let theirs = mates[other];
            let plays_elsewhere = ![player, opponent, theirs].contains(&other);
            if plays_elsewhere
                && self.field.meetings(other, opponent) + self.field.meetings(player, theirs) == 0
            {
                seat_together(mates, other, opponent);
                seat_together(mates, player, theirs);
                return true;
            }
        }
        false
    }
}
