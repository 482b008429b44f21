//! The shipped story.

use crate::support::{
    SHIPPED, distinct_stations, play, shipped_files, stations, taps, text, walkthrough,
};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use turnierwart_adventure::Language::{English, German};
use turnierwart_adventure::{Block, Game, Outcome, Role, STORY_FILES, STORY_FOLDER, verify};

fn pick<'a, T>(random: &mut ChaCha8Rng, from: &'a [T]) -> &'a T {
    &from[random.next_u32() as usize % from.len()]
}

/// The step that the answer of the current hint proposes.
fn hinted(game: &mut Game) -> String {
    let reply = game.command("hint. hint");
    match reply.blocks.last() {
        Some(Block::Choices(steps)) => steps[0].command.clone(),
        _ => panic!("no step in {}", text(&reply.blocks)),
    }
}

#[test]
fn the_list_of_files_is_the_folder() {
    let folder =
        std::fs::read_dir(format!("{}/../../public/{STORY_FOLDER}", env!("CARGO_MANIFEST_DIR")))
            .unwrap();
    let mut found: Vec<String> =
        folder.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    let mut listed = STORY_FILES.to_vec();
    found.sort();
    listed.sort();
    assert_eq!(found, listed);
}

#[test]
fn nobody_can_get_stuck() {
    let proof = verify(&SHIPPED, 1_000_000).unwrap_or_else(|fault| panic!("{fault}"));
    assert_eq!((proof.rooms, proof.items, proof.people, proof.endings), (25, 30, 5, 3));
}

#[test]
fn each_ending_is_played_in_typed_english_and_typed_german() {
    for ending in ["by_the_book", "night_rate", "last_waltz"] {
        let turns = [English, German].map(|language| {
            let mut game = Game::new(SHIPPED.clone(), language);
            let transcript: Vec<String> = walkthrough(ending, language)
                .iter()
                .map(|command| format!("> {command}\n{}", play(&mut game, command)))
                .collect();
            assert_eq!(game.status().ending.as_deref(), Some(ending), "{}", transcript.join("\n"));
            game.status().turns
        });
        assert_eq!(turns[0], turns[1]);
    }
}

#[test]
fn following_only_the_hints_finishes_the_game_from_100_random_states() {
    let mut random = ChaCha8Rng::seed_from_u64(1927);
    let starts = [stations(English), stations(German)].concat();
    let mut finished = 0;
    while finished < 100 {
        let mut game = pick(&mut random, &starts).clone();
        for _ in 0..random.next_u32() % 150 {
            // Most combinations do nothing, so they would drown the moves that do.
            let mut choices = taps(&game);
            choices.retain(|tap| {
                !(tap.starts_with("use ") || tap.starts_with("benutze "))
                    || random.next_u32() % 20 == 0
            });
            game.command(pick(&mut random, &choices));
        }
        finished += usize::from(game.status().ending.is_none());
        for steps in 0.. {
            if game.status().ending.is_some() {
                break;
            }
            let step = hinted(&mut game);
            let reply = game.command(&step);
            assert!(
                reply.outcome == Outcome::Turn && steps < 300,
                "{step}: {}",
                text(&reply.blocks)
            );
        }
    }
}

#[test]
fn the_whole_story_can_be_tapped_and_no_button_holds_a_code() {
    for language in [English, German] {
        let mut game = Game::new(SHIPPED.clone(), language);
        let mut codes = 0;
        while game.status().ending.is_none() {
            let step = hinted(&mut game);
            if taps(&game).contains(&step) {
                play(&mut game, &step);
                continue;
            }
            let lock = game
                .actions()
                .subjects
                .into_iter()
                .find(|subject| step.contains(&subject.name[1..]))
                .expect(&step);
            play(&mut game, &lock.actions[0].command);
            let keys = game.actions().keypad.expect(&step).keys;
            assert!(keys.len() >= 5);
            for word in step.split(' ') {
                if let Some(key) = keys.iter().find(|key| key.label == word) {
                    play(&mut game, &key.command);
                }
            }
            codes += 1;
            assert!(codes <= 3, "{step}");
        }
        assert_eq!((codes, game.status().ending.unwrap().as_str()), (3, "last_waltz"));
    }
}

#[test]
fn every_button_is_understood_at_once() {
    for game in [English, German].into_iter().flat_map(distinct_stations) {
        for tap in taps(&game).iter().step_by(if game.status().turns % 10 == 0 { 1 } else { 7 }) {
            let reply = game.clone().command(tap);
            let said = text(&reply.blocks);
            assert!(reply.outcome != Outcome::Rejected && !said.is_empty(), "{tap}: {said}");
            assert!(!said.contains("(read as") && !said.contains("(verstanden"), "{tap}: {said}");
        }
    }
}

