//! Fields for text. The browser also reports the text of a field that is being removed with its
//! screen, so every handler here does nothing once its signals are gone.

use leptos::html::Input;
use leptos::prelude::*;

use super::icon::{Icon, Symbol};

#[component]
pub fn TextField(
    #[prop(into)] label: String,
    value: RwSignal<String>,
    /// When the user presses Enter, or leaves the field or its screen, after changing the text.
    #[prop(optional, into)]
    on_done: Option<Callback<()>>,
    #[prop(optional)] node_ref: NodeRef<Input>,
    /// Brings up the keyboard for a web address.
    #[prop(optional)]
    is_address: bool,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="text"
                autocomplete="off"
                autocapitalize=if is_address { "none" } else { "words" }
                inputmode=is_address.then_some("url")
                spellcheck="false"
                enterkeyhint="done"
                node_ref=node_ref
                prop:value=value
                on:input:target=move |input| _ = value.try_set(input.target().value())
                on:change=move |_| _ = on_done.map(|done| done.try_run(()))
            />
        </label>
    }
}

/// A field whose label is its placeholder. Inside a `<form>`, Enter submits.
#[component]
pub fn SearchField(
    #[prop(default = Symbol::Search)] icon: Symbol,
    #[prop(into)] label: String,
    value: RwSignal<String>,
    #[prop(optional)] node_ref: NodeRef<Input>,
) -> impl IntoView {
    view! {
        <label class="search">
            <Icon symbol=icon />
            <input
                type="search"
                autocomplete="off"
                autocapitalize="words"
                spellcheck="false"
                enterkeyhint="done"
                aria-label=label.clone()
                placeholder=label
                node_ref=node_ref
                prop:value=value
                on:input:target=move |input| _ = value.try_set(input.target().value())
            />
        </label>
    }
}

#[component]
pub fn TextArea(#[prop(into)] label: String, value: RwSignal<String>) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label}</span>
            <textarea
                rows="5"
                spellcheck="false"
                prop:value=value
                on:input:target=move |input| _ = value.try_set(input.target().value())
            ></textarea>
        </label>
    }
}

/// A day as `2026-12-25`, or an empty text for none.
#[component]
pub fn DayField(
    #[prop(into)] label: String,
    #[prop(into)] value: Signal<String>,
    #[prop(into)] on_change: Callback<String>,
) -> impl IntoView {
    let input = NodeRef::<Input>::new();
    // Writing back what is being typed would restart the typing of the year.
    Effect::new(move || {
        let day = value.get();
        if let Some(input) = input.get().filter(|input| input.value() != day) {
            input.set_value(&day);
        }
    });
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="date"
                max="9999-12-31"
                node_ref=input
                on:change:target=move |change| _ = on_change.try_run(change.target().value())
            />
        </label>
    }
}
