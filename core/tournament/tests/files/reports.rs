use turnierwart_tournament::{Audience, Command, CsvStyle, Event, Export, Settings, Stamp};

use crate::support::*;

#[test]
fn the_report_tells_every_round_with_its_standings() {
    let report = open(EVENT_V1).unwrap().export(Export::Report, GERMAN);
    assert_eq!(report, include_str!("../samples/report-de.txt"));
}

#[test]
fn columns_line_up_with_umlauts_and_wide_characters() {
    let csv =
        "round,player,opponent,result\n1,山田太郎,A,2:0\n1,Jo\u{308}rg,B,2:0\n1,Zoë 🐉,C,2:0\n";
    let table = "Table  Player    Opponent  Result\n    \
        1  山田太郎  A         2:0\n    \
        2  Jo\u{308}rg      B         2:0\n    \
        3  Zoë 🐉    C         2:0\n";
    let report = open(csv).unwrap().export(Export::Report, ENGLISH);
    assert!(report.contains(table), "{report}");
}

#[test]
fn text_exports_name_everyone_in_every_mode_and_at_any_point() {
    for event in (0..300).map(random_event) {
        let (chat, report) =
            (event.export(Export::Chat, GERMAN), event.export(Export::Report, ENGLISH));
        let names = event.full_names();
        for row in event.standings() {
            assert!(chat.contains(event.name(row.player)), "{chat}");
            assert!(report.contains(&names[row.player.index()]), "{report}");
        }
        assert!(!chat.contains("  ") && !chat.contains('\t'), "{chat}");
    }
}

#[test]
fn a_spreadsheet_gets_the_separator_and_decimal_mark_of_its_region() {
    let event = open(RESULTS).unwrap();
    let start = |style, audience| {
        let csv = event.export(Export::Standings(style), audience);
        csv.split_inclusive('\n').take(2).collect::<String>()
    };
    assert_eq!(
        start(CsvStyle::Excel, GERMAN),
        "\u{feff}Platz;Spieler;Punkte;Siege;Niederlagen;Remis;OMW;GW;OGW\r\n\
         1;\"René, der Zweite\";6;2;0;0;0,5000000;1,0000000;0,4000000\r\n"
    );
    assert_eq!(
        start(CsvStyle::Excel, ENGLISH),
        "\u{feff}rank,player,points,wins,losses,draws,omw,gw,ogw\r\n\
         1,\"René, der Zweite\",6,2,0,0,0.5000000,1.0000000,0.4000000\r\n"
    );
    let english_in_germany =
        start(CsvStyle::Excel, Audience { decimal_comma: true, semicolons: true, ..ENGLISH });
    assert!(
        english_in_germany.contains("rank;player;") && english_in_germany.contains(";0,5000000;")
    );
    let german_in_england =
        start(CsvStyle::Excel, Audience { decimal_comma: false, semicolons: false, ..GERMAN });
    assert!(
        german_in_england.contains("Platz,Spieler,") && german_in_england.contains(",0.5000000,")
    );
    let swiss = start(CsvStyle::Excel, Audience { decimal_comma: false, ..GERMAN });
    assert!(swiss.contains(";0.5000000;"));
    assert!(start(CsvStyle::Clipboard, GERMAN).starts_with("Platz\tSpieler\t"));
}

#[test]
fn a_file_name_holds_nothing_but_words_and_the_local_date() {
    let named = |title: &str, audience: Audience, utc_offset_minutes| {
        let players = vec![registration(1, "Anna"), registration(2, "Bert")];
        let late = Stamp { at: 1_772_839_800_000, utc_offset_minutes, ..STAMP };
        let event = Event::create(Settings::suggested(title, 2), players, &[], late).unwrap();
        event.file_name(Export::Report, audience)
    };
    assert_eq!(
        named("../Würfel: <März>.exe", GERMAN, 60),
        "Würfel-März-exe-2026-03-07-Bericht.txt"
    );
    assert_eq!(named("???", ENGLISH, 0), "2026-03-06-report.txt");
    assert!(named(&"𠮷".repeat(100), ENGLISH, 0).len() < 255);
}

#[test]
fn a_final_that_was_never_played_has_no_winner() {
    let csv = "stage,round,player,opponent,result\ncut,1,Anna,Bert,\n";
    let mut event = open(csv).unwrap();
    event.execute(Command::Finish, STAMP).unwrap();
    assert_eq!(
        event.export(Export::Chat, ENGLISH).lines().nth(2),
        Some("Finished · No winner. Still in: Anna, Bert")
    );
}
