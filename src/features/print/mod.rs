//! Lists, result slips and the bracket on paper. The page shows what the printer will get.

mod slips;

use leptos::prelude::*;
use turnierwart_tournament::{Event, Match, Phase};

use super::display::lists;
use super::standings;
use crate::platform::system;
use crate::route::{Route, Tab};
use crate::store::Session;
use crate::text::{self, display, print as words};
use crate::ui::{self, Grid, GridRow, Kind, Page};

/// A round robin of up to 24 prints all matches still to play; a larger one those at the tables.
const MOST_MATCHES_AHEAD: usize = 276;

#[derive(Clone, Copy, PartialEq)]
enum Paper {
    Seats,
    ByName,
    ByTable,
    Slips,
    Standings,
    Bracket,
}

impl Paper {
    const ALL: [Self; 6] =
        [Self::Seats, Self::ByName, Self::ByTable, Self::Slips, Self::Standings, Self::Bracket];

    fn label(self) -> &'static str {
        match self {
            Self::Seats => text::rounds::seats(),
            Self::ByName => words::by_name(),
            Self::ByTable => words::by_table(),
            Self::Slips => words::slips(),
            Self::Standings => text::events::standings(),
            Self::Bracket => text::events::bracket(),
        }
    }

    /// Nothing if the event has no such thing yet.
    fn show(self, event: &Event) -> Option<AnyView> {
        let grid = match self {
            Self::Seats => return seats(event),
            Self::Slips => return slips::all(event, &matches(event)),
            Self::Bracket => return Some(standings::tree(event, &event.bracket()?, None)),
            Self::ByName => lists::pairings(event),
            Self::ByTable => by_table(event),
            Self::Standings => lists::standings(event, 3),
        };
        (!grid.rows.is_empty()).then(|| grid.show())
    }

    fn why_empty(self, event: &Event) -> &'static str {
        match self {
            Self::Seats => words::no_seats(),
            Self::Bracket => text::standings::no_bracket_detail(),
            _ if event.has_started() => display::nobody_plays(),
            _ => display::not_started(),
        }
    }
}

pub fn page(session: Session) -> AnyView {
    let choice = RwSignal::new(match session.peek(Event::phase) {
        Phase::Preparing => Paper::Seats,
        Phase::Finished => Paper::Standings,
        _ => Paper::ByName,
    } as usize);
    let has_paper = RwSignal::new(false);
    let preview = move || {
        let paper = Paper::ALL[choice.get()];
        session.with(|event| {
            let body = paper.show(event);
            has_paper.set(body.is_some());
            match body {
                Some(body) => sheet_of_paper(event, paper, body),
                None => ui::empty("print", words::nothing(), paper.why_empty(event)),
            }
        })
    };
    let print = move || {
        has_paper
            .get()
            .then(|| ui::button(Kind::Primary, "print", text::events::print(), system::print))
    };
    let has_bracket =
        session.peek(|event| event.bracket().is_some() || event.planned_cut().is_some());
    let labels =
        &Paper::ALL.map(Paper::label)[..Paper::Bracket as usize + usize::from(has_bracket)];
    let choose = Callback::new(move |index| choice.set(index));
    Page {
        footer: Some(print.into_any()),
        class: "printing",
        ..Page::under(Route::Event(session.id, Tab::Round), text::events::print())
    }
    .show(vec![ui::chips(labels, choice.into(), choose), preview.into_any()])
}

fn sheet_of_paper(event: &Event, paper: Paper, body: AnyView) -> AnyView {
    let mut details = vec![event.settings().title.clone()];
    match (paper, event.current_round()) {
        (Paper::Seats, _) | (_, None) => {}
        (Paper::Standings | Paper::Bracket, _) => {
            details.push(event.phase().label(text::language()))
        }
        (_, Some(round)) => details.push(event.round_label(round, text::language())),
    }
    details.push(system::format_date(event.created_at()));
    view! {
        <article class="paper" tabindex="0" aria-label=paper.label()>
            <header>
                <h2>{paper.label()}</h2>
                <p>{details.join(" · ")}</p>
            </header>
            {body}
        </article>
    }
    .into_any()
}

/// Each pod in the order of its seats, to lay on its table; for several, a list by name first.
fn seats(event: &Event) -> Option<AnyView> {
    let pods = lists::pods(event);
    let pod = |(seats, number): (&Vec<_>, usize)| {
        let row = |(&player, seat): (_, usize)| GridRow::of(&[&seat, &event.name(player)]);
        let grid = Grid {
            class: "lookup",
            headings: vec![display::seat(), text::standings::player()],
            name_column: 1,
            rows: seats.iter().zip(1..).map(row).collect(),
        };
        match pods.len() {
            1 => grid.show(),
            _ => ui::section(&text::rounds::pod(number), vec![grid.show()]),
        }
    };
    let tables: Vec<AnyView> = pods.iter().zip(1..).map(pod).collect();
    let tables = match pods.len() {
        0 => return None,
        1 => tables.into_any(),
        _ => {
            view! { {lists::seats(event).show()} <div class="paper-pods">{tables}</div> }.into_any()
        }
    };
    Some(vec![tables, ui::hint(words::direction())].into_any())
}

fn matches(event: &Event) -> Vec<Match> {
    let (mut matches, ahead) = (lists::matches(event), event.round_robin().unplayed);
    if ahead.len() <= MOST_MATCHES_AHEAD {
        matches.extend(ahead.into_iter().filter_map(|id| event.find_match(id)));
    }
    matches
}

/// Empty for a round-robin match that has no table yet.
fn table_number(table: &Match) -> String {
    if table.table == 0 { String::new() } else { table.table.to_string() }
}

fn by_table(event: &Event) -> Grid {
    let row = |table: &Match| {
        let [a, b] = table.id.players.map(|player| event.name(player));
        let result = table.outcome.map(|outcome| outcome.label(text::language()));
        GridRow::of(&[&table_number(table), &a, &b, &result.unwrap_or_default()])
    };
    let mut rows: Vec<GridRow> = matches(event).iter().map(row).collect();
    if !matches!(event.phase(), Phase::RoundRobin { .. }) {
        let (byes, word) = lists::sitting_out(event);
        rows.extend(
            byes.into_iter().map(|player| GridRow::of(&[&"–", &event.name(player), &word, &""])),
        );
    }
    let headings = vec![
        display::table(),
        text::standings::player(),
        text::standings::opponent(),
        text::standings::result(),
    ];
    Grid { class: "lookup by-table", headings, name_column: 1, rows }
}
