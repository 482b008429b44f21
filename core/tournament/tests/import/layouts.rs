//! One example for each way in which clubs write their results.

use turnierwart_tournament::Stamp;
use turnierwart_tournament::files::Column;
use turnierwart_tournament::import::{DateOrder, Dates, Reading};

use crate::support::*;

const TWO_ROUNDS: &str = "Anna 2–0, Bert 1–1, Mira 1–1, Tom 0–2";

#[test]
fn two_rounds_read_the_same_in_every_layout() {
    for text in [
        "P1,P2,P1 W,P2 W,Notes\nAnna,Bert,2,1,close\nMira,Tom,2,0,\nAnna,Mira,2,0,\nTom,Bert,1,2,\n",
        "Manche;Joueur 1;Score;Joueur 2;Score\n1;Anna;2;Bert;1\n1;Mira;2;Tom;0\n2;Anna;2;Mira;0\n2;Tom;1;Bert;2\n",
        "Anna\tBert\t2\t1\nMira\tTom\t2\t0\n\nAnna\tMira\t2\t0\nTom\tBert\t1\t2\n",
        "1,Anna,Bert,2,1,0\n1,Mira,Tom,2,0,0\n2,Anna,Mira,2,0,0\n2,Tom,Bert,1,2,0\n",
        "Winner,Loser\nAnna,Bert\nMira,Tom\nAnna,Mira\nBert,Tom\n",
        "Match,Result\nAnna vs Bert,2-1\nMira vs Tom,2-0\nAnna vs Mira,2-0\nTom vs Bert,1-2\n",
        "Round,Player,Opponent,Result,Score\n1,Anna,Bert,W,2-1\n,Tom,Mira,Loss,0-2\n2,Anna,Mira,Win,\n,Tom,Bert,L,2-1\n",
        "Player 1,Player 2,Game 1,Game 2,Game 3\nAnna,Bert,Anna,Bert,Anna\nMira,Tom,Mira,Mira,\nAnna,Mira,P1,P1,\nTom,Bert,Bert,Bert,\n",
        "Player 1,Player 2,Winner\nAnna,Bert,Anna\nAnna,Bert,Bert\nAnna,Bert,Anna\nMira,Tom,Mira\nMira,Tom,Mira\nAnna,Mira,Anna\nAnna,Mira,Anna\nTom,Bert,Bert\nTom,Bert,Bert\n",
        "Player,Opponent,Result\nAnna,Bert,2-1\nAnna,Mira,2-0\nBert,Anna,1-2\nBert,Tom,2-1\nMira,Tom,2-0\nMira,Anna,0-2\nTom,Mira,0-2\nTom,Bert,1-2\n",
        ",Round,Player,Opponent,Result,,Player,Wins,Losses\n0,1,Anna,Bert,2-1,,Anna,2,0\n1,1,Mira,Tom,2-0,,Bert,1,1\n2,2,Anna,Mira,2-0,,Mira,1,1\n3,2,Tom,Bert,1-2,,Tom,0,2\n,,,,,,Guest,0,0\n",
        "Round 1\nAnna – Bert (2:1)\nMira – Tom (2:0)\n\nRound 2\n1. Anna 2-0 Mira\nTom vs Bert\nBert wins 2-1\n",
        "# Exported: 2025-04-01\nPlayer,Opponent,Result\nAnna,Bert,2-1\nMira,Tom,2-0\nAnna,Mira,2-0\nTom,Bert,1-2\n",
        "Round 1\nAnna,2-1,Bert,ok\nMira,2-0,Tom,ok\nRound 2,,,ok\nAnna,2-0,Mira,ok\nTom,1-2,Bert,ok\n",
        "Anna\u{a0}vs\u{a0}Bert 2-1\nMira vs Tom\u{a0}2-0\nAnna vs Mira 2-0\nTom vs Bert 1-2\n",
        "Player,R1 Opponent,R1 Result,R2 Opponent,R2 Result,Wins\nAnna,Bert,2-1,Mira,2-0,2\nBert,Anna,1-2,Tom,2-1,1\nMira,Tom,2-0,Anna,0-2,1\nTom,Mira,0-2,Bert,1-2,0\n",
        "Name;Runde 1;Runde 2;Summe\nAnna;2-1;W;6\nBert;1-2;2-1;3\nMira;2-0;L;3\nTom;0-2;1-2;0\n",
        ",Anna,Bert,Mira,Tom\nAnna,X,2-1,2-0,\nBert,1-2,X,,2-1\nMira,0-2,,X,2-0\nTom,,1-2,0-2,X\n",
        "Anna,Bert,Mira,Tom,\nX,2-1,2-0,,Anna\n1-2,X,,2-1,Bert\n\n0-2,,X,2-0,Mira\n,1-2,0-2,X,Tom\n",
        "Player A,Player B,Result\nAnna,Bert,Player A\nTom,Mira,Player B\nAnna,Mira,P1\nTom,Bert,P2\n",
        "Player,Opponent,Won?\nAnna,Bert,TRUE\nTom,Mira,FALSE\nAnna,Mira,1\nTom,Bert,0\n",
        "Player,Record\nAnna,2-0\nBert,1-1\nMira,1-1\nTom,0-2 drop\n",
        "Anna 2–0, Bert 1–1, Mira 1–1, Tom 0–2",
        "1. Anna 6 2/0/0 66.7%\n2. Bert 3 1/1/0 50.0%\n3. Mira 3 1/1/0 50.0%\n4. Tom 0 0/2/0 33.0%",
        "Platz;Name;Punkte;S;N;U\n1;Anna;6;2;0;0\n2;Bert;3;1;1;0\n3;Mira;3;1;1;0\n4;Tom;0;0;2;0\n",
    ] {
        assert_eq!(read(text), [TWO_ROUNDS], "{text}");
    }
}

