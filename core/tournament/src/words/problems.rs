//! Refusals, warnings and errors as sentences.

use super::{isolated, say};
use crate::limits::{
    CLOCK_MINUTES, LINK_CHARACTERS, NAME_CHARACTERS, PLAYERS, ROUNDS, TABLE_NUMBER, YEARS,
};
use crate::{Event, JournalError, Language, MatchId, NameError, Refusal, RoundId, Warning};

impl Refusal {
    pub fn message(&self, language: Language) -> String {
        self.with_figures(language).unwrap_or_else(|| {
            let (english, german) = self.fixed_text();
            language.pick(english, german).to_owned()
        })
    }

    fn with_figures(&self, language: Language) -> Option<String> {
        Some(match self {
            Self::BadTitle => say!(
                language,
                "An event needs a name of 1 to {NAME_CHARACTERS} characters.",
                "Ein Turnier braucht einen Namen mit 1 bis {NAME_CHARACTERS} Zeichen."
            ),
            Self::BadLabel => say!(
                language,
                "The name of a series, a cube or an archetype has at most {NAME_CHARACTERS} characters.",
                "Der Name einer Serie, eines Cubes oder eines Archetyps hat höchstens {NAME_CHARACTERS} Zeichen."
            ),
            Self::BadLink => say!(
                language,
                "The link must be a web address such as example.org/my-cube, of at most {LINK_CHARACTERS} characters.",
                "Der Link muss eine Webadresse wie example.org/mein-cube sein, mit höchstens {LINK_CHARACTERS} Zeichen."
            ),
            Self::DayOutOfRange => say!(
                language,
                "The year must be from {} to {}.",
                "Das Jahr muss zwischen {} und {} liegen.",
                YEARS.start(),
                YEARS.end()
            ),
            Self::ScoreStands(outcome) => say!(
                language,
                "A result of {} is in, which a shorter match cannot have. Correct it first.",
                "Ein {} ist eingetragen, das es in einem kürzeren Match nicht geben kann. Korrigiere es erst.",
                outcome.label(language)
            ),
            Self::RoundsOutOfRange => {
                say!(
                    language,
                    "An event has 1 to {ROUNDS} rounds.",
                    "Ein Turnier hat 1 bis {ROUNDS} Runden."
                )
            }
            Self::CutOutOfRange => {
                say!(
                    language,
                    "A cut has 2 to {PLAYERS} players.",
                    "Ein Cut hat 2 bis {PLAYERS} Spieler."
                )
            }
            Self::MinutesOutOfRange => say!(
                language,
                "The clock takes 1 to {CLOCK_MINUTES} minutes.",
                "Die Uhr läuft 1 bis {CLOCK_MINUTES} Minuten."
            ),
            Self::TableOutOfRange => say!(
                language,
                "Tables are numbered from 1 to {TABLE_NUMBER}.",
                "Tische haben Nummern von 1 bis {TABLE_NUMBER}."
            ),
            Self::TooManyPlayers { limit } => say!(
                language,
                "This mode takes at most {limit} players.",
                "Dieser Modus erlaubt höchstens {limit} Spieler."
            ),
            Self::CutTooLarge { cut, players } => say!(
                language,
                "A top {cut} needs {cut} players, and there are only {players}.",
                "Für eine Top {cut} braucht es {cut} Spieler, es sind aber nur {players}."
            ),
            Self::RoundsAlreadyDrawn { drawn } => say!(
                language,
                "Round {drawn} is already drawn. Take it back first.",
                "Runde {drawn} ist schon ausgelost. Nimm sie erst zurück."
            ),
            Self::AllRoundsPlayed { rounds } => say!(
                language,
                "The plan ends with round {rounds}.",
                "Der Plan endet mit Runde {rounds}."
            ),
            Self::OpenTables { round, tables } => {
                let several = tables.len() > 1;
                let tables = language.list(&tables.iter().map(u32::to_string).collect::<Vec<_>>());
                let round = match round {
                    RoundId::Swiss(number) => {
                        say!(language, " in round {number}", " in Runde {number}")
                    }
                    _ => String::new(),
                };
                if several {
                    say!(
                        language,
                        "Results are still missing{round}: tables {tables}.",
                        "Es fehlen noch Ergebnisse{round}: Tische {tables}."
                    )
                } else {
                    say!(
                        language,
                        "A result is still missing{round}: table {tables}.",
                        "Es fehlt noch ein Ergebnis{round}: Tisch {tables}."
                    )
                }
            }
            Self::BadPodSizes { players } => say!(
                language,
                "The pods must add up to {players} players, with at least 2 in each.",
                "Die Pods müssen zusammen {players} Spieler ergeben, mit mindestens 2 in jedem."
            ),
            Self::TeamSizes { players } => say!(
                language,
                "A team draft takes two teams of three or four, so 6 or 8 players. There are {players}.",
                "Ein Team-Draft braucht zwei Teams zu dritt oder viert, also 6 oder 8 Spieler. Es sind {players}."
            ),
            Self::TableIsTaken { table } => say!(
                language,
                "Table {table} is already another player’s fixed table.",
                "Tisch {table} ist schon der feste Tisch einer anderen Person."
            ),
            _ => return None,
        })
    }

