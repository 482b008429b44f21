//! Who plays for which team, and who has taken whose place.

use super::{Fit, fits};
use crate::PlayerId;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Teams {
    /// Empty where everyone plays for themselves. A player who drops stays until replaced.
    pub members: Vec<Vec<PlayerId>>,
    /// Who has left, and who plays their remaining matches; the earliest first.
    replaced: Vec<(PlayerId, PlayerId)>,
}

impl Teams {
    pub(crate) const SIZES: std::ops::RangeInclusive<usize> = 3..=4;

    pub(crate) fn new(members: &[Vec<PlayerId>]) -> Self {
        Self { members: members.to_vec(), replaced: Vec::new() }
    }

    /// A member's team, and their position in it.
    pub(crate) fn place_of(&self, player: PlayerId) -> Option<(usize, usize)> {
        let position = |team: &Vec<PlayerId>| team.iter().position(|&member| member == player);
        self.members.iter().zip(0..).find_map(|(team, number)| Some((number, position(team)?)))
    }

    /// Also for a player who has been replaced.
    pub(crate) fn team_of(&self, player: PlayerId) -> Option<usize> {
        let follow = |player, &(left, by): &(_, _)| if left == player { by } else { player };
        Some(self.place_of(self.replaced.iter().fold(player, follow))?.0)
    }

    /// A member, and all who held their place before.
    pub(crate) fn line_of(&self, player: PlayerId) -> Vec<PlayerId> {
        let mut line = vec![player];
        for &(left, by) in self.replaced.iter().rev() {
            line.extend(line.contains(&by).then_some(left));
        }
        line
    }

    pub(crate) fn join(
        &mut self,
        player: PlayerId,
        team: usize,
        replaces: Option<PlayerId>,
    ) -> Fit {
        fits(team < self.members.len() && self.team_of(player).is_none())?;
        let Some(left) = replaces else {
            self.members[team].push(player);
            return Ok(());
        };
        let place = self.members[team].iter_mut().find(|member| **member == left);
        fits(place.map(|member| *member = player).is_some())?;
        self.replaced.push((left, player));
        Ok(())
    }
}
