//! The skeleton of every screen: header, content, and the next step within thumb's reach.

use leptos::prelude::*;

use super::button::IconButton;
use super::focus::focus_is_lost;
use super::icon::Symbol;
use crate::route::{Route, use_router};
use crate::text;

const APP_NAME: &str = "Turnierwart";
/// A longer title is set smaller, because it wraps instead of being cut short.
const LONG_TITLE: usize = 24;

/// What the app adds to every page.
#[derive(Clone)]
pub struct PageSlots {
    /// In the header, before the page's own actions.
    pub status: ViewFn,
    /// Above the next step, where their coming and going moves nothing.
    pub messages: ViewFn,
}

#[component]
pub fn Page(
    #[prop(into)] title: Signal<String>,
    #[prop(optional, into)] subtitle: Option<ViewFn>,
    /// Where the arrow leads if the app was opened on this page. Without it there is no arrow.
    #[prop(optional)]
    parent: Option<Route>,
    /// Icon buttons at the end of the header.
    #[prop(optional, into)]
    actions: ViewFn,
    /// In the header, below the title.
    #[prop(optional, into)]
    hero: ViewFn,
    /// Stays in sight above the next step.
    #[prop(optional, into)]
    summary: ViewFn,
    /// The next step.
    #[prop(optional, into)]
    footer: ViewFn,
    /// Lifts the limit on the content's width.
    #[prop(optional)]
    wide: bool,
    /// Makes the header green.
    #[prop(optional, into)]
    felt: Signal<bool>,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    let (router, slots) = (use_router(), expect_context::<PageSlots>());
    let heading = NodeRef::<leptos::html::H1>::new();
    heading.on_load(|heading| {
        window().scroll_to_with_x_and_y(0.0, 0.0);
        // Tells a screen reader that the page has changed.
        if focus_is_lost() {
            let _ = heading.focus();
        }
    });
    Effect::new(move || match title.get() {
        title if title == APP_NAME => document().set_title(APP_NAME),
        title => document().set_title(&format!("{title} – {APP_NAME}")),
    });
    let back = parent.map(|to| {
        view! { <IconButton icon=Symbol::Back label=text::common::back() on_press=move || router.up(to) /> }
    });
    let is_long = move || title.read().chars().count() > LONG_TITLE;
    view! {
        <main class=format!("page {class}") class:wide=wide>
            <header class="top" class:felt=felt>
                <div class="top-bar">
                    {back}
                    <div class="titles">
                        <h1 tabindex="-1" class:long=is_long node_ref=heading>{title}</h1>
                        {subtitle.map(|subtitle| view! { <p>{subtitle.run()}</p> })}
                    </div>
                    {slots.status.run()}
                    {actions.run()}
                </div>
                {hero.run()}
            </header>
            <div class="content">{children()}</div>
            <div class="dock">
                {slots.messages.run()}
                <div class="dock-summary">{summary.run()}</div>
                <div class="next-step">{footer.run()}</div>
            </div>
        </main>
    }
}
