//! Werewolf on one phone. A screen is drawn once, from the view of whoever may read it.

mod art;
mod attendance;
mod cover;
mod cover_screen;
mod day;
mod ending;
mod frame;
mod menu;
mod narration;
mod narrator_screen;
mod picking;
mod rules;
mod screen;
mod seating;
mod secrets;
mod setup;
mod story;
mod tunes;
mod turn;
mod village;

use cover::Cover;
use cover_screen::CoverScreen;
use day::{CallToVote, Discussion, LastAct, ShowOfHands};
use ending::Ending;
use leptos::prelude::*;
use leptos::task::spawn_local;
use narrator_screen::{GhostScreen, NarratorScreen};
use screen::{Reader, Screen};
use setup::Setup;
use story::Story;
use turn::PlayerScreen;

use crate::platform::wake_lock;
use crate::route::Route;
use crate::state::record::Unreadable;
use crate::state::werewolf::use_werewolf;
use crate::text::{games, werewolf as words};
use crate::ui::{Button, Empty, Kind, Page, Symbol};

const AWAKE: &str = "werewolf";

#[component]
pub fn WerewolfPage() -> impl IntoView {
    let (game, cover) = (use_werewolf(), Cover::provide());
    // The set-up follows changes by itself, so that its fields keep the focus.
    let due = game.watch(move |game| match Screen::due(game, cover) {
        Screen::Setup => (Screen::Setup, 0),
        screen => (screen, game.revision()),
    });
    Effect::new(move || {
        let (screen, _) = due.get();
        let is_resting = matches!(screen, Screen::Unreadable(_) | Screen::Setup | Screen::Ending);
        wake_lock::hold(AWAKE, !is_resting);
        if !matches!(screen, Screen::Secret(..)) {
            cover.lower();
        }
    });
    on_cleanup(|| wake_lock::hold(AWAKE, false));
    // Keyed, so that no element of one reader's screen is used again for the next.
    view! { <For each=move || [due.get()] key=|due| *due children=|(screen, _)| view! { <DueScreen screen /> } /> }
}

#[component]
fn DueScreen(screen: Screen) -> impl IntoView {
    match screen {
        Screen::Loading => ().into_any(),
        Screen::Unreadable(cause) => view! { <UnreadableGame cause /> }.into_any(),
        Screen::Setup => view! { <Setup /> }.into_any(),
        Screen::Story(told_before) => view! { <Story told_before /> }.into_any(),
        Screen::Cover(reader, purpose) => view! { <CoverScreen reader purpose /> }.into_any(),
        Screen::Secret(Reader::Player(player), purpose) => {
            view! { <PlayerScreen player purpose /> }.into_any()
        }
        Screen::Secret(Reader::Ghost(player), _) => view! { <GhostScreen player /> }.into_any(),
        Screen::Secret(Reader::Narrator, purpose) => {
            view! { <NarratorScreen purpose /> }.into_any()
        }
        Screen::Discussion => view! { <Discussion /> }.into_any(),
        Screen::CallToVote => view! { <CallToVote /> }.into_any(),
        Screen::ShowOfHands => view! { <ShowOfHands /> }.into_any(),
        Screen::LastAct(actor) => view! { <LastAct actor /> }.into_any(),
        Screen::Ending => view! { <Ending /> }.into_any(),
    }
}

#[component]
fn UnreadableGame(cause: Unreadable) -> impl IntoView {
    let game = use_werewolf();
    let advice = match cause {
        Unreadable::TooNew => words::too_new(),
        Unreadable::Damaged => words::damaged(),
    };
    let footer = move || {
        view! { <Button kind=Kind::Primary on_press=move || spawn_local(game.set_aside())>{words::new_game()}</Button> }
    };
    view! {
        <Page title=games::werewolf() parent=Route::Games class="ww" felt=true footer>
            <Empty icon=Symbol::Warning heading=words::unreadable() advice />
        </Page>
    }
}