    fn fixed_text(&self) -> (&'static str, &'static str) {
        match self {
            Self::SeriesExists => (
                "Another series has or had that name. To join the two, add its events to this one.",
                "So heißt oder hieß schon eine andere Serie. Um beide zu verbinden, nimm ihre Turniere in diese auf.",
            ),
            Self::TooFewPlayers => {
                ("It takes at least 2 players.", "Es braucht mindestens 2 Spieler.")
            }
            Self::ModeIsFixed => (
                "The mode cannot change once play has begun.",
                "Nach Spielbeginn lässt sich der Modus nicht mehr ändern.",
            ),
            Self::NotInThisMode => (
                "This kind of event does not have that.",
                "Das gibt es in dieser Turnierart nicht.",
            ),
            Self::NotStarted => {
                ("No round has been drawn yet.", "Es ist noch keine Runde ausgelost.")
            }
            Self::AlreadyStarted => (
                "Play has begun. Take the first round back to change this.",
                "Das Spiel hat begonnen. Nimm dafür erst die erste Runde zurück.",
            ),
            Self::CutIsDrawn => (
                "The bracket is already drawn. Take it back first.",
                "Die K.-o.-Runde ist schon ausgelost. Nimm sie erst zurück.",
            ),
            Self::Finished => (
                "The event is finished. Reopen it to change it.",
                "Das Turnier ist beendet. Öffne es wieder, um etwas zu ändern.",
            ),
            Self::NotFinished => ("The event is still running.", "Das Turnier läuft noch."),
            Self::NoSuchPlayer => {
                ("That player is not in this event.", "Diese Person spielt hier nicht mit.")
            }
            Self::NoSuchMatch => ("There is no such match.", "Dieses Match gibt es nicht."),
            Self::NoSuchPod => ("There is no such pod.", "Diesen Pod gibt es nicht."),
            Self::InTwoTeams => ("Nobody can be in two teams.", "Niemand kann in zwei Teams sein."),
            Self::TeamsAreFull => (
                "No team has a place for this player. A newcomer can take the place of one who has dropped.",
                "Kein Team hat Platz für diese Person. Wer neu dazukommt, kann jemanden ersetzen, der ausgestiegen ist.",
            ),
            Self::TeamsNotLevel => (
                "A deciding match is for one player of each team, once all matches are played and the teams are level.",
                "Ein Entscheidungsmatch spielt je eine Person pro Team, wenn es nach allen Matches unentschieden steht.",
            ),
            Self::PodsApart => (
                "The pods are in different rounds. Let the slower ones catch up first.",
                "Die Pods sind in verschiedenen Runden. Lass die langsameren erst aufholen.",
            ),
            Self::PodsTogether => (
                "The pods share this round, so one of them cannot change it alone.",
                "Die Pods teilen sich diese Runde, darum kann einer allein sie nicht ändern.",
            ),
            Self::NoEarlyStart => (
                "Whether these two meet next depends on the tables that are still open.",
                "Ob die beiden als Nächstes gegeneinander spielen, hängt von den offenen Tischen ab.",
            ),
            Self::EarlyMatchBegun => (
                "A match of the next round has begun early. Pair that round, or put the match back.",
                "Ein Match der nächsten Runde wurde vorgezogen. Lose die Runde aus oder stell das Match zurück.",
            ),
            Self::IsDrafting => (
                "A new draft is seated. Start its first round, or take the draft back.",
                "Ein neuer Draft ist gesetzt. Starte seine erste Runde oder nimm ihn zurück.",
            ),
            Self::AlreadyEntered => {
                ("That player is already in this event.", "Diese Person ist schon dabei.")
            }
            Self::AlreadyDropped => ("That player has dropped.", "Diese Person ist ausgestiegen."),
            Self::NotInRound => (
                "That player has no place in this round.",
                "Diese Person ist in dieser Runde nicht dabei.",
            ),
            Self::PlayerIsBusy => (
                "One of them is playing at another table.",
                "Jemand davon spielt gerade an einem anderen Tisch.",
            ),
            Self::NotWaiting => (
                "One of them is not waiting for an opponent in this round and pod.",
                "Jemand davon wartet in dieser Runde und diesem Pod nicht auf einen Gegner.",
            ),
            Self::HasResult => (
                "A result is already in. Clear it first.",
                "Es ist schon ein Ergebnis eingetragen. Lösche es erst.",
            ),
            Self::ImpossibleScore => {
                ("A match cannot end with that score.", "So kann ein Match nicht ausgehen.")
            }
            Self::NeedsWinner => {
                ("A knockout match needs a winner.", "Ein K.-o.-Match braucht einen Sieger.")
            }
            Self::RoundNotBegun => {
                ("That match has not begun yet.", "Dieses Match hat noch nicht begonnen.")
            }
            Self::NoClock => ("No clock is running now.", "Gerade läuft keine Uhr."),
            Self::NothingChanges => ("That changes nothing.", "Das ändert nichts."),
            Self::NothingToUndo => {
                ("There is nothing to undo.", "Es gibt nichts rückgängig zu machen.")
            }
            Self::NothingToRedo => ("There is nothing to redo.", "Es gibt nichts zu wiederholen."),
            _ => ("It does not fit what came before.", "Das passt nicht zum bisherigen Verlauf."),
        }
    }
}

