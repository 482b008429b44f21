//! Series, cube, decks and prizes in an event's journal.

use turnierwart_tournament::files::{Content, read};
use turnierwart_tournament::{
    Colour, Command, Cube, Deck, Event, Id, Language, Note, Outcome, Prizes, Refusal, Settings,
    Stamp,
};

use crate::evening::{create, open_tables, report, run};

const STAMP: Stamp = Stamp::utc(0, 1);

fn finished_duel() -> Event {
    let mut event = create(Settings::suggested("Duel", 2), &[(1, "Anna"), (2, "Bert")], STAMP);
    run(&mut event, Command::DrawRound);
    let table = open_tables(&event)[0];
    report(&mut event, &table, Outcome::games(2, 0, 0));
    run(&mut event, Command::Finish);
    event
}

fn deck_of(person: u64, letters: &str) -> Command {
    Command::Note(Note::Deck {
        person: Id::new(person),
        deck: Deck::from_letters(letters).unwrap(),
    })
}

#[test]
fn the_frozen_sample_keeps_its_notes() {
    let file = include_bytes!("../samples/v2/club-notes.json");
    let Ok(Content::Event { event, .. }) = read(file, "", STAMP) else { panic!("an event") };
    let (summary, link) = (event.summary(), Some("https://example.org/vintage".to_owned()));
    assert_eq!(summary.series.as_deref(), Some("Friday Cube"));
    assert_eq!(summary.cube, Some(Cube { link, cards: Some(540), ..Cube::named("Vintage") }));
    let decks: Vec<_> = summary.placings.iter().map(|p| p.deck.as_ref().map(Deck::label)).collect();
    assert_eq!(decks, [Some("WUr Blink".into()), None, None, Some("G".into())]);
    assert_eq!(summary.placings[0].deck.as_ref().unwrap().photo, Some(Id::new(0xaa)));
    assert_eq!(*event.prizes(), Prizes::ByRecord(vec![(3, 1), (6, 4)]));
}

#[test]
fn undo_passes_over_notes_and_a_deck_is_secret_while_the_event_runs() {
    let mut event = finished_duel();
    let anna = event.players()[0].id;
    run(&mut event, deck_of(1, "UR"));
    assert_eq!(event.public_deck(anna).unwrap().letters(), "UR");
    run(&mut event, Command::Undo);
    assert_eq!((event.finished_at(), event.public_deck(anna)), (None, None));
    assert_eq!(event.deck(anna).unwrap().letters(), "UR");
    assert!(event.history(Language::English).iter().any(|line| line.text == "Deck of Anna noted"));
    run(&mut event, deck_of(1, ""));
    assert_eq!(event.deck(anna), None);
}

#[test]
fn a_finished_event_takes_a_title_and_refuses_bad_notes() {
    let mut event = finished_duel();
    run(&mut event, Command::SetTitle(" Cube  7".into()));
    assert_eq!(event.settings().title, "Cube 7");
    let linked = |link: &str| {
        Command::Note(Note::Cube(Some(Cube { link: Some(link.into()), ..Cube::named("Mine") })))
    };
    for (command, refusal) in [
        (Command::SetTitle(" ".into()), Refusal::BadTitle),
        (Command::Note(Note::Series(Some("x".repeat(101)))), Refusal::BadLabel),
        (Command::Note(Note::Series(Some(" ".into()))), Refusal::NothingChanges),
        (deck_of(3, "W"), Refusal::NoSuchPlayer),
        (linked("javascript:window.close()"), Refusal::BadLink),
        (linked("file://a.b/c"), Refusal::BadLink),
        (linked("my cube"), Refusal::BadLink),
    ] {
        assert_eq!(event.execute(command, STAMP), Err(refusal));
    }
    run(&mut event, linked("example.org/c"));
    assert_eq!(event.cube().unwrap().link.as_deref(), Some("https://example.org/c"));
}

#[test]
fn taps_make_a_colour_main_then_a_splash_then_nothing() {
    let taps = [Colour::Red, Colour::Blue, Colour::Red, Colour::Red, Colour::Blue];
    let mut deck = Deck::default();
    let steps = taps.map(|colour| {
        deck = deck.clone().cycled(colour);
        deck.letters()
    });
    assert_eq!(steps, ["R", "UR", "Ur", "U", ""]);
    let read = ["ru", "rUW", "UU", "X"].map(|text| Deck::from_letters(text).map(|d| d.letters()));
    assert_eq!(read, [Some("UR".into()), Some("WUr".into()), None, None]);
}
