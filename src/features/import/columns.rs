//! What each column is taken for, above its first cells.

use leptos::prelude::*;
use turnierwart_tournament::import::plan::{Mapping, Question};

use super::planning::Planning;
use crate::text::import as words;
use crate::ui::{Card, Hint, Section, Select};

#[component]
pub fn Columns(planning: Planning) -> impl IntoView {
    let key = |mapping: &Mapping| {
        mapping.columns.first().map(|it| it.key.clone()).unwrap_or_default() + &mapping.name
    };
    let card = move |mapping: Mapping| {
        let own = key(&mapping);
        let note = move || {
            planning.plan.read().mappings.iter().find(|it| key(it) == own).map(|it| it.note.clone())
        };
        let column = |Question { key, text, options, .. }: Question| {
            let chosen = key.clone();
            view! {
                <th scope="col">
                    <Select
                        label=text
                        options
                        value=Signal::derive(move || planning.chosen(&chosen))
                        on_change=move |role| planning.answer(&key, role)
                    />
                </th>
            }
        };
        let row = |cells: Vec<String>| {
            view! { <tr>{cells.into_iter().map(|cell| view! { <td dir="auto">{cell}</td> }).collect_view()}</tr> }
        };
        let head = mapping.columns.into_iter().map(column).collect_view();
        view! {
            <Card>
                <Section heading=words::columns()>
                    <Hint>{mapping.name}</Hint>
                    <div class="scrolls">
                        <table class="mapping">
                            <thead><tr>{head}</tr></thead>
                            <tbody>{mapping.rows.into_iter().map(row).collect_view()}</tbody>
                        </table>
                    </div>
                    <Hint>{note}</Hint>
                </Section>
            </Card>
        }
    };
    view! { <For each=move || planning.plan.read().mappings.clone() key=key children=card /> }
}
