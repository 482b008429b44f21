//! What the game says when the story has nothing to say.

use super::Game;
use crate::language::Both;
use crate::name::Case::{Accusative, Dative};
use crate::name::Name;
use crate::parser::Problem;
use crate::story::{Kind, ThingId};
use crate::verb::Verb;
use crate::view::{Action, Block};

const HELP: [[&str; 2]; 5] = [
    [
        "Type short commands, or tap what is highlighted. Examine everything: it costs nothing, and you can neither die nor get stuck.",
        "Schreib kurze Befehle oder tippe Hervorgehobenes an. Untersuche alles: Das kostet nichts, und du kannst weder sterben noch dich festfahren.",
    ],
    [
        "Moving: north, east, south, west, up, down (n, e, s, w, u, d), back, go to ROOM.",
        "Gehen: norden, osten, süden, westen, hoch, runter (n, o, s, w, h, r), zurück, geh zu RAUM.",
    ],
    [
        "Things: look (l), examine (x), search, take, open, read, turn, pull, use X on Y, dial 123, play, decode.",
        "Dinge: schau (l), untersuche (u), durchsuche, nimm, öffne, lies, dreh, zieh, benutze X mit Y, wähle 123, spiele, entschlüssle.",
    ],
    [
        "People: talk to X, ask X about Y, give Y to X, buy Y.",
        "Leute: sprich mit X, frag X nach Y, gib X Y, kaufe Y.",
    ],
    [
        "The game: inventory (i), map (m), exits, quests, hint, undo, again (g), save NAME, restore NAME, quit.",
        "Das Spiel: inventar (i), karte (k), ausgänge, aufgaben, tipp, rückgängig, nochmal (g), speichern NAME, laden NAME, ende.",
    ],
];

impl Game {
    pub(super) fn help(&mut self) {
        for [english, german] in HELP {
            self.note(english, german, &[]);
        }
    }

    pub(super) fn tell_it_is_over(&mut self) {
        self.note(
            "The story is over. \"undo\" takes back the last turn, \"quit\" leads to the menu.",
            "Die Geschichte ist zu Ende. „rückgängig“ nimmt den letzten Zug zurück, „ende“ führt ins Menü.",
            &[],
        );
    }

    pub(super) fn shrug(&mut self, person: ThingId) {
        let story = self.story.clone();
        match &story.things[person].shrug {
            words if words.is_empty() => {
                self.note("That gets you no answer.", "Darauf bekommst du keine Antwort.", &[])
            }
            words => self.say(words),
        }
    }

    pub(super) fn explain(&mut self, problem: &Problem) {
        match problem {
            Problem::Empty => self.note("What will you do? \"help\" lists the commands.", "Was tust du? „hilfe“ zeigt die Befehle.", &[]),
            Problem::UnknownVerb(word) => self.note(
                "I cannot do anything with \"{}\". Try examine, take or use X on Y; \"help\" lists more.",
                "Mit „{}“ kann ich nichts anfangen. Versuch es mit untersuche, nimm oder benutze X mit Y; „hilfe“ zeigt mehr.",
                &[word],
            ),
            Problem::NotInView | Problem::UnknownWord(_) if !self.world().can_see(&self.story) => {
                self.note("It is too dark to find anything here.", "Es ist zu dunkel, um hier etwas zu finden.", &[]);
            }
            Problem::UnknownWord(word) => self.note(
                "You see no \"{}\" here. \"look\" shows what there is.",
                "„{}“ siehst du hier nicht. „schau“ zeigt, was es gibt.",
                &[word],
            ),
            Problem::NotInView => self.note(
                "You neither see that here nor carry it. \"look\" shows what there is.",
                "Das siehst du hier nicht und hast es auch nicht dabei. „schau“ zeigt, was es gibt.",
                &[],
            ),
            Problem::NoReferent(word) => self.note("I am not sure what \"{}\" means here.", "Ich weiß nicht, was du mit „{}“ meinst.", &[word]),
            Problem::UnknownPlace => {
                self.note("You do not know the way there.", "Den Weg dorthin kennst du nicht.", &[]);
                self.list_exits();
            }
            Problem::NobodyHere => self.note("There is nobody here.", "Hier ist niemand.", &[]),
            Problem::NoSuchKey(lock) => self.list_keys(*lock),
            Problem::NeedsObject(Verb::Go) => {
                self.note("Where to?", "Wohin?", &[]);
                self.list_exits();
            }
            Problem::NeedsObject(verb) => {
                self.note("{}: what, exactly?", "{}: Was genau?", &[&verb.label(self.language)]);
            }
            Problem::Ambiguous(meanings) => {
                self.note("Which do you mean?", "Was meinst du?", &[]);
                let action = |(thing, command): &(ThingId, String)| Action { label: self.title(*thing), command: command.clone() };
                self.blocks.push(Block::Choices(meanings.iter().map(action).collect()));
            }
        }
    }

