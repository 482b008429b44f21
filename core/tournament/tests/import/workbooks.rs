use turnierwart_tournament::files::ReadError;
use turnierwart_tournament::import::{Dates, Reading, text_of};
use turnierwart_tournament::{Stamp, limits};

use crate::support::*;

fn sheets(sheets: &[(&str, &str)]) -> Vec<(String, Cells)> {
    sheets.iter().map(|(name, csv)| (name.to_string(), cells(csv))).collect()
}

#[test]
fn decks_and_cubes_join_by_evening_and_player_and_a_sum_is_left_out() {
    let book = xlsx(&sheets(&[
        ("Totals", "Player,Wins,Losses\nAnna,1,1\nBert,1,1"),
        (
            "Matches",
            "Date,Cube,Player,Opponent,Result\n@45730,Vintage,Anna,Bert,2-1\n@45744,Pauper,Anna,Bert,0-2",
        ),
        (
            "Decks",
            "Datum,Spieler,Farben,Deck\n14.03.2025,anna,Izzet,Spells\n28.03.2025,Bert,,WB Tokens\n28.03.2025,Tom,G,",
        ),
    ]));
    assert_eq!(
        read(&book)[2..],
        [
            "? The sheet “Totals” seems to sum up the others, and was left out.",
            "? The deck in line 4 was left out: “Tom” has no result on that evening.",
        ]
    );
    let tables = tables(book).unwrap();
    let described = Reading::of(&tables, Dates::default()).evenings.into_iter().map(|evening| {
        let event = evening.event(Stamp::utc(0, 1)).unwrap();
        let deck = |id| {
            Some(format!(
                "{} {} {}",
                event.name(id),
                event.deck(id)?.letters(),
                event.deck(id)?.archetype
            ))
        };
        let decks: Vec<String> =
            event.players().iter().filter_map(|player| deck(player.id)).collect();
        format!("{} {}: {}", event.day().unwrap(), event.cube().unwrap().name, decks.join(", "))
    });
    assert_eq!(
        described.collect::<Vec<_>>(),
        ["2025-03-14 Vintage: Anna UR Spells", "2025-03-28 Pauper: Bert WB Tokens"]
    );
}

#[test]
fn sheets_named_after_rounds_are_one_evening() {
    let header = "Player,Opponent,Result\n";
    let book = sheets(&[
        ("Round 1", &format!("{header}Anna,Bert,2-0")),
        ("Round 2", &format!("{header}Bert,Anna,1-2")),
    ]);
    assert_eq!(read(ods(&book)), ["Anna 2–0, Bert 0–2"]);
}

#[test]
fn a_score_that_the_workbook_keeps_as_a_date_is_refused() {
    let book = xlsx(&sheets(&[("A", "Player,Opponent,Result\nAnna,Bert,@45689")]));
    assert!(
        read(book)[0].starts_with("line 2: “2025-02-01” is a score that a spreadsheet has turned")
    );
}

#[test]
fn a_workbook_that_unpacks_past_the_limit_is_refused() {
    let large = archive(&[("xl/workbook.xml", &" ".repeat(limits::FILE_BYTES + 1))]);
    assert_eq!(tables(large).unwrap_err(), ReadError::UnpacksTooLarge);
    let cell = r#"<table:table-cell table:number-columns-repeated="9000" office:value-type="float" office:value="1"/>"#;
    let row =
        format!(r#"<table:table-row table:number-rows-repeated="9000">{cell}</table:table-row>"#);
    let repeated = ods_of(&format!(r#"<table:table table:name="A">{row}</table:table>"#));
    assert_eq!(tables(repeated).unwrap_err(), ReadError::UnpacksTooLarge);
    assert_eq!(tables(archive(&[("photo.txt", "")])).unwrap_err(), ReadError::Workbook);
}

#[test]
fn a_list_of_players_can_be_a_workbook() {
    assert_eq!(
        text_of(&xlsx(&sheets(&[("A", "Name,Paid\nAnna,5")]))).unwrap(),
        "Name\tPaid\nAnna\t5\n"
    );
}
