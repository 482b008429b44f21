use leptos::prelude::*;
use turnierwart_tournament::Event;
use turnierwart_tournament::plans::Reminder;

use super::sheet::offer;
use crate::platform::system;
use crate::state::events::use_session;
use crate::state::preferences::use_preferences;
use crate::state::storage::use_storage;
use crate::state::updates::use_updates;
use crate::text::transfer as words;
use crate::ui::{Banner, Button, Kind, Tone, use_sheet};

/// For the page of an event. It shows once the event is finished, if a backup is due.
#[component]
pub fn BackupReminder() -> impl IntoView {
    let (session, preferences, storage) = (use_session(), use_preferences(), use_storage());
    let (sheet, updates) = (use_sheet(), use_updates());
    let due = Memo::new(move |_| {
        let finished_at = session.with(Event::finished_at).filter(|_| !session.local().example)?;
        let reminder = Reminder {
            is_persistent: storage.is_persistent()?,
            last_backup: preferences.last_backup.get(),
            last_put_off: preferences.last_backup_reminder.get(),
        };
        reminder.is_due(finished_at, system::now()).then_some(reminder.is_persistent)
    });
    let put_off = move || preferences.last_backup_reminder.set(Some(system::now()));
    let install = move || match updates.can_install() {
        true => updates.install(),
        false => sheet.open(
            words::install(),
            || view! { <p>{words::install_by_menu()}</p> <p>{words::install_moves_data()}</p> },
        ),
    };
    let banner = move |is_persistent: bool| {
        let (tone, message) = match is_persistent {
            true => (Tone::Info, words::reminder()),
            false => (Tone::Warning, words::reminder_unprotected()),
        };
        view! {
            <Banner tone message>
                <Button kind=Kind::Quiet on_press=put_off>{words::later()}</Button>
                <Show when=move || !is_persistent && !updates.is_installed()>
                    <Button kind=Kind::Quiet on_press=install>{words::install_short()}</Button>
                </Show>
                <Button kind=Kind::Quiet on_press=move || offer(sheet)>{words::back_up()}</Button>
            </Banner>
        }
    };
    move || due.get().map(banner)
}
