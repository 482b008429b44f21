use turnierwart_tournament::Event;

use super::{Column, Lookup, Row};
use crate::text::door as words;

/// Everyone's packs, the best record first, and then the total.
pub fn prizes(event: &Event) -> Lookup {
    let mut rows = Vec::new();
    let mut add = |name: &str, record: String, packs: u32| {
        let cells = vec![name.to_owned(), record, packs.to_string()];
        rows.push(Row { cells, classes: Vec::new() });
    };
    for (record, players) in event.standings_by_record() {
        for player in players {
            add(event.name(player), record.to_string(), event.prizes().packs(record));
        }
    }
    add(words::total(), String::new(), event.packs_in_all());
    let total = rows.pop().map(|row| row.marked("winner", true));
    rows.extend(total);
    Lookup::new("ranks", &[Column::Player, Column::Record, Column::Packs], rows)
}
