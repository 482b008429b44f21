//! Pieces of a page that take no input.

use leptos::prelude::*;

use crate::route::Route;

#[derive(Clone, Copy)]
pub enum Tone {
    Info,
    Warning,
    Error,
}

/// Each line of `icons.txt` is a name and a stroked path on a 24 px grid. The paths are drawn inline:
/// as an image, every icon would cost the browser a document of its own, which slows the start.
pub fn icon(name: &'static str) -> AnyView {
    let mut lines = include_str!("icons.txt").lines();
    let path = lines.find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
    debug_assert!(path.is_some(), "there is no icon {name}");
    view! {
        <svg class=format!("icon icon-{name}") viewBox="0 0 24 24" aria-hidden="true">
            <path d=path />
        </svg>
    }
    .into_any()
}

pub fn group(class: &'static str, content: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{content}</div> }.into_any()
}

pub fn hint(text: &str) -> AnyView {
    view! { <p class="hint">{text.to_owned()}</p> }.into_any()
}

pub fn section(heading: &str, content: Vec<AnyView>) -> AnyView {
    view! {
        <section class="section">
            <h2>{heading.to_owned()}</h2>
            {content}
        </section>
    }
    .into_any()
}

/// Rare options, folded away.
pub fn fold(summary: &str, content: Vec<AnyView>) -> AnyView {
    view! {
        <details class="fold">
            <summary>{summary.to_owned()} {icon("down")}</summary>
            <div class="stack">{content}</div>
        </details>
    }
    .into_any()
}

/// What a screen says while it has nothing to show.
pub fn empty(symbol: &'static str, heading: &str, advice: &str) -> AnyView {
    view! {
        <div class="empty">
            {icon(symbol)}
            <h2>{heading.to_owned()}</h2>
            {hint(advice)}
        </div>
    }
    .into_any()
}

pub fn banner(tone: Tone, message: &str, actions: Vec<AnyView>) -> AnyView {
    let (class, role) = match tone {
        Tone::Info => ("banner", "status"),
        Tone::Warning => ("banner warning", "status"),
        Tone::Error => ("banner error", "alert"),
    };
    view! {
        <div class=class role=role>
            <p>{message.to_owned()}</p>
            <div class="actions">{actions}</div>
        </div>
    }
    .into_any()
}

/// A row of a `.list` that leads to another page.
pub fn row(symbol: &'static str, title: &str, detail: &str, to: Route) -> AnyView {
    view! {
        <a class="row" href=to.href()>
            {row_content(symbol, title, detail)}
            {icon("next")}
        </a>
    }
    .into_any()
}

/// An empty symbol or detail is left out.
pub(super) fn row_content(symbol: &'static str, title: &str, detail: &str) -> AnyView {
    view! {
        {(!symbol.is_empty()).then(|| icon(symbol))}
        <span class="row-text">
            <span>{title.to_owned()}</span>
            {(!detail.is_empty()).then(|| view! { <small>{detail.to_owned()}</small> })}
        </span>
    }
    .into_any()
}
