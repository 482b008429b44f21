//! For a store: who is here and has paid, and who gets how many packs.

mod prizes;

use leptos::prelude::*;
use prizes::PrizeForm;
use turnierwart_tournament::{Event, Id};

use crate::platform::system;
use crate::route::{Route, Tab};
use crate::state::club::door::{Door, use_door};
use crate::state::events::use_session;
use crate::state::record::Status;
use crate::text::door as words;
use crate::ui::{Chip, Choice, Hint, List, ListEnd, LongList, Page};
use crate::widgets::event_status::EventStatus;

#[component]
pub fn DoorPage() -> impl IntoView {
    let session = use_session();
    let shows_prizes = RwSignal::new(session.peek(Event::has_started));
    let parts = vec![(false, words::door()), (true, words::prizes())];
    view! {
        <Page title=words::title() subtitle=EventStatus parent=Route::Event(session.id, Tab::Round)>
            <Choice options=parts value=shows_prizes on_change=move |part| shows_prizes.set(part) />
            <Show when=move || shows_prizes.get() fallback=Ticks><PrizeForm /></Show>
        </Page>
    }
}

#[component]
fn Ticks() -> impl IntoView {
    type Tick = fn(&mut Door) -> &mut Vec<Id>;
    const HERE: Tick = |door| &mut door.here;
    const PAID: Tick = |door| &mut door.paid;

    let session = use_session();
    let door = use_door(session.peek(Event::origin));
    let named = session.peek(|event| {
        event.players().iter().map(|player| player.person).zip(event.full_names()).collect()
    });
    let people = StoredValue::new(system::in_name_order(named, |it: &(Id, String)| it.1.clone()));
    let all = people.read_value().len();
    let list = LongList::new(40, move || all);
    let ticked = move |tick: Tick| std::mem::take(tick(&mut door.get().unwrap_or_default()));
    let count = move |tick: Tick| {
        let ticked = ticked(tick);
        people.read_value().iter().filter(|person| ticked.contains(&person.0)).count()
    };
    let chip = move |person: Id, tick: Tick, label: &'static str| {
        let pressed = Signal::derive(move || ticked(tick).contains(&person));
        let toggle = move || {
            let mut changed = door.get_untracked().unwrap_or_default();
            match pressed.get_untracked() {
                true => tick(&mut changed).retain(|&other| other != person),
                false => tick(&mut changed).push(person),
            }
            door.set(changed);
        };
        view! { <Chip pressed on_press=toggle>{label}</Chip> }
    };
    let row = move |(person, name): (Id, String)| {
        let label = name.clone();
        view! {
            <div class="door-row" role="group" aria-label=label>
                <b><bdi>{name}</bdi></b>
                {chip(person, HERE, words::here())}
                {chip(person, PAID, words::paid())}
            </div>
        }
    };
    let shown = move || {
        let rows = if door.status() == Status::Loading { 0 } else { list.shown() };
        people.read_value().iter().take(rows).cloned().collect::<Vec<_>>()
    };
    view! {
        <p class="door-count" role="status">{move || words::counts(count(HERE), all, count(PAID))}</p>
        <List><For each=shown key=|person| person.0 children=row /></List>
        <ListEnd list />
        <Hint>{words::stays_here()}</Hint>
    }
}
