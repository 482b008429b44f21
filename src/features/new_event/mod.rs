//! A new event: who is here, and one line for the plan.

mod next_evening;
mod plan;
mod player_picker;
mod saved_form;

use leptos::prelude::*;
pub use next_evening::NextEveningPage;
use plan::PlanLine;
use player_picker::{Picker, PlayerPicker};
use saved_form::use_saved_form;
use turnierwart_tournament::plans::{LATELY, Setup, next_title};
use turnierwart_tournament::{Format, Id, Mode, Summary};

use crate::platform::system;
use crate::route::{Route, Tab, use_router};
use crate::state;
use crate::state::events::{EventList, EventSession, Listing, Local, use_events};
use crate::state::notices::use_notices;
use crate::state::people::use_people;
use crate::state::preferences::use_preferences;
use crate::text::{self, setup as words};
use crate::ui::{Blocked, Button, Kind, Page};

#[component]
pub fn NewEventPage(
    /// The form starts from its plan and its players.
    #[prop(optional)]
    earlier: Option<EventSession>,
) -> impl IntoView {
    let repeats = earlier.map(|session| session.id);
    let (people, saved) = (use_people(), use_saved_form(repeats));
    let finished = use_events().watch(EventList::Finished, Some(LATELY as u32));
    let form = move || {
        let lately = counted(finished.get_untracked().into_iter().flatten());
        let fresh = earlier.map_or_else(usual_setup, |earlier| same_again(earlier, &lately));
        view! { <Form repeats fresh lately /> }
    };
    view! {
        <Show when=move || people.is_loaded() && saved.is_read() && finished.read().is_some()>
            {form()}
        </Show>
    }
}

fn counted(listings: impl Iterator<Item = Listing>) -> Vec<Summary> {
    let counted = listings.filter(|listing| !listing.local.example && !listing.local.set_aside);
    counted.map(|listing| listing.summary).collect()
}

fn usual_setup() -> Setup {
    let preferences = use_preferences();
    let (mode, minutes) = untrack(|| (preferences.last_mode.get(), preferences.round_minutes()));
    Setup::new(&usual_title(system::now(), Format::Draft), mode, minutes)
}

/// It shows `fresh`, unless the form that `repeats` this event or series was left half filled.
#[component]
fn Form(repeats: Option<Id>, fresh: Setup, lately: Vec<Summary>) -> impl IntoView {
    let (people, events, notices, router) =
        (use_people(), use_events(), use_notices(), use_router());
    let (preferences, saved) = (use_preferences(), use_saved_form(repeats));
    let roster = people.roster().get_untracked();
    let (setup, typed) = saved.restore(&roster).unwrap_or((fresh, String::new()));
    let (setup, typed) = (RwSignal::new(setup), RwSignal::new(typed));
    let is_started = StoredValue::new(false);
    Effect::watch(
        move || (setup.track(), typed.track()),
        move |_, _, _| {
            if !is_started.get_value() {
                saved.keep(setup.get_untracked(), typed.get_untracked());
            }
        },
        false,
    );

    let picker = Picker::new(setup, typed, roster.regulars_first(&lately));
    let start = move || {
        if !picker.take_typed() {
            return;
        }
        let setup = setup.get_untracked();
        match setup.start(state::stamp()) {
            Ok(event) => {
                is_started.set_value(true);
                people.remember(&setup.players);
                // Teams need six or eight, so the next evening must not start from them.
                let is_usual = setup.mode != Some(Mode::TeamDraft);
                if is_usual && preferences.last_mode.get_untracked() != setup.mode {
                    preferences.last_mode.set(setup.mode);
                }
                let session = events.create(event, Local::default());
                saved.forget();
                router.replace(Route::Event(session.id, Tab::Round));
            }
            Err(refusal) => notices.error(refusal.message(text::language())),
        }
    };
    let count = Memo::new(move |_| picker.count());
    let footer = move || {
        view! {
            <Show when=move || { count.get() >= 2 } fallback=|| view! { <Blocked>{words::pick_two()}</Blocked> }>
                <Button kind=Kind::Primary on_press=start>{move || words::start(count.get())}</Button>
            </Show>
        }
    };
    view! {
        <Page
            title=words::who_is_here()
            subtitle=text::events::new_event
            parent=Route::Events
            class="new-event"
            summary=move || view! { <PlanLine setup /> }
            footer
        >
            <PlayerPicker picker />
        </Page>
    }
}

fn same_again(earlier: EventSession, lately: &[Summary]) -> Setup {
    let roster = use_people().roster();
    let mut setup = earlier.peek(|event| Setup::again(event, &roster.read_untracked()));
    let (title, format) = (&setup.rules.title, setup.rules.format);
    setup.rules.title = if *title == usual_title(earlier.peek(|event| event.created_at()), format) {
        usual_title(system::now(), format)
    } else {
        let running = untrack(|| use_events().running()).unwrap_or_default();
        let others = lately.iter().chain(running.iter().map(|listing| &listing.summary));
        next_title(title, others.map(|other| other.title.as_str()))
    };
    setup
}

/// "Friday Draft".
fn usual_title(at: i64, format: Format) -> String {
    words::default_name(system::format_weekday(at), format.label())
}
