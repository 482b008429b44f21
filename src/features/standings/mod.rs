//! The standings tab, which is also the end of the evening.

mod winners;

use leptos::prelude::*;
use turnierwart_tournament::Mode;
pub use winners::Winners;

use crate::route::{Route, Tab};
use crate::state::events::use_session;
use crate::text::{self, standings as words};
use crate::ui::{ButtonLink, Fold, Kind, Switch, Symbol};
use crate::widgets::name_sheets::SEARCH_FROM;
use crate::widgets::prize_table::PrizeTable;
use crate::widgets::standings_table::StandingsTable;

#[component]
pub fn StandingsTab() -> impl IntoView {
    let session = use_session();
    // A knockout has neither tiebreakers nor prizes by record.
    let is_over = Memo::new(move |_| {
        session
            .with(|event| event.finished_at().is_some() && event.settings().mode != Mode::Knockout)
    });
    let wants_figures = RwSignal::new(false);
    // Below a long table nobody would find what belongs to the end.
    let is_long = session.peek(|event| event.players().len()) >= SEARCH_FROM;
    let ending = move || {
        view! {
            <Show when=move || is_over.get()>
                <div class="ending">
                    <Switch
                        label=words::show_tiebreakers()
                        value=wants_figures
                        on_change=move |wanted| wants_figures.set(wanted)
                    />
                    <Fold summary=words::by_record()><PrizeTable /></Fold>
                </div>
            </Show>
        }
    };
    view! {
        {is_long.then(ending)}
        <StandingsTable records_only=Signal::derive(move || is_over.get() && !wants_figures.get()) />
        {(!is_long).then(ending)}
        <Show when=move || session.with(|event| event.finished_at().is_some()) && session.leads()>
            <ButtonLink kind=Kind::Quiet icon=Symbol::Cards to=Route::Event(session.id, Tab::Decks)>
                {text::decks::note_decks()}
            </ButtonLink>
        </Show>
    }
}
