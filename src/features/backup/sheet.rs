//! The sheet that writes the backup file.

use std::sync::Arc;

use leptos::either::EitherOf3;
use leptos::prelude::*;
use leptos::task::spawn_local;

use super::save_out::save_out;
use crate::platform::system;
use crate::state::backup::{Flaw, WrittenBackup, use_backups};
use crate::state::notices::use_notices;
use crate::state::preferences::use_preferences;
use crate::state::progress::Progress;
use crate::state::saving::describe;
use crate::text::{self, transfer as words};
use crate::ui::{Banner, Button, Kind, Sheet, Tone, use_sheet};
use crate::widgets::backup_contents::BackupContents;
use crate::widgets::deliver::{JSON, OutgoingFile, Way, WayButtons};
use crate::widgets::progress_bar::ProgressBar;

pub(super) fn offer(sheet: Sheet) {
    sheet.open(words::back_up_all(), || view! { <BackupSheet /> });
}

/// It collects first, because sharing must follow a tap at once.
#[component]
fn BackupSheet() -> impl IntoView {
    let (backups, progress, written_at) = (use_backups(), Progress::new(), system::now());
    let outcome = RwSignal::new(None);
    let writing = backups.write(progress.clone());
    spawn_local(async move { _ = outcome.try_set(Some(writing.await.map(Arc::new))) });
    move || match outcome.get() {
        None => EitherOf3::A(
            view! { <ProgressBar label=words::collecting() progress=progress.clone() /> },
        ),
        Some(Ok(backup)) => EitherOf3::B(view! { <Ready backup written_at /> }),
        Some(Err(error)) => {
            EitherOf3::C(view! { <Banner tone=Tone::Error message=describe(&error) /> })
        }
    }
}

#[component]
fn Ready(backup: Arc<WrittenBackup>, written_at: i64) -> impl IntoView {
    let (sheet, notices, last_backup) = (use_sheet(), use_notices(), use_preferences().last_backup);
    let (contents, left_out) = (backup.contents, backup.left_out);
    let flaw = backup.flaw.as_ref().map(|flaw| match flaw {
        Flaw::Refused(error) => words::not_restorable(error.message(text::language())),
        Flaw::Incomplete => words::not_restorable(words::reads_back_in_part()),
    });
    let (is_sound, backup) = (flaw.is_none(), StoredValue::new(backup));
    let was_shared = RwSignal::new(false);
    let count_as_made = move |this_sheet| {
        if is_sound {
            last_backup.set(Some(written_at));
        }
        sheet.close_if(this_sheet);
    };
    let send = move |way| {
        let (name, text) = (words::backup_file(system::today()), backup.read_value().text.clone());
        let this_sheet = sheet.current();
        spawn_local(async move {
            match (OutgoingFile { name, media_type: JSON, text }.send(way, notices).await, way) {
                // The browser only knows that another app was opened with the file.
                (true, Way::Share) => _ = was_shared.try_set(true),
                (true, _) => count_as_made(this_sheet),
                (false, _) => {}
            }
        });
    };
    view! {
        <BackupContents contents />
        <p>{words::back_up_detail()}</p>
        <Show when=move || { left_out > 0 }>
            <Banner tone=Tone::Warning message=words::left_out(left_out)>
                <Button kind=Kind::Quiet on_press=move || save_out(None, notices)>{words::save_out()}</Button>
            </Banner>
        </Show>
        {flaw.map(|message| view! { <Banner tone=Tone::Error message /> })}
        <Show
            when=move || was_shared.get()
            fallback=move || view! { <WayButtons ways=&[Way::Download, Way::Share] on_press=send /> }
        >
            <p role="status"><b>{words::did_it_arrive()}</b></p>
            <div class="ways">
                <Button on_press=move || was_shared.set(false)>{words::not_arrived()}</Button>
                <Button kind=Kind::Primary on_press=move || count_as_made(sheet.current())>{words::arrived()}</Button>
            </div>
        </Show>
    }
}
