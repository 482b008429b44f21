//! Two games run side by side. They differ in the deal and in every choice that one observer may
//! not know. As long as the observer is entitled to the same facts in both, both must look the same.

use crate::random_play::{random_action, random_answer, random_lobby};
use crate::table::*;

/// One game, and the test's own notes of its secrets. The notes come from the actions, not from
/// the events or views under test.
struct World {
    table: Table,
    roles: Vec<Role>,
    wolf_votes: Vec<(PlayerId, PlayerId)>,
    attacked: Option<PlayerId>,
    poisoned: Option<PlayerId>,
    healed: bool,
    lovers: Vec<PlayerId>,
    last_action: Option<Action>,
}

impl World {
    fn new(table: Table) -> Self {
        let (roles, wolf_votes, lovers) = (table.roles(), Vec::new(), Vec::new());
        Self {
            table,
            roles,
            wolf_votes,
            attacked: None,
            poisoned: None,
            healed: false,
            lovers,
            last_action: None,
        }
    }

    fn role(&self, player: PlayerId) -> Role {
        self.roles[player.0 as usize - 1]
    }

    /// The most votes, and among equals the latest.
    fn favourite(&self) -> Option<PlayerId> {
        let left = self.table.with_status(Status::Left);
        let count = |target| self.wolf_votes.iter().filter(|vote| vote.1 == target).count();
        let targets = self.wolf_votes.iter().map(|vote| vote.1);
        targets.filter(|target| !left.contains(&target.0)).max_by_key(|target| count(*target))
    }

    fn play(&mut self, action: Action) -> Vec<Event> {
        match &action {
            Action::Use { actor, power: WerewolfVote, picks } => {
                self.wolf_votes.push((*actor, picks[0].unwrap()));
            }
            Action::Use { power: WitchPotions, picks, .. } => {
                (self.healed, self.poisoned) = (picks[0].is_some(), picks[1]);
            }
            Action::Use { power: CupidLink, picks, .. } => {
                self.lovers = picks.iter().flatten().copied().collect();
                self.lovers.sort_by_key(|lover| lover.0);
            }
            Action::EndDiscussion => {
                (self.wolf_votes, self.healed, self.poisoned) = (Vec::new(), false, None);
            }
            Action::Join(_) => self.roles.push(Villager),
            _ => {}
        }
        let was_midnight = self.table.phase() == Phase::Night(Pass::Midnight);
        let update = apply(&self.table.game, action.clone()).unwrap();
        (self.table.game, self.last_action) = (update.state, Some(action));
        if was_midnight || self.wolf_votes.is_empty() {
            self.attacked = self.favourite();
        }
        update.events
    }

    /// What the rules let the observer know right now.
    fn entitlement(&self, observer: PlayerId) -> String {
        let PublicView { phase, settings, .. } = self.table.public();
        let dead: Vec<_> = self.table.dead().into_iter().map(id).collect();
        let left: Vec<_> = self.table.with_status(Status::Left).into_iter().map(id).collect();
        let revealed = dead.iter().chain(&left).filter(|_| settings.reveal_role_on_death);
        let revealed: Vec<_> = revealed.map(|player| self.role(*player)).collect();
        // Which passes take place is not a secret that the observer is given.
        let phase = if let Phase::Night(_) = phase { None } else { Some(phase) };
        let mut facts = format!("{:?} {phase:?} {dead:?} {revealed:?}", self.role(observer));
        let mut add = |fact: &dyn std::fmt::Debug| facts += &format!(" {fact:?}");
        if self.lovers.iter().any(|lover| dead.contains(lover)) {
            let struck = [self.attacked.filter(|_| !self.healed), self.poisoned];
            add(&self.lovers.iter().map(|l| (l, struck.contains(&Some(*l)))).collect::<Vec<_>>());
        }
        if self.lovers.contains(&observer) && self.table.phase() != Phase::Night(Pass::Dusk) {
            add(&self.lovers);
        }
        match self.role(observer) {
            Werewolf => {
                add(&self.roles.iter().map(|role| *role == Werewolf).collect::<Vec<_>>());
                add(&self.wolf_votes);
            }
            Witch
                if self.table.phase() == Phase::Night(Pass::Dawn)
                    && !dead.contains(&observer)
                    && !left.contains(&observer) =>
            {
                add(&self.attacked);
            }
            _ => {}
        }
        if let Some(Action::Use { actor, power: SeerInspect, picks }) = &self.last_action
            && *actor == observer
        {
            let role = self.role(picks[0].unwrap());
            add(&(role == Werewolf, settings.seer_sees_role.then_some(role)));
        }
        facts
    }

