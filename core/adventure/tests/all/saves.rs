use crate::support::{SHIPPED, play, read, shed, stations, text, walkthrough};
use turnierwart_adventure::Language::{English, German};
use turnierwart_adventure::{Game, MAX_SAVE_BYTES, SaveError, SaveSummary};

fn frozen() -> String {
    read("tests/samples/save-v1.json")
}

fn refusal(save: &str) -> SaveError {
    Game::restore(SHIPPED.clone(), save, English).map(|_| ()).unwrap_err()
}

#[test]
fn a_save_from_any_point_restores_the_same_game() {
    for game in stations(English) {
        let save = game.save("x", 5);
        let restored = Game::restore(SHIPPED.clone(), &save, English).unwrap();
        assert_eq!(restored.save("x", 5), save);
        assert_eq!(
            (restored.status(), restored.map(), restored.quests()),
            (game.status(), game.map(), game.quests())
        );
        assert_eq!(restored.actions().subjects, game.actions().subjects);
    }
}

#[test]
fn the_frozen_save_of_version_1_is_listed_loaded_and_played_to_the_end() {
    let summary = SaveSummary::read(&frozen(), German).unwrap();
    assert_eq!(
        (summary.name.as_str(), summary.place.as_str(), summary.finished),
        ("Vor dem Keller", "Remise", false)
    );
    let mut game =
        Game::restore(SHIPPED.clone(), &format!("\u{feff}{}\r\n", frozen()), German).unwrap();
    assert!(text(&game.opening()).starts_with("Remise"));
    assert_eq!(game.status().turns, summary.turns);
    for command in
        walkthrough("last_waltz", German).iter().skip_while(|command| *command != "geh in den Gang")
    {
        play(&mut game, command);
    }
    assert!(SaveSummary::read(&game.save("", 0), German).unwrap().finished);
}

#[test]
fn a_damaged_foreign_or_too_new_save_is_refused() {
    let changed = |old: &str, new: &str| refusal(&frozen().replacen(old, new, 1));
    assert_eq!(refusal(&frozen()[..200]), SaveError::Damaged);
    assert_eq!(changed("\"room\":\"coach\"", "\"room\":\"moon\""), SaveError::Damaged);
    assert_eq!(changed("[\"power\",4]", "[\"power\",99]"), SaveError::Damaged);
    assert_eq!(changed("\"torch\"", "\"stoll\""), SaveError::Damaged);
    assert_eq!(changed("\"version\":1", "\"version\":2"), SaveError::TooNew);
    assert_eq!(changed("\"story_version\":1", "\"story_version\":2"), SaveError::TooNew);
    assert_eq!(refusal(&shed(English).save("", 0)), SaveError::OtherStory);
    for foreign in ["", "Name,Points", "[]", "{\"format\":\"turnierwart-event\",\"version\":9}"] {
        assert_eq!(refusal(foreign), SaveError::NotASave);
    }
    assert_eq!(refusal(&" ".repeat(MAX_SAVE_BYTES + 1)), SaveError::TooLarge);
    assert_eq!(
        SaveError::Damaged.message(German),
        "Dieser Spielstand ist beschädigt. Deine anderen Spielstände bleiben erhalten."
    );
}

#[test]
fn the_name_of_a_save_is_short_and_holds_no_control_characters() {
    let save = frozen().replace("Vor dem Keller", &format!("a\\u001b[2J\\n{}", "ä".repeat(99)));
    assert_eq!(
        SaveSummary::read(&save, English).unwrap().name,
        format!("a [2J {}", "ä".repeat(54))
    );
}
