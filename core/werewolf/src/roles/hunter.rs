//! Fires one shot on dying, whatever the cause.

use super::{Ability, Behaviour, Means};
use crate::village::Village;
use crate::{EventKind, PlayerId, Power, Role};

pub struct Hunter;

impl Behaviour for Hunter {
    fn key(&self) -> &'static str {
        "hunter"
    }

    fn last_act(&self) -> Option<&'static dyn Ability> {
        Some(&Self)
    }

    fn add_means(&self, village: &Village, means: &mut Means) {
        means.dying_kills += village.who(&|p| p.is_alive() && p.role == Some(Role::Hunter)).len();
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
