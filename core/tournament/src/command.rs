use crate::{Id, MatchId, Name, Outcome, PlayerId, Settings, Side};

/// When a command is given, and the chance that it may draw on.
#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    /// Milliseconds since 1970.
    pub at: i64,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Registration {
    pub person: Id,
    pub name: Name,
}

/// How a late or returning player comes in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Arrival {
    pub missed: Missed,
    /// Plays the current round against the player who has its bye.
    pub takes_on_bye: bool,
    /// Without one, a pod with an odd number of players, or else the smallest.
    pub pod: Option<usize>,
}

/// What the rounds count for that a player has missed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Missed {
    #[default]
    Nothing,
    Loss,
    Bye,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    Configure(Settings),
    AddPlayer(Registration, Arrival),
    Reenter(PlayerId, Arrival),
    Rename(PlayerId, Name),
    /// With an open table, the player concedes it or leaves after it.
    Drop {
        player: PlayerId,
        concede: bool,
    },
    /// Byes for that many of the next rounds; 0 takes them back.
    AwardByes(PlayerId, usize),
    FixTable(PlayerId, Option<u32>),
    /// Draws the seats anew, in pods of these sizes.
    DrawSeats(Vec<usize>),
    SwapSeats(PlayerId, PlayerId),
    MoveToPod(PlayerId, usize),
    /// Draws the next planned Swiss round.
    DrawRound,
    /// Plans one more Swiss round and draws it.
    AddRound,
    /// Draws the current round, or the cut, once more.
    DrawAgain,
    /// Removes the current round with its results.
    TakeBackRound,
    /// Exchanges two players of the current Swiss round.
    SwapPlayers(PlayerId, PlayerId),
    /// Draws a cut of this size, or the bracket of a pure knockout.
    DrawCut(usize),
    BeginCutRound,
    BeginRoundRobin,
    /// Calls round-robin matches to tables.
    BeginMatches(Vec<MatchId>),
    CancelMatch(MatchId),
    /// Enters, corrects or clears a result.
    Report(MatchId, Option<Outcome>),
    /// That player loses the match and is dropped.
    NoShow(MatchId, Side),
    /// Sets a table's extra time in minutes.
    Extend(MatchId, u32),
    Clock(ClockCommand),
    Finish,
    Reopen,
    /// Marks the point where another device takes the lead. Undo stops here.
    HandOver,
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ClockCommand {
    Start,
    Pause,
    /// Adds or removes minutes.
    Add(i32),
    /// Stops the clock and sets it to these minutes.
    Set(u32),
}

/// What the organizer should hear before a command is carried out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    Namesake(Name),
    Rematch([PlayerId; 2]),
    /// These results would go.
    Clears(Vec<MatchId>),
}
