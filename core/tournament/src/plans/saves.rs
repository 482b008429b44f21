//! Which of the games' saves a restore stores. The caller says what each save is.

use crate::Id;
use crate::chance::Chance;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub key: String,
    pub value: String,
    pub kind: SaveKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveKind {
    /// Preparation that is quickly typed again. It gives way to a game that has begun.
    SetUp,
    /// There is room for one, so a device keeps its own.
    Single,
    /// One of a list, in which every key with this prefix shows.
    Listed { prefix: &'static str },
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavesPlan {
    pub writes: Vec<SaveWrite>,
    /// How many differ from the device's own, which stay.
    pub kept: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveWrite {
    pub key: String,
    pub value: String,
    /// The set-up that was stored under the key when the plan was made.
    pub replaces: Option<String>,
}

impl SavesPlan {
    pub(super) fn new(theirs: Vec<Save>, ours: &[Save], chance: &mut Chance) -> Self {
        let mut plan = Self::default();
        for Save { key, value, kind } in theirs {
            let own = ours.iter().find(|own| own.key == key);
            let (key, replaces) = match (own, kind) {
                _ if plan.writes.iter().any(|write| write.key == key) => continue,
                (None, _) => (key, None),
                _ if ours.iter().any(|own| own.value == value) => continue,
                (Some(_), SaveKind::Listed { prefix }) => {
                    (format!("{prefix}restored/{}", Id::new(chance.number())), None)
                }
                (Some(own), SaveKind::Single) if own.kind == SaveKind::SetUp => {
                    (key, Some(own.value.clone()))
                }
                _ => {
                    plan.kept += 1;
                    continue;
                }
            };
            plan.writes.push(SaveWrite { key, value, replaces });
        }
        plan
    }
}
