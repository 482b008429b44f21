//! Learns the truth about one other player every night.

use super::{Ability, Behaviour};
use crate::village::Village;
use crate::{EventKind, Finding, Pass, PlayerId, Power};

pub struct Seer;

impl Behaviour for Seer {
    fn key(&self) -> &'static str {
        "seer"
    }

    fn at_night(&self, _: &Village, pass: Pass) -> Option<&'static dyn Ability> {
        (pass == Pass::Midnight).then_some(&Self)
    }
}

impl Ability for Seer {
    fn power(&self) -> Power {
        Power::SeerInspect
    }

    fn perform(&self, village: &mut Village, seer: PlayerId, picks: &[Option<PlayerId>]) {
        let [Some(target)] = *picks else { return };
        let Ok(role) = village.role_of(target) else { return };
        let finding = if village.settings.seer_sees_role {
            Finding::Role(role)
        } else {
            Finding::Faction(role.faction())
        };
        village.whisper(&[seer], EventKind::SeerResult { target, finding });
    }
}
