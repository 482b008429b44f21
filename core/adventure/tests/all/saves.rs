use crate::support::{SHIPPED, play, read, shed, stations, text, walkthrough};
use turnierwart_adventure::Language::{English, German};
use turnierwart_adventure::{
    Game, MAX_SAVE_BYTES, Request, SaveError, SaveSummary, is_same_progress,
};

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

/// Each line is what is typed, `=`, and the name that it gives, whichever language is shown.
fn check_names(request: fn(Option<String>) -> Request, table: &str) {
    for (typed, name) in table.lines().map(|line| line.split_once(" =").unwrap()) {
        let name = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
        for language in [English, German] {
            let found = shed(language).command(typed.trim()).request;
            assert_eq!(found, Some(request(name.clone())), "{typed} in {language:?}");
        }
    }
}

#[test]
fn a_name_for_saving_is_kept_as_typed_without_the_words_around_it() {
    check_names(
        Request::Save,
        "speichere unter Abend = Abend
        speichere das Spiel als Abend = Abend
        speichere das Spiel unter dem Namen Abend ab = Abend
        Spiel unter Abend speichern = Abend
        „Nr. 2“ speichern = Nr. 2
        save as Evening = Evening
        save game Evening = Evening
        save the game as \"as it was\" = as it was
        speichern Nr. 2 = Nr. 2
        take candle. save Nr. 2 = Nr. 2
        save Dr. Sauer, then Mira's turn! = Dr. Sauer, then Mira's turn!
        speichern Suchen und finden und laufen = Suchen und finden und laufen
        save hide and go = hide and go
        save Kerze nehmen = Kerze nehmen
        speichere Unter Wasser = Unter Wasser
        save under the bed = under the bed
        speichere Spiel 2 = Spiel 2
        save Game over = Game over
        save 🕯 = 🕯
        speichere das Spiel ab =
        save the game. east =
        save and quit =
        save as =",
    );
}

#[test]
fn a_name_for_loading_reaches_the_front_end() {
    check_names(
        Request::Load,
        "laden Vor dem Keller = Vor dem Keller
        lade das Spiel Nr. 2 = Nr. 2
        Abend laden = Abend
        load Evening = Evening
        load candle = candle
        restore 'Dr. Sauer' = Dr. Sauer
        laden unter Wasser = unter Wasser
        load game =
        Spielstand laden =
        load =",
    );
}

#[test]
fn loading_a_thing_and_looking_at_the_shop_load_no_game() {
    let before = |language, command: &str| {
        let at = walkthrough("last_waltz", language).iter().position(|known| known == command);
        stations(language).swap_remove(at.unwrap())
    };
    for typed in ["load roll", "load the roll in the orchestrion. look"] {
        let said = play(&mut before(English, "put the roll in the orchestrion"), typed);
        assert!(said.starts_with("You thread the paper"), "{typed}: {said}");
    }
    for typed in ["Laden untersuchen", "untersuche den Laden"] {
        let said = play(&mut before(German, "kaufe das Benzin"), typed);
        assert!(said.starts_with("Sämtliche Seife"), "{typed}: {said}");
    }
    assert_eq!(shed(German).command("untersuche den Laden").request, None);
}

#[test]
fn a_save_is_found_by_its_name_in_any_spelling_and_by_no_other() {
    let is_named = |name: &str, typed: &str| {
        SaveSummary::read(&shed(German).save(name, 0), German).unwrap().is_named(typed)
    };
    let long = "a".repeat(70);
    for (name, typed) in
        [("Vor der Tür", " vor  der TUER"), ("Nr. 2", "nr2"), ("Tür", "Tu\u{308}r"), (&long, &long)]
    {
        assert!(is_named(name, typed), "{name}");
    }
    for (name, typed) in [
        ("Nr. 2", "Nr. 3"),
        ("1.2", "12"),
        ("Abend", "Abend 2"),
        ("🕯", "🔑"),
        ("!", "?"),
        ("a", ""),
    ] {
        assert!(!is_named(name, typed), "{name}");
    }
}

#[test]
fn saves_hold_the_same_progress_if_only_name_and_time_differ() {
    let mut game = shed(English);
    let start = game.save("a", 1);
    assert!(is_same_progress(&start, &shed(German).save("b", 2)));
    play(&mut game, "take candle");
    let mut other = shed(English);
    play(&mut other, "lift mat");
    assert!(!is_same_progress(&start, &game.save("a", 1)));
    assert!(!is_same_progress(&other.save("a", 1), &game.save("a", 1)));
    assert!(!is_same_progress("damaged", "broken") && !is_same_progress(&start, "damaged"));
}