    fn is_ghost(&self, observer: PlayerId) -> bool {
        let PublicView { phase, settings, .. } = self.table.public();
        settings.ghost_mode && phase == Phase::Day && self.table.dead().contains(&observer.0)
    }

    /// How the observer's attempts would be answered.
    fn refusals(&self, observer: PlayerId, dice: &mut Dice) -> Vec<Option<RuleViolation>> {
        let mut anybody = || (dice.roll() % (self.roles.len() as u64 + 1)) as u32;
        let mut attempts = vec![vote(observer.0, anybody())];
        attempts.push(Action::Leave(id(anybody())));
        attempts.push(Action::Look(Look::Ghost(id(anybody()))));
        for power in Power::ALL {
            attempts.push(using(observer.0, power, &[anybody()]));
            attempts.push(using(observer.0, power, &[anybody(), anybody()]));
        }
        attempts.into_iter().map(|action| apply(&self.table.game, action).err()).collect()
    }

    /// The twin of `action`: the same where the observer sees it, otherwise drawn afresh.
    fn mirror(&self, action: &Action, other: &Self, observer: PlayerId, dice: &mut Dice) -> Action {
        let Action::Use { actor, power, .. } = *action else { return action.clone() };
        let task = self.table.view(actor.0).task.unwrap();
        // Wolves mostly follow the other game, or the two would part at the first dawn.
        let prey = other.wolf_votes.first().filter(|_| task.power == WerewolfVote);
        let is_seen = actor == observer
            || power == HunterShot
            || (power == WerewolfVote && self.role(observer) == Werewolf);
        let copy = match prey {
            Some((_, prey)) if power != WerewolfVote => using(actor.0, WerewolfVote, &[prey.0]),
            _ => action.clone(),
        };
        let follows = is_seen || (task.power != NightDecoy && !dice.one_in(5));
        if follows && apply(&self.table.game, copy.clone()).is_ok() {
            return copy;
        }
        random_answer(actor, &task, dice)
    }
}

/// Something that a faulty engine might show on top of the real view.
type Plant = fn(&World) -> String;

struct Compared {
    observer: Role,
    phase: Phase,
    round: u32,
    deals_differ: bool,
    /// Whether somebody has left, has joined, and is a ghost.
    company: [bool; 3],
}

fn twins(dice: &mut Dice) -> ([World; 2], PlayerId) {
    let (lobby, roles) = random_lobby(dice, 9);
    let observer = id(1 + (dice.roll() % roles.len() as u64) as u32);
    let first = World::new(lobby.start(&roles, dice.roll()));
    let known = first.entitlement(observer);
    let differences =
        |world: &World| (first.roles.iter().zip(&world.roles)).filter(|(a, b)| a != b).count();
    // Similar deals stay comparable for longer; the same deal tests hidden choices to the end.
    let second = if dice.one_in(3) {
        World::new(first.table.clone())
    } else {
        let deals = std::iter::repeat_with(|| World::new(lobby.start(&roles, dice.roll())));
        let possible =
            deals.filter(|world| world.roles[observer.0 as usize - 1] == first.role(observer));
        let possible =
            possible.filter(|world| differences(world) > 0 && world.entitlement(observer) == known);
        possible.take(6).min_by_key(differences).unwrap()
    };
    ([first, second], observer)
}

