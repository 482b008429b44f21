//! Choosing players: tap a known name, type a new one, or paste a list.

use std::collections::BTreeSet;
use std::rc::Rc;

use leptos::prelude::*;
use turnierwart_tournament::{Id, Name, Person, search_key};

use crate::features::transfer;
use crate::store::{self, people};
use crate::text::{self, roster as words};
use crate::ui::{self, Kind, notice, sheet};

/// The people on the roster whose name contains the query.
pub fn matching(query: &str) -> Vec<Person> {
    let query = search_key(query);
    let fits = |person: &&Person| {
        !person.removed
            && (query.is_empty() || search_key(&person.name.to_string()).contains(&query))
    };
    people::roster().read().people().iter().filter(fits).cloned().collect()
}

/// Puts those on the roster who are not on it.
pub fn remember(people: &[Person]) {
    let roster = people::roster().get_untracked();
    let is_new = |person: &&Person| roster.find(person.id).is_none_or(|known| known.removed);
    let mut new: Vec<Person> = people.iter().filter(is_new).cloned().collect();
    new.iter_mut().for_each(|person| person.removed = false);
    if !new.is_empty() {
        people::save(new);
    }
}

/// A field that searches as one types, and adds the typed name on Enter.
pub fn add_field(query: RwSignal<String>, add: impl Fn(Name) + 'static) -> AnyView {
    name_form(query, Rc::new(add))
}

fn name_form(query: RwSignal<String>, add: Rc<dyn Fn(Name)>) -> AnyView {
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        match Name::parse(&query.get_untracked()) {
            Ok(name) => {
                query.set(String::new());
                add(name);
            }
            Err(error) => notice::error(&error.message(text::language())),
        }
    };
    view! {
        <form class="bar" on:submit=submit>
            {ui::search_field("person", words::find_or_add(), query)}
            // Keeps the focus, and with it a phone's keyboard, in the field.
            <button class="icon-button tonal" aria-label=words::add() on:mousedown=|press| press.prevent_default()>
                {ui::icon("plus")}
            </button>
        </form>
    }
    .into_any()
}

/// `chosen` is in the order of choosing, which the chips show while `is_ordered`.
pub fn picker(chosen: RwSignal<Vec<Person>>, is_ordered: Signal<bool>) -> AnyView {
    let query = RwSignal::new(String::new());
    let ids = move || chosen.read_untracked().iter().map(|person| person.id).collect::<Vec<Id>>();
    let add_all = move |names: Vec<Name>, taken: &[Id]| {
        let mut people = people::roster().read_untracked().enrol(names, taken, &mut store::new_id);
        remember(&people);
        let already = set_of(&chosen.read_untracked());
        people.retain(|person| !already.contains(&person.id));
        chosen.write().extend(people);
    };
    let add_one = move |name: Name| {
        let (taken, roster) = (ids(), people::roster().get_untracked());
        if roster.named(&name).iter().any(|person| taken.contains(&person.id)) {
            let message = words::namesake_in_event(&name);
            sheet::confirm(
                words::namesake_title(),
                &message,
                Kind::Primary,
                words::add(),
                move || {
                    add_all(vec![name.clone()], &ids());
                },
            );
        } else {
            add_all(vec![name], &taken);
        }
    };
    let offered = Memo::new(move |_| {
        let mut people = matching(&query.get());
        // Those of an earlier event may be missing from the roster.
        if query.read().is_empty() {
            let listed = set_of(&people);
            people.extend(
                chosen.read_untracked().iter().filter(|p| !listed.contains(&p.id)).cloned(),
            );
        }
        people
    });
    let (shown, end) = ui::long_list(150, Signal::derive(move || offered.read().len()));
    let chip = move |person: Person| {
        let (id, label) = (person.id, person.name.to_string());
        let position = Memo::new(move |_| chosen.read().iter().position(|other| other.id == id));
        let toggle = move |_| {
            match position.get_untracked() {
                Some(position) => _ = chosen.write().remove(position),
                None => chosen.write().push(person.clone()),
            }
            query.maybe_update(|query| !std::mem::take(query).is_empty());
        };
        let seed =
            move || position.get().filter(|_| is_ordered.get()).map(|at| format!("{}. ", at + 1));
        view! {
            <button type="button" class="chip" aria-pressed=move || position.get().is_some().to_string() on:click=toggle>
                {seed}
                {label}
            </button>
        }
        .into_any()
    };
    let advice = move || {
        let advice =
            if query.read().is_empty() { words::type_names() } else { words::enter_adds() };
        offered.read().is_empty().then(|| ui::hint(advice))
    };
    let paste = move || transfer::paste_players(move |names| add_all(names, &[]));
    let visible = move || offered.read().iter().take(shown.get()).cloned().collect::<Vec<_>>();
    view! {
        {add_field(query, add_one)}
        <div class="chips">
            {ui::keyed(visible, |person| person.id, chip)}
        </div>
        {advice}
        {end}
        <div class="buttons">{ui::button(Kind::Quiet, "paste", words::paste(), paste)}</div>
    }
    .into_any()
}

/// Without `collect`, whose sort would add to the bundle.
fn set_of(people: &[Person]) -> BTreeSet<Id> {
    let mut ids = BTreeSet::new();
    ids.extend(people.iter().map(|person| person.id));
    ids
}
