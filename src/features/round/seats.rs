//! Before round 1: where everybody sits, and which way the packs go.

use leptos::prelude::*;
use turnierwart_tournament::{ClockCommand, Command, Event, Format, suggest};

use super::line_up::ByRating;
use crate::route::{Route, Tab};
use crate::state::events::use_session;
use crate::text::{self, rounds as words};
use crate::ui::{Button, ButtonLink, Chip, Empty, Hint, ListEnd, LongList, Section, Symbol};
use crate::widgets::commands::use_commands;
use crate::widgets::dealing::DealingButton;
use crate::widgets::pod_choice::PodChoice;
use crate::widgets::seating::Seating;
use crate::widgets::teams::Scoreboard;

#[component]
pub fn Preparation() -> impl IntoView {
    let (session, commands) = (use_session(), use_commands());
    let pods = Memo::new(move |_| session.with(Event::seats));
    let sizes = Signal::derive(move || pods.read().iter().map(Vec::len).collect::<Vec<_>>());
    let moving = RwSignal::new(None);
    let list = LongList::new(6, move || pods.read().len());
    let pod = move |at: usize| {
        let heading = Signal::derive(move || match pods.read().len() {
            1 => words::seats().into(),
            _ => words::pod(at + 1),
        });
        let seats = Signal::derive(move || pods.read().get(at).cloned().unwrap_or_default());
        view! { <Section heading><Seating seats moving /></Section> }
    };
    let draw = move |sizes: Vec<usize>| {
        moving.set(None);
        commands.send_told(Command::DrawSeats(sizes));
    };
    let draw_again =
        move || draw(Some(sizes.get()).filter(|pods| pods.len() > 1).unwrap_or_default());
    let has_teams = Memo::new(move |_| session.with(Event::line_up).is_some());
    let advice = move || match moving.get() {
        Some(_) => words::pick_second(),
        None if has_teams.get() => text::teams::by_hand(),
        None => words::tap_to_swap(),
    };
    let by_lot = move || if has_teams.get() { text::teams::by_lot() } else { words::draw_seats() };
    let is_further = session.peek(Event::has_started);
    view! {
        <Show when=move || !pods.read().is_empty() fallback=|| view! { <WithoutSeats /> }>
            {move || has_teams.get().then(|| view! { <Scoreboard as_card=true /> })}
            <Hint centred=true>{is_further.then(words::by_standings)}</Hint>
            // Above the seats, because below those of a large field nobody would find it.
            <PodChoice sizes on_choose=draw />
            <div class="pods">
                <For each=move || 0..pods.read().len().min(list.shown()) key=|at| *at children=pod />
            </div>
            <ListEnd list />
            <Hint centred=true>{advice}</Hint>
            <div class="buttons centred">
                <Button icon=Symbol::Dice on_press=draw_again>{by_lot}</Button>
                {move || has_teams.get().then(|| view! { <ByRating /> })}
                <DealingButton />
                <ButtonLink icon=Symbol::Sound to=Route::Event(session.id, Tab::Draft)>
                    {words::called_draft()}
                </ButtonLink>
            </div>
        </Show>
    }
}

#[component]
fn WithoutSeats() -> impl IntoView {
    let session = use_session();
    let heading =
        Signal::derive(move || text::common::player_count(session.with(|e| e.active().count())));
    let is_sealed = Memo::new(move |_| session.with(|e| e.settings().format == Format::Sealed));
    let advice = Signal::derive(move || {
        String::from(if is_sealed.get() { words::sealed_plan() } else { words::ready_to_start() })
    });
    let stage = move |(at, &minutes): (usize, &u32)| {
        let registers = at == 0;
        let label =
            if registers { words::register_pools(minutes) } else { words::build_decks(minutes) };
        let pressed = Signal::derive(move || {
            session.with(Event::building_minutes_ahead).is_some() == registers
        });
        let set = move || _ = session.send(Command::Clock(ClockCommand::Set(minutes)));
        view! { <Chip pressed on_press=set>{label}</Chip> }
    };
    view! {
        <Empty icon=Symbol::People heading advice>
            <Show when=move || is_sealed.get()>
                <div class="buttons centred">
                    {suggest::building_minutes(Format::Sealed).iter().enumerate().map(stage).collect_view()}
                </div>
            </Show>
        </Empty>
    }
}
