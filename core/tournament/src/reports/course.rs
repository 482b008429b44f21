//! The course of an event as all exports tell it.

use super::Audience;
use crate::words::{isolated, say};
use crate::{
    Bracket, Event, Language, Match, MatchId, Mode, Outcome, PlayerId, Reason, RoundId, Side,
    Standing,
};

/// A match, a bye, or a round that a player has missed or left.
#[derive(Clone, Copy)]
pub(super) struct Item {
    /// 0 without a table.
    pub table: u32,
    pub player: PlayerId,
    pub opponent: Option<PlayerId>,
    pub outcome: Option<Outcome>,
    pub forfeit: bool,
    pub for_third_place: bool,
    pub is_decider: bool,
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
            forfeit: table.forfeit,
            for_third_place: false,
            is_decider: table.reason == Reason::Decider,
            rematch: table.rematch,
        }
    }

    pub(super) fn alone(player: PlayerId, outcome: Option<Outcome>) -> Self {
        Self {
            table: 0,
            player,
            opponent: None,
            outcome,
            forfeit: false,
            for_third_place: false,
            is_decider: false,
            rematch: false,
        }
    }

    /// In a team draft, the member of the first team stands first.
    pub(super) fn by_teams(self, event: &Event) -> Self {
        match self.opponent.filter(|_| event.team_of(self.player) == Some(1)) {
            None => self,
            Some(player) => {
                let outcome = self.outcome.map(|outcome| outcome.seen_from(Side::Second));
                Self { player, opponent: Some(self.player), outcome, ..self }
            }
        }
    }

    /// What is special about the match.
    pub(super) fn note(&self, language: Language) -> Option<String> {
        let decider =
            self.is_decider.then(|| say!(language, "deciding match", "Entscheidungsmatch"));
        self.for_third_place.then(|| say!(language, "for third place", "um Platz 3")).or(decider)
    }

    pub(super) fn result(&self, round: RoundId, language: Language) -> String {
        let (english, german) = match (self.opponent, self.outcome, round) {
            (_, Some(outcome), _) if self.forfeit => {
                return say!(language, "{}, forfeit", "{}, kampflos", outcome.label(language));
            }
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
        let mut items: Vec<Item> =
            robin.begun.values().map(|t| Item::of(t).by_teams(event)).collect();
        if let Some(at) = items.iter().position(|item| item.is_decider) {
            items[at..].rotate_left(1);
        }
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
        let third_place = bracket.third_place.iter().filter(|_| number == bracket.rounds.len());
        items.extend(third_place.map(|table| Item { for_third_place: true, ..Item::of(table) }));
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
    let mut facts: Vec<String> = event.day().map(|day| language.date(day)).into_iter().collect();
    facts.extend((settings.mode != Mode::TeamDraft).then(|| settings.format.label().to_owned()));
    facts.push(settings.mode.label(language).to_owned());
    facts.push(match standings.len() {
        1 => say!(language, "1 player", "1 Spieler"),
        count => say!(language, "{count} players", "{count} Spieler"),
    });
    let mut state = event.phase().label(language);
    state.extend(event.team_score().map(|score| format!(" · {}:{}", score.wins[0], score.wins[1])));
    state.extend(outcome(event, language).map(|outcome| format!(" · {outcome}")));
    [settings.title.clone(), facts.join(" · "), state]
}

/// Who has won a finished event, or else who was still in its bracket.
pub(super) fn outcome(event: &Event, language: Language) -> Option<String> {
    event.finished_at()?;
    let is_by_pod = event.has_pod_winners();
    let name = |&player: &PlayerId| match isolated(event.name(player)) {
        name if is_by_pod => format!("{name} (Pod {})", event.entrants[player].pod + 1),
        name => name,
    };
    let names = |players: &[PlayerId]| players.iter().map(name).collect::<Vec<_>>().join(", ");
    Some(match (&event.winners()[..], &event.still_in()[..]) {
        ([], []) if event.team_score().is_some() => say!(language, "Draw", "Unentschieden"),
        ([], []) => return None,
        ([], left) => {
            say!(language, "No winner. Still in: {}", "Kein Sieg. Noch dabei: {}", names(left))
        }
        (one @ [_], _) => say!(language, "Winner: {}", "Sieg: {}", names(one)),
        (several, _) => say!(language, "Winners: {}", "Sieg: {}", names(several)),
    })
}

/// The teams, and each draft's pods; without seats, and only before the start, the whole field.
pub(super) fn seating(event: &Event, language: Language) -> Vec<(String, Vec<PlayerId>)> {
    if !event.seatings.has_seats() && !event.has_started() && !event.has_only_records() {
        return vec![(say!(language, "Players", "Spieler"), event.active().collect())];
    }
    let (listed, mut groups) = (event.listed(), Vec::new());
    let listed =
        |players: &[PlayerId]| players.iter().copied().filter(|p| listed[p.index()]).collect();
    for team in (0..2).filter(|_| event.settings.mode == Mode::TeamDraft) {
        let players = event.players().iter().map(|player| player.id);
        let members: Vec<PlayerId> = players.filter(|&p| event.team_of(p) == Some(team)).collect();
        groups.push((format!("Team {}", team + 1), listed(&members)));
    }
    for seating in event.seatings.all() {
        let draft = match event.draft_count() {
            1 => String::new(),
            _ => format!("Draft {}: ", event.draft_of(seating.from_round)),
        };
        let heading = |number: usize| match seating.pods.len() {
            1 => say!(language, "{draft}Seats", "{draft}Sitzordnung"),
            _ => {
                say!(language, "{draft}Seats in pod {number}", "{draft}Sitzordnung in Pod {number}")
            }
        };
        groups.extend(
            seating.pods.iter().zip(1..).map(|(pod, number)| (heading(number), listed(pod))),
        );
    }
    groups
}

/// The matches that have begun before their round is drawn, as lines that follow the rounds.
pub(super) fn early(event: &Event, language: Language) -> Vec<String> {
    let line = |table: &Match| {
        let [a, b] = table.id.players.map(|player| isolated(event.name(player)));
        let round = event.round_label(table.id.round, language);
        let result = Item::of(table).result(table.id.round, language);
        say!(
            language,
            "{round}, begun early: {a} – {b} ({result})",
            "{round}, vorgezogen: {a} – {b} ({result})"
        )
    };
    let lines = event.early_matches().iter().map(line);
    event.early_matches().first().map(|_| String::new()).into_iter().chain(lines).collect()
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
        _ if row.is_third => Some(say!(language, "Third place", "Platz 3")),
        depth if depth > event.cut_rounds() => Some(say!(language, "Winner", "Sieg")),
        depth => Some(event.round_label(RoundId::Cut(depth), language)),
    }
}

pub(super) fn unplayed_matches(event: &Event) -> Vec<MatchId> {
    event.robin.iter().flat_map(|robin| robin.unplayed(&event.entrants)).collect()
}

pub(super) fn unplayed(event: &Event, language: Language) -> Option<String> {
    let count = Some(unplayed_matches(event).len()).filter(|&count| count > 0)?;
    Some(say!(language, "Matches not played: {count}", "Nicht gespielte Matches: {count}"))
}
