//! Finds the things and rooms that words name.

use super::sentence::{Word, folded};
use super::{Command, Parsed, Parser, Problem};
use crate::name::{Gender, Name, best_fits};
use crate::story::{Direction, Kind, RoomId, ThingId};
use crate::verb::Verb;
use crate::words::{self, among, fold, likeness};

/// Whether a German pronoun can stand for a noun of this gender.
pub fn agrees(pronoun: &Word, gender: Gender) -> bool {
    match pronoun.folded.as_str() {
        "ihn" => gender == Gender::Masculine,
        "es" => gender == Gender::Neuter,
        "ihm" => matches!(gender, Gender::Masculine | Gender::Neuter),
        "sie" | "ihr" | "ihnen" => matches!(gender, Gender::Feminine | Gender::Plural),
        _ => true,
    }
}

impl Parser<'_> {
    pub(super) fn name(&self, thing: ThingId) -> &Name {
        self.language.of(&self.story.things[thing].name)
    }

    pub(super) fn is_loose(&self, thing: ThingId) -> bool {
        matches!(self.story.things[thing].kind, Kind::Item { .. })
            && !self.world.carries(self.story, thing)
    }

    pub fn names_something(&self, word: &str) -> bool {
        let keys = self
            .in_view
            .iter()
            .filter_map(|&thing| self.story.things[thing].code.as_ref())
            .flat_map(|code| &code.keys);
        keys.map(|key| fold(self.language.of(key))).any(|key| key == word)
            || self.in_view.iter().any(|&thing| self.name(thing).words().any(|known| known == word))
            || self.parts_in_view().any(|(_, name)| name.words().any(|known| known == word))
    }

    /// Whether a rule of the thing answers the verb now, by itself or with something that is carried.
    pub(super) fn responds(&self, thing: ThingId, verb: Verb) -> bool {
        let mut rules = self.story.things[thing].rules.iter();
        rules.any(|rule| {
            let has_partner =
                rule.partner.is_none_or(|partner| self.world.carries(self.story, partner));
            let has_verb =
                rule.verbs.contains(&verb) || verb == Verb::Use && rule.partner.is_some();
            has_partner && has_verb && self.world.holds(self.story, &rule.when)
        })
    }

    fn fits_in_view(&self, phrase: &[Word]) -> (Vec<ThingId>, usize) {
        best_fits(&folded(phrase), &mut self.in_view.iter().map(|&thing| (thing, self.name(thing))))
    }

    pub(super) fn is_pronoun(&self, word: &Word) -> bool {
        let pronouns =
            "es ihn sie ihm ihr ihnen damit daran darauf darin darunter dahinter dran drauf drin";
        among(&word.folded, self.language.pick("it them him her", pronouns))
    }

    fn referent(&self, pronoun: &Word) -> Parsed<ThingId> {
        let suits = |&thing: &ThingId| match pronoun.folded.as_str() {
            "him" | "her" => self.story.things[thing].kind == Kind::Person,
            "it" => self.story.things[thing].kind != Kind::Person,
            _ => agrees(pronoun, self.name(thing).gender),
        };
        let recent = || self.recent.iter().copied().filter(|thing| self.in_view.contains(thing));
        let person = || {
            self.in_view
                .iter()
                .copied()
                .filter(|&thing| self.story.things[thing].kind == Kind::Person)
        };
        let found = recent().chain(person()).find(suits).or_else(|| recent().next());
        found.ok_or_else(|| Problem::NoReferent(pronoun.typed.clone()))
    }

    /// The thing in view that accounts for every word, if there is any.
    pub(super) fn exactly(&self, verb: Verb, phrase: &[Word]) -> Option<Parsed<ThingId>> {
        if let [word] = phrase
            && self.is_pronoun(word)
        {
            return Some(self.referent(word));
        }
        let (found, fitting) = self.fits_in_view(phrase);
        (fitting == phrase.len() && fitting > 0).then(|| self.choose(verb, phrase, found))
    }

    /// Passes over stray adjectives, unless they point to something that is elsewhere.
    fn loosely(&self, verb: Verb, phrase: &[Word]) -> Parsed<ThingId> {
        if let Some(found) = self.exactly(verb, phrase) {
            return found;
        }
        let (found, fitting) = self.fits_in_view(phrase);
        let mut everything = (0..self.story.things.len()).map(|thing| (thing, self.name(thing)));
        if best_fits(&folded(phrase), &mut everything).1 > fitting {
            return Err(Problem::NotInView);
        }
        match phrase.last() {
            Some(last) if found.is_empty() => Err(Problem::UnknownWord(last.typed.clone())),
            _ => self.choose(verb, phrase, found),
        }
    }

    fn choose(&self, verb: Verb, phrase: &[Word], mut found: Vec<ThingId>) -> Parsed<ThingId> {
        let suits = |&thing: &ThingId| match verb {
            Verb::Take => self.is_loose(thing),
            Verb::Go => self.story.things[thing].leads.is_some(),
            _ => self.responds(thing, verb),
        };
        if found.iter().any(suits) {
            found.retain(suits);
        }
        let meaning = |thing: ThingId| {
            let words = words::split(self.sentence).enumerate().filter_map(|(index, typed)| {
                match phrase.iter().position(|word| word.index == index) {
                    Some(0) => Some(self.name(thing).bare.as_str()),
                    Some(_) => None,
                    None => Some(typed),
                }
            });
            (thing, words.collect::<Vec<_>>().join(" "))
        };
        match found[..] {
            [] => Err(Problem::NotInView),
            [only] => Ok(only),
            _ => Err(Problem::Ambiguous(found.into_iter().map(meaning).collect())),
        }
    }

    pub(super) fn objects(&self, verb: Verb, phrase: &[Word]) -> Parsed<Command> {
        let follows =
            |at: usize, list| phrase[at].preposition.as_ref().is_some_and(|word| among(word, list));
        let joints: Vec<usize> =
            (1..phrase.len()).filter(|&at| phrase[at].preposition.is_some()).collect();
        if verb == Verb::Take
            && let Some(&at) = joints.iter().find(|&&at| !follows(at, "with using mit"))
        {
            // "fish the coins with the net out of the pond"
            if joints[0] < at && !follows(at, "and und") {
                return self.objects(verb, &phrase[..at]);
            }
            let first = self.loosely(verb, &phrase[..at])?;
            return match self.objects(verb, &phrase[at..]) {
                Ok(Command::Do(_, next)) if follows(at, "and und") => {
                    Ok(Command::TakeAll(vec![first, next]))
                }
                Ok(Command::TakeAll(next)) if follows(at, "and und") => {
                    Ok(Command::TakeAll([vec![first], next].concat()))
                }
                Err(problem) if follows(at, "and und") => Err(problem),
                _ => Ok(Command::Do(verb, first)),
            };
        }
        let pair = |first: Parsed<ThingId>, second: Parsed<ThingId>| {
            let (first, second) = (first?, second?);
            Ok(if first == second {
                Command::Do(verb, first)
            } else {
                Command::Pair(verb, first, second)
            })
        };
        let split = |at: usize| {
            Some(pair(self.exactly(verb, &phrase[..at])?, self.exactly(Verb::Use, &phrase[at..])?))
        };
        let whole =
            || self.exactly(verb, phrase).map(|found| found.map(|thing| Command::Do(verb, thing)));
        // "gib der Katze den Fisch" has two objects and no preposition.
        let found = joints
            .iter()
            .copied()
            .find_map(split)
            .or_else(whole)
            .or_else(|| (1..phrase.len()).find_map(split));
        found.unwrap_or_else(|| match joints.first() {
            Some(&at) => {
                pair(self.loosely(verb, &phrase[..at]), self.loosely(Verb::Use, &phrase[at..]))
            }
            None => self.loosely(verb, phrase).map(|thing| Command::Do(verb, thing)),
        })
    }

    /// Replaces each word that the story does not know by the nearest one in view.
    pub(super) fn correct(&mut self, phrase: &mut [Word]) {
        let (story, language) = (self.story, self.language);
        let topics = self
            .in_view
            .iter()
            .flat_map(|&thing| &story.things[thing].rules)
            .filter_map(|rule| rule.topic.as_ref());
        let rooms = (0..story.rooms.len())
            .filter(|&room| self.knows(room))
            .map(|room| &story.rooms[room].name);
        let parts = story.parts.iter().filter(|part| self.world.sees_part(story, part));
        let near: Vec<&Name> = (self
            .in_view
            .iter()
            .map(|&thing| &story.things[thing].name)
            .chain(topics)
            .chain(rooms))
        .chain(parts.map(|part| &part.name))
        .map(|name| language.of(name))
        .collect();
        for word in phrase {
            let mut anywhere = near
                .iter()
                .copied()
                .chain(story.things.iter().map(|thing| language.of(&thing.name)));
            if anywhere
                .any(|name| name.words().any(|known| likeness(&word.folded, known, language) > 0))
                || self.is_pronoun(word)
                || among(&word.folded, "room here self all alles alle mich dich raum hier")
                || self.is_backdrop(std::slice::from_ref(word))
            {
                continue;
            }
            let known = near.iter().flat_map(|&name| name.words().map(move |known| (name, known)));
            let close = known.filter_map(|(name, known)| Some((word.slips(known)?, name, known)));
            if let Some((_, name, known)) = close.min_by_key(|&(slips, ..)| slips) {
                self.corrections.push(name.bare.clone());
                word.folded.clone_from(known);
            }
        }
    }

    pub(super) fn direction_of(&self, room: RoomId) -> Option<Direction> {
        self.world.exits(self.story).find(|exit| exit.to == room).map(|exit| exit.direction)
    }

    fn knows(&self, room: RoomId) -> bool {
        self.visited[room] || self.direction_of(room).is_some()
    }

    /// The known room that the words name at least as well as anything in view.
    pub(super) fn room(&self, phrase: &[Word]) -> Option<RoomId> {
        let typed = folded(phrase);
        let name = |room: RoomId| self.language.of(&self.story.rooms[room].name);
        let mut known = (0..self.story.rooms.len())
            .filter(|&room| self.knows(room))
            .map(|room| (room, name(room)));
        let (rooms, fitting) = best_fits(&typed, &mut known);
        let room = rooms.iter().copied().min_by_key(|&room| self.direction_of(room).is_none())?;
        let is_rival = |&thing: &ThingId| self.name(thing).fit(&typed) >= name(room).fit(&typed);
        (fitting == typed.len() && !self.in_view.iter().any(is_rival)).then_some(room)
    }

    /// The visited room in which a person or thing can be seen.
    pub(super) fn whereabouts(&self, phrase: &[Word]) -> Option<RoomId> {
        let home =
            |thing: ThingId| self.story.things[thing].home.filter(|&room| self.visited[room]);
        let stands_there = |&thing: &ThingId| {
            home(thing).is_some_and(|room| {
                crate::world::World { room, ..*self.world }.stands_here(self.story, thing)
            })
        };
        let mut known = (0..self.story.things.len())
            .filter(stands_there)
            .map(|thing| (thing, self.name(thing)));
        let (found, fitting) = best_fits(&folded(phrase), &mut known);
        home(*found.first().filter(|_| fitting == phrase.len())?)
    }
}
