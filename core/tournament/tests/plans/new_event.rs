use turnierwart_tournament::plans::{Meant, Setup, next_title};
use turnierwart_tournament::{
    ClockCommand, Command, Event, Format, Id, Mode, Name, Outcome, Person, Roster, Settings, Stamp,
};

const STAMP: Stamp = Stamp { at: 1_772_820_000_000, seed: 7, utc_offset_minutes: 60 };

fn person(id: u64, name: &str) -> Person {
    Person::new(Id::new(id), Name::parse(name).unwrap())
}

fn numbered(ids: impl IntoIterator<Item = u64>) -> Vec<Person> {
    ids.into_iter().map(|id| person(id, &format!("Player{id}"))).collect()
}

fn setup_of(players: u64) -> Setup {
    let mut setup = Setup::new("Cube", None, 50);
    setup.pick(numbered(1..=players));
    setup
}

fn plan(setup: &Setup) -> (Mode, usize, usize, Vec<usize>) {
    let Settings { mode, rounds, cut, .. } = setup.settings();
    (mode, rounds, cut, setup.pod_sizes())
}

fn started(setup: &Setup) -> Event {
    let mut event = setup.start(STAMP).unwrap();
    event.execute(Command::DrawRound, STAMP).unwrap();
    event
}

#[test]
fn the_plan_follows_the_field_and_a_draft_of_twelve_starts_as_pods() {
    assert_eq!(plan(&setup_of(4)), (Mode::Swiss, 3, 2, vec![4]));
    assert_eq!(plan(&setup_of(11)), (Mode::SwissWithCut, 4, 4, vec![11]));
    assert_eq!(plan(&setup_of(12)), (Mode::SwissWithCut, 3, 4, vec![6, 6]));
    assert_eq!(
        setup_of(22).start(STAMP).unwrap().seats().iter().map(Vec::len).collect::<Vec<_>>(),
        [8, 8, 6]
    );

    let mut sealed = setup_of(22);
    sealed.choose(Settings { format: Format::Sealed, ..sealed.settings() });
    assert_eq!(plan(&sealed), (Mode::SwissWithCut, 5, 8, vec![22]));
}

#[test]
fn what_was_chosen_stays_when_the_field_grows() {
    let mut setup = setup_of(12);
    setup.pods = Some(vec![12]);
    setup.choose(Settings { rounds: 2, ..setup.settings() });
    setup.pick(numbered(1..=17));
    assert_eq!(plan(&setup), (Mode::SwissWithCut, 2, 8, vec![17]));
}

#[test]
fn a_typed_split_gives_way_when_it_no_longer_seats_the_field() {
    let mut setup = Setup { pods: Some(vec![8, 4]), ..setup_of(12) };
    assert_eq!(setup.pod_sizes(), [8, 4]);
    setup.toggle(person(13, "Zoe"));
    assert_eq!(setup.pod_sizes(), [7, 6]);
}

#[test]
fn same_again_yields_the_same_plan_for_every_field_and_split() {
    for players in 2..=24 {
        let size = players as usize;
        let uneven = (size >= 12).then(|| vec![size - 4, 4]);
        for pods in [None, Some(vec![size]), uneven] {
            let first = Setup { pods, ..setup_of(players) };
            let again = Setup::again(&first.start(STAMP).unwrap(), &Roster::default());
            assert_eq!((plan(&again), &again.players), (plan(&first), &first.players));
        }
    }
}

#[test]
fn same_again_suggests_anew_what_was_only_suggested() {
    let mut again = Setup::again(&setup_of(16).start(STAMP).unwrap(), &Roster::default());
    assert_eq!(plan(&again), (Mode::SwissWithCut, 3, 4, vec![8, 8]));
    again.players.truncate(10);
    assert_eq!(plan(&again), (Mode::SwissWithCut, 4, 4, vec![10]));
}

#[test]
fn same_again_leaves_out_the_removed_and_knows_new_names() {
    let mut removed = person(2, "Player2");
    removed.removed = true;
    let roster = Roster::new(vec![person(1, "Anna"), removed]);
    let again = Setup::again(&setup_of(3).start(STAMP).unwrap(), &roster);
    assert_eq!(again.players, [person(1, "Anna"), person(3, "Player3")]);
}

#[test]
fn titles_count_on_where_they_end_in_a_count() {
    for (last, next) in [
        ("Friday Cube 41", "Friday Cube 42"),
        ("Cube 09", "Cube 10"),
        ("Cube 007", "Cube 008"),
        ("Cube #99: Vintage", "Cube #100: Vintage"),
        ("Würfel (3)", "Würfel (4)"),
        ("Friday Cube", "Friday Cube"),
        ("Finale 2026", "Finale 2026"),
        ("Draft 18.12.", "Draft 18.12."),
        ("Draft MH3", "Draft MH3"),
        ("#", "#"),
    ] {
        assert_eq!(next_title(last, []), next);
    }
    assert_eq!(next_title("Cube 40", ["Cube 41", "Pauper 77"]), "Cube 42");
}

#[test]
fn regulars_come_first_by_how_often_and_then_how_lately_they_played() {
    let evening = |ids: [u64; 2]| {
        let mut event = started(&Setup { players: numbered(ids), ..setup_of(0) });
        let table = event.rounds()[0].matches()[0].id;
        event.execute(Command::Report(table, Some(Outcome::games(2, 0, 0))), STAMP).unwrap();
        event.execute(Command::Finish, STAMP).unwrap();
        event.summary()
    };
    let events = [evening([5, 4]), evening([5, 3]), evening([3, 2]), evening([5, 3])];
    let offered = Roster::new(numbered(0..=5)).regulars_first(&events);
    assert_eq!(offered, numbered([5, 3, 4, 2, 0, 1]));
}

#[test]
fn a_typed_name_means_its_only_bearer_and_is_asked_about_where_unsure() {
    let people = ["Bert Kol", "Anna Bauer", "Anna Meier", "Jana", "Tom"].iter().zip(1..);
    let people: Vec<Person> = people.map(|(name, id)| person(id, name)).collect();
    let roster = Roster::new(people.clone());
    let meant = |typed, taken: &[u64]| {
        roster.meant_by(
            &Name::parse(typed).unwrap(),
            &taken.iter().map(|&id| Id::new(id)).collect::<Vec<_>>(),
        )
    };
    assert_eq!(meant("bert", &[]), Meant::Person(people[0].clone()));
    assert_eq!(meant("Kol", &[]), Meant::Person(people[0].clone()));
    assert_eq!(meant("Bert", &[1]), Meant::OneOf(people[..1].to_vec()));
    assert_eq!(meant("Anna", &[]), Meant::OneOf(people[1..3].to_vec()));
    assert_eq!(meant("Jan", &[]), Meant::OneOf(people[3..4].to_vec()));
    for as_typed in ["Tom", "Ana", "Bert Meier"] {
        assert_eq!(meant(as_typed, &[]), Meant::AsTyped);
    }
    assert_eq!(meant("Jan", &[4]), Meant::AsTyped);
}

#[test]
fn a_drawn_round_awaits_its_clock_until_that_runs_or_a_result_is_in() {
    assert!(!setup_of(4).start(STAMP).unwrap().awaits_clock());
    let drawn = started(&setup_of(5));
    assert!(drawn.awaits_clock());
    let table = drawn.rounds()[0].matches()[0].id;
    for command in
        [Command::Clock(ClockCommand::Start), Command::Report(table, Some(Outcome::games(2, 0, 0)))]
    {
        let mut event = drawn.clone();
        event.execute(command, STAMP).unwrap();
        assert!(!event.awaits_clock());
    }
}
