//! Who has won, for the header of a finished event.

use leptos::either::Either;
use leptos::prelude::*;
use turnierwart_tournament::{Deck, Event, Mode, PlayerId};

use crate::state::events::use_session;
use crate::text::{self, standings as words};
use crate::ui::{Icon, Symbol};
use crate::widgets::deck::DeckLine;
use crate::widgets::names::listed;

/// More would push the standings off the screen.
const MOST_NAMED: usize = 8;

#[derive(Clone, PartialEq)]
enum Ending {
    Won { title: String, winners: Vec<Winner>, others: usize },
    Undecided { title: &'static str, explanation: String },
}

#[derive(Clone, PartialEq)]
struct Winner {
    name: String,
    detail: String,
    deck: Option<Deck>,
}

/// Nothing while the event runs.
#[component]
pub fn Winners() -> impl IntoView {
    let session = use_session();
    let ending =
        Memo::new(move |_| session.with(|event| event.finished_at().map(|_| ending(event))));
    let winner = |Winner { name, detail, deck }| {
        let deck = deck.map(|deck| view! { <DeckLine deck /> });
        view! { <p><b class="serif"><bdi>{name}</bdi></b> " " {deck} <span>{detail}</span></p> }
    };
    move || {
        Some(match ending.get()? {
            Ending::Won { title, winners, others } => {
                let are_several = winners.len() > 1;
                Either::Left(view! {
                    <div class="champion" class:several=are_several>
                        <Icon symbol=Symbol::Trophy />
                        <div class="winners">{winners.into_iter().map(winner).collect_view()}</div>
                        {(others > 0).then(|| view! { <p>{words::more_winners(others)}</p> })}
                        <p class="kicker">{title}</p>
                    </div>
                })
            }
            Ending::Undecided { title, explanation } => Either::Right(view! {
                <div class="champion undecided">
                    <Icon symbol=Symbol::Flag />
                    <h2 class="serif">{title}</h2>
                    <p>{explanation}</p>
                </div>
            }),
        })
    }
}

fn ending(event: &Event) -> Ending {
    let (winners, has_bracket) = (event.winners(), event.bracket().is_some());
    let teams = event.team_score().map(|score| {
        let [a, b] = score.wins;
        (score.leader(), format!("{}:{}", a.max(b), a.min(b)))
    });
    if let Some((None, score)) = &teams {
        return Ending::Undecided {
            title: text::teams::draw(),
            explanation: text::teams::ended_level(score),
        };
    }
    if winners.is_empty() {
        let explanation = match event.still_in().as_slice() {
            [] => words::nobody_won().to_owned(),
            many if many.len() > MOST_NAMED => words::many_still_in(many.len()),
            few => words::still_in(listed(event, few)),
        };
        return Ending::Undecided { title: words::no_winner(), explanation };
    }
    let is_by_pod = event.has_pod_winners();
    let standings = event.standings();
    let winner = |&player: &PlayerId| {
        let record = standings.iter().find(|row| row.player == player).map(|row| row.record);
        let record = record.unwrap_or_default();
        let detail = match event.player(player).filter(|_| is_by_pod) {
            Some(player) => format!("{} · {record}", text::rounds::pod(player.pod + 1)),
            None if has_bracket && event.settings().mode != Mode::Knockout => {
                words::record_and_final(record)
            }
            None => record.to_string(),
        };
        Winner {
            name: event.name(player).to_owned(),
            detail,
            deck: event.public_deck(player).cloned(),
        }
    };
    Ending::Won {
        title: match (teams, winners.len()) {
            (Some((Some(team), score)), _) => text::teams::team_wins(team + 1, score),
            (_, 1) => words::winner().into(),
            _ if is_by_pod => words::pod_winners().into(),
            _ => words::shared_win().into(),
        },
        winners: winners.iter().take(MOST_NAMED).map(winner).collect(),
        others: winners.len().saturating_sub(MOST_NAMED),
    }
}
