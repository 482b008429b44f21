//! A season of three evenings, whose every figure was worked out on paper from the results below.

use chrono::NaiveDate;
use turnierwart_tournament::import::plan::{ImportPlan, Request};
use turnierwart_tournament::{
    Audience, Club, ClubCsv, Command, CsvStyle, Cube, Deck, Event, Export, Id, Language, Mode,
    Name, Note, Outcome, Person, Ranking, Record, Roster, Scoring, Settings, Showing, Side, Stamp,
    Summary,
};

use crate::evening::{create, open_tables, report, run};

pub const PEOPLE: [(u64, &str); 4] = [(0, "Anna"), (1, "Bert"), (2, "Carla"), (3, "Dario")];

/// Three rounds, in which everyone meets everyone. `results` has "A>B" for a win, else it is a draw.
fn evening(title: &str, day: &str, cube: &str, results: &str, decks: [&str; 4]) -> Event {
    let settings = Settings { mode: Mode::Swiss, rounds: 3, ..Settings::suggested(title, 4) };
    let mut event = create(settings, &PEOPLE, Stamp::utc(0, day.replace('-', "").parse().unwrap()));
    for _ in 0..3 {
        run(&mut event, Command::DrawRound);
        for table in open_tables(&event) {
            let [a, b] = table.id.players.map(|player| &PEOPLE[player.index()].1[..1]);
            let won = |a, b| if results.contains(&format!("{a}>{b}")) { 2 } else { 1 };
            report(&mut event, &table, Outcome::games(won(a, b), won(b, a), 0));
        }
    }
    run(&mut event, Command::Finish);
    run(&mut event, Command::SetDay(day.parse().unwrap()));
    run(&mut event, Command::Note(Note::Series(Some("Friday".into()))));
    run(&mut event, Command::Note(Note::Cube(Some(Cube::named(cube)))));
    for (person, (letters, name)) in
        (0..).zip(decks.map(|d| d.split_once(' '))).filter_map(|(p, d)| Some((p, d?)))
    {
        let deck = Deck { archetype: name.into(), ..Deck::from_letters(letters).unwrap() };
        run(&mut event, Command::Note(Note::Deck { person: Id::new(person), deck }));
    }
    event
}

pub fn evenings() -> [Event; 3] {
    [
        evening(
            "Friday 1",
            "2026-01-09",
            "Vintage",
            "A>B A>C A>D B>C B>D C>D",
            ["WU Blink", "UR Storm", "BG Rock", "Rg Burn"],
        ),
        evening(
            "Friday 2",
            "2026-02-06",
            "Pauper",
            "B>A B>C B>D C>A C>D A>D",
            ["WU Blink", "WU blink", "RG Ramp", "BG Rock"],
        ),
        evening(
            "Friday 3",
            "2027-01-08",
            "vintage",
            "A>B A>D B>C B>D D>C",
            ["UR Storm", "R Burn", "G Ramp", ""],
        ),
    ]
}

fn club(counts: impl Fn(&Summary) -> bool) -> Club {
    Club::new(evenings().iter().map(Event::summary).filter(counts).collect(), &Roster::default())
}

/// Rank, name, points, record, trophies, win rate.
fn table(club: &Club, until: &str, scoring: &Scoring, ranking: Ranking) -> Vec<String> {
    let rows = club.season(..until.parse::<NaiveDate>().unwrap(), scoring, ranking).rows;
    let rate = |percent: Option<u32>| percent.map_or("-".into(), |percent| percent.to_string());
    rows.into_iter()
        .map(|r| {
            format!(
                "{} {} {} {} {} {}",
                r.rank,
                r.name,
                r.points,
                r.record,
                r.trophies,
                rate(r.win_percent)
            )
        })
        .collect()
}

fn showings(list: &[Showing]) -> Vec<String> {
    let letters = |it: &Showing| Deck { colours: it.colours, ..Deck::default() }.letters();
    list.iter().map(|it| format!("{}{} {}", letters(it), it.archetype, it.record)).collect()
}

