//! Answers about parts, and to looking under or behind something.

use super::Game;
use crate::act::Act;
use crate::detail::{Answer, Approach, Owner, PartId};
use crate::language::Both;
use crate::name::{Case, Name};
use crate::story::{Kind, ThingId};
use crate::verb::Verb;

impl Game {
    /// Returns false if none of the answers fits.
    pub(super) fn answer(&mut self, answers: &[Answer], to: Approach) -> bool {
        let text = self.world().answer(&self.story, answers, to);
        text.map(|text| self.say(text)).is_some()
    }

    pub(super) fn handle_part(&mut self, approach: Approach, id: PartId) {
        let story = self.story.clone();
        let part = &story.parts[id];
        if let Owner::Thing(thing) = part.owner {
            self.mention(thing);
        }
        self.recent_part = Some(id);
        let take = Approach::Verb(Verb::Take);
        match approach {
            _ if self.answer(&part.answers, approach) => {}
            Approach::Verb(Verb::Examine | Verb::Read | Verb::Search) => self.say(&part.text),
            Approach::Verb(Verb::Use | Verb::Put | Verb::Give | Verb::Pull | Verb::Move)
                if self.answer(&part.answers, take) => {}
            Approach::Verb(verb) => {
                self.refuse_named(verb, Some((&part.name, Kind::Scenery)), false)
            }
            side => self.find_nothing(side, &part.name),
        }
    }

    /// What works on the whole works on its part.
    pub(super) fn use_on_part(&mut self, item: ThingId, id: PartId) {
        self.mention(item);
        let story = self.story.clone();
        let part = &story.parts[id];
        if !matches!(part.owner, Owner::Thing(whole) if self.attempt(Act::Pair(item, whole))) {
            self.try_in_vain(item, &part.name);
        }
    }

    pub(super) fn peek(&mut self, side: Approach, id: ThingId) {
        self.mention(id);
        let story = self.story.clone();
        let thing = &story.things[id];
        let has_rule = self.world().rule_for(&story, Act::Do(Verb::Search, id)).is_some()
            || self.implied_partner(Verb::Search, id).is_some();
        match thing.kind {
            _ if self.answer(&thing.answers, side) => {}
            Kind::Scenery | Kind::Item { .. } if !has_rule => self.find_nothing(side, &thing.name),
            _ => self.handle(Verb::Search, id),
        }
    }

    fn find_nothing(&mut self, side: Approach, name: &Both<Name>) {
        let side = match side {
            Approach::Under => self.language.pick("under", "unter"),
            _ => self.language.pick("behind", "hinter"),
        };
        self.note(
            "A look {} {} adds nothing to your report.",
            "Ein Blick {} {} ergibt nichts für deinen Bericht.",
            &[side, &self.language.of(name).the(Case::Accusative)],
        );
    }
}
