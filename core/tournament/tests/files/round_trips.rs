use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use turnierwart_tournament::files::{Content, read};
use turnierwart_tournament::plans::HandOver;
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
        prop_assert_eq!(
            (again.day(), again.settings().format),
            (event.day(), event.settings().format)
        );
    }
    Ok(())
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn the_event_file_keeps_everything(seed: u64, hands: bool) {
        let event = random_event(seed);
        let notes = hands.then_some(HandOver { sent_at: Some(STAMP.at), called_draft: None });
        let file = event.export(notes.map_or(Export::EventFile, Export::HandOver), GERMAN);
        let Ok(Content::Event { event: again, hand_over, .. }) = read(file.as_bytes(), "", STAMP) else {
            panic!("{file}")
        };
        prop_assert_eq!((again.id(), hand_over), (event.id(), notes));
        prop_assert_eq!(again.relation(&event), Relation::Same);
        prop_assert_eq!(again.summary(), event.summary());
    }

    #[test]
    fn a_results_csv_keeps_the_standings(seed: u64) {
        through_csv(&random_event(seed))?;
    }

    #[test]
    fn a_results_csv_of_one_pod_keeps_the_winners(seed: u64) {
        let winners = |mut event: Event| {
            let _ = event.execute(turnierwart_tournament::Command::Finish, STAMP);
            let names = event.full_names();
            let mut names: Vec<_> = event.winners().iter().map(|w| names[w.index()].to_lowercase()).collect();
            names.sort();
            names
        };
        let event = random_event(seed);
        let csv = event.export(Export::Results(CsvStyle::Plain), ENGLISH);
        let can_finish = event.round_robin().playing.is_empty();
if event.pod_count() == 1 && can_finish {
            prop_assert_eq!(winners(open(&csv).unwrap()), winners(event), "\n{}", csv);
        }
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
