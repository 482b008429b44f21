//! What descriptions name besides the things of the puzzles.

use crate::support::{
    SHIPPED, altered, distinct_stations, play, read, shed, shipped_files, taps, text,
};
use saphyr_parser::{Event, Parser};
use std::collections::HashSet;
use std::sync::Arc;
use turnierwart_adventure::Language::{self, English, German};
use turnierwart_adventure::{Block, Game, Outcome, Story, StoryError, unknown_nouns, verify};

const DETAILS: &str = "
details:
  story: {mentions: head / Kopf}
  yard:
    parts:
      - name: the weeds (pl) / das Unkraut
        if: not moved
        en: Nettles.
        de: Nesseln.
        on: [{do: take, en: They sting., de: Es brennt.}]
  yard.door:
    also: iron lock / Schloss
    on: [{do: under, en: A draught., de: Es zieht.}]
  pedlar:
    parts: [{name: the tray / der Bauchladen, en: Buttons., de: Knöpfe.}]
quests:";

fn detailed(old: &str, new: &str) -> Result<Story, StoryError> {
    altered(&[("\nquests:", &DETAILS.replacen(old, new, 1))])
}

/// Each line is commands, `=`, and the beginning of the last reply.
#[track_caller]
fn check(start: &Game, table: &str) {
    for (commands, expected) in table.lines().map(|line| line.trim().split_once(" = ").unwrap()) {
        let mut game = start.clone();
        let said = commands
            .split('|')
            .map(|command| text(&game.command(command).blocks))
            .collect::<Vec<_>>();
        assert!(said.last().unwrap().starts_with(expected), "{commands}: {said:?}");
    }
}

#[test]
fn parts_and_words_answer_where_their_owner_is_in_view() {
    let story = Arc::new(detailed("", "").unwrap());
    check(
        &Game::new(story.clone(), English),
        "x weeds = Nettles.
        weeds = Nettles.
        x wedes = (read as: weeds)
        search the tall weeds = Nettles.
        pull weeds = They sting.
        x candle|x weeds|take them = They sting.
        x weeds|x candle|take it = You take the candle.
        open weeds = You find no way to open the weeds.
        take candle|use candle on weeds = You try the candle with the weeds
        open door with weeds = They sting.
        look behind weeds = A look behind the weeds
        lift mat|x weeds = You take a closer look
        look under door = A draught.
        x door|look beneath it = A draught.
        look behind the door = A look behind the door
        look under mat = Two coins.
        x lock = It has an iron lock.
        x tray = You see no
        e|x tray = Buttons.
        e|take tray = You had better leave the tray",
    );
    check(
        &Game::new(story, German),
        "untersuche das Unkraut|nimm es = Es brennt.
        u Kerze|u Unkraut|nimm sie = Du nimmst die Kerze.
        unter der Tür nachsehen = Es zieht.
        u Tür|schau darunter = Es zieht.
        schau hinter die Tür = Ein Blick hinter die Tür
        o|u Bauchladen = Knöpfe.",
    );
}

#[test]
fn details_add_no_button_and_no_state() {
    let story = detailed("", "").unwrap();
    assert_eq!(verify(&story, 9999).unwrap(), verify(&altered(&[]).unwrap(), 9999).unwrap());
    assert_eq!(taps(&Game::new(Arc::new(story), English)), taps(&shed(English)));
}

