//! Who the players of an arriving event are in this device's roster.

use std::collections::BTreeMap;

use crate::{Event, Id, Name, Person, Player, Roster, order, search_key};

const MOST_CANDIDATES: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Recognition {
    /// The roster knows the player's id.
    Known,
    /// Exactly this person has the player's name.
    ByName(Id),
    /// The organizer must choose among these people, or none.
    Unsure(Vec<Id>),
    New,
}

/// One answer for each of [`Event::players`]: by id, then by name.
pub fn recognise(event: &Event, roster: &Roster) -> Vec<Recognition> {
    let players = event.players();
    let known = |player: &Player| roster.find(player.person).map(|person| person.id);
    let mut taken = order::set(players.iter().filter_map(known));
    let strangers = || players.iter().filter(|player| known(player).is_none());
    let entered = Roster::new(strangers().map(|p| Person::new(p.person, p.name.clone())).collect());
    let free = roster.people().iter().filter(|person| !taken.contains(&person.id));
    let lookalikes = Lookalikes::new(free);

    let certain = |player: &Player| {
        if known(player).is_some() {
            return Recognition::Known;
        }
        // A bare "Anna" is certain only if no other Anna could be meant.
        let is_plain = !player.name.last().is_empty() || lookalikes.of(&player.name).len() == 1;
        match roster.named(&player.name)[..] {
            [only]
                if is_plain && entered.named(&player.name).len() == 1 && taken.insert(only.id) =>
            {
                Recognition::ByName(only.id)
            }
            _ => Recognition::New,
        }
    };
    let mut answers: Vec<Recognition> = players.iter().map(certain).collect();
    for (answer, player) in answers.iter_mut().zip(players) {
        if *answer == Recognition::New {
            let mut candidates = lookalikes.of(&player.name);
            candidates.retain(|id| !taken.contains(id));
            if !candidates.is_empty() {
                *answer = Recognition::Unsure(candidates);
            }
        }
    }
    answers
}

impl Roster {
    /// The records to store so that the roster knows every player of `event`. `people` says for
    /// each player who they are; one person stands for one player only, and the others are new.
    pub fn linked(&self, event: &Event, people: &[Option<Id>]) -> Vec<Person> {
        let players = event.players();
        let mut taken =
            order::set(players.iter().filter_map(|player| Some(self.find(player.person)?.id)));
        let strangers = players.iter().filter(|player| self.find(player.person).is_none());
        let record = |player: &Player| {
            let stranger = Person::new(player.person, player.name.clone());
            let chosen = people.get(player.id.index()).and_then(|&id| self.find(id?));
            match chosen.filter(|person| taken.insert(person.id)) {
                Some(person) => person.clone().merged_with(&stranger),
                None => stranger,
            }
        };
        strangers.map(record).collect()
    }
}

/// People by their whole name and by its short forms, all without accents.
#[derive(Default)]
struct Lookalikes {
    by_whole: BTreeMap<String, Vec<usize>>,
    by_short: BTreeMap<String, Vec<usize>>,
    ids: Vec<Id>,
}

impl Lookalikes {
    fn new<'a>(people: impl Iterator<Item = &'a Person>) -> Self {
        let mut index = Self::default();
        for (position, person) in people.enumerate() {
            let [whole, initial, first] = forms(&person.name);
            index.by_whole.entry(whole).or_default().push(position);
            for short in [initial, first] {
                index.by_short.entry(short).or_default().push(position);
            }
            index.ids.push(person.id);
        }
        index
    }

    /// Those with this name, those whose name it shortens, and those whose name shortens it.
    fn of(&self, name: &Name) -> Vec<Id> {
        let [whole, initial, first] = forms(name);
        let groups = [
            self.by_whole.get(&whole),
            self.by_short.get(&whole),
            self.by_whole.get(&initial),
            self.by_whole.get(&first),
        ];
        let mut found = Vec::new();
        for &position in groups.into_iter().flatten().flatten() {
            if found.len() == MOST_CANDIDATES {
                break;
            }
            if !found.contains(&self.ids[position]) {
                found.push(self.ids[position]);
            }
        }
        found
    }
}

/// "anna bauer", "anna b" and "anna".
fn forms(name: &Name) -> [String; 3] {
    let whole = search_key(name.to_string().trim_end_matches('.'));
    let first = search_key(name.first());
    let initial = search_key(name.last()).chars().next();
    [whole, initial.map_or_else(|| first.clone(), |letter| format!("{first} {letter}")), first]
}
