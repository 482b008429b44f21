//! What a heading says about its column. It is taken apart into words, so that `P2 Games Won`,
//! `player2Wins` and `Siege Gegner` need no entry of their own.

use super::Column;
use crate::files::cells::keyword;
use crate::search_key;

/// In English, German, French, Spanish, Italian, Portuguese and Dutch, without accents.
const WORDS: [(Column, &str); 25] = [
    (Column::Date, "date datum fecha data day tag jour dia when wann timestamp zeitstempel played"),
    (
        Column::Event,
        "event evening night tournament turnier abend spieltag week woche season saison session \
         tournoi soiree torneo evento toernooi veranstaltung",
    ),
    (Column::Round, "round runde rnd rd r ronde ronda turno rodada manche tour rundennummer"),
    (
        Column::Player,
        "player p spieler spielerin sp spielername playername teilnehmer participant drafter \
         joueur jugador giocatore jogador speler pilot",
    ),
    (
        Column::Opponent,
        "opponent opp opponents gegner gegnerin gegners adversaire oponente rival avversario \
         adversario tegenstander versus vs against",
    ),
    (
        Column::Result,
        "result results score outcome ergebnis resultat resultado risultato uitslag placar \
         marcador spielstand",
    ),
    (
        Column::Wins,
        "wins win won w siege s gewonnen gewonnene victoires victorias vittorie vitorias winst",
    ),
    (
        Column::Losses,
        "losses loss loses lost l niederlagen n verloren verlorene defaites derrotas sconfitte verlies",
    ),
    (
        Column::Draws,
        "draws draw drawn ties tie tied d remis unentschieden u nuls empates pareggi gelijk",
    ),
    (Column::Winner, "winner sieger gewinner vainqueur gagnant ganador vincitore vencedor winnaar"),
    (Column::Loser, "loser verlierer perdant perdedor perdente verliezer"),
    (Column::Pairing, "pairing matchup paarung begegnung"),
    (Column::Record, "record bilanz wld wl"),
    (Column::Game, "game g spiel partie partida"),
    (Column::GameWinner, "spielsieger"),
    (Column::Stage, "stage phase fase"),
    (Column::Draft, "draft"),
    (Column::Pod, "pod group gruppe"),
    (Column::Archetype, "archetype archetyp deck deckname decktype mazo mazzo arquetipo"),
    (Column::Colours, "colours colour colors color farben farbe couleurs colores colori cores"),
    (Column::Title, "title titel"),
    (Column::Series, "series serie reihe league liga"),
    (Column::Cube, "cube set edition"),
    (Column::CubeLink, "link url"),
    (Column::Format, "format formato"),
];
const FILLERS: &str =
    "of the des der de du di by final total match matches in your dein deine my mein";
const NAME: &str = "name names namen nom nombre nome naam";
const NUMBER: &str = "id no nr num number nummer";
const GAMES: &str = "games spiele parties partidas partite";
const SIDES: [&str; 3] = ["1 a one home heim left", "2 b two away gast right", "3 4 5"];
pub(crate) const FIRST_NAME: &str = "first firstname givenname vorname prenom voornaam";
pub(crate) const LAST_NAME: &str =
    "last lastname surname familyname nachname familienname apellido cognome achternaam";

/// Whether `word` is in a list of words that spaces set apart.
pub(crate) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word) && !word.is_empty()
}

