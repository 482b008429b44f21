//! "Show to the players": the round as a large QR code, and as a message for the chat.

use leptos::prelude::*;
use leptos::task::spawn_local;
use turnierwart_tournament::snapshot::LinkObstacle;

use crate::platform::files::{self, ShareOutcome};
use crate::state::events::use_session;
use crate::state::notices::use_notices;
use crate::text::{players_code as words, transfer};
use crate::ui::{Button, Chip, Choice, Hint, IconButton, Symbol, use_sheet};
use crate::widgets::players_code::{CodeFigure, has_snapshot, use_players_codes};

#[component]
pub fn ShowToPlayersButton() -> impl IntoView {
    let (session, sheet) = (use_session(), use_sheet());
    let open = move || sheet.open(words::title(), ShowToPlayers);
    session
        .peek(has_snapshot)
        .then(|| view! { <IconButton icon=Symbol::Qr label=words::title() on_press=open /> })
}

#[component]
fn ShowToPlayers() -> impl IntoView {
    let (source, notices) = (use_players_codes(), use_notices());
    let (codes, picked) = (Memo::new(move |_| source.all()), RwSignal::new(0));
    let shown = move || picked.get() % codes.read().len().max(1);
    let figure =
        move || codes.read().get(shown()).cloned().map(|code| view! { <CodeFigure code /> });
    let chips = move || {
        let labels =
            codes.get().into_iter().map(|code| code.label).filter(|label| !label.is_empty());
        let chip = move |(index, label): (usize, String)| {
            let pressed = Signal::derive(move || shown() == index);
            view! { <Chip pressed on_press=move || picked.set(index)>{label}</Chip> }
        };
        labels.enumerate().map(chip).collect_view()
    };
    let reason = move || match (source.is_link(), source.obstacle) {
        (true, None) => words::link_fits(),
        (true, Some(LinkObstacle::NoSignal)) => words::link_without_signal(),
        (true, Some(LinkObstacle::LocalAddress)) => words::link_is_local(),
        (false, None) => words::text_picked(),
        (false, Some(LinkObstacle::NoSignal)) => words::text_without_signal(),
        (false, Some(LinkObstacle::LocalAddress)) => words::text_is_local(),
    };
    let can_share = files::can_share();
    let send = move || {
        let message = untrack(|| source.message());
        spawn_local(async move {
            if can_share && files::share_message(&message).await != ShareOutcome::Failed {
                return;
            }
            match files::copy(&message).await {
                true => notices.show(transfer::copied()),
                false => notices.error(transfer::not_delivered()),
            }
        });
    };
    let (icon, send_label) =
        if can_share { (Symbol::Share, words::share()) } else { (Symbol::Copy, words::copy()) };
    view! {
        <div class="show-to-players">
            {figure}
            <div class="code-parts">{chips}</div>
            <Choice
                options=vec![(true, words::link()), (false, words::text())]
                value=Signal::derive(move || source.is_link())
                on_change=move |is_link| source.pick(is_link)
            />
            <Hint>{reason}</Hint>
            <Button icon on_press=send>{send_label}</Button>
        </div>
    }
}
