use std::sync::atomic::{AtomicU32, Ordering};

use leptos::prelude::*;

/// One of a few options, side by side. It shows `value`, so a refused change leaves it true.
#[component]
pub fn Choice<T, L>(
    #[prop(optional, into)] legend: Option<String>,
    /// Each value with its label.
    options: Vec<(T, L)>,
    #[prop(into)] value: Signal<T>,
    on_change: impl Fn(T) + Send + Sync + 'static,
) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
    L: Into<String>,
{
    let (values, labels): (Vec<T>, Vec<String>) =
        options.into_iter().map(|(value, label)| (value, label.into())).unzip();
    let known = values.clone();
    let chosen = Signal::derive(move || known.iter().position(|option| *option == value.get()));
    let on_choose = Callback::new(move |index: usize| on_change(values[index]));
    view! { <Radios legend labels chosen on_choose /> }
}

#[component]
fn Radios(
    legend: Option<String>,
    labels: Vec<String>,
    chosen: Signal<Option<usize>>,
    on_choose: Callback<usize>,
) -> impl IntoView {
    static GROUPS: AtomicU32 = AtomicU32::new(0);
    let group = format!("choice-{}", GROUPS.fetch_add(1, Ordering::Relaxed));
    let count = labels.len();
    // The browser moves the mark by itself, also where the change is then refused.
    let touched = Trigger::new();
    let option = |(index, label): (usize, String)| {
        let is_checked = move || {
            touched.track();
            chosen.get() == Some(index)
        };
        let change = move |_| {
            on_choose.try_run(index);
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
            {legend.map(|legend| view! { <legend>{legend}</legend> })}
            <div>{labels.into_iter().enumerate().map(option).collect_view()}</div>
        </fieldset>
    }
}
