//! The plan's questions. Each stays in place, with the focus, while its answer changes the plan.

use leptos::prelude::*;
use turnierwart_tournament::import::plan::Question;

use super::planning::Planning;
use crate::ui::{Choice, DayField, ListEnd, LongList};

const AT_ONCE: usize = 20;

#[component]
pub fn Questions(planning: Planning, #[prop(optional)] is_minor: bool) -> impl IntoView {
    let all = move || {
        planning
            .plan
            .with(|plan| if is_minor { &plan.minor_questions } else { &plan.questions }.clone())
    };
    let list = LongList::new(AT_ONCE, move || all().len());
    let shown = move || all().into_iter().take(list.shown()).collect::<Vec<_>>();
    let question = move |Question { key, text, options, .. }: Question| {
        let (values, labels): (Vec<String>, Vec<String>) = options.into_iter().unzip();
        let (key, values) = (StoredValue::new(key), StoredValue::new(values));
        let chosen = Signal::derive(move || planning.chosen(&key.read_value()));
        let answer = move |value| planning.answer(&key.read_value(), value);
        if labels.is_empty() {
            return view! { <DayField label=text value=chosen on_change=answer /> }.into_any();
        }
        let value =
            Signal::derive(move || values.read_value().iter().position(|it| *it == *chosen.read()));
        let choose = move |position: Option<usize>| {
            answer(values.read_value()[position.unwrap_or(0)].clone())
        };
        let options: Vec<(Option<usize>, String)> = (0..).map(Some).zip(labels).collect();
        view! { <Choice legend=text options value on_change=choose /> }.into_any()
    };
    view! {
        <div class="questions" class:asked=!is_minor>
            <For each=shown key=|it| format!("{} {} {}", it.key, it.text, it.options.len()) children=question />
            <ListEnd list />
        </div>
    }
}
