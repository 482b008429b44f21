use turnierwart_tournament::files::{Placement, Recognition, recognise};
use turnierwart_tournament::{Command, Event, Id, Name, Person, Roster, Stamp};

use crate::support::*;

fn after(event: &Event, command: Command, seed: u64) -> Event {
    let mut event = event.clone();
    event.execute(command, Stamp { seed, ..STAMP }).unwrap();
    event
}

fn roster(people: &[(u64, &str)]) -> Roster {
    let person = |&(id, name): &(u64, &str)| Person::new(Id::new(id), Name::parse(name).unwrap());
    Roster::new(people.iter().map(person).collect())
}

#[test]
fn a_copy_is_placed_beside_the_nearest_stored_one() {
    let start = event_of(&["Anna", "Bert", "Mira", "Tom"]);
    let (ours, theirs) =
        (after(&start, Command::DrawRound, 2), after(&start, Command::DrawRound, 3));
    let later = after(&theirs, Command::HandOver, 4);
    let (one, both) = ([ours.clone()], [ours.clone(), theirs.clone()]);
    assert_eq!(Placement::of(&ours, &[random_event(1)]), Placement::New);
    assert_eq!(Placement::of(&ours, &one), Placement::Same { stored: 0 });
    assert_eq!(Placement::of(&start, &one), Placement::Older { stored: 0 });
    assert_eq!(Placement::of(&theirs, &one), Placement::Diverged { stored: 0, common: 1 });
    assert_eq!(Placement::of(&theirs, &both), Placement::Same { stored: 1 });
    assert_eq!(Placement::of(&later, &both), Placement::Continues { stored: 1 });
}

#[test]
fn players_are_recognised_by_id_then_by_name_and_otherwise_asked_about() {
    let event =
        event_of(&["Anni", "Bert Meier", "Mira", "Tom Lang", "Jörg Weiß", "Eva Roth", "Uwe"]);
    let roster = roster(&[
        (1, "Anna Bauer"),
        (12, "bert meier"),
        (13, "Mira"),
        (14, "Mira Koch"),
        (15, "Tom L."),
        (16, "Jorg Weiss"),
        (17, "Eva Blau"),
    ]);
    let unsure = |ids: &[u64]| Recognition::Unsure(ids.iter().copied().map(Id::new).collect());
    let by_name = Recognition::ByName(Id::new(12));
    let (known, new) = (Recognition::Known, Recognition::New);
    assert_eq!(
        recognise(&event, &roster),
        [known, by_name, unsure(&[13, 14]), unsure(&[15]), unsure(&[16]), new.clone(), new]
    );
}

#[test]
fn namesakes_are_never_matched_unasked() {
    let event = event_of(&["Anna Bauer", "Anna Bauer"]);
    let unsure = Recognition::Unsure(vec![Id::new(9)]);
    assert_eq!(recognise(&event, &roster(&[(9, "Anna Bauer")])), [unsure.clone(), unsure]);
}

#[test]
fn a_match_is_stored_as_an_alias_and_one_person_is_one_player() {
    let event = event_of(&["Anna", "Anna B.", "Bert"]);
    let anna = Some(Id::new(9));
    let linked = Roster::new(roster(&[(9, "Anna Bauer")]).linked(&event, &[anna, anna, None]));
    let found = [1, 2, 3].map(|id| linked.find(Id::new(id)).unwrap().id);
    assert_eq!(found, [9, 2, 3].map(Id::new));
    assert!(recognise(&event, &linked).iter().all(|answer| *answer == Recognition::Known));
}
