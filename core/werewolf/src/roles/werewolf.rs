//! Knows the pack, and votes with it on a victim every night.

use super::{Ability, Behaviour};
use crate::village::{Rules, Village};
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
        let victim = victim(village);
        village.doomed.extend(victim);
        village.whisper(&pack(village), EventKind::PackAttacked(victim));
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

/// Each werewolf's last target tonight, the latest first.
fn votes(village: &Village) -> Vec<PlayerId> {
    let (mut voters, mut votes) = (Vec::new(), Vec::new());
    for event in village.chronicle.iter().rev().take_while(|e| e.round == village.round) {
        if let EventKind::WerewolfVoted { wolf, target } = event.kind
            && !voters.contains(&wolf)
        {
            voters.push(wolf);
            votes.extend(village.is_alive(target).then_some(target));
        }
    }
    votes
}

/// Whoever votes later has seen the earlier votes, and so has the last word in a tie. Another trip
/// of the phone would tell the table that the pack is split.
fn victim(village: &Village) -> Option<PlayerId> {
    let votes = votes(village);
    let counts = village.count(&votes);
    let most = counts.first()?.1;
    match village.rules {
        Rules::First => sole_leader(&counts),
        Rules::Current => votes.into_iter().find(|target| counts.contains(&(*target, most))),
    }
}
