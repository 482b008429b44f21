//! What each reader may know. A player's secrets are events addressed to that player, so a role
//! has no second way to tell somebody something.

use crate::deal::sorted;
use crate::game::Stage;
use crate::task::Turn;
use crate::{
    Audience, Event, EventKind, Faction, Game, Look, Pass, PlayerId, Role, RuleViolation, Settings,
};
use crate::{Status, Task, Winner};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Lobby,
    RoleReveal,
    Night(Pass),
    /// This player has just died and acts once more, in the open.
    LastAct(PlayerId),
    Day,
    Vote,
    Ended(Winner),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub id: PlayerId,
    pub name: String,
    pub status: Status,
    /// Where the reader may know it.
    pub role: Option<Role>,
}

/// For a screen that everybody sees.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicView {
    pub phase: Phase,
    pub round: u32,
    pub settings: Settings,
    pub seats: Vec<Seat>,
    /// The dealt roles, in the order of [`Role::ALL`].
    pub roles: Vec<Role>,
    /// Who has yet to confirm, act or vote, in seat order.
    pub waiting_for: Vec<PlayerId>,
    /// The course of the game.
    pub events: Vec<Event>,
    /// The looks out of turn in this round.
    pub looks: Vec<Look>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerView {
    pub public: PublicView,
    /// None until the deal.
    pub role: Option<Role>,
    /// The player's private events that still hold: the pack and its current votes, the seer's
    /// results, tonight's victim, the lovers.
    pub secrets: Vec<Event>,
    /// What the player is asked in this pass or last act.
    pub task: Option<Task>,
}

/// With whom a player wins, as far as that player knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    With(Faction),
    /// A werewolf in love with somebody outside the pack.
    WithLover,
    /// In love with somebody who may be a werewolf.
    WithVillageOrLover,
}

impl PlayerView {
    pub fn goal(&self) -> Option<Goal> {
        let faction = self.role?.faction();
        let secrets = || self.secrets.iter().map(|secret| &secret.kind);
        let has_left = |id: &PlayerId| {
            self.public.seats.iter().any(|s| s.id == *id && s.status == Status::Left)
        };
        let lovers = secrets().find_map(|secret| match secret {
            EventKind::LoversLinked(first, second) => Some([*first, *second]),
            _ => None,
        });
        let is_in_pack = |id: &PlayerId| {
            secrets().any(|s| matches!(s, EventKind::PackMet(pack) if pack.contains(id)))
        };
        Some(match (faction, lovers.filter(|pair| !pair.iter().any(has_left))) {
            (Faction::Village, Some(_)) => Goal::WithVillageOrLover,
            (Faction::Werewolves, Some(pair)) if !pair.iter().all(is_in_pack) => Goal::WithLover,
            _ => Goal::With(faction),
        })
    }
}

/// For a human who runs the game and sees everything.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NarratorView {
    /// With every role.
    pub seats: Vec<Seat>,
    /// Public and private.
    pub events: Vec<Event>,
    /// The tasks that are still open.
    pub tasks: Vec<(PlayerId, Task)>,
    /// Voter and target in a running vote.
    pub ballots: Vec<(PlayerId, Option<PlayerId>)>,
}

/// The whole story of a finished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recap {
    pub winner: Winner,
    /// With every role.
    pub seats: Vec<Seat>,
    /// The public and private events of each night and its day, from the first night on.
    pub rounds: Vec<Vec<Event>>,
}

pub fn public_view(game: &Game) -> PublicView {
    let village = &game.village;
    let (phase, waiting_for) = match &game.stage {
        Stage::Lobby => (Phase::Lobby, Vec::new()),
        Stage::RoleReveal { waiting } => (Phase::RoleReveal, waiting.clone()),
        Stage::Night { pass, waiting } => (Phase::Night(*pass), waiting.clone()),
        Stage::LastAct { actor, .. } => (Phase::LastAct(*actor), vec![*actor]),
        Stage::Day => (Phase::Day, Vec::new()),
        Stage::Vote { ballots } => {
            (Phase::Vote, village.who(&|p| p.is_alive() && ballots.iter().all(|b| b.0 != p.id)))
        }
        Stage::Ended(winner) => (Phase::Ended(*winner), Vec::new()),
    };
    let dealt: Vec<_> = village.players.iter().filter_map(|p| p.role).collect();
    let (mut events, mut looks) = (Vec::new(), Vec::new());
    for event in village.chronicle.iter().filter(|event| event.audience == Audience::Public) {
        match event.kind {
            EventKind::Looked(look) => looks.extend((event.round == village.round).then_some(look)),
            _ => events.push(event.clone()),
        }
    }
    PublicView {
        phase,
        round: village.round,
        settings: village.settings,
        seats: seats(game, false),
        roles: sorted(&dealt),
        waiting_for,
        events,
        looks,
    }
}

/// The dead keep the view that they had: death shows them nothing new.
pub fn view_for(game: &Game, player: PlayerId) -> Result<PlayerView, RuleViolation> {
    let role = game.village.player(player)?.role;
    let mut secrets: Vec<Event> = Vec::new();
    for event in game.village.chronicle.iter().filter(|event| event.audience.includes(player)) {
        secrets.retain(|secret| !secret.kind.is_outdated_by(&event.kind));
        if event.audience != Audience::Public {
            secrets.push(event.clone());
        }
    }
    Ok(PlayerView { public: public_view(game), role, secrets, task: task_of(game, player) })
}

pub fn narrator_view(game: &Game) -> NarratorView {
    let waiting = public_view(game).waiting_for.into_iter();
    NarratorView {
        seats: seats(game, true),
        events: game.village.chronicle.clone(),
        tasks: waiting.filter_map(|id| Some((id, task_of(game, id)?))).collect(),
        ballots: match &game.stage {
            Stage::Vote { ballots } => ballots.clone(),
            _ => Vec::new(),
        },
    }
}

/// Everything, for one of the dead: in ghost mode, by day.
pub fn ghost_view(game: &Game, player: PlayerId) -> Result<NarratorView, RuleViolation> {
    game.village.check_look(&game.stage, Look::Ghost(player)).map(|()| narrator_view(game))
}

/// None until the game has ended.
pub fn recap(game: &Game) -> Option<Recap> {
    let Stage::Ended(winner) = game.stage else { return None };
    let rounds = game.village.chronicle.chunk_by(|a, b| a.round == b.round);
    let rounds = rounds.skip(1).map(<[Event]>::to_vec).collect();
    Some(Recap { winner, seats: seats(game, true), rounds })
}

fn seats(game: &Game, with_every_role: bool) -> Vec<Seat> {
    let players = game.village.players.iter();
    players
        .map(|p| Seat {
            id: p.id,
            name: p.name.clone(),
            status: p.status,
            role: if with_every_role { p.role } else { game.village.revealed_role(p) },
        })
        .collect()
}

fn task_of(game: &Game, player: PlayerId) -> Option<Task> {
    let turn = match game.stage {
        Stage::Night { pass, .. } => Turn::at_night(&game.village, player, pass),
        Stage::LastAct { actor, .. } if actor == player => Turn::last_act(&game.village, player),
        _ => return None,
    };
    Some(turn.ok()?.task(&game.village))
}
