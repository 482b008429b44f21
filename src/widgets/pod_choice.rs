//! Splitting a draft into pods.

use leptos::prelude::*;
use turnierwart_tournament::suggest;

use crate::state::notices::use_notices;
use crate::text::{self, rounds as words};
use crate::ui::{Button, Choice, IconButton, Kind, Symbol, TextField, use_sheet};

const MOST_SIZES_LISTED: usize = 6;

/// One pod or the suggested split in one tap, and a way to any other. Nothing for a small field.
#[component]
pub fn PodChoice(
    #[prop(into)] sizes: Signal<Vec<usize>>,
    #[prop(into)] on_choose: Callback<Vec<usize>>,
) -> impl IntoView {
    let sheet = use_sheet();
    let is_split = Signal::derive(move || sizes.read().len() > 1);
    let players = move || sizes.read().iter().sum::<usize>();
    let split =
        Memo::new(move |_| if is_split.get() { sizes.get() } else { suggest::pods(players()) });
    let choose = move |wanted| on_choose.run(if wanted { split.get() } else { vec![players()] });
    let choice = move || {
        let label = match split.read().len() {
            0..=MOST_SIZES_LISTED => sum_of(&split.read()),
            count => words::pod_count(count),
        };
        let options = vec![(false, words::one_pod().to_owned()), (true, label)];
        view! { <Choice legend=words::pods() options value=is_split on_change=choose /> }
    };
    let other = move || {
        sheet.open(
            words::other_split(),
            move || view! { <SplitForm sizes=split.get() on_choose /> },
        );
    };
    view! {
        <Show when=move || { split.read().len() > 1 }>
            <div class="bar bottom">
                {choice}
                <IconButton icon=Symbol::Edit label=words::other_split() on_press=other />
            </div>
        </Show>
    }
}

#[component]
fn SplitForm(sizes: Vec<usize>, on_choose: Callback<Vec<usize>>) -> impl IntoView {
    let (sheet, notices) = (use_sheet(), use_notices());
    let (players, typed) = (sizes.iter().sum(), RwSignal::new(sum_of(&sizes)));
    let submit = move |submit: web_sys::SubmitEvent| {
        submit.prevent_default();
        match suggest::read_split(&typed.get_untracked(), players) {
            Ok(sizes) => {
                sheet.close();
                notices.clear_error();
                on_choose.run(sizes);
            }
            Err(refusal) => notices.error(refusal.message(text::language())),
        }
    };
    view! {
        <form class="stack" on:submit=submit>
            <TextField label=words::pod_sizes(players) value=typed />
            <div class="actions"><Button kind=Kind::Primary>{text::common::save()}</Button></div>
        </form>
    }
}

fn sum_of(sizes: &[usize]) -> String {
    sizes.iter().map(usize::to_string).collect::<Vec<_>>().join(" + ")
}
