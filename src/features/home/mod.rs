//! The front door: what is running, the next evening, and the last winners.

mod deleted;
mod next_evening;
mod running;

pub use deleted::DeletedEventsPage;
use leptos::prelude::*;
use next_evening::NextEvening;
use running::RunningEvents;

use crate::route::{Route, Tab};
use crate::state::events::{EventList, Listing, use_events};
use crate::state::werewolf::use_werewolf;
use crate::text::{self, events as words};
use crate::ui::{AfterPaint, ButtonLink, Hint, Icon, Kind, List, Page, RowLink, Section, Symbol};
use crate::widgets::event_row::EventRow;

const RECENT_EVENTS: u32 = 4;

#[component]
pub fn HomePage(
    /// The button that opens a file.
    #[prop(optional, into)]
    open_file: ViewFn,
    /// The button that opens the example.
    #[prop(optional, into)]
    example: ViewFn,
) -> impl IntoView {
    let events = use_events();
    let finished = events.watch(EventList::Finished, Some(RECENT_EVENTS));
    let is_read = move || events.running().is_some() && finished.read().is_some();
    let running = Memo::new(move |_| events.running().unwrap_or_default());
    let recent = Memo::new(move |_| finished.get().unwrap_or_default());
    let example = StoredValue::new(example);
    let help = || {
        view! {
            <a class="icon-button" href=Route::Help.href() aria-label=text::settings::rules_and_help()>
                <Icon symbol=Symbol::Help />
            </a>
        }
    };
    let footer = move || {
        view! {
            {open_file.run()}
            <ButtonLink kind=Kind::Primary icon=Symbol::Plus to=Route::New>{words::new_event()}</ButtonLink>
        }
    };
    view! {
        <Page title="Turnierwart" actions=help footer wide=true class="home">
            <Show when=is_read>
                <Show
                    when=move || !running.read().is_empty() || !recent.read().is_empty()
                    fallback=move || view! { <Welcome>{example.get_value().run()}</Welcome> }
                >
                    <div class="columns">
                        <div class="stack">
                            <RunningEvents running />
                            <NextEvening running recent />
                        </div>
                        <Lately recent />
                    </div>
                </Show>
                <AfterPaint><GameUnderWay /></AfterPaint>
            </Show>
            <List>
                <For each=move || events.damaged() key=|id| *id let(id)>
                    <RowLink
                        icon=Symbol::Warning
                        title=words::unreadable()
                        detail=words::unreadable_detail()
                        to=Route::Event(id, Tab::Round)
                    />
                </For>
            </List>
            <Show when=is_read><AfterPaint><DeletedLink /></AfterPaint></Show>
        </Page>
    }
}

#[component]
fn Welcome(children: Children) -> impl IntoView {
    view! {
        <div class="welcome felt">
            <Icon symbol=Symbol::Trophy />
            <h2 class="serif">{words::welcome()}</h2>
            <Hint>{words::welcome_detail()}</Hint>
            {children()}
        </div>
    }
}

#[component]
fn GameUnderWay() -> impl IntoView {
    let is_under_way = use_werewolf().watch(|game| game.is_under_way());
    view! {
        <Show when=move || is_under_way.get()>
            <List>
                <RowLink icon=Symbol::Moon title=text::games::werewolf() detail=text::games::under_way() to=Route::Werewolf />
            </List>
        </Show>
    }
}

#[component]
fn DeletedLink() -> impl IntoView {
    let deleted = use_events().watch(EventList::Deleted, Some(1));
    view! {
        <Show when=move || deleted.read().as_ref().is_some_and(|deleted| !deleted.is_empty())>
            <ButtonLink kind=Kind::Quiet icon=Symbol::Trash to=Route::Deleted>{words::deleted_events()}</ButtonLink>
        </Show>
    }
}

#[component]
fn Lately(recent: Memo<Vec<Listing>>) -> impl IntoView {
    let all = || view! { <ButtonLink kind=Kind::Quiet to=Route::History>{words::all_events()}</ButtonLink> };
    view! {
        <Show when=move || !recent.read().is_empty()>
            <Section heading=words::recent() aside=all>
                <List>{move || recent.get().into_iter().map(|listing| view! { <EventRow listing /> }).collect_view()}</List>
            </Section>
        </Show>
    }
}
