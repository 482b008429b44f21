use turnierwart_tournament::files::{Column, LineProblem, ReadError};
use turnierwart_tournament::{
    CsvStyle, Export, Format, Language, Mode, NameError, Outcome, Phase, Refusal, RoundId, Step,
    limits,
};

use crate::support::*;

const HEADER: &str = "round,player,opponent,wins,losses,draws\n";

fn order(csv: &str) -> String {
    let event = open(csv).unwrap();
    let names: Vec<&str> = event.standings().iter().map(|row| event.name(row.player)).collect();
    names.join(" ")
}

fn problem(csv: &str) -> (usize, LineProblem) {
    match open(csv) {
        Err(ReadError::Line { line, problem }) => (line, problem),
        other => panic!("{csv} gave {:?}", other.map(|event| figures(&event))),
    }
}

#[test]
fn a_csv_opens_as_a_running_constructed_event() {
    let event = open(RESULTS).unwrap();
    assert_eq!(order(RESULTS), "René, Bert Zoë Jörg Anna");
    assert_eq!(figures(&event)[1], "bert: 1–0–1 0.6666667 0.6666667 0.5833333, behind 0");
    let settings = event.settings();
    assert_eq!((&*settings.title, settings.format, settings.cut), ("cube", Format::Constructed, 2));
    assert_eq!(event.next_step(), Step::DrawRound(3));
    assert!(!event.can_undo());
}

#[test]
fn it_is_read_as_people_save_it() {
    let with =
        |separator: &str| RESULTS.replace(", ", "~").replace(',', separator).replace('~', ", ");
    let german = with(";")
        .replace(&HEADER.replace(',', ";"), "RUNDE;Spieler;Gegner;Siege;Niederlagen;Remis\n");
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let forms: Vec<Vec<u8>> = vec![
        format!("\u{feff}{}", RESULTS.replace('\n', "\r\n")).into(),
        RESULTS.replace('\n', "\r").into(),
        german.chars().map(|letter| letter as u8).collect(),
        utf16(&format!("\u{feff}{}", with("\t")), u16::to_le_bytes),
        utf16(&format!("\u{feff}{RESULTS}"), u16::to_be_bytes),
        with(" , ").into(),
        format!("sep=;\n{german};;;;;\n").into(),
        format!("Cube, March\n\n{}", RESULTS.replace("\n2,J", "\n,,,,,\nRound 2\n2,J")).into(),
        format!("```csv\n{RESULTS}```\n").into(),
        RESULTS.replace("\n2,J", &format!("\n{HEADER}2,J")).into(),
        RESULTS.replace(",,2,0,0", ",Freilos,,,").replace("2,Bert", "R2, BERT ").into(),
        RESULTS.replace("2,Zoë O'Neil", "2.0,Zoe\u{308} O’Neil").into(),
        format!("{RESULTS}1,Anna Bauer,Jörg Weiß,1,2,0\n2,BYE,Bert,0,2,0").into(),
        RESULTS.replace(",0\n", "\n").trim_end().into(),
    ];
    for form in forms {
        let text = String::from_utf8_lossy(&form);
        let event = open(&form).unwrap_or_else(|error| panic!("{error}\n{text}"));
        assert_eq!(figures(&event), figures(&open(RESULTS).unwrap()), "{text}");
    }
}

#[test]
fn a_title_above_the_header_names_the_event() {
    assert_eq!(
        open(format!("Cube, March,,,,\n{RESULTS}")).unwrap().settings().title,
        "Cube, March"
    );
}

#[test]
fn one_result_column_takes_every_usual_spelling() {
    for (written, outcome) in [
        ("2-1-0", Some(Outcome::games(2, 1, 0))),
        ("1 : 2", Some(Outcome::games(1, 2, 0))),
        ("1:1:1", Some(Outcome::games(1, 1, 1))),
        ("'3–0", Some(Outcome::games(3, 0, 0))),
        ("ID", Some(Outcome::INTENTIONAL_DRAW)),
        ("Double Loss", Some(Outcome::DoubleLoss)),
        ("", None),
    ] {
        let event =
            open(format!("Ergebnis;Tisch;Gegner;Spieler;Runde\n{written};1;B;A;1\n")).unwrap();
        assert_eq!(event.matches(RoundId::Swiss(1))[0].outcome, outcome, "{written}");
    }
}

#[test]
fn a_score_turned_into_a_date_is_refused() {
    for date in
        ["02.01.2000", "2/1/00", "02. Jan", "1-Feb", "2000-02-01", "02:01", "2:01:00", "36527"]
    {
        let csv = format!("round;player;opponent;result\n1;A;B;{date}\n");
        assert_eq!(problem(&csv), (2, LineProblem::DateForScore(date.into())));
    }
}

