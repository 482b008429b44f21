//! Small dialogs about people, for the roster and for an event.

use std::rc::Rc;

use leptos::prelude::*;
use turnierwart_tournament::{Name, search_key};

use crate::text::{self, players as words};
use crate::ui::{self, notice, sheet};

const MOST_SHOWN: usize = 40;

pub fn rename_sheet(name: &Name, rename: impl Fn(Name) + 'static) {
    edit_name(name.clone(), Rc::new(rename));
}

fn edit_name(name: Name, rename: Rc<dyn Fn(Name)>) {
    sheet::open(text::roster::rename(), move || {
        let [first, last] = [name.first(), name.last()].map(|part| RwSignal::new(part.to_owned()));
        let rename = rename.clone();
        let submit = move |event: web_sys::SubmitEvent| {
            event.prevent_default();
            match Name::new(&first.get_untracked(), &last.get_untracked()) {
                Ok(name) => {
                    sheet::close();
                    rename(name);
                }
                Err(error) => notice::error(&error.message(text::language())),
            }
        };
        let form = view! {
            <form class="stack" on:submit=submit>
                {ui::text_field(words::first_name(), first)}
                {ui::text_field(words::last_name(), last)}
                <div class="actions"><button class="button primary">{text::common::save()}</button></div>
            </form>
        };
        vec![form.into_any()]
    });
}

/// Lets the user pick one of some names; `pick` gets its position.
pub fn pick_sheet(title: &str, names: Vec<String>, pick: impl Fn(usize) + 'static) {
    pick_among(title, names, Rc::new(pick));
}

fn pick_among(title: &str, names: Vec<String>, pick: Rc<dyn Fn(usize)>) {
    sheet::open(title, move || {
        let query = RwSignal::new(String::new());
        let search = (names.len() >= super::SEARCH_FROM)
            .then(|| ui::search_field("search", words::find(), query));
        let (names, pick) = (names.clone(), StoredValue::new_local(pick.clone()));
        let rows = move || {
            let query = search_key(&query.get());
            let found =
                names.iter().enumerate().filter(|(_, name)| search_key(name).contains(&query));
            let row = |(index, name): (usize, &String)| {
                ui::menu_item("person", name, "", move || pick.get_value()(index))
            };
            let rows: Vec<AnyView> = found.take(MOST_SHOWN).map(row).collect();
            let advice = match rows.len() {
                0 => Some(words::nobody_found()),
                MOST_SHOWN => Some(words::type_for_more()),
                _ => None,
            };
            (rows, advice.map(ui::hint))
        };
        vec![search.into_any(), rows.into_any()]
    });
}
