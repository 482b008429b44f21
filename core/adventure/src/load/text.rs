//! Texts in both languages, and the markup inside them.

use super::Loader;
use super::yaml::{Node, Result};
use crate::Language;
use crate::language::Both;
use crate::name::best_fits;
use crate::story::{Condition, Direction, Markup, Passage, Text};
use crate::words::keywords;

/// Reads "English / Deutsch".
pub fn short(node: &Node) -> Result<Both<String>> {
    match node.str()?.split(" / ").collect::<Vec<_>>()[..] {
        [english, german] => Ok([english.trim().to_owned(), german.trim().to_owned()]),
        _ => Err(node.error("expected both languages as `English / Deutsch`")),
    }
}

pub fn art(owner: &Node) -> Result<Option<String>> {
    owner.get("art").map(|art| Ok(art.raw()?.trim_end().to_owned())).transpose()
}

impl<'a> Loader<'a> {
    /// The owner's own `en` and `de`, followed by the passages under `text`.
    pub fn text(&mut self, owner: &'a Node<'a>) -> Result<Text> {
        let mut text = Vec::new();
        if owner.get("en").or(owner.get("de")).is_some() {
            text.push(self.passage(owner, Condition::default())?);
        }
        text.extend(self.text_at(owner, "text")?);
        Ok(text)
    }

    pub fn needed_text(&mut self, owner: &'a Node<'a>) -> Result<Text> {
        Some(self.text(owner)?)
            .filter(|text| !text.is_empty())
            .ok_or_else(|| owner.error("`en` and `de` are missing"))
    }

    pub fn text_at(&mut self, owner: &'a Node<'a>, key: &str) -> Result<Text> {
        let mut text = Vec::new();
        for node in owner.list_at(key) {
            node.allow("if en de")?;
            let when = self.condition(node, "if")?;
            text.push(self.passage(node, when)?);
        }
        Ok(text)
    }

    fn passage(&self, node: &Node, when: Condition) -> Result<Passage> {
        let english = self.pieces(node.need("en")?, Language::English)?;
        Ok(Passage { when, pieces: [english, self.pieces(node.need("de")?, Language::German)?] })
    }

    fn pieces(&self, node: &Node, language: Language) -> Result<Vec<(String, Markup)>> {
        let mut pieces = Vec::new();
        let mut rest = node.str()?;
        while let Some(start) = rest.find(['[', '*']) {
            let close = if rest[start..].starts_with('[') { ']' } else { '*' };
            let (inner, after) = rest[start + 1..]
                .split_once(close)
                .ok_or_else(|| node.error(&format!("a `{close}` is missing")))?;
            pieces.push((rest[..start].to_owned(), Markup::Plain));
            pieces.push((
                inner.to_owned(),
                if close == '*' { Markup::Danger } else { self.link(node, inner, language)? },
            ));
            rest = after;
        }
        pieces.push((rest.to_owned(), Markup::Plain));
        Ok(pieces)
    }

    /// Finds what highlighted words name as the parser would, so that typing them works as well as tapping.
    fn link(&self, node: &Node, words: &str, language: Language) -> Result<Markup> {
        if let Some(direction) = Direction::parse(words, language) {
            return Ok(Markup::Way(direction));
        }
        let typed = keywords(words, language);
        let near = self
            .thing_heads
            .iter()
            .enumerate()
            .filter(|(_, head)| head.room.is_none() || head.room == self.here);
        let (things, fitting) =
            best_fits(&typed, &mut near.map(|(id, head)| (id, language.of(&head.name))));
        let local = things.iter().find(|&&thing| self.thing_heads[thing].room.is_some());
        let thing = local.or(things.first()).filter(|_| fitting == typed.len());
        let thing_fit = thing.map(|&thing| language.of(&self.thing_heads[thing].name).fit(&typed));
        let (rooms, fitting) = best_fits(
            &typed,
            &mut self.room_names.iter().map(|name| language.of(name)).enumerate(),
        );
        let is_better =
            |&&room: &&usize| Some(language.of(&self.room_names[room]).fit(&typed)) > thing_fit;
        let room = rooms.first().filter(|_| fitting == typed.len()).filter(is_better);
        let found =
            room.map(|&room| Markup::Room(room)).or(thing.map(|&thing| Markup::Thing(thing)));
        found.ok_or_else(|| {
            node.error(&format!("[{words}] names no thing here, no room and no direction"))
        })
    }
}
