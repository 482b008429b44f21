use turnierwart_tournament::files::{LineProblem, read_player_list};
use turnierwart_tournament::{NameError, Refusal};

/// First and last name with a slash between them.
fn names(text: &str) -> String {
    let list = read_player_list(text);
    assert_eq!(list.refused, [], "{text}");
    let names = list.names.iter().map(|name| format!("{}/{}", name.first(), name.last()));
    names.collect::<Vec<_>>().join(" ")
}

#[test]
fn a_list_reads_the_same_in_every_usual_form() {
    for list in [
        "Anna Bauer\nBert\nMira Koch",
        "\u{feff}Anna Bauer\r\n\r\n  Bert \r\nMira\u{a0}Koch\r\n",
        "1. Anna Bauer\n2) Bert\n(3) Mira Koch\n4.",
        "1 Anna Bauer\n2 Bert\n3 Mira Koch",
        "Players:\n- Anna Bauer\n• Bert\n* [x] Mira Koch\n---",
        "Bauer, Anna\nBert\nKoch, Mira",
        "Anna Bauer, Bert, Mira Koch",
        "Spieler: Anna Bauer, Bert und Mira Koch",
        "Bauer, Anna; Bert; Koch, Mira",
        "Anna\tBauer\nBert\t\nMira\tKoch",
        "1,Anna,Bauer,anna@example.org\n2,Bert,,\n3,Mira,Koch,0171 2345",
        "Name\nAnna Bauer\nBert\nMira Koch",
        "Cube night\nNr;Name;Vorname\n1;Bauer;Anna\n2;;Bert\n3;Koch;Mira\n;;",
        "First name,Last name,Paid\nAnna,Bauer,yes\nBert,,no\nMira,Koch,yes",
        "rank,player,points\n1,\"Bauer, Anna\",9\n2,Bert,6\n3,Mira Koch,3",
        "| Player | Deck |\n|---|---|\n| Anna Bauer | Elves |\n| Bert | Burn |\n| Mira Koch | Mill |",
    ] {
        assert_eq!(names(list), "Anna/Bauer Bert/ Mira/Koch", "{list}");
    }
}

#[test]
fn one_comma_parts_two_whole_names_and_otherwise_turns_one_round() {
    assert_eq!(names("Anna Bauer, Mira Koch"), "Anna/Bauer Mira/Koch");
    assert_eq!(names("Bauer, Anna"), "Anna/Bauer");
    assert_eq!(names("van der Berg, Jan Peter"), "Jan Peter/van der Berg");
}

#[test]
fn a_number_or_a_quote_that_belongs_to_a_name_stays() {
    assert_eq!(
        names("50 Cent\n2Pac\nAnna\n\"Doc\" Brown\n=1+x"),
        "50/Cent 2Pac/ Anna/ \"Doc\"/Brown =1+x/"
    );
}

#[test]
fn lines_without_a_name_are_listed_with_their_cause() {
    let list = read_player_list(&format!("Friday:\nAnna\n{}\nanna@example.org", "n".repeat(101)));
    let refused: Vec<_> = list.refused.into_iter().map(|line| (line.line, line.problem)).collect();
    let too_long = LineProblem::Name(NameError::TooLong);
    assert_eq!(refused, [(1, LineProblem::NoName), (3, too_long), (4, LineProblem::NoName)]);
    assert_eq!(list.names.len(), 1);
}

#[test]
fn neither_a_heading_nor_a_total_becomes_a_player() {
    assert_eq!(names("Nachname;Deck\nBauer;Elves\nKoch;Mill"), "Bauer/ Koch/");
    assert_eq!(names("Surname\nBauer\nKoch"), "Bauer/ Koch/");
    let list = read_player_list("Vorname;Nachname;Startgeld\nAnna;Bauer;5\nSumme;;5");
    assert_eq!((list.names.len(), list.refused[0].line), (1, 3));
}

#[test]
fn reading_stops_at_the_limit_of_players() {
    let list = read_player_list(&"Anna\n".repeat(30_000));
    assert_eq!((list.names.len(), list.refused.len()), (10_000, 1));
    assert_eq!(
        list.refused[0].problem,
        LineProblem::Refused(Refusal::TooManyPlayers { limit: 10_000 })
    );
}
