//! Pieces of a page that take no input.

use leptos::prelude::*;

use super::icon::{Icon, Symbol};

#[component]
pub fn Hint(#[prop(optional)] centred: bool, children: Children) -> impl IntoView {
    view! { <p class="hint" class:centred=centred>{children()}</p> }
}

/// A heading with what belongs to it. `aside` stands at the heading's end.
#[component]
pub fn Section(
    #[prop(into)] heading: Signal<String>,
    #[prop(optional, into)] aside: ViewFn,
    children: Children,
) -> impl IntoView {
    view! {
        <section class="section">
            <div class="section-head">
                <h2>{heading}</h2>
                {aside.run()}
            </div>
            {children()}
        </section>
    }
}

#[component]
pub fn Card(children: Children) -> impl IntoView {
    view! { <div class="card">{children()}</div> }
}

/// Rare options, folded away.
#[component]
pub fn Fold(#[prop(into)] summary: Signal<String>, children: Children) -> impl IntoView {
    view! {
        <details class="fold">
            <summary>{summary} <Icon symbol=Symbol::Down /></summary>
            <div class="stack">{children()}</div>
        </details>
    }
}

/// What a screen says while it has nothing to show. The children are the ways on.
#[component]
pub fn Empty(
    icon: Symbol,
    #[prop(into)] heading: Signal<String>,
    #[prop(into)] advice: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="empty">
            <Icon symbol=icon />
            <h2>{heading}</h2>
            <Hint>{advice}</Hint>
            {children.map(|ways| ways())}
        </div>
    }
}
