//! The file that a call reads, and the calls that only say what is in one.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use turnierwart_tournament::files::{self, Column, Comma, Content, ReadError, csv_cell};
use turnierwart_tournament::import::{self, DateOrder, Dates, Doubt, Opened, Reading, Table};
use turnierwart_tournament::{Event, Language, limits};

use crate::tournament::{FIXED, Failure};

#[derive(Args)]
pub struct Source {
    /// An event file, or results as CSV, xlsx, ods or text; - is standard input
    file: PathBuf,
    /// Which of several events, by the number that `events` prints
    #[arg(long, value_name = "N")]
    event: Option<usize>,
    /// What columns hold, such as player=Home,opponent=Away; a column can also be given by its number
    #[arg(long, value_name = "ROLE=HEADING", value_delimiter = ',', value_parser = named_column)]
    columns: Vec<(Option<Column>, String)>,
    /// How to read 03/04/2025, if no other date of the file settles it
    #[arg(long)]
    dates: Option<Order>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Order {
    DayFirst,
    MonthFirst,
}

#[derive(Args)]
pub struct Players {
    /// A list of players as text, CSV, xlsx or ods; - is standard input
    file: PathBuf,
}

enum Found {
    Event(Box<Event>),
    Tables(Vec<Table>),
}

impl Source {
    /// The event, and whether it was made from results.
    pub fn open(&self) -> Result<(Event, bool), Failure> {
        let tables = match self.read()? {
            Found::Event(event) => return self.position(1).map(|_| (*event, false)),
            Found::Tables(tables) => tables,
        };
        let reading = self.reading(&tables)?;
        let evening = &reading.evenings[self.position(reading.evenings.len())?];
        let event = evening.event(FIXED)?;
        warn_of(
            reading.doubts.iter().chain(&evening.doubts).chain(&reading.near_names(Some(evening))),
            "",
        );
        Ok((event, true))
    }

    /// What the `events` call prints.
    pub fn events(&self) -> Result<String, Failure> {
        let mut text = "event,date,title,players\n".to_owned();
        let mut add =
            |number: usize, day: Option<chrono::NaiveDate>, title: &str, players: usize| {
                let day = day.map(|day| day.to_string()).unwrap_or_default();
                text += &format!("{number},{day},{},{players}\n", csv_cell(title));
            };
        let tables = match self.read()? {
            Found::Event(event) => {
                add(
                    self.position(1)? + 1,
                    event.day(),
                    &event.settings().title,
                    event.summary().players,
                );
                return Ok(text);
            }
            Found::Tables(tables) => tables,
        };
        let reading = self.reading(&tables)?;
        let count = reading.evenings.len();
        let wanted = self.event.map(|_| self.position(count)).transpose()?;
        for (position, evening) in
            reading.evenings.iter().enumerate().filter(|it| wanted.is_none_or(|at| at == it.0))
        {
            let about = if count > 1 { format!("event {}: ", position + 1) } else { String::new() };
            match evening.event(FIXED) {
                Err(error) if count == 1 => return Err(error.into()),
                Err(error) => warn(format_args!("{about}{error}")),
                Ok(_) => warn_of(&evening.doubts, &about),
            }
            add(position + 1, evening.day, &evening.title, evening.players().len());
        }
        warn_of(reading.doubts.iter().chain(&reading.near_names(None)), "");
        Ok(text)
    }

    fn read(&self) -> Result<Found, Failure> {
        let bytes = bytes_of(&self.file)?;
        let name =
            self.file.file_name().filter(|&name| name != "-").unwrap_or_default().to_string_lossy();
        let mut tables = match files::plain_json(&bytes)? {
            Some(json) => return event_in(json),
            None => match import::open(&name, &bytes)? {
                Opened::Json(json) => return event_in(&json),
                Opened::Tables(tables) => tables,
            },
        };
        let mut is_found = false;
        tables.iter_mut().for_each(|table| is_found |= table.assign(&self.columns));
        if is_found { Ok(Found::Tables(tables)) } else { Err(Failure::Columns) }
    }

    fn reading<'a>(&self, tables: &'a [Table]) -> Result<Reading<'a>, Failure> {
        let order = self.dates.map(|order| match order {
            Order::DayFirst => DateOrder::DayFirst,
            Order::MonthFirst => DateOrder::MonthFirst,
        });
        let reading = Reading::of(tables, Dates { order, year: None });
        if reading.evenings.is_empty() {
            return Err(match reading.unread.into_iter().next() {
                Some((_, error)) => Failure::Unmapped(error),
                None => ReadError::Foreign.into(),
            });
        }
        for (table, error) in &reading.unread {
            warn(format_args!("The sheet {:?} is left out: {error}", table.name()));
        }
        Ok(reading)
    }

    fn position(&self, count: usize) -> Result<usize, Failure> {
        match self.event {
            None if count == 1 => Ok(0),
            Some(number) if (1..=count).contains(&number) => Ok(number - 1),
            None => Err(Failure::WhichEvent(count)),
            Some(number) => Err(Failure::NoSuchEvent(number, count)),
        }
    }
}

impl Players {
    pub fn run(self) -> Result<String, Failure> {
        let list = files::read_player_list(&import::text_of(&bytes_of(&self.file)?)?, None);
        let mut causes = list.refused.iter().map(|it| {
            format!("line {}: “{}”: {}", it.line, it.text, it.problem.message(Language::English))
        });
        if list.names.is_empty() {
            return Err(Failure::NoPlayers(
                causes.next().unwrap_or("The file holds no names.".to_owned()),
            ));
        }
        causes.for_each(warn);
        if let Some((line, comma)) = list.comma {
            let meaning = if comma == Comma::PartsPeople {
                "two people"
            } else {
                "a last name and a first name"
            };
            warn(format_args!("{line:?} was read as {meaning}."));
        }
        Ok(list.names.iter().map(|name| format!("{name}\n")).collect())
    }
}

fn named_column(text: &str) -> Result<(Option<Column>, String), String> {
    let (role, heading) = text.split_once('=').ok_or("expected ROLE=HEADING")?;
    if role != "unused" && Column::named(role).is_none() {
        let roles = Column::all().map(|role| role.heading(Language::English).replace(' ', "-"));
        return Err(format!("the roles are {} and unused", roles.collect::<Vec<_>>().join(", ")));
    }
    Ok((Column::named(role), heading.trim().to_owned()))
}

fn bytes_of(path: &Path) -> Result<Vec<u8>, Failure> {
    let unreadable = |error| Failure::Unreadable(path.to_owned(), error);
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).map_err(unreadable)?)
    };
    let mut bytes = Vec::new();
    source.take(limits::OWN_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(bytes)
}

fn event_in(json: &str) -> Result<Found, Failure> {
    match files::read(json.as_bytes(), "", FIXED)? {
        Content::Event { event, .. } | Content::Results(event) => Ok(Found::Event(Box::new(event))),
        Content::Backup(_) => Err(Failure::Backup),
    }
}

fn warn_of<'a>(doubts: impl IntoIterator<Item = &'a Doubt>, about: &str) {
    for doubt in doubts {
        let advice = match doubt {
            Doubt::DateOrder(_) => " --dates says otherwise.",
            Doubt::Guessed(..) => " --columns says otherwise.",
            _ => "",
        };
        warn(format_args!("{about}{}{advice}", doubt.message(Language::English)));
    }
}

fn warn(doubt: impl Display) {
    let _ = writeln!(io::stderr(), "warning: {doubt}");
}
