//! Which screen is due. It follows from the public view and the saved notes, so a reload resumes.

use turnierwart_werewolf::{EventKind, Look, Phase, PlayerId, PublicView};

use super::cover::{Cover, Detour};
use super::story::chapter;
use crate::state::record::{Status, Unreadable};
use crate::state::werewolf::{Notes, Werewolf};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Screen {
    Loading,
    Unreadable(Unreadable),
    Setup,
    /// With the number of events told before it, since one chapter can follow another.
    Story(usize),
    Cover(Reader, Purpose),
    Secret(Reader, Purpose),
    Discussion,
    CallToVote,
    ShowOfHands,
    LastAct(PlayerId),
    Ending,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Reader {
    Player(PlayerId),
    /// One of the dead, who sees everything.
    Ghost(PlayerId),
    Narrator,
}

impl Reader {
    /// What the table is told when this reader lifts the cover out of turn.
    pub fn look(self) -> Look {
        match self {
            Self::Player(id) => Look::Role(id),
            Self::Ghost(id) => Look::Ghost(id),
            Self::Narrator => Look::Narrator,
        }
    }
}

/// Why the reader has the phone.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Purpose {
    Turn,
    /// To see what came of the turn.
    Outcome,
    /// For another look, out of turn.
    Look,
}

impl Screen {
    pub fn due(game: Werewolf, cover: Cover) -> Self {
        match game.status() {
            Status::Loading => return Self::Loading,
            Status::Unreadable(cause) => return Self::Unreadable(cause),
            Status::Ready => {}
        }
        let (public, notes) = (game.public(), game.notes());
        let covered = |reader, purpose| match cover.is_lifted_by(reader) {
            true => Self::Secret(reader, purpose),
            false => Self::Cover(reader, purpose),
        };
        match (cover.detour(), notes.holder) {
            (Some(Detour::Look(reader)), _) => return covered(reader, Purpose::Look),
            (Some(Detour::ShowOfHands), _) => return Self::ShowOfHands,
            (None, Some(id)) => return covered(Reader::Player(PlayerId(id)), Purpose::Outcome),
            (None, None) => {}
        }
        match (chapter(&public, notes.told).last().map(|event| &event.kind), public.phase) {
            (_, Phase::Lobby) => Self::Setup,
            (Some(EventKind::VotingStarted), _) => Self::CallToVote,
            (Some(_), _) => Self::Story(notes.told),
            (None, Phase::Day) => Self::Discussion,
            (None, Phase::LastAct(player)) => Self::LastAct(player),
            (None, Phase::Ended(_)) => Self::Ending,
            (None, Phase::Night(_)) if notes.narrated => covered(Reader::Narrator, Purpose::Turn),
            (None, _) => next_in_turn(&public, &notes)
                .map_or(Self::Loading, |player| covered(Reader::Player(player), Purpose::Turn)),
        }
    }
}

/// In seat order; those who were skipped come last.
pub fn next_in_turn(public: &PublicView, notes: &Notes) -> Option<PlayerId> {
    let mut seats = public.seats.iter().skip(notes.from_seat).chain(&public.seats);
    seats.find(|seat| public.waiting_for.contains(&seat.id)).map(|seat| seat.id)
}
