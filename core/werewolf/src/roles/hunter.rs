//! Fires one shot on dying, whatever the cause.

use super::{Ability, Behaviour};
use crate::village::Village;
use crate::{EventKind, PlayerId, Power};

pub struct Hunter;

impl Behaviour for Hunter {
    fn key(&self) -> &'static str {
        "hunter"
    }

    fn last_act(&self) -> Option<&'static dyn Ability> {
        Some(&Self)
    }
}

impl Ability for Hunter {
    fn power(&self) -> Power {
        Power::HunterShot
    }

    fn perform(&self, village: &mut Village, hunter: PlayerId, picks: &[Option<PlayerId>]) {
        let [target] = *picks else { return };
        village.announce(EventKind::HunterFired { hunter, target });
        village.doomed.extend(target);
    }
}
