//! One device leads: handing over, taking the lead back, and choosing among diverged copies.

mod send;

use leptos::prelude::*;
use leptos::task::spawn_local;
use send::HandOverSheet;
use turnierwart_tournament::Event;

use crate::state::copies::use_copies;
use crate::state::events::{Local, Role, use_session};
use crate::state::notices::use_notices;
use crate::state::saving::describe;
use crate::text::transfer as words;
use crate::ui::{Banner, Button, Kind, RowButton, Sheet, Symbol, Tone, use_sheet};

/// A row for the event's menu, while there is a lead to hand over.
#[component]
pub fn HandOverItem() -> impl IntoView {
    let (session, sheet) = (use_session(), use_sheet());
    let can_hand_over = move || {
        session.leads() && !session.local().example && session.with(Event::finished_at).is_none()
    };
    view! {
        <Show when=can_hand_over>
            <RowButton
                icon=Symbol::Phone
                title=words::hand_over()
                detail=words::hand_over_short()
                on_press=move || offer(sheet)
            />
        </Show>
    }
}

/// Says why this device cannot change the event, if so.
#[component]
pub fn RoleBanner() -> impl IntoView {
    let (session, sheet, copies, notices) =
        (use_session(), use_sheet(), use_copies(), use_notices());
    let local = Memo::new(move |_| session.local());
    let lead = move || {
        spawn_local(async move {
            if let Err(error) = copies.choose(session.id, session.peek(Event::origin)).await {
                notices.error(describe(&error));
            }
        });
    };
    let confirm_lead = move || {
        let label = words::take_lead();
        sheet.confirm(label, words::take_lead_detail(), Kind::Primary, label, move || {
            // At once, so that it works with a full storage too.
            session.set_local(Local { role: Role::Leading, ..session.local() });
            lead();
        });
    };
    let message = move || match local.get() {
        Local { set_aside: true, .. } => words::second_copy().to_owned(),
        Local { role: Role::HandedOver, .. } => words::handed_over().to_owned(),
        _ => words::watching().to_owned(),
    };
    view! {
        <Show when=move || local.get().role != Role::Leading || local.get().set_aside>
            <Banner tone=Tone::Warning message=Signal::derive(message)>
                <Show when=move || local.get().role == Role::HandedOver>
                    <Button kind=Kind::Quiet on_press=move || offer(sheet)>{words::send_again()}</Button>
                </Show>
                <Show
                    when=move || local.get().set_aside
                    fallback=move || view! { <Button kind=Kind::Quiet on_press=confirm_lead>{words::take_lead()}</Button> }
                >
                    <Button kind=Kind::Quiet on_press=lead>{words::use_copy()}</Button>
                </Show>
            </Banner>
        </Show>
    }
}

fn offer(sheet: Sheet) {
    sheet.open(words::hand_over(), || view! { <HandOverSheet /> });
}
