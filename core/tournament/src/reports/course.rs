//! The course of an event as all exports tell it.

use super::Audience;
use crate::words::say;
use crate::{Bracket, Event, Language, Match, Outcome, PlayerId, RoundId, Standing};

/// A match, a bye, or a round that a player has missed or left.
#[derive(Clone, Copy)]
pub(super) struct Item {
    /// 0 without a table.
    pub table: u32,
    pub player: PlayerId,
    pub opponent: Option<PlayerId>,
    pub outcome: Option<Outcome>,
    pub rematch: bool,
}

impl Item {
    fn of(table: &Match) -> Self {
        let ([player, opponent], outcome) = (table.id.players, table.outcome);
        Self {
            table: table.table,
            player,
            opponent: Some(opponent),
            outcome,
            rematch: table.rematch,
        }
    }

    pub(super) fn alone(player: PlayerId, outcome: Option<Outcome>) -> Self {
        Self { table: 0, player, opponent: None, outcome, rematch: false }
    }

    pub(super) fn result(&self, round: RoundId, language: Language) -> String {
        let (english, german) = match (self.opponent, self.outcome, round) {
            (Some(_), Some(outcome), _) => return outcome.label(language),
            (_, None, _) => ("open", "offen"),
            (None, Some(Outcome::BYE), _) => ("bye", "Freilos"),
            (None, _, RoundId::Cut(_)) => ("dropped", "ausgestiegen"),
            (None, ..) => ("missed", "verpasst"),
        };
        language.pick(english, german).to_owned()
    }
}

/// Every round with what happened in it. A round robin has only the matches that have begun.
pub(super) fn rounds(event: &Event) -> Vec<(RoundId, Vec<Item>)> {
    let tables = |round| event.matches(round).iter().map(Item::of).collect::<Vec<_>>();
    let mut rounds = Vec::new();
    for (round, number) in event.rounds().iter().zip(1..) {
        let mut items = tables(RoundId::Swiss(number));
        items.extend(round.byes().iter().map(|bye| Item::alone(bye.player, Some(Outcome::BYE))));
        items.extend(round.missed().iter().map(|&p| Item::alone(p, Some(Outcome::MISSED))));
        rounds.push((RoundId::Swiss(number), items));
    }
    rounds.extend(event.bracket().iter().flat_map(cut_rounds));
    if let Some(robin) = &event.robin {
        let mut items: Vec<Item> = robin.begun.values().map(Item::of).collect();
        items.iter_mut().filter(|item| item.outcome.is_some()).for_each(|item| item.table = 0);
        rounds.push((RoundId::RoundRobin, items));
    }
    rounds
}

/// The rounds that have begun, and later ones as far as a drop has already changed them.
fn cut_rounds(bracket: &Bracket) -> Vec<(RoundId, Vec<Item>)> {
    let (mut rounds, mut told) = (Vec::new(), bracket.begun);
    for (nodes, number) in bracket.rounds.iter().zip(1..) {
        let mut items = Vec::new();
        let mut placed = std::collections::BTreeSet::new();
        for node in nodes {
            items.extend(node.table.as_ref().map(Item::of));
            items.extend(node.bye().map(|player| Item::alone(player, Some(Outcome::BYE))));
            placed.extend(node.slots.iter().filter_map(|slot| slot.player()));
        }
        for (&player, &depth) in &bracket.depths {
            if depth == number && !placed.contains(&player) {
                items.push(Item::alone(player, Some(Outcome::MISSED)));
                told = told.max(number);
            }
        }
        rounds.push((RoundId::Cut(number), items));
    }
    rounds.truncate(told);
    rounds.retain(|(_, items)| !items.is_empty());
    rounds
}

/// The title, what kind of event it is, and where it stands.
pub(super) fn heading(event: &Event, standings: &[Standing], audience: Audience) -> [String; 3] {
    let (language, settings) = (audience.language, event.settings());
    let mut facts: Vec<String> = event.date(audience).into_iter().collect();
    facts.extend([settings.format.label(), settings.mode.label(language)].map(str::to_owned));
    facts.push(match standings.len() {
        1 => say!(language, "1 player", "1 Spieler"),
        count => say!(language, "{count} players", "{count} Spieler"),
    });
    let mut state = event.phase().label(language);
    // A final that was never played, or a tie at the top, has no winner.
    let winner = match event.bracket() {
        Some(bracket) => bracket.champion,
        None => standings.first().filter(|row| !row.tied).map(|row| row.player),
    };
    if let Some(winner) = winner.filter(|_| event.finished_at().is_some()) {
        state += &say!(language, " · Winner: {}", " · Sieg: {}", event.name(winner));
    }
    [settings.title.clone(), facts.join(" · "), state]
}

/// Each pod's heading and players; without seats, and only before the start, the whole field.
pub(super) fn seating(event: &Event, language: Language) -> Vec<(String, Vec<PlayerId>)> {
    let pods = event.seats();
    if pods.is_empty() && !event.has_started() {
        return vec![(say!(language, "Players", "Spieler"), event.active().collect())];
    }
    let heading = |number: usize| match event.pod_count() {
        1 => say!(language, "Seats", "Sitzordnung"),
        _ => say!(language, "Seats in pod {number}", "Sitzordnung in Pod {number}"),
    };
    pods.into_iter().zip(1..).map(|(pod, number)| (heading(number), pod)).collect()
}

pub(super) fn standings_heading(event: &Event, language: Language) -> &'static str {
    match event.finished_at() {
        Some(_) => language.pick("Final standings", "Endstand"),
        None => language.pick("Standings", "Tabelle"),
    }
}

/// How far a player has come in the bracket.
pub(super) fn reached(event: &Event, row: &Standing, language: Language) -> Option<String> {
    match row.depth {
        0 => None,
        depth if depth > event.cut_rounds() => Some(say!(language, "Winner", "Sieg")),
        depth => Some(event.round_label(RoundId::Cut(depth), language)),
    }
}

pub(super) fn unplayed(event: &Event, language: Language) -> Option<String> {
    let count = event.robin.as_ref().map(|_| event.unplayed_matches().len()).filter(|&n| n > 0)?;
    Some(say!(language, "Matches not played: {count}", "Nicht gespielte Matches: {count}"))
}
