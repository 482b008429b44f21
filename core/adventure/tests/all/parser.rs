use crate::support::{play, shed, text};
use turnierwart_adventure::Language::{self, English, German};
use turnierwart_adventure::{Outcome, Request};

/// After `before`, each of the `ways` gets a reply that contains `expected`.
#[track_caller]
fn check(language: Language, before: &str, ways: &str, expected: &str) {
    let mut start = shed(language);
    play(&mut start, before);
    for way in ways.split('|') {
        let reply = text(&start.clone().command(way).blocks);
        assert!(reply.contains(expected), "{way:?} got {reply:?}");
    }
}

#[test]
fn english_has_synonyms_articles_and_particles() {
    let ways = "take candle|get the candle|pick up the candle|pick the candle up|TAKE CANDLE!|please grab a candle|take all|take";
    check(English, "l", ways, "You take the candle.");
    check(English, "l", "x mat|look at the mat|read mat|mat|examine the old mat", "It bulges.");
    check(English, "l", "look under the mat|lift mat|search mat|use mat", "Two coins.");
}

#[test]
fn german_has_endings_word_order_and_separable_verbs() {
    let ways = "nimm die Kerze|Kerze nehmen|die Kerze aufheben|heb die Kerze auf|ich nehme die Kerze|nimm Kerze mit|steck die Kerze ein|nimm alles";
    check(German, "l", ways, "Du nimmst die Kerze.");
    check(
        German,
        "l",
        "u matte|schau dir die Matte an|Matte ansehen|sieh die Matte an|Matte untersuchen",
        "eine Beule",
    );
    check(
        German,
        "l",
        "schau unter die Matte|unter die Matte schauen|Matte anheben|heb die Matte hoch",
        "Zwei Münzen.",
    );
    check(German, "l", "schau dich um|umsehen|sieh dich um|untersuche den Hof", "Im Osten");
}

#[test]
fn umlauts_can_be_typed_in_any_way() {
    check(German, "l", "u Tür|u Tuer|u tur|u TÜR|u Tu\u{308}r", "eisernes Schloss");
}

#[test]
fn there_are_many_ways_to_walk() {
    check(
        English,
        "l",
        "e|east|go east|walk to the east|go to the lane|lane|enter lane",
        "Cobbles.",
    );
    check(
        German,
        "l",
        "o|Osten|geh nach Osten|nach Osten gehen|geh zur Gasse|geh in die Gasse|Gasse betreten",
        "Kopfstein",
    );
    check(German, "o", "zurück|raus|geh zum Hof|in den Hof gehen|geh zur Matte", "Eine Tür");
}

#[test]
fn two_objects_can_come_in_either_order_or_be_implied() {
    let ways = "use iron key on door|unlock the door with the iron key|put iron key in door|combine door and iron key|unlock door";
    check(English, "e|take iron key|w", ways, "The lock gives.");
    let ways = "schließ die Tür mit dem eisernen Schlüssel auf|Tür mit Schlüssel aufschließen|steck den Schlüssel in die Tür|Tür aufschließen";
    check(German, "o|nimm den eisernen Schlüssel|w", ways, "Das Schloss gibt nach.");
    check(
        German,
        "o",
        "gib der Händlerin den blechernen Schlüssel|gib blechernen Schlüssel an Händlerin",
        "Sie lächelt.",
    );
}

#[test]
fn pronouns_follow_gender() {
    check(German, "u Kerze", "heb sie auf|nimm sie", "Du nimmst die Kerze.");
    check(German, "o|u eiserner Schlüssel|u Händlerin", "nimm ihn", "den eisernen Schlüssel");
    check(English, "x candle", "take it|pick it up", "You take the candle.");
    check(English, "l", "take it", "not sure what \"it\" means");
}

#[test]
fn an_ambiguous_noun_gets_a_question_that_one_word_answers() {
    let mut game = shed(English);
    play(&mut game, "e");
    assert_eq!(text(&game.command("take key").blocks), "Which do you mean?\n<Iron key><Tin key>");
    assert_eq!(play(&mut game, "tin"), "You take the tin key.");
    assert_eq!(play(&mut game, "take key"), "You take the iron key.");
}

#[test]
fn a_missing_object_is_asked_for() {
    let mut game = shed(German);
    assert_eq!(text(&game.command("bewege").blocks), "Bewegen: Was genau?");
    assert!(play(&mut game, "die Matte").contains("Zwei Münzen."));
}

#[test]
fn typos_are_corrected_only_towards_what_is_in_view() {
    check(English, "l", "take cnadle|tkae candle", "You take the candle.");
    check(English, "l", "take cnadle", "(read as: candle)");
    check(German, "l", "nimm Kertze|nim Kerze|Kerze nehmne", "Du nimmst die Kerze.");
    check(English, "l", "x chmies", "You see no \"chmies\"");
}

#[test]
fn people_are_asked_in_many_ways() {
    check(
        English,
        "e",
        "ask pedlar about weather|ask about the weather|talk to her about weather|weather",
        "Rain soon.",
    );
    check(
        German,
        "o",
        "frag die Händlerin nach dem Wetter|Händlerin nach Wetter fragen|rede mit ihr über das Wetter",
        "Bald Regen.",
    );
    check(German, "o", "sprich mit der Händlerin|rede|hallo|Händlerin ansprechen", "Guten Abend.");
    check(English, "e", "ask pedlar about dragons", "no answer.\n<Weather>");
}

#[test]
fn a_word_that_only_a_description_mentions_is_not_denied() {
    check(English, "l", "x weeds|take weeds|x floor", "plays no part");
}

#[test]
fn commands_can_be_chained_and_stop_at_the_first_that_fails() {
    check(
        English,
        "l",
        "take candle. e|take candle and go east|take candle, then e|take candle, e",
        "Cobbles.",
    );
    let mut game = shed(English);
    game.command("take dragon. e");
    assert_eq!(game.status().place, "Yard");
    assert_eq!(play(&mut game, "e|take iron key and tin key|i"), "You carry: Iron key, Tin key");
}

#[test]
fn errors_and_look_ups_cost_no_turn() {
    let mut game = shed(English);
    let long = "x".repeat(301);
    for input in ["", "frobnicate", "take dragon", "go to the moon", "???", &long] {
        let reply = game.command(input);
        assert!(reply.outcome != Outcome::Turn && !reply.blocks.is_empty(), "{input}");
    }
    play(&mut game, "look|x mat|map|exits|quests|inventory|hint|help|north|west");
    assert_eq!(game.status().turns, 0);
}

#[test]
fn saving_loading_and_leaving_are_handed_to_the_front_end() {
    let mut game = shed(German);
    assert_eq!(
        game.command("speichern Vor der Tür").request,
        Some(Request::Save(Some("Vor der Tür".into())))
    );
    assert_eq!(game.command("Spiel speichern").request, Some(Request::Save(None)));
    assert_eq!(game.command("laden").request, Some(Request::Load(None)));
    assert_eq!(game.command("ende").request, Some(Request::Menu));
}

#[test]
fn completion_offers_verbs_first_and_then_what_is_in_view() {
    let game = shed(German);
    assert_eq!(game.completions("unters"), ["unterschreibe", "untersuche"]);
    assert_eq!(game.completions("öffne tue"), ["öffne Tür"]);
    assert_eq!(game.completions("nimm Glock"), [""; 0]);
}
