//! What a file cannot say about its evenings: their dates, whether they are over, and more.

use chrono::{Datelike, NaiveDate};

use super::asking::Asking;
use crate::files::error::excerpt;
use crate::import::build::Details;
use crate::import::{DateOrder, Dates, Evening, Reading};
use crate::words::say;
use crate::{Event, Format, Phase, Step, isolated, suggest};

const ORDER: &str = "date-order";
const YEAR: &str = "year";
const YES_OR_NO: [[&str; 3]; 2] = [["no", "No", "Nein"], ["yes", "Yes", "Ja"]];

pub(super) fn dates(asking: &Asking) -> Dates {
    let order = match asking.answers.get(ORDER).map(String::as_str) {
        Some("day") => Some(DateOrder::DayFirst),
        Some("month") => Some(DateOrder::MonthFirst),
        _ => None,
    };
    Dates { order, year: asking.answers.get(YEAR).and_then(|year| year.parse().ok()) }
}

/// Returns whether it is settled which number of a date is the day.
pub(super) fn ask_about_dates(reading: &Reading, today: NaiveDate, asking: &mut Asking) -> bool {
    if let Some(date) = &reading.yearless_date {
        let years = (0..6).map(|age| (today.year() - age).to_string());
        let text = say!(
            asking.language,
            "Which year is meant in “{date}”?",
            "Welches Jahr ist mit „{date}“ gemeint?"
        );
        let question =
            asking.question(YEAR.to_owned(), text, years.map(|it| (it.clone(), it)).collect(), "");
        asking.questions.push(question);
    }
    let Some(date) = &reading.ambiguous_date else { return true };
    let text =
        say!(asking.language, "Which comes first in “{date}”?", "Was steht in „{date}“ zuerst?");
    let options = [["day", "The day", "Der Tag"], ["month", "The month", "Der Monat"]];
    !asking.choice(ORDER.to_owned(), text, &options, "").is_empty()
}

/// Whether to take unmarked cuts for cuts, and unlisted byes for byes.
pub(super) fn cuts_and_byes(evenings: &[Evening], asking: &mut Asking) -> [bool; 2] {
    let language = asking.language;
    let cut = evenings.iter().find_map(|it| Some((name(it, asking), it.cut_from?)));
    let takes_cut = cut.is_some_and(|(evening, round)| {
        let text = say!(language,
            "Are last rounds among the best players a cut?\nFor example from round {round} of {evening}. Otherwise they count as Swiss rounds.",
            "Sind letzte Runden unter den Besten ein Cut?\nZum Beispiel ab Runde {round} von {evening}. Sonst zählen sie als Schweizer Runden.");
        asking.choice("cut".to_owned(), text, &YES_OR_NO, "yes") == "yes"
    });
    let bye = evenings.iter().find_map(|it| Some((name(it, asking), it.sitting_out.first()?)));
    let takes_byes = bye.is_some_and(|(evening, (round, player))| {
        let text = say!(language,
            "Does whoever sits out a round get a bye?\nFor example {} in round {round} of {evening}. A bye counts as a win.",
            "Bekommt ein Freilos, wer eine Runde aussetzt?\nZum Beispiel {} in Runde {round} von {evening}. Ein Freilos zählt als Sieg.",
            isolated(excerpt(player)));
        asking.choice("byes".to_owned(), text, &YES_OR_NO, "no") == "yes"
    });
    [takes_cut, takes_byes]
}

/// For the evenings whose rows name none. One that is under way has no seats, as Constructed.
pub(super) fn format(asking: &mut Asking) -> Format {
    let formats = [Format::Draft, Format::Sealed, Format::Constructed];
    let options = formats.map(|format| (format.label().to_owned(), format.label().to_owned()));
    let question = asking.question(
        "format".to_owned(),
        "Format".to_owned(),
        options.to_vec(),
        Format::Draft.label(),
    );
    let chosen = formats.into_iter().find(|format| format.label() == question.chosen);
    asking.minor.insert(0, question);
    chosen.unwrap_or(Format::Draft)
}

/// Whether an evening is over. `event` is the evening as it stands. Only the latest can still go on.
pub(super) fn is_over(
    evening: &Evening,
    event: &Event,
    is_latest: bool,
    today: NaiveDate,
    asking: &mut Asking,
) -> bool {
    let is_waiting =
        matches!(event.next_step(), Step::Wait { .. } | Step::PlayOn(_) | Step::BeginCutRound(_));
    let has_champion = event.bracket().is_some() && !is_waiting;
    if evening.has_records() || has_champion || evening.exported_as().is_some() {
        return true;
    }
    let has_result =
        evening.entries.iter().any(|entry| entry.opponent.and(entry.outcome()).is_some());
    let age = evening.day.map(|day| (today - day).num_days());
    if !has_result || !is_latest || age > Some(7) && !is_waiting {
        return has_result;
    }
    let has_its_rounds = match event.phase() {
        Phase::Swiss { round, .. } => round >= suggest::rounds(event.players().len()).min(3),
        _ => true,
    };
    let suggested = !is_waiting && (has_its_rounds || age > Some(1));
    let text = say!(asking.language, "Is {} over?", "Ist {} vorbei?", name(evening, asking));
    let options = [["no", "Still under way", "Läuft noch"], ["yes", "It is over", "Ist vorbei"]];
    let key = format!("over/{:x}", evening.fingerprint());
    asking.choice(key, text, &options, if suggested { "yes" } else { "no" }) == "yes"
}

/// The day of a finished evening whose rows name none: its own answer, or that for all of them.
pub(super) fn day(evening: &Evening, is_alone: bool, asking: &mut Asking) -> Option<NaiveDate> {
    let text = match is_alone {
        true => asking.language.pick("When was it played?", "Wann wurde gespielt?"),
        false => asking
            .language
            .pick("Date for the evenings that have none", "Datum für die Abende, die keines haben"),
    };
    let for_all = asking.day("day".to_owned(), text.to_owned(), false);
    let players: Vec<String> =
        evening.players().iter().map(|name| isolated(excerpt(name))).collect();
    let text = format!("{} ({})", name(evening, asking), asking.language.list(&players));
    let own =
        (!is_alone).then(|| asking.day(format!("day/{:x}", evening.fingerprint()), text, true));
    own.flatten().or(for_all)
}

/// For a sentence.
pub(super) fn name(evening: &Evening, asking: &Asking) -> String {
    let title = isolated(Details::title_or_default(&evening.title));
    let day =
        evening.day.map(|day| format!(" ({})", asking.language.date(day))).unwrap_or_default();
    say!(asking.language, "“{title}”{day}", "„{title}“{day}")
}
