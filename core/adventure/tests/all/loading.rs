use crate::support::{SHED, altered};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use std::sync::Arc;
use turnierwart_adventure::{Game, Language, MAX_STORY_BYTES, Story};

/// The mistake is reported in the line where the change was made.
#[track_caller]
fn check(old: &str, new: &str, cause: &str) {
    let error = altered(&[(old, new)]).unwrap_err();
    let line = SHED[..SHED.find(old).unwrap()].matches('\n').count() + 1;
    assert!(error.to_string().starts_with(&format!("story.yaml:{line}: {cause}")), "{error}");
}

#[test]
fn a_mistake_is_named_with_file_line_and_cause() {
    check("east: lane", "east: lame", "there is no room `lame`");
    check("east: lane", "sideways: lane", "expected north, east");
    check("music: yard.ogg", "musik: yard.ogg", "unknown key `musik`");
    check("if: decoded", "if: decodde", "nothing sets the flag `decodde`");
    check("if: gold 2", "if: gold lots", "`lots` is no amount of gold");
    check("then: give note", "then: give pedlar", "`pedlar` is not an item");
    check("then: give note", "then: explode", "`explode` is no effect");
    check("do: buy", "do: juggle", "`juggle` is no verb");
    check("A [box] stands", "A [crate] stands", "[crate] names no thing");
    check("*Mind your head.*", "*Mind your head.", "a `*` is missing");
    check("answer: C B E", "answer: C F E", "expected keys");
    check("  tin_key:", "  iron_key:", "`iron_key` is defined twice");
    check("en: Cobbles.", "en: \"Cobbles\\e[2J\"", "this text holds a control character");
    check("en: Cobbles.", "en: Cobbles: wet.", "mapping values are not allowed");
}

#[test]
fn a_text_in_one_language_only_is_refused() {
    check("en: Heavy., de: Schwer.", "en: Heavy.", "`de` is missing");
    check("en: Heavy., de: Schwer.", "de: Schwer.", "`en` is missing");
    check("the lane / die Gasse", "the lane", "expected both languages");
    check("de: Kopfsteinpflaster.", "de: ''", "this value is empty");
}

#[test]
fn a_story_needs_its_head_and_an_ending_that_always_applies() {
    assert_eq!(
        Story::load(&[]).unwrap_err().to_string(),
        "story.yaml:1: no file has a `story` section"
    );
    check("Allein, en:", "Allein, if: met, en:", "a story needs a last ending without `if`");
}

#[test]
fn files_beyond_the_budgets_are_refused() {
    let cause = |text: &str| {
        let error = Story::load(&[("big.yaml", text)]).unwrap_err().to_string();
        error.split_once(": ").unwrap().1.to_owned()
    };
    assert_eq!(cause(&"#".repeat(MAX_STORY_BYTES + 1)), "the story is larger than 2 MB");
    assert_eq!(
        cause(&format!("{}{}", "[".repeat(40), "]".repeat(40))),
        "lists and maps are nested too deeply"
    );
    assert_eq!(cause("a: &a [1, 2]\nb: [*a, *a]"), "aliases are not supported");
    let items: String = (0..200).map(|n| format!("  i{n}: {{name: X / X}}\n")).collect();
    assert!(cause(&format!("items:\n{items}")).starts_with("too much state"));
}

#[test]
fn a_file_saved_on_windows_and_an_empty_file_read_like_clean_ones() {
    let text = format!("\u{feff}{}", SHED.replace('\n', "\r\n"));
    let opening = |story: Story| Game::new(Arc::new(story), Language::German).opening();
    assert_eq!(
        opening(Story::load(&[("a.yaml", &text), ("b.yaml", "# later\n")]).unwrap()),
        opening(altered(&[]).unwrap())
    );
}

proptest! {
    #![proptest_config(Config { cases: 500, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_story_is_refused_with_a_line_or_can_be_played(at in 0..6000usize, cut in 0..40usize, new in "[\\[\\]{}:,*&a \n-]{0,3}") {
        let mut letters: Vec<char> = SHED.chars().collect();
        let at = at % (letters.len() - cut);
        letters.splice(at..at + cut, new.chars());
        match Story::load(&[("story.yaml", &String::from_iter(letters))]) {
            Err(error) => {
                let error = error.to_string();
                let parts: Vec<&str> = error.splitn(3, ':').collect();
                prop_assert!(matches!(parts[..], ["story.yaml", line, cause] if line != "0" && cause.len() > 1), "{error}");
            }
            Ok(story) => prop_assert!(!Game::new(Arc::new(story), Language::English).command("hint. hint. e. look").blocks.is_empty()),
        }
    }
}
