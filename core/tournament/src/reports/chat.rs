//! The whole event as lines that need no alignment.

use super::{Audience, course};
use crate::words::{isolated, say};
use crate::{Event, Language, Mode, RoundId, Standing};

pub(super) fn write(event: &Event, audience: Audience) -> String {
    let (language, standings) = (audience.language, event.standings());
    let name = |player| isolated(event.name(player));
    let mut lines = course::heading(event, &standings, audience).to_vec();
    for (heading, players) in course::seating(event, language) {
        let names: Vec<String> = players.into_iter().map(name).collect();
        lines.extend([String::new(), heading, names.join(", ")]);
    }
    for (round, items) in course::rounds(event) {
        lines.extend([String::new(), event.round_label(round, language)]);
        lines.extend(items.iter().map(|item| {
            let (player, mut result) = (name(item.player), item.result(round, language));
            result.extend(item.note(language).map(|note| format!(", {note}")));
            match item.opponent {
                Some(opponent) => format!("{player} – {} ({result})", name(opponent)),
                None => format!("{player} ({result})"),
            }
        }));
        lines.extend(course::unplayed(event, language).filter(|_| round == RoundId::RoundRobin));
    }
    lines.extend(course::early(event, language));
    if event.has_started() || event.has_only_records() {
        lines.extend([String::new(), course::standings_heading(event, language).to_owned()]);
        lines.extend(standings.iter().map(|row| standing(event, row, language)));
    }
    lines.join("\n") + "\n"
}

fn standing(event: &Event, row: &Standing, language: Language) -> String {
    let mut facts: Vec<String> = course::reached(event, row, language).into_iter().collect();
    if event.settings().mode == Mode::Knockout {
        facts.push(row.record.to_string());
    } else {
        facts.push(match row.record.points() {
            1 => say!(language, "1 point ({})", "1 Punkt ({})", row.record),
            points => say!(language, "{points} points ({})", "{points} Punkte ({})", row.record),
        });
        facts.extend(row.tied.then(|| say!(language, "tied", "gleichauf")));
    }
    let has_dropped = event.players()[row.player.index()].dropped;
    facts.extend(has_dropped.then(|| say!(language, "dropped", "ausgestiegen")));
    let colon = if facts.is_empty() { "" } else { ": " };
    format!("{}. {}{colon}{}", row.place, isolated(event.name(row.player)), facts.join(", "))
}
