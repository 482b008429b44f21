use leptos::prelude::*;

use super::members;
use crate::state::events::use_session;
use crate::text::teams as words;
use crate::widgets::avatar::Avatar;

/// The two teams, with the score between them once play has begun.
#[component]
pub fn Scoreboard(
    /// On a felt of its own, instead of on that of the header.
    as_card: bool,
) -> impl IntoView {
    let session = use_session();
    let state = Memo::new(move |_| {
        session.with(|event| {
            (members(event), event.team_score().map(|it| (it.wins, it.wins_needed())))
        })
    });
    let member = |name: String| view! { <li><Avatar name=name.clone() /><bdi>{name}</bdi></li> };
    let team = move |number: usize, names: Vec<String>| {
        view! { <ul aria-label=words::team(number)>{names.into_iter().map(member).collect_view()}</ul> }
    };
    move || {
        let ([first, second], score) = state.get();
        let mut caption = words::sizes(first.len(), second.len());
        caption.extend(score.map(|(_, needed)| format!(" · {}", words::wins_take_it(needed))));
        let [left, right] = score.map(|(wins, _)| wins.map(|w| w.to_string())).unwrap_or_default();
        view! {
            <div class=if as_card { "scoreboard felt" } else { "scoreboard" }>
                {team(1, first)}
                <p class="score" role="status">
                    <b>{left}</b><span>{if score.is_some() { ":" } else { words::against() }}</span><b>{right}</b>
                </p>
                {team(2, second)}
                <small>{caption}</small>
            </div>
        }
    }
}
