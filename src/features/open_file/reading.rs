//! From a file's bytes to the sheet with its preview, or with the cause of its refusal.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use turnierwart_tournament::files::{self, Backup, Content, ReadError};
use turnierwart_tournament::plans::{HandOver, Matching};
use turnierwart_tournament::{Attendance, Event};

use super::event_preview::EventPreview;
use super::people_questions::LastEvents;
use super::restore_preview::RestorePreview;
use crate::platform::files::FileError;
use crate::platform::frames;
use crate::platform::incoming::Incoming;
use crate::route::{Route, Router, use_router};
use crate::state::backup::{Backups, Contents, use_backups};
use crate::state::copies::{Copies, use_copies};
use crate::state::import::{Pending, use_pending_import};
use crate::state::progress::Progress;
use crate::state::reader;
use crate::state::saving::{StorageError, describe};
use crate::text::{self, transfer as words};
use crate::ui::{Button, Hint, Kind, Sheet, use_sheet};
use crate::widgets::progress_bar::ProgressBar;

/// A sheet's title and content.
type Preview = (String, ViewFn);

enum Found {
    Preview(Preview),
    /// They are for the import's page.
    Tables(Vec<u8>),
}

#[derive(Clone, Copy)]
pub struct FileReader {
    router: Router,
    pending: Pending,
    sheet: Sheet,
    copies: Copies,
    backups: Backups,
    own_sheet: StoredValue<Option<u32>>,
}

impl FileReader {
    pub fn new() -> Self {
        let (sheet, copies, backups) = (use_sheet(), use_copies(), use_backups());
        let (router, pending) = (use_router(), use_pending_import());
        Self { router, pending, sheet, copies, backups, own_sheet: StoredValue::new(None) }
    }

    /// Whether the open sheet is about a file.
    pub fn is_showing(self) -> bool {
        self.sheet.current().is_some_and(|open| Some(open) == self.own_sheet.get_value())
    }

    /// Closing the sheet while the file is read drops the file.
    pub fn show(self, Incoming { name, content }: Incoming) {
        let progress = Progress::new();
        let shown = progress.clone();
        let bar = move || view! { <ProgressBar label=words::reading() progress=shown.clone() /> };
        let this_sheet = self.open((words::open().into(), bar.into()));
        spawn_local(async move {
            frames::painted().await;
            let preview = self.read(content, progress).await;
            match preview {
                _ if untrack(|| self.sheet.current()) != this_sheet => {}
                Ok(Found::Preview(preview)) => _ = self.open(preview),
                Ok(Found::Tables(bytes)) => self.import(name, bytes),
                Err(cause) => _ = self.open(refusal(name, cause)),
            }
        });
    }

    /// Files that arrive while the import's page is open join those that it shows.
    fn import(self, name: String, bytes: Vec<u8>) {
        if untrack(|| self.router.current()) != Route::Import {
            self.pending.clear();
        }
        self.pending.files.update(|files| {
            files
                .retain(|(other, content)| *other != name || name.is_empty() && **content != bytes);
            files.push((name, Arc::new(bytes)));
        });
        self.sheet.close();
        self.router.go(Route::Import);
    }

    fn open(self, (title, content): Preview) -> Option<u32> {
        self.sheet.open(title, content);
        let opened = untrack(|| self.sheet.current());
        self.own_sheet.try_set_value(opened);
        opened
    }

    async fn read(
        self,
        bytes: Result<Vec<u8>, FileError>,
        progress: Progress,
    ) -> Result<Found, String> {
        let language = text::language();
        let bytes = bytes.map_err(|error| match error {
            FileError::TooLarge { .. } => ReadError::FarTooLarge.message(language),
            FileError::Unreadable(cause) => words::unreadable(cause),
            FileError::EmptyShare => words::empty_share().to_owned(),
        })?;
        let reading = progress.part(0.0, 0.6);
        let mut pause = async |share| reading.step(share).await;
        let refused = |error: ReadError| error.message(language);
        let content = match files::plain_json(&bytes).map_err(refused)? {
            Some(json) => files::read_json(json, &mut pause).await,
            None => match reader::json_in(&bytes).await? {
                Some(json) => files::read_json(&json, &mut pause).await,
                None => return Ok(Found::Tables(bytes)),
            },
        };
        drop(bytes);
        let preview = match content.map_err(refused)? {
            Content::Event { event, hand_over, club } => self.event(event, hand_over, club).await,
            Content::Results(event) => self.event(event, None, Vec::new()).await,
            Content::Backup(backup) => self.backup(backup, progress.part(0.6, 1.0)).await,
        };
        preview.map(Found::Preview).map_err(|error| describe(&error))
    }

    async fn event(
        self,
        event: Event,
        hand_over: Option<HandOver>,
        club: Vec<(String, String)>,
    ) -> Result<Preview, StorageError> {
        let title = event.settings().title.clone();
        let (plan, basis) = self.copies.plan(event, hand_over, club).await?;
        let last_events = self.last_events(&plan.matching, Attendance::default()).await?;
        let view = move || {
            view! { <EventPreview plan=plan.clone() basis=basis.clone() last_events=last_events.clone() /> }
        };
        Ok((title, view.into()))
    }

    async fn backup(self, backup: Backup, progress: Progress) -> Result<Preview, StorageError> {
        let (contents, damaged) = (Contents::of(&backup), backup.damaged);
        let mut theirs = Attendance::default();
        for (event, _) in backup.events.iter().filter(|(_, marks)| *marks == Default::default()) {
            theirs.add_event(event);
        }
        let (plan, basis) = self.backups.plan(backup, progress).await?;
        let last_events = self.last_events(&plan.matching, theirs).await?;
        let view = move || {
            view! { <RestorePreview plan=plan.clone() basis=basis.clone() last_events=last_events.clone() contents damaged /> }
        };
        Ok((words::restore_backup().into(), view.into()))
    }

    async fn last_events(
        self,
        matching: &Matching,
        theirs: Attendance,
    ) -> Result<Arc<LastEvents>, StorageError> {
        let is_needed = !matching.questions().is_empty();
        let ours = if is_needed { self.copies.attendance().await? } else { Attendance::default() };
        Ok(Arc::new(LastEvents { ours, theirs }))
    }
}

fn refusal(name: String, cause: String) -> Preview {
    let view = move || {
        let (sheet, name) = (use_sheet(), name.clone());
        view! {
            <Hint>{name}</Hint>
            <p class="cause">{cause.clone()}</p>
            <p>{words::nothing_changed()}</p>
            <Hint>{words::lists_elsewhere()}</Hint>
            <div class="ways">
                <Button kind=Kind::Primary on_press=move || sheet.close()>{words::ok()}</Button>
            </div>
        }
    };
    (words::refused().into(), view.into())
}
