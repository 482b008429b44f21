//! What the room looks up, as rows of text for the big screen and for paper.

mod pairings;
mod prizes;
mod seats;
mod standings;

use leptos::either::Either;
use leptos::prelude::*;
pub use pairings::{byes, current_matches, pairings_by_name, pairings_by_table};
pub use prizes::prizes;
pub use seats::{players_by_name, pods, seats_by_name, seats_of_pod};
pub use standings::{order_note, standings};

use crate::platform::system;
use crate::text::display as words;

#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Column {
    Player,
    Opponent,
    Table,
    Result,
    /// A mark for a match that has its result.
    Done,
    Pod,
    Seat,
    Rank,
    /// How far a player got in the bracket, and whether they have dropped.
    Status,
    Record,
    Points,
    Omw,
    Gw,
    Ogw,
    Packs,
}

impl Column {
    /// For the styles.
    fn key(self) -> &'static str {
        self.into()
    }

    pub fn heading(self) -> &'static str {
        match self {
            Self::Player => words::player(),
            Self::Opponent => words::opponent(),
            Self::Table => words::table(),
            Self::Result | Self::Done => words::result(),
            Self::Pod => words::pod(),
            Self::Seat => words::seat(),
            Self::Rank => "#",
            Self::Status => words::status(),
            Self::Record => words::record(),
            Self::Points => words::points(),
            Self::Omw => "OMW%",
            Self::Gw => "GW%",
            Self::Ogw => "OGW%",
            Self::Packs => crate::text::door::packs(),
        }
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct Lookup {
    /// Names the kind of list for the styles.
    pub class: &'static str,
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
}

#[derive(Clone, PartialEq)]
pub struct Row {
    /// One for each column.
    pub cells: Vec<String>,
    pub classes: Vec<&'static str>,
}

impl Row {
    fn of(columns: &[Column], cell: impl Fn(Column) -> String) -> Self {
        Self { cells: columns.iter().copied().map(cell).collect(), classes: Vec::new() }
    }

    fn marked(mut self, class: &'static str, applies: bool) -> Self {
        self.classes.extend(applies.then_some(class));
        self
    }
}

impl Lookup {
    fn new(class: &'static str, columns: &[Column], rows: Vec<Row>) -> Self {
        Self { class, columns: columns.to_vec(), rows }
    }

    fn by_name(mut self) -> Self {
        if let Some(name) = self.columns.iter().position(|&column| column == Column::Player) {
            self.rows = system::in_name_order(self.rows, |row| row.cells[name].clone());
        }
        self
    }
}

/// The children are its [`LookupRows`].
#[component]
pub fn LookupTable(
    class: &'static str,
    columns: Vec<Column>,
    /// In pixels. Without them the texts decide.
    #[prop(optional)]
    widths: Vec<f64>,
    children: Children,
) -> impl IntoView {
    let width = |pixels: f64| view! { <col style:width=format!("{pixels}px") /> };
    let heading = |column: Column| {
        view! { <th scope="col" data-column=column.key()><span>{column.heading()}</span></th> }
    };
    view! {
        <table class=format!("lookup {class}")>
            <colgroup>{widths.into_iter().map(width).collect_view()}</colgroup>
            <thead><tr>{columns.into_iter().map(heading).collect_view()}</tr></thead>
            {children()}
        </table>
    }
}

#[component]
pub fn LookupRows(columns: Vec<Column>, rows: Vec<Row>) -> impl IntoView {
    let cell = |(&column, text): (&Column, String)| match column {
        Column::Player => Either::Left(
            view! { <th scope="row" class="name" data-column="player"><bdi>{text}</bdi></th> },
        ),
        _ => Either::Right(view! { <td data-column=column.key()><bdi>{text}</bdi></td> }),
    };
    let row = |Row { cells, classes }| {
        view! { <tr class=classes.join(" ")>{columns.iter().zip(cells).map(cell).collect_view()}</tr> }
    };
    view! { <tbody>{rows.into_iter().map(row).collect_view()}</tbody> }
}
