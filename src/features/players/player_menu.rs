//! What can be done for one player.

use leptos::prelude::*;
use turnierwart_tournament::{Command, Event, Phase, PlayerId, limits};

use super::fixed_table::FixedTable;
use super::late_entry::{Arriving, use_late_entry};
use crate::state::events::use_session;
use crate::text::players as words;
use crate::ui::{RowButton, Stepper, Symbol, use_sheet};
use crate::widgets::commands::use_commands;
use crate::widgets::name_sheets::RenameForm;
use crate::widgets::player_actions::{can_swap, use_player_actions};

#[component]
pub fn PlayerMenu(id: PlayerId) -> impl IntoView {
    let (session, commands, sheet) = (use_session(), use_commands(), use_sheet());
    let late_entry = use_late_entry();
    let player = session.peek(|event| event.player(id).cloned())?;
    let is_playing = !player.dropped && session.peek(Event::finished_at).is_none();
    let can_return = player.dropped && session.peek(Event::takes_entries);
    let rename = move || {
        let name = player.name.clone();
        let on_rename = move |name| commands.send_warned(Command::Rename(id, name));
        sheet.open(words::rename(), move || view! { <RenameForm name=name.clone() on_rename /> });
    };
    let reenter = move || late_entry.begin(Arriving::Back(id));
    Some(view! {
        <RowButton icon=Symbol::Edit title=words::rename() on_press=rename />
        {can_return.then(|| view! { <RowButton icon=Symbol::Undo title=words::reenter() on_press=reenter /> })}
        {is_playing.then(|| view! { <WhileIn id /> })}
    })
}

#[component]
fn WhileIn(id: PlayerId) -> impl IntoView {
    let (session, actions, sheet) = (use_session(), use_player_actions(), use_sheet());
    let fix_table = move || sheet.open(words::fixed_table(), move || view! { <FixedTable id /> });
    let has_rounds_ahead = session.peek(|event| {
        event.settings().mode.is_swiss() && !matches!(event.phase(), Phase::Cut { .. })
    });
    let byes = Signal::derive(move || session.with(|event| event.awarded_byes(id)));
    let award = move |rounds| _ = session.send(Command::AwardByes(id, rounds));
    let pods = session.peek(Event::pod_count);
    let pod =
        Signal::derive(move || session.with(|event| event.player(id).map_or(0, |p| p.pod + 1)));
    let move_to = move |pod: usize| _ = session.send(Command::MoveToPod(id, pod - 1));
    view! {
        <RowButton
            icon=Symbol::Leave
            title=words::drop()
            detail=words::drop_detail()
            on_press=move || actions.drop_out(id)
        />
        <Show when=move || session.with(|event| event.is_waiting(id))>
            <RowButton icon=Symbol::Play title=words::play_this_round() on_press=move || actions.join_round(id) />
        </Show>
        <Show when=move || session.with(|event| can_swap(event, id) && !event.is_waiting(id))>
            <RowButton
                icon=Symbol::Swap
                title=words::swap()
                detail=words::swap_detail()
                on_press=move || actions.swap(id)
            />
        </Show>
        <RowButton icon=Symbol::Pin title=words::fixed_table() on_press=fix_table />
        <Show when=move || has_rounds_ahead>
            <Stepper label=words::awarded_byes() range={0..=limits::ROUNDS} value=byes on_change=award />
        </Show>
        <Show when=move || { pods > 1 }>
            <Stepper label=words::pod() range={1..=pods} value=pod on_change=move_to />
        </Show>
    }
}
