//! Any score, game by game.

use leptos::prelude::*;
use turnierwart_tournament::{Command, Match, Outcome, isolated};

use crate::state::events::use_session;
use crate::state::unsent::use_unsent;
use crate::text::rounds as words;
use crate::ui::{Button, Fold, Stepper};

#[component]
pub fn OtherScore(table: Match, on_score: Callback<Outcome>) -> impl IntoView {
    let (session, id) = (use_session(), table.id);
    let unsent = use_unsent::<[u8; 3]>(format!("games/{}/{id:?}/{:?}", session.id, table.outcome));
    let entered = table.outcome.map_or([0; 3], |outcome| outcome.score().into());
    let games = move || unsent.get().unwrap_or(entered);
    let best_of = session.peek(|event| event.settings().best_of);
    let counter = move |at: usize, label: String, most: u8| {
        let count = move |count: usize| {
            let mut games = games();
            games[at] = count as u8;
            unsent.set(games);
        };
        let value = Signal::derive(move || usize::from(games()[at]));
        view! { <Stepper label range={0..=usize::from(most)} value on_change=count /> }
    };
    let won_by = move |at: usize| {
        let label = session.peek(|event| words::games_won_by(isolated(event.name(id.players[at]))));
        counter(at, label, best_of.wins_needed())
    };
    let enter = move || {
        let [wins, losses, draws] = games();
        let outcome = Outcome::games(wins, losses, draws);
        let needs_winner = !session.peek(|event| event.may_draw(id));
        if best_of.allows(outcome) && !(needs_winner && outcome.winner().is_none()) {
            unsent.forget();
            on_score.run(outcome);
        } else {
            // The refusal shows in the sheet, which keeps the numbers.
            session.send(Command::Report(id, Some(outcome)));
        }
    };
    let was_begun = unsent.get().is_some();
    view! {
        <Fold summary=words::other_score() attr:open=was_begun>
            {won_by(0)}
            {won_by(1)}
            {counter(2, words::games_drawn().into(), Outcome::MOST_DRAWS)}
            <Button on_press=enter>{words::enter_score()}</Button>
        </Fold>
    }
}
