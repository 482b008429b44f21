//! Finds words by their beginning, whichever way the umlauts are typed.

use crate::words::fold;

#[derive(Default)]
pub struct Trie {
    word: Option<String>,
    /// Sorted by letter.
    children: Vec<(char, Trie)>,
}

impl Trie {
    pub fn insert(&mut self, word: &str) {
        let mut node = self;
        for letter in fold(word).chars() {
            let at = node.children.partition_point(|(other, _)| *other < letter);
            if node.children.get(at).is_none_or(|(other, _)| *other != letter) {
                node.children.insert(at, (letter, Self::default()));
            }
            node = &mut node.children[at].1;
        }
        node.word.get_or_insert_with(|| word.to_owned());
    }

    /// In alphabetical order.
    pub fn starting_with(&self, beginning: &str) -> Vec<&str> {
        let start = fold(beginning).chars().try_fold(self, |node, letter| {
            node.children.iter().find(|(other, _)| *other == letter).map(|(_, child)| child)
        });
        let (mut words, mut open) = (Vec::new(), Vec::from_iter(start));
        while let Some(node) = open.pop() {
            words.extend(node.word.as_deref());
            open.extend(node.children.iter().rev().map(|(_, child)| child));
        }
        words
    }
}
