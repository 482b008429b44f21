//! Words for roles, questions and events.

use turnierwart_werewolf::{
    Event, EventKind, Faction, Finding, Goal, Look, PlayerId, Power, PublicView, Role, Task, Winner,
};

use crate::text::{werewolf as words, werewolf_roles as roles, werewolf_story as tale};

pub fn role_name(role: Role) -> &'static str {
    role_texts(role).0
}

pub fn role_rule(role: Role) -> &'static str {
    role_texts(role).1
}

pub fn goal(goal: Goal) -> &'static str {
    match goal {
        Goal::With(Faction::Village) => roles::side_village(),
        Goal::With(Faction::Werewolves) => roles::side_pack(),
        Goal::WithLover => roles::side_lover(),
        Goal::WithVillageOrLover => roles::side_village_or_lover(),
    }
}

fn role_texts(role: Role) -> (&'static str, &'static str) {
    match role {
        Role::Villager => (roles::villager(), roles::villager_rule()),
        Role::Werewolf => (roles::werewolf(), roles::werewolf_rule()),
        Role::Seer => (roles::seer(), roles::seer_rule()),
        Role::Witch => (roles::witch(), roles::witch_rule()),
        Role::Hunter => (roles::hunter(), roles::hunter_rule()),
        Role::Cupid => (roles::cupid(), roles::cupid_rule()),
    }
}

pub fn questions(task: &Task) -> Vec<&'static str> {
    match task.power {
        Power::NightDecoy if task.options.len() == 1 => vec![roles::ask_suspect()],
        Power::NightDecoy if task.may_skip => vec![roles::ask_trust(), roles::ask_avoid()],
        Power::NightDecoy => vec![roles::ask_dream(), roles::ask_dream_too()],
        Power::WerewolfVote => vec![roles::ask_wolf()],
        Power::SeerInspect => vec![roles::ask_seer()],
        Power::WitchPotions => vec![roles::ask_heal(), roles::ask_poison()],
        Power::HunterShot => vec![roles::ask_shot()],
        Power::CupidLink => vec![roles::ask_first_lover(), roles::ask_second_lover()],
    }
}

pub fn name(public: &PublicView, id: PlayerId) -> &str {
    public.seats.iter().find(|seat| seat.id == id).map_or("", |seat| &seat.name)
}

/// For a name inside a sentence: a right-to-left one would change places with its neighbours.
pub fn isolated(name: &str) -> String {
    format!("\u{2068}{name}\u{2069}")
}

pub fn isolated_name(public: &PublicView, id: PlayerId) -> String {
    isolated(name(public, id))
}

/// Whether a name needs more room than a tile or a headline has.
pub fn is_long(name: &str) -> bool {
    name.chars().count() > 20
}

pub fn names(public: &PublicView, ids: &[PlayerId]) -> String {
    ids.iter().map(|id| isolated_name(public, *id)).collect::<Vec<_>>().join(", ")
}

pub fn count(dealt: &[Role], role: Role) -> usize {
    dealt.iter().filter(|other| **other == role).count()
}

/// "In the deal: 4 × Villager, 2 × Werewolf, 1 × Seer".
pub fn deal(dealt: &[Role]) -> String {
    let counted = Role::ALL.into_iter().filter_map(|role| {
        let count = count(dealt, role);
        (count > 0).then(|| format!("{count}\u{a0}×\u{a0}{}", role_name(role)))
    });
    words::in_play(counted.collect::<Vec<_>>().join(", "))
}

/// For a player without secrets, whose box must not look emptier than the others'.
pub fn quiet_night(variant: u32) -> &'static str {
    [tale::quiet_1(), tale::quiet_2(), tale::quiet_3()][variant as usize % 3]
}

/// The newest first; older ones say which night they are from.
pub fn secrets(public: &PublicView, events: &[Event]) -> Vec<String> {
    let dated = |event: &Event| {
        let text = plain(public, &event.kind)?;
        let is_old = (1..public.round).contains(&event.round);
        Some(if is_old { format!("{} · {text}", words::night(event.round)) } else { text })
    };
    events.iter().rev().filter_map(dated).collect()
}

pub fn latest(public: &PublicView, flavour: u8) -> String {
    public.events.last().and_then(|event| told(public, flavour, event)).unwrap_or_default()
}

