use leptos::prelude::*;

use crate::state::clock::use_clock;
use crate::widgets::players_code::{CodeFigure, use_players_codes};

const TURN_MS: i64 = 6_000;

/// The players' codes, one after the other.
#[component]
pub(super) fn CodeInTurn() -> impl IntoView {
    let (source, clock) = (use_players_codes(), use_clock());
    let codes = Memo::new(move |_| source.all());
    let shown = Memo::new(move |_| {
        let codes = codes.read();
        codes.get((clock.now() / TURN_MS) as usize % codes.len().max(1)).cloned()
    });
    move || shown.get().map(|code| view! { <CodeFigure code /> })
}
