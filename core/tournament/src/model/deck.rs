//! What a player has played with.

use crate::{Id, Language};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    White,
    Blue,
    Black,
    Red,
    Green,
}

impl Colour {
    pub const ALL: [Self; 5] = [Self::White, Self::Blue, Self::Black, Self::Red, Self::Green];

    /// The same in every language.
    pub fn letter(self) -> char {
        ['W', 'U', 'B', 'R', 'G'][self as usize]
    }

    pub fn label(self, language: Language) -> &'static str {
        let english = ["White", "Blue", "Black", "Red", "Green"];
        language.pick(english, ["Weiß", "Blau", "Schwarz", "Rot", "Grün"])[self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Colours(u8);

impl Colours {
    pub fn has(self, colour: Colour) -> bool {
        self.0 & (1 << colour as u8) != 0
    }

    pub fn with(self, colour: Colour, is_in: bool) -> Self {
        Self(self.0 & !(1 << colour as u8) | u8::from(is_in) << colour as u8)
    }

    pub fn only(colour: Colour) -> Self {
        Self::default().with(colour, true)
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// In the order WUBRG.
    pub fn iter(self) -> impl Iterator<Item = Colour> {
        Colour::ALL.into_iter().filter(move |&colour| self.has(colour))
    }

    /// "White-Blue".
    pub fn label(self, language: Language) -> String {
        self.iter().map(|colour| colour.label(language)).collect::<Vec<_>>().join("-")
    }
}

/// The default is a deck of which nothing is known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Deck {
    pub colours: Colours,
    /// None of `colours`.
    pub splash: Colours,
    /// Empty if it has none.
    pub archetype: String,
    /// Photos are stored beside the journal.
    pub photo: Option<Id>,
}

impl Deck {
    /// `WUr`: the splash follows in lower case.
    pub fn letters(&self) -> String {
        let splash = self.splash.iter().map(|colour| colour.letter().to_ascii_lowercase());
        self.colours.iter().map(Colour::letter).chain(splash).collect()
    }

    /// The opposite of [`Deck::letters`], in any order. Where all letters are small, none is a splash.
    pub fn from_letters(letters: &str) -> Option<Self> {
        let has_capitals = letters.contains(char::is_uppercase);
        let mut deck = Self::default();
        for letter in letters.chars() {
            let colour =
                Colour::ALL.into_iter().find(|c| c.letter() == letter.to_ascii_uppercase())?;
            if deck.colours.has(colour) || deck.splash.has(colour) {
                return None;
            }
            let is_splash = has_capitals && letter.is_lowercase();
            deck.colours = deck.colours.with(colour, !is_splash);
            deck.splash = deck.splash.with(colour, is_splash);
        }
        Some(deck)
    }

    /// One tap on a colour: it goes from absent to main, to splash, and out again. A deck's only
    /// main colour skips the splash, and the last to go takes the splashes along.
    pub fn cycled(mut self, colour: Colour) -> Self {
        let (is_main, is_splash) = (self.colours.has(colour), self.splash.has(colour));
        self.colours = self.colours.with(colour, !is_main && !is_splash);
        self.splash = self.splash.with(colour, is_main);
        if self.colours.count() == 0 {
            self.splash = Colours::default();
        }
        self
    }

    /// `WUr Blink`.
    pub fn label(&self) -> String {
        format!("{} {}", self.letters(), crate::isolated(&self.archetype)).trim().to_owned()
    }
}