#[test]
fn evenings_are_told_apart_by_a_date_an_id_or_a_heading() {
    let [first, second] = ["1,Anna,Bert,2-1", "1,Anna,Bert,0-2"];
    let expected = ["2025-03-14 Anna 1–0, Bert 0–1", "2025-03-28 Anna 0–1, Bert 1–0"];
    for text in [
        format!("Date,Round,Player,Opponent,Result\n3/28/25,{second}\n3/14/25,{first}\n"),
        format!("draft,round,player,opponent,result\n20250314,{first}\n20250328,{second}\n"),
        format!(
            "Season 2025\nTag,Runde,Spieler,Gegner,Ergebnis\n14.03.,{first}\n28. März,{second}\n"
        ),
        format!(
            "Round,Player,Opponent,Result\nFriday, 14 March 2025\n{first}\n\n28.03.2025\n{second}\n"
        ),
        "Name,14.3.2025,28.3.2025,Wins\nAnna,1-0,0-1,1\nBert,0-1,1-0,1\nMira,,,0\n".to_owned(),
        "14.03.2025: Anna 1-0, Bert 0-1\n28.03.2025: Bert 1-0, Anna 0-1".to_owned(),
    ] {
        assert_eq!(read(&text), expected, "{text}");
    }
}

#[test]
fn an_evening_goes_on_after_midnight_and_begins_anew_with_round_1() {
    let late = "date,round,player,opponent,result\n2025-03-14,1,Anna,Bert,2-1\n2025-03-15,2,Anna,Bert,2-0\n";
    assert_eq!(read(late), ["2025-03-14 Anna 2–0, Bert 0–2"]);
    let stamped = "Timestamp,Your name,Opponent,Result\n3/14/2025 11:10:02 PM,Anna,Bert,2-1\n3/15/2025 12:10:02 AM,Anna,Mira,2-0\n";
    assert_eq!(read(stamped), ["2025-03-14 Anna 2–0, Bert 0–1, Mira 0–1"]);
    let again = "round,player,opponent,result\n1,Anna,Bert,2-1\n1,Mira,Tom,2-0\n2,Anna,Mira,2-0\n2,Tom,Bert,1-2\n1,Anna,Tom,2-0\n1,Bert,Mira,2-0\n";
    assert_eq!(
        read(again),
        [
            TWO_ROUNDS,
            "Anna 1–0, Bert 1–0, Mira 0–1, Tom 0–1",
            "? A new evening seems to begin in line 6."
        ]
    );
}

#[test]
fn dates_that_could_be_swapped_are_a_doubt_until_the_order_is_given() {
    let csv = "date,player,opponent,result\n03/04/2025,Anna,Bert,2-1\n";
    let doubt =
        "? In “03/04/2025”, day and month could be swapped. The day was taken to come first.";
    assert_eq!(read(csv), ["2025-04-03 Anna 1–0, Bert 0–1", doubt]);
    let tables = tables(csv).unwrap();
    let reading = Reading::of(&tables, Dates { order: Some(DateOrder::MonthFirst), year: None });
    assert_eq!(
        (reading.evenings[0].day.unwrap().to_string(), reading.doubts),
        ("2025-03-04".into(), vec![])
    );
    assert_eq!(
        read(format!("{csv}03/14/2025,Anna,Bert,2-1\n"))[0],
        "2025-03-04 Anna 1–0, Bert 0–1"
    );
}

