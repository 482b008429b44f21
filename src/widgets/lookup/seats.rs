use turnierwart_tournament::{Event, PlayerId};

use super::{Column, Lookup, Row};

/// The tables of the draft; once a top 8 drafts anew, its table.
pub fn pods(event: &Event) -> Vec<Vec<PlayerId>> {
    let cut = event.bracket().map(|bracket| bracket.seats).filter(|seats| !seats.is_empty());
    cut.map_or_else(|| event.seats(), |seats| vec![seats])
}

pub fn seats_by_name(event: &Event) -> Lookup {
    let pods = pods(event);
    let columns: &[Column] = match pods.len() {
        1 => &[Column::Player, Column::Seat],
        _ => &[Column::Player, Column::Pod, Column::Seat],
    };
    let rows = pods.iter().zip(1..).flat_map(|(seats, pod)| rows(event, columns, pod, seats));
    Lookup::new("seat-list", columns, rows.collect()).by_name()
}

pub fn seats_of_pod(event: &Event, seats: &[PlayerId]) -> Lookup {
    let columns = [Column::Seat, Column::Player];
    Lookup::new("seat-list", &columns, rows(event, &columns, 1, seats))
}

/// Who is in, for an event without seats.
pub fn players_by_name(event: &Event) -> Lookup {
    let (columns, players) = ([Column::Player], event.active().collect::<Vec<_>>());
    Lookup::new("", &columns, rows(event, &columns, 1, &players)).by_name()
}

fn rows(event: &Event, columns: &[Column], pod: usize, seats: &[PlayerId]) -> Vec<Row> {
    let row = |(&player, seat): (&PlayerId, usize)| {
        Row::of(columns, |column| match column {
            Column::Pod => pod.to_string(),
            Column::Seat => seat.to_string(),
            _ => event.name(player).to_owned(),
        })
    };
    seats.iter().zip(1..).map(row).collect()
}
