//! Splitting a draft into pods.

use std::rc::Rc;

use leptos::prelude::*;
use turnierwart_tournament::suggest;

use crate::text::rounds as words;
use crate::ui::{self, Kind, notice, sheet};

fn written(sizes: &[usize]) -> String {
    match sizes.len() {
        0..=6 => sizes.iter().map(usize::to_string).collect::<Vec<_>>().join(" + "),
        count => words::pod_count(count),
    }
}

/// One pod or the suggested split in one tap, and a way to any other. Nothing for a small field.
pub fn pod_choice(current: Vec<usize>, choose: impl Fn(Vec<usize>) + 'static) -> AnyView {
    offer(current, Rc::new(choose))
}

fn offer(current: Vec<usize>, choose: Rc<dyn Fn(Vec<usize>)>) -> AnyView {
    let players = current.iter().sum();
    let split = if current.len() > 1 { current.clone() } else { suggest::pods(players) };
    if split.len() < 2 {
        return ().into_any();
    }
    let is_split = current.len() > 1;
    let (label, first_split, choose_other) = (written(&split), split.clone(), choose.clone());
    let options = [(false, words::one_pod()), (true, label.as_str())];
    let set = move |wanted| choose(if wanted { split.clone() } else { vec![players] });
    let other = move || other_split(&first_split, choose_other.clone());
    view! {
        <div class="bar bottom">
            {ui::choice(words::pods(), &options, move || is_split, set)}
            {ui::icon_button("edit", words::other_split(), other)}
        </div>
    }
    .into_any()
}

fn other_split(sizes: &[usize], choose: Rc<dyn Fn(Vec<usize>)>) {
    let players: usize = sizes.iter().sum();
    let typed = sizes.iter().map(usize::to_string).collect::<Vec<_>>().join(" + ");
    sheet::open(words::other_split(), move || {
        let (typed, choose) = (RwSignal::new(typed.clone()), choose.clone());
        let apply = move || match suggest::read_split(&typed.get_untracked(), players) {
            Ok(sizes) => {
                sheet::close();
                choose(sizes);
            }
            Err(refusal) => notice::error(&refusal.message(crate::text::language())),
        };
        let save = ui::button(Kind::Primary, "", crate::text::common::save(), apply);
        vec![
            ui::text_field(&words::pod_sizes(players), typed),
            view! { <div class="actions">{save}</div> }.into_any(),
        ]
    });
}
