//! Standings and results as CSV.

use super::Audience;
use super::course::{self, Item};
use crate::files::Column;
use crate::files::cells::{guarded, quoted};
use crate::{Event, Language, Mode, Outcome, PlayerId, Record, RoundId, Season};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CsvStyle {
    /// For scripts: commas and English headings in every language.
    Plain,
    /// A file that Excel in the audience's region opens with a double click.
    Excel,
    /// With tabs, to paste into a spreadsheet.
    Clipboard,
}

pub(super) struct Sheet {
    style: CsvStyle,
    language: Language,
    decimal_comma: bool,
    semicolons: bool,
    names: Vec<String>,
    /// The last columns of the results, which are the same in every row.
    about: Vec<(Column, String)>,
    pub text: String,
}

impl Sheet {
    fn new(event: &Event, style: CsvStyle, audience: Audience) -> Self {
        Self::with_names(&event.full_names(), style, audience)
    }

    pub(super) fn with_names(names: &[String], style: CsvStyle, audience: Audience) -> Self {
        let is_plain = style == CsvStyle::Plain;
        Self {
            style,
            language: if is_plain { Language::English } else { audience.language },
            decimal_comma: audience.decimal_comma && !is_plain,
            semicolons: audience.semicolons,
            names: names.iter().map(|name| guarded(name, !is_plain)).collect(),
            about: Vec::new(),
            // Without the byte order mark, Excel takes UTF-8 for Windows-1252.
            text: if style == CsvStyle::Excel { "\u{feff}".to_owned() } else { String::new() },
        }
    }

    pub(super) fn row(&mut self, cells: &[String]) {
        let (separator, end) = match self.style {
            CsvStyle::Plain => (',', "\n"),
            CsvStyle::Excel => (if self.semicolons { ';' } else { ',' }, "\r\n"),
            CsvStyle::Clipboard => ('\t', "\n"),
        };
        for (position, cell) in cells.iter().enumerate() {
            self.text.extend((position > 0).then_some(separator));
            self.text.push_str(&quoted(cell, separator));
        }
        self.text.push_str(end);
    }

    pub(super) fn header(&mut self, english: &str, german: &str) {
        let headings = self.language.pick(english, german).split(',');
        self.row(&headings.map(str::to_owned).collect::<Vec<_>>());
    }

    /// `result` and `stage` are written only where they are needed.
    fn results(
        mut self,
        event: &Event,
        rounds: &[(Option<RoundId>, Vec<Item>)],
        with_pods: bool,
    ) -> String {
        let is_round_robin = event.settings().mode.has_no_rounds();
        use Column::{Draws, Losses, Opponent, Player, Result, Round, Stage, Wins};
        let language = self.language;
        let mut items = rounds.iter().flat_map(|(_, items)| items);
        let has_result =
            items.any(|item| item.forfeit || item.outcome == Some(Outcome::DoubleLoss));
        let has_stage =
            is_round_robin || rounds.iter().any(|r| matches!(r.0, Some(RoundId::Cut(_))));
        let mut columns = vec![Round, Player, Opponent, Wins, Losses, Draws];
        columns.extend(has_result.then_some(Result).into_iter().chain(has_stage.then_some(Stage)));
        columns.extend([Column::Draft, Column::Pod].into_iter().filter(|_| with_pods));
        self.results_header(columns);
        for (round, items) in rounds {
            let places = with_pods.then(|| places(event, *round));
            let (number, stage) = match round {
                Some(RoundId::Swiss(n)) => (n.to_string(), language.pick("swiss", "Schweizer")),
                Some(RoundId::Cut(n)) => (n.to_string(), language.pick("cut", "Cut")),
                _ if event.settings().mode == Mode::TeamDraft => {
                    (String::new(), language.pick("team draft", "Team-Draft"))
                }
                _ if is_round_robin => {
                    (String::new(), language.pick("round robin", "Jeder gegen jeden"))
                }
                _ => (String::new(), ""),
            };
            for item in items {
                let name = |player: PlayerId| self.names[player.index()].clone();
                let opponent = item.opponent.map(name).unwrap_or_default();
                let mut cells = vec![number.clone(), name(item.player), opponent];
                let score = item.outcome.map(|outcome| <[u8; 3]>::from(outcome.score()));
                cells.extend(score.into_iter().flatten().map(|games| games.to_string()));
                cells.resize(6, String::new());
                let remark = match item.outcome {
                    Some(Outcome::DoubleLoss) => language.pick("double loss", "Beide verlieren"),
                    _ if item.forfeit => language.pick("forfeit", "kampflos"),
                    _ => "",
                };
                cells.extend(has_result.then(|| remark.to_owned()));
                let stage =
                    if item.is_decider { language.pick("decider", "Entscheidung") } else { stage };
                cells.extend(has_stage.then(|| stage.to_owned()));
                cells.extend(places.iter().flat_map(|places| places[item.player.index()].clone()));
                self.results_row(cells);
            }
        }
        for [left, by] in replacements(event) {
            let mut cells = vec![String::new(); 6 + usize::from(has_result)];
            cells[1..3].clone_from_slice(&[left, by].map(|it| self.names[it.index()].clone()));
            cells.push(language.pick("replaced", "ersetzt").to_owned());
            self.results_row(cells);
        }
        self.text
    }