#[test]
fn a_contradiction_is_refused_with_its_line_and_cause() {
    use LineProblem::*;
    for (row, expected) in [
        ("3,Bert,bert,2,0,0\n", AgainstThemselves("Bert".into())),
        ("2,Bert,Mira,2,0,0\n", TwoTables { name: "Bert".into(), other: 7 }),
        ("2,Anna Bauer,Zoë O'Neil,1,0,0\n", TwoResults { other: 6 }),
        ("3,Bert,Mira,-1,0,0\n", BadCell(Column::Wins, "-1".into())),
        ("3,Bert,Mira,2,1.5,0\n", BadCell(Column::Losses, "1.5".into())),
        ("3,Bert,Mira,2,,0\n", EmptyCell(Column::Losses)),
        (",Bert,Mira,2,0,0\n", EmptyCell(Column::Round)),
        ("3,,Mira,2,0,0\n", EmptyCell(Column::Player)),
        ("3,Bert,,1,1,0\n", DrawWithoutOpponent),
        ("4,Bert,Mira,2,0,0\n", MissingRound(3)),
        ("101,Bert,Mira,2,0,0\n", Refused(Refusal::RoundsOutOfRange)),
        ("3,Bauer, Anna,Mira,2,0,0\n", TooManyCells),
        ("3,\"Bert,Mira,2,0,0\n3,\"Tom\",,2,0,0\n", OpenQuote),
        ("3,Bert,Mi", CutShort),
        (&format!("3,{},Mira,2,0,0\n", "n".repeat(101)), Name(NameError::TooLong)),
    ] {
        assert_eq!(problem(&format!("{RESULTS}{row}")), (8, expected));
    }
    assert_eq!(problem("round,player,wins,losses\n"), (1, MissingColumn(Column::Opponent)));
    assert_eq!(
        problem("round,player,opponent,wins,losses,result\n1,A,B,2,0,0:2\n"),
        (2, ScoresDisagree)
    );
    let error = open(format!("{RESULTS}2,Bert,Mira,2,0,0\n")).unwrap_err();
    assert_eq!(
        error.message(Language::German),
        "Zeile 8: Bert steht in dieser Runde schon in Zeile 7."
    );
}

#[test]
fn whoever_is_absent_from_the_last_round_has_dropped() {
    let event =
        open(format!("{HEADER}1,A,B,2,0,0\n1,C,D,2,0,0\n2,A,C,,,\n2,B,,0,2,0\n,E,,,,\n")).unwrap();
    assert_eq!(event.active().map(|player| event.name(player)).collect::<String>(), "ABCE");
    assert_eq!(event.rounds()[1].missed().len(), 1);
    assert_eq!(event.next_step(), Step::Wait { round: RoundId::Swiss(2), tables: vec![1] });
}

#[test]
fn a_header_alone_is_an_event_without_rounds() {
    assert_eq!(open(HEADER).unwrap().phase(), Phase::Preparing);
}

#[test]
fn numbered_namesakes_become_namesakes_again() {
    let event = open(format!("{HEADER}1,Anna Bauer (2),Anna Bauer (1),2,0,0\n1,Bert (2),,2,0,0\n"))
        .unwrap();
    let names: Vec<String> = event.players().iter().map(|player| player.name.to_string()).collect();
    assert_eq!(names, ["Anna Bauer", "Anna Bauer", "Bert (2)"]);
    assert_eq!(event.full_names(), ["Anna Bauer (1)", "Anna Bauer (2)", "Bert (2)"]);
    assert_eq!(event.matches(RoundId::Swiss(1))[0].winner(), Some(event.players()[1].id));
}

#[test]
fn a_cut_becomes_a_bracket_that_can_be_played_on() {
    let swiss = "stage,round,player,opponent,result\n,1,A,B,2:0\n,1,C,D,2:1\n";
    let semifinals = format!("{swiss}cut,2,A,B,0:2\ncut,2,C,D,2:0\n");
    assert_eq!(open(&semifinals).unwrap().next_step(), Step::BeginCutRound(2));
    assert_eq!(order(&format!("{semifinals}cut,3,C,B,1:2\n")), "B C A D");
    assert_eq!(problem(&format!("{semifinals}cut,3,A,C,2:0\n")), (6, LineProblem::OffTheBracket));
    let draw = LineProblem::Refused(Refusal::NeedsWinner);
    assert_eq!(problem(&format!("{swiss}cut,2,A,C,1:1\n")), (4, draw));
}

#[test]
fn whoever_joins_the_cut_in_its_second_round_had_a_bye() {
    let csv = "stage,round,player,opponent,result\ncut,1,B,C,2:0\ncut,2,A,B,2:1\n";
    assert_eq!((open(csv).unwrap().settings().mode, &*order(csv)), (Mode::Knockout, "A B C"));
}

#[test]
fn a_round_robin_needs_no_round() {
    let csv = "stage,player,opponent,result\nround robin,B,A,2:0\nround robin,A,C,2:1\n";
    assert_eq!(open(csv).unwrap().phase(), Phase::RoundRobin { played: 2, of: 3 });
    assert_eq!(order(csv), "A B C");
    let mixed = "stage,round,player,opponent,result\nround robin,,B,A,2:0\nswiss,1,A,C,2:1\n";
    assert_eq!(problem(mixed), (3, LineProblem::MixedStages));
}