/// In lower case and without accents; digits and a capital in mid-word begin a new one.
pub(crate) fn words(text: &str) -> Vec<String> {
    let (mut spaced, mut before) = (String::new(), ' ');
    let mut letters = text.chars().take(80).peekable();
    while let Some(letter) = letters.next() {
        // As in `playerAWins`.
        let leads_a_word =
            before.is_uppercase() && letters.peek().is_some_and(|c| c.is_lowercase());
        if letter.is_uppercase() && (before.is_lowercase() || leads_a_word)
            || before.is_ascii_digit() != letter.is_ascii_digit()
        {
            spaced.push(' ');
        }
        spaced.push(letter);
        before = letter;
    }
    let spaced = search_key(&spaced);
    let words = spaced.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Whether it counts games, and so not matches.
pub(super) fn is_about_games(heading: &str) -> bool {
    words(heading).iter().any(|word| is_among(word, GAMES) || word == "game")
}

/// `None` unless every word is known: `Player Elo` holds no player.
pub(crate) fn role_of(heading: &str) -> Option<Column> {
    let without_remark = || role_of_all(heading.split_once(['(', '['])?.0);
    role_of_all(heading).or_else(without_remark).filter(|_| !heading.contains('%'))
}

fn role_of_all(heading: &str) -> Option<Column> {
    use Column::*;
    match keyword(heading) {
        whole if is_among(&whole, FIRST_NAME) => return Some(Player),
        whole if is_among(&whole, LAST_NAME) => return Some(LastName),
        _ => {}
    }
    let (mut found, mut side) = (Vec::new(), None);
    let [mut is_name, mut is_number, mut is_games] = [false; 3];
    for word in words(heading) {
        match SIDES.iter().position(|list| is_among(&word, list)) {
            Some(position) => side = Some(position),
            None if is_among(&word, NAME) => is_name = true,
            None if is_among(&word, NUMBER) => is_number = true,
            None if is_among(&word, GAMES) => is_games = true,
            None if is_among(&word, FILLERS) => {}
            None => found.push(WORDS.iter().find(|(_, list)| is_among(&word, list))?.0),
        }
    }
    let has = |role| found.contains(&role);
    let is_second = side == Some(1) || has(Opponent) || has(Loser);
    let has_person = [Player, Opponent, Winner, Loser].into_iter().any(has);
    let is_sided = side.is_some() || has_person;
    let by_side = |first, second| Some(if is_second { second } else { first });
    match () {
        _ if has(Date) && !has_person && !is_games && !has(Round) => Some(Date),
        _ if has(Date) => None,
        _ if has(Event) && !has_person && !has(Round) => Some(Event),
        _ if has(Draft) && !is_sided && (is_number || is_name) => Some(Event),
        _ if has(Game) && side.is_some() && !has(Player) && !has(Wins) => Some(GameWinner),
        _ if has(Game) && has(Winner) => Some(GameWinner),
        _ if side == Some(2) || has(Event) => None,
        _ if has(Colours) => by_side(Colours, OpponentColours),
        _ if has(Archetype) && !is_number && !has(CubeLink) => {
            by_side(Archetype, OpponentArchetype)
        }
        _ if has(Round) => (!is_sided && found.len() == 1).then_some(Round),
        _ if has(Record) => (!is_sided).then_some(Record),
        _ if has(Wins) && has(Losses) => (!is_second).then_some(Result),
        _ if has(Draws) => (!is_second).then_some(Draws),
        _ if has(Losses) => (!is_second).then_some(Losses),
        _ if has(Wins) || is_sided && (is_games || has(Result)) => by_side(Wins, Losses),
        _ if has(Result) => Some(Result),
        _ if has_person && is_number => None,
        _ if has(CubeLink) => has(Cube).then_some(CubeLink),
        _ if has(Winner) || has(Loser) => by_side(Winner, Loser),
        _ if has_person || found.is_empty() && (is_name || is_sided) => by_side(Player, Opponent),
        _ => found.last().copied(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;

    #[test]
    fn our_own_headings_name_their_roles() {
        for language in [Language::English, Language::German] {
            Column::all().for_each(|role| assert_eq!(role_of(role.heading(language)), Some(role)));
        }
    }

    #[test]
    fn a_heading_is_understood_by_its_words() {
        use Column::*;
        for (heading, role) in [
            ("player2Wins", Some(Losses)),
            ("P1 W", Some(Wins)),
            ("Siege Gegner", Some(Losses)),
            ("Score B", Some(Losses)),
            ("Joueur 2", Some(Opponent)),
            ("Date (DD/MM)", Some(Date)),
            ("draft_id", Some(Event)),
            ("W-L-D", Some(Result)),
            ("Game 3", Some(GameWinner)),
            ("Deck 2", Some(OpponentArchetype)),
            ("Player ID", None),
            ("Player Elo", None),
            ("Win %", None),
            ("Round 2", None),
        ] {
            assert_eq!(role_of(heading), role, "{heading}");
        }
    }
}
