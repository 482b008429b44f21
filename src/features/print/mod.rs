//! Lists, result slips and the bracket on paper. The page shows what the printer will get.

mod document;
mod paper;
mod slip;

use document::{Document, Subject};
use leptos::either::Either;
use leptos::prelude::*;
use paper::Paper;
use strum::IntoEnumIterator;
use turnierwart_tournament::{Event, Phase, Prizes};

use crate::platform::system;
use crate::route::{Route, Tab};
use crate::state::events::use_session;
use crate::text::print as words;
use crate::ui::{Blocked, Button, Chip, Chips, Empty, Kind, Page, Symbol};

#[component]
pub fn PrintPage() -> impl IntoView {
    let session = use_session();
    let has_teams = session.peek(Event::line_up).is_some();
    let chosen = RwSignal::new(match session.peek(Event::phase) {
        Phase::Preparing | Phase::Drafting { .. } => Subject::Seats,
        _ if has_teams => Subject::Teams,
        Phase::Finished => Subject::Standings,
        _ => Subject::ByName,
    });
    let document = Memo::new(move |_| session.with(|event| Document::of(event, chosen.get())));
    let percent_ready = RwSignal::new(0);

    let has_bracket =
        session.peek(|event| event.bracket().is_some() || event.planned_cut().is_some());
    let has_prizes = session.peek(|event| *event.prizes() != Prizes::None);
    let subjects = Subject::iter().filter(move |subject| match subject {
        Subject::Bracket => has_bracket,
        Subject::Prizes => has_prizes,
        Subject::Teams => has_teams,
        _ => true,
    });
    let chip = move |subject: Subject| {
        let pressed = Signal::derive(move || chosen.get() == subject);
        view! { <Chip pressed on_press=move || chosen.set(subject)>{subject.label()}</Chip> }
    };
    let preview = move || match document.get() {
        Ok(document) => Either::Left(view! { <Paper document percent_ready /> }),
        Err(advice) => {
            Either::Right(view! { <Empty icon=Symbol::Print heading=words::nothing() advice /> })
        }
    };
    let print = move || {
        view! {
            <Show when=move || document.read().is_ok()>
                <Show
                    when=move || percent_ready.get() == 100
                    fallback=|| view! { <Blocked>{words::preparing()}</Blocked> }
                >
                    <Button kind=Kind::Primary icon=Symbol::Print on_press=system::print>{words::title()}</Button>
                </Show>
            </Show>
        }
    };
    view! {
        <Page title=words::title() parent=Route::Event(session.id, Tab::Round) class="printing" footer=print>
            <Chips>{subjects.map(chip).collect_view()}</Chips>
            {preview}
        </Page>
    }
}
