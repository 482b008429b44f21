//! Who is in an event, and in which team.

use std::collections::BTreeSet;
use std::ops::Index;

use super::teams::Teams;
use super::{Fit, fits};
use crate::{Id, Name, Player, PlayerId, Refusal};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Entrants {
    /// In order of registration.
    players: Vec<Player>,
    pub teams: Teams,
}

impl Index<PlayerId> for Entrants {
    type Output = Player;

    fn index(&self, player: PlayerId) -> &Player {
        &self.players[player.index()]
    }
}

impl Entrants {
    pub(crate) fn all(&self) -> &[Player] {
        &self.players
    }

    pub(crate) fn len(&self) -> usize {
        self.players.len()
    }

    pub(crate) fn known(&self, player: PlayerId) -> Result<&Player, Refusal> {
        self.players.get(player.index()).ok_or(Refusal::NoSuchPlayer)
    }

    pub(crate) fn known_mut(&mut self, player: PlayerId) -> Result<&mut Player, Refusal> {
        self.players.get_mut(player.index()).ok_or(Refusal::NoSuchPlayer)
    }

    /// Those who have not dropped.
    pub(crate) fn active(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| !player.dropped)
    }

    pub(crate) fn register(&mut self, id: PlayerId, person: Id, name: Name, lot: u32) -> Fit {
        fits(id.index() == self.players.len())?;
        self.players.push(Player {
            id,
            person,
            name,
            pod: 0,
            dropped: false,
            fixed_table: None,
            byes_from: 1,
            byes_through: 0,
            final_record: None,
            lot,
        });
        Ok(())
    }

    pub(crate) fn form_teams(&mut self, teams: &[Vec<PlayerId>]) -> Fit {
        self.are_each_in_one(teams)?;
        self.teams = Teams::new(teams);
        Ok(())
    }

    /// All are entrants, and none is in two groups or twice in one.
    pub(crate) fn are_each_in_one(&self, groups: &[Vec<PlayerId>]) -> Fit {
        let mut seen = BTreeSet::new();
        groups.iter().flatten().try_for_each(|&player| fits(seen.insert(self.known(player)?.id)))
    }

    /// Notes each player's pod. Whoever has no seat counts to the first.
    pub(crate) fn take_seats(&mut self, pods: &[Vec<PlayerId>]) {
        self.players.iter_mut().for_each(|player| player.pod = 0);
        for (pod, seats) in pods.iter().enumerate() {
            seats.iter().for_each(|player| self.players[player.index()].pod = pod);
        }
    }

    /// The active players, split into the groups that are paired among themselves.
    pub(crate) fn pairing_groups(&self, across_pods: bool) -> Vec<Vec<PlayerId>> {
        let mut groups = Vec::new();
        for player in self.active() {
            let group = if across_pods { 0 } else { player.pod };
            groups.resize(groups.len().max(group + 1), Vec::new());
            groups[group].push(player.id);
        }
        groups.retain(|group| !group.is_empty());
        groups
    }

    /// Where a newcomer does most good: in an odd pod, or else in the smallest.
    pub(crate) fn neediest_pod(&self) -> usize {
        let pods = self.pairing_groups(false).into_iter();
        let neediest = pods.min_by_key(|pod| (pod.len().is_multiple_of(2), pod.len()));
        neediest.map_or(0, |pod| self[pod[0]].pod)
    }

    /// The players' fixed table if it is free, or else the lowest that is nobody's.
    pub(crate) fn free_table(&self, players: [PlayerId; 2], taken: &[u32]) -> u32 {
        let fixed = |player: PlayerId| self.known(player).ok()?.fixed_table;
        let wanted = players.into_iter().filter_map(fixed).filter(|n| !taken.contains(n)).min();
        let reserved = self.active().filter_map(|player| player.fixed_table);
        let blocked: BTreeSet<u32> = taken.iter().copied().chain(reserved).collect();
        wanted.or_else(|| (1..).find(|number| !blocked.contains(number))).unwrap_or(1)
    }

    /// Numbers tables from the top, except that a player's fixed table goes with them.
    pub(crate) fn number_tables(&self, pairs: &[[PlayerId; 2]], taken: &[u32]) -> Vec<u32> {
        let mut taken = BTreeSet::from_iter(taken.iter().copied());
        let mut claim = |pair: &[PlayerId; 2]| {
            let wanted = pair.iter().filter_map(|&player| self[player].fixed_table).min();
            wanted.filter(|&number| taken.insert(number))
        };
        let fixed: Vec<Option<u32>> = pairs.iter().map(&mut claim).collect();
        let mut free = (1..).filter(|number| !taken.contains(number));
        fixed.into_iter().filter_map(|number| number.or_else(|| free.next())).collect()
    }

    /// A name for each player. Only those who are `listed` are told apart by `show`.
    pub(crate) fn names(&self, listed: &[bool], show: fn(&[&Name]) -> Vec<String>) -> Vec<String> {
        let names = self.players.iter().filter(|p| listed[p.id.index()]).map(|p| &p.name);
        let mut shown = show(&names.collect::<Vec<_>>()).into_iter();
        let name = |player: &Player| {
            let shown = listed[player.id.index()].then(|| shown.next()).flatten();
            shown.unwrap_or_else(|| player.name.to_string())
        };
        self.players.iter().map(name).collect()
    }
}
