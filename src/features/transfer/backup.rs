//! Writing the backup file, reminding of it, and saving out what cannot be read.

use std::rc::Rc;

use chrono::Datelike;
use leptos::prelude::*;
use turnierwart_tournament::{Id, limits};
use wasm_bindgen_futures::spawn_local;

use super::deliver::{self, Parcel, Way};
use super::paragraph;
use crate::lasting;
use crate::platform::{preferences, system};
use crate::store::shelves::{self, Shelf};
use crate::store::{backups, trouble};
use crate::text::transfer as words;
use crate::ui::{self, Kind, Tone, group, live, notice, sheet};

const DAY: i64 = 24 * 60 * 60 * 1000;
/// After a backup or a "later", the reminder rests this long.
const REST: i64 = 14 * DAY;
const LAST_BACKUP: &str = "last_backup";
const LAST_REMINDER: &str = "last_backup_reminder";

thread_local! {
    static NOTED: RwSignal<()> = lasting::signal(());
}

fn noted(key: &str) -> Option<i64> {
    NOTED.with(|noted| noted.track());
    preferences::get(key)
}

fn note(key: &str) {
    preferences::set(key, &system::now());
    NOTED.with(|noted| noted.notify());
}

pub(super) fn last_backup() -> Option<i64> {
    noted(LAST_BACKUP)
}

pub fn backup_reminder() -> AnyView {
    // The newest may be the example, which is not worth a backup.
    let finished = shelves::watch(Shelf::Finished, Some(2));
    live(move || {
        let backed_up = last_backup().unwrap_or(0);
        let is_resting = system::now() < backed_up.max(noted(LAST_REMINDER).unwrap_or(0)) + REST;
        // An event that began on the day of the backup may have ended after it.
        let has_news = (finished.read().iter().flatten())
            .any(|event| !event.local.example && event.summary.created_at > backed_up - DAY);
        if is_resting || !has_news {
            return Vec::new();
        }
        let actions = vec![
            ui::button(Kind::Quiet, "", words::later(), || note(LAST_REMINDER)),
            ui::button(Kind::Quiet, "", words::back_up(), offer),
        ];
        vec![ui::banner(Tone::Info, words::reminder(), actions)]
    })
}

/// Collects first, because sharing must follow a tap at once.
pub(super) fn offer() {
    notice::show(words::collecting());
    spawn_local(async {
        let backup = match backups::collect().await {
            Ok(backup) => backup,
            Err(error) => return notice::error(&trouble::describe(&error)),
        };
        let (contents, left_out) = (super::restore::contents(&backup), backup.damaged);
        let parcel = Rc::new(json_parcel(words::backup_file(today()), backup.write()));
        sheet::open(words::back_up_all(), move || {
            let mut views = vec![ui::hint(&contents), paragraph(words::back_up_detail())];
            if left_out > 0 {
                let save = ui::button(Kind::Quiet, "", words::save_out(), || save_out(None));
                views.push(ui::banner(Tone::Warning, &words::left_out(left_out), vec![save]));
            }
            if parcel.text.len() > limits::FILE_BYTES {
                views.push(ui::banner(Tone::Error, words::too_large(), Vec::new()));
            }
            let parcel = parcel.clone();
            let send = move |way| spawn_local(send(parcel.clone(), way));
            views
                .push(group("ways", deliver::buttons(&[Way::Download, Way::Share], Rc::new(send))));
            views
        });
    });
}

async fn send(parcel: Rc<Parcel>, way: Way) {
    if parcel.send(way).await {
        note(LAST_BACKUP);
        sheet::close();
    }
}

pub fn save_out_button(id: Id) -> AnyView {
    ui::button(Kind::Tonal, "download", words::save_out(), move || save_out(Some(id)))
}

fn save_out(event: Option<Id>) {
    spawn_local(async move {
        match backups::rescue_file(event).await {
            Ok(text) => {
                let name = format!("turnierwart-rescue-{}.json", today());
                json_parcel(name, text).send(Way::Download).await;
            }
            Err(error) => notice::error(&trouble::describe(&error)),
        }
    });
}

fn json_parcel(name: String, text: String) -> Parcel {
    Parcel { name, media_type: "application/json", text }
}

fn today() -> String {
    let now = chrono::Local::now();
    format!("{}-{:02}-{:02}", now.year(), now.month(), now.day())
}
