use crate::table::*;

/// Frozen: every later release must read it to the same end.
const VERSION_1: &str = include_str!("../samples/save-v1.json");
const VERSION_2: &str = include_str!("../samples/save-v2.json");

fn with_steps(steps: &str) -> Result<Game, SaveError> {
    Game::from_json(&format!(
        r#"{{"format":"turnierwart-werewolf","version":1,"steps":[{steps}]}}"#
    ))
}

#[test]
fn the_frozen_sample_plays_to_the_same_end() {
    let table = Table { game: Game::from_json(VERSION_1).unwrap() };
    let names: Vec<_> = table.public().seats.into_iter().map(|seat| seat.name).collect();
    assert_eq!(names, ["Jörg", "Mira", "Aylin", "Tom", "Lena", "Zoë"]);
    assert_eq!(table.roles(), [Villager, Cupid, Witch, Werewolf, Seer, Hunter]);
    let finding = Finding::Faction(Faction::Werewolves);
    assert_eq!(table.secrets(6), [SeerResult { target: id(5), finding }]);
    assert_eq!(table.dead(), [1, 4, 6, 7]);
    assert_eq!(table.phase(), Phase::Ended(Winner::Lovers));
}

#[test]
fn a_game_is_written_as_the_frozen_sample_is() {
    let parse = |json: &str| serde_json::from_str::<serde_json::Value>(json).unwrap();
    assert_eq!(parse(&Game::from_json(VERSION_2).unwrap().to_json()), parse(VERSION_2));

    let game = Game::from_json(VERSION_1).unwrap();
    let mut migrated = parse(VERSION_1);
    (migrated["version"], migrated["first_rules"]) = (2.into(), true.into());
    assert_eq!(parse(&game.to_json()), migrated);
    assert_eq!(Game::from_json(&game.to_json()), Ok(game));
}

#[test]
fn the_frozen_sample_of_version_2_has_its_comings_and_looks() {
    let table = Table { game: Game::from_json(VERSION_2).unwrap() };
    assert_eq!(table.with_status(Status::Alive), [2, 3, 4, 5, 7]);
    assert_eq!((table.dead(), table.with_status(Status::Left)), (vec![1], vec![6]));
    assert_eq!(table.public().looks, [Look::Role(id(7)), Look::Ghost(id(1)), Look::Narrator]);
}

#[test]
fn a_set_up_of_version_1_is_dealt_under_todays_rules() {
    assert_eq!(Table::lobby(5).under_first_rules().game, Table::lobby(5).game);
}

#[test]
fn a_byte_order_mark_and_windows_line_ends_change_nothing() {
    let resaved = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    assert_eq!(Game::from_json(&resaved).unwrap(), Game::from_json(VERSION_1).unwrap());
}

#[test]
fn other_files_and_later_versions_are_named_as_such() {
    for text in ["", "Mira,Tom", "[]", r#"{"format":"other","version":1}"#] {
        assert_eq!(Game::from_json(text), Err(SaveError::NotASave), "{text}");
    }
    let later = r#"{"format":"turnierwart-werewolf","version":3,"steps":7}"#;
    assert_eq!(Game::from_json(later), Err(SaveError::UnknownVersion(3)));
    assert_eq!(Game::from_json(&" ".repeat(5_000_001)), Err(SaveError::TooLarge));
}

#[test]
fn a_save_that_was_cut_off_is_damaged() {
    for (length, _) in VERSION_1.trim_end().char_indices().skip(50).step_by(7) {
        assert!(matches!(Game::from_json(&VERSION_1[..length]), Err(SaveError::Damaged(_))));
    }
}

#[test]
fn an_unknown_or_incomplete_step_is_named() {
    for step in [
        r#"{"action":"howl","player":1}"#,
        r#"{"action":"add"}"#,
        r#"{"action":"vote","player":1}"#,
        r#"{"action":"configure","list":["fog"]}"#,
        r#"{"action":"start","value":"1","list":["vampire"]}"#,
        r#"{"action":"start","value":"-1"}"#,
    ] {
        assert_eq!(with_steps(step), Err(SaveError::UnreadableStep(1)), "{step}");
    }
}

#[test]
fn a_step_against_the_rules_is_named() {
    let error = with_steps(r#"{"action":"add","value":"Tom"},{"action":"add","value":"tom"}"#);
    assert_eq!(
        error.unwrap_err().to_string(),
        "step 2 of the save breaks a rule: another player has this name"
    );
}
