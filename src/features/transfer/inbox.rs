//! Every opened file comes through here, however it arrives, and is shown before it changes anything.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use turnierwart_tournament::files::{self as formats, Content, ReadError};
use turnierwart_tournament::limits::FILE_BYTES;
use wasm_bindgen_futures::spawn_local;

use super::arrival::{self, Source};
use super::{ok_button, paragraph, player_list, restore, text_area};
use crate::platform::chooser::{self, Pick};
use crate::platform::files::FileError;
use crate::platform::incoming::{Inbox, Incoming};
use crate::store::{self, people};
use crate::text::{self, transfer as words};
use crate::ui::{self, Kind, group, live, notice, sheet};

const PAUSE_MS: u32 = 60;
const INBOX: Inbox = Inbox { receive, limit: FILE_BYTES };

thread_local! {
    /// Files that arrive together are shown one after the other.
    static WAITING: RefCell<VecDeque<Incoming>> = const { RefCell::new(VecDeque::new()) };
    static IS_BUSY: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn start() {
    INBOX.listen();
}

pub fn open_button() -> AnyView {
    ui::button(Kind::Tonal, "folder", words::open(), || {
        sheet::open(words::open(), || {
            let pasted = RwSignal::new(String::new());
            let read = move || {
                receive(Incoming {
                    name: String::new(),
                    content: Ok(pasted.get_untracked().into()),
                });
            };
            let is_filled = Memo::new(move |_| !pasted.read().trim().is_empty());
            let read_button = move || {
                let button = || vec![ui::button(Kind::Primary, "", words::read_text(), read)];
                is_filled.get().then(|| group("ways", button()))
            };
            vec![
                paragraph(words::open_detail()),
                ui::button(Kind::Primary, "folder", words::choose_file(), pick),
                text_area(words::or_paste(), pasted),
                live(read_button),
            ]
        });
    })
}

/// Any type of file: messengers change names and types.
pub(super) fn pick() {
    chooser::open(Pick::Files, |files| spawn_local(INBOX.read(files)));
}

/// Leaving the page would close the next file's preview.
pub(super) fn has_more() -> bool {
    WAITING.with_borrow(|waiting| !waiting.is_empty())
}

fn receive(file: Incoming) {
    if player_list::is_open() {
        return player_list::fill(bytes_of(file.content));
    }
    WAITING.with_borrow_mut(|waiting| waiting.push_back(file));
    if !IS_BUSY.replace(true) {
        spawn_local(show_waiting());
    }
}

async fn show_waiting() {
    while let Some(file) = WAITING.with_borrow_mut(VecDeque::pop_front) {
        notice::show(words::reading());
        // The first pause lets the notice be painted; a shared file arrives before the roster.
        TimeoutFuture::new(PAUSE_MS).await;
        people::loaded().await;
        show(file).await;
        while has_more() && untrack(sheet::is_open) {
            TimeoutFuture::new(PAUSE_MS).await;
        }
    }
    IS_BUSY.set(false);
}

fn bytes_of(content: Result<Vec<u8>, FileError>) -> Result<Vec<u8>, String> {
    content.map_err(|error| match error {
        FileError::TooLarge { .. } => ReadError::TooLarge.message(text::language()),
        FileError::Unreadable(cause) => words::unreadable(cause),
    })
}

async fn show(Incoming { name, content }: Incoming) {
    let cause = |error: ReadError| match (error.message(text::language()), error) {
        (message, ReadError::Foreign) => format!("{message} {}", words::lists_elsewhere()),
        (message, _) => message,
    };
    let content = bytes_of(content)
        .and_then(|bytes| formats::read(&bytes, &name, store::stamp()).map_err(cause));
    match content {
        Ok(Content::Event { event, hands_over }) => {
            arrival::show(event, if hands_over { Source::HandOver } else { Source::Export }).await;
        }
        Ok(Content::Results(event)) => arrival::show(event, Source::Results).await,
        Ok(Content::Backup(backup)) => restore::show(backup).await,
        Err(cause) => sheet::open(words::refused(), move || {
            vec![
                ui::hint(&name),
                group("cause", vec![paragraph(&cause)]),
                paragraph(words::nothing_changed()),
                ok_button(),
            ]
        }),
    }
}
