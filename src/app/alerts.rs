//! What every page says for as long as it holds: the storage has failed, or a new version waits.

use leptos::prelude::*;

use crate::route::{Route, Tab};
use crate::state::saving::{Failure, describe, use_saving};
use crate::state::updates::use_updates;
use crate::text::{self, store as words};
use crate::ui::{Banner, Button, ButtonLink, Kind, Tone};

#[component]
pub fn Alerts() -> impl IntoView {
    let (saving, updates) = (use_saving(), use_updates());
    // One cause usually stops several records. An event is named first, as it can be exported.
    let failure =
        Memo::new(move |_| saving.failures().into_iter().min_by_key(|f| f.event.is_none()));
    let not_saved = move || {
        let Failure { what, event, error } = failure.get()?;
        let export = event.map(|id| {
            view! { <ButtonLink kind=Kind::Quiet to=Route::Event(id, Tab::Export)>{words::export()}</ButtonLink> }
        });
        Some(view! {
            <Banner tone=Tone::Error message=words::not_saved(what, describe(&error))>
                <Button kind=Kind::Quiet on_press=move || saving.retry()>{words::try_again()}</Button>
                {export}
            </Banner>
        })
    };
    let not_read = move || {
        let message = describe(&saving.read_error()?);
        Some(view! {
            <Banner tone=Tone::Error message>
                <Button kind=Kind::Quiet on_press=move || saving.dismiss_read_error()>
                    {text::common::dismiss()}
                </Button>
            </Banner>
        })
    };
    view! {
        <div class="alerts">
            {not_saved}
            {not_read}
            <Show when=move || updates.is_ready()>
                <Banner message=words::update_ready()>
                    <Button kind=Kind::Quiet on_press=move || updates.postpone()>{words::later()}</Button>
                    <Button kind=Kind::Quiet on_press=move || updates.apply()>{words::update_now()}</Button>
                </Banner>
            </Show>
        </div>
    }
}