#[test]
fn every_highlighted_noun_can_be_examined_by_tapping_and_by_typing() {
    let mut rooms = Vec::new();
    for (language, examine) in [(English, "examine"), (German, "untersuche")] {
        for game in distinct_stations(language) {
            let answer = |command: &str| game.clone().command(command);
            let looks = game
                .actions()
                .subjects
                .into_iter()
                .map(|subject| subject.actions[0].command.clone());
            let blocks =
                looks.chain(["look".to_owned()]).flat_map(|command| answer(&command).blocks);
            let spans = blocks
                .flat_map(|block| if let Block::Text(spans) = block { spans } else { Vec::new() });
            for span in spans.filter(|span| !matches!(span.role, Role::Plain | Role::Danger)) {
                let (typed, tapped) =
                    (answer(&format!("{examine} {}", span.text)), answer(&span.command.unwrap()));
                assert_ne!(
                    typed.outcome,
                    Outcome::Rejected,
                    "{}: {}",
                    span.text,
                    text(&typed.blocks)
                );
                assert_ne!(tapped.outcome, Outcome::Rejected, "{}", span.text);
                if span.subject.is_some() {
                    assert_eq!(text(&typed.blocks), text(&tapped.blocks), "{}", span.text);
                }
            }
            rooms.push(game.status().place);
        }
    }
    rooms.sort();
    rooms.dedup();
    // "Boudoir" and "Veranda" are the same in both languages.
    assert_eq!(rooms.len(), 2 * 25 - 2);
}

#[test]
fn every_german_noun_in_a_room_description_can_be_examined() {
    for game in distinct_stations(German) {
        let paragraphs: Vec<Block> = game
            .clone()
            .command("schau")
            .blocks
            .into_iter()
            .filter(|block| matches!(block, Block::Text(_)))
            .collect();
        let said = text(&paragraphs);
        let inner_words =
            said.split(['.', '\n']).flat_map(|sentence| sentence.split_whitespace().skip(1));
        for noun in inner_words.filter(|word| word.starts_with(char::is_uppercase)) {
            let reply = game.clone().command(&format!("untersuche {noun}"));
            let asks_which = matches!(reply.blocks.last(), Some(Block::Choices(_)));
            assert!(
                reply.outcome != Outcome::Rejected || asks_which,
                "{noun} in {said}: {}",
                text(&reply.blocks)
            );
        }
    }
}

#[test]
fn every_text_exists_in_both_languages_and_is_not_a_copy() {
    let mut pairs = 0;
    for (file, yaml) in shipped_files() {
        let texts = yaml
            .lines()
            .map(|line| line.trim_start_matches([' ', '-']))
            .filter(|line| line.starts_with("en: ") || line.starts_with("de: "));
        for pair in texts.collect::<Vec<_>>().chunks(2) {
            assert!(
                matches!(pair, [en, de] if en.starts_with("en") && de.starts_with("de")),
                "{file}: {pair:?}"
            );
            assert!(pair[0][4..] != pair[1][4..] || pair[0].ends_with(">-"), "{file}: {pair:?}");
            pairs += 1;
        }
    }
    assert!(pairs > 400);
}

#[test]
fn the_map_draws_every_exit_as_one_step() {
    let map = stations(English).pop().unwrap().map();
    assert_eq!(map.rooms.len(), 25);
    for room in &map.rooms {
        for other in room.exits.iter().map(|exit| &map.rooms[exit.to.unwrap()]) {
            assert_eq!(
                (room.x - other.x).abs()
                    + (room.y - other.y).abs()
                    + (room.floor - other.floor).abs(),
                1,
                "{}",
                room.name
            );
        }
    }
}

#[test]
fn random_input_never_panics_and_always_gets_a_reply() {
    let mut random = ChaCha8Rng::seed_from_u64(4711);
    let typed =
        [walkthrough("last_waltz", English), walkthrough("last_waltz", German)].concat().join(" ");
    let odd = "0 00 26 99999999999999999999999 -1 ß İ ǅ 🕯 \u{301} \0 \u{1b}[2J ' ’ . , ; ? {} und and dann it sie alles g undo \
               save speichern erase decode play dial ask frag all auf an";
    let words: Vec<&str> = typed.split(' ').chain(odd.split(' ').cycle().take(300)).collect();
    for mut game in [English, German].into_iter().flat_map(stations) {
        for _ in 0..40 {
            let glue = *pick(&mut random, &[" ", " ", " ", " ", "", ", "]);
            let input = (0..random.next_u32() % 6)
                .map(|_| *pick(&mut random, &words))
                .collect::<Vec<_>>()
                .join(glue);
            let reply = game.command(&input);
            assert!(!reply.blocks.is_empty() || reply.request.is_some(), "{input:?}");
            assert!(!text(&reply.blocks).contains(['\0', '\u{1b}']), "{input:?}");
            game.completions(&input);
        }
    }
}
