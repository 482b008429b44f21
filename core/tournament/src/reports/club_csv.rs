//! A club's matches and decks as one CSV: each evening's results CSV, with more columns.

use std::collections::{BTreeMap, BTreeSet};

use super::csv::{self, Sheet};
use super::{Audience, CsvStyle};
use crate::files::cells::{guarded, quoted};
use crate::model::shown_names;
use crate::{Club, Event, Id, Language};

/// The evening, then from `round` to `pod` the results CSV's own columns, then the two decks.
const ENGLISH: &str = "event,date,title,series,cube,cube link,format,round,player,opponent,wins,losses,draws,result,stage,draft,pod,colours,archetype,opponent colours,opponent archetype";
const GERMAN: &str = "Turnier,Datum,Titel,Serie,Cube,Cube-Link,Format,Runde,Spieler,Gegner,Siege,Niederlagen,Remis,Ergebnis,Phase,Draft,Pod,Farben,Archetyp,Farben des Gegners,Archetyp des Gegners";
const OF_THE_RESULTS: std::ops::Range<usize> = 7..17;
const NAMES: [usize; 2] = [8, 9];

/// It takes the events one by one, because a club's journals do not fit into memory together.
pub struct ClubCsv {
    sheet: Sheet,
    audience: Audience,
    for_excel: bool,
    /// By event, the names of its placings: today's, and one person's the same in all events.
    names: BTreeMap<Id, Vec<String>>,
}

impl ClubCsv {
    pub fn new(club: &Club, style: CsvStyle, mut audience: Audience) -> Self {
        let for_excel = style != CsvStyle::Plain;
        audience.language = if for_excel { audience.language } else { Language::English };
        let mut sheet = Sheet::with_names(&[], style, audience);
        sheet.header(ENGLISH, GERMAN);
        let members = club.members();
        let names = shown_names::full_names(&members.iter().map(|it| &it.name).collect::<Vec<_>>());
        let today: BTreeMap<Id, String> = members.iter().map(|it| it.person).zip(names).collect();
        let names = club.events().iter().map(|event| {
            (event.id, event.placings.iter().map(|it| today[&it.person].clone()).collect())
        });
        Self { sheet, audience, for_excel, names: names.collect() }
    }

    pub fn add(&mut self, event: &Event) {
        let text = |text: &str| guarded(text, self.for_excel);
        let evening = [
            // Excel would take some ids for numbers.
            format!("E{}", event.origin()),
            event.day().map(|day| day.to_string()).unwrap_or_default(),
            text(&event.settings().title),
            text(event.series().unwrap_or_default()),
            text(event.cube().map_or("", |cube| &cube.name)),
            text(event.cube().and_then(|cube| cube.link.as_deref()).unwrap_or_default()),
            event.settings().format.label().to_owned(),
        ];
        // Each name as the results have it, with the cells for the name, the colours and the archetype.
        let (own_names, standings) = (event.full_names(), event.standings());
        // Two entries of one event may have been merged into one person since.
        let today = self.names.get(&event.id());
        let today = today.filter(|names| BTreeSet::from_iter(*names).len() == standings.len());
        let players = standings.iter().enumerate().map(|(at, row)| {
            let (own, deck) = (&own_names[row.player.index()], event.public_deck(row.player));
            let name = text(today.and_then(|names| names.get(at)).unwrap_or(own));
            let deck = deck.cloned().unwrap_or_default();
            (
                quoted(&guarded(own, true), '\t').to_string(),
                [name, deck.letters(), text(&deck.archetype)],
            )
        });
        let players: BTreeMap<String, [String; 3]> = players.collect();

        // No cell of the results holds a tab or a line break.
        let results = csv::results(event, CsvStyle::Clipboard, self.audience);
        let mut rows = results.lines().map(|line| line.split('\t').collect::<Vec<_>>());
        let theirs = rows.next().unwrap_or_default();
        let ours: Vec<&str> = self.audience.language.pick(ENGLISH, GERMAN).split(',').collect();
        for row in rows {
            let cell = |heading: &&str| {
                let column = theirs.iter().position(|other| other == heading);
                column.and_then(|column| row.get(column)).copied().unwrap_or_default().to_owned()
            };
            let mut cells = evening.to_vec();
            cells.extend(ours[OF_THE_RESULTS].iter().map(cell));
            for column in NAMES {
                let [name, colours, archetype] =
                    players.get(&cells[column]).cloned().unwrap_or_default();
                cells[column] = name;
                cells.extend([colours, archetype]);
            }
            self.sheet.row(&cells);
        }
    }

    pub fn text(self) -> String {
        self.sheet.text
    }
}
