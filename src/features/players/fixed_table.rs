//! A table that a player keeps in every round.

use leptos::prelude::*;
use turnierwart_tournament::{Command, PlayerId, limits};

use crate::state::events::use_session;
use crate::state::unsent::use_unsent;
use crate::text::{self, players as words};
use crate::ui::{Button, Hint, Kind, Stepper, use_sheet};

#[component]
pub fn FixedTable(id: PlayerId) -> impl IntoView {
    let (session, sheet) = (use_session(), use_sheet());
    let fixed = session.peek(|event| event.player(id)?.fixed_table);
    let unsent = use_unsent::<u32>(format!("fixed table/{}/{id:?}", session.id));
    let number = move || unsent.get().or(fixed).unwrap_or(1);
    let fix = move |table| {
        if session.send(Command::FixTable(id, table)) || table == fixed {
            sheet.close();
            unsent.forget();
        }
    };
    view! {
        <Hint>{words::fixed_table_detail()}</Hint>
        <Stepper
            label=words::table_number()
            range={1..=limits::TABLE_NUMBER as usize}
            value=Signal::derive(move || number() as usize)
            on_change=move |number: usize| unsent.set(number as u32)
        />
        <div class="actions">
            <Show when=move || fixed.is_some()>
                <Button kind=Kind::Quiet on_press=move || fix(None)>{words::no_fixed_table()}</Button>
            </Show>
            <Button kind=Kind::Primary on_press=move || fix(Some(number()))>{text::common::save()}</Button>
        </div>
    }
}
