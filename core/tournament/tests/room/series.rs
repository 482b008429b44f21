//! A series' name, its next evening, and its record on the way between devices.

use turnierwart_tournament::files::{Content, read};
use turnierwart_tournament::format::club::{photo_key, series_key};
use turnierwart_tournament::plans::{Setup, club_writes};
use turnierwart_tournament::{
    AllSeries, Audience, Event, Export, Id, Mode, Name, Person, Refusal, Roster, Series, Settings,
    Stamp, Summary,
};

use crate::season_by_hand::{PEOPLE, evenings};

const FROZEN: &str = include_str!("../samples/series-v1.json");

fn summaries() -> Vec<Summary> {
    evenings().iter().rev().map(Event::summary).collect()
}

fn roster() -> Roster {
    let person = |(id, name)| Person::new(Id::new(id), Name::parse(name).unwrap());
    Roster::new(PEOPLE.into_iter().chain([(9, "Guest")]).map(person).collect())
}

#[test]
fn the_frozen_record_reads_and_its_id_follows_from_its_first_name() {
    let series: Series = serde_json::from_str(FROZEN).unwrap();
    assert_eq!((series.id, &series.name[..]), (Series::named("FRIDAY").id, "Friday Cube"));
    assert_eq!((&series.scoring.by_place[..], series.scoring.best), (&[4, 3, 2, 1][..], Some(2)));
    assert_eq!(series.plan.unwrap().rounds, 4);
}

#[test]
fn a_renamed_series_keeps_its_events_and_takes_no_other_one_s_name() {
    let events = summaries();
    let all = AllSeries::new(vec![Series::named("Sunday")], events.iter());
    let friday = all.meant_by(" friday ").unwrap().unwrap();
    assert_eq!(all.renamed(friday.clone(), "sunday"), Err(Refusal::SeriesExists));
    let renamed = all.renamed(friday, "Cube Night").unwrap();
    assert!(events.iter().all(|event| renamed.includes(event)));
    let elsewhere = Series { changed_at: 5, ..Series::named("cube night") };
    let all = AllSeries::new(vec![renamed, elsewhere], events.iter());
    assert!(all.all().iter().map(|series| &series.name).eq(["cube night"]));
}

#[test]
fn the_next_evening_has_the_next_number_the_regulars_the_plan_and_the_cube() {
    let (mut events, roster, [.., last]) = (summaries(), roster(), evenings());
    events[0].placings[3].person = Id::new(9);
    events[0].title = "Christmas special".into();
    let own: Vec<&Summary> = events.iter().collect();
    let next = |series: &Series| {
        let setup = series.next_evening(&own, Some(&last), Setup::new("", None, 50), &roster);
        setup.start(Stamp::utc(0, 3)).unwrap()
    };
    let event = next(&Series::named("Friday"));
    assert_eq!(event.full_names(), ["Anna", "Bert", "Carla", "Dario"]);
    assert_eq!((&event.settings().title[..], event.series()), ("Friday 3", Some("Friday")));
    assert_eq!(event.cube().unwrap().name, "vintage");

    let plan = Some(Settings { mode: Mode::RoundRobin, ..Settings::suggested("x", 4) });
    let regulars = Some([1, 9, 77].map(Id::new).to_vec());
    let event = next(&Series { plan, regulars, ..Series::named("Friday") });
    assert_eq!(
        (event.full_names().join(" "), event.settings().mode),
        ("Bert Guest".into(), Mode::RoundRobin)
    );
    assert_eq!(Series::named("Cube 2027").next_title(&[]), "Cube 2027 1");
}

#[test]
fn an_event_file_brings_new_photos_and_a_later_series_and_nothing_else() {
    let [event, ..] = evenings();
    let series = |at: &str| (series_key(Id::new(1)), FROZEN.replace("1772820000000", at));
    let photo = |id| (photo_key(event.origin(), Id::new(id)), format!("photo {id}"));
    let sent = [series("20"), photo(1), photo(2), ("werewolf/game".into(), "{}".into())];
    let file = event.export_with(Export::EventFile, Audience::default(), &sent);
    let Ok(Content::Event { club, .. }) = read(file.as_bytes(), "", Stamp::utc(0, 0)) else {
        panic!("an event")
    };
    let written = |ours: &[(String, String)]| -> Vec<_> {
        club_writes(club.clone(), ours).into_iter().map(|write| (write.key, write.value)).collect()
    };
    assert_eq!(written(&[series("10"), photo(1)]), [photo(2), series("20")]);
    assert_eq!(written(&[series("30")]), [photo(1), photo(2)]);
    assert_eq!(written(&sent), []);
}
