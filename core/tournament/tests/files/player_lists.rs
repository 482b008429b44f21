use turnierwart_tournament::files::{Comma, LineProblem, read_player_list};
use turnierwart_tournament::{NameError, Refusal};

/// First and last name with a slash between them.
fn names(text: &str) -> String {
    let list = read_player_list(text, None);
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
fn a_numbered_stand_in_is_a_player_and_a_numbered_pod_a_heading() {
    assert_eq!(names("Pod 1\nPlayer1\nSpieler 2\nAnna"), "Player1/ Spieler/2 Anna/");
}

#[test]
fn a_poll_may_have_its_ticks_before_the_names_or_remarks_after_them() {
    for poll in ["OK,Anna\n,Bert\nOK,Mira\n", ",,seen\nAnna,OK,seen\nBert,,seen\nMira,OK,seen\n"] {
        let names = read_player_list(poll, None).names;
        assert_eq!(names.iter().map(|name| name.first()).collect::<Vec<_>>(), ["Anna", "Mira"]);
    }
}

#[test]
fn one_comma_parts_two_whole_names_and_otherwise_turns_one_round() {
    assert_eq!(names("Anna Bauer, Mira Koch"), "Anna/Bauer Mira/Koch");
    assert_eq!(names("Bauer, Anna [GER]"), "Anna/Bauer");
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
    let list =
        read_player_list(&format!("Friday:\nAnna\n{}\nanna@example.org", "n".repeat(101)), None);
    let refused: Vec<_> = list.refused.into_iter().map(|line| (line.line, line.problem)).collect();
    let too_long = LineProblem::Name(NameError::TooLong);
    assert_eq!(refused, [(1, LineProblem::NoName), (3, too_long), (4, LineProblem::NoName)]);
    assert_eq!(list.names.len(), 1);
}

#[test]
fn neither_a_heading_nor_a_total_becomes_a_player() {
    assert_eq!(names("Nachname;Deck\nBauer;Elves\nKoch;Mill"), "Bauer/ Koch/");
    assert_eq!(names("Surname\nBauer\nKoch"), "Bauer/ Koch/");
    let list = read_player_list("Vorname;Nachname;Startgeld\nAnna;Bauer;5\nSumme;;5", None);
    assert_eq!((list.names.len(), list.refused[0].line), (1, 3));
}

#[test]
fn reading_stops_at_the_limit_of_players() {
    let list = read_player_list(&"Anna\n".repeat(30_000), None);
    assert_eq!((list.names.len(), list.refused.len()), (10_000, 1));
    assert_eq!(
        list.refused[0].problem,
        LineProblem::Refused(Refusal::TooManyPlayers { limit: 10_000 })
    );
}

#[test]
fn a_comma_between_two_single_words_is_a_question() {
    let read = |text, comma| {
        let list = read_player_list(text, comma);
        (list.names.len(), list.comma.map(|(line, comma)| format!("{line} {comma:?}")))
    };
    assert_eq!(read("Anna, Bert", None), (2, Some("Anna, Bert PartsPeople".into())));
    assert_eq!(read("Anna, Bert", Some(Comma::FollowsLastName)).0, 1);
    assert_eq!(
        read("Bauer, Anna\nKoch, Mira", None),
        (2, Some("Bauer, Anna FollowsLastName".into()))
    );
    assert_eq!(read("Bauer, Anna\nKoch, Mira", Some(Comma::PartsPeople)).0, 4);
    assert_eq!(read("Anna Bauer, Mira Koch", None), (2, None));
}

#[test]
fn only_those_who_play_are_read_from_a_chat_a_poll_a_calendar_or_a_shop() {
    for text in [
        "*Cube* 🃏\nFreitag, 14.03., 19:00\n\n1.\u{2060} @Anna Bauer ✅\n2. Bert +1\n3. ~Tom~\n4. Mira Koch (10 min late)\n5.\n\nWarteliste:\n1. Lena\n\nBring sleeves!",
        "Going (3)\nAnna Bauer 19:02\nBert\nMira Koch - brings lands\nMaybe (1)\nLena\nNot going (1)\nTom",
        "[14.03.25, 09:12] Anna Bauer: dabei\n[14.03.25, 09:15] Tom: +1\n[14.03.25, 09:20] Bert: I'm in\n[14.03.25, 10:01] Mira Koch: 👍\n[14.03.25, 11:30] Tom: sorry, can't",
        "5 guests\n3 yes, 1 no\nAnna Bauer <anna@example.org>\nOrganizer\nBert\nTom (declined)\nMira Koch",
        "BEGIN:VCALENDAR\nSUMMARY:Cube\nATTENDEE;PARTSTAT=ACCEPTED;CN=Anna Ba\n uer:mailto:a@example.org\nATTENDEE;CN=Tom;PARTSTAT=DECLINED:x\nATTENDEE;CN=Bert:x\nATTENDEE;CN=\"Koch, Mira\":x",
        ",Fri 14,Fri 21\nAnna Bauer,,OK\nTom,OK,\nBert,,OK\nMira Koch,OK,OK\nLena,,(OK)\nCount,2,3",
        "Order,Buyer Name,Attendee First Name,Attendee Last Name,Status\n1,Tom,Anna,Bauer,Paid\n2,Tom,Tom,,Refunded\n3,Bert,Bert,,Paid\n4,Bert,Mira,Koch,Paid",
        "Timestamp,Your full name,Discord name\n1,Anna Bauer,bolt\n2,Bert,scry\n3,\"Koch, Mira [GER]\",tap",
        "Table\tPlayer\tOpponent\n1\tAnna Bauer\tBert\n2\tMira Koch\tBYE\n1\tBert\tMira Koch",
        "Round 1\n1. Anna Bauer (3 pts) vs Bert (0 pts)\n2. Mira Koch vs BYE",
        "After round 3:\n\n1 Anna Bauer 9 3/0/0 37.0%\n2 Bert 6 2/1/0 48.1%\n3 Mira Koch 3 1/2/0 70.4%",
    ] {
        let names: Vec<String> =
            read_player_list(text, None).names.iter().map(ToString::to_string).collect();
        assert_eq!(names, ["Anna Bauer", "Bert", "Mira Koch"], "{text}");
    }
    let causes = |text| {
        read_player_list(text, None).refused.into_iter().map(|it| it.problem).collect::<Vec<_>>()
    };
    use LineProblem::{Declined, Guest, Json, Reserve};
    assert_eq!(causes("Anna +1\nTom ❌\nReserve: Lena"), [Guest, Declined, Reserve]);
    assert_eq!(causes("[\n  {\"name\": \"Nora\"}\n]"), [Json]);
}
