//! A save lists the accepted actions. Loading plays them through the rules again, so that no file
//! can hold a game that could not have been played.

use serde::{Deserialize, Serialize};

use crate::village::Rules;
use crate::{Action, Game, Look, PlayerId, Power, Role, RuleViolation, Settings};

const FORMAT: &str = "turnierwart-werewolf";
const VERSION: u32 = 2;
/// Room for a thousand rounds of twenty players.
const MAX_MEGABYTES: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    #[error("the save is larger than {MAX_MEGABYTES} MB")]
    TooLarge,
    #[error("this is not a Werewolf save")]
    NotASave,
    #[error("the save has version {0}, but this release reads up to version {VERSION}")]
    UnknownVersion(u32),
    #[error("the save is damaged: {0}")]
    Damaged(String),
    /// Steps count from 1.
    #[error("step {0} of the save is unknown or incomplete")]
    UnreadableStep(usize),
    #[error("step {step} of the save breaks a rule: {violation}")]
    IllegalStep { step: usize, violation: RuleViolation },
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Save {
    format: String,
    version: u32,
    /// The game was dealt in version 1.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    first_rules: bool,
    steps: Vec<Step>,
}

/// One shape for all actions keeps the reader small, and a new power needs no new field.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Step {
    action: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    picks: Vec<Option<u32>>,
    /// A name, a seat or a seed. JavaScript would round a seed that is written as a number.
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<String>,
    /// The roles of a deal, or the settings that are on.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    list: Vec<String>,
}

impl Game {
    /// The whole game, secrets included.
    pub fn to_json(&self) -> String {
        let steps = self.history.iter().map(write).collect();
        let first_rules = self.village.rules == Rules::First;
        serde_json::to_string(&Save { format: FORMAT.into(), version: VERSION, first_rules, steps })
            .expect("strings, numbers and lists always serialize")
    }

    pub fn from_json(json: &str) -> Result<Self, SaveError> {
        if json.len() > MAX_MEGABYTES * 1_000_000 {
            return Err(SaveError::TooLarge);
        }
        let json = json.trim_start_matches('\u{feff}');
        let damaged = |error: serde_json::Error| SaveError::Damaged(error.to_string());
        match serde_json::from_str::<Header>(json) {
            Ok(Header { format, version: 1..=VERSION }) if format == FORMAT => {}
            Ok(Header { format, version }) if format == FORMAT => {
                return Err(SaveError::UnknownVersion(version));
            }
            Err(error) if json.contains(FORMAT) => return Err(damaged(error)),
            _ => return Err(SaveError::NotASave),
        }
        let save: Save = serde_json::from_str(json).map_err(damaged)?;
        let mut lobby = Self::default();
        let is_dealt = save.steps.iter().any(|step| step.action == "start");
        if is_dealt && (save.version == 1 || save.first_rules) {
            lobby.village.rules = Rules::First;
        }
        (1..).zip(save.steps).try_fold(lobby, |game, (step, written)| {
            let action = read(written).ok_or(SaveError::UnreadableStep(step))?;
            game.advance(action).map_err(|violation| SaveError::IllegalStep { step, violation })
        })
    }
}

fn switches(settings: &mut Settings) -> [(&'static str, &mut bool); 4] {
    [
        ("reveal-role-on-death", &mut settings.reveal_role_on_death),
        ("seer-sees-role", &mut settings.seer_sees_role),
        ("peaceful-first-night", &mut settings.peaceful_first_night),
        ("ghost-mode", &mut settings.ghost_mode),
    ]
}

fn write(action: &Action) -> Step {
    let step = |action: &str, player: Option<&PlayerId>, picks: &[Option<PlayerId>]| Step {
        action: action.into(),
        player: player.map(|id| id.0),
        picks: picks.iter().map(|pick| pick.map(|id| id.0)).collect(),
        ..Step::default()
    };
    match action {
        Action::AddPlayer(name) => Step { value: Some(name.clone()), ..step("add", None, &[]) },
        Action::RemovePlayer(player) => step("remove", Some(player), &[]),
        Action::MovePlayer { player, seat } => {
            Step { value: Some(seat.to_string()), ..step("move", Some(player), &[]) }
        }
        Action::Configure(settings) => {
            let mut settings = *settings;
            let on = switches(&mut settings).into_iter().filter(|(_, on)| **on);
            Step { list: on.map(|(key, _)| key.into()).collect(), ..step("configure", None, &[]) }
        }
        Action::StartGame { roles, seed } => Step {
            value: Some(seed.to_string()),
            list: roles.iter().map(|role| role.key().into()).collect(),
            ..step("start", None, &[])
        },
        Action::ConfirmRole(player) => step("confirm", Some(player), &[]),
        Action::Use { actor, power, picks } => step(power.key(), Some(actor), picks),
        Action::EndDiscussion => step("end-discussion", None, &[]),
        Action::CastVote { voter, target } => step("vote", Some(voter), &[*target]),
        Action::ShowOfHands(verdict) => step("show-of-hands", None, &[*verdict]),
        Action::PhaseTimeout => step("timeout", None, &[]),
        Action::Leave(player) => step("leave", Some(player), &[]),
        Action::Join(name) => Step { value: Some(name.clone()), ..step("join", None, &[]) },
        Action::Look(Look::Role(player)) => step("look", Some(player), &[]),
        Action::Look(Look::Ghost(player)) => step("ghost-look", Some(player), &[]),
        Action::Look(Look::Narrator) => step("narrator-look", None, &[]),
    }
}

fn read(step: Step) -> Option<Action> {
    let player = step.player.map(PlayerId);
    let picks: Vec<_> = step.picks.iter().map(|pick| pick.map(PlayerId)).collect();
    let only_pick = picks.first().copied().filter(|_| picks.len() == 1);
    Some(match step.action.as_str() {
        "add" => Action::AddPlayer(step.value?),
        "remove" => Action::RemovePlayer(player?),
        "move" => Action::MovePlayer { player: player?, seat: step.value?.parse().ok()? },
        "configure" => Action::Configure(read_settings(&step.list)?),
        "start" => {
            let role = |key: &String| Role::ALL.into_iter().find(|role| role.key() == key);
            let roles = step.list.iter().map(role).collect::<Option<_>>()?;
            Action::StartGame { roles, seed: step.value?.parse().ok()? }
        }
        "confirm" => Action::ConfirmRole(player?),
        "end-discussion" => Action::EndDiscussion,
        "vote" => Action::CastVote { voter: player?, target: only_pick? },
        "show-of-hands" => Action::ShowOfHands(only_pick?),
        "timeout" => Action::PhaseTimeout,
        "leave" => Action::Leave(player?),
        "join" => Action::Join(step.value?),
        "look" => Action::Look(Look::Role(player?)),
        "ghost-look" => Action::Look(Look::Ghost(player?)),
        "narrator-look" => Action::Look(Look::Narrator),
        key => {
            let power = Power::ALL.into_iter().find(|power| power.key() == key)?;
            Action::Use { actor: player?, power, picks }
        }
    })
}

fn read_settings(keys: &[String]) -> Option<Settings> {
    let mut settings = Settings::default();
    let mut known = 0;
    for (key, on) in switches(&mut settings) {
        *on = keys.iter().any(|listed| listed == key);
        known += usize::from(*on);
    }
    (known == keys.len()).then_some(settings)
}
