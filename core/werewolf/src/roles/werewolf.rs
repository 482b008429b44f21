//! Knows the pack, and votes with it on a victim every night.

use super::{Ability, Behaviour};
use crate::village::Village;
use crate::vote::sole_leader;
use crate::{EventKind, Faction, Pass, PlayerId, Power, Role, RuleViolation};

pub struct Werewolf;

impl Behaviour for Werewolf {
    fn key(&self) -> &'static str {
        "werewolf"
    }

    fn faction(&self) -> Faction {
        Faction::Werewolves
    }

    fn after_deal(&self, village: &mut Village) {
        village.whisper(&pack(village), EventKind::PackMet(pack(village)));
    }

    fn at_night(&self, village: &Village, pass: Pass) -> Option<&'static dyn Ability> {
        (pass == Pass::Midnight && !village.is_peaceful_night()).then_some(&Self)
    }

    fn after_pass(&self, village: &mut Village) {
        let pack = pack(village);
        let votes: Vec<_> = pack.iter().filter_map(|wolf| latest_vote(village, *wolf)).collect();
        let victim = sole_leader(&village.count(&votes));
        village.doomed.extend(victim);
        village.whisper(&pack, EventKind::PackAttacked(victim));
    }
}

impl Ability for Werewolf {
    fn power(&self) -> Power {
        Power::WerewolfVote
    }

    fn is_changeable(&self) -> bool {
        true
    }

    fn check(
        &self,
        village: &Village,
        _: PlayerId,
        _: usize,
        target: PlayerId,
    ) -> Result<(), RuleViolation> {
        match village.faction_of(target) {
            Some(Faction::Werewolves) => Err(RuleViolation::TargetIsWerewolf),
            _ => Ok(()),
        }
    }

    fn perform(&self, village: &mut Village, wolf: PlayerId, picks: &[Option<PlayerId>]) {
        if let [Some(target)] = *picks {
            village.whisper(&pack(village), EventKind::WerewolfVoted { wolf, target });
        }
    }
}

fn pack(village: &Village) -> Vec<PlayerId> {
    village.who(&|p| p.role.map(Role::faction) == Some(Faction::Werewolves))
}

fn latest_vote(village: &Village, voter: PlayerId) -> Option<PlayerId> {
    let mut tonight = village.chronicle.iter().rev().take_while(|e| e.round == village.round);
    tonight.find_map(|event| match event.kind {
        EventKind::WerewolfVoted { wolf, target } if wolf == voter => Some(target),
        _ => None,
    })
}
