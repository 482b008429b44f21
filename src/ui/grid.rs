//! A table of plain text.

use leptos::either::EitherOf3;
use leptos::prelude::*;

use crate::route::Route;

#[derive(Clone, Default, PartialEq)]
pub struct Grid {
    /// `figures` gives it the look of the app's tables.
    pub class: &'static str,
    pub headings: Vec<&'static str>,
    /// The column that names a row.
    pub name_column: usize,
    pub rows: Vec<GridRow>,
}

#[derive(Clone, Default, PartialEq)]
pub struct GridRow {
    pub cells: Vec<String>,
    pub class: &'static str,
    /// Where the name leads.
    pub link: Option<Route>,
}

impl GridRow {
    pub fn of(cells: &[&dyn std::fmt::Display]) -> Self {
        Self { cells: cells.iter().map(|cell| cell.to_string()).collect(), ..Self::default() }
    }
}

#[component]
pub fn GridTable(grid: Grid) -> impl IntoView {
    let Grid { class, headings, name_column, rows } = grid;
    let heading = |(column, heading): (usize, &'static str)| {
        view! { <th scope="col" class:name=column == name_column>{heading}</th> }
    };
    let row = |GridRow { cells, class, link }: GridRow| {
        let cell = |(column, text): (usize, String)| match link {
            _ if column != name_column => EitherOf3::A(view! { <td>{text}</td> }),
            None => EitherOf3::B(view! { <th scope="row" class="name">{text}</th> }),
            Some(to) => EitherOf3::C(
                view! { <th scope="row" class="name"><a href=to.href()>{text}</a></th> },
            ),
        };
        view! { <tr class=class>{cells.into_iter().enumerate().map(cell).collect_view()}</tr> }
    };
    view! {
        <table class=class>
            <thead><tr>{headings.into_iter().enumerate().map(heading).collect_view()}</tr></thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}
