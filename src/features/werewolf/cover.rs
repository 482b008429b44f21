//! The cover between two readers. Whether it is lifted is never saved, and anything that takes the
//! page out of its reader's hands lowers it: Back, another app, a move in another window.

use leptos::ev;
use leptos::prelude::*;

use super::screen::Reader;
use crate::route::{Router, use_router};
use crate::state::werewolf::{Werewolf, use_werewolf};
use crate::ui::{Sheet, on_window_left, use_sheet};

/// A screen that was asked for out of turn.
#[derive(Clone, Copy, PartialEq)]
pub enum Detour {
    Look(Reader),
    ShowOfHands,
}

/// Both signals hold [`Werewolf::times_read`] beside their value, and count only while it stays.
#[derive(Clone, Copy)]
pub struct Cover {
    lifted_by: RwSignal<Option<(Reader, u32)>>,
    detour: RwSignal<Option<(Detour, u32)>>,
    game: Werewolf,
    router: Router,
    sheet: Sheet,
}

pub fn use_cover() -> Cover {
    expect_context()
}

impl Cover {
    pub fn provide() -> Self {
        let cover = Self {
            lifted_by: RwSignal::new(None),
            detour: RwSignal::new(None),
            game: use_werewolf(),
            router: use_router(),
            sheet: use_sheet(),
        };
        on_window_left(move || cover.lower());
        // The key that lifted the cover is still down, and would scroll the page.
        let keys = window_event_listener(ev::keydown, move |key| {
            if cover.lifted_by.read_untracked().is_some() && key.repeat() && key.key() == " " {
                key.prevent_default();
            }
        });
        on_cleanup(move || {
            keys.remove();
            cover.router.drop_step();
        });
        provide_context(cover);
        cover
    }

    pub fn is_lifted_by(self, reader: Reader) -> bool {
        self.lifted_by.get() == Some((reader, self.game.times_read())) && self.router.has_step()
    }

    pub fn lift(self, reader: Reader) {
        self.router.add_step();
        self.lifted_by.set(Some((reader, untrack(|| self.game.times_read()))));
    }

    pub fn lower(self) {
        if self.lifted_by.read_untracked().is_some() {
            self.sheet.close();
            self.lifted_by.set(None);
            self.router.drop_step();
        }
    }

    pub fn detour(self) -> Option<Detour> {
        let (detour, times_read) = self.detour.get()?;
        (times_read == self.game.times_read()).then_some(detour)
    }

    pub fn take_detour(self, detour: Detour) {
        self.lower();
        self.detour.set(Some((detour, untrack(|| self.game.times_read()))));
    }

    pub fn end_detour(self) {
        self.lower();
        self.detour.set(None);
    }
}
