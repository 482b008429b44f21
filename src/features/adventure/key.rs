use leptos::prelude::*;

use crate::ui::{Icon, Symbol};

/// One of the game's buttons. Its class says which kind, and gives it its look.
#[component]
pub fn Key(
    class: &'static str,
    #[prop(optional)] icon: Option<Symbol>,
    #[prop(into)] label: String,
    /// Colours the label as a word of the story.
    #[prop(optional)]
    label_class: &'static str,
    /// A small line below the label.
    #[prop(optional, into)]
    detail: Option<String>,
    /// For a button that stays down.
    #[prop(optional, into)]
    pressed: MaybeProp<bool>,
    /// Every tap of a quick succession counts.
    #[prop(optional, into)]
    repeats: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=format!("{class} pressable")
            aria-pressed=move || pressed.get().map(|is_pressed| is_pressed.to_string())
            data-repeats=move || repeats.get()
            on:click=move |_| _ = on_press.try_run(())
        >
            {icon.map(|symbol| view! { <Icon symbol /> })}
            <span class=format!("caption {label_class}")>{label}</span>
            {detail.map(|detail| view! { <span class="detail">{detail}</span> })}
        </button>
    }
}
