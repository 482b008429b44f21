//! Choosing players: tap a known name, type a new one, or paste a list.

use std::collections::{BTreeMap, BTreeSet};

use leptos::prelude::*;
use turnierwart_tournament::plans::{Meant, Setup};
use turnierwart_tournament::{Id, Mode, Name, Person};

use crate::state;
use crate::state::notices::{Notices, use_notices};
use crate::state::people::{People, use_people};
use crate::text::{self, roster as words};
use crate::ui::{
    Button, Chip, Chips, Hint, Icon, Kind, ListEnd, LongList, Sheet, Symbol, use_sheet,
};
use crate::widgets::avatar::Avatar;
use crate::widgets::name_field::{NameField, ask_who};
use crate::widgets::player_list::{ListTarget, PasteListButton};

#[derive(Clone, Copy)]
pub struct Picker {
    setup: RwSignal<Setup>,
    typed: RwSignal<String>,
    /// Only a new name changes this order, so no chip moves under a finger.
    offered: RwSignal<Vec<Person>>,
    /// How many at the start of `offered` were added in this form.
    added: StoredValue<usize>,
    people: People,
    notices: Notices,
    sheet: Sheet,
}

impl Picker {
    pub fn new(setup: RwSignal<Setup>, typed: RwSignal<String>, offered: Vec<Person>) -> Self {
        let (offered, added) = (RwSignal::new(offered), StoredValue::new(0));
        let (people, notices, sheet) = (use_people(), use_notices(), use_sheet());
        let picker = Self { setup, typed, offered, added, people, notices, sheet };
        // Those of an earlier event may be missing from the roster.
        picker.offer(&setup.read_untracked().players);
        picker
    }

    /// With the name that is typed but not entered yet.
    pub fn count(self) -> usize {
        let is_waiting = Name::parse(&self.typed.read()).is_ok_and(|name| !self.has_picked(&name));
        self.setup.read().players.len() + usize::from(is_waiting)
    }

    /// Picks whoever is typed but not entered yet. False if that needs an answer first.
    pub fn take_typed(self) -> bool {
        let typed = self.typed.get_untracked();
        let name = match Name::parse(&typed) {
            Ok(name) if !self.has_picked(&name) => name,
            Err(error) if !typed.trim().is_empty() => {
                self.notices.error(error.message(text::language()));
                return false;
            }
            _ => return true,
        };
        self.typed.set(String::new());
        let meant = self.people.roster().read_untracked().meant_by(&name, &self.picked());
        match meant {
            Meant::AsTyped => self.enrol(vec![name], &self.picked()),
            Meant::Person(person) => self.pick(vec![person]),
            Meant::OneOf(people) => {
                let on_name = Callback::new(move |name| self.add(name));
                ask_who(
                    self.sheet,
                    name,
                    people,
                    on_name,
                    Callback::new(move |person| self.pick(vec![person])),
                );
                return false;
            }
        }
        true
    }

    fn picked(self) -> Vec<Id> {
        self.setup.read().players.iter().map(|person| person.id).collect()
    }

    fn has_picked(self, name: &Name) -> bool {
        let picked = self.picked();
        self.people.roster().read().named(name).iter().any(|person| picked.contains(&person.id))
    }

    fn add(self, name: Name) {
        let (is_namesake, question) = (self.has_picked(&name), words::namesake_in_event(&name));
        let add = move || self.enrol(vec![name.clone()], &self.picked());
        if is_namesake {
            self.sheet.confirm(words::namesake_title(), question, Kind::Primary, words::add(), add);
        } else {
            add();
        }
    }

    fn enrol(self, names: Vec<Name>, taken: &[Id]) {
        let people = self.people.roster().read_untracked().enrol(names, taken, &mut state::new_id);
        self.people.remember(&people);
        self.pick(people);
    }

    fn pick(self, people: Vec<Person>) {
        self.offer(&people);
        self.setup.write().pick(people);
    }

    /// New people stand near the field, where they were typed.
    fn offer(self, people: &[Person]) {
        let mut known: BTreeSet<Id> =
            self.offered.read_untracked().iter().map(|person| person.id).collect();
        let new: Vec<Person> =
            people.iter().filter(|person| known.insert(person.id)).cloned().collect();
        let at = self.added.get_value();
        self.added.set_value(at + new.len());
        self.offered.write().splice(at..at, new);
    }
}

#[component]
pub fn PlayerPicker(picker: Picker) -> impl IntoView {
    let Picker { setup, typed, people, notices, .. } = picker;
    // The alphabet is for searching.
    let found = Memo::new(move |_| match typed.read().trim() {
        "" => picker.offered.get(),
        query => people.matching(query),
    });
    let positions =
        Memo::new(move |_| picker.picked().into_iter().zip(1..).collect::<BTreeMap<Id, usize>>());
    let list = LongList::new(150, move || found.read().len());
    let shown = move || found.read().iter().take(list.shown()).cloned().collect::<Vec<_>>();
    let advice =
        move || if typed.read().is_empty() { words::type_names() } else { words::enter_adds() };
    let target = ListTarget {
        present: Signal::derive(move || picker.picked()),
        on_add: Callback::new(move |names| picker.enrol(names, &[])),
    };
    let pick_nobody = move || {
        let before = std::mem::take(&mut setup.write().players);
        let is_still_empty = move || setup.try_with(|setup| setup.players.is_empty()) == Some(true);
        notices.offer_while(
            words::nobody_picked(),
            text::events::undo(),
            is_still_empty,
            move || picker.pick(before),
        );
    };
    view! {
        <NameField
            query=typed
            list=target
            taken=move || picker.picked()
            on_name=move |name: Name| picker.add(name)
            on_person=move |person: Person| picker.pick(vec![person])
        />
        <Chips>
            <For each=shown key=|person| person.id let(person)>
                <PlayerChip picker person positions />
            </For>
        </Chips>
        <Show when=move || found.read().is_empty()><Hint>{advice}</Hint></Show>
        <ListEnd list />
        <div class="buttons">
            <PasteListButton kind=Kind::Quiet target />
            <Show when=move || !positions.read().is_empty()>
                <Button kind=Kind::Quiet icon=Symbol::Close on_press=pick_nobody>{words::pick_nobody()}</Button>
            </Show>
        </div>
    }
}

#[component]
fn PlayerChip(
    picker: Picker,
    person: Person,
    positions: Memo<BTreeMap<Id, usize>>,
) -> impl IntoView {
    let (id, name) = (person.id, person.name.to_string());
    let position = Memo::new(move |_| positions.read().get(&id).copied());
    let seed = Memo::new(move |_| {
        let is_seeded = picker
            .setup
            .with(|setup| setup.mode == Some(Mode::Knockout) && setup.rules.seed_in_order);
        position.get().filter(|_| is_seeded)
    });
    let toggle = move || {
        picker.offer(std::slice::from_ref(&person));
        picker.setup.write().toggle(person.clone());
        picker.typed.maybe_update(|typed| !std::mem::take(typed).is_empty());
    };
    view! {
        <Chip pressed=move || position.get().is_some() on_press=toggle>
            <span class="picked-mark">
                <Avatar name=name.clone() />
                <span>{move || seed.get().map(|seed| view! { <b>{seed} ". "</b> })} <Icon symbol=Symbol::Check /></span>
            </span>
            <bdi>{name}</bdi>
        </Chip>
    }
}
