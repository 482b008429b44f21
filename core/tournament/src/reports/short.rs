//! Two messages that fit a phone's screen: the result, and the pairings.

use super::{Audience, course};
use crate::words::{isolated, say};
use crate::{Event, Language, RoundId};

/// The winner first, then a line for each player.
pub(super) fn result(event: &Event, audience: Audience) -> String {
    let standings = event.standings();
    let [title, facts, state] = course::heading(event, &standings, audience);
    let mut lines = match course::outcome(event, audience.language) {
        Some(outcome) if event.winners().is_empty() => vec![outcome, title],
        Some(outcome) => vec![format!("🏆 {outcome}"), title],
        None => vec![title, state],
    };
    lines.push(facts);
    let teams = event.team_score().filter(|_| event.finished_at().is_some());
    lines.extend(teams.map(|score| format!("Teams {}:{}", score.wins[0], score.wins[1])));
    if let Some(cube) = event.cube() {
        lines.push(format!(
            "{} {}",
            isolated(&cube.name),
            cube.link.as_deref().unwrap_or_default()
        ));
    }
    lines.push(String::new());
    for row in standings {
        let mut parts =
            vec![format!("{}. {} {}", row.place, isolated(event.name(row.player)), row.record)];
        parts.extend(course::reached(event, &row, audience.language));
        parts.extend(event.public_deck(row.player).map(|deck| deck.label()));
        parts.retain(|part| !part.is_empty());
        lines.push(parts.join(" · "));
    }
    lines.iter().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// The tables of the current round, or before it the seats.
pub(super) fn pairings(event: &Event, Audience { language, .. }: Audience) -> String {
    let name = |player| isolated(event.name(player));
    let mut lines = vec![event.settings().title.clone()];
    let rounds = course::rounds(event);
    let is_open = |item: &course::Item| item.outcome.is_none();
    let mut shown: Vec<_> = rounds.iter().filter(|round| round.1.iter().any(is_open)).collect();
    if shown.is_empty() {
        shown.extend(rounds.iter().find(|round| Some(round.0) == event.current_round()));
    }
    for (round, items) in &shown {
        lines.push(event.round_label(*round, language));
        let items = items.iter().filter(|item| *round != RoundId::RoundRobin || is_open(item));
        lines.extend(items.map(|item| match item.opponent {
            Some(other) => table(item.table, name(item.player), name(other), language),
            None => format!("{} ({})", name(item.player), item.result(*round, language)),
        }));
    }
    if shown.is_empty() {
        for (heading, players) in course::seating(event, language) {
            lines.push(heading);
            lines.extend(
                players.into_iter().zip(1..).map(|(p, seat)| format!("{seat}. {}", name(p))),
            );
        }
    }
    lines.join("\n") + "\n"
}

fn table(number: u32, one: String, other: String, language: Language) -> String {
    say!(language, "Table {number}: {one} – {other}", "Tisch {number}: {one} – {other}")
}
