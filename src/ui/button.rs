use leptos::prelude::*;

use super::icon::{Icon, Symbol};
use crate::route::Route;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    /// The one obvious next step.
    Primary,
    #[default]
    Tonal,
    Quiet,
    Danger,
}

impl Kind {
    fn class(self) -> &'static str {
        match self {
            Self::Primary => "button primary",
            Self::Tonal => "button tonal",
            Self::Quiet => "button quiet",
            Self::Danger => "button danger",
        }
    }
}

#[component]
pub fn Button(
    #[prop(optional)] kind: Kind,
    #[prop(optional)] icon: Option<Symbol>,
    #[prop(optional, into)] disabled: MaybeProp<bool>,
    /// Every tap of a quick succession counts.
    #[prop(optional)]
    repeats: bool,
    /// Without one, the button submits its form.
    #[prop(optional, into)]
    on_press: Option<Callback<()>>,
    children: Children,
) -> impl IntoView {
    view! {
        <button
            type=if on_press.is_some() { "button" } else { "submit" }
            class=kind.class()
            disabled=move || disabled.get().unwrap_or_default()
            data-repeats=repeats
            on:click=move |_| _ = on_press.map(|press| press.try_run(()))
        >
            {icon.map(|symbol| view! { <Icon symbol /> })}
            {children()}
        </button>
    }
}

#[component]
pub fn IconButton(
    #[prop(into)] icon: Signal<Symbol>,
    /// For screen readers, and as a tooltip.
    #[prop(into)]
    label: Signal<String>,
    #[prop(optional, into)] disabled: MaybeProp<bool>,
    /// Every tap of a quick succession counts.
    #[prop(optional)]
    repeats: bool,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="icon-button"
            aria-label=label
            title=label
            disabled=move || disabled.get().unwrap_or_default()
            data-repeats=repeats
            on:click=move |_| _ = on_press.try_run(())
        >
            <Icon symbol=icon />
        </button>
    }
}

#[component]
pub fn ButtonLink(
    #[prop(optional)] kind: Kind,
    #[prop(optional)] icon: Option<Symbol>,
    to: Route,
    children: Children,
) -> impl IntoView {
    view! {
        <a class=kind.class() href=to.href()>
            {icon.map(|symbol| view! { <Icon symbol /> })}
            {children()}
        </a>
    }
}

/// Stands in the place of the next step, and says what blocks it.
#[component]
pub fn Blocked(children: Children) -> impl IntoView {
    view! { <p class="button blocked" role="status">{children()}</p> }
}
