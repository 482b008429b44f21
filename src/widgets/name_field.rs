use leptos::prelude::*;
use turnierwart_tournament::files::read_player_list;
use turnierwart_tournament::plans::Meant;
use turnierwart_tournament::{Id, Name, Person};

use super::avatar::Avatar;
use super::player_list::ListTarget;
use crate::state::notices::use_notices;
use crate::state::people::use_people;
use crate::text::{self, roster as words};
use crate::ui::{Button, Icon, Kind, RowButton, SearchField, Sheet, Symbol, use_sheet};

/// A field that searches as one types, and takes the typed name on Enter.
#[component]
pub fn NameField(
    query: RwSignal<String>,
    /// For a name that is to be taken as typed.
    #[prop(into)]
    on_name: Callback<Name>,
    /// For the person on the roster whom a part of their name means. Without it, every name is
    /// taken as typed.
    #[prop(optional, into)]
    on_person: Option<Callback<Person>>,
    /// Those who are in already.
    #[prop(optional, into)]
    taken: Signal<Vec<Id>>,
    /// For several names at once.
    #[prop(optional)]
    list: Option<ListTarget>,
) -> impl IntoView {
    let (people, notices, sheet) = (use_people(), use_notices(), use_sheet());
    let meant = Memo::new(move |_| {
        let name = Name::parse(&query.read()).ok().filter(|_| on_person.is_some())?;
        Some(people.roster().read().meant_by(&name, &taken.read()))
    });
    let take = move |meant: Option<Meant>| {
        let name = match Name::parse(&query.get_untracked()) {
            Ok(name) => name,
            Err(error) => return notices.error(error.message(text::language())),
        };
        notices.clear_error();
        query.set(String::new());
        match (meant, on_person) {
            (Some(Meant::Person(person)), Some(on_person)) => on_person.run(person),
            (Some(Meant::OneOf(people)), Some(on_person)) => {
                ask_who(sheet, name, people, on_name, on_person)
            }
            _ => on_name.run(name),
        }
    };
    let submit = move |submit: web_sys::SubmitEvent| {
        submit.prevent_default();
        let typed = query.get_untracked();
        let names = read_player_list(&typed, None).names;
        let is_plain = |name: &Name| name.to_string().starts_with(char::is_alphabetic);
        match list.filter(|_| names.len() > 1 && names.iter().all(is_plain)) {
            Some(list) => {
                query.set(String::new());
                list.open(sheet, typed);
            }
            None => take(meant.get_untracked()),
        }
    };
    // The field would make one long name of several lines.
    let paste = move |paste: web_sys::ClipboardEvent| {
        let pasted = paste.clipboard_data().and_then(|data| data.get_data("text/plain").ok());
        let Some(pasted) = pasted.filter(|pasted| pasted.trim().contains('\n')) else { return };
        paste.prevent_default();
        match list {
            Some(list) => list.open(sheet, pasted),
            None => notices.error(text::transfer::list_one_by_one()),
        }
    };
    let only_match = move || {
        let Some(Meant::Person(person)) = meant.get() else { return None };
        Some(view! {
            <div class="bar name-advice">
                <p class="hint">{words::enter_picks(person.name)}</p>
                <Button kind=Kind::Quiet on_press=move || take(None)>{words::somebody_new()}</Button>
            </div>
        })
    };
    view! {
        <form class="bar" on:submit=submit on:paste=paste>
            <SearchField icon=Symbol::Person label=words::find_or_add() value=query />
            // Keeps the focus, and with it a phone's keyboard, in the field.
            <button class="icon-button tonal" aria-label=words::add() on:mousedown=|press| press.prevent_default()>
                <Icon symbol=Symbol::Plus />
            </button>
        </form>
        {only_match}
    }
}

/// For a typed name that may mean one of these people, or somebody new.
pub fn ask_who(
    sheet: Sheet,
    name: Name,
    people: Vec<Person>,
    on_name: Callback<Name>,
    on_person: Callback<Person>,
) {
    sheet.open(words::who_is_meant(&name), move || {
        let row = |person: Person| {
            let name = person.name.to_string();
            view! {
                <RowButton
                    title=name.clone()
                    leading=move || view! { <Avatar name=name.clone() /> }
                    on_press=move || on_person.run(person.clone())
                />
            }
        };
        let name = name.clone();
        view! {
            {people.iter().cloned().map(row).collect_view()}
            <RowButton icon=Symbol::Plus title=words::somebody_new() on_press=move || on_name.run(name.clone()) />
        }
    });
}
