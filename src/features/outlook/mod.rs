//! "Can I draw in?" Nothing is computed until somebody asks.

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use turnierwart_tournament::{Event, Outlook, PlayerId, Prospect, Standing, Verdict, search_key};

use super::players;
use crate::platform::system;
use crate::store::Session;
use crate::text::{self, outlook as words};
use crate::ui::{self, Kind, sheet};

/// How long the calculation runs before the screen gets its turn.
const SLICE_MS: i64 = 12;

#[derive(Clone, PartialEq)]
struct Line {
    name: String,
    points: u32,
    prospect: Prospect,
}

#[derive(Clone, PartialEq)]
enum Answer {
    /// With the progress in percent.
    Working(usize),
    Ready(Vec<Line>),
    Unavailable,
}

pub fn panel(session: Session) -> AnyView {
    let cut = Memo::new(move |_| session.with(Event::cut_at_stake));
    let button = move || {
        let size = cut.get()?;
        let ask = move || sheet::open(words::title(), move || content(session, size));
        Some(ui::button(Kind::Quiet, "help", words::title(), ask))
    };
    button.into_any()
}

fn content(session: Session, cut: usize) -> Vec<AnyView> {
    let (answer, query) = (answer(session), RwSignal::new(String::new()));
    let found = Memo::new(move |_| {
        let Answer::Ready(lines) = &*answer.read() else { return Vec::new() };
        let query = search_key(&query.get());
        lines.iter().filter(|line| search_key(&line.name).contains(&query)).cloned().collect()
    });
    let (shown, end) = ui::long_list(40, Signal::derive(move || found.read().len()));
    let body = move || match *answer.read() {
        Answer::Working(percent) => progress(percent),
        Answer::Unavailable => ui::hint(words::unavailable()),
        Answer::Ready(_) if found.read().is_empty() => ui::hint(text::players::no_such_name()),
        Answer::Ready(_) => table(found.read().iter().take(shown.get()).map(row).collect()),
    };
    let is_long = session.peek(|event| event.players().len() >= players::SEARCH_FROM);
    vec![
        ui::hint(&words::question(cut)),
        is_long.then(|| ui::search_field("search", text::players::find(), query)).into_any(),
        body.into_any(),
        end,
        ui::hint(words::legend()),
    ]
}

/// Starts again whenever the event changes, so no verdict outlives the results it came from.
fn answer(session: Session) -> RwSignal<Answer> {
    let (answer, latest) = (RwSignal::new(Answer::Working(0)), RwSignal::new(0));
    Effect::new(move || {
        let revision = session.with(Event::revision);
        latest.set(revision);
        let Some(mut outlook) = session.peek(|event| event.outlook(revision as u64)) else {
            return answer.set(Answer::Unavailable);
        };
        wasm_bindgen_futures::spawn_local(async move {
            while latest.try_get_untracked() == Some(revision) {
                if let Some(prospects) = work_a_while(&mut outlook) {
                    return answer
                        .set(Answer::Ready(session.peek(|event| lines(event, &prospects))));
                }
                answer.set(Answer::Working(outlook.progress()));
                TimeoutFuture::new(0).await;
            }
        });
    });
    answer
}

fn work_a_while(outlook: &mut Outlook) -> Option<Vec<(PlayerId, Prospect)>> {
    let start = system::now();
    loop {
        let prospects = outlook.advance();
        if prospects.is_some() || !(0..SLICE_MS).contains(&(system::now() - start)) {
            return prospects;
        }
    }
}

/// In the order of the standings.
fn lines(event: &Event, prospects: &[(PlayerId, Prospect)]) -> Vec<Line> {
    let line = |row: Standing| {
        let position = prospects.binary_search_by_key(&row.player, |entry| entry.0).ok()?;
        Some(Line {
            name: event.name(row.player).to_owned(),
            points: row.record.points(),
            prospect: prospects[position].1,
        })
    };
    event.standings().into_iter().filter_map(line).collect()
}

fn progress(percent: usize) -> AnyView {
    view! { <progress max="100" value=percent.to_string() aria-label=words::working()></progress> }
        .into_any()
}

fn table(rows: Vec<AnyView>) -> AnyView {
    let headings = [text::standings::player(), words::win(), text::rounds::draw(), words::loss()];
    let headings = headings.map(|heading| view! { <th scope="col">{heading}</th> }.into_any());
    view! {
        <table class="standings plain outlook">
            <thead><tr>{Vec::from(headings)}</tr></thead>
            <tbody>{rows}</tbody>
        </table>
    }
    .into_any()
}

fn row(line: &Line) -> AnyView {
    let cells: Vec<AnyView> = match line.prospect {
        Prospect::Playing { win, draw, loss } => {
            [win, draw, loss].map(|verdict| cell(verdict, "1")).into()
        }
        Prospect::Waiting(verdict) => vec![cell(verdict, "3")],
    };
    view! {
        <tr>
            <th scope="row" class="name">{line.name.clone()} <small>{words::points(line.points)}</small></th>
            {cells}
        </tr>
    }
    .into_any()
}

fn cell(verdict: Verdict, columns: &'static str) -> AnyView {
    let (class, label) = match verdict {
        Verdict::Safe => ("verdict safe", words::safe().to_owned()),
        Verdict::Out => ("verdict out", words::out().to_owned()),
        Verdict::Depends(..5) => ("verdict", words::chance("<", 5)),
        Verdict::Depends(96..) => ("verdict", words::chance(">", 95)),
        Verdict::Depends(percent) => ("verdict", words::chance("~", (percent + 2) / 5 * 5)),
    };
    view! { <td colspan=columns><span class=class>{label}</span></td> }.into_any()
}
