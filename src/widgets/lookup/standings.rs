use turnierwart_tournament::{Event, Mode, Phase, Standing};

use super::{Column, Lookup, Row};
use crate::text::{self, display as words};
use crate::widgets::teams::team_label;

/// With these tiebreakers, where the event has any. Empty until it has started.
pub fn standings(event: &Event, tiebreakers: &[Column]) -> Lookup {
    let language = text::language();
    let standings = if event.has_started() { event.standings() } else { Vec::new() };
    let (winners, last_in) = (event.winners(), event.last_in_cut(&standings));
    let (bracket, cut_rounds) = (event.bracket(), event.cut_rounds());
    let third = bracket.and_then(|bracket| bracket.third_place?.winner());
    let has_dropped =
        |row: &Standing| event.player(row.player).is_some_and(|player| player.dropped);
    let status = |row: &Standing| {
        let reached = match row.depth {
            _ if winners.contains(&row.player) => Some(words::winner().to_owned()),
            _ if third == Some(row.player) => Some(words::third_place().to_owned()),
            0 => None,
            depth => {
                Some(Phase::Cut { round: depth.min(cut_rounds), of: cut_rounds }.label(language))
            }
        };
        let dropped = has_dropped(row).then(|| words::dropped().to_owned());
        team_label(event, row.player)
            .into_iter()
            .chain(reached)
            .chain(dropped)
            .collect::<Vec<_>>()
            .join(" · ")
    };

    let mut columns = vec![Column::Rank, Column::Player];
    columns.extend(standings.iter().any(|row| !status(row).is_empty()).then_some(Column::Status));
    columns.push(Column::Record);
    if event.settings().mode != Mode::Knockout {
        columns.push(Column::Points);
        columns.extend(tiebreakers);
    }
    let row = |(position, row): (usize, &Standing)| {
        let cell = |column| match column {
            Column::Rank => row.place.to_string(),
            Column::Player => event.name(row.player).to_owned(),
            Column::Status => status(row),
            Column::Record => row.record.to_string(),
            Column::Points => row.record.points().to_string(),
            Column::Omw => row.omw.percent(1, language),
            Column::Gw => row.gw.percent(1, language),
            Column::Ogw => row.ogw.percent(1, language),
            _ => String::new(),
        };
        Row::of(&columns, cell)
            .marked("cut-line", last_in == Some(position))
            .marked("winner", winners.contains(&row.player))
            .marked("has-dropped", has_dropped(row))
    };
    Lookup::new("ranks", &columns, standings.iter().enumerate().map(row).collect())
}

/// Why a worse record can stand above a better one.
pub fn order_note(event: &Event) -> Option<&'static str> {
    (!event.rounds().is_empty() && event.bracket().is_some()).then(words::bracket_first)
}
