//! The roster: finding and adding people.

use leptos::prelude::*;
use turnierwart_tournament::{Club, Name, Person, isolated, search_key};

use super::frame::ClubFrame;
use super::{Filters, activity, everyone, statistics, watch_finished};
use crate::route::Route;
use crate::state::new_id;
use crate::state::people::use_people;
use crate::text::club as words;
use crate::ui::{Empty, Fold, Hint, Kind, List, ListEnd, LongList, RowLink, Symbol, use_sheet};
use crate::widgets::avatar::Avatar;
use crate::widgets::name_field::NameField;
use crate::widgets::player_list::{ListTarget, PasteListButton};

const ROWS_AT_A_TIME: usize = 60;

#[component]
pub fn PeoplePage() -> impl IntoView {
    let (people, sheet) = (use_people(), use_sheet());
    let query = expect_context::<Filters>().people_query;
    let club = statistics(watch_finished());
    let roster = everyone(club);
    let listed = Memo::new(move |_| people.matching(&query.read()));
    let removed = Memo::new(move |_| {
        let (roster, query) = (roster.read(), search_key(&query.read()));
        let fits = |person: &&Person| {
            person.removed && search_key(&person.name.to_string()).contains(&query)
        };
        roster.people().iter().filter(fits).cloned().collect::<Vec<_>>()
    });
    let add_all = move |names: Vec<Name>| {
        let enrolled = people.roster().read_untracked().enrol(names, &[], &mut new_id);
        people.remember(&enrolled);
    };
    let add_one = move |name: Name| {
        if people.roster().read_untracked().named(&name).iter().all(|person| person.removed) {
            return add_all(vec![name]);
        }
        let question = words::namesake(isolated(&name));
        let add = move || people.remember(&[Person::new(new_id(), name.clone())]);
        sheet.confirm(words::namesake_title(), question, Kind::Primary, words::add(), add);
    };
    let present =
        Signal::derive(move || people.matching("").iter().map(|person| person.id).collect());
    let target = ListTarget { present, on_add: Callback::new(add_all) };
    let finds_nobody = move || people.is_loaded() && listed.read().is_empty();
    let removed_count = Signal::derive(move || words::removed_count(removed.read().len()));
    view! {
        <ClubFrame part=Route::People club footer=move || view! { <PasteListButton target /> }>
            <NameField query on_name=add_one list=target />
            <PersonRows people=listed club />
            <Show when=move || finds_nobody() && query.read().is_empty()>
                <Empty icon=Symbol::People heading=words::no_people() advice=words::no_people_detail() />
            </Show>
            <Show when=move || finds_nobody() && !query.read().is_empty()>
                <Hint>{words::enter_adds()}</Hint>
            </Show>
            <Show when=move || !removed.read().is_empty()>
                <Fold summary=removed_count>
                    <PersonRows people=removed club />
                </Fold>
            </Show>
        </ClubFrame>
    }
}

#[component]
fn PersonRows(people: Memo<Vec<Person>>, club: Memo<Option<Club>>) -> impl IntoView {
    let list = LongList::new(ROWS_AT_A_TIME, move || people.read().len());
    let shown = move || people.read().iter().take(list.shown()).cloned().collect::<Vec<_>>();
    let row = move |Person { id, name, .. }: Person| {
        let detail = Signal::derive(move || {
            club.read().as_ref().map(|club| activity(club, id)).unwrap_or_default()
        });
        let title = name.to_string();
        let leading = move || view! { <Avatar name=name.to_string() /> };
        view! { <RowLink leading title detail to=Route::Person(id) /> }
    };
    view! {
        <div class="tiled people">
            <List>
                <For each=shown key=|person| (person.id, person.name.to_string()) children=row />
            </List>
        </div>
        <ListEnd list />
    }
}
