//! A table of plain text.

use leptos::prelude::*;

use crate::route::Route;

#[derive(Clone, Default, PartialEq)]
pub struct Grid {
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

impl Grid {
    pub fn show(&self) -> AnyView {
        self.show_rows(&self.rows)
    }

    /// The headings above some of the rows.
    pub fn show_rows(&self, rows: &[GridRow]) -> AnyView {
        let heading = |(column, &heading): (usize, &&'static str)| {
            let class = if column == self.name_column { "name" } else { "" };
            view! { <th scope="col" class=class>{heading}</th> }.into_any()
        };
        let headings: Vec<AnyView> = self.headings.iter().enumerate().map(heading).collect();
        let rows: Vec<AnyView> = rows.iter().map(|row| self.row(row)).collect();
        view! {
            <table class=self.class>
                <thead><tr>{headings}</tr></thead>
                <tbody>{rows}</tbody>
            </table>
        }
        .into_any()
    }

    fn row(&self, row: &GridRow) -> AnyView {
        let cell = |(column, text): (usize, String)| {
            if column != self.name_column {
                return view! { <td>{text}</td> }.into_any();
            }
            let name = match row.link {
                Some(to) => view! { <a href=to.href()>{text}</a> }.into_any(),
                None => text.into_any(),
            };
            view! { <th scope="row" class="name">{name}</th> }.into_any()
        };
        let cells: Vec<AnyView> = row.cells.iter().cloned().enumerate().map(cell).collect();
        view! { <tr class=row.class>{cells}</tr> }.into_any()
    }
}
