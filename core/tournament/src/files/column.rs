//! What a column can be taken for.

use super::cells::keyword;
use crate::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Column {
    Date,
    /// A name or number that tells evenings apart.
    Event,
    Round,
    Player,
    Opponent,
    Result,
    Wins,
    Losses,
    Draws,
    Winner,
    Loser,
    /// Both players in one cell.
    Pairing,
    /// A player's matches of a whole evening.
    Record,
    /// The number of the game, where each has a row.
    Game,
    /// Who won one game, where each has a column.
    GameWinner,
    LastName,
    Stage,
    Draft,
    Pod,
    Archetype,
    Colours,
    OpponentArchetype,
    OpponentColours,
    Title,
    Series,
    Cube,
    CubeLink,
    Format,
}

const NAMES: [(Column, &str, &str); Column::COUNT] = [
    (Column::Date, "date", "Datum"),
    (Column::Event, "event", "Turnier"),
    (Column::Round, "round", "Runde"),
    (Column::Player, "player", "Spieler"),
    (Column::Opponent, "opponent", "Gegner"),
    (Column::Result, "result", "Ergebnis"),
    (Column::Wins, "wins", "Siege"),
    (Column::Losses, "losses", "Niederlagen"),
    (Column::Draws, "draws", "Remis"),
    (Column::Winner, "winner", "Sieger"),
    (Column::Loser, "loser", "Verlierer"),
    (Column::Pairing, "pairing", "Paarung"),
    (Column::Record, "record", "Bilanz"),
    (Column::Game, "game", "Spiel"),
    (Column::GameWinner, "game winner", "Spielsieger"),
    (Column::LastName, "last name", "Nachname"),
    (Column::Stage, "stage", "Phase"),
    (Column::Draft, "draft", "Draft"),
    (Column::Pod, "pod", "Pod"),
    (Column::Archetype, "archetype", "Archetyp"),
    (Column::Colours, "colours", "Farben"),
    (Column::OpponentArchetype, "opponent archetype", "Archetyp des Gegners"),
    (Column::OpponentColours, "opponent colours", "Farben des Gegners"),
    (Column::Title, "title", "Titel"),
    (Column::Series, "series", "Serie"),
    (Column::Cube, "cube", "Cube"),
    (Column::CubeLink, "cube link", "Cube-Link"),
    (Column::Format, "format", "Format"),
];

impl Column {
    pub(crate) const COUNT: usize = Self::Format as usize + 1;

    pub fn all() -> impl Iterator<Item = Self> {
        NAMES.iter().map(|names| names.0)
    }

    /// As our own files write it.
    pub fn heading(self, language: Language) -> &'static str {
        let (_, english, german) = NAMES[self as usize];
        language.pick(english, german)
    }

    /// By its English heading, whatever the case and the spacing.
    pub fn named(name: &str) -> Option<Self> {
        let name = keyword(name);
        Self::all().find(|role| keyword(role.heading(Language::English)) == name)
    }

    /// Whether several columns can have it. Their cells are then read together.
    pub(crate) fn repeats(self) -> bool {
        matches!(self, Self::Event | Self::Result | Self::GameWinner | Self::Colours)
    }
}
