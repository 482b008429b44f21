//! Evening by evening: is it usable, is it new, and is it taken?

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;

use super::asking::Asking;
use super::known::{Known, Outline, Source};
use super::people::People;
use super::{ImportPlan, Listed, Request, SERIES, open_points};
use crate::chance::Chance;
use crate::files::ReadError;
use crate::files::error::excerpt;
use crate::import::build::Details;
use crate::import::entry::Entry;
use crate::import::evening::fitted;
use crate::import::{Doubt, Evening, Table};
use crate::words::say;
use crate::{Event, Format, Id, isolated};

pub(super) struct Planner<'a, 'b> {
    pub request: &'a Request,
    pub tables: &'a [Table],
    pub people: People<'a>,
    pub today: NaiveDate,
    pub asking: &'a mut Asking<'b>,
}

/// What has been decided about one evening.
#[derive(Clone, Copy)]
struct Settled {
    origin: Id,
    at: i64,
    day: Option<NaiveDate>,
    format: Format,
    is_over: bool,
    cut_and_byes: [bool; 2],
}

struct Candidate<'a> {
    evening: &'a Evening<'a>,
    settled: Settled,
    outline: Option<Outline>,
    listed: Listed,
    is_new: bool,
}

impl<'a> Planner<'a, '_> {
    pub(super) fn plan(
        mut self,
        evenings: &'a [Evening<'a>],
        progress: &dyn Fn(f32),
    ) -> ImportPlan {
        let (mut plan, mut known) = (ImportPlan::default(), Known::default());
        for held in &self.request.events {
            known.add(Outline::of(&held.summary, &self.people), Source::Device(held));
        }
        let cut_and_byes = open_points::cuts_and_byes(evenings, self.asking);
        let (mut candidates, mut times) = (Vec::new(), BTreeMap::new());
        for (position, evening) in evenings.iter().enumerate() {
            progress(position as f32 / evenings.len() as f32 / 2.0);
            let (content, table) = (evening.fingerprint(), self.table_of(evening));
            let time: &mut u64 = times.entry((content, table)).or_default();
            *time += 1;
            let settled = Settled {
                origin: evening
                    .exported_as()
                    .unwrap_or(Id::new(Chance::new(content.wrapping_add(*time)).number())),
                // The order of one day's evenings.
                at: self.request.now - (evenings.len() - position) as i64,
                day: evening.day,
                format: evening.format().unwrap_or(Format::Constructed),
                is_over: evening.has_records(),
                cut_and_byes,
            };
            let is_latest = position + 1 == evenings.len();
            candidates.push(self.consider(evening, settled, is_latest, &mut known, &mut plan));
        }
        self.settle_new(&mut candidates, &mut known, &mut plan);
        self.finish(candidates, plan, progress)
    }

    fn table_of(&self, evening: &Evening) -> usize {
        evening.entries.first().map_or(0, |first| std::ptr::from_ref(first.table).addr())
    }

    fn build(&self, evening: &Evening, settled: Settled) -> Result<Event, Vec<ReadError>> {
        let series = self.request.answers.get(SERIES).map_or("", |name| name.trim());
        let of_series = fitted(series);
        evening.build(&Details {
            id: settled.origin,
            at: settled.at,
            day: settled.day,
            title: if evening.title.is_empty() { &of_series } else { &evening.title },
            format: settled.format,
            series,
            is_over: settled.is_over,
            takes_cut: settled.cut_and_byes[0],
            takes_byes: settled.cut_and_byes[1],
            spelling: &|cell| self.people.spelling(cell),
            person: &|key| self.people.id(key),
        })
    }

    fn consider(
        &mut self,
        evening: &'a Evening<'a>,
        mut settled: Settled,
        is_latest: bool,
        known: &mut Known<'a>,
        plan: &mut ImportPlan,
    ) -> Candidate<'a> {
        let language = self.asking.language;
        let mut listed = Listed {
            day: evening.day.map(|day| day.to_string()).unwrap_or_default(),
            title: Details::title_or_default(&evening.title).to_owned(),
            players: evening.players().len(),
            ..Listed::default()
        };
        let event = match self.build(evening, settled) {
            Ok(event) => event,
            Err(errors) => {
                self.refuse(evening, &errors, &mut listed, plan);
                return Candidate { evening, settled, outline: None, listed, is_new: false };
            }
        };
        let summary = event.summary_so_far();
        let winners: Vec<String> = summary.winners().map(|it| isolated(&it.name)).collect();
        (listed.players, listed.winners) = (summary.players, language.list(&winners));
        let (outline, table) = (Outline::of(&summary, &self.people), self.table_of(evening));
        let same = known.same(&outline, evening.day.is_some(), table);
        let note = match same {
            None => ("", ""),
            Some(Source::Files(_)) => ("Twice in these files", "Doppelt in diesen Dateien"),
            Some(Source::Device(held)) if held.is_deleted => {
                ("You have deleted it", "Von dir gelöscht")
            }
            Some(Source::Device(_)) => ("Here already", "Schon hier"),
        };
        listed.note = language.pick(note.0, note.1).to_owned();
        if same.is_none_or(|source| matches!(source, Source::Device(held) if held.is_deleted)) {
            listed.key = format!("take/{}", settled.origin);
            listed.is_taken =
                self.request.answers.get(&listed.key).map_or(same.is_none(), |it| it == "yes");
        }
        if listed.is_taken {
            settled.is_over =
                open_points::is_over(evening, &event, is_latest, self.today, self.asking);
            known.add(outline.clone(), Source::Files(table));
        }
        Candidate { evening, settled, outline: Some(outline), listed, is_new: same.is_none() }
    }

    fn refuse(
        &self,
        evening: &Evening,
        errors: &[ReadError],
        listed: &mut Listed,
        plan: &mut ImportPlan,
    ) {
        let language = self.asking.language;
        listed.note = language
            .pick("Has a line that cannot be used", "Hat eine unbrauchbare Zeile")
            .to_owned();
        for error in errors.iter().take(super::MOST_LINES) {
            let has_line = |entry: &&Entry| matches!(error, ReadError::Line { line, .. } if *line == entry.row.line);
            let table = evening
                .entries
                .iter()
                .find(has_line)
                .map(|entry| entry.table)
                .filter(|_| self.tables.len() > 1);
            let problem = table.map(|it| excerpt(it.name()) + ", ").unwrap_or_default()
                + &error.message(language);
            if plan.problems.last() != Some(&problem) {
                plan.problems.push(problem);
            }
        }
    }

    /// Dates, formats, and events of the device that the evenings resemble.
    fn settle_new(
        &mut self,
        candidates: &mut [Candidate],
        known: &mut Known,
        plan: &mut ImportPlan,
    ) {
        let language = self.asking.language;
        let is_past = |it: &Candidate| it.listed.is_taken && it.settled.is_over;
        let lacks_format = candidates.iter().any(|it| is_past(it) && it.evening.format().is_none());
        let format = lacks_format.then(|| open_points::format(self.asking));
        let is_alone = candidates.len() == 1;
        for candidate in candidates.iter_mut().filter(|it| it.listed.is_taken) {
            let Candidate { evening, settled, listed, outline: Some(outline), is_new } = candidate
            else {
                continue;
            };
            if settled.is_over {
                settled.format = evening.format().or(format).unwrap_or(settled.format);
                settled.day =
                    evening.day.or_else(|| open_points::day(evening, is_alone, self.asking));
            } else {
                settled.day = evening.day.or(Some(self.today));
                listed.winners.clear();
                listed.note = language.pick("Under way", "Läuft noch").to_owned();
            }
            listed.day = settled.day.map(|day| day.to_string()).unwrap_or_default();
            let is_dated =
                evening.day.is_some() || is_alone && settled.is_over && settled.day.is_some();
            outline.day = settled.day;
            let similar = if *is_new { known.similar(outline, is_dated) } else { None };
            let Some((ours, held)) = similar else { continue };
            let text = say!(
                language,
                "Is {} your event “{}”?\nThey have the same people, and not the same results. A replaced event goes to the deleted ones.",
                "Ist {} dein Turnier „{}“?\nDie Leute sind dieselben, die Ergebnisse nicht. Ein ersetztes Turnier kommt zu den gelöschten.",
                open_points::name(evening, self.asking),
                isolated(&held.summary.title)
            );
            let options = [
                ["keep", "Yes, keep mine", "Ja, meines behalten"],
                ["replace", "Yes, replace mine", "Ja, meines ersetzen"],
                ["both", "No, keep both", "Nein, beide behalten"],
            ];
            let suggested =
                if held.is_untouched && outline.includes(ours) { "replace" } else { "keep" };
            match &*self.asking.choice(
                format!("copy/{}", settled.origin),
                text,
                &options,
                suggested,
            ) {
                "keep" => {
                    (listed.key, listed.is_taken) = (String::new(), false);
                    listed.note = language
                        .pick(
                            "Here already, with other results",
                            "Schon hier, mit anderen Ergebnissen",
                        )
                        .to_owned();
                }
                "replace" => plan.replaced.push(held.summary.id),
                _ => {}
            }
        }
    }

    fn finish(
        self,
        candidates: Vec<Candidate>,
        mut plan: ImportPlan,
        progress: &dyn Fn(f32),
    ) -> ImportPlan {
        let (language, count) = (self.asking.language, candidates.len());
        let mut taken_ids: BTreeSet<Id> = self.request.taken_ids.iter().copied().collect();
        let (mut playing, mut lacks_day) = (BTreeSet::new(), false);
        for Candidate { evening, settled, mut listed, .. } in candidates {
            progress(0.5 + plan.evenings.len() as f32 / count as f32 / 2.0);
            match listed.is_taken.then(|| self.build(evening, settled)) {
                Some(Ok(event)) => {
                    let mut chance = Chance::new(settled.at as u64);
                    let mut ids = [settled.origin]
                        .into_iter()
                        .chain(std::iter::repeat_with(|| Id::new(chance.number())));
                    plan.events.push((
                        ids.find(|&id| taken_ids.insert(id)).unwrap_or_default(),
                        event.records(0),
                    ));
                    playing.extend(event.players().iter().map(|player| player.person));
                    lacks_day |= settled.day.is_none();
                    plan.opens_event = count == 1 && !settled.is_over;
                    if settled.is_over {
                        let winners: Vec<String> = event
                            .winners()
                            .iter()
                            .map(|&it| isolated(&event.players()[it.index()].name))
                            .collect();
                        listed.winners = language.list(&winners);
                    }
                    self.note_doubts(evening, settled, count, &mut plan);
                }
                Some(Err(errors)) => {
                    (listed.key, listed.is_taken) = (String::new(), false);
                    self.refuse(evening, &errors, &mut listed, &mut plan);
                }
                None => {}
            }
            plan.evenings.push(listed);
        }
        plan.people = self.people.records(&playing);
        let blocked_by = match () {
            _ if lacks_day => language.pick("Give the date first", "Gib zuerst das Datum an"),
            _ if !plan.events.is_empty() => "",
            _ if !plan.problems.is_empty() => {
                language.pick("Nothing new can be used", "Nichts Neues ist brauchbar")
            }
            _ => language.pick("Nothing new to import", "Nichts Neues zu importieren"),
        };
        ImportPlan { blocked_by: blocked_by.to_owned(), ..plan }
    }

    fn note_doubts(
        &self,
        evening: &Evening,
        settled: Settled,
        count: usize,
        plan: &mut ImportPlan,
    ) {
        let language = self.asking.language;
        let name =
            if count > 1 { open_points::name(evening, self.asking) + ": " } else { String::new() };
        // These two are questions here.
        let doubts = evening
            .doubts
            .iter()
            .filter(|it| !matches!(it, Doubt::UnmarkedCut(_) | Doubt::SittingOut(_)));
        let is_open = |entry: &&Entry| {
            settled.is_over
                && entry.number().and(entry.opponent).is_some()
                && entry.outcome().is_none()
        };
        let open =
            evening.entries.iter().filter(is_open).map(|entry| Doubt::NoResult(entry.row.line));
        let is_ahead =
            settled.day.filter(|&day| (day - self.today).num_days() > 1).map(|_| Doubt::Future);
        plan.doubts.extend(
            doubts
                .cloned()
                .chain(open)
                .chain(is_ahead)
                .map(|it| name.clone() + &it.message(language)),
        );
    }
}
