//! Number locks, melodies and ciphers: keys pressed one by one or all at once.

use super::Game;
use super::narration::plain;
use crate::act::Act;
use crate::story::{Code, ThingId};
use crate::verb::Verb;
use crate::view::{Action, Block, Keypad};

/// Caesar's cipher on capitals, with umlauts spelled out.
fn shifted(text: &str, shift: usize) -> String {
    let spelled = text.to_uppercase().replace('Ä', "AE").replace('Ö', "OE").replace('Ü', "UE");
    let turn = |c: char| char::from(b'A' + ((c as usize - 'A' as usize + shift) % 26) as u8);
    spelled.chars().map(|c| if c.is_ascii_uppercase() { turn(c) } else { c }).collect()
}

impl Game {
    pub(super) fn unsolved(&self, lock: ThingId) -> Option<&Code> {
        self.story.things[lock].code.as_ref().filter(|code| !self.world().facts.has(code.solved))
    }

    pub(super) fn is_workable(&self, lock: ThingId) -> bool {
        self.world().sees(&self.story, lock)
            && self.unsolved(lock).is_some_and(|code| self.world().holds(&self.story, &code.ready))
    }

    pub(super) fn open_keypad(&mut self, lock: ThingId) {
        if self.is_workable(lock) {
            self.keypad = Some((lock, Vec::new()));
        }
    }

    pub(super) fn work_on(&mut self, lock: ThingId) {
        let story = self.story.clone();
        match &story.things[lock].code {
            Some(_) if self.is_workable(lock) => {
                self.open_keypad(lock);
                self.list_keys(lock);
            }
            Some(code) if self.unsolved(lock).is_some() && !code.not_ready.is_empty() => {
                self.say(&code.not_ready)
            }
            _ if self.unsolved(lock).is_some() => {
                self.note("That does not work yet.", "Das geht noch nicht.", &[])
            }
            _ => self.note("You have solved that already.", "Das hast du schon gelöst.", &[]),
        }
    }

    pub(super) fn list_keys(&mut self, lock: ThingId) {
        let story = self.story.clone();
        let Some(code) = &story.things[lock].code else { return };
        let length = code.answer.len().to_string();
        let keys: Vec<&str> = code.keys.iter().map(|key| self.language.of(key).as_str()).collect();
        match code.verb {
            Verb::Decode => self.note(
                "By how many letters is it shifted? Say \"decode\" and a number from 1 to 25.",
                "Um wie viele Buchstaben ist der Text verschoben? Sag „entschlüssle“ und eine Zahl von 1 bis 25.",
                &[],
            ),
            Verb::Play => self.note(
                "Say \"play\" and {} notes from these: {}.",
                "Sag „spiele“ und {} Töne aus diesen: {}.",
                &[&length, &keys.join(", ")],
            ),
            _ => self.note("Say \"dial\" and {} digits.", "Sag „wähle“ und {} Ziffern.", &[&length]),
        }
    }

    /// A cipher as it stands on the page: plain once it is solved.
    pub(super) fn show_secret(&mut self, lock: ThingId) {
        let story = self.story.clone();
        match &story.things[lock].code {
            Some(code) if self.unsolved(lock).is_some() => {
                self.show_shifted(code, code.answer[0] + 1)
            }
            Some(code) => self.say(&code.secret),
            None => {}
        }
    }

    fn show_shifted(&mut self, code: &Code, shift: usize) {
        // The first paragraph is enough to work on, and a page of gibberish is no pleasure.
        if let Some(Block::Text(spans)) = self.paragraphs(&code.secret, self.world(), " ").first() {
            let text: String = spans.iter().map(|span| span.text.as_str()).collect();
            self.blocks.push(Block::Text(vec![plain(&shifted(&text, shift))]));
        }
    }

    pub(super) fn press(&mut self, lock: ThingId, keys: Vec<usize>) {
        let story = self.story.clone();
        let Some(code) = story.things[lock].code.as_ref().filter(|_| self.is_workable(lock)) else {
            return self.work_on(lock);
        };
        self.mention(lock);
        let earlier = self
            .keypad
            .take()
            .filter(|(other, _)| *other == lock && keys.len() < code.answer.len());
        let entered = [earlier.map(|(_, keys)| keys).unwrap_or_default(), keys].concat();
        let mut shown: Vec<&str> =
            entered.iter().map(|&key| self.language.of(&code.keys[key]).as_str()).collect();
        shown.resize(shown.len().max(code.answer.len()), "_");
        self.blocks.push(Block::Note(shown.join(" ")));
        if entered.len() < code.answer.len() {
            self.keypad = Some((lock, entered));
        } else if entered == code.answer {
            self.attempt(Act::Solve(lock));
        } else {
            self.show_shifted(code, 26 + code.answer[0] - entered[0] % 26);
            self.say(&code.wrong);
            self.open_keypad(lock);
        }
    }

    pub(super) fn erase_keys(&mut self) {
        match &mut self.keypad {
            Some((_, entered)) => {
                entered.clear();
                self.note("You start over.", "Du fängst von vorn an.", &[]);
            }
            None => self.note("You have not entered anything.", "Du hast nichts eingegeben.", &[]),
        }
    }

    pub(super) fn keypad_view(&self) -> Option<Keypad> {
        let (lock, entered) = self.keypad.as_ref()?;
        let (code, language) = (self.unsolved(*lock)?, self.language);
        let name = language.of(&self.story.things[*lock].name);
        let key = |label: &String| Action {
            label: label.clone(),
            command: code.verb.key_command(label, name, language),
        };
        Some(Keypad {
            title: name.title(),
            entered: entered.iter().map(|&key| language.of(&code.keys[key]).clone()).collect(),
            length: code.answer.len(),
            keys: code.keys.iter().map(|both| key(language.of(both))).collect(),
            erase: self.bare_action(Verb::Erase),
        })
    }
}
