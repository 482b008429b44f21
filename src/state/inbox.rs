//! Files that wait to be shown, however they arrived.

use std::collections::VecDeque;

use leptos::prelude::*;
use leptos::task::spawn_local;
use turnierwart_tournament::limits::OWN_FILE_BYTES;

use crate::platform::chooser::{self, Pick};
use crate::platform::incoming::{self, Incoming};

#[derive(Clone, Copy)]
pub struct Inbox {
    waiting: RwSignal<VecDeque<Incoming>>,
}

pub fn use_inbox() -> Inbox {
    expect_context()
}

impl Inbox {
    pub(super) fn start() -> Self {
        let inbox = Self { waiting: RwSignal::default() };
        inbox.reader().listen();
        inbox
    }

    /// Opens the picker for any type of file: messengers change names and types.
    pub fn choose(self) {
        chooser::open(Pick::Files, move |files| spawn_local(self.reader().read(files)));
    }

    pub fn add_text(self, text: String) {
        self.waiting.write().push_back(Incoming { name: String::new(), content: Ok(text.into()) });
    }

    pub fn has_waiting(self) -> bool {
        !self.waiting.read().is_empty()
    }

    pub fn take(self) -> Option<Incoming> {
        self.waiting.write().pop_front()
    }

    fn reader(self) -> incoming::Inbox {
        incoming::Inbox::new(OWN_FILE_BYTES, move |file| self.waiting.write().push_back(file))
    }
}