/// A public event as a storyteller puts it. The variant depends on nothing secret.
pub fn told(public: &PublicView, flavour: u8, event: &Event) -> Option<String> {
    let variant = usize::from(flavour) + event.round as usize;
    let one_of = |texts: &[&str]| texts[variant % texts.len()].to_owned();
    Some(match event.kind {
        EventKind::GameStarted => one_of(&[tale::start_1(), tale::start_2(), tale::start_3()]),
        EventKind::NightFell => {
            one_of(&[tale::night_1(), tale::night_2(), tale::night_3(), tale::night_4()])
        }
        EventKind::DayBroke => {
            one_of(&[tale::day_1(), tale::day_2(), tale::day_3(), tale::day_4()])
        }
        EventKind::NobodyDied => one_of(&[tale::spared_1(), tale::spared_2(), tale::spared_3()]),
        EventKind::VotingStarted => one_of(&[tale::voting_1(), tale::voting_2(), tale::voting_3()]),
        EventKind::VoteTied => one_of(&[tale::tied_1(), tale::tied_2(), tale::tied_3()]),
        EventKind::PlayerKilled { player, .. } => {
            let texts = [tale::killed_1, tale::killed_2, tale::killed_3];
            texts[(variant + player.0 as usize) % texts.len()](isolated_name(public, player))
        }
        EventKind::PlayerEliminated { player, .. } => {
            let texts = [tale::eliminated_1, tale::eliminated_2, tale::eliminated_3];
            texts[variant % texts.len()](isolated_name(public, player))
        }
        EventKind::GameEnded(Winner::Village) => {
            one_of(&[tale::village_won_1(), tale::village_won_2()])
        }
        EventKind::GameEnded(Winner::Werewolves) => {
            one_of(&[tale::wolves_won_1(), tale::wolves_won_2()])
        }
        EventKind::GameEnded(Winner::Lovers) => tale::lovers_won().into(),
        EventKind::GameEnded(Winner::Draw) => tale::nobody_won().into(),
        _ => return plain(public, &event.kind),
    })
}

/// An event as a bare fact. A mere change of phase has none.
pub fn plain(public: &PublicView, event: &EventKind) -> Option<String> {
    use EventKind::*;
    let name = |id: &PlayerId| isolated_name(public, *id);
    Some(match event {
        GameStarted | NightFell | DayBroke | VotingStarted | GameEnded(_) => return None,
        VotesCounted(counts) if counts.is_empty() => return None,
        VotesCounted(counts) => {
            let counts = counts.iter().map(|(id, count)| format!("{}\u{a0}({count})", name(id)));
            tale::votes(counts.collect::<Vec<_>>().join(", "))
        }
        PlayerKilled { player, .. } => tale::killed(name(player)),
        NobodyDied => tale::spared().into(),
        PlayerEliminated { player, .. } => tale::eliminated(name(player)),
        VoteTied => tale::tied().into(),
        PackMet(pack) if pack.len() == 1 => tale::lone_wolf(name(&pack[0])),
        PackMet(pack) => tale::pack(names(public, pack)),
        WerewolfVoted { wolf, target } => tale::wolf_voted(name(wolf), name(target)),
        PackAttacked(Some(victim)) => tale::attacked(name(victim)),
        PackAttacked(None) => tale::no_attack().into(),
        SeerResult { target, finding } => tale::vision(name(target), finding_name(*finding)),
        VictimShown(Some(victim)) => tale::victim(name(victim)),
        VictimShown(None) => tale::no_victim().into(),
        WitchHealed(healed) => tale::healed(name(healed)),
        WitchPoisoned(poisoned) => tale::poisoned(name(poisoned)),
        HunterFired { hunter, target: Some(target) } => tale::shot(name(hunter), name(target)),
        HunterFired { hunter, target: None } => tale::held_fire(name(hunter)),
        CupidAimed(first, second) => tale::aimed(name(first), name(second)),
        LoversLinked(first, second) => tale::lovers(name(first), name(second)),
        HeartBroke(lover) => tale::heart_broke(name(lover)),
        PlayerLeft { player, .. } => tale::left(name(player)),
        PlayerJoined(player) => tale::joined(name(player)),
        Looked(Look::Role(player)) => tale::role_looked_at(name(player)),
        Looked(Look::Ghost(player)) => tale::ghost_looked(name(player)),
        Looked(Look::Narrator) => tale::narrator_looked().into(),
    })
}

fn finding_name(finding: Finding) -> &'static str {
    match finding {
        Finding::Role(role) => role_name(role),
        Finding::Faction(Faction::Werewolves) => roles::werewolf(),
        Finding::Faction(Faction::Village) => tale::no_wolf(),
    }
}
