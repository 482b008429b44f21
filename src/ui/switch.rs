use leptos::prelude::*;

use super::row::RowText;

/// It shows `value`, so a refused change leaves it true.
#[component]
pub fn Switch(
    #[prop(into)] label: Signal<String>,
    #[prop(optional, into)] detail: Signal<String>,
    #[prop(into)] value: Signal<bool>,
    #[prop(into)] on_change: Callback<bool>,
) -> impl IntoView {
    view! {
        <label class="setting">
            <RowText title=label detail />
            <input
                type="checkbox"
                role="switch"
                prop:checked=value
                on:change:target=move |change| {
                    let input = change.target();
                    on_change.try_run(input.checked());
                    input.set_checked(value.try_get_untracked().unwrap_or_default());
                }
            />
        </label>
    }
}
