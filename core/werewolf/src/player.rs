//! The people at the table.

use crate::Role;

/// Given out in the lobby, counting from 1, and never reused. It says nothing about seat or role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlayerId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    Alive,
    Dead,
    /// Has left the game.
    Left,
    /// Joins at the next morning.
    Expected,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    pub id: PlayerId,
    pub name: String,
    /// None until the deal, or a latecomer's first morning.
    pub role: Option<Role>,
    pub status: Status,
}

impl Player {
    /// The one test for who acts, votes, counts and can be picked. Any further status is left out.
    pub fn is_alive(&self) -> bool {
        self.status == Status::Alive
    }
}
