use chrono::{DateTime, NaiveDate};
use turnierwart_tournament::{
    Audience, Club, Command, CsvStyle, Event, Id, Language, Member, Mode, Name, Outcome, Person,
    Ranking, Roster, Scoring, Season, Settings, Side, Stamp,
};

use crate::evening::{create, open_tables, report, run};

const ANNA: (u64, &str) = (1, "Anna Bauer");
const ANNI: (u64, &str) = (9, "Anni");
const BERT: (u64, &str) = (2, "Bert");
const JOERG: (u64, &str) = (3, "Jörg");

const DAY: i64 = 86_400_000;

fn day(number: i64) -> NaiveDate {
    DateTime::from_timestamp_millis(number * DAY).unwrap().date_naive()
}

/// Whoever is named earlier wins.
fn play_round(event: &mut Event) {
    for table in open_tables(event) {
        let [a, b] = table.id.players;
        let winner = if a < b { Side::First } else { Side::Second };
        report(event, &table, Outcome::games(2, 0, 0).seen_from(winner));
    }
}

fn duel(title: &str, at: i64, winner: (u64, &str), loser: (u64, &str)) -> Event {
    let stamp = Stamp::utc(at * DAY, at as u64);
    let mut event = create(Settings::suggested(title, 2), &[winner, loser], stamp);
    run(&mut event, Command::DrawRound);
    play_round(&mut event);
    run(&mut event, Command::Finish);
    event
}

fn person((id, name): (u64, &str)) -> Person {
    Person::new(Id::new(id), Name::parse(name).unwrap())
}

/// Anna also played as Anni; Jörg is in no roster; one event is still running.
fn club() -> Club {
    let mut running = duel("Running", 40, BERT, ANNA);
    run(&mut running, Command::Reopen);
    let events = [
        duel("Winter Cube", 30, JOERG, ANNA),
        duel("Spring Cube", 10, ANNA, BERT),
        duel("Chaos", 20, ANNI, BERT),
        running,
    ];
    let roster =
        Roster::new(vec![person(ANNA).merged_with(&person(ANNI)), person((2, "Bert Meier"))]);
    Club::new(events.iter().map(Event::summary).collect(), &roster)
}

fn season(club: &Club, days: std::ops::Range<NaiveDate>) -> Season {
    club.season(days, &Scoring::default(), Ranking::Points)
}

fn members(club: &Club) -> Vec<&Member> {
    (0..10).filter_map(|id| club.member(Id::new(id))).collect()
}

#[test]
fn aliases_are_one_member_and_strangers_keep_their_names() {
    let line = |m: &Member| format!("{} {} {}", m.name, m.record, m.titles);
    let lines: Vec<_> = members(&club()).into_iter().map(line).collect();
    assert_eq!(lines, ["Anna Bauer 2–1 2", "Bert Meier 0–2 0", "Jörg 1–0 1"]);
}

#[test]
fn the_rating_follows_the_events_by_date_and_points_only_change_hands() {
    let club = club();
    let ratings = club.member(Id::new(1)).unwrap().appearances.iter().map(|a| a.rating);
    assert_eq!(ratings.collect::<Vec<_>>(), [1516, 1531, 1514]);
    assert_eq!(members(&club).iter().map(|member| member.rating).sum::<i32>(), 3 * 1500);
}

#[test]
fn head_to_head_is_seen_from_the_player() {
    let club = club();
    let against = |id| -> Vec<String> {
        club.head_to_head(Id::new(id))
            .iter()
            .map(|(m, record)| format!("{} {record}", m.name))
            .collect()
    };
    assert_eq!(against(1), ["Bert Meier 2–0", "Jörg 0–1"]);
    assert_eq!(against(2), ["Anna Bauer 0–2"]);
    assert!(against(77).is_empty());
}

#[test]
fn a_search_needs_every_word_in_the_title_or_a_name() {
    let club = club();
    let found = |query| club.search(query).iter().map(|e| e.title.as_str()).collect::<Vec<_>>();
    assert_eq!(found(" "), ["Winter Cube", "Chaos", "Spring Cube"]);
    assert_eq!(found("JORG"), ["Winter Cube"]);
    assert_eq!(found("meier cube"), ["Spring Cube"]);
    assert!(found("running").is_empty());
}

#[test]
fn a_season_counts_the_events_in_its_range() {
    let table = |range| -> Vec<String> {
        let rows = season(&club(), range).rows;
        rows.iter()
            .map(|r| format!("{} {} {} {}", r.rank, r.name.first(), r.record, r.evenings.len()))
            .collect()
    };
    assert_eq!(table(day(10)..day(30)), ["1 Anna 2–0 2", "2 Bert 0–2 2"]);
    assert_eq!(table(day(20)..day(31)), ["1 Jörg 1–0 1", "2 Anna 1–1 2", "3 Bert 0–1 1"]);
    assert!(table(day(31)..day(99)).is_empty());
    assert_eq!(season(&club(), day(20)..day(99)).events, 2);
}

#[test]
fn players_whom_nothing_separates_share_a_rank() {
    let events = [duel("A", 1, ANNA, BERT), duel("B", 2, JOERG, ANNI)];
    let club = Club::new(events.iter().map(Event::summary).collect(), &Roster::default());
    assert!(season(&club, day(0)..day(9)).rows.iter().map(|row| row.rank).eq([1, 1, 3, 3]));
}

#[test]
fn two_entries_of_one_event_merged_later_are_one_appearance_and_no_rivals() {
    let roster = Roster::new(vec![person(ANNA).merged_with(&person(ANNI))]);
    let club = Club::new(vec![duel("Twice", 1, ANNA, ANNI).summary()], &roster);
    let [anna] = members(&club)[..] else { panic!("one member") };
    assert_eq!((anna.appearances.len(), anna.rating), (1, 1500));
    assert!(club.head_to_head(anna.person).is_empty());
}

#[test]
fn three_rounds_of_eight_give_groups_of_1_3_3_1_whatever_the_cut_does() {
    let people: Vec<_> = (0..8).map(|id| (id, "Player")).collect();
    let mut event = create(Settings::suggested("Prizes", 8), &people, Stamp::utc(0, 0));
    assert_eq!(event.settings().mode, Mode::SwissWithCut);
    for _ in 0..3 {
        run(&mut event, Command::DrawRound);
        play_round(&mut event);
    }
    run(&mut event, Command::DrawCut(4));
    for table in open_tables(&event) {
        report(&mut event, &table, Outcome::games(0, 2, 0));
    }
    let groups = event.standings_by_record();
    let sizes: Vec<_> =
        groups.iter().map(|(record, all)| format!("{record}: {}", all.len())).collect();
    assert_eq!(sizes, ["3–0: 1", "2–1: 3", "1–2: 3", "0–3: 1"]);
}

#[test]
fn a_season_is_exported_with_names_that_stay_text() {
    let event = duel("A", 1, (1, "=SUM(A1)"), (2, "Meier; Bert"));
    let season = season(&Club::new(vec![event.summary()], &Roster::default()), day(0)..day(9));
    assert_eq!(
        season.csv(
            CsvStyle::Excel,
            Audience { language: Language::German, decimal_comma: true, semicolons: true }
        ),
        "\u{feff}Platz;Spieler;Punkte;Siege;Niederlagen;Remis;Turniere;Titel;Rating;Trophäen;Siegquote\r\n\
         1;'=SUM(A1);3;1;0;0;1;1;1516;0;\r\n\
         2;\"Meier; Bert\";0;0;1;0;1;0;1484;0;\r\n"
    );
}
