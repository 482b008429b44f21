//! How the plan of an import grows with the number of evenings. `EVENINGS` sets the smaller size.

use std::hint::black_box;
use std::time::Instant;

use chrono::{Days, NaiveDate};
use turnierwart_tournament::import::plan::{Held, ImportPlan, Request};
use turnierwart_tournament::{Event, Id};

const MOST_GROWTH: f64 = 12.0;

/// Eight of forty people play three rounds, every other day.
fn season(evenings: usize) -> Vec<(String, Vec<u8>)> {
    let mut csv = "Date,Round,Player 1,Player 2,Result,Deck 1,Deck 2\n".to_owned();
    for evening in 0..evenings {
        let day = NaiveDate::default() + Days::new(9_000 + 2 * evening as u64);
        let name = |seat: usize| format!("Player {}", (7 * evening + 3 * seat) % 40);
        for (round, table) in (1..=3).flat_map(|round| (0..4).map(move |table| (round, table))) {
            let result = ["2-0", "2-1", "1-2", "0-2", "1-1"][(evening / 5 * table + round) % 5];
            let (player, opponent) = (name(table), name(4 + (table + round) % 4));
            csv += &format!("{day},{round},{player},{opponent},{result},UR Spells,Golgari\n");
        }
    }
    vec![("season.csv".to_owned(), csv.into())]
}

/// Milliseconds for the first import, read back as the app does, and for the same file again.
fn times(evenings: usize) -> [f64; 2] {
    let files = season(evenings);
    let mut request = Request { now: 1_900_000_000_000, seed: Id::new(1), ..Request::default() };
    let start = Instant::now();
    let plan = ImportPlan::new(&files, &request, &|_| ());
    let held = |(id, records): &(Id, Vec<String>)| {
        let summary = Event::from_records(*id, records).unwrap().summary();
        Held { summary, is_deleted: false, is_untouched: false }
    };
    request.events = plan.events.iter().map(held).collect();
    let first = start.elapsed();
    request.people = plan.people;
    let again = black_box(ImportPlan::new(&files, &request, &|_| ()));
    assert_eq!((request.events.len(), again.events.len()), (evenings, 0));
    [first, start.elapsed() - first].map(|time| time.as_secs_f64() * 1e3)
}

fn main() {
    let small = std::env::var("EVENINGS").map_or(100, |count| count.parse().unwrap());
    let runs: Vec<_> = (0..7).map(|_| [times(small), times(10 * small)]).collect();
    println!("{:18}{small:>8} evenings{:>8} evenings   ratio", "", 10 * small);
    let mut is_within = true;
    for (part, label) in ["First import", "The same again"].into_iter().enumerate() {
        let [few, many] =
            [0, 1].map(|size| runs.iter().map(|run| run[size][part]).fold(f64::MAX, f64::min));
        println!("{label:18}{few:14.1} ms{many:14.1} ms{:8.1}", many / few);
        is_within &= many / few <= MOST_GROWTH;
    }
    assert!(is_within, "ten times the evenings may take {MOST_GROWTH} times as long");
}
