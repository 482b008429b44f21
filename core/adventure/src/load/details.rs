//! The section `details`.

use super::parts::verb;
use super::text::short;
use super::yaml::{Node, Result};
use super::{Loader, MAX_DEFINITIONS, names};
use crate::Language;
use crate::detail::{Answer, Approach, Owner, Part, Words};
use crate::language::Both;
use crate::story::Story;
use crate::words::keywords;

fn word_lists(node: &Node, key: &str) -> Result<Both<Vec<String>>> {
    let lists = node.get(key).map(short).transpose()?.unwrap_or_default();
    Ok(Language::ALL.map(|language| keywords(language.of(&lists), language)))
}

impl<'a> Loader<'a> {
    pub fn details(&mut self, key: &Node, node: &'a Node<'a>, story: &mut Story) -> Result<()> {
        let id = key.str()?;
        self.here = None;
        let owner = match (self.room_id(key, id), self.thing_id(key, id)) {
            (Ok(room), Err(_)) => Owner::Room(room),
            (Err(_), Ok(thing)) => Owner::Thing(thing),
            (Ok(_), Ok(_)) => return Err(key.error(&format!("`{id}` is both a room and a thing"))),
            _ if id == "story" => Owner::Story,
            _ => return Err(key.error(&format!("there is no room or thing `{id}`"))),
        };
        if story.words.iter().any(|words| words.owner == owner) {
            return Err(key.error(&format!("the details of `{id}` are defined twice")));
        }
        if let Owner::Thing(thing) = owner {
            node.allow("parts on also mentions")?;
            self.here = story.things[thing].home;
            story.things[thing].answers = self.answers(node)?;
        } else {
            node.allow("parts mentions")?;
            self.here = self.room_id(key, id).ok();
        }
        let (also, mentions) = (word_lists(node, "also")?, word_lists(node, "mentions")?);
        story.words.push(Words { owner, also, mentions });
        for part in node.list_at("parts") {
            part.allow("name if en de text on")?;
            if story.parts.len() == MAX_DEFINITIONS {
                return Err(part.error("a story may define at most 2000 of a kind"));
            }
            story.parts.push(Part {
                owner,
                name: names(part.need("name")?)?,
                present: self.condition(part, "if")?,
                text: self.needed_text(part)?,
                answers: self.answers(part)?,
            });
        }
        Ok(())
    }

    fn answers(&mut self, owner: &'a Node<'a>) -> Result<Vec<Answer>> {
        let mut answers = Vec::new();
        for node in owner.list_at("on") {
            node.allow("do if en de text")?;
            let verbs = node.need("do")?;
            let mut to = Vec::new();
            for word in verbs.str()?.split(',').map(str::trim) {
                to.push(match word {
                    "under" => Approach::Under,
                    "behind" => Approach::Behind,
                    _ => Approach::Verb(verb(verbs, word)?),
                });
            }
            let when = self.condition(node, "if")?;
            answers.push(Answer { to, when, text: self.needed_text(node)? });
        }
        Ok(answers)
    }
}
