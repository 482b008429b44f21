use leptos::prelude::*;
use turnierwart_tournament::{Command, Event, Phase, RoundId};

use crate::route::{Route, Tab, use_router};
use crate::state::called_draft::use_called_draft;
use crate::state::events::use_session;
use crate::text::{self, events as words};
use crate::ui::{RowButton, Symbol};
use crate::widgets::commands::use_commands;

/// What can be done to the course of a running event as it stands.
#[component]
pub fn Course() -> impl IntoView {
    let (session, commands, router) = (use_session(), use_commands(), use_router());
    let send_and_show = move |command, tab| {
        commands.send_warned_then(command, move || {
            router.replace(Route::Event(session.id, tab));
            commands.tell();
        });
    };
    let (is_last_round, early_cut) = match session.peek(Event::phase) {
        Phase::Swiss { round, of } if round < of => (false, session.peek(Event::planned_cut)),
        phase => (matches!(phase, Phase::Swiss { .. }), None),
    };
    let early_cut = early_cut.map(|size| {
        let draw = move || send_and_show(Command::DrawCut(size), Tab::Round);
        view! { <RowButton icon=Symbol::Bracket title=words::cut_now(size) on_press=draw /> }
    });
    let was_drawn =
        matches!(session.peek(Event::current_round), Some(RoundId::Swiss(_) | RoundId::Cut(1)));
    let (is_drafting, pod) = (session.peek(Event::is_before_play), untrack(|| session.pod()));
    let for_pod = move || pod.map(|pod| text::rounds::pod(pod + 1)).unwrap_or_default();
    view! {
        <Show when=move || was_drawn && !is_drafting>
            <RowButton icon=Symbol::Dice title=words::draw_again() detail=for_pod() on_press=move || commands.draw_again() />
        </Show>
        <RowButton
            icon=Symbol::Back
            title=if is_drafting { words::take_back_draft() } else { words::take_back() }
            detail=for_pod()
            on_press=move || commands.send_told(Command::TakeBackRound.in_pod(pod))
        />
        <Show when=move || is_last_round>
            <RowButton icon=Symbol::Plus title=words::add_round() on_press=move || commands.send_told(Command::AddRound) />
        </Show>
        <DraftAgain />
        {early_cut}
        <RowButton icon=Symbol::Flag title=words::finish_now() on_press=move || send_and_show(Command::Finish, Tab::Standings) />
    }
}

/// Nothing where no Swiss round could follow.
#[component]
pub fn DraftAgain() -> impl IntoView {
    let (session, commands, router) = (use_session(), use_commands(), use_router());
    let drafts = use_called_draft();
    let can_follow = |event: &Event| {
        matches!(event.current_round(), Some(RoundId::Swiss(_))) && !event.is_before_play()
    };
    let seat = move || {
        commands.send_warned_then(Command::NewDraft, move || {
            drafts.start_over(session.id);
            router.replace(Route::Event(session.id, Tab::Round));
            commands.tell();
        });
    };
    session.peek(can_follow).then(|| {
        view! { <RowButton icon=Symbol::Cards title=words::new_draft() detail=words::new_draft_detail() on_press=seat /> }
    })
}
