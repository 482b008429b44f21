//! The preview of a backup.

use std::sync::Arc;

use leptos::prelude::*;
use turnierwart_tournament::format::club::SERIES;
use turnierwart_tournament::plans::{Extent, RestorePlan, Role, differences};
use turnierwart_tournament::{Event, Roster};

use super::answers::{Answers, Storing};
use super::differences::Differences;
use super::people_questions::{LastEvents, PeopleQuestions};
use crate::state::backup::Contents;
use crate::state::copies::Basis;
use crate::state::notices::use_notices;
use crate::state::people::use_people;
use crate::text::{self, transfer as words};
use crate::ui::{Banner, Choice, Fold, ListEnd, LongList, Tone};
use crate::widgets::backup_contents::BackupContents;
use crate::widgets::short_list::ShortList;

const CHOICES_AT_ONCE: usize = 10;

#[component]
pub fn RestorePreview(
    plan: RestorePlan,
    basis: Basis,
    last_events: Arc<LastEvents>,
    contents: Contents,
    damaged: usize,
) -> impl IntoView {
    let (notices, roster, storing) = (use_notices(), use_people().roster(), Storing::new(basis));
    let effects = effects(&plan, &roster.read_untracked());
    let has_news = !plan.changes(Role::Watching, &roster.read_untracked()).is_empty();
    let (matching, choices) = (RwSignal::new(plan.matching.clone()), plan.choices.len());
    let plan = RwSignal::new(plan);
    let list = LongList::new(CHOICES_AT_ONCE, move || choices);
    let asks_for_role = Memo::new(move |_| plan.read().brings_running_event());
    let answers = Signal::derive(move || match asks_for_role.get() {
        true => vec![
            (Role::Watching, words::restore_and_watch()),
            (Role::Leading, words::restore_and_lead()),
        ],
        false => vec![(Role::Watching, if has_news { words::restore() } else { words::ok() })],
    });
    let on_answer = Callback::new(move |role| {
        plan.write_untracked().matching = matching.get();
        let changes = plan.read().changes(role, &roster.read());
        storing.store(changes, move |_| {
            if has_news {
                notices.show(words::restored());
            }
        });
    });
    view! {
        <BackupContents contents />
        {(damaged > 0).then(|| view! { <Banner tone=Tone::Warning message=words::damaged(damaged) /> })}
        <ShortList class="effects" items=effects most=12 />
        <div class="questions" hidden=choices == 0>
            <For each=move || 0..choices.min(list.shown()) key=|&index| index let(index)>
                <CopyQuestion plan index />
            </For>
            <ListEnd list />
        </div>
        <PeopleQuestions matching last_events />
        {(!has_news).then(|| view! { <p>{words::nothing_new()}</p> })}
        <Show when=move || asks_for_role.get()><p>{words::running_inside()}</p></Show>
        <Answers storing answers on_answer />
    }
}

#[component]
fn CopyQuestion(plan: RwSignal<RestorePlan>, index: usize) -> impl IntoView {
    let choice = plan.read_untracked().choices[index].clone();
    let option = |whose: &str, event: &Event| {
        let results = words::result_count(Extent::of(event).results);
        format!("{whose}\n{} · {results}", event.phase().label(text::language()))
    };
    let theirs = if choice.was_set_aside { words::rejected_copy() } else { words::backups_copy() };
    let options = vec![
        (false, option(words::my_copy(), &choice.ours)),
        (true, option(theirs, &choice.theirs)),
    ];
    let legend = words::which_counts(format!("\u{2068}{}\u{2069}", choice.ours.settings().title));
    let value = Memo::new(move |_| plan.read().choices[index].takes_theirs);
    let choose = move |takes_theirs| plan.write().choices[index].takes_theirs = takes_theirs;
    let all = differences(&choice.ours, &choice.theirs, text::language());
    view! {
        <div>
            <Choice legend options value on_change=choose />
            {(!all.is_empty()).then(|| view! { <Fold summary=words::differences()><Differences all /></Fold> })}
        </div>
    }
}

fn effects(plan: &RestorePlan, roster: &Roster) -> Vec<String> {
    type Sentence = fn(usize) -> String;
    let (counts, saves) = (plan.counts, &plan.saves);
    let replacing = saves.writes.iter().filter(|write| write.replaces.is_some()).count();
    let series = plan.club.iter().filter(|write| write.key.starts_with(SERIES)).count();
    let lines: [(usize, Sentence); 12] = [
        (counts.added, |count| words::events_new(count)),
        (counts.continued, |count| words::events_continued(count)),
        (plan.choices.len(), |count| words::events_diverged(count)),
        (counts.second_copies, |count| words::second_copies(count)),
        (counts.known, |count| words::events_known(count)),
        (counts.deleted_here, |count| words::events_deleted_here(count)),
        (counts.added_as_deleted, |count| words::events_added_as_deleted(count)),
        (series, |count| words::series_new(count)),
        (plan.club.len() - series, |count| words::photos_new(count)),
        (saves.writes.len() - replacing, |count| words::saves_new(count)),
        (replacing, |_| words::save_replaces_set_up().into()),
        (saves.kept, |count| words::saves_kept(count)),
    ];
    let lines = lines.into_iter().filter(|line| line.0 > 0).map(|(count, say)| say(count));
    let renames = plan.matching.renames(roster).into_iter().map(|names| {
        let [old, new] = names.map(|name| format!("\u{2068}{name}\u{2069}"));
        words::renamed(old, new)
    });
    lines.chain(renames).collect()
}
