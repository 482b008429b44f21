//! The people this device knows: their page, and picking them for an event.

mod picker;

use leptos::prelude::*;
pub use picker::{add_field, matching, picker, remember};
use turnierwart_tournament::{Name, Person};

use super::{players, transfer};
use crate::route::{self, Route};
use crate::store::{self, people};
use crate::text::{common, roster as words};
use crate::ui::{self, Kind, Page, notice, sheet};

pub fn page() -> AnyView {
    let query = RwSignal::new(String::new());
    let found = Memo::new(move |_| matching(&query.get()));
    let (shown, end) = ui::long_list(60, Signal::derive(move || found.read().len()));
    let row = |person: &Person| {
        let person = person.clone();
        ui::menu_item("person", &person.name.to_string(), "", move || actions(person.clone()))
    };
    let list = move || {
        match &found.read()[..] {
        _ if !people::is_loaded() => ().into_any(),
        [] if query.read().is_empty() => ui::empty("people", words::empty(), words::empty_detail()),
        [] => ui::hint(words::enter_adds()),
        found => view! { <div class="list">{found.iter().take(shown.get()).map(row).collect_view()}</div> }.into_any(),
    }
    };
    let add_one = |name: Name| {
        let save =
            move |name: &Name| people::save(vec![Person::new(store::new_id(), name.clone())]);
        if people::roster().read_untracked().named(&name).iter().any(|person| !person.removed) {
            sheet::confirm(
                words::namesake_title(),
                &words::namesake(&name),
                Kind::Primary,
                words::add(),
                move || save(&name),
            );
        } else {
            add_all(vec![name]);
        }
    };
    let paste =
        ui::button(Kind::Tonal, "paste", words::paste(), || transfer::paste_players(add_all));
    Page { footer: Some(paste), ..Page::titled(common::players()) }.show(vec![
        add_field(query, add_one),
        list.into_any(),
        end,
    ])
}

fn add_all(names: Vec<Name>) {
    let people = people::roster().read_untracked().enrol(names, &[], &mut store::new_id);
    remember(&people);
}

fn actions(person: Person) {
    sheet::open(&person.name.to_string(), move || {
        let (id, [renamed, merged, removed]) = (person.id, [(); 3].map(|()| person.clone()));
        let rename = move || {
            let person = renamed.clone();
            players::rename_sheet(&renamed.name, move |name| {
                let mut person = person.clone();
                person.name = name;
                people::save(vec![person]);
            });
        };
        vec![
            ui::menu_item("chart", words::statistics(), "", move || route::go(Route::Person(id))),
            ui::menu_item("edit", words::rename(), "", rename),
            ui::menu_item("merge", words::merge(), words::merge_detail(), move || {
                merge(merged.clone())
            }),
            ui::menu_item("trash", words::remove(), words::remove_detail(), move || {
                remove(removed.clone())
            }),
        ]
    });
}

fn remove(person: Person) {
    let mut removed = person.clone();
    removed.removed = true;
    people::save(vec![removed]);
    let message = words::removed(&person.name);
    notice::offer(&message, crate::text::events::undo(), move || {
        people::save(vec![person.clone()])
    });
}

fn merge(person: Person) {
    let mut others = untrack(|| matching(""));
    others.retain(|other| other.id != person.id);
    let names = others.iter().map(|other| other.name.to_string()).collect();
    players::pick_sheet(&words::merge_with(&person.name), names, move |index| {
        let (kept, other) = (person.clone(), others[index].clone());
        people::save(vec![kept.clone().merged_with(&other)]);
        notice::offer(
            &words::merged(&other.name, &kept.name),
            crate::text::events::undo(),
            move || {
                people::save(vec![kept.clone(), other.clone()]);
            },
        );
    });
}
