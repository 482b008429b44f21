use leptos::either::Either;
use leptos::prelude::*;
use turnierwart_tournament::{Prospect, Verdict, search_key};

use super::answer::Line;
use crate::text::outlook as words;
use crate::ui::{Hint, ListEnd, LongList};

#[component]
pub(super) fn Verdicts(lines: Vec<Line>, query: RwSignal<String>) -> impl IntoView {
    let found = Memo::new(move |_| {
        let query = search_key(&query.read());
        let matches = |line: &&Line| search_key(&line.name).contains(&query);
        lines.iter().filter(matches).cloned().collect::<Vec<_>>()
    });
    let list = LongList::new(40, move || found.read().len());
    let shown = move || found.read().iter().take(list.shown()).cloned().collect::<Vec<_>>();
    view! {
        <Show
            when=move || !found.read().is_empty()
            fallback=|| view! { <Hint>{words::no_such_name()}</Hint> }
        >
            <table class="figures outlook">
                <thead>
                    <tr>
                        <th scope="col" class="name">{words::player()}</th>
                        <th scope="col">{words::win()}</th>
                        <th scope="col">{words::draw()}</th>
                        <th scope="col">{words::loss()}</th>
                    </tr>
                </thead>
                <tbody>
                    <For each=shown key=|line| line.player let:line><PlayerRow line /></For>
                </tbody>
            </table>
        </Show>
        <ListEnd list />
    }
}

#[component]
fn PlayerRow(line: Line) -> impl IntoView {
    let cells = match line.prospect {
        Prospect::Playing { win, draw, loss } => Either::Left(
            [win, draw, loss].map(|verdict| view! { <td><VerdictBadge verdict /></td> }),
        ),
        Prospect::Waiting(verdict) => {
            Either::Right(view! { <td colspan="3"><VerdictBadge verdict /></td> })
        }
    };
    view! {
        <tr>
            <th scope="row" class="name">
                <bdi>{line.name}</bdi>
                <small>{words::points(line.points)}</small>
            </th>
            {cells}
        </tr>
    }
}

#[component]
fn VerdictBadge(verdict: Verdict) -> impl IntoView {
    let (class, label) = match verdict {
        Verdict::Safe => ("verdict safe", words::safe().to_owned()),
        Verdict::Out => ("verdict out", words::out().to_owned()),
        Verdict::Depends(..5) => ("verdict", words::chance("<", 5)),
        Verdict::Depends(96..) => ("verdict", words::chance(">", 95)),
        Verdict::Depends(percent) => ("verdict", words::chance("~", (percent + 2) / 5 * 5)),
    };
    view! { <span class=class>{label}</span> }
}
