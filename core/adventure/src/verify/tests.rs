use super::{Fault, FaultKind, Proof, Reduction, search, verify};
use crate::{Game, Language, Outcome, Story};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::sync::Arc;

const LIMIT: usize = 1_000_000;

fn unreduced(story: &Story) -> Result<Proof, Fault> {
    search(Reduction::new(story, false), LIMIT)
}

/// The small story with some of its text replaced.
fn altered(changes: &[(&str, &str)]) -> Story {
    let mut text = include_str!("../../tests/stories/shed/story.yaml").to_owned();
    for (old, new) in changes {
        assert!(text.contains(old), "the story has no {old:?}");
        text = text.replacen(old, new, 1);
    }
    Story::load(&[("story.yaml", &text)]).unwrap()
}

/// The fault of a broken story, on which both searches must agree, and whose way the game must accept.
#[track_caller]
fn fault(changes: &[(&str, &str)]) -> Fault {
    let story = altered(changes);
    let fault = verify(&story, LIMIT).unwrap_err();
    assert_eq!(unreduced(&story).unwrap_err(), fault);
    let mut game = Game::new(Arc::new(story), Language::English);
    for command in &fault.way {
        assert_eq!(game.command(command).outcome, Outcome::Turn, "{command}");
    }
    assert_eq!(game.status().turns as usize, fault.way.len());
    fault
}

#[test]
fn a_sound_story_is_proved_with_far_fewer_states_than_it_has() {
    let story = altered(&[]);
    let (small, full) = (verify(&story, LIMIT).unwrap(), unreduced(&story).unwrap());
    assert_eq!(
        (small.rooms, small.items, small.people, small.quest_stages, small.endings),
        (4, 6, 1, 2, 2)
    );
    assert!(small.states * 10 < full.states, "{small:?} {full:?}");
}

#[test]
fn gold_that_can_be_wasted_is_a_dead_end() {
    let found = fault(&[("das Wetter, en:", "das Wetter, if: gold 1, then: pay 1, en:")]);
    assert_eq!(found.kind, FaultKind::DeadEnd);
    assert_eq!(found.way, ["move the mat", "east", "ask the pedlar about the weather"]);
}

#[test]
fn a_key_that_can_be_given_away_is_a_dead_end() {
    let found =
        fault(&[("with: tin_key, then: \"lose tin_key", "with: iron_key, then: \"lose iron_key")]);
    assert_eq!(found.way, ["east", "give the iron key to the pedlar"]);
}

#[test]
fn an_item_left_behind_a_one_way_door_is_a_dead_end() {
    let found = fault(&[
        ("north: {to: shed, if: open,", "north: {to: shed, if: \"open, found matches\","),
        ("{south: yard, down: pit}", "{down: pit}"),
    ]);
    assert_eq!(found.kind, FaultKind::DeadEnd);
    assert_eq!(found.way.last().unwrap(), "north");
    assert!(!found.way.iter().any(|command| command.contains("candle")));
}

#[test]
fn a_dark_room_without_a_way_back_is_a_dead_end() {
    let found = fault(&[("exits: {up: shed}", "exits: {up: lane}")]);
    assert_eq!((found.kind, found.way.last().unwrap().as_str()), (FaultKind::DeadEnd, "down"));
}

#[test]
fn a_flag_that_only_hides_another_rule_is_not_forgotten() {
    let hiding = "        on:\n          - {do: \"move, search\", if: met, en: No., de: Nein.}\n          - {do: \"move";
    assert_eq!(
        fault(&[("        on:\n          - {do: \"move", hiding)]).way,
        ["east", "talk to the pedlar"]
    );
}

#[test]
fn whatever_cannot_be_reached_is_named() {
    let kind = |old, new| fault(&[(old, new)]).kind;
    assert_eq!(kind(", down: pit}", "}"), FaultKind::UnreachableRoom("pit".into()));
    assert_eq!(kind("earn 2", "earn 1"), FaultKind::UnreachableItem("matches".into()));
    assert_eq!(
        kind("if: kind,", "if: \"kind, has tin_key\","),
        FaultKind::UnreachableEnding("company".into())
    );
    assert_eq!(
        kind("until: rung", "until: gold 3"),
        FaultKind::UnreachableStage { quest: "bell".into(), stage: 2 }
    );
}