    pub(super) fn try_in_vain(&mut self, thing: ThingId, other: &Both<Name>) {
        self.note(
            "You try {} with {}, and nothing comes of it.",
            "Du probierst {} mit {} aus, aber das führt zu nichts.",
            &[&self.the(thing, Accusative), &self.language.of(other).the(Dative)],
        );
    }

    pub(super) fn refuse(&mut self, verb: Verb, thing: Option<ThingId>) {
        let story = self.story.clone();
        let is_carried = thing.is_some_and(|thing| self.world().carries(&story, thing));
        let thing = thing.map(|thing| &story.things[thing]);
        self.refuse_named(verb, thing.map(|thing| (&thing.name, thing.kind)), is_carried);
    }

    pub(super) fn refuse_named(
        &mut self,
        verb: Verb,
        object: Option<(&Both<Name>, Kind)>,
        is_carried: bool,
    ) {
        let (kind, language) = (object.map(|(_, kind)| kind), self.language);
        let the = |case| object.map(|(name, _)| language.of(name).the(case)).unwrap_or_default();
        let (english, german) = match (verb, kind) {
            (Verb::Wait, _) => {
                ("You wait. So does everything else.", "Du wartest. Alles andere auch.")
            }
            (Verb::Frolic, _) => (
                "That did you good. It had no other effect.",
                "Das hat gutgetan. Weitere Folgen hat es nicht.",
            ),
            (Verb::Agree, _) => ("Duly noted.", "Ist vermerkt."),
            (Verb::Listen, _) => ("You hear nothing new.", "Du hörst nichts Neues."),
            (Verb::Smell, _) => {
                ("It smells much as it looks.", "Es riecht ungefähr so, wie es aussieht.")
            }
            (Verb::Sit, _) => (
                "You can rest when the job is done.",
                "Ausruhen kannst du dich nach getaner Arbeit.",
            ),
            (Verb::Break, _) => {
                ("You came to mend things.", "Du bist hier, um etwas heil zu machen.")
            }
            (Verb::Go, Some(Kind::Person)) => {
                ("You are close enough for a talk.", "Für ein Gespräch bist du nah genug.")
            }
            (_, Some(Kind::Person)) => (
                "That would be rather forward. Try talking.",
                "Das wäre reichlich aufdringlich. Versuch es mit Reden.",
            ),
            (Verb::Take, _) if is_carried => ("You already have {}.", "Du hast {} schon."),
            (Verb::Take, _) => {
                ("You had better leave {} in place.", "Du lässt {} besser an Ort und Stelle.")
            }
            (Verb::Drop, _) if is_carried => {
                ("You keep {}. Your pockets are deep.", "Du behältst {}. Deine Taschen sind tief.")
            }
            (Verb::Drop, _) => ("You are not carrying that.", "Das hast du nicht dabei."),
            (Verb::Eat, _) => ("You are not that hungry.", "So groß ist dein Hunger nicht."),
            (Verb::Wear, _) => ("That would not suit you.", "Das würde dir nicht stehen."),
            (Verb::Talk | Verb::Ask | Verb::Knock, _) => {
                ("There is no answer.", "Es kommt keine Antwort.")
            }
            (Verb::Touch, _) => ("You feel nothing unexpected.", "Du fühlst nichts Unerwartetes."),
            (Verb::Buy, _) => ("Nobody here sells that.", "Das verkauft hier niemand."),
            (Verb::Clean, _) => {
                ("Cleaning is not part of the job.", "Putzen gehört nicht zum Auftrag.")
            }
            (Verb::Go, _) => ("That gets you no further.", "So kommst du nicht weiter."),
            (Verb::Close, _) => {
                ("There is no need to close {}.", "Es ist nicht nötig, {} zu schließen.")
            }
            (Verb::Open | Verb::Unlock, _) => {
                ("You find no way to open {}.", "Du weißt nicht, wie du {} öffnen solltest.")
            }
            (Verb::Push | Verb::Pull | Verb::Move | Verb::Turn, _) => (
                "You move {} as far as you can. Nothing comes of it.",
                "Du bewegst {}, so weit es geht. Das bringt nichts.",
            ),
            (Verb::Use | Verb::Put | Verb::Give, _) if is_carried => (
                "On what or whom? Say it like this: use {} on …",
                "Womit oder bei wem? Sag es so: benutze {} mit …",
            ),
            (Verb::Light | Verb::Cut | Verb::Fill | Verb::Fix, _) => (
                "If that is to be done at all, name the means: use … on {}.",
                "Wenn überhaupt, dann brauchst du etwas dafür: benutze {} mit …",
            ),
            _ => {
                return self.note(
                    "That gets you nowhere with {}.",
                    "So kommst du mit {} nicht weiter.",
                    &[&the(Dative)],
                );
            }
        };
        self.note(english, german, &[&the(Accusative)]);
    }
}
