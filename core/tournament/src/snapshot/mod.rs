//! A round as the players get it on their own phones: in a link, or as plain text.
//!
//! These types are the link's format, field by field. A change to them needs a new version.

mod codes;
mod link;
mod text;

pub use codes::{Code, MOST_CODE_BYTES, Wrapping};
pub use link::{LinkError, LinkObstacle};
use serde::{Deserialize, Serialize};

/// A larger field would need more codes than anybody leafs through.
pub const MOST_PLAYERS: usize = 1024;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    pub title: String,
    /// The event's last change, in seconds since 1970.
    pub taken_at: u32,
    /// Whose code this is, such as "A – De". Empty if it holds everybody.
    pub part: String,
    pub groups: Vec<Group>,
}

/// Those who share a round and a clock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    /// Such as "Round 2" or "Pod 1".
    pub label: String,
    pub time: Time,
    pub places: Vec<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Time {
    Untimed,
    /// In seconds since 1970.
    EndsAt(u32),
    Paused,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
    Table(u16, [Entrant; 2]),
    Seat(u16, Entrant),
    Bye(Entrant),
    /// Waiting, out or done.
    NoMatch(Entrant),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: String,
    /// Matches won, lost and drawn.
    pub record: [u16; 3],
    /// 0 until there are standings.
    pub rank: u16,
}

impl Place {
    pub fn entrants(&self) -> &[Entrant] {
        match self {
            Self::Table(_, both) => both,
            Self::Seat(_, one) | Self::Bye(one) | Self::NoMatch(one) => std::slice::from_ref(one),
        }
    }

    pub fn opponent_of(&self, name: &str) -> Option<&Entrant> {
        self.entrants().iter().find(|entrant| entrant.name != name)
    }
}

impl Snapshot {
    /// Everybody with their group and place, in the order of the places.
    pub fn entrants(&self) -> impl Iterator<Item = (&Group, &Place, &Entrant)> {
        self.groups.iter().flat_map(|group| {
            group.places.iter().flat_map(move |place| {
                place.entrants().iter().map(move |entrant| (group, place, entrant))
            })
        })
    }

    /// Empty in a part, where they would have gaps.
    pub fn standings(&self) -> Vec<&Entrant> {
        let ranked = self.entrants().map(|(_, _, entrant)| entrant);
        let mut ranked: Vec<_> =
            ranked.filter(|one| one.rank > 0 && self.part.is_empty()).collect();
        ranked.sort_by_key(|entrant| entrant.rank);
        ranked
    }
}
