//! The frame of every screen: header, content, the next step within thumb's reach, navigation.

use leptos::prelude::*;

use super::alerts::alerts;
use super::{icon, icon_button, sheet};
use crate::features::clock;
use crate::route::{self, Route};
use crate::text;

#[derive(Clone, PartialEq)]
pub struct NavItem {
    pub symbol: &'static str,
    pub label: &'static str,
    pub to: Route,
}

pub struct Page {
    pub title: Signal<String>,
    pub subtitle: Option<AnyView>,
    /// Where the arrow leads if the app was opened on this page. Without it there is no arrow, and
    /// the page has the app's main navigation.
    pub parent: Option<Route>,
    pub actions: Vec<AnyView>,
    pub footer: Option<AnyView>,
    /// Takes the place of the main navigation.
    pub nav: Option<Signal<Vec<NavItem>>>,
    /// Added to the frame; `wide` lifts the limit on the content's width.
    pub class: &'static str,
    /// The event whose clock the content shows itself, so that the header need not.
    pub own_clock: Option<turnierwart_tournament::Id>,
}

impl Page {
    pub fn titled(title: &str) -> Self {
        Self {
            title: Signal::stored(title.to_owned()),
            subtitle: None,
            parent: None,
            actions: Vec::new(),
            footer: None,
            nav: None,
            class: "",
            own_clock: None,
        }
    }

    pub fn under(parent: Route, title: &str) -> Self {
        Self { parent: Some(parent), ..Self::titled(title) }
    }

    pub fn show(self, content: Vec<AnyView>) -> AnyView {
        let Self { title, subtitle, parent, actions, footer, nav, class, own_clock } = self;
        let nav = nav.or_else(|| parent.is_none().then(|| Signal::stored(main_nav())));
        let heading = NodeRef::<leptos::html::H1>::new();
        heading.on_load(|heading| {
            window().scroll_to_with_x_and_y(0.0, 0.0);
            // Tells a screen reader that the page has changed.
            if document().active_element().is_none_or(|focused| focused.tag_name() == "BODY") {
                let _ = heading.focus();
            }
        });
        Effect::new(move || match title.get() {
            title if title == "Turnierwart" => document().set_title(&title),
            title => document().set_title(&format!("{title} – Turnierwart")),
        });
        let back =
            parent.map(|to| icon_button("back", text::common::back(), move || route::up(to)));
        let frame = view! {
            <div class=format!("frame {class}")>
                <main>
                    <header class="top">
                        {back}
                        <div class="titles">
                            <h1 tabindex="-1" node_ref=heading>{move || title.get()}</h1>
                            {subtitle.map(|subtitle| view! { <p>{subtitle}</p> })}
                        </div>
                        {clock::chip(own_clock)}
                        {actions}
                    </header>
                    <div class="content">{alerts()} {content}</div>
                    {footer.map(|footer| view! { <div class="next-step">{footer}</div> })}
                </main>
                {nav.map(navigation)}
            </div>
        };
        sheet::fresh(vec![frame.into_any()])
    }
}

fn main_nav() -> Vec<NavItem> {
    let item = |symbol, label, to| NavItem { symbol, label, to };
    vec![
        item("trophy", text::common::events(), Route::Events),
        item("people", text::common::players(), Route::Roster),
        item("history", text::common::history(), Route::History),
        item("dice", text::common::games(), Route::Games),
        item("settings", text::common::settings(), Route::Settings),
    ]
}

fn navigation(items: Signal<Vec<NavItem>>) -> AnyView {
    let here = untrack(route::current);
    let link = move |NavItem { symbol, label, to }: NavItem| {
        // Back leaves a set of tabs instead of walking through them; from the app's own tabs it
        // leads to the list of events.
        let open = move |click: web_sys::MouseEvent| {
            if !(click.ctrl_key() || click.meta_key() || click.shift_key() || here == Route::Events)
            {
                click.prevent_default();
                if to == Route::Events { route::up(to) } else { route::replace(to) }
            }
        };
        view! {
            <a href=to.href() aria-current=(to == here).then_some("page") on:click=open>
                <span class="pill">{icon(symbol)}</span>
                <span>{label}</span>
            </a>
        }
    };
    view! { <nav class="nav">{move || items.get().into_iter().map(link).collect_view()}</nav> }
        .into_any()
}
