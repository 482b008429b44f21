//! What a new player might type instead of the walkthrough's words.

use crate::support::{stations, text, walkthrough};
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
