//! Asking who the people in a file are among this device's players.

use std::sync::Arc;

use leptos::prelude::*;
use turnierwart_tournament::plans::Matching;
use turnierwart_tournament::{Attendance, Attended, Id, Person};

use crate::platform::system;
use crate::state::people::use_people;
use crate::text::{self, transfer as words};
use crate::ui::{Choice, Hint, ListEnd, LongList};

const QUESTIONS_AT_ONCE: usize = 20;
const EVENTS_NAMED: usize = 2;

/// Who played where, on this device and in the file. It tells namesakes apart.
pub struct LastEvents {
    pub ours: Attendance,
    pub theirs: Attendance,
}

#[component]
pub fn PeopleQuestions(
    matching: RwSignal<Matching>,
    last_events: Arc<LastEvents>,
) -> impl IntoView {
    let (questions, recognised, added) =
        matching.with_untracked(|it| (it.questions(), it.recognised(), it.added()));
    let counts = [
        (recognised > 0).then(|| words::recognised(recognised)),
        (added > 0).then(|| words::strangers(added)),
    ];
    let counts = counts.into_iter().flatten().collect::<Vec<_>>().join(" ");
    let total = questions.len();
    let list = LongList::new(QUESTIONS_AT_ONCE, move || total);
    let shown = move || questions.iter().copied().take(list.shown()).collect::<Vec<_>>();
    view! {
        <Hint>{counts}</Hint>
        <div class="questions" hidden=total == 0>
            <For each=shown key=|&stranger| stranger let(stranger)>
                <Question matching stranger last_events=last_events.clone() />
            </For>
            <ListEnd list />
        </div>
    }
}

#[component]
fn Question(
    matching: RwSignal<Matching>,
    stranger: usize,
    last_events: Arc<LastEvents>,
) -> impl IntoView {
    let roster = use_people().roster().read_untracked();
    let asked = matching.read_untracked().strangers()[stranger].clone();
    let mut legend = words::who_is(isolated(&asked.person.name));
    if let Some(events) = describe(&last_events.theirs, &asked.person) {
        legend = format!("{legend}\n{}", words::played_in_file(events));
    }
    let option = |person: &Person| {
        let events = describe(&last_events.ours, person);
        let events = events.as_deref().unwrap_or(words::never_played());
        (Some(person.id), format!("{}\n{events}", isolated(&person.name)))
    };
    let candidates = asked.candidates.iter().filter_map(|&id| roster.find(id));
    let mut options: Vec<(Option<Id>, String)> = candidates.map(option).collect();
    options.push((None, words::somebody_new().into()));
    let value = Memo::new(move |_| matching.read().strangers()[stranger].answer);
    let answer = move |person| matching.write().answer(stranger, person);
    view! { <Choice legend options value on_change=answer /> }
}

/// "Friday Cube 41 (4 Dec 2026) and Friday Cube 40 (27 Nov 2026)"
fn describe(attendance: &Attendance, person: &Person) -> Option<String> {
    let named = |Attended { title, day, .. }: &Attended| match day {
        Some(day) => format!("{} ({})", isolated(title), system::format_day(*day)),
        None => isolated(title),
    };
    let events: Vec<_> =
        attendance.events_of(person).into_iter().take(EVENTS_NAMED).map(named).collect();
    (!events.is_empty()).then(|| text::language().list(&events))
}

fn isolated(name: &impl std::fmt::Display) -> String {
    format!("\u{2068}{name}\u{2069}")
}
