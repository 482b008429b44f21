//! Inputs. Each shows a value that it is given and reports a wish to change it, so a refused
//! change leaves it showing the truth.

use std::cell::Cell;
use std::ops::RangeInclusive;
use std::rc::Rc;
use std::sync::Arc;

use leptos::prelude::*;

use super::blocks::row_content;
use super::{icon, icon_button};
use crate::text;

type Getter<T> = Arc<dyn Fn() -> T + Send + Sync>;

/// One of a few options, side by side. An empty legend is left out.
pub fn choice<T: Copy + PartialEq + Send + Sync + 'static>(
    legend: &str,
    options: &[(T, &str)],
    value: impl Fn() -> T + Send + Sync + 'static,
    set: impl Fn(T) + 'static,
) -> AnyView {
    let values: Arc<[T]> = options.iter().map(|option| option.0).collect();
    let known = values.clone();
    let selected = move || known.iter().position(|option| *option == value());
    let labels = options.iter().map(|option| option.1.to_owned()).collect();
    radio_group(legend, labels, Arc::new(selected), Rc::new(move |index| set(values[index])))
}

fn radio_group(
    legend: &str,
    labels: Vec<String>,
    selected: Getter<Option<usize>>,
    select: Rc<dyn Fn(usize)>,
) -> AnyView {
    thread_local! { static GROUPS: Cell<u32> = const { Cell::new(0) }; }
    let group = format!("choice-{}", GROUPS.replace(GROUPS.get() + 1));
    let count = labels.len();
    let touched = RwSignal::new(());
    let option = |(index, label): (usize, String)| {
        let (selected, select) = (selected.clone(), select.clone());
        let is_checked = move || {
            touched.track();
            selected() == Some(index)
        };
        let change = move |_| {
            select(index);
            touched.notify();
        };
        view! {
            <label>
                <input type="radio" name=group.clone() prop:checked=is_checked on:change=change />
                <span>{label}</span>
            </label>
        }
    };
    view! {
        <fieldset class="choice" data-options=count>
            {(!legend.is_empty()).then(|| view! { <legend>{legend.to_owned()}</legend> })}
            <div>{labels.into_iter().enumerate().map(option).collect_view()}</div>
        </fieldset>
    }
    .into_any()
}

pub fn switch(
    label: &str,
    detail: &str,
    value: impl Fn() -> bool + Send + Sync + 'static,
    set: impl Fn(bool) + 'static,
) -> AnyView {
    switch_row(row_content("", label, detail), Arc::new(value), Rc::new(set))
}

fn switch_row(label: AnyView, value: Getter<bool>, set: Rc<dyn Fn(bool)>) -> AnyView {
    let current = value.clone();
    let change = move |event: web_sys::Event| {
        let input: web_sys::HtmlInputElement = event_target(&event);
        set(input.checked());
        input.set_checked(untrack(|| current()));
    };
    view! {
        <label class="setting">
            {label}
            <input type="checkbox" role="switch" prop:checked=move || value() on:change=change />
        </label>
    }
    .into_any()
}

/// A whole number, typed or stepped.
pub fn stepper(
    label: &str,
    range: RangeInclusive<usize>,
    value: impl Fn() -> usize + Send + Sync + 'static,
    set: impl Fn(usize) + 'static,
) -> AnyView {
    number_row(label, range, Arc::new(value), Rc::new(set))
}

fn number_row(
    label: &str,
    range: RangeInclusive<usize>,
    value: Getter<usize>,
    set: Rc<dyn Fn(usize)>,
) -> AnyView {
    let (least, most) = range.into_inner();
    let step = |symbol, name: String, by: isize| {
        let (value, set) = (value.clone(), set.clone());
        icon_button(symbol, &name, move || {
            set(untrack(|| value()).saturating_add_signed(by).clamp(least, most));
        })
    };
    let less = step("minus", text::common::less(label), -1);
    let more = step("plus", text::common::more(label), 1);
    let current = value.clone();
    let change = move |event: web_sys::Event| {
        let input: web_sys::HtmlInputElement = event_target(&event);
        match input.value().trim().parse() {
            Ok(number) if (least..=most).contains(&number) => set(number),
            _ => super::notice::error(&text::common::number_range(least, most)),
        }
        input.set_value(&untrack(|| current()).to_string());
    };
    view! {
        <div class="setting">
            {row_content("", label, "")}
            <div class="stepper">
                {less}
                <input
                    inputmode="numeric"
                    aria-label=label.to_owned()
                    prop:value=move || value().to_string()
                    on:change=change
                />
                {more}
            </div>
        </div>
    }
    .into_any()
}

pub fn text_field(label: &str, value: RwSignal<String>) -> AnyView {
    view! {
        <label class="field">
            <span>{label.to_owned()}</span>
            {bound_input("text", None, value)}
        </label>
    }
    .into_any()
}

/// A field whose label is its placeholder. Inside a `<form>`, Enter submits.
pub fn search_field(symbol: &'static str, label: &str, value: RwSignal<String>) -> AnyView {
    view! { <label class="search">{icon(symbol)} {bound_input("search", Some(label.to_owned()), value)}</label> }
        .into_any()
}

fn bound_input(kind: &'static str, label: Option<String>, value: RwSignal<String>) -> AnyView {
    view! {
        <input
            type=kind
            autocomplete="off"
            autocapitalize="words"
            spellcheck="false"
            enterkeyhint="done"
            aria-label=label.clone()
            placeholder=label
            prop:value=move || value.get()
            on:input=move |event| value.set(event_target_value(&event))
        />
    }
    .into_any()
}
