//! The part of a game that outlasts its phases, and all that a role gets to work with.

use crate::player::Player;
use crate::{Audience, Event, EventKind, Faction, PlayerId, Role, RuleViolation, Settings};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Village {
    /// In seat order.
    pub players: Vec<Player>,
    pub settings: Settings,
    pub rules: Rules,
    pub round: u32,
    /// Every event so far. It is also the roles' memory: potions and lovers are read from it.
    pub chronicle: Vec<Event>,
    /// Who dies when the night or a last act is over.
    pub doomed: Vec<PlayerId>,
}

/// A game keeps the rules under which it was dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Rules {
    /// A tie in the pack kills nobody, and the pack wins at parity whatever the village has left.
    First,
    #[default]
    Current,
}

impl Village {
    pub fn seat_of(&self, id: PlayerId) -> Result<usize, RuleViolation> {
        self.players.iter().position(|p| p.id == id).ok_or(RuleViolation::UnknownPlayer(id))
    }

    pub fn player(&self, id: PlayerId) -> Result<&Player, RuleViolation> {
        Ok(&self.players[self.seat_of(id)?])
    }

    pub fn role_of(&self, id: PlayerId) -> Result<Role, RuleViolation> {
        self.player(id)?.role.ok_or(RuleViolation::WrongPhase)
    }

    pub fn faction_of(&self, id: PlayerId) -> Option<Faction> {
        self.role_of(id).ok().map(Role::faction)
    }

    pub fn is_alive(&self, id: PlayerId) -> bool {
        self.player(id).is_ok_and(Player::is_alive)
    }

    pub fn check_actor(&self, id: PlayerId) -> Result<(), RuleViolation> {
        self.player(id)?.is_alive().then_some(()).ok_or(RuleViolation::ActorIsDead)
    }

    pub fn check_target(&self, id: PlayerId) -> Result<(), RuleViolation> {
        self.player(id)?.is_alive().then_some(()).ok_or(RuleViolation::TargetIsDead)
    }

    /// The players who pass `test`, in seat order.
    pub fn who(&self, test: &dyn Fn(&Player) -> bool) -> Vec<PlayerId> {
        self.players.iter().filter(|p| test(p)).map(|p| p.id).collect()
    }

    pub fn living(&self) -> Vec<PlayerId> {
        self.who(&Player::is_alive)
    }

    /// The role as everybody knows it.
    pub fn revealed_role(&self, player: &Player) -> Option<Role> {
        player.role.filter(|_| !player.is_alive() && self.settings.reveal_role_on_death)
    }

    pub fn is_peaceful_night(&self) -> bool {
        self.round == 1 && self.settings.peaceful_first_night
    }

    pub fn announce(&mut self, kind: EventKind) {
        self.chronicle.push(Event { round: self.round, audience: Audience::Public, kind });
    }

    /// Listeners are named in seat order, so that their order gives nothing away.
    pub fn whisper(&mut self, listeners: &[PlayerId], kind: EventKind) {
        let audience = Audience::Players(self.who(&|p| listeners.contains(&p.id)));
        self.chronicle.push(Event { round: self.round, audience, kind });
    }
}
