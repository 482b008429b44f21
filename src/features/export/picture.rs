//! The picture of a finished event.

use turnierwart_tournament::{Event, Placing};

use crate::platform::system;
use crate::text;
use crate::widgets::poster::{Line, MOST_ROWS, Poster};

/// More would leave no room for the others.
const MOST_ON_THE_FELT: usize = 4;

pub(super) fn is_possible(event: &Event) -> bool {
    event.finished_at().is_some() && event.standings().len() <= MOST_ROWS
}

pub(super) fn of(event: &Event) -> Poster {
    let summary = event.summary();
    let has_heroes = summary.winners().count() <= MOST_ON_THE_FELT;
    let mut facts: Vec<String> = summary.day.map(system::format_day).into_iter().collect();
    facts.push(event.cube().map_or(summary.format.label().into(), |cube| cube.name.clone()));
    facts.push(text::common::player_count(summary.players));
    let mut poster = Poster {
        title: summary.title,
        subtitle: facts.join(" · "),
        footnote: "Turnierwart".into(),
        ..Poster::default()
    };
    // The placings are in the order of the standings.
    for (Placing { place, won, record, deck, .. }, row) in
        summary.placings.into_iter().zip(event.standings())
    {
        let (name, figures) = (event.name(row.player).to_owned(), vec![record.to_string()]);
        let line = Line { rank: place, name, deck: deck.unwrap_or_default(), figures };
        if won && has_heroes { &mut poster.winners } else { &mut poster.rows }.push(line);
    }
    poster
}