impl NameError {
    pub fn message(self, language: Language) -> String {
        match self {
            Self::Empty => say!(language, "A first name is needed.", "Ein Vorname fehlt."),
            Self::TooLong => say!(
                language,
                "A name has at most {NAME_CHARACTERS} characters.",
                "Ein Name hat höchstens {NAME_CHARACTERS} Zeichen."
            ),
        }
    }
}

impl JournalError {
    pub fn message(&self, language: Language) -> String {
        match self {
            Self::Empty => {
                say!(language, "The event’s history is empty.", "Der Turnierverlauf ist leer.")
            }
            Self::Unreadable { entry, detail } => say!(
                language,
                "Entry {entry} of the event’s history cannot be read ({detail}).",
                "Eintrag {entry} des Turnierverlaufs ist nicht lesbar ({detail})."
            ),
            Self::Contradictory { entry, cause } => say!(
                language,
                "Entry {entry} of the event’s history is contradictory. {}",
                "Eintrag {entry} des Turnierverlaufs ist widersprüchlich. {}",
                cause.message(language)
            ),
        }
    }
}

impl Warning {
    pub fn message(&self, event: &Event, language: Language) -> String {
        let describe = |id: &MatchId| {
            let [a, b] = id.players.map(|player| isolated(event.name(player)));
            format!("{a} – {b} ({})", event.match_label(*id, language))
        };
        let list = |ids: &[MatchId]| language.list(&ids.iter().map(describe).collect::<Vec<_>>());
        match self {
            Self::Namesake(name) => say!(
                language,
                "{} is in this event already. The two will be shown with (1) and (2).",
                "{} gibt es in diesem Turnier schon. Beide werden mit (1) und (2) angezeigt.",
                isolated(name)
            ),
            Self::Rematch([a, b]) => say!(
                language,
                "That makes a rematch: {} and {} have already played each other.",
                "Das ergibt ein Rematch: {} und {} haben schon gegeneinander gespielt.",
                isolated(event.name(*a)),
                isolated(event.name(*b))
            ),
            Self::ResetsClock => say!(
                language,
                "The clock has been started. The new pairings get a fresh one, which you start again.",
                "Die Uhr wurde schon gestartet. Die neuen Paarungen bekommen eine neue, die du wieder startest."
            ),
            Self::SecondBye(player) => say!(
                language,
                "That gives {} a second bye.",
                "Damit bekommt {} ein zweites Freilos.",
                isolated(event.name(*player))
            ),
            Self::CrossesPods([a, b]) => say!(
                language,
                "That pairs across pods: {} and {} did not draft together.",
                "Das paart über Pods hinweg: {} und {} haben nicht zusammen gedraftet.",
                isolated(event.name(*a)),
                isolated(event.name(*b))
            ),
            Self::Dissolves(matches) => say!(
                language,
                "This changes the pairings: {} will not be played.",
                "Das ändert die Paarungen: {} wird nicht gespielt.",
                list(matches)
            ),
            Self::Clears(matches) => say!(
                language,
                "This clears the result of {}.",
                "Das löscht das Ergebnis von {}.",
                list(matches)
            ),
            Self::Several(warnings) => {
                let messages = warnings.iter().map(|warning| warning.message(event, language));
                messages.collect::<Vec<_>>().join(" ")
            }
        }
    }
}
