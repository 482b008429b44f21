use leptos::prelude::*;

/// Something that is on or off, or one option of several.
#[component]
pub fn Chip(
    #[prop(into)] pressed: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
    children: Children,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="chip"
            aria-pressed=move || pressed.get().to_string()
            on:click=move |_| _ = on_press.try_run(())
        >
            {children()}
        </button>
    }
}

#[component]
pub fn Chips(
    /// They scroll sideways instead of wrapping.
    #[prop(optional)]
    one_line: bool,
    children: Children,
) -> impl IntoView {
    view! { <div class="chips" class:line=one_line>{children()}</div> }
}
