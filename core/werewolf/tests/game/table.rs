//! A game with a known deal. Players are named by their ids, which count seats from 1.

pub use turnierwart_werewolf::{EventKind::*, Power::*, Role::*, RuleViolation::*, *};

pub const fn id(number: u32) -> PlayerId {
    PlayerId(number)
}

/// In picks and votes.
pub const NOBODY: u32 = 0;

fn pick(number: u32) -> Option<PlayerId> {
    (number != NOBODY).then_some(id(number))
}

pub fn using(actor: u32, power: Power, picks: &[u32]) -> Action {
    Action::Use { actor: id(actor), power, picks: picks.iter().copied().map(pick).collect() }
}

pub fn vote(voter: u32, target: u32) -> Action {
    Action::CastVote { voter: id(voter), target: pick(target) }
}

pub fn killed(player: u32, role: Role) -> EventKind {
    PlayerKilled { player: id(player), role: Some(role) }
}

pub fn eliminated(player: u32, role: Role) -> EventKind {
    PlayerEliminated { player: id(player), role: Some(role) }
}

pub fn hidden_roles() -> Settings {
    Settings { reveal_role_on_death: false, ..Settings::default() }
}

pub fn ghosts() -> Settings {
    Settings { ghost_mode: true, ..Settings::default() }
}

pub fn peaceful() -> Settings {
    Settings { peaceful_first_night: true, ..Settings::default() }
}

#[derive(Clone, Default)]
pub struct Table {
    pub game: Game,
}

impl Table {
    pub fn lobby(players: usize) -> Self {
        let mut table = Self::default();
        for number in 1..=players {
            table.play(Action::AddPlayer(format!("Player {number}")));
        }
        table
    }

    pub fn start(&self, roles: &[Role], seed: u64) -> Self {
        let action = Action::StartGame { roles: roles.to_vec(), seed };
        Self { game: apply(&self.game, action).unwrap().state }
    }

    /// Tries seeds until the seats hold exactly these roles.
    pub fn dealt(roles: &[Role], settings: Settings) -> Self {
        let mut lobby = Self::lobby(roles.len());
        lobby.play(Action::Configure(settings));
        (0..).map(|seed| lobby.start(roles, seed)).find(|table| table.roles() == roles).unwrap()
    }

    pub fn first_night(roles: &[Role]) -> Self {
        Self::dealt(roles, Settings::default()).confirmed()
    }

    /// The same game, as if it had been dealt and saved in version 1.
    pub fn under_first_rules(&self) -> Self {
        let save = self.game.to_json().replacen(r#""version":2"#, r#""version":1"#, 1);
        Self { game: Game::from_json(&save).unwrap() }
    }

    pub fn confirmed(mut self) -> Self {
        for player in self.public().waiting_for {
            self.play(Action::ConfirmRole(player));
        }
        self
    }

    /// Returns the public events.
    #[track_caller]
    pub fn play(&mut self, action: Action) -> Vec<EventKind> {
        let update = apply(&self.game, action).unwrap();
        self.game = update.state;
        let public = update.events.into_iter().filter(|event| event.audience == Audience::Public);
        public.map(|event| event.kind).collect()
    }

    #[track_caller]
    pub fn refusal(&self, action: Action) -> RuleViolation {
        apply(&self.game, action).map(|update| update.events).unwrap_err()
    }

    #[track_caller]
    pub fn act(&mut self, actor: u32, power: Power, picks: &[u32]) -> Vec<EventKind> {
        self.play(using(actor, power, picks))
    }

    #[track_caller]
    pub fn timeout(&mut self) -> Vec<EventKind> {
        self.play(Action::PhaseTimeout)
    }

    /// One wolf votes, and the pass times out.
    #[track_caller]
    pub fn attack(&mut self, wolf: u32, victim: u32) -> Vec<EventKind> {
        self.act(wolf, WerewolfVote, &[victim]);
        self.timeout()
    }

    #[track_caller]
    pub fn lynch(&mut self, target: u32) -> Vec<EventKind> {
        self.play(Action::EndDiscussion);
        self.play(Action::ShowOfHands(pick(target)))
    }

    pub fn public(&self) -> PublicView {
        public_view(&self.game)
    }

    pub fn phase(&self) -> Phase {
        self.public().phase
    }

    pub fn view(&self, player: u32) -> PlayerView {
        view_for(&self.game, id(player)).unwrap()
    }

    pub fn secrets(&self, player: u32) -> Vec<EventKind> {
        self.view(player).secrets.into_iter().map(|event| event.kind).collect()
    }

    pub fn roles(&self) -> Vec<Role> {
        narrator_view(&self.game).seats.iter().map(|seat| seat.role.unwrap_or(Villager)).collect()
    }

    pub fn with_status(&self, status: Status) -> Vec<u32> {
        let seats = self.public().seats;
        seats.iter().filter(|seat| seat.status == status).map(|seat| seat.id.0).collect()
    }

    pub fn dead(&self) -> Vec<u32> {
        self.with_status(Status::Dead)
    }
}

/// SplitMix64: the tests' own chance, independent of the deal's.
#[derive(Clone)]
pub struct Dice(pub u64);

impl Dice {
    pub fn roll(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        z ^ (z >> 31)
    }

    pub fn one_in(&mut self, cases: u64) -> bool {
        self.roll().is_multiple_of(cases)
    }

    pub fn choose<T: Copy>(&mut self, items: &[T]) -> T {
        items[(self.roll() % items.len() as u64) as usize]
    }
}
