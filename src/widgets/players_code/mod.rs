//! The QR codes that take the round to the players' own phones.

mod snapshot;

use leptos::prelude::*;
pub use snapshot::has_snapshot;
use turnierwart_tournament::Event;
use turnierwart_tournament::snapshot::{Code, LinkObstacle, Snapshot, Wrapping};

use crate::platform::{links, system};
use crate::state::events::{EventSession, use_session};
use crate::state::preferences::Preference;
use crate::text::{self, players_code as words};
use crate::ui::QrCode;

const PLAYERS_PAGE: &str = "table/";

#[derive(Clone, Copy)]
pub struct PlayersCodes {
    session: EventSession,
    /// The event for which the user has picked a form, and whether that is the link.
    picked: Preference<Option<(String, bool)>>,
    pub obstacle: Option<LinkObstacle>,
}

/// The sheet, the big screen and the paper agree on the form.
pub fn use_players_codes() -> PlayersCodes {
    PlayersCodes {
        session: use_session(),
        picked: Preference::load("players_code", None),
        obstacle: LinkObstacle::of(links::is_https(), &links::host(), links::is_online()),
    }
}

impl PlayersCodes {
    pub fn is_link(self) -> bool {
        let picked = self.picked.get().filter(|(event, _)| *event == self.session.id.to_string());
        picked.map_or(self.obstacle.is_none(), |(_, is_link)| is_link)
    }

    pub fn pick(self, is_link: bool) {
        self.picked.set(Some((self.session.id.to_string(), is_link)));
    }

    pub fn all(self) -> Vec<Code> {
        self.wrap(Snapshot::codes).unwrap_or_default()
    }

    /// Everybody in one message, for a chat.
    pub fn message(self) -> String {
        self.wrap(Snapshot::wrapped).unwrap_or_default()
    }

    fn wrap<T>(self, wrap: fn(&Snapshot, &Wrapping) -> T) -> Option<T> {
        let of = |event: &Event| has_snapshot(event).then(|| snapshot::snapshot(event));
        let page = links::beside_the_app(PLAYERS_PAGE);
        let hour = |seconds| system::format_time(i64::from(seconds) * 1000);
        let wrapping = if self.is_link() {
            Wrapping::Link(&page)
        } else {
            Wrapping::Text(text::language(), &hour)
        };
        self.session.with(of).map(|snapshot| wrap(&snapshot, &wrapping))
    }
}

#[component]
pub fn CodeFigure(code: Code) -> impl IntoView {
    let Code { label, content } = code;
    let caption = if label.is_empty() { words::scan().to_owned() } else { label };
    view! {
        <figure class="players-code">
            <QrCode content label=words::code() />
            <figcaption>{caption}</figcaption>
        </figure>
    }
}
