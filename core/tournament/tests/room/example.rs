use turnierwart_tournament::{
    Club, Command, Event, Language, Outcome, Phase, Roster, Settings, Stamp,
};

use crate::evening::{create, open_tables, report, run};

const NOW: i64 = 1_800_000_000_000;

fn finish(event: &mut Event) {
    for table in open_tables(event) {
        report(event, &table, Outcome::games(2, 0, 0));
    }
    run(event, Command::Finish);
}

#[test]
fn the_example_is_in_its_last_round_in_either_language() {
    for (language, word) in [(Language::English, "Example"), (Language::German, "Beispiel")] {
        let event = Event::example(language, Stamp::utc(NOW, 0)).unwrap();
        assert!(event.settings().title.starts_with(word));
        assert_eq!(event.phase(), Phase::Swiss { round: 3, of: 3 });
        assert_eq!(event.cut_at_stake(), Some(4));
    }
}

#[test]
fn a_finished_example_stays_out_of_the_statistics() {
    let mut event = Event::example(Language::English, Stamp::utc(NOW, 0)).unwrap();
    finish(&mut event);
    let loaded = Event::from_records(event.id(), &event.records(0)).unwrap();
    assert_eq!(Club::new(vec![loaded.summary()], &Roster::default()), Club::default());
}

#[test]
fn an_event_with_the_same_title_is_no_example() {
    let settings = Settings::suggested("Example: Friday Cube", 2);
    let mut event = create(settings, &[(1, "A"), (2, "B")], Stamp::utc(NOW, 0));
    run(&mut event, Command::DrawRound);
    finish(&mut event);
    assert_eq!(Club::new(vec![event.summary()], &Roster::default()).events().len(), 1);
}
