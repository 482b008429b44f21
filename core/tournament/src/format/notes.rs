//! Series, cube, decks and prizes in a journal and in a summary.

use serde::{Deserialize, Serialize};

use crate::{Cube, Deck, Id, Note, Prizes};

stored_like! {
    Note => NoteRecord,
    Cube => CubeRecord,
    Prizes => PrizesRecord,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Note", rename_all = "snake_case", deny_unknown_fields)]
enum NoteRecord {
    Series(Option<String>),
    Cube(Option<Cube>),
    Deck { person: Id, deck: Deck },
    Prizes(Prizes),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Cube", deny_unknown_fields)]
struct CubeRecord {
    name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    link: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cards: Option<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Prizes", rename_all = "snake_case", deny_unknown_fields)]
enum PrizesRecord {
    None,
    PerWin { packs: u32, for_everyone: u32 },
    ByRecord(Vec<(u32, u32)>),
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct DeckRecord {
    colours: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    archetype: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    photo: Option<Id>,
}
stored_as!(Deck, DeckRecord);

impl From<&Deck> for DeckRecord {
    fn from(deck: &Deck) -> Self {
        Self { colours: deck.letters(), archetype: deck.archetype.clone(), photo: deck.photo }
    }
}

impl TryFrom<DeckRecord> for Deck {
    type Error = &'static str;

    fn try_from(DeckRecord { colours, archetype, photo }: DeckRecord) -> Result<Self, Self::Error> {
        let deck = Self::from_letters(&colours).ok_or("colours other than WUBRG")?;
        Ok(Self { archetype, photo, ..deck })
    }
}
