use std::ops::RangeInclusive;

use leptos::prelude::*;
use turnierwart_tournament::{CalledDraft, ClockCommand, Command, DraftTask, Event};

use crate::platform::system;
use crate::route::{Route, Tab, use_router};
use crate::state::called_draft::use_called_draft;
use crate::state::events::use_session;
use crate::state::notices::use_notices;
use crate::text::draft as words;
use crate::ui::{Button, Hint, Kind, Stepper, Switch, Symbol};
use crate::widgets::draft_call::DraftCall;

type Change = fn(&mut CalledDraft, i64);

fn changed(mut draft: CalledDraft, change: Change) -> CalledDraft {
    change(&mut draft, system::now());
    draft
}

#[component]
pub(super) fn MainButton(
    draft: Memo<CalledDraft>,
    call: Memo<DraftCall>,
    keep: Callback<CalledDraft>,
) -> impl IntoView {
    let (session, router) = (use_session(), use_router());
    let step = Memo::new(move |_| match call.get() {
        DraftCall { seconds: None, stage, .. } => (Some(stage.task), false),
        DraftCall { is_running, .. } => (None, is_running),
    });
    let build_decks = move || {
        if session.leads() && session.peek(Event::is_before_play) {
            session.send(Command::Clock(ClockCommand::Start));
        }
        router.up(Route::Event(session.id, Tab::Round));
    };
    move || {
        let (icon, label, change): (_, _, Option<Change>) = match step.get() {
            (Some(DraftTask::Done), _) => (Symbol::Clock, words::build(), None),
            (Some(DraftTask::Open), _) => {
                (Symbol::Play, words::start_pack(), Some(CalledDraft::skip))
            }
            (Some(_), _) => (Symbol::Next, words::go_on(), Some(CalledDraft::skip)),
            (None, true) => (Symbol::Pause, words::pause(), Some(CalledDraft::pause)),
            (None, false) => (Symbol::Play, words::resume(), Some(CalledDraft::resume)),
        };
        let press = move || {
            let Some(change) = change else { return build_decks() };
            keep.run(changed(draft.get_untracked(), change));
            // On a low screen the button lies below the countdown.
            window().scroll_to_with_x_and_y(0.0, 0.0);
        };
        view! { <Button kind=Kind::Primary icon on_press=press>{label}</Button> }
    }
}

#[component]
pub(super) fn PackSizes(draft: Memo<CalledDraft>, keep: Callback<CalledDraft>) -> impl IntoView {
    let range = |range: RangeInclusive<u32>| *range.start() as usize..=*range.end() as usize;
    view! {
        <Stepper
            label=words::packs()
            range=range(CalledDraft::PACKS)
            value=Signal::derive(move || draft.get().packs() as usize)
            on_change=move |packs: usize| {
                let draft = draft.get_untracked();
                keep.run(draft.with_packs(packs as u32, draft.cards()));
            }
        />
        <Stepper
            label=words::cards()
            range=range(CalledDraft::CARDS)
            value=Signal::derive(move || draft.get().cards() as usize)
            on_change=move |cards: usize| {
                let draft = draft.get_untracked();
                keep.run(draft.with_packs(draft.packs(), cards as u32));
            }
        />
        <Switch
            label=words::pick_two()
            detail=words::pick_two_detail()
            value=Signal::derive(move || draft.get().is_pick_two())
            on_change=move |on| keep.run(draft.get_untracked().with_pick_two(on))
        />
        <Hint>{words::how_it_sounds()}</Hint>
    }
}

#[component]
pub(super) fn Steps(draft: Memo<CalledDraft>, keep: Callback<CalledDraft>) -> impl IntoView {
    let (id, drafts, notices) = (use_session().id, use_called_draft(), use_notices());
    let step = move |change: Change| keep.run(changed(draft.get_untracked(), change));
    // The offer may outlive the page, so it holds none of the page's signals.
    let start_over = move || {
        let before = draft.get_untracked();
        keep.run(before.with_packs(before.packs(), before.cards()));
        let is_untouched = move || !drafts.of(id).has_started();
        notices.offer_while(words::was_reset(), words::undo(), is_untouched, move || {
            drafts.keep(id, before)
        });
    };
    view! {
        <div class="buttons even">
            <Button on_press=move || step(CalledDraft::back)>{words::step_back()}</Button>
            <Button on_press=move || step(CalledDraft::skip)>{words::skip()}</Button>
        </div>
        <Button kind=Kind::Quiet icon=Symbol::Undo on_press=start_over>{words::start_over()}</Button>
    }
}
