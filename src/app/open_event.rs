//! Reading the event of a page, and what is shown if that fails.

use leptos::either::EitherOf3;
use leptos::prelude::*;
use leptos::task::spawn_local;
use turnierwart_tournament::Id;

use super::frame::Frame;
use super::navigation::MainNavigation;
use crate::features::backup::SaveOutButton;
use crate::route::Route;
use crate::state::events::{LoadError, use_events};
use crate::state::saving::describe;
use crate::text::{self, events as words};
use crate::ui::{Button, Empty, Kind, Page, Symbol};
use crate::widgets::deletion::use_deletion;

/// Shows its children once the event is read, and gives it to them as their session.
#[component]
pub fn OpenEvent(id: Id, children: ChildrenFn) -> impl IntoView {
    let events = use_events();
    let opened = RwSignal::new(events.find(id).map(Ok));
    if opened.read_untracked().is_none() {
        spawn_local(async move { _ = opened.try_set(Some(events.open(id).await)) });
    }
    move || match opened.get() {
        None => EitherOf3::A(
            view! { <progress class="loading" aria-label=words::opening()></progress> },
        ),
        Some(Ok(session)) if !session.is_erased() => {
            provide_context(session);
            EitherOf3::B(untrack(|| children()))
        }
        Some(failed) => {
            let error = failed.err().unwrap_or(LoadError::Missing);
            EitherOf3::C(view! { <Frame><Unreadable id error /><MainNavigation /></Frame> })
        }
    }
}

#[component]
fn Unreadable(id: Id, error: LoadError) -> impl IntoView {
    let deletion = use_deletion();
    let (cause, is_stored) = match error {
        LoadError::Missing => (words::not_here().to_owned(), false),
        LoadError::Storage(error) => (describe(&error), false),
        LoadError::TooNew => (words::too_new().to_owned(), true),
        LoadError::Damaged(error) => (words::damaged(error.message(text::language())), true),
    };
    view! {
        <Page title="Turnierwart" parent=Route::Events>
            <Empty icon=Symbol::Warning heading=words::cannot_open() advice=cause>
                <Show when=move || is_stored>
                    <div class="buttons centred">
                        <SaveOutButton id />
                        <Button kind=Kind::Quiet icon=Symbol::Trash on_press=move || deletion.erase(id)>
                            {words::erase()}
                        </Button>
                    </div>
                </Show>
            </Empty>
        </Page>
    }
}
