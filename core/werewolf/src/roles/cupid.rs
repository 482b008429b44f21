//! Links two lovers in the first night. They die together, and may win together.

use super::{Ability, Behaviour, Means};
use crate::village::Village;
use crate::{EventKind, Faction, Pass, PlayerId, Power, RuleViolation, Winner};

pub struct Cupid;

impl Behaviour for Cupid {
    fn key(&self) -> &'static str {
        "cupid"
    }

    fn is_unique(&self) -> bool {
        true
    }

    fn at_night(&self, village: &Village, pass: Pass) -> Option<&'static dyn Ability> {
        (pass == Pass::Dusk && village.round == 1).then_some(&Self)
    }

    /// The lovers hear of it only now: the moment of the shot would tell them who cupid is.
    fn after_pass(&self, village: &mut Village) {
        if let Some([first, second]) = lovers(village) {
            village.whisper(&[first, second], EventKind::LoversLinked(first, second));
        }
    }

    fn after_death(&self, village: &mut Village, dead: PlayerId) {
        let Some(pair) = lovers(village).filter(|pair| pair.contains(&dead)) else { return };
        if let Some(widowed) = pair.into_iter().find(|lover| village.is_alive(*lover)) {
            village.announce(EventKind::HeartBroke(widowed));
            village.doomed.push(widowed);
        }
    }

    /// A werewolf in love dies with another werewolf, or outlives the pack and wins without it.
    fn add_means(&self, village: &Village, means: &mut Means) {
        let Some(pair) = lovers(village) else { return };
        let is_wolf = |lover| village.faction_of(lover) == Some(Faction::Werewolves);
        if pair.into_iter().all(|lover| village.is_alive(lover)) && pair.into_iter().any(is_wolf) {
            means.further_wolves += 1;
        }
    }

    fn winner(&self, village: &Village) -> Option<Winner> {
        let pair = lovers(village)?;
        let is_mixed = village.faction_of(pair[0]) != village.faction_of(pair[1]);
        (is_mixed && village.living() == pair).then_some(Winner::Lovers)
    }
}

impl Ability for Cupid {
    fn power(&self) -> Power {
        Power::CupidLink
    }

    fn check(&self, _: &Village, _: PlayerId, _: usize, _: PlayerId) -> Result<(), RuleViolation> {
        Ok(())
    }

    fn perform(&self, village: &mut Village, cupid: PlayerId, picks: &[Option<PlayerId>]) {
        if let [first, second] = village.who(&|p| picks.contains(&Some(p.id)))[..] {
            village.whisper(&[cupid], EventKind::CupidAimed(first, second));
        }
    }
}

fn lovers(village: &Village) -> Option<[PlayerId; 2]> {
    village.chronicle.iter().find_map(|event| match event.kind {
        EventKind::CupidAimed(first, second) => Some([first, second]),
        _ => None,
    })
}
