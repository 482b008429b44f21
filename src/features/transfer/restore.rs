//! The preview of a backup.

use std::rc::Rc;

use turnierwart_tournament::files::Backup;
use wasm_bindgen_futures::spawn_local;

use super::{answers, items, ok_button, paragraph};
use crate::store::backups::Restoration;
use crate::store::{Role, trouble};
use crate::text::{self, transfer as words};
use crate::ui::{self, Action, Tone, notice, sheet};

pub(super) fn contents(backup: &Backup) -> String {
    let people = backup.people.iter().filter(|person| !person.removed).count();
    let mut counts =
        vec![words::event_count(backup.events.len()), text::common::player_count(people)];
    counts.extend((!backup.saves.is_empty()).then(|| words::save_count(backup.saves.len())));
    counts.join(" · ")
}

pub(super) async fn show(backup: Backup) {
    let (contents, damaged) = (contents(&backup), backup.damaged);
    let plan = match Restoration::plan(backup).await {
        Ok(plan) => Rc::new(plan),
        Err(error) => return notice::error(&trouble::describe(&error)),
    };
    sheet::open(words::restore_backup(), move || {
        let mut views = vec![ui::hint(&contents)];
        views.extend(
            (damaged > 0).then(|| ui::banner(Tone::Warning, &words::damaged(damaged), Vec::new())),
        );
        views.push(items("effects", effects(&plan), usize::MAX));
        let answer = |label, role| -> (&str, Action) {
            let plan = plan.clone();
            (label, Rc::new(move || spawn_local(restore(plan.clone(), role))))
        };
        if plan.changes_nothing() {
            views.extend([paragraph(words::nothing_new()), ok_button()]);
        } else if plan.has_running_event() {
            let watch = answer(words::restore_and_watch(), Role::Watching);
            let lead = answer(words::restore_and_lead(), Role::Leading);
            views.extend([paragraph(words::running_inside()), answers(vec![watch, lead])]);
        } else {
            views.push(answers(vec![answer(words::restore(), Role::Leading)]));
        }
        views
    });
}

fn effects(plan: &Restoration) -> Vec<String> {
    type Sentence = fn(usize) -> String;
    let lines: [(usize, Sentence); 8] = [
        (plan.added.len() - plan.diverged, |count| words::events_new(count)),
        (plan.continued.len(), |count| words::events_continued(count)),
        (plan.diverged, |count| words::events_diverged(count)),
        (plan.known, |count| words::events_known(count)),
        (plan.deleted_here, |count| words::events_deleted_here(count)),
        (plan.new_people, |count| words::strangers(count)),
        (plan.saves.len(), |count| words::saves_new(count)),
        (plan.saves_kept, |count| words::saves_kept(count)),
    ];
    lines.into_iter().filter(|line| line.0 > 0).map(|(count, say)| say(count)).collect()
}

async fn restore(plan: Rc<Restoration>, role: Role) {
    let outcome = plan.carry_out(role).await;
    sheet::close();
    match outcome {
        Ok(()) => notice::show(words::restored()),
        Err(error) => trouble::report(&error),
    }
}
