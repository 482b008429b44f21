use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use turnierwart_tournament::files::{Content, read};
use turnierwart_tournament::{CsvStyle, Event, Export, Id, Name, Registration, Relation, Settings};

use crate::support::*;

fn config(cases: u32) -> ProptestConfig {
    let cases = std::env::var("ROUND_TRIPS").map_or(cases, |count| count.parse().unwrap());
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..Default::default()
    }
}

fn through_csv(event: &Event) -> Result<(), TestCaseError> {
    for (style, audience) in [
        (CsvStyle::Plain, ENGLISH),
        (CsvStyle::Excel, ENGLISH),
        (CsvStyle::Excel, GERMAN),
        (CsvStyle::Clipboard, GERMAN),
    ] {
        let csv = event.export(Export::Results(style), audience);
        let again = open(&csv).map_err(|error| TestCaseError::fail(format!("{error}\n{csv}")))?;
        prop_assert_eq!(figures(&again), figures(event), "\n{}", csv);
    }
    Ok(())
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn the_event_file_keeps_everything(seed: u64, hands: bool) {
        let event = random_event(seed);
        let file = event.export(if hands { Export::HandOver } else { Export::EventFile }, GERMAN);
        let Ok(Content::Event { event: again, hands_over }) = read(file.as_bytes(), "", STAMP) else {
            panic!("{file}")
        };
        prop_assert_eq!((again.id(), hands_over), (event.id(), hands));
        prop_assert_eq!(again.relation(&event), Relation::Same);
        prop_assert_eq!(again.summary(), event.summary());
    }

    #[test]
    fn a_results_csv_keeps_the_standings(seed: u64) {
        through_csv(&random_event(seed))?;
    }

    #[test]
    fn the_order_of_the_rows_changes_no_figure(seed: u64) {
        let event = random_event(seed);
        let csv = event.export(Export::Results(CsvStyle::Plain), ENGLISH);
        let mut lines: Vec<&str> = csv.lines().collect();
        let mut dice = Dice::new(seed);
        for last in 2..lines.len() {
            lines.swap(last, 1 + dice.below(last));
        }
        let shuffled = lines.join("\n");
        let again = open(&shuffled).map_err(|e| TestCaseError::fail(format!("{e}\n{shuffled}")))?;
        prop_assert_eq!(figures(&again), figures(&event), "\n{}", shuffled);
    }

    #[test]
    fn any_name_comes_back_from_a_csv(names in prop::collection::vec("[-=+@'\"(),;|#*: 12bye]{1,6}|\\PC{1,12}", 2..6)) {
        let names = names.iter().filter_map(|name| Name::parse(name).ok());
        let players: Vec<_> = names.zip(0..).map(|(name, id)| Registration { person: Id::new(id), name }).collect();
        prop_assume!(players.len() >= 2);
        let mut event = Event::create(Settings::suggested("Cube", 2), players, &[], STAMP).unwrap();
        through_csv(&event)?;
        event.execute(turnierwart_tournament::Command::DrawRound, STAMP).unwrap();
        through_csv(&event)?;
    }
}