/// The states that were compared, or the first leak.
fn compare(pairs: u64, plant: Plant) -> Result<Vec<Compared>, String> {
    let mut compared = Vec::new();
    for seed in 0..pairs {
        let mut dice = Dice(seed);
        let ([mut a, mut b], observer) = twins(&mut dice);
        while let Some(action) = random_action(&a.table, &mut dice) {
            let twin = b.mirror(&action, &a, observer, &mut dice);
            let is_leaving = matches!(action, Action::Leave(_));
            let events = [a.play(action), b.play(twin)];
            let is_entitled_to_same = a.entitlement(observer) == b.entitlement(observer);
            // What dawn brings may differ, but not when it comes, unless a role has left the table.
            let dawns = |events: &[Event]| events.iter().any(|event| event.kind == DayBroke);
            let has_left = !a.table.with_status(Status::Left).is_empty();
            if dawns(&events[0]) != dawns(&events[1]) && (is_entitled_to_same || !is_leaving) {
                return Err(format!("seed {seed}: the nights differ in length"));
            }
            if !is_entitled_to_same || a.is_ghost(observer) {
                break;
            }
            let probes = dice.one_in(3).then(|| Dice(dice.roll()));
            let [seen_a, seen_b] = [(&a, &events[0]), (&b, &events[1])].map(|(world, events)| {
                let heard: Vec<_> =
                    events.iter().filter(|e| e.audience.includes(observer)).collect();
                let refusals = probes.clone().map(|mut dice| world.refusals(observer, &mut dice));
                let everything = ghost_view(&world.table.game, observer);
                (world.table.view(observer.0), heard, refusals, everything, plant(world))
            });
            if seen_a != seen_b {
                return Err(format!("seed {seed}, {observer:?}:\n{seen_a:?}\n{seen_b:?}"));
            }
            let PublicView { phase, round, settings, events, .. } = seen_a.0.public;
            let has_joined = events.iter().any(|event| matches!(event.kind, PlayerJoined(_)));
            let has_ghosts = settings.ghost_mode && !a.table.dead().is_empty();
            let company = [has_left, has_joined, has_ghosts];
            let deals_differ = a.roles != b.roles;
            compared.push(Compared {
                observer: a.role(observer),
                phase,
                round,
                deals_differ,
                company,
            });
        }
    }
    Ok(compared)
}

const PAIRS: u64 = 600;

#[test]
fn games_that_differ_only_in_secrets_give_equal_views_events_and_refusals() {
    let compared = compare(PAIRS, |_| String::new()).unwrap_or_else(|leak| panic!("{leak}"));
    println!("{} states compared", compared.len());
    // Twins that always parted early would prove nothing.
    for role in Role::ALL {
        let reaches =
            |test: fn(&Compared) -> bool| compared.iter().any(|c| c.observer == role && test(c));
        assert!(reaches(|c| c.deals_differ && c.round >= 2), "{role:?}");
        assert!(reaches(|c| c.deals_differ && c.phase == Phase::Vote), "{role:?}");
        assert!(reaches(|c| matches!(c.phase, Phase::LastAct(_))), "{role:?}");
        assert!(reaches(|c| matches!(c.phase, Phase::Ended(_))), "{role:?}");
        assert!(reaches(|c| c.deals_differ && c.company[0]), "{role:?}");
        assert!(reaches(|c| c.deals_differ && c.company[1]), "{role:?}");
        assert!(reaches(|c| c.deals_differ && c.company[2]), "{role:?}");
    }
}

#[test]
fn the_comparison_finds_planted_leaks() {
    let plants: [(&str, Plant); 5] = [
        ("another's role", |world| format!("{:?}", world.roles[0])),
        ("the victim", |world| format!("{:?}", world.attacked)),
        ("a healing", |world| world.healed.to_string()),
        ("the lovers", |world| format!("{:?}", world.lovers)),
        ("a decoy", |world| match &world.last_action {
            Some(Action::Use { power: NightDecoy, picks, .. }) => format!("{picks:?}"),
            _ => String::new(),
        }),
    ];
    for (secret, plant) in plants {
        assert!(compare(PAIRS, plant).is_err(), "showing {secret} went unnoticed");
    }
}
