//! The state machine. It knows phases, and no role by name.

use crate::village::Village;
use crate::{Action, Event, Pass, PlayerId, RuleViolation, Winner};

/// A whole game, secrets included. Read it through a view. The default is an empty lobby.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Game {
    pub(crate) village: Village,
    pub(crate) stage: Stage,
    /// The accepted actions, which are what a save holds.
    pub(crate) history: Vec<Action>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) enum Stage {
    #[default]
    Lobby,
    RoleReveal {
        waiting: Vec<PlayerId>,
    },
    Night {
        pass: Pass,
        waiting: Vec<PlayerId>,
    },
    /// `actor` has just died and acts once more. So do those `queued`.
    LastAct {
        actor: PlayerId,
        queued: Vec<PlayerId>,
        then: Next,
    },
    Day,
    Vote {
        ballots: Vec<(PlayerId, Option<PlayerId>)>,
    },
    Ended(Winner),
}

/// Where the game goes on once all deaths have run their course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Next {
    Day,
    Night,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Update {
    pub state: Game,
    /// Everybody's events. Check the audience before showing one.
    pub events: Vec<Event>,
}

/// The game after `action`, and what happened on the way.
pub fn apply(game: &Game, action: Action) -> Result<Update, RuleViolation> {
    let state = game.clone().advance(action)?;
    let events = state.village.chronicle[game.village.chronicle.len()..].to_vec();
    Ok(Update { state, events })
}

impl Game {
    /// Takes the game by value, so that a refusal cannot leave a half-changed one behind.
    pub(crate) fn advance(mut self, action: Action) -> Result<Self, RuleViolation> {
        let is_arrival =
            |action: &&Action| matches!(action, Action::AddPlayer(_) | Action::Join(_));
        let unused_id = || PlayerId(self.history.iter().filter(is_arrival).count() as u32 + 1);
        let village = &mut self.village;
        self.stage = match (self.stage, &action) {
            (Stage::Lobby, _) => village.in_lobby(&action, unused_id()),
            (Stage::Ended(_), _) => Err(RuleViolation::WrongPhase),
            (stage, Action::Leave(player)) => village.leave(*player, stage),
            (stage, Action::Join(name)) => village.expect(unused_id(), name).map(|()| stage),
            (stage, Action::Look(look)) => village.look(&stage, *look).map(|()| stage),
            (Stage::RoleReveal { waiting }, _) => village.in_role_reveal(&action, waiting),
            (Stage::Night { pass, waiting }, _) => village.at_night(&action, pass, waiting),
            (Stage::LastAct { actor, queued, then }, _) => {
                village.in_last_act(&action, actor, queued, then)
            }
            (Stage::Day, _) => village.by_day(&action),
            (Stage::Vote { ballots }, _) => village.in_vote(&action, ballots),
        }?;
        self.history.push(action);
        Ok(self)
    }
}

/// What a phase makes of an action.
pub(crate) type Outcome = Result<Stage, RuleViolation>;