#[test]
fn a_mistake_in_the_details_is_named() {
    for (old, new, cause) in [
        ("  pedlar:", "  pedler:", "there is no room or thing `pedler`"),
        ("  pedlar:", "  yard:", "the details of `yard` are defined twice"),
        ("do: under", "do: over", "`over` is no verb"),
        ("do: under", "do: under, then: set open", "unknown key `then`"),
        ("if: not moved", "if: mown", "nothing sets the flag `mown`"),
        ("{mentions:", "{also:", "unknown key `also`"),
    ] {
        let error = detailed(old, new).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

fn unknown(story: &Story) -> Vec<String> {
    unknown_nouns(story).iter().map(ToString::to_string).collect()
}

#[test]
fn a_noun_is_listed_until_it_has_an_answer() {
    let (before, after) = (unknown(&altered(&[]).unwrap()), unknown(&detailed("", "").unwrap()));
    let answered: Vec<_> = before.iter().filter(|line| !after.contains(line)).collect();
    assert_eq!(
        answered,
        [
            "yard (de): Unkraut",
            "pit (en): head",
            "yard.door (de): Schloss",
            "pedlar (en): tray",
            "pedlar (de): Bauchladen"
        ]
    );
    assert!(after.contains(&"yard.mat (de): Beule, Zahl".to_owned()), "{after:?}");
    // A part in another room is no answer.
    assert!(
        unknown(&detailed("  pedlar:", "  shed:").unwrap())
            .contains(&"pedlar (en): tray".to_owned())
    );
}

#[test]
fn the_shipped_story_knows_all_its_nouns() {
    assert_eq!(unknown(&SHIPPED).join("\n"), "");
}

/// The games along the walkthrough, and in every room once the power is back.
fn views(language: Language) -> Vec<Game> {
    let mut games = distinct_stations(language);
    let last = games.last().unwrap().clone();
    for room in last.map().rooms {
        games.push(last.clone());
        games.last_mut().unwrap().command(&room.command);
    }
    games
}

#[test]
fn no_german_noun_of_a_description_gets_the_reply_for_unknown_words() {
    let (mut tried, mut failures) = (HashSet::new(), Vec::new());
    for game in views(German) {
        let subjects = game.actions().subjects.into_iter();
        let looks = subjects.map(|subject| subject.actions[0].command.clone());
        for look in looks.chain(["schau".to_owned()]) {
            let mut game = game.clone();
            let mut blocks = game.command(&look).blocks;
            // The cipher follows the letter's description, and is made of no words.
            blocks.truncate(if look.ends_with("den Brief") { 1 } else { usize::MAX });
            blocks.retain(|block| matches!(block, Block::Text(_)));
            let said = text(&blocks);
            let sentences = said.split(['.', ':', '?', '„', '\n']);
            let inner = sentences.flat_map(|sentence| {
                sentence
                    .split(|c: char| !c.is_alphanumeric())
                    .filter(|word| !word.is_empty())
                    .skip(1)
            });
            for noun in inner.filter(|word| word.len() > 3 && word.starts_with(char::is_uppercase))
            {
                if tried.insert((said.clone(), noun.to_owned())) {
                    let reply = game.clone().command(&format!("untersuche {noun}"));
                    let answer = text(&reply.blocks);
                    let is_denied =
                        reply.outcome == Outcome::Rejected && !answer.contains("Was meinst du?");
                    if is_denied || answer.contains("keine Rolle") || answer.contains("(verstanden")
                    {
                        failures.push(format!("{look}, {noun}: {answer}"));
                    }
                }
            }
        }
    }
    assert_eq!(failures.join("\n"), "");
    assert!(tried.len() > 800, "{}", tried.len());
}

/// A part that a thing or another part always outbids would never be read.
#[test]
fn every_part_of_the_shipped_story_is_found_by_its_name() {
    let files = shipped_files();
    let details = files.iter().filter(|(file, _)| file.starts_with("details"));
    let scalars: Vec<String> = details
        .flat_map(|(_, yaml)| Parser::new_from_str(yaml))
        .filter_map(|event| match event.unwrap().0 {
            Event::Scalar(text, ..) => Some(text.into_owned()),
            _ => None,
        })
        .collect();
    let parts: Vec<usize> = (0..scalars.len()).filter(|&at| scalars[at] == "name").collect();
    let mut hidden = Vec::new();
    for (side, (language, key)) in [(English, "en"), (German, "de")].into_iter().enumerate() {
        let games = views(language);
        let mut place = 0;
        for &at in &parts {
            let names = scalars[at + 1].split(" / ").nth(side).unwrap();
            let command = format!("x {}", names.split([',', '(']).next().unwrap());
            let line = scalars[at..].iter().skip_while(|scalar| *scalar != key).nth(1).unwrap();
            let answers = |&game: &usize| {
                text(&games[game].clone().command(&command).blocks) == line.replace(['[', ']'], "")
            };
            // Neighbours in the file are mostly neighbours in the house.
            match (place..games.len()).chain(0..place).find(answers) {
                Some(found) => place = found,
                None => hidden.push(command),
            }
        }
    }
    assert_eq!(hidden.join("\n"), "");
    assert!(parts.len() > 100);
}

#[test]
fn the_knife_is_no_note_and_the_tray_is_not_stoll() {
    let last = distinct_stations(English).pop().unwrap();
    for section in read("tests/phrasings/details.txt").trim_end().split("\n\n") {
        let (room, table) = section.split_once('\n').unwrap();
        let mut game = last.clone();
        play(&mut game, room);
        check(&game, table);
    }
}
