//! The three ways out: copy, download and share.

use std::rc::Rc;

use leptos::prelude::*;
use turnierwart_tournament::{Audience, Event, Export};

use crate::platform::files::{self, ShareOutcome};
use crate::platform::system;
use crate::text::{self, transfer as words};
use crate::ui::{self, Kind, notice};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    Copy,
    Download,
    Share,
}

pub(super) const ALL_WAYS: [Way; 3] = [Way::Copy, Way::Download, Way::Share];

pub(super) struct Parcel {
    pub name: String,
    pub media_type: &'static str,
    pub text: String,
}

pub(super) fn audience() -> Audience {
    Audience { language: text::language(), utc_offset_minutes: system::utc_offset_minutes() }
}

impl Parcel {
    pub(super) fn of(event: &Event, export: Export) -> Self {
        let (name, text) = (event.file_name(export, audience()), event.export(export, audience()));
        Self { name, media_type: export.media_type(), text }
    }

    /// Says how it went, and returns whether the parcel left.
    pub(super) async fn send(&self, way: Way) -> bool {
        let confirmation = match way {
            Way::Copy => files::copy(&self.text).await.then(|| words::copied().to_owned()),
            Way::Download => files::download(&self.name, self.media_type, &self.text)
                .then(|| words::downloaded(&self.name)),
            Way::Share => match files::share(&self.name, &self.text).await {
                ShareOutcome::Failed => None,
                outcome => return outcome == ShareOutcome::Shared,
            },
        };
        match &confirmation {
            Some(message) => notice::show(message),
            None => notice::error(words::not_delivered()),
        }
        confirmation.is_some()
    }
}

/// A button for each of these ways that the device has. The last is the primary one.
pub(super) fn buttons(ways: &[Way], press: Rc<dyn Fn(Way)>) -> Vec<AnyView> {
    let ways: Vec<Way> =
        ways.iter().copied().filter(|&way| way != Way::Share || files::can_share()).collect();
    let button = |&way: &Way| {
        let (symbol, label) = match way {
            Way::Copy => ("copy", words::copy()),
            Way::Download => ("download", words::download()),
            Way::Share => ("share", words::share()),
        };
        let kind = if ways.last() == Some(&way) { Kind::Primary } else { Kind::Tonal };
        let press = press.clone();
        ui::button(kind, symbol, label, move || press(way))
    };
    ways.iter().map(button).collect()
}
