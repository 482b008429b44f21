//! Standings and results as CSV.

use super::course::{self, Item};
use crate::files::Column;
use crate::files::cells::{guarded, quoted};
use crate::{Event, Language, Mode, Outcome, PlayerId, Record, RoundId, Season};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CsvStyle {
    /// For scripts: commas and English headings in every language.
    Plain,
    /// A file that Excel in the audience's language opens with a double click.
    Excel,
    /// With tabs, to paste into a spreadsheet.
    Clipboard,
}

struct Sheet {
    style: CsvStyle,
    language: Language,
    names: Vec<String>,
    text: String,
}

impl Sheet {
    fn new(event: &Event, style: CsvStyle, language: Language) -> Self {
        Self::with_names(&event.full_names(), style, language)
    }

    fn with_names(names: &[String], style: CsvStyle, language: Language) -> Self {
        let is_plain = style == CsvStyle::Plain;
        Self {
            style,
            language: if is_plain { Language::English } else { language },
            names: names.iter().map(|name| guarded(name, !is_plain)).collect(),
            // Without the byte order mark, Excel takes UTF-8 for Windows-1252.
            text: if style == CsvStyle::Excel { "\u{feff}".to_owned() } else { String::new() },
        }
    }

    fn row(&mut self, cells: &[String]) {
        let (separator, end) = match self.style {
            CsvStyle::Plain => (',', "\n"),
            CsvStyle::Excel => (self.language.pick(',', ';'), "\r\n"),
            CsvStyle::Clipboard => ('\t', "\n"),
        };
        for (position, cell) in cells.iter().enumerate() {
            self.text.extend((position > 0).then_some(separator));
            self.text.push_str(&quoted(cell, separator));
        }
        self.text.push_str(end);
    }

    fn header(&mut self, english: &str, german: &str) {
        let headings = self.language.pick(english, german).split(',');
        self.row(&headings.map(str::to_owned).collect::<Vec<_>>());
    }

    /// `result` and `stage` are written only where they are needed.
    fn results(mut self, rounds: &[(Option<RoundId>, Vec<Item>)], is_round_robin: bool) -> String {
        use Column::{Draws, Losses, Opponent, Player, Result, Round, Stage, Wins};
        let language = self.language;
        let mut items = rounds.iter().flat_map(|(_, items)| items);
        let has_result = items.any(|item| item.outcome == Some(Outcome::DoubleLoss));
        let has_stage =
            is_round_robin || rounds.iter().any(|r| matches!(r.0, Some(RoundId::Cut(_))));
        let mut columns = vec![Round, Player, Opponent, Wins, Losses, Draws];
        columns.extend(has_result.then_some(Result).into_iter().chain(has_stage.then_some(Stage)));
        self.row(&columns.iter().map(|c| c.heading(language).to_owned()).collect::<Vec<_>>());
        for (round, items) in rounds {
            let (number, stage) = match round {
                Some(RoundId::Swiss(n)) => (n.to_string(), language.pick("swiss", "Schweizer")),
                Some(RoundId::Cut(n)) => (n.to_string(), language.pick("cut", "Cut")),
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
                    _ => "",
                };
                cells.extend(has_result.then(|| remark.to_owned()));
                cells.extend(has_stage.then(|| stage.to_owned()));
                self.row(&cells);
            }
        }
        self.text
    }
}

/// The cells that a row of the standings and of a season table begin with.
fn ranked(rank: usize, name: String, record: Record) -> Vec<String> {
    let figures = [record.points(), record.wins, record.losses, record.draws];
    [rank.to_string(), name].into_iter().chain(figures.map(|n| n.to_string())).collect()
}

pub(super) fn standings(event: &Event, style: CsvStyle, language: Language) -> String {
    let mut sheet = Sheet::new(event, style, language);
    sheet.header(
        "rank,player,points,wins,losses,draws,omw,gw,ogw",
        "Platz,Spieler,Punkte,Siege,Niederlagen,Remis,OMW,GW,OGW",
    );
    let point = sheet.language.pick(".", ",");
    for row in event.standings() {
        let mut cells = ranked(row.rank, sheet.names[row.player.index()].clone(), row.record);
        cells.extend([row.omw, row.gw, row.ogw].map(|rate| rate.decimal(7).replace('.', point)));
        sheet.row(&cells);
    }
    sheet.text
}

pub(super) fn results(event: &Event, style: CsvStyle, language: Language) -> String {
    let mut rounds: Vec<_> =
        course::rounds(event).into_iter().map(|(round, items)| (Some(round), items)).collect();
    if let Some((Some(RoundId::RoundRobin), items)) = rounds.last_mut() {
        items.extend(
            event.unplayed_matches().into_iter().map(|id| Item {
                opponent: Some(id.players[1]),
                ..Item::alone(id.players[0], None)
            }),
        );
    }
    // Without a row of their own, those who have yet to play would be lost, or read as dropped.
    let mut is_present = vec![false; event.players().len()];
    for (_, items) in &rounds[event.rounds().len().saturating_sub(1)..] {
        let players = items.iter().flat_map(|item| [Some(item.player), item.opponent]).flatten();
        players.for_each(|player| is_present[player.index()] = true);
    }
    let waiting = event.active().filter(|player| !is_present[player.index()]);
    rounds.push((None, waiting.map(|player| Item::alone(player, None)).collect()));
    Sheet::new(event, style, language).results(&rounds, event.settings().mode == Mode::RoundRobin)
}

impl Event {
    /// One Swiss or bracket round as a plain results CSV.
    pub fn round_csv(&self, round: RoundId) -> String {
        let found = course::rounds(self).into_iter().filter(|(id, _)| *id == round);
        let rounds: Vec<_> = found.map(|(id, items)| (Some(id), items)).collect();
        Sheet::new(self, CsvStyle::Plain, Language::English)
            .results(&rounds, round == RoundId::RoundRobin)
    }
}

impl Season {
    pub fn csv(&self, style: CsvStyle, language: Language) -> String {
        let names: Vec<String> = self.rows.iter().map(|row| row.name.to_string()).collect();
        let mut sheet = Sheet::with_names(&names, style, language);
        sheet.header(
            "rank,player,points,wins,losses,draws,events,titles,rating",
            "Platz,Spieler,Punkte,Siege,Niederlagen,Remis,Turniere,Titel,Rating",
        );
        for (row, name) in self.rows.iter().zip(std::mem::take(&mut sheet.names)) {
            let mut cells = ranked(row.rank, name, row.record);
            cells.extend([row.events.to_string(), row.titles.to_string(), row.rating.to_string()]);
            sheet.row(&cells);
        }
        sheet.text
    }
}
