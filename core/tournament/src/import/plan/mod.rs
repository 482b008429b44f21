//! What a device stores of some files, and what it asks first. Every answer gives a new plan.

mod asking;
mod columns;
mod known;
mod open_points;
mod people;
mod planner;
mod values;

use asking::Asking;
use people::People;
use planner::Planner;
pub use values::{
    Answers, Held, ImportPlan, Listed, Mapping, Question, Request, SERIES, is_lasting,
};

use super::{Doubt, Opened, Reading, Table, open};
use crate::files::error::excerpt;
use crate::words::say;
use crate::{Language, Roster, Stamp};

/// A preview lists no more problems and doubts than that.
const MOST_LINES: usize = 2_000;

impl ImportPlan {
    /// `files` are names and contents. `progress` hears the share that is done.
    pub fn new(files: &[(String, Vec<u8>)], request: &Request, progress: &dyn Fn(f32)) -> Self {
        let language = if request.is_german { Language::German } else { Language::English };
        let mut asking = Asking {
            language,
            answers: &request.answers,
            questions: Vec::new(),
            minor: Vec::new(),
        };
        let (mut tables, mut problems) = (Vec::<Table>::new(), Vec::new());
        for (name, bytes) in files {
            let cause = match open(name, bytes) {
                Ok(Opened::Tables(more)) => {
                    tables.extend(more);
                    continue;
                }
                Ok(Opened::Json(_)) => {
                    language.pick("Open this file alone.", "Öffne diese Datei einzeln.").to_owned()
                }
                Err(error) => error.message(language),
            };
            problems.push(format!("{}: {cause}", excerpt(name)));
        }
        progress(0.2);
        let mappings = columns::mappings(&mut tables, &asking);
        let reading = Reading::of(&tables, open_points::dates(&asking));
        progress(0.4);

        let seed = crate::files::results::fingerprint(&request.seed.to_string());
        let stamp = Stamp { at: request.now, seed, utc_offset_minutes: request.utc_offset_minutes };
        let today = stamp.day().unwrap_or_default();
        let is_order_settled = open_points::ask_about_dates(&reading, today, &mut asking);
        let roster = Roster::new(request.people.clone());
        let people = People::new(&reading.evenings, &roster, seed, &mut asking);
        let planner = Planner { request, tables: &tables, people, today, asking: &mut asking };
        let mut plan = planner.plan(&reading.evenings, &|share| progress(0.4 + 0.6 * share));

        problems.append(&mut plan.problems);
        let doubts = reading.doubts.iter().filter(|doubt| !matches!(doubt, Doubt::DateOrder(_)));
        plan.doubts.splice(..0, doubts.map(|doubt| doubt.message(language)));
        for (table, _) in reading.unread.iter().filter(|_| tables.len() > 1) {
            let name = excerpt(table.name());
            plan.doubts.push(say!(
                language,
                "“{name}” is left out until its columns are named.",
                "„{name}“ bleibt außen vor, bis seine Spalten benannt sind."
            ));
        }
        problems.truncate(MOST_LINES);
        plan.doubts.truncate(MOST_LINES);
        if !is_order_settled {
            plan.blocked_by = language
                .pick("Say how the dates are written", "Gib an, wie die Daten geschrieben sind")
                .to_owned();
        } else if reading.evenings.is_empty() {
            plan.blocked_by = language
                .pick("Say what the columns mean", "Gib an, was die Spalten bedeuten")
                .to_owned();
        }
        let heading = heading(reading.evenings.len(), files, language);
        Self {
            heading,
            mappings,
            problems,
            questions: asking.questions,
            minor_questions: asking.minor,
            ..plan
        }
    }
}

fn heading(count: usize, files: &[(String, Vec<u8>)], language: Language) -> String {
    let evenings = match count {
        0 => language.pick("No evening", "Kein Abend").to_owned(),
        1 => language.pick("1 evening", "1 Abend").to_owned(),
        _ => say!(language, "{count} evenings", "{count} Abende"),
    };
    match files {
        [(name, _)] if name.is_empty() => evenings,
        [(name, _)] => say!(language, "{evenings} in “{}”", "{evenings} in „{}“", excerpt(name)),
        _ => say!(language, "{evenings} in {} files", "{evenings} in {} Dateien", files.len()),
    }
}
