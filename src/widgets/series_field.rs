//! An event's series and its cube: typed, or picked from earlier ones.

use leptos::prelude::*;
use turnierwart_tournament::{Cube, Note, Summary, known_cubes, name_key};

use crate::state::club::use_series;
use crate::state::events::{EventList, use_events};
use crate::state::notices::use_notices;
use crate::text::{self, series as words};
use crate::ui::{Chip, Chips, TextField};

const EARLIER_EVENTS: u32 = 200;
const MOST_OFFERED: usize = 12;

/// The running events and the latest finished ones, the newest first.
pub fn earlier_events() -> Memo<Vec<Summary>> {
    let events = use_events();
    let finished = events.watch(EventList::Finished, Some(EARLIER_EVENTS));
    Memo::new(move |_| {
        let listings = events.running().into_iter().chain(finished.get()).flatten();
        listings.map(|listing| listing.summary).collect()
    })
}

#[component]
pub fn SeriesField(
    #[prop(into)] value: Signal<Option<String>>,
    #[prop(into)] on_change: Callback<Option<String>>,
    #[prop(default = earlier_events())] earlier: Memo<Vec<Summary>>,
) -> impl IntoView {
    let (records, notices) = (use_series(), use_notices());
    let all = Memo::new(move |_| records.all(earlier.read().iter()));
    let name = Memo::new(move |_| {
        let name = value.get().unwrap_or_default();
        all.read().called(&name).map_or(name, |series| series.name.clone())
    });
    let offered =
        Signal::derive(move || all.read().all().iter().map(|it| it.name.clone()).collect());
    let choose = move |typed: String| match all.with_untracked(|all| all.meant_by(&typed)) {
        Ok(series) => on_change.run(series.map(|series| series.name)),
        Err(refusal) => notices.error(refusal.message(text::language())),
    };
    view! { <NameOrPick label=words::series() name offered on_choose=choose /> }
}

#[component]
pub fn SeriesAndCube(
    #[prop(into)] series: Signal<Option<String>>,
    #[prop(into)] cube: Signal<Option<Cube>>,
    #[prop(into)] on_note: Callback<Note>,
) -> impl IntoView {
    let (earlier, notices) = (earlier_events(), use_notices());
    let known = Memo::new(move |_| known_cubes(earlier.read().iter()));
    let name = Memo::new(move |_| cube.get().unwrap_or_default().name);
    let stored_link = Memo::new(move |_| cube.get().and_then(|cube| cube.link).unwrap_or_default());
    let link = RwSignal::new(String::new());
    Effect::new(move || link.set(stored_link.get()));
    let note = move |cube: Cube| match cube.checked() {
        Ok(cube) => on_note.run(Note::Cube(cube)),
        Err(refusal) => notices.error(refusal.message(text::language())),
    };
    let choose = move |name: String| {
        let same =
            known.get_untracked().into_iter().find(|it| name_key(&it.name) == name_key(&name));
        // A link that was typed before the name belongs to it. That of another cube does not.
        let link = Some(link.get_untracked()).filter(|link| *link != stored_link.get_untracked());
        let cube = same.unwrap_or(Cube::named(&name));
        note(Cube { link: link.or(cube.link), ..cube });
    };
    let set_link = move || {
        if let Some(cube) = cube.get_untracked() {
            note(Cube { link: Some(link.get_untracked()), ..cube });
        }
    };
    let offered = Signal::derive(move || known.read().iter().map(|it| it.name.clone()).collect());
    view! {
        <SeriesField value=series on_change=move |name| on_note.run(Note::Series(name)) earlier />
        <NameOrPick label=words::cube_or_set() name offered on_choose=choose />
        <TextField label=words::link() value=link on_done=set_link is_address=true />
    }
}

/// A field with the earlier names below it. A tap on the chosen one clears it.
#[component]
pub fn NameOrPick(
    label: &'static str,
    name: Memo<String>,
    offered: Signal<Vec<String>>,
    #[prop(into)] on_choose: Callback<String>,
) -> impl IntoView {
    let typed = RwSignal::new(String::new());
    Effect::new(move || typed.set(name.get()));
    // A choice changes the order, and no chip may move under the finger.
    let shown = Memo::new(move |before: Option<&Vec<String>>| {
        let mut shown = before.cloned().unwrap_or_default();
        let offered = offered.get();
        let new: Vec<String> = offered.into_iter().filter(|name| !shown.contains(name)).collect();
        shown.extend(new);
        shown.truncate(MOST_OFFERED);
        shown
    });
    let chip = move |option: String| {
        let (key, label) = (name_key(&option), option.clone());
        let pressed = Signal::derive(move || name_key(&name.read()) == key);
        let choose =
            move || on_choose.run(if pressed.get() { String::new() } else { option.clone() });
        view! { <Chip pressed on_press=choose>{label}</Chip> }
    };
    view! {
        <TextField label value=typed on_done=move || on_choose.run(typed.get_untracked()) />
        <div class="name-picks">
            <Chips one_line=true><For each=move || shown.get() key=Clone::clone children=chip /></Chips>
        </div>
    }
}
