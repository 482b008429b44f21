//! One player's page.

use leptos::prelude::*;
use turnierwart_tournament::{Appearance, Club, Id, Member, Record};

use super::chart::rating_chart;
use super::{list, statistics};
use crate::platform::system;
use crate::route::{Route, Tab};
use crate::store::people;
use crate::text::{self, history as words};
use crate::ui::{self, Grid, GridRow, Page};

const ROWS_AT_A_TIME: usize = 30;
/// Further opponents are folded away.
const FIRST_OPPONENTS: usize = 10;

pub fn person_page(id: Id) -> AnyView {
    let club = statistics();
    let person = move || people::roster().read().find(id).map_or(id, |person| person.id);
    let title = Memo::new(move |_| {
        let known = people::roster().read().find(id).map(|person| person.name.to_string());
        let played = || Some(club.read().as_ref()?.member(id)?.name.to_string());
        known.or_else(played).unwrap_or_else(|| text::standings::player().to_owned())
    });
    let body = move || {
        let (club, person) = (club.read(), person());
        let club = club.as_ref()?;
        Some(match club.member(person) {
            Some(member) => untrack(|| profile(club, member)),
            None => vec![ui::empty("chart", words::no_record(), words::no_record_detail())],
        })
    };
    Page { title: title.into(), ..Page::under(Route::History, "") }.show(vec![body.into_any()])
}

fn profile(club: &Club, member: &Member) -> Vec<AnyView> {
    let tile = |(label, value): (&'static str, String)| {
        view! { <div><dt>{label}</dt><dd>{value}</dd></div> }.into_any()
    };
    let tiles = [
        (words::rating(), member.rating.to_string()),
        (text::display::record(), member.record.to_string()),
        (words::titles(), member.titles.to_string()),
        (text::common::events(), member.appearances.len().to_string()),
    ];
    vec![
        view! { <dl class="tiles">{Vec::from(tiles.map(tile))}</dl> }.into_any(),
        ui::section(
            words::over_time(),
            vec![rating_chart(club, member), ui::hint(words::how_rated())],
        ),
        head_to_head(club, member),
        ui::section(text::common::events(), events(club, member)),
    ]
}

fn head_to_head(club: &Club, member: &Member) -> AnyView {
    let row = |(opponent, record): (&Member, Record)| GridRow {
        link: Some(Route::Person(opponent.person)),
        ..GridRow::of(&[&opponent.name, &record.wins, &record.losses, &record.draws])
    };
    let grid = Grid {
        class: "standings plain linked rivals",
        headings: vec![text::standings::opponent(), words::won(), words::lost(), words::drawn()],
        name_column: 0,
        rows: club.head_to_head(member.person).into_iter().map(row).collect(),
    };
    let (first, others) = grid.rows.split_at(grid.rows.len().min(FIRST_OPPONENTS));
    let mut content = vec![grid.show_rows(first)];
    if !others.is_empty() {
        content.push(ui::fold(&words::more_opponents(others.len()), vec![grid.show_rows(others)]));
    }
    (!first.is_empty()).then(|| ui::section(words::head_to_head(), content)).into_any()
}

/// An event as one player saw it.
struct Evening {
    id: Id,
    symbol: &'static str,
    title: String,
    detail: String,
}

impl Evening {
    fn of(club: &Club, &Appearance { event, rank, record, rating, .. }: &Appearance) -> Self {
        let event = &club.events()[event];
        let place = words::place(rank, event.placings.len());
        let date = system::format_date(event.created_at);
        Self {
            id: event.id,
            symbol: if rank == 1 { "trophy" } else { "flag" },
            title: event.title.clone(),
            detail: format!("{place} · {record} · {} {rating} · {date}", words::rating()),
        }
    }

    fn row(&self) -> AnyView {
        ui::row(self.symbol, &self.title, &self.detail, Route::Event(self.id, Tab::Standings))
    }
}

fn events(club: &Club, member: &Member) -> Vec<AnyView> {
    let newest_first = member.appearances.iter().rev();
    let evenings: Vec<Evening> = newest_first.map(|played| Evening::of(club, played)).collect();
    let (shown, end) = ui::long_list(ROWS_AT_A_TIME, Signal::stored(evenings.len()));
    let rows = move || list(evenings.iter().take(shown.get()).map(Evening::row).collect());
    vec![rows.into_any(), end]
}
