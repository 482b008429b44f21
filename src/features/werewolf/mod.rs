//! Werewolf on one phone. This file decides which screen is due. Screens get views, never the
//! game, so a page cannot hold a secret that is not its reader's.

mod cover;
mod cues;
mod day;
mod desk;
mod ending;
mod frame;
mod menu;
mod narration;
mod picking;
mod pieces;
mod saving;
mod seating;
mod setup;
mod sitting;
mod story;
mod turn;

use leptos::prelude::*;
use turnierwart_werewolf::{EventKind, Phase, PlayerId, PublicView};

use crate::platform::wake_lock;
use sitting::{Detour, Notes, Reader};

const AWAKE: &str = "werewolf";

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Loading,
    Unreadable,
    Setup,
    /// With the number of events told before it, since one chapter can follow another.
    Story(usize),
    Cover(Reader),
    Secret(Reader),
    Discussion,
    CallToVote,
    ShowOfHands,
    LastAct(PlayerId),
    Ending,
}

pub fn page() -> AnyView {
    cover::start();
    saving::start();
    on_cleanup(|| {
        cover::leave();
        wake_lock::hold(AWAKE, false);
    });
    // The set-up follows changes by itself, so that its fields keep the focus.
    let due = Memo::new(|_| match due_screen() {
        Screen::Setup => (Screen::Setup, 0),
        screen => (screen, sitting::revision()),
    });
    (move || {
        let (screen, _) = due.get();
        let is_resting = matches!(screen, Screen::Unreadable | Screen::Setup | Screen::Ending);
        wake_lock::hold(AWAKE, !is_resting);
        untrack(|| show(screen)).unwrap_or_else(|| ().into_any())
    })
    .into_any()
}

fn due_screen() -> Screen {
    match saving::state() {
        saving::State::Loading => return Screen::Loading,
        saving::State::Unreadable { .. } => return Screen::Unreadable,
        saving::State::Ready => {}
    }
    let (public, notes) = (sitting::public(), sitting::notes());
    let behind_cover =
        |reader| if cover::is_lifted() { Screen::Secret(reader) } else { Screen::Cover(reader) };
    match (sitting::detour(), notes.holder) {
        (Some(Detour::Look(reader)), _) => return behind_cover(reader),
        (Some(Detour::ShowOfHands), _) => return Screen::ShowOfHands,
        (None, Some(holder)) => return behind_cover(Reader::Player(PlayerId(holder))),
        (None, None) => {}
    }
    match (story::chapter(&public, notes.told).last().map(|event| &event.kind), public.phase) {
        (_, Phase::Lobby) => Screen::Setup,
        (Some(EventKind::VotingStarted), _) => Screen::CallToVote,
        (Some(_), _) => Screen::Story(notes.told),
        (None, Phase::Day) => Screen::Discussion,
        (None, Phase::LastAct(player)) => Screen::LastAct(player),
        (None, Phase::Ended(_)) => Screen::Ending,
        (None, Phase::Night(_)) if notes.narrated => behind_cover(Reader::Narrator),
        (None, _) => next_in_turn(&public, &notes)
            .map_or(Screen::Loading, |player| behind_cover(Reader::Player(player))),
    }
}

/// In seat order; those who were skipped come last.
fn next_in_turn(public: &PublicView, notes: &Notes) -> Option<PlayerId> {
    let mut seats = public.seats.iter().skip(notes.from_seat).chain(&public.seats);
    seats.find(|seat| public.waiting_for.contains(&seat.id)).map(|seat| seat.id)
}

fn show(screen: Screen) -> Option<AnyView> {
    let public = sitting::public();
    Some(match screen {
        Screen::Loading => {
            view! { <progress class="loading" aria-hidden="true"></progress> }.into_any()
        }
        Screen::Unreadable => saving::unreadable_page(),
        Screen::Setup => setup::page(),
        Screen::Story(told) => story::page(&public, told),
        Screen::Cover(reader) => cover::page(&public, reader),
        Screen::Secret(Reader::Player(id)) => turn::page(id, sitting::view_of(id)?)?,
        Screen::Secret(Reader::Narrator) => desk::page(&public, sitting::narrator_view()),
        Screen::Discussion => day::discussion(&public),
        Screen::CallToVote => day::call_to_vote(&public),
        Screen::ShowOfHands => day::show_of_hands(&public),
        Screen::LastAct(id) => {
            let view = sitting::view_of(id)?;
            day::last_act(&public, id, view.role?, view.task?)
        }
        Screen::Ending => ending::page(&public, &sitting::recap()?),
    })
}
