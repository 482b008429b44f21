//! Level teams each send a player to one more match.

use leptos::prelude::*;
use turnierwart_tournament::{Command, Event, PlayerId};

use crate::route::{Route, Tab, use_router};
use crate::state::events::use_session;
use crate::text::teams as words;
use crate::ui::{Button, Choice, Kind, use_sheet};

#[component]
pub fn DeciderButton() -> impl IntoView {
    let sheet = use_sheet();
    view! { <Button kind=Kind::Primary on_press=move || sheet.open(words::decider(), Deciders)>{words::decider()}</Button> }
}

#[component]
fn Deciders() -> impl IntoView {
    let (session, sheet, router) = (use_session(), use_sheet(), use_router());
    let mut teams = session.peek(Event::line_up).unwrap_or_default();
    let is_in =
        |&player: &PlayerId| session.peek(|event| event.active().any(|other| other == player));
    teams.iter_mut().for_each(|team| team.retain(is_in));
    let chosen = [RwSignal::new(0), RwSignal::new(0)];
    let choice = |team: usize| {
        let name = |&player| session.peek(|event| event.name(player).to_owned());
        let options: Vec<(usize, String)> = teams[team].iter().map(name).enumerate().collect();
        view! { <Choice legend=words::plays_for(team + 1) options value=chosen[team] on_change=move |at| chosen[team].set(at) /> }
    };
    let choices = [0, 1].map(choice);
    let has_nobody = teams.iter().any(Vec::is_empty);
    let begin = move || {
        let players = [0, 1].map(|team| teams[team][chosen[team].get_untracked()]);
        if session.send(Command::BeginDecider(players)) {
            sheet.close();
            router.replace(Route::Event(session.id, Tab::Round));
        }
    };
    view! {
        {choices}
        <Button kind=Kind::Primary disabled=has_nobody on_press=begin>{words::start_match()}</Button>
    }
}
