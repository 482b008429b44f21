//! What happened, and who may know it. Events carry data, never text.

use crate::{Faction, Look, PlayerId, Role};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    /// 0 before the first night; then a night and the day after it share a number.
    pub round: u32,
    pub audience: Audience,
    pub kind: EventKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Audience {
    Public,
    Players(Vec<PlayerId>),
}

impl Audience {
    pub fn includes(&self, player: PlayerId) -> bool {
        match self {
            Self::Public => true,
            Self::Players(players) => players.contains(&player),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EventKind {
    GameStarted,
    NightFell,
    DayBroke,
    /// Any death but the village's verdict. It does not say who did it.
    PlayerKilled {
        player: PlayerId,
        role: Option<Role>,
    },
    NobodyDied,
    VotingStarted,
    /// Votes for each candidate, most first. It does not say who cast them.
    VotesCounted(Vec<(PlayerId, usize)>),
    PlayerEliminated {
        player: PlayerId,
        role: Option<Role>,
    },
    /// A tie, or no vote at all.
    VoteTied,
    GameEnded(Winner),
    /// For the werewolves: who they are.
    PackMet(Vec<PlayerId>),
    /// For the werewolves.
    WerewolfVoted {
        wolf: PlayerId,
        target: PlayerId,
    },
    /// For the werewolves: whom they settled on.
    PackAttacked(Option<PlayerId>),
    /// For the seer who asked.
    SeerResult {
        target: PlayerId,
        finding: Finding,
    },
    /// For the witch.
    VictimShown(Option<PlayerId>),
    /// For the witch.
    WitchHealed(PlayerId),
    /// For the witch.
    WitchPoisoned(PlayerId),
    HunterFired {
        hunter: PlayerId,
        target: Option<PlayerId>,
    },
    /// For cupid: the pair, in seat order.
    CupidAimed(PlayerId, PlayerId),
    /// For the lovers, who do not learn who cupid is.
    LoversLinked(PlayerId, PlayerId),
    /// This lover follows the other into death.
    HeartBroke(PlayerId),
    PlayerLeft {
        player: PlayerId,
        role: Option<Role>,
    },
    /// As a villager.
    PlayerJoined(PlayerId),
    Looked(Look),
}

impl EventKind {
    /// Whether `later` takes this secret out of a player's view.
    pub(crate) fn is_outdated_by(&self, later: &Self) -> bool {
        use EventKind::*;
        match (self, later) {
            (WerewolfVoted { wolf, .. }, WerewolfVoted { wolf: again, .. }) => wolf == again,
            (WerewolfVoted { .. } | PackAttacked(_) | VictimShown(_), DayBroke) => true,
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    Role(Role),
    Faction(Faction),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winner {
    Village,
    Werewolves,
    Lovers,
    Draw,
}
