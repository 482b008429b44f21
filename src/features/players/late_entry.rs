//! How a player who comes late, or comes back, gets in.

use leptos::prelude::*;
use turnierwart_tournament::{
    Command, Event, LateEntry, Missed, Person, PlayerId, Start, isolated,
};

use crate::state::events::{EventSession, use_session};
use crate::state::people::{People, use_people};
use crate::text::{self, players as words};
use crate::ui::{Button, Choice, Hint, Kind, RowButton, Sheet, Stepper, Switch, Symbol, use_sheet};
use crate::widgets::commands::{Commands, use_commands};
use crate::widgets::player_actions::{describe_match, has_open_table, use_player_actions};

#[derive(Clone, PartialEq)]
pub enum Arriving {
    New(Person),
    Back(PlayerId),
}

impl Arriving {
    fn returning(&self) -> Option<PlayerId> {
        if let Self::Back(player) = *self { Some(player) } else { None }
    }
}

#[derive(Clone, Copy)]
pub struct LateEntries {
    session: EventSession,
    commands: Commands,
    people: People,
    sheet: Sheet,
}

pub fn use_late_entry() -> LateEntries {
    let (session, commands) = (use_session(), use_commands());
    LateEntries { session, commands, people: use_people(), sheet: use_sheet() }
}

impl LateEntries {
    /// Asks how the player comes in, if there is anything to ask.
    pub fn begin(self, who: Arriving) {
        let has_choice =
            |event: &Event| event.pod_count() > 1 || event.rounds_missed(who.returning()) > 0;
        if !self.session.peek(has_choice) {
            return self.enter(who, LateEntry::default());
        }
        let name = match &who {
            Arriving::New(person) => person.name.to_string(),
            Arriving::Back(player) => self.session.peek(|event| event.name(*player).to_owned()),
        };
        let name = isolated(name);
        let title = words::how_to_enter(&name);
        self.sheet.open(title, move || view! { <EntryForm who=who.clone() name=name.clone() /> });
    }

    fn enter(self, who: Arriving, how: LateEntry) {
        self.sheet.close();
        match who {
            Arriving::Back(player) => self.commands.send_told(Command::Reenter(player, how)),
            Arriving::New(person) => {
                let command = Command::AddPlayer(person.registration(), how);
                self.commands.send_warned_then(command, move || {
                    self.commands.tell();
                    if !self.session.local().example {
                        self.people.remember(std::slice::from_ref(&person));
                    }
                });
            }
        }
    }
}

#[component]
fn EntryForm(who: Arriving, name: String) -> impl IntoView {
    let (session, late_entry, actions) = (use_session(), use_late_entry(), use_player_actions());
    let (returning, who) = (who.returning(), StoredValue::new(who));
    let pods = session.peek(Event::pod_count);
    let suggested = session.peek(|event| event.suggested_entry(returning));
    let (pod, missed) =
        (RwSignal::new(suggested.pod.unwrap_or(0)), RwSignal::new(suggested.missed));
    let missed_rounds = move || session.with(|event| event.rounds_missed_in(returning, pod.get()));
    let start = RwSignal::new(suggested.start);
    let move_to = move |number: usize| {
        pod.set(number - 1);
        start.set(session.peek(|event| event.suggested_start(returning, number - 1)));
    };
    let opponent = Memo::new(move |_| {
        session.with(|event| match event.suggested_start(returning, pod.get()) {
            Start::Against(other) => Some(other),
            _ if missed_rounds() == 0 => None,
            _ => event.free_opponents(returning, pod.get()).first().copied(),
        })
    });
    let play_now = move || {
        let other = opponent.get()?;
        let (label, detail) = session.peek(|event| describe_match(event, returning, other));
        let value = Signal::derive(move || start.get() == Start::Against(other));
        let switch = move |on| start.set(if on { Start::Against(other) } else { Start::NextRound });
        Some(view! { <Switch label detail value on_change=switch /> })
    };
    let waits = move || start.get() == Start::NextRound;
    let from_when =
        move || match session.with(|event| (event.pod_round(pod.get()), event.settings().rounds)) {
            _ if !waits() || missed_rounds() == 0 => None,
            (round, of) if round < of => Some(words::from_next_round(&name, round + 1)),
            _ => Some(words::no_round_left().to_owned()),
        };
    let ways_to_count = || {
        vec![
            (Missed::Nothing, words::as_nothing()),
            (Missed::Loss, words::as_loss()),
            (Missed::Bye, text::rounds::bye()),
        ]
    };
    let enter = move |start| {
        let how = LateEntry { missed: missed.get(), start, pod: Some(pod.get()) };
        late_entry.enter(who.get_value(), how);
    };
    view! {
        <Show when=move || { pods > 1 }>
            <Stepper
                label=words::pod()
                range={1..=pods}
                value=Signal::derive(move || pod.get() + 1)
                on_change=move_to
            />
        </Show>
        {play_now}
        <Show when=move || { missed_rounds() > usize::from(!waits()) }>
            <Choice
                legend=words::missed_rounds()
                options=ways_to_count()
                value=missed
                on_change=move |way| missed.set(way)
            />
        </Show>
        <Hint>{from_when}</Hint>
        <Button kind=Kind::Primary on_press=move || enter(start.get())>{words::enter()}</Button>
        <Show when=move || { missed_rounds() > 0 && session.with(has_open_table) }>
            <hr />
            <RowButton
                icon=Symbol::Swap
                title=words::stand_in()
                detail=words::stand_in_detail()
                on_press=move || actions.pick_absent(move |absent| enter(Start::InPlaceOf(absent)))
            />
        </Show>
    }
}
