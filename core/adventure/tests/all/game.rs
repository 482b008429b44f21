use crate::support::{play, shed, text};
use turnierwart_adventure::Language::{English, German};
use turnierwart_adventure::{Block, Direction, Light, Outcome, Role};

const TO_THE_SHED: &str = "take candle|move mat|e|take iron key|buy matches|w|unlock door|n";

#[test]
fn the_opening_has_title_introduction_room_and_goal() {
    let expected = "/\\\n||\nThe Shed\nThe bell has not rung for years.\n-\nYard\nA door leads north to the shed. \
                    A mat lies before it, among weeds.\nYou see: Candle\nThe bell: Open the shed.";
    assert_eq!(text(&shed(English).opening()), expected);
    assert_eq!(shed(English).status().music.as_deref(), Some("yard.ogg"));
}

#[test]
fn highlighted_words_carry_their_role_and_command() {
    let Block::Text(spans) = shed(German).command("schau").blocks.remove(1) else {
        panic!("no paragraph")
    };
    let marked: Vec<_> =
        spans.iter().filter_map(|span| Some((span.role, span.command.as_deref()?))).collect();
    let exit = |command| (Role::Exit, command);
    assert_eq!(
        marked,
        [
            exit("untersuche die Tür"),
            exit("norden"),
            exit("norden"),
            (Role::Scenery, "untersuche die Matte")
        ]
    );
}

#[test]
fn a_dark_room_hides_everything_but_the_way_back_until_a_light_burns() {
    let mut game = shed(English);
    play(&mut game, TO_THE_SHED);
    assert!(play(&mut game, "down").contains("pitch dark"));
    assert_eq!(game.status().light, Light::Dark);
    assert!(game.actions().subjects.iter().all(|subject| subject.carried));
    assert_eq!(text(&game.command("x chimes").blocks), "It is too dark to find anything here.");
    assert!(play(&mut game, "light candle").contains("Here hang the chimes."));
    assert_eq!(game.status().light, Light::Carried);
}

#[test]
fn a_stage_advances_by_itself_and_is_announced() {
    let mut game = shed(English);
    assert_eq!(
        play(&mut game, "e|take iron key|w|use iron key on door"),
        "The lock gives.\nThe bell: Ring the chimes."
    );
    assert_eq!(game.quests()[0].done, ["Open the shed."]);
}

#[test]
fn people_remember_and_refuse() {
    let mut game = shed(English);
    assert!(play(&mut game, "e|talk to pedlar").starts_with("Good evening."));
    assert!(play(&mut game, "again").starts_with("You again."));
    assert_eq!(play(&mut game, "give iron key to pedlar"), "She has one already.");
}

#[test]
fn a_number_is_entered_at_once_or_key_by_key() {
    let mut game = shed(English);
    play(&mut game, TO_THE_SHED);
    for way in [
        "dial 42",
        "enter 4 2",
        "42",
        "set the box to 42",
        "type four two",
        "dial 4|dial 2",
        "dial 7|erase|4|2",
    ] {
        assert!(play(&mut game.clone(), way).contains("It opens."), "{way}");
    }
    assert_eq!(play(&mut game, "dial 24"), "2 4\nIt stays shut.");
    assert_eq!(play(&mut game, "dial 420"), "4 2 0\nIt stays shut.");
    play(&mut game, "dial 4");
    assert_eq!(
        game.actions().keypad.map(|keypad| (keypad.entered, keypad.keys.len())),
        Some((vec!["4".to_owned()], 10))
    );
    play(&mut game, "south");
    assert_eq!(game.actions().keypad, None);
}

#[test]
fn a_cipher_shows_what_each_shift_makes_of_it() {
    let mut game = shed(English);
    play(&mut game, TO_THE_SHED);
    assert!(play(&mut game, "dial 42|read note").ends_with("SODB F E H."));
    assert_eq!(play(&mut game, "decode note 1"), "1\nRNCA E D G.\nNonsense.");
    assert_eq!(game.command("decode note 26").outcome, Outcome::Rejected);
    assert_eq!(play(&mut game, "decode 3"), "3\nPlay C B E.\nSo that is the tune.");
    assert!(play(&mut game, "read note").ends_with("Play C B E."));
}

#[test]
fn the_flags_choose_the_ending_and_undo_takes_it_back() {
    let mut game = shed(English);
    play(&mut game, TO_THE_SHED);
    assert_eq!(play(&mut game, "light candle|dial 42|d|play c b e"), "You know no tune.");
    play(&mut game, "decode 3|play cbe");
    assert_eq!(game.status().ending.unwrap(), "alone");
    assert!(play(&mut game, "up").starts_with("The story is over."));
    play(&mut game, "undo|go to lane|give tin key to pedlar|go to pit|play c, b, e");
    assert_eq!(game.status().ending.unwrap(), "company");
}

#[test]
fn go_to_walks_the_shortest_known_way_and_is_undone_as_one() {
    let mut game = shed(English);
    assert_eq!(game.command("go to pit").outcome, Outcome::Rejected);
    play(&mut game, TO_THE_SHED);
    let turns = game.status().turns;
    assert!(play(&mut game, "go to lane").starts_with("Your way: Yard.\nLane"));
    assert_eq!(game.status().turns, turns + 2);
    play(&mut game, "undo");
    assert_eq!((game.status().place.as_str(), game.status().turns), ("Shed", turns));
}

#[test]
fn a_hint_is_a_nudge_first_and_then_the_answer() {
    let mut game = shed(English);
    assert_eq!(play(&mut game, "hint"), "Iron.\n<Show the answer>");
    assert_eq!(play(&mut game, "hint"), "Unlock.\n<Next step: east>");
    assert_eq!(play(&mut game, "east|hint"), "Unlock.\n<Next step: take the iron key>");
}

#[test]
fn the_map_has_visited_rooms_stubs_and_marks() {
    let mut game = shed(English);
    play(&mut game, "e");
    let map = game.map();
    let rooms: Vec<_> = map
        .rooms
        .iter()
        .map(|room| (room.name.as_str(), room.x, room.y, room.player, room.items, room.people))
        .collect();
    assert_eq!(rooms, [("Yard", 0, 0, false, true, false), ("Lane", 1, 0, true, true, true)]);
    let exits: Vec<_> =
        map.rooms[0].exits.iter().map(|exit| (exit.direction, exit.to, exit.locked)).collect();
    assert_eq!(exits, [(Direction::North, None, true), (Direction::East, Some(1), false)]);
}

#[test]
fn the_language_can_change_mid_game_and_old_commands_still_work() {
    let mut game = shed(English);
    game.set_language(German);
    assert_eq!(play(&mut game, "take the candle"), "Du nimmst die Kerze.");
    assert_eq!(
        (game.status().place.as_str(), game.history()),
        ("Hof", &["take the candle".to_owned()][..])
    );
}
