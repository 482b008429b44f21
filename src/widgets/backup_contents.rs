use leptos::prelude::*;

use crate::state::backup::Contents;
use crate::text::{common, transfer as words};
use crate::ui::Hint;

/// "3 events · 9 players · 1 saved game"
#[component]
pub fn BackupContents(contents: Contents) -> impl IntoView {
    let mut counts =
        vec![words::event_count(contents.events), common::player_count(contents.people)];
    counts.extend((contents.saves > 0).then(|| words::save_count(contents.saves)));
    view! { <Hint>{counts.join(" · ")}</Hint> }
}
