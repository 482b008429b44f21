//! The preview of a backup.

use std::cell::Cell;
use std::rc::Rc;

use turnierwart_tournament::files::Backup;
use wasm_bindgen_futures::spawn_local;

use super::{group, items, paragraph};
use crate::store::backups::Restoration;
use crate::store::{Role, trouble};
use crate::text::{self, transfer as words};
use crate::ui::{self, Kind, Tone, notice, sheet};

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
        views.push(items("effects", effects(&plan), usize::MAX - 1));
        let is_pressed = Rc::new(Cell::new(false));
        let button = |kind, label, role| {
            let (plan, is_pressed) = (plan.clone(), is_pressed.clone());
            ui::button(kind, "", label, move || {
                if !is_pressed.replace(true) {
                    spawn_local(restore(plan.clone(), role));
                }
            })
        };
        let buttons = if plan.changes_nothing() {
            views.push(paragraph(words::nothing_new()));
            vec![ui::button(Kind::Tonal, "", text::common::dismiss(), sheet::close)]
        } else if plan.has_running_event() {
            views.push(paragraph(words::running_inside()));
            vec![
                button(Kind::Tonal, words::restore_and_watch(), Role::Watching),
                button(Kind::Primary, words::restore_and_lead(), Role::Leading),
            ]
        } else {
            vec![button(Kind::Primary, words::restore(), Role::Leading)]
        };
        views.push(group("ways", buttons));
        views
    });
}

fn effects(plan: &Restoration) -> Vec<String> {
    type Sentence = fn(usize) -> String;
    let lines: [(usize, Sentence); 7] = [
        (plan.added.len() - plan.diverged, |count| words::events_new(count)),
        (plan.continued.len(), |count| words::events_continued(count)),
        (plan.diverged, |count| words::events_diverged(count)),
        (plan.known, |count| words::events_known(count)),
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
