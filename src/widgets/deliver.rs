//! The three ways out of the app: copy, download and share.

use leptos::prelude::*;
use turnierwart_tournament::limits::OWN_FILE_BYTES;
use turnierwart_tournament::{Audience, Event, Export};

use crate::platform::files::{self, ShareOutcome};
use crate::platform::system;
use crate::state::changes::Writer;
use crate::state::notices::Notices;
use crate::text::{self, transfer as words};
use crate::ui::{Button, Kind, Symbol};

pub const JSON: &str = "application/json";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Copy,
    Download,
    Share,
}

impl Way {
    pub const ALL: &[Self] = &[Self::Copy, Self::Download, Self::Share];
}

pub struct OutgoingFile {
    pub name: String,
    pub media_type: &'static str,
    pub text: String,
}

pub fn audience() -> Audience {
    Audience {
        language: text::language(),
        decimal_comma: system::has_decimal_comma(),
        semicolons: system::list_separator() == ';',
    }
}

/// Like [`OutgoingFile::send`]. An event file takes its series and its photos along, and a text for
/// the chat is shared as a message.
pub async fn send_event(
    event: &Event,
    export: Export,
    way: Way,
    writer: Writer,
    notices: Notices,
) -> bool {
    let club = match export.media_type() {
        // If the storage fails, the event's file matters all the more.
        JSON => writer.club_records(event).await.unwrap_or_default(),
        _ => Vec::new(),
    };
    let (name, text) =
        (event.file_name(export, audience()), event.export_with(export, audience(), &club));
    if way == Way::Share && matches!(export, Export::Result | Export::Pairings) {
        let outcome = files::share_message(&text).await;
        if outcome == ShareOutcome::Failed {
            notices.error(words::not_delivered());
        }
        return outcome == ShareOutcome::Shared;
    }
    OutgoingFile { name, media_type: export.media_type(), text }.send(way, notices).await
}

impl OutgoingFile {
    /// Says how it went, and returns whether the browser took the file. A file that the app could
    /// not read back does not leave.
    pub async fn send(&self, way: Way, notices: Notices) -> bool {
        if self.media_type == JSON && self.text.len() > OWN_FILE_BYTES {
            notices.error(words::too_large(OWN_FILE_BYTES >> 20));
            return false;
        }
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
            Some(message) => notices.show(message),
            None => notices.error(words::not_delivered()),
        }
        confirmation.is_some()
    }
}

/// A button for each of the ways that the device has. The last is the primary one.
#[component]
pub fn WayButtons(
    #[prop(default = Way::ALL)] ways: &'static [Way],
    #[prop(optional, into)] disabled: MaybeProp<bool>,
    #[prop(into)] on_press: Callback<Way>,
) -> impl IntoView {
    let ways: Vec<Way> =
        ways.iter().copied().filter(|&way| way != Way::Share || files::can_share()).collect();
    let button = |&way: &Way| {
        let (icon, label) = match way {
            Way::Copy => (Symbol::Copy, words::copy()),
            Way::Download => (Symbol::Download, words::download()),
            Way::Share => (Symbol::Share, words::share()),
        };
        let kind = if ways.last() == Some(&way) { Kind::Primary } else { Kind::Tonal };
        view! { <Button kind icon disabled on_press=move || on_press.run(way)>{label}</Button> }
    };
    view! { <div class="ways">{ways.iter().map(button).collect_view()}</div> }
}