#[test]
fn a_name_that_looks_like_a_formula_or_a_bye_stays_a_name() {
    let csv = format!("{HEADER}1,'=1+1,'BYE,2,0,0\n1,'t Hart,007,2,1,0\n");
    let event = open(&csv).unwrap();
    assert_eq!(event.full_names(), ["'t Hart", "007", "=1+1", "BYE"]);
    let dated = csv.replace("0\n", "0,2026-03-06,Constructed\n").replace("s\n", "s,date,format\n");
    assert_eq!(event.export(Export::Results(CsvStyle::Plain), GERMAN), dated);
    assert!(
        event
            .export(Export::Results(CsvStyle::Excel), GERMAN)
            .contains("\r\n1;'t Hart;'007;2;1;0;")
    );
}

#[test]
fn past_a_limit_comes_a_refusal_that_names_it() {
    let rows = |count: usize, stage: &str| {
        let rows = (0..count).map(|n| format!("{stage},1,A{n},B{n},2:0\n"));
        "stage,round,player,opponent,result\n".to_owned() + &rows.collect::<String>()
    };
    let too_many = |limit| LineProblem::Refused(Refusal::TooManyPlayers { limit });
    assert_eq!(open(rows(5_000, "swiss")).unwrap().players().len(), limits::PLAYERS);
    assert_eq!(problem(&rows(5_001, "swiss")), (5_002, too_many(10_000)));
    assert_eq!(problem(&rows(129, "round robin")), (130, too_many(256)));
    assert_eq!(open(vec![b' '; limits::FILE_BYTES + 1]).unwrap_err(), ReadError::TooLarge);
}

fn ranking(event: &turnierwart_tournament::Event) -> String {
    event.standings().iter().map(|row| event.name(row.player)).collect::<Vec<_>>().join(" ")
}

#[test]
fn one_file_gives_the_same_order_of_tied_players_every_time() {
    use turnierwart_tournament::files::{Content, read};
    let csv = "round,player,opponent,result\n1,A,B,2:0\n1,C,D,2:0\n1,E,F,2:0\n1,G,H,2:0\n";
    for seed in 0..20 {
        let stamp = turnierwart_tournament::Stamp { seed, ..STAMP };
        let Ok(Content::Results(event)) = read(csv.as_bytes(), "", stamp) else { panic!() };
        assert_eq!(ranking(&event), ranking(&open(csv).unwrap()));
    }
}

#[test]
fn a_match_for_third_place_is_read_in_the_round_of_the_final_or_in_its_own() {
    let semifinals = "stage,round,player,opponent,result\ncut,1,Ada,Dora,2-0\ncut,1,Bert,Cem,2-1\n";
    for rest in [
        "cut,2,Ada,Bert,2-1\ncut,2,Dora,Cem,2-0",
        "cut,2,Cem,Dora,0-2\ncut,3,Ada,Bert,2-1",
        "cut,2,Ada,Bert,2-1\ncut,3,Dora,Cem,2-0",
        "cut,2,Dora,Cem,2-0",
    ] {
        assert_eq!(
            ranking(&open(format!("{semifinals}{rest}")).unwrap()),
            "Ada Bert Dora Cem",
            "{rest}"
        );
    }
    let winner_and_loser = format!("{semifinals}cut,2,Ada,Cem,2-0");
    assert_eq!(problem(&winner_and_loser), (4, LineProblem::OffTheBracket));
}

#[test]
fn our_own_standings_open_as_final_records() {
    let event = open(RESULTS).unwrap();
    let records = |event: &turnierwart_tournament::Event| {
        let figures = figures(event).into_iter();
        figures.map(|row| row.split(" 0.").next().unwrap().to_owned()).collect::<Vec<_>>()
    };
    for (style, audience) in
        [(CsvStyle::Plain, ENGLISH), (CsvStyle::Excel, GERMAN), (CsvStyle::Clipboard, GERMAN)]
    {
        let again = open(event.export(Export::Standings(style), audience)).unwrap();
        assert!(again.has_only_records());
        assert_eq!(records(&again), records(&event));
    }
}

#[test]
fn drafts_and_pods_become_seatings() {
    let csv = "round,player,opponent,result,draft,pod\n1,A,B,2:0,1,1\n1,C,D,2:0,1,2\n\
        2,A,C,2:0,2,1\n2,B,D,2:0,2,2\n";
    let event = open(csv).unwrap();
    let names = |pod: &Vec<_>| pod.iter().map(|&player| event.name(player)).collect::<String>();
    assert_eq!(event.seats().iter().map(names).collect::<Vec<_>>(), ["AC", "BD"]);
    assert_eq!(
        problem(&format!("{csv}3,A,B,2:0,1,1\n")),
        (6, LineProblem::DraftOutOfOrder { other: 4 })
    );
}

#[test]
fn empty_lines_keep_their_numbers() {
    let gap = "\n,,,\n \t\n".repeat(1000);
    let csv = format!("{gap}round,player,opponent,result\n{gap}1,A,A,2:0\n{gap}");
    assert_eq!(problem(&csv), (6002, LineProblem::AgainstThemselves("A".into())));
}