#[test]
fn the_table_by_match_points_for_all_time_a_year_and_a_cube() {
    let table = |club, until| table(&club, until, &Scoring::default(), Ranking::Points);
    assert_eq!(
        table(club(|_| true), "2030-01-01"),
        [
            "1 Bert 21 7–2 1 78",
            "2 Anna 19 6–2–1 1 72",
            "3 Carla 10 3–5–1 0 39",
            "4 Dario 3 1–8 0 11"
        ]
    );
    assert_eq!(
        table(club(|_| true), "2026-02-01"),
        ["1 Anna 9 3–0 1 -", "2 Bert 6 2–1 0 -", "3 Carla 3 1–2 0 -", "4 Dario 0 0–3 0 -"]
    );
    assert_eq!(
        table(club(|event| event.has_cube("VINTAGE")), "2030-01-01"),
        [
            "1 Anna 16 5–0–1 1 92",
            "2 Bert 12 4–2 0 67",
            "3 Carla 4 1–4–1 0 25",
            "4 Dario 3 1–5 0 17"
        ]
    );
}

#[test]
fn a_league_by_place_with_a_point_for_coming_and_the_best_two_evenings() {
    let (by_place, best) = (Scoring::places("4, 3;2 1").unwrap(), Some(2));
    let league = Scoring { by_place, for_coming: 1, best, least_matches: 10, counts_winners: true };
    assert_eq!(
        table(&club(|_| true), "2030-01-01", &league, Ranking::Trophies),
        ["1 Anna 10 6–2–1 2 -", "2 Bert 9 7–2 1 -", "3 Carla 7 3–5–1 0 -", "4 Dario 5 1–8 0 -"]
    );
    let anna = &club(|_| true).season(.., &league, Ranking::Points).rows[0];
    assert!(anna.evenings.iter().map(|it| (it.points, it.counts)).eq([
        (5, true),
        (3, false),
        (5, true)
    ]));
    assert_eq!(["", "4, x", "1000", "-1"].map(Scoring::places), [None, None, None, None]);
}

#[test]
fn mirror_matches_and_splashes_say_nothing_about_what_wins() {
    let wins = club(|_| true).what_wins(..);
    assert_eq!(showings(&wins.colours), ["U 9–1–1", "W 6–1", "R 6–4–1", "G 2–7–1", "B 1–5"]);
    assert_eq!(showings(&wins.pairs), ["WU 6–1", "UR 4–1–1", "RG 2–1", "BG 1–5"]);
    let archetypes: Vec<_> =
        showings(&wins.archetypes).iter().map(|it| it.to_lowercase()).collect();
    assert_eq!(archetypes, ["blink 6–1", "storm 4–1–1", "ramp 2–3–1", "burn 2–4", "rock 1–5"]);
    assert!(wins.colours.iter().all(Showing::has_too_few));
}

#[test]
fn a_bye_and_a_no_show_say_nothing_about_what_wins() {
    let mut event = create(
        Settings::suggested("Odd", 5),
        &[&PEOPLE[..], &[(4, "Elif")]].concat(),
        Stamp::utc(0, 1),
    );
    run(&mut event, Command::DrawRound);
    let [played, missed] = open_tables(&event)[..] else { panic!("two tables") };
    report(&mut event, &played, Outcome::games(2, 0, 0));
    run(&mut event, Command::NoShow(missed.id, Side::Second));
    run(&mut event, Command::Finish);
    for (player, letter) in event.players().to_vec().iter().zip(["W", "U", "B", "R", "G"]) {
        let deck = Deck::from_letters(letter).unwrap();
        run(&mut event, Command::Note(Note::Deck { person: player.person, deck }));
    }
    let [winner, loser] = played.id.players.map(|player| event.deck(player).unwrap().letters());
    let wins = Club::new(vec![event.summary()], &Roster::default()).what_wins(..);
    assert_eq!(showings(&wins.colours), [format!("{winner} 1–0"), format!("{loser} 0–1")]);
}

#[test]
fn the_band_of_14_wins_in_20_reaches_from_48_to_85_percent() {
    let showing =
        Showing { record: Record { wins: 14, losses: 6, draws: 0 }, ..Showing::default() };
    let (low, high) = showing.band();
    assert_eq!([low, high].map(|end| (1000.0 * end).round()), [481.0, 855.0]);
    assert!(!showing.has_too_few());
}

#[test]
fn a_player_has_favourite_colours_and_a_best_and_a_worst_opponent() {
    let club = club(|_| true);
    let habits = |person| {
        let member = club.member(Id::new(person)).unwrap();
        let colours = club.favourite_colours(member).into_iter();
        let colours: String =
            colours.map(|(colour, decks)| format!("{}{decks}", colour.letter())).collect();
        let [best, worst] = club.best_and_worst_opponent(member).map(|rival| {
            rival.map_or("-".into(), |(other, record)| format!("{} {record}", other.name))
        });
        format!("{colours}, {best}, {worst}")
    };
    assert_eq!([0, 2].map(habits), ["U3W2R1, Dario 3–0, -", "G3B1R1, Dario 2–1, Bert 0–3"]);
}

