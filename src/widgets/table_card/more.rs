//! Behind a table's "⋯": why it is so, the rarer results, who leaves, extra time and swapping.

use leptos::either::Either;
use leptos::prelude::*;
use turnierwart_tournament::{
    Command, Event, Match, MatchId, Outcome, RoundId, Side, isolated, limits,
};

use super::other_score::OtherScore;
use super::report;
use crate::state::events::use_session;
use crate::text::{self, rounds as words};
use crate::ui::{Chip, Chips, Fold, Icon, List, RowButton, Stepper, Symbol, use_sheet};
use crate::widgets::commands::use_commands;
use crate::widgets::player_actions::use_player_actions;

pub fn describe(outcome: Outcome) -> String {
    match outcome {
        Outcome::INTENTIONAL_DRAW => words::intentional_draw().into(),
        _ => outcome.label(text::language()),
    }
}

#[component]
pub fn TableMenu(id: MatchId, vanishes: bool) -> impl IntoView {
    let session = use_session();
    let table = session.peek(|event| event.find_match(id))?;
    let can_change = session.leads() && session.peek(Event::finished_at).is_none();
    let is_being_played =
        table.outcome.is_none() && table.table > 0 && session.peek(|event| event.is_current(id));
    Some(view! {
        <p class="why"><Icon symbol=Symbol::Help /> {table.reason.explanation(text::language())}</p>
        <Show when=move || can_change>
            <RareResults table vanishes />
            {Side::BOTH.map(|side| view! { <Leaves table side /> })}
            {is_being_played.then(|| view! { <WhilePlaying id /> })}
        </Show>
    })
}

#[component]
fn RareResults(table: Match, vanishes: bool) -> impl IntoView {
    let (session, commands, sheet) = (use_session(), use_commands(), use_sheet());
    let enter = move |outcome| {
        sheet.close();
        report(session, commands, table.id, outcome, vanishes);
    };
    let may_draw = session.peek(|event| event.may_draw(table.id));
    let mut outcomes = session.peek(|event| event.settings().best_of.rare_outcomes(may_draw));
    if may_draw {
        outcomes.extend([Outcome::INTENTIONAL_DRAW, Outcome::DoubleLoss]);
    }
    let chip = move |outcome: Outcome| {
        let is_entered = table.outcome == Some(outcome);
        view! { <Chip pressed=is_entered on_press=move || enter(Some(outcome))>{describe(outcome)}</Chip> }
    };
    view! {
        <Chips>{outcomes.into_iter().map(chip).collect_view()}</Chips>
        <OtherScore table on_score=Callback::new(move |outcome| enter(Some(outcome))) />
        <Show when=move || table.outcome.is_some() && !table.forfeit>
            <RowButton icon=Symbol::Close title=words::clear() on_press=move || enter(None) />
        </Show>
    }
}

/// Before the result a player may not show up; with it, they say that they leave.
#[component]
fn Leaves(table: Match, side: Side) -> impl IntoView {
    let (session, commands, actions) = (use_session(), use_commands(), use_player_actions());
    let player = table.id.players[side.index()];
    let name = session.peek(|event| isolated(event.name(player)));
    if table.outcome.is_none() {
        let no_show = move || commands.send_told(Command::NoShow(table.id, side));
        let (title, detail) = (words::no_show(name), words::no_show_detail());
        return Some(Either::Left(
            view! { <RowButton icon=Symbol::Leave title detail on_press=no_show /> },
        ));
    }
    let is_in = session.peek(|event| event.player(player).is_some_and(|player| !player.dropped));
    let (title, drop_out) = (text::players::drops(name), move || actions.drop_out(player));
    is_in.then(|| Either::Right(view! { <RowButton icon=Symbol::Leave title on_press=drop_out /> }))
}

#[component]
fn WhilePlaying(id: MatchId) -> impl IntoView {
    let (session, commands, actions) = (use_session(), use_commands(), use_player_actions());
    let extra = Signal::derive(move || {
        session.with(|event| event.find_match(id)).map_or(0, |table| table.extra_minutes as usize)
    });
    let extend = move |minutes: usize| _ = session.send(Command::Extend(id, minutes as u32));
    let swap = move |player| {
        let title = session.peek(|event| words::swap(isolated(event.name(player))));
        view! { <RowButton icon=Symbol::Swap title on_press=move || actions.swap(player) /> }
    };
    let put_back = move || commands.send_told(Command::CancelMatch(id));
    let is_early = session.peek(|event| event.is_early(id));
    view! {
        <Stepper
            label=words::extra_minutes()
            range={0..=limits::CLOCK_MINUTES as usize}
            value=extra
            on_change=extend
        />
        <Show when=move || is_early || id.round == RoundId::RoundRobin>
            <RowButton icon=Symbol::Undo title=words::put_back() on_press=put_back />
        </Show>
        <Show when=move || !is_early && matches!(id.round, RoundId::Swiss(_))>
            <Fold summary=words::change_pairing()><List>{id.players.map(swap)}</List></Fold>
        </Show>
    }
}
