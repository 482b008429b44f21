//! Lists and their rows, on a page or as the menu in a sheet.

use leptos::prelude::*;

use super::icon::{Icon, Symbol};
use super::sheet::use_sheet;
use crate::route::Route;

#[component]
pub fn List(children: Children) -> impl IntoView {
    view! { <div class="list">{children()}</div> }
}

/// A row that leads to another page. Children stand at its end, in place of the arrow.
#[component]
pub fn RowLink(
    #[prop(optional)] icon: Option<Symbol>,
    /// In place of the icon.
    #[prop(optional, into)]
    leading: ViewFn,
    #[prop(into)] title: Signal<String>,
    #[prop(optional, into)] detail: Signal<String>,
    to: Route,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let end =
        children.map_or_else(|| view! { <Icon symbol=Symbol::Next /> }.into_any(), |end| end());
    view! {
        <a class="row" href=to.href()>
            {icon.map(|symbol| view! { <Icon symbol /> })}
            {leading.run()}
            <RowText title detail />
            {end}
        </a>
    }
}

/// A row that does something. It closes the sheet first, so `on_press` may open the next.
#[component]
pub fn RowButton(
    #[prop(optional)] icon: Option<Symbol>,
    /// In place of the icon.
    #[prop(optional, into)]
    leading: ViewFn,
    #[prop(into)] title: Signal<String>,
    #[prop(optional, into)] detail: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    /// They stand at the row's end.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let sheet = use_sheet();
    let press = move |_| {
        sheet.close();
        on_press.try_run(());
    };
    view! {
        <button type="button" class="row" on:click=press>
            {icon.map(|symbol| view! { <Icon symbol /> })}
            {leading.run()}
            <RowText title detail />
            {children.map(|end| end())}
        </button>
    }
}

#[component]
pub(super) fn RowText(
    title: Signal<String>,
    #[prop(optional)] detail: Signal<String>,
) -> impl IntoView {
    view! {
        <span class="row-text">
            <span>{title}</span>
            {move || (!detail.read().is_empty()).then(|| view! { <small>{detail.get()}</small> })}
        </span>
    }
}
