use leptos::prelude::*;
use leptos::task::spawn_local;

use super::sheet::offer;
use crate::platform::system;
use crate::state::inbox::use_inbox;
use crate::state::notices::use_notices;
use crate::state::preferences::use_preferences;
use crate::state::storage::use_storage;
use crate::state::updates::use_updates;
use crate::text::transfer as words;
use crate::ui::{Banner, Button, Hint, Kind, List, RowButton, Section, Symbol, Tone, use_sheet};

/// The settings' section on how safe the data is.
#[component]
pub fn StorageSection() -> impl IntoView {
    let (storage, updates, preferences) = (use_storage(), use_updates(), use_preferences());
    let (sheet, inbox, notices) = (use_sheet(), use_inbox(), use_notices());
    let ask_again = move || {
        spawn_local(async move {
            if !storage.ask().await {
                notices.show(words::still_not_persistent());
            }
        });
    };
    let last_backup = Signal::derive(move || match preferences.last_backup.get() {
        Some(at) => words::last_backup(system::format_date(at)),
        None => words::no_backup().to_owned(),
    });
    view! {
        <Section heading=words::storage()>
            <Show when=move || storage.is_persistent() == Some(true)>
                <Banner message=words::persistent() />
            </Show>
            <Show when=move || storage.is_persistent() == Some(false)>
                <Banner tone=Tone::Warning message=words::not_persistent()>
                    <Button kind=Kind::Quiet on_press=ask_again>{words::protect()}</Button>
                </Banner>
            </Show>
            <List>
                <RowButton icon=Symbol::Download title=words::back_up_all() detail=last_backup on_press=move || offer(sheet) />
                <RowButton
                    icon=Symbol::Folder
                    title=words::restore_backup()
                    detail=words::restore_detail()
                    on_press=move || inbox.choose()
                />
                <Show when=move || updates.can_install()>
                    <RowButton
                        icon=Symbol::Phone
                        title=words::install()
                        detail=words::install_detail()
                        on_press=move || updates.install()
                    />
                </Show>
            </List>
            <Show when=move || !updates.can_install() && !updates.is_installed()>
                <Hint>{words::install_by_menu()}</Hint>
            </Show>
        </Section>
    }
}