#[test]
fn a_state_without_a_hint_is_a_fault() {
    let found = fault(&[("{step: solve pit.chimes", "{if: not in lane, step: solve pit.chimes")]);
    assert_eq!(found.kind, FaultKind::NoHint);
    assert!(found.to_string().starts_with("no hint applies after:\n  "));
}

#[test]
fn reaching_the_state_limit_proves_nothing() {
    assert_eq!(verify(&altered(&[]), 5).unwrap_err().kind, FaultKind::StateLimit(5));
}

const CONDITIONS: &[&str] = &[
    "always",
    "always",
    "always",
    "always",
    "always",
    "always",
    "a",
    "b",
    "not a",
    "not b",
    "not c",
    "has x",
    "not found y",
    "light",
    "a or c",
    "not in r1",
];
const EFFECTS: &[&str] = &[
    "set a",
    "set b",
    "set c",
    "clear a",
    "clear b",
    "lose x",
    "lose y",
    "set a, lose x",
    "move r2",
    "give y",
];

/// Four rooms in a ring, with conditions and effects picked by the numbers.
fn random_story(numbers: &[usize]) -> Story {
    let mut numbers = numbers.iter();
    let mut pick = |from: &[&'static str]| from[numbers.next().unwrap() % from.len()];
    let (words, rooms) = ("en: T, de: T", ["r0", "r1", "r2", "r3"]);
    let mut yaml = format!(
        "story: {{id: s, version: 1, name: S / S, start: r0, quest: q, then: 'set a, set b, set c, clear a, clear b, clear c', {words}}}\n\
         quests: {{q: {{name: Q / Q, stages: [{{until: won, {words}}}]}}}}\n\
         endings: {{e: {{name: E / E, {words}}}}}\n\
         hints: [{{if: {}, step: go r0, nudge: {{{words}}}, answer: {{{words}}}}}]\nrooms:\n",
        pick(&CONDITIONS[..9])
    );
    for room in 0..4 {
        let (next, previous) = (rooms[(room + 1) % 4], rooms[(room + 3) % 4]);
        let goal = if room == 3 {
            format!("{{with: {}, then: set won, {words}}}", pick(&["x", "y"]))
        } else {
            String::new()
        };
        yaml += &format!(
            "  r{room}: {{name: R / R, {words}, dark: {}, exits: {{east: {{to: {next}, if: {}}}, west: {{to: {previous}, if: {}}}}}, \
             scenery: {{t: {{name: T / T, {words}, on: [{{do: push, if: {}, then: '{}', {words}}}, {{do: push, then: '{}', {words}}}, {goal}]}}}}}}\n",
            pick(&["c", "'c, not c'", "'c, not c'", "'c, not c'"]),
            pick(CONDITIONS),
            pick(CONDITIONS),
            pick(CONDITIONS),
            pick(EFFECTS),
            pick(&EFFECTS[..4]),
        );
    }
    yaml += "items:\n";
    for (item, light) in [("x", false), ("y", false), ("z", true)] {
        let (room, when) = (pick(&rooms), pick(&CONDITIONS[..11]));
        yaml += &format!(
            "  {item}: {{name: I / I, in: {room}, if: {when}, light: {light}, {words}}}\n"
        );
    }
    Story::load(&[("random.yaml", &yaml)]).unwrap()
}

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_reduced_search_agrees_with_the_full_one(numbers in prop::collection::vec(0..720_720usize, 40)) {
        let story = random_story(&numbers);
        let rooms = |proof: Proof| proof.rooms;
        prop_assert_eq!(verify(&story, LIMIT).map(rooms), unreduced(&story).map(rooms));
    }
}
