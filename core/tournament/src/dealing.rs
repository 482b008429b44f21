//! How to deal a cube. A small table gets more and smaller packs, so that none comes round more than
//! about twice.

use crate::CalledDraft;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// For each player.
    pub packs: u32,
    /// In each pack.
    pub cards: u32,
}

impl Recipe {
    /// Fewer picks make no deck of 40 cards.
    pub const LEAST_PICKS: u32 = 24;

    pub fn cards_needed(self, players: u32) -> u32 {
        players * self.packs * self.cards
    }

    /// The usual recipes for a table of that size, the most usual first, with smaller packs where
    /// the cube does not reach for all `players`. None if it is too small for a draft.
    pub fn all_for(table: u32, players: u32, cube: u32) -> Vec<Self> {
        let usual: &[(u32, u32)] = match table {
            ..=3 => &[(9, 5), (6, 7)],
            4 => &[(5, 9), (6, 7), (9, 5)],
            5 => &[(5, 9), (4, 11)],
            6 => &[(4, 11), (5, 9), (3, 15)],
            7 => &[(3, 15), (4, 11)],
            _ => &[(3, 15)],
        };
        let fitted = |&(packs, cards): &(u32, u32)| Self {
            packs,
            cards: cards.min(cube / (packs * players.max(1))),
        };
        let is_a_draft = |recipe: &Self| {
            recipe.packs * recipe.cards >= Self::LEAST_PICKS
                && CalledDraft::CARDS.contains(&recipe.cards)
        };
        usual.iter().map(fitted).filter(is_a_draft).collect()
    }
}
