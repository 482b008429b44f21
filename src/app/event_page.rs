//! The pages of an event, put together from the features.

use leptos::prelude::*;
use turnierwart_tournament::Event;

use super::frame::Frame;
use super::navigation::EventNavigation;
use crate::features::backup::BackupReminder;
use crate::features::big_screen::BigScreenPage;
use crate::features::bracket::BracketTab;
use crate::features::called_draft::CalledDraftPage;
use crate::features::decks::DecksPage;
use crate::features::door::DoorPage;
use crate::features::event_log::EventLogPage;
use crate::features::event_menu::{EventMenu, UndoButton};
use crate::features::event_settings::EventSettingsPage;
use crate::features::export::ExportPage;
use crate::features::hand_over::{HandOverItem, RoleBanner};
use crate::features::help::ExampleBanner;
use crate::features::next_step::NextStep;
use crate::features::outlook::OutlookButton;
use crate::features::players::{AddPlayerButton, PlayersTab};
use crate::features::print::PrintPage;
use crate::features::round::RoundTab;
use crate::features::round_clock::{ExpectedEnd, RoundClock, TimeSetBack};
use crate::features::show_to_players::ShowToPlayersButton;
use crate::features::standings::{StandingsTab, Winners};
use crate::route::{Route, Tab};
use crate::state::events::use_session;
use crate::ui::{Page, use_is_wide};
use crate::widgets::deletion::DeletedBanner;
use crate::widgets::event_status::EventStatus;
use crate::widgets::standings_table::StandingsTable;
use crate::widgets::teams::Scoreboard;

/// Up to this size a desktop shows the standings beside the tables. Above it, a tap stays free of
/// computing them.
const MOST_PLAYERS_BESIDE: usize = 64;

#[component]
pub fn EventPage(tab: Tab) -> impl IntoView {
    let page = match tab {
        Tab::Round => view! { <RoundPage /> }.into_any(),

        Tab::Standings => view! { <StandingsPage /> }.into_any(),

        Tab::Bracket => {
            view! { <TabPage footer=NextStep wide=true><BracketTab /></TabPage> }.into_any()
        }
        Tab::Players => {
            view! { <TabPage footer=AddPlayerButton><PlayersTab /></TabPage> }.into_any()
        }

        Tab::Log => view! { <EventLogPage /> }.into_any(),
        Tab::Settings => view! { <EventSettingsPage /> }.into_any(),

        Tab::Decks => view! { <DecksPage /> }.into_any(),
        Tab::Door => view! { <DoorPage /> }.into_any(),
        Tab::Export => view! { <ExportPage /> }.into_any(),

        Tab::Draft => view! { <CalledDraftPage /> }.into_any(),
        Tab::Print => view! { <PrintPage /> }.into_any(),
        Tab::Display => view! { <BigScreenPage /> }.into_any(),
    };
    view! {
        <Frame>
            {page}
            {(tab != Tab::Display).then(|| view! { <EventNavigation tab /> })}
        </Frame>
    }
}

#[component]
fn RoundPage() -> impl IntoView {
    let (session, is_wide) = (use_session(), use_is_wide());
    let has_standings = Memo::new(move |_| {
        session.with(|event| event.has_started() && event.players().len() <= MOST_PLAYERS_BESIDE)
    });
    let has_score = Memo::new(move |_| session.with(Event::team_score).is_some());
    let score = move || has_score.get().then(|| view! { <Scoreboard as_card=is_wide.get() /> });
    let hero = move || view! { <Show when=move || !is_wide.get()>{score}<RoundClock /></Show> };
    view! {
        <TabPage hero action=ShowToPlayersButton footer=NextStep wide=true>
            <div class="round-page">
                <Show when=move || is_wide.get()>
                    <div class="round-clock stack">
                        <RoundClock as_card=true />
                        <ExpectedEnd />
                    </div>
                </Show>
                <div class="round-tables stack">
                    <TimeSetBack />
                    {move || is_wide.get().then(score)}
                    <RoundTab />

                    <OutlookButton />

                    <Show when=move || !is_wide.get()><ExpectedEnd /></Show>
                </div>
                <Show when=move || is_wide.get() && has_standings.get()>
                    <div class="side stack">
                        <StandingsTable />
                    </div>
                </Show>
            </div>
        </TabPage>
    }
}

#[component]
fn StandingsPage() -> impl IntoView {
    let session = use_session();
    let is_finished = Memo::new(move |_| session.with(Event::finished_at).is_some());
    let hero = move || {
        view! {
            <Show when=move || is_finished.get()>
                <Winners />
            </Show>
        }
    };
    view! {
        <TabPage hero footer=NextStep is_occasion=is_finished>
            <BackupReminder />
            <StandingsTab />

            <OutlookButton />
        </TabPage>
    }
}

/// What surrounds each of the four tabs.
#[component]
fn TabPage(
    #[prop(optional, into)] hero: ViewFn,
    /// In the header, before those that every tab has.
    #[prop(optional, into)]
    action: ViewFn,
    #[prop(into)] footer: ViewFn,
    #[prop(optional)] wide: bool,
    /// Keeps the felt header on a desktop too, where the rail is the felt otherwise.
    #[prop(optional, into)]
    is_occasion: Signal<bool>,
    children: Children,
) -> impl IntoView {
    let (session, is_wide) = (use_session(), use_is_wide());
    let actions = move || {
        view! {
            {action.run()}
            <UndoButton />
            <EventMenu hand_over=HandOverItem />
        }
    };
    view! {
        <Page
            title=Memo::new(move |_| session.with(|event| event.settings().title.clone()))
            subtitle=EventStatus
            parent=Route::Events
            felt=move || !is_wide.get() || is_occasion.get()
            class="event"
            actions
            hero
            footer
            wide
        >
            <DeletedBanner />
            <ExampleBanner />
            <RoleBanner />

            {children()}
        </Page>
    }
}
