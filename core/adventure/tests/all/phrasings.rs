//! What a new player might type instead of the walkthrough's words.

use crate::support::{play, stations, text, walkthrough};
use turnierwart_adventure::Game;
use turnierwart_adventure::Language::{self, English, German};

/// Each line is a command of the walkthrough, a colon, and other ways to say it.
fn check(language: Language, table: &str) {
    let (games, commands) = (stations(language), walkthrough("last_waltz", language));
    let mut failures = Vec::new();
    for (command, others) in table.lines().filter_map(|line| line.split_once(": ")) {
        let game = &games[commands.iter().position(|known| known == command).expect(command)];
        let after = |command| {
            let mut game = game.clone();
            (text(&game.command(command).blocks), game.save("", 0))
        };
        let expected = after(command).1;
        for (other, (said, save)) in others.split(" | ").map(|other| (other, after(other))) {
            failures.extend((save != expected).then(|| format!("{other} -> {said}")));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn english_puzzles_can_be_solved_in_other_words() {
    check(English, include_str!("../phrasings/en.txt"));
}

#[test]
fn german_puzzles_can_be_solved_in_other_words() {
    check(German, include_str!("../phrasings/de.txt"));
}

fn before(language: Language, command: &str) -> Game {
    let position = walkthrough("last_waltz", language).iter().position(|known| known == command);
    stations(language).swap_remove(position.expect(command))
}

#[test]
fn several_things_are_given_in_one_sentence() {
    for (language, first, all, sign) in [
        (English, "give the cap to Kruse", "give cap, pliers and lunch tin to Kruse", "sign"),
        (
            German,
            "gib Kruse die Mütze",
            "gib Kruse Mütze, Zange und den Henkelmann",
            "unterschreib",
        ),
    ] {
        let mut game = before(language, first);
        play(&mut game, all);
        let signed = play(&mut game, sign);
        assert!(
            signed.starts_with("You sign.") || signed.starts_with("Du unterschreibst."),
            "{signed}"
        );
    }
}

#[test]
fn a_reflexive_pronoun_names_no_thing() {
    let mut game = before(German, "durchsuche das Sofa");
    assert_eq!(play(&mut game, "setz dich aufs Sofa"), "Tief unter dir klimpert etwas.");
}
