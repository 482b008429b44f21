//! The settings' section on how safe the data is.

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{backup, inbox};
use crate::lasting;
use crate::platform::{database, system, updates};
use crate::store::Session;
use crate::text::transfer as words;
use crate::ui::{self, Kind, Tone, group, live, notice};

thread_local! {
    static IS_PERSISTENT: RwSignal<Option<bool>> = lasting::signal(None);
    static CAN_INSTALL: RwSignal<bool> = lasting::signal(false);
}

pub(super) fn start() {
    updates::on_install_offer(|| CAN_INSTALL.with(|can| can.set(true)));
    // Some browsers ask the user, so wait until there is an event to protect.
    Effect::new(|has_asked: Option<bool>| {
        let is_due = has_asked != Some(true) && !Session::all().is_empty();
        if is_due {
            spawn_local(async { _ = ask().await });
        }
        is_due || has_asked == Some(true)
    });
}

async fn ask() -> bool {
    let is_granted = database::request_persistence().await;
    IS_PERSISTENT.with(|state| state.set(Some(is_granted)));
    is_granted
}

pub fn storage_section() -> AnyView {
    spawn_local(async {
        let is_persistent = database::is_persistent().await;
        IS_PERSISTENT.with(|state| state.set(Some(is_persistent)));
    });
    ui::section(words::storage(), vec![live(persistence), live(actions)])
}

fn persistence() -> Vec<AnyView> {
    let ask_again = || {
        spawn_local(async {
            if !ask().await {
                notice::show(words::still_not_persistent());
            }
        });
    };
    match IS_PERSISTENT.with(|state| state.get()) {
        None => Vec::new(),
        Some(true) => vec![ui::banner(Tone::Info, words::persistent(), Vec::new())],
        Some(false) => {
            let ask = ui::button(Kind::Quiet, "", words::protect(), ask_again);
            vec![ui::banner(Tone::Warning, words::not_persistent(), vec![ask])]
        }
    }
}

fn actions() -> Vec<AnyView> {
    let last = backup::last_backup().map(|at| words::last_backup(system::format_date(at)));
    let last = last.as_deref().unwrap_or(words::no_backup());
    let mut rows = vec![
        ui::menu_item("download", words::back_up_all(), last, backup::offer),
        ui::menu_item("folder", words::restore_backup(), words::restore_detail(), inbox::pick),
    ];
    let can_install = CAN_INSTALL.with(|can| can.get());
    rows.extend(can_install.then(|| {
        ui::menu_item("phone", words::install(), words::install_detail(), || spawn_local(install()))
    }));
    let advice =
        (!can_install && !updates::is_installed()).then(|| ui::hint(words::install_by_menu()));
    [group("list", rows)].into_iter().chain(advice).collect()
}

async fn install() {
    CAN_INSTALL.with(|can| can.set(false));
    if updates::install().await {
        ask().await;
    }
}