    /// Of an evening without matches: one row for each player, whose figures count matches.
    fn records(mut self, event: &Event) -> String {
        use Column::{Draws, Losses, Opponent, Player, Round, Stage, Wins};
        self.results_header(vec![Round, Player, Opponent, Wins, Losses, Draws, Stage]);
        for row in event.standings() {
            let mut cells =
                vec![String::new(), self.names[row.player.index()].clone(), String::new()];
            cells.extend(
                [row.record.wins, row.record.losses, row.record.draws].map(|n| n.to_string()),
            );
            cells.push(Column::Record.heading(self.language).to_owned());
            self.results_row(cells);
        }
        self.text
    }

    fn results_header(&mut self, mut columns: Vec<Column>) {
        columns.extend(self.about.iter().map(|(column, _)| *column));
        self.row(
            &columns.iter().map(|it| it.heading(self.language).to_owned()).collect::<Vec<_>>(),
        );
    }

    fn results_row(&mut self, mut cells: Vec<String>) {
        cells.extend(self.about.iter().map(|(_, cell)| cell.clone()));
        self.row(&cells);
    }
}

/// Who took whose place in a team. Those who never played are in no row, and are passed over.
fn replacements(event: &Event) -> Vec<[PlayerId; 2]> {
    let (teams, listed) = (&event.entrants.teams, event.listed());
    let of_place = |&member: &PlayerId| {
        let mut line = teams.line_of(member);
        line.retain(|player| listed[player.index()]);
        line.windows(2).rev().map(|two| [two[1], two[0]]).collect::<Vec<_>>()
    };
    teams.members.iter().flatten().flat_map(of_place).collect()
}

/// Each player's cells `draft` and `pod` in that round, or else in the latest.
fn places(event: &Event, round: Option<RoundId>) -> Vec<[String; 2]> {
    let number = match round {
        Some(RoundId::Swiss(number)) => number,
        Some(RoundId::Cut(_)) => return vec![Default::default(); event.players().len()],
        _ => event.rounds().len().max(1),
    };
    let place = |pod: usize| [event.draft_of(number), pod].map(|number| number.to_string());
    let mut places = vec![place(1); event.players().len()];
    // A field that pairs across its pods plays as one.
    for (seats, pod) in
        event.pods_in(number).iter().zip(1..).filter(|_| !event.settings().across_pods)
    {
        seats.iter().for_each(|player| places[player.index()] = place(pod));
    }
    places
}

/// The cells that a row of the standings and of a season table begin with.
fn ranked(rank: usize, name: String, record: Record) -> Vec<String> {
    let figures = [record.points(), record.wins, record.losses, record.draws];
    [rank.to_string(), name].into_iter().chain(figures.map(|n| n.to_string())).collect()
}

