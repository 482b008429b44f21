use chrono::NaiveDate;

use crate::model::day;
use crate::{Id, MatchId, Name, Note, Outcome, PlayerId, Settings, Side};

/// When a command is given, and the chance that it may draw on.
#[derive(Clone, Copy, Debug)]
pub struct Stamp {
    /// Milliseconds since 1970.
    pub at: i64,
    pub seed: u64,
    /// How far the device's time is ahead of UTC at that moment. It gives a new event its day.
    pub utc_offset_minutes: i32,
}

impl Stamp {
    pub const fn utc(at: i64, seed: u64) -> Self {
        Self { at, seed, utc_offset_minutes: 0 }
    }

    /// The date on the device.
    pub fn day(self) -> Option<NaiveDate> {
        day::at(self.at, self.utc_offset_minutes)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Registration {
    pub person: Id,
    pub name: Name,
}

/// How a late or returning player comes in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LateEntry {
    pub missed: Missed,
    pub start: Start,
    /// Without one: the opponent's pod, or the player's own, or an odd one, or else the smallest.
    /// A stand-in always joins the absent player's.
    pub pod: Option<usize>,
}

/// Where a latecomer plays first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Start {
    #[default]
    NextRound,
    /// In the current round, against a player who has its bye or has come late too.
    Against(PlayerId),
    /// At the open table of an absent player, who is dropped and gets nothing for the round.
    InPlaceOf(PlayerId),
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
pub enum Command {
    Configure(Settings),
    /// Changes the day on which the event was played, also when it is finished.
    SetDay(NaiveDate),
    /// Also when the event is finished.
    SetTitle(String),
    /// Also when the event is finished. Undo passes over it.
    Note(Note),
    AddPlayer(Registration, LateEntry),
    Reenter(PlayerId, LateEntry),
    /// Gives a latecomer who is in already a table in the current round.
    JoinRound(PlayerId, Start),
    Rename(PlayerId, Name),
    /// With an open table, the player concedes it or leaves after it.
    Drop {
        player: PlayerId,
        concede: bool,
    },
    /// Drops the player, who concedes their open table and keeps the games that they have won.
    Concede {
        player: PlayerId,
        games_won: u8,
    },
    /// Byes for that many of the next rounds; 0 takes them back.
    AwardByes(PlayerId, usize),
    FixTable(PlayerId, Option<u32>),
    /// Groups the players into teams before play begins; no teams dissolves them. The two teams of
    /// a team draft get alternate seats.
    FormTeams(Vec<Vec<PlayerId>>),
    /// Draws the seats anew, in pods of these sizes. A further draft fills them by the standings.
    DrawSeats(Vec<usize>),
    SwapSeats(PlayerId, PlayerId),
    MoveToPod(PlayerId, usize),
    /// Seats the field for a further draft, and plans its rounds. It reopens a finished event.
    NewDraft,
    /// Lets two players who have finished begin the next round. See [`Event::early_starts`](crate::Event::early_starts).
    StartEarly([PlayerId; 2]),
    /// Sends a player of each of two level teams to one more match.
    BeginDecider([PlayerId; 2]),
    /// For one pod alone, where pods pair within themselves.
    InPod(usize, PodCommand),
    /// Draws the next planned Swiss round; where pods are in different rounds, for the slowest.
    DrawRound,
    /// Plans one more Swiss round and draws it.
    AddRound,
    /// Draws the current round, or the cut, once more. After a correction, only in its own pod.
    DrawAgain,
    /// Declines the new draw that a correction has offered. The next correction offers it again.
    KeepDraw,
    /// Removes the current round with its results, or the seats of a draft that has no round yet.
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
pub enum PodCommand {
    DrawRound,
    DrawAgain,
    TakeBackRound,
    Clock(ClockCommand),
}

impl Command {
    /// The same for that pod alone, if there is one and the command can be.
    pub fn in_pod(self, pod: Option<usize>) -> Self {
        let Some(pod) = pod else { return self };
        let command = match self {
            Self::DrawRound => PodCommand::DrawRound,
            Self::DrawAgain => PodCommand::DrawAgain,
            Self::TakeBackRound => PodCommand::TakeBackRound,
            Self::Clock(command) => PodCommand::Clock(command),
            other => return other,
        };
        Self::InPod(pod, command)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
pub enum Warning {
    Namesake(Name),
    Rematch([PlayerId; 2]),
    SecondBye(PlayerId),
    /// These two would meet, although pods play among themselves.
    CrossesPods([PlayerId; 2]),
    /// These drawn matches would not be played.
    Dissolves(Vec<MatchId>),
    /// These results would go.
    Clears(Vec<MatchId>),
    /// The new draw would get a fresh clock in place of the one that has been started.
    ResetsClock,
    Several(Vec<Warning>),
}