#[test]
fn a_bad_row_stops_its_own_evening_and_no_other() {
    let csv = "date,player,opponent,winner,score\n2025-03-14,Anna,Bert,Anna,0-2\n2025-03-21,Anna,Bert,Bert,1-2\n2025-03-28,Anna,Bert,Tom,2-0\n";
    assert_eq!(
        read(csv),
        [
            "line 2: The result does not agree with the wins, losses and draws.",
            "2025-03-21 Anna 0–1, Bert 1–0",
            "line 4: The column “winner” says “Tom”. It takes one of the two players, or “draw”.",
        ]
    );
    assert!(
        read("Anna 3-0, Bert 2-1, Mira, Tom 0-3")[0]
            .starts_with("line 1: The column “record” says “?”.")
    );
}

#[test]
fn what_is_guessed_or_passed_over_is_said() {
    for (text, doubt) in [
        (
            "Kierros,Pelaaja,Vastustaja,Tulos\n1,Anna,Bert,2-1\n1,Mira,Tom,2-0\n",
            "the column “Tulos” was taken for “result”",
        ),
        ("player,opponent,result\nAnna,???,2-0\n", "The opponent in line 2 is unknown"),
        ("player,opponent,result\nDario,Anna,2-0\nDaro,Bert,2-0\nDario,Bert,0-2\n", ""),
        (
            "round,player,opponent,result\n1,Dario,Anna,2-0\n2,Daro,Anna,2-0\n",
            "“Dario” and “Daro” count as two people",
        ),
        (
            "round,player,opponent,result\n1,A,B,2-0\n2,A,C,2-0\n3,B,C,2-0\n",
            "C, B and A each sit out",
        ),
        (
            "player,opponent,result\nAnna,Bert,2-0\n\nRank,Player,Points\n1,Anna,3\n",
            "The table that begins in line 4",
        ),
        ("Anna 1-0\nBert 0-1\nMira 2-\nTom 0-1\nLena 1-0", "Mira 2"),
    ] {
        let lines = read(text);
        let doubts: Vec<&String> = lines.iter().filter(|line| line.starts_with('?')).collect();
        assert!(
            if doubt.is_empty() {
                doubts.is_empty()
            } else {
                doubts.iter().any(|it| it.contains(doubt))
            },
            "{text}\n{lines:?}"
        );
    }
}

#[test]
fn rounds_side_by_side_are_refused_rather_than_read_in_part() {
    let csv = "Player,Opponent,Result,,Player,Opponent,Result\nAnna,Bert,2-0,,Anna,Mira,2-1\n";
    assert_eq!(read(csv), ["line 1: The header has the column “opponent” twice."]);
}

#[test]
fn a_named_cut_decides_the_winner_in_any_order_of_its_rows() {
    let csv = "Round,Player,Opponent,Result\nFinal,Mira,Anna,2-1\n3rd place,Bert,Tom,2-0\nTop 4,Anna,Tom,2-0\nTop 4,Bert,Mira,1-2\n1,Anna,Bert,2-0\n1,Mira,Tom,2-1\n";
    let tables = tables(csv).unwrap();
    let event = Reading::of(&tables, Dates::default()).evenings[0].event(Stamp::utc(0, 1)).unwrap();
    let order: Vec<&str> = event.standings().iter().map(|row| event.name(row.player)).collect();
    assert_eq!(order, ["Mira", "Anna", "Bert", "Tom"]);
}

#[test]
fn columns_can_be_named_by_heading_or_number() {
    let mut tables = tables("x,y,z1,z2\nAnna,Bert,2,1\nMira,Tom,2,0\n").unwrap();
    let named = |role, heading: &str| (Some(role), heading.to_owned());
    assert!(!tables[0].assign(&[named(Column::Player, "z")]));
    assert!(tables[0].assign(&[named(Column::Player, "Y"), named(Column::Opponent, "1")]));
    let event = Reading::of(&tables, Dates::default()).evenings[0].event(Stamp::utc(0, 1)).unwrap();
    assert_eq!(records(&event), "Anna 0–1, Bert 1–0, Mira 0–1, Tom 1–0");
}