pub(super) fn standings(event: &Event, style: CsvStyle, audience: Audience) -> String {
    let mut sheet = Sheet::new(event, style, audience);
    sheet.header(
        "rank,player,points,wins,losses,draws,omw,gw,ogw",
        "Platz,Spieler,Punkte,Siege,Niederlagen,Remis,OMW,GW,OGW",
    );
    let point = if sheet.decimal_comma { "," } else { "." };
    for row in event.standings() {
        let mut cells = ranked(row.rank, sheet.names[row.player.index()].clone(), row.record);
        cells.extend([row.omw, row.gw, row.ogw].map(|rate| rate.decimal(7).replace('.', point)));
        sheet.row(&cells);
    }
    sheet.text
}

pub(super) fn results(event: &Event, style: CsvStyle, audience: Audience) -> String {
    let mut sheet = Sheet::new(event, style, audience);
    if let Some(day) = event.day() {
        let format = event.settings().format.label().to_owned();
        sheet.about = vec![(Column::Date, day.to_string()), (Column::Format, format)];
    }
    if event.has_only_records() {
        return sheet.records(event);
    }
    let mut rounds: Vec<_> =
        course::rounds(event).into_iter().map(|(round, items)| (Some(round), items)).collect();
    if let Some((Some(RoundId::RoundRobin), items)) = rounds.last_mut() {
        items.extend(course::unplayed_matches(event).into_iter().map(|id| {
            Item { opponent: Some(id.players[1]), ..Item::alone(id.players[0], None) }
                .by_teams(event)
        }));
    }
    // Without a row of their own, those who have yet to play would be lost, or read as dropped.
    let mut is_present = vec![false; event.players().len()];
    for (_, items) in &rounds[event.rounds().len().saturating_sub(1)..] {
        let players = items.iter().flat_map(|item| [Some(item.player), item.opponent]).flatten();
        players.for_each(|player| is_present[player.index()] = true);
    }
    let waiting = event.active().filter(|player| !is_present[player.index()]);
    rounds.push((None, waiting.map(|player| Item::alone(player, None)).collect()));
    let has_pods = event.pods_in(1).len() > 1 && !event.settings().across_pods;
    let with_pods = has_pods || event.draft_of(event.rounds().len()) > 1;
    sheet.results(event, &rounds, with_pods)
}

impl Event {
    /// One Swiss or bracket round as a plain results CSV, with or without `draft` and `pod`.
    pub fn round_csv(&self, round: RoundId, with_pods: bool) -> String {
        let found = course::rounds(self).into_iter().filter(|(id, _)| *id == round);
        let rounds: Vec<_> = found.map(|(id, items)| (Some(id), items)).collect();
        Sheet::new(self, CsvStyle::Plain, Audience::default()).results(self, &rounds, with_pods)
    }
}

impl Season {
    pub fn csv(&self, style: CsvStyle, audience: Audience) -> String {
        let names: Vec<String> = self.rows.iter().map(|row| row.name.to_string()).collect();
        let mut sheet = Sheet::with_names(&names, style, audience);
        sheet.header(
            "rank,player,points,wins,losses,draws,events,titles,rating,trophies,win_percent",
            "Platz,Spieler,Punkte,Siege,Niederlagen,Remis,Turniere,Titel,Rating,Trophäen,Siegquote",
        );
        for (row, name) in self.rows.iter().zip(std::mem::take(&mut sheet.names)) {
            let mut cells = ranked(row.rank, name, row.record);
            cells[2] = row.points.to_string();
            cells.extend([row.evenings.len(), row.titles].map(|count| count.to_string()));
            cells.extend([row.rating.to_string(), row.trophies.to_string()]);
            cells.push(row.win_percent.map(|percent| percent.to_string()).unwrap_or_default());
            sheet.row(&cells);
        }
        sheet.text
    }
}