#[test]
fn the_short_text_leads_with_the_winner_and_keeps_decks_secret_until_the_end() {
    let [mut event, ..] = evenings();
    assert_eq!(
        event.export(Export::Result, Audience::default()),
        "🏆 Winner: Anna\nFriday 1\n2026-01-09 · Draft · Swiss · 4 players\nVintage\n\n\
         1. Anna 3–0 · WU Blink\n2. Bert 2–1 · UR Storm\n3. Carla 1–2 · BG Rock\n4. Dario 0–3 · Rg Burn\n"
    );
    run(&mut event, Command::Reopen);
    for export in [Export::Result, Export::Pairings, Export::Chat, Export::Report] {
        assert!(!event.export(export, Audience::default()).contains("Blink"), "{export:?}");
    }
    let tables = event.rounds()[2].matches().iter().map(|table| {
        let [a, b] = table.id.players.map(|player| event.name(player));
        format!("Table {}: {a} – {b}\n", table.table)
    });
    let expected = format!("Friday 1\nRound 3\n{}", tables.collect::<String>());
    assert_eq!(event.export(Export::Pairings, Audience::default()), expected);
}

#[test]
fn the_club_s_csv_has_every_match_with_both_decks_under_today_s_names() {
    let renamed = Person::new(Id::new(0), Name::parse("=Anna, \"Ace\"").unwrap());
    let club =
        Club::new(evenings().iter().map(Event::summary).collect(), &Roster::new(vec![renamed]));
    let mut csv = ClubCsv::new(&club, CsvStyle::Plain, Audience::default());
    evenings().iter().for_each(|event| csv.add(event));
    let text = csv.text().replace("\"'=Anna, \"\"Ace\"\"\"", "Ace");
    let rows: Vec<Vec<&str>> = text.lines().map(|line| line.split(',').collect()).collect();
    assert!(rows.len() == 1 + 3 * 6 && rows.iter().all(|row| row.len() == 21), "{text}");
    let is_the_match =
        |row: &&Vec<&str>| row[2] == "Friday 1" && row.contains(&"Ace") && row.contains(&"Dario");
    let row = rows.iter().find(is_the_match).unwrap();
    let origin = format!("E{}", evenings()[0].origin());
    assert_eq!(row[..7], [&origin, "2026-01-09", "Friday 1", "Friday", "Vintage", "", "Draft"]);
    let told = [&row[8..13], &row[17..]].concat().join(" ");
    assert!(
        ["Ace Dario 2 1 0 WU Blink Rg Burn", "Dario Ace 1 2 0 Rg Burn WU Blink"]
            .contains(&&told[..]),
        "{told}"
    );
}

#[test]
fn the_importer_reads_the_club_s_csv_back_whole() {
    let (ours, german) = (
        club(|_| true),
        Audience { language: Language::German, semicolons: true, decimal_comma: true },
    );
    for (style, audience) in [(CsvStyle::Plain, Audience::default()), (CsvStyle::Excel, german)] {
        let mut csv = ClubCsv::new(&ours, style, audience);
        evenings().iter().for_each(|event| csv.add(event));
        let files = [("club.csv".to_owned(), csv.text().into_bytes())];
        let request = Request { now: 1_900_000_000_000, ..Request::default() };
        let plan = ImportPlan::new(&files, &request, &|_| ());
        assert!(plan.problems.is_empty() && plan.doubts.is_empty() && plan.questions.is_empty());
        let read = |(id, records): &(Id, Vec<String>)| Event::from_records(*id, records).unwrap();
        let summaries = plan.events.iter().map(|it| read(it).summary()).collect();
        let theirs = Club::new(summaries, &Roster::new(plan.people));
        let all_of = |club: &Club| {
            let about =
                |it: &Summary| format!("{} {:?} {:?} {:?}", it.title, it.day, it.series, it.cube);
            let wins = club.what_wins(..);
            [
                club.events().iter().map(about).collect(),
                table(club, "2030-01-01", &Scoring::default(), Ranking::Points),
                showings(&wins.colours),
                showings(&wins.archetypes).iter().map(|it| it.to_lowercase()).collect(),
            ]
        };
        assert_eq!(all_of(&theirs), all_of(&ours));
    }
}
