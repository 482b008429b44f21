//! Has only a vote. At night a decoy keeps the villager as busy as everybody else.

use super::{Ability, Behaviour};
use crate::village::Village;
use crate::{PlayerId, Power};

pub struct Villager;

impl Behaviour for Villager {
    fn key(&self) -> &'static str {
        "villager"
    }
}

pub struct Decoy;

impl Ability for Decoy {
    fn power(&self) -> Power {
        Power::NightDecoy
    }

    fn is_changeable(&self) -> bool {
        true
    }

    fn perform(&self, _: &mut Village, _: PlayerId, _: &[Option<PlayerId>]) {}
}
