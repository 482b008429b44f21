//! A team draft on the phone, on the big screen and on paper.

mod grid;
mod scoreboard;

pub use grid::TeamGrid;
pub use scoreboard::Scoreboard;
use turnierwart_tournament::{Event, PlayerId};

use crate::text::teams as words;

/// "Team 2", in a team draft.
pub fn team_label(event: &Event, player: PlayerId) -> Option<String> {
    event.team_of(player).map(|team| words::team(team + 1))
}

fn members(event: &Event) -> [Vec<String>; 2] {
    let teams = event.line_up().unwrap_or_default();
    teams.map(|team| team.iter().map(|&player| event.name(player).to_owned()).collect())
}
