//! The called draft: everyone picks at the same time, to the official clock.

mod controls;
mod countdown;
mod cues;

use controls::{MainButton, PackSizes, Steps};
use countdown::Countdown;
use leptos::prelude::*;

use crate::platform::wake_lock;
use crate::route::{Route, Tab};
use crate::state::called_draft::use_called_draft;
use crate::state::clock::use_clock;
use crate::state::events::use_session;
use crate::state::preferences::use_preferences;
use crate::text::draft as words;
use crate::ui::Page;
use crate::widgets::draft_call::DraftCall;

#[component]
pub fn CalledDraftPage() -> impl IntoView {
    let (id, drafts, clock) = (use_session().id, use_called_draft(), use_clock());
    let keep_awake = use_preferences().keep_awake;
    let draft = Memo::new(move |_| drafts.of(id));
    let call = Memo::new(move |_| DraftCall::of(draft.get(), clock.now()));
    let keep = Callback::new(move |draft| drafts.keep(id, draft));

    Effect::watch(
        move || call.get(),
        |&now, before, _| before.map(|&before| cues::play(before, now)),
        false,
    );
    Effect::new(move || wake_lock::hold("draft", draft.get().has_started() && keep_awake.get()));
    on_cleanup(|| wake_lock::hold("draft", false));

    view! {
        <Page
            title=words::title()
            parent=Route::Event(id, Tab::Round)
            footer=move || view! { <MainButton draft call keep /> }
        >
            <Countdown call />
            <Show
                when=move || draft.get().has_started()
                fallback=move || view! { <PackSizes draft keep /> }
            >
                <Steps draft keep />
            </Show>
        </Page>
    }
}
