//! Finding the person who comes late: on the roster, among those who dropped, or new.

use leptos::prelude::*;
use turnierwart_tournament::{Event, Id, Name, Person, search_key};

use super::late_entry::{Arriving, use_late_entry};
use crate::state;
use crate::state::events::use_session;
use crate::state::people::use_people;
use crate::text::players as words;
use crate::ui::{Button, RowButton, Symbol, use_sheet};
use crate::widgets::avatar::Avatar;
use crate::widgets::name_field::NameField;

const MOST_OFFERED: usize = 12;

/// Nothing once entry has closed.
#[component]
pub fn AddPlayerButton() -> impl IntoView {
    let (session, sheet) = (use_session(), use_sheet());
    let open = move || sheet.open(words::add(), || view! { <AddPlayer /> });
    view! {
        <Show when=move || session.leads() && session.with(Event::takes_entries)>
            <Button icon=Symbol::Plus on_press=open>{words::add()}</Button>
        </Show>
    }
}

#[component]
fn AddPlayer() -> impl IntoView {
    let (session, people, late_entry) = (use_session(), use_people(), use_late_entry());
    let query = RwSignal::new(String::new());
    // In the order of the event's players, each by the id that the roster has for them now.
    let entered = Memo::new(move |_| {
        let roster = people.roster().read();
        let person = |id| roster.find(id).map_or(id, |person| person.id);
        session.with(|event| event.players().iter().map(|p| person(p.person)).collect::<Vec<Id>>())
    });
    let dropped = move || {
        session.with(|event| {
            let gone = event.players().iter().filter(|player| player.dropped);
            gone.map(|player| (Arriving::Back(player.id), player.name.to_string()))
                .collect::<Vec<_>>()
        })
    };
    let offered = Memo::new(move |_| {
        let (key, entered) = (search_key(&query.read()), entered.read());
        let newcomers = people.matching(&query.read()).into_iter();
        let newcomers = newcomers.filter(|person| !entered.contains(&person.id));
        let newcomers =
            newcomers.map(|person| (Arriving::New(person.clone()), person.name.to_string()));
        let returning = dropped().into_iter().filter(|(_, name)| search_key(name).contains(&key));
        returning.chain(newcomers).take(MOST_OFFERED).collect::<Vec<_>>()
    });
    let on_name = Callback::new(move |name: Name| {
        let key = search_key(&name.to_string());
        if let Some((who, _)) = dropped().into_iter().find(|(_, name)| search_key(name) == key) {
            return late_entry.begin(who);
        }
        let found: Vec<Person> =
            people.roster().read().enrol(vec![name], &entered.read(), &mut state::new_id);
        found.into_iter().for_each(|person| late_entry.begin(Arriving::New(person)));
    });
    let on_person = move |person: Person| {
        let position = entered.read().iter().position(|&id| id == person.id);
        let player = position.map(|at| session.peek(|event| event.players()[at].id));
        late_entry.begin(player.map_or(Arriving::New(person), Arriving::Back));
    };
    let taken = Signal::derive(move || {
        let entered = entered.read();
        session.with(|event| event.active().map(|player| entered[player.index()]).collect())
    });
    let row = move |(who, name): (Arriving, String)| {
        let name = Signal::stored(name);
        let detail = if matches!(who, Arriving::Back(_)) { words::reenter() } else { "" };
        view! {
            <RowButton
                leading=move || view! { <Avatar name /> }
                title=name
                detail
                on_press=move || late_entry.begin(who.clone())
            />
        }
    };
    view! {
        <NameField query on_name on_person taken />
        {move || offered.get().into_iter().map(row).collect_view()}
    }
}
