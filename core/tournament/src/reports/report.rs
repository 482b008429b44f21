//! The whole event in fixed width: every round with its pairings and the standings after it.

use super::columns::Align::{Left, Right};
use super::course::{self, Item};
use super::{Audience, columns};
use crate::words::{isolated, say};
use crate::{Event, Floor, Language, Mode, RoundId, Standing};

struct Report<'a> {
    event: &'a Event,
    language: Language,
    names: Vec<String>,
    out: String,
}

pub(super) fn write(event: &Event, audience: Audience) -> String {
    let (language, standings) = (audience.language, event.standings());
    let names = event.full_names().into_iter().map(isolated).collect();
    let mut report = Report { event, language, names, out: String::new() };
    let [title, kind, state] = course::heading(event, &standings, audience);
    columns::underlined(&mut report.out, &title, "=");
    report.out.extend([&kind, "\n", &state, "\n"]);
    for (heading, players) in course::seating(event, language) {
        report.section(&heading);
        let digits = players.len().to_string().len();
        for (player, seat) in players.iter().zip(1..) {
            report.out += &format!("{seat:digits$}  {}\n", report.names[player.index()]);
        }
    }
    let rounds = course::rounds(event);
    for (position, (round, items)) in rounds.iter().enumerate() {
        report.round(*round, items);
        // The last round's standings are the ones that close the report.
        if let RoundId::Swiss(number) = *round
            && position + 1 < rounds.len()
        {
            let heading =
                say!(language, "Standings after round {number}", "Tabelle nach Runde {number}");
            report.standings(&heading, &event.standings_after(number), false);
        }
    }
    report.out.extend(course::early(event, language).into_iter().map(|line| line + "\n"));
    if event.has_started() || event.has_only_records() {
        report.closing(&standings);
    }
    report.out
}

impl Report<'_> {
    fn section(&mut self, heading: &str) {
        self.out.push('\n');
        columns::underlined(&mut self.out, heading, "-");
    }

    fn header(&self, english: &str, german: &str) -> Vec<Vec<String>> {
        vec![self.language.pick(english, german).split('|').map(str::to_owned).collect()]
    }

    fn round(&mut self, round: RoundId, items: &[Item]) {
        let language = self.language;
        self.section(&self.event.round_label(round, language));
        let mut rows =
            self.header("Table|Player|Opponent|Result|", "Tisch|Spieler|Gegner|Ergebnis|");
        rows.extend(items.iter().map(|item| {
            vec![
                if item.table > 0 { item.table.to_string() } else { String::new() },
                self.names[item.player.index()].clone(),
                item.opponent.map(|p| self.names[p.index()].clone()).unwrap_or_default(),
                item.result(round, language),
                if item.rematch {
                    say!(language, "rematch", "Rematch")
                } else {
                    item.note(language).unwrap_or_default()
                },
            ]
        }));
        if !items.is_empty() {
            columns::write(&mut self.out, &[Right, Left, Left, Left, Left], &rows);
        }
        self.out.extend(course::unplayed(self.event, language).map(|line| line + "\n"));
    }

    fn closing(&mut self, standings: &[Standing]) {
        let (event, language) = (self.event, self.language);
        let heading = course::standings_heading(event, language);
        for pod in (0..event.pod_count()).filter(|_| event.pod_count() > 1) {
            let heading = format!("{heading}, Pod {}", pod + 1);
            self.standings(&heading, &event.pod_standings(standings, pod), true);
        }
        self.standings(heading, standings, true);
        if event.settings().mode != Mode::Knockout {
            let floor = match event.settings().floor {
                Floor::Official => language.pick("0.33", "0,33"),
                Floor::OneThird => "1/3",
            };
            self.out += &say!(
                language,
                "\nOMW%: opponents’ match wins. GW%: own game wins. OGW%: opponents’ game wins.\nNo rate counts for less than {floor}. = marks a tie, ordered by lot.\n",
                "\nOMW%: Match-Siege der Gegner. GW%: eigene Spielsiege. OGW%: Spielsiege der Gegner.\nKeine Quote zählt weniger als {floor}. = markiert einen Gleichstand, den das Los ordnet.\n"
            );
        }
    }

    fn standings(&mut self, heading: &str, standings: &[Standing], is_latest: bool) {
        let (event, language) = (self.event, self.language);
        self.section(heading);
        let mut rows = self.header(
            "Rank|Player|Points|Record|OMW%|GW%|OGW%|",
            "Platz|Spieler|Punkte|Bilanz|OMW%|GW%|OGW%|",
        );
        let has_figures = event.settings().mode != Mode::Knockout;
        for row in standings {
            let tie = if row.tied && has_figures { "=" } else { "" };
            let mut cells =
                vec![format!("{tie}{}", row.rank), self.names[row.player.index()].clone()];
            if has_figures {
                cells.extend([row.record.points().to_string(), row.record.to_string()]);
                cells.extend([row.omw, row.gw, row.ogw].map(|rate| rate.percent(2, language)));
            } else {
                cells.extend([String::new(), row.record.to_string()]);
            }
            cells.resize(7, String::new());
            let mut notes: Vec<String> =
                course::reached(event, row, language).into_iter().collect();
            let has_dropped = is_latest && event.players()[row.player.index()].dropped;
            notes.extend(has_dropped.then(|| say!(language, "dropped", "ausgestiegen")));
            cells.push(notes.join(", "));
            rows.push(cells);
        }
        let aligns = [Right, Left, Right, Left, Right, Right, Right, Left];
        columns::write(&mut self.out, &aligns, &rows);
    }
}
