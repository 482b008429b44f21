//! What a club notes about an event. None of it has a bearing on pairings or standings.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use super::name::tidy;
use super::{Fit, fits};
use crate::limits::{LINK_CHARACTERS, NAME_CHARACTERS};
use crate::{Deck, Event, Id, PlayerId, Prizes, Refusal};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// A series is known by its name.
    Series(Option<String>),
    Cube(Option<Cube>),
    /// By the person as they were registered, because an undone registration frees its number.
    Deck {
        person: Id,
        deck: Deck,
    },
    Prizes(Prizes),
}

/// A cube or a set. It is known by its name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cube {
    pub name: String,
    pub link: Option<String>,
    pub cards: Option<u32>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Notes {
    series: Option<String>,
    cube: Option<Cube>,
    decks: BTreeMap<Id, Deck>,
    prizes: Prizes,
}

impl Cube {
    pub const CARDS: RangeInclusive<u32> = 1..=9_999;

    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), ..Self::default() }
    }

    /// Without a name it is none.
    pub fn checked(self) -> Result<Option<Self>, Refusal> {
        let link = self.link.map(|link| tidy(&link)).filter(|link| !link.is_empty());
        fits(self.cards.is_none_or(|cards| Self::CARDS.contains(&cards)))?;
        let (link, cards) = (link.map(web_address).transpose()?, self.cards);
        Ok(label(&self.name)?.map(|name| Self { name, link, cards }))
    }
}

/// Only the web's addresses become links: others could run a script. "https://" may be left out.
fn web_address(typed: String) -> Result<String, Refusal> {
    let (scheme, rest) = typed.split_once("://").unwrap_or(("https", &typed));
    let (scheme, host) = (scheme.to_lowercase(), rest.split('/').next().unwrap_or_default());
    let (name, port) = host.split_once(':').unwrap_or((host, "0"));
    let is_address = matches!(scheme.as_str(), "http" | "https")
        && name.contains('.')
        && port.parse::<u16>().is_ok()
        && !rest.contains(' ')
        && rest.chars().count() <= LINK_CHARACTERS;
    if is_address { Ok(format!("{scheme}://{rest}")) } else { Err(Refusal::BadLink) }
}

/// The name of a series, a cube or an archetype, unless it is empty.
pub(crate) fn label(typed: &str) -> Result<Option<String>, Refusal> {
    match tidy(typed) {
        name if name.chars().count() > NAME_CHARACTERS => Err(Refusal::BadLabel),
        name => Ok(Some(name).filter(|name| !name.is_empty())),
    }
}

impl Note {
    pub fn checked(self) -> Result<Self, Refusal> {
        Ok(match self {
            Self::Series(name) => Self::Series(label(&name.unwrap_or_default())?),
            Self::Cube(cube) => Self::Cube(cube.unwrap_or_default().checked()?),
            Self::Deck { person, deck } => {
                fits(deck.splash.iter().all(|colour| !deck.colours.has(colour)))?;
                fits(deck.splash.count() == 0 || deck.colours.count() > 0)?;
                let archetype = label(&deck.archetype)?.unwrap_or_default();
                Self::Deck { person, deck: Deck { archetype, ..deck } }
            }
            Self::Prizes(prizes) => fits(prizes.is_valid()).map(|()| Self::Prizes(prizes))?,
        })
    }
}

impl Notes {
    pub(crate) fn take(&mut self, note: &Note) -> Fit {
        match note.clone().checked()? {
            Note::Series(series) => self.series = series,
            Note::Cube(cube) => self.cube = cube,
            Note::Deck { person, deck } if deck == Deck::default() => {
                _ = self.decks.remove(&person)
            }
            Note::Deck { person, deck } => _ = self.decks.insert(person, deck),
            Note::Prizes(prizes) => self.prizes = prizes,
        }
        Ok(())
    }

    pub(crate) fn has(&self, note: &Note) -> bool {
        match note {
            Note::Series(series) => self.series == *series,
            Note::Cube(cube) => self.cube == *cube,
            Note::Deck { person, deck } => {
                self.decks.get(person).unwrap_or(&Deck::default()) == deck
            }
            Note::Prizes(prizes) => self.prizes == *prizes,
        }
    }
}

impl Event {
    pub fn series(&self) -> Option<&str> {
        self.notes.series.as_deref()
    }

    pub fn cube(&self) -> Option<&Cube> {
        self.notes.cube.as_ref()
    }

    /// Also while the event runs. For whatever others see there is [`Event::public_deck`].
    pub fn deck(&self, player: PlayerId) -> Option<&Deck> {
        self.notes.decks.get(&self.player(player)?.person)
    }

    /// Decks are secret until the event ends.
    pub fn public_deck(&self, player: PlayerId) -> Option<&Deck> {
        self.finished_at.and(self.deck(player))
    }

    pub fn prizes(&self) -> &Prizes {
        &self.notes.prizes
    }
}
