//! The plan of the page: made anew after every answer, and stored on a tap.

use std::sync::Arc;

use futures::future::{AbortHandle, Abortable};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;
use turnierwart_tournament::import::plan::ImportPlan;

use crate::route::{Route, Router, Tab, use_router};
use crate::state::import::{Importer, use_importer};
use crate::state::notices::{Notices, use_notices};
use crate::state::progress::Progress;
use crate::state::reader;
use crate::state::saving::{StorageError, describe};
use crate::text::{import as words, transfer};

/// Typing gives one answer after the other.
const PAUSE_MS: u32 = 100;

#[derive(Clone, Copy)]
pub struct Planning {
    pub importer: Importer,
    pub is_loaded: Memo<bool>,
    /// Without a heading there is none yet.
    pub plan: RwSignal<Arc<ImportPlan>>,
    /// What is being done. Meanwhile the plan may be out of date, and is not stored.
    pub work: RwSignal<Option<(&'static str, Progress)>>,
    pub failure: RwSignal<Option<String>>,
    running: StoredValue<Option<AbortHandle>>,
    router: Router,
    notices: Notices,
}

impl Planning {
    pub fn start() -> Self {
        let importer = use_importer();
        let planning = Self {
            importer,
            is_loaded: Memo::new(move |_| importer.is_loaded()),
            plan: RwSignal::default(),
            work: RwSignal::default(),
            failure: RwSignal::default(),
            running: StoredValue::default(),
            router: use_router(),
            notices: use_notices(),
        };
        Effect::new(move || {
            planning.importer.pending.files.track();
            planning.importer.pending.answers.track();
            if planning.is_loaded.get() {
                untrack(|| planning.plan_anew());
            }
        });
        on_cleanup(move || planning.stop());
        planning
    }

    /// The user's answer, or else the plan's own.
    pub fn chosen(self, key: &str) -> String {
        let (answers, plan) = (self.importer.pending.answers.read(), self.plan.read());
        let columns = plan.mappings.iter().flat_map(|mapping| &mapping.columns);
        let mut questions = columns.chain(&plan.questions).chain(&plan.minor_questions);
        let suggested = || Some(&questions.find(|question| question.key == key)?.chosen);
        answers.get(key).or_else(suggested).cloned().unwrap_or_default()
    }

    pub fn answer(self, key: &str, value: String) {
        self.importer.pending.answers.write().insert(key.to_owned(), value);
    }

    pub fn cancel(self) {
        self.importer.pending.clear();
    }

    fn stop(self) {
        self.running.try_get_value().flatten().inspect(|running| running.abort());
    }

    fn plan_anew(self) {
        self.stop();
        self.failure.set(None);
        let (files, progress) = (self.importer.pending.files.get(), Progress::new());
        self.work.set((!files.is_empty()).then(|| (transfer::reading(), progress.clone())));
        if files.is_empty() {
            return self.plan.set(Arc::default());
        }
        let (handle, registration) = AbortHandle::new_pair();
        self.running.set_value(Some(handle.clone()));
        spawn_local(async move {
            TimeoutFuture::new(PAUSE_MS).await;
            if handle.is_aborted() {
                return;
            }
            // Only the worker is cut short: a read of the database must run to its end.
            let request = self.importer.request().await.map_err(|error| describe(&error));
            let planning = async { reader::plan(&request?, &files, &progress).await };
            let Ok(plan) = Abortable::new(planning, registration).await else { return };
            self.failure.try_set(plan.as_ref().err().cloned());
            self.plan.try_set(Arc::new(plan.unwrap_or_default()));
            self.work.try_set(None);
        });
    }

    pub fn store(self) {
        let (plan, Some(progress)) = (self.plan.get_untracked(), self.begin(transfer::storing()))
        else {
            return;
        };
        spawn_local(async move {
            let outcome = self.importer.store(&plan, progress).await;
            let is_open = self.work.try_set(None).is_none();
            match (outcome, plan.events.first()) {
                (Ok(()), Some(&(id, _))) if plan.opens_event && is_open => {
                    self.router.replace(Route::Event(id, Tab::Round))
                }
                (Ok(()), _) => {
                    if is_open {
                        self.router.replace(Route::History);
                    }
                    self.notices.offer(
                        words::imported(plan.events.len()),
                        words::undo(),
                        move || self.undo(),
                    );
                }
                (Err(StorageError::Conflict), _) => {
                    self.importer.pending.answers.notify();
                    self.notices.error(words::changed_meanwhile());
                }
                (Err(error), _) => self.notices.error(format!(
                    "{} {}",
                    describe(&error),
                    transfer::nothing_changed()
                )),
            }
        });
    }

    /// It also works after the page has gone.
    pub fn undo(self) {
        let Some(progress) = self.begin(words::undoing()) else { return };
        spawn_local(async move {
            match self.importer.undo(progress).await {
                Ok(()) => self.notices.show(words::undone()),
                Err(error) => self.notices.error(describe(&error)),
            }
            self.work.try_set(None);
        });
    }

    fn begin(self, label: &'static str) -> Option<Progress> {
        let (progress, is_busy) =
            (Progress::new(), self.work.try_with_untracked(Option::is_some) == Some(true));
        (!is_busy).then(|| {
            self.work.try_set(Some((label, progress.clone())));
            progress
        })
    }
}
