//! Dates as people write them.

use chrono::{Days, NaiveDate};

use super::headings::is_among;
use crate::model::day;
use crate::search_key;

const MONTHS: [&str; 12] = [
    "january januar janner janvier enero gennaio januari janeiro",
    "february februar fevrier febrero febbraio februari fevereiro",
    "march marz maerz mrz mars marzo maart marco",
    "april avril abril aprile",
    "may mai mayo maggio mei maio",
    "june juni juin junio giugno junho",
    "july juli juillet julio luglio julho",
    "august aout agosto augustus",
    "september septembre septiembre settembre setembro",
    "october oktober octobre octubre ottobre outubro",
    "november novembre noviembre novembro",
    "december dezember decembre diciembre dicembre dezembro",
];

/// Which of `03/04/2025` is the day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Date {
    year: Option<i32>,
    /// As they stand, if the order is open.
    day_and_month: [u32; 2],
    is_order_open: bool,
}

impl Date {
    pub(super) fn has_year(self) -> bool {
        self.year.is_some()
    }

    /// The order that this date proves for its file.
    pub(super) fn order(self) -> Option<DateOrder> {
        match self.day_and_month {
            [13..=99, _] if self.is_order_open => Some(DateOrder::DayFirst),
            [_, 13..=99] => Some(DateOrder::MonthFirst),
            _ => None,
        }
    }

    pub(super) fn is_ambiguous(self) -> bool {
        self.is_order_open
            && self.order().is_none()
            && self.day_and_month[0] != self.day_and_month[1]
    }

    /// `order` and `year` count only where the date leaves them open.
    pub(super) fn day(self, order: DateOrder, year: Option<i32>) -> Option<NaiveDate> {
        let [day, month] = self.day_and_month;
        let is_swapped =
            self.is_order_open && self.order().unwrap_or(order) == DateOrder::MonthFirst;
        let (day, month) = if is_swapped { (month, day) } else { (day, month) };
        NaiveDate::from_ymd_opt(self.year.or(year)?, month, day).filter(|&it| day::is_valid(it))
    }

    fn checked(self) -> Option<Self> {
        const LEAP_YEAR: i32 = 2024;
        self.day(DateOrder::DayFirst, Some(LEAP_YEAR)).map(|_| self)
    }
}

/// A run of digits or of letters, and the marks after it.
#[derive(Clone, Copy, Default)]
struct Token<'a> {
    text: &'a str,
    after: &'a str,
}

impl Token<'_> {
    fn number(self, digits: &[usize]) -> Option<u32> {
        self.text.parse().ok().filter(|_| digits.contains(&self.text.len()))
    }

    fn year(self) -> Option<i32> {
        let year = self.number(&[2, 4]).filter(|_| self.after != ":")? as i32;
        Some(if self.text.len() == 2 {
            2000 + year - if year > 92 { 100 } else { 0 }
        } else {
            year
        })
    }

    fn month(self) -> Option<u32> {
        let begins = |names: &&str| names.split(' ').any(|name| name.starts_with(self.text));
        Some(MONTHS.iter().position(begins).filter(|_| self.text.len() >= 3)? as u32 + 1)
    }
}

fn tokens(mut text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    loop {
        text = text.trim_start_matches(|c: char| !c.is_alphanumeric());
        let Some(first) = text.chars().next() else { return tokens };
        let differs =
            |c: char| !c.is_alphanumeric() || c.is_ascii_digit() != first.is_ascii_digit();
        let (word, rest) = text.split_at(text.find(differs).unwrap_or(text.len()));
        let after = &rest[..rest.find(char::is_alphanumeric).unwrap_or(rest.len())];
        if !is_among(word, "st nd rd th er of de") {
            tokens.push(Token { text: word, after });
        }
        text = rest;
    }
}

/// The first date in a text, such as a cell, a heading or a file's name.
pub(super) fn parse(text: &str) -> Option<Date> {
    if text.len() < 3 || text.len() > 200 || !text.contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let text = search_key(text);
    let tokens = tokens(&text);
    let token = |at: usize| tokens.get(at).copied().unwrap_or_default();
    let found =
        (0..tokens.len()).filter_map(|at| date_at([token(at), token(at + 1), token(at + 2)]));
    // In "Cube 12 March 14, 2025", 12 March would come first.
    found.min_by_key(|date| !date.has_year() || date.year < Some(1993))
}

fn date_at([first, second, third]: [Token; 3]) -> Option<Date> {
    let date = |year, day, month, is_order_open| {
        Date { year, day_and_month: [day, month], is_order_open }.checked()
    };
    let small = |token: Token| token.number(&[1, 2]);
    let mark = first.after.trim();
    let is_numeric = [".", "/", "-", "_"].contains(&mark) && second.after.trim() == mark;
    if let Some(packed) = first.number(&[8]) {
        return date(Some(packed as i32 / 10_000), packed % 100, packed / 100 % 100, false)
            .filter(|_| packed < 21_000_000);
    }
    if first.number(&[4]).is_some() {
        let month = small(second).filter(|_| is_numeric).or(second.month());
        return date(first.year(), small(third)?, month?, false);
    }
    if let Some(month) = first.month() {
        // In "14 March 19:00", 19 is the hour.
        let day = small(second).filter(|_| second.after != ":" || third.text.len() != 2);
        return date(third.year(), day?, month, false);
    }
    if let Some(month) = second.month() {
        let is_year = third.text.len() == 4 || !third.after.contains(',');
        return date(third.year().filter(|_| is_year), small(first)?, month, false);
    }
    let year = third.year().filter(|_| is_numeric);
    // Without a year, `2-1` is a score and `1.5` a number.
    let is_date = year.is_some() || mark == "/" && !is_numeric || mark == "." && is_numeric;
    date(year, small(first)?, small(second)?, mark != ".").filter(|_| is_date)
}

/// In a column of dates, also the number of days that a spreadsheet keeps for one.
pub(super) fn in_cell(cell: &str) -> Option<Date> {
    let serial = cell.split(['.', ',']).next().and_then(|days| days.parse().ok());
    match serial.filter(|days| (20_000..80_000).contains(days)) {
        Some(days) => {
            parse(&(NaiveDate::from_ymd_opt(1899, 12, 30)? + Days::new(days)).to_string())
        }
        None => parse(cell),
    }
}

/// Whether a time stamp is from after midnight and before 5, and so belongs to the evening before.
pub(super) fn is_in_the_small_hours(cell: &str) -> bool {
    let text = search_key(cell);
    let tokens = tokens(&text);
    let Some(at) = tokens.iter().position(|token| token.after == ":") else { return false };
    let has = |word| tokens.iter().any(|token| token.text == word);
    let hour = tokens[at].number(&[1, 2]).map(|hour| if has("am") { hour % 12 } else { hour });
    // Whole hours are a plain date's midnight, perhaps seen from another time zone.
    let has_minutes = tokens.get(at + 1).is_some_and(|minutes| minutes.text != "00");
    hour.is_some_and(|hour| hour < 5) && has_minutes && !has("pm")
}

/// A year that stands in a title.
pub(super) fn year_in(text: &str) -> Option<i32> {
    let years = tokens(text).into_iter().filter_map(|token| token.number(&[4]));
    years.map(|year| year as i32).find(|year| (1993..2100).contains(year))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_day_in_many_spellings() {
        let day = NaiveDate::from_ymd_opt(2025, 3, 14);
        for text in [
            "2025-03-14",
            "2025/3/14",
            "20250314",
            "14.03.25",
            "14. 3. 2025",
            "14/03/2025",
            "3/14/25",
            "14-Mar-25",
            "Fri, March 14th, 2025",
            "Freitag, 14. März 2025, 19:00",
            "14 de marzo de 2025",
            "2025-03-14T19:30:00+01:00",
            "45730",
            "Cube 12 (14.03.2025)",
            "Cube 12 March 14, 2025",
            "14.03.",
            "14 March 19:00",
        ] {
            let date = in_cell(text).filter(|date| !date.is_ambiguous());
            assert_eq!(
                date.and_then(|it| it.day(DateOrder::MonthFirst, Some(2025))),
                day,
                "{text}"
            );
        }
    }

    #[test]
    fn slashes_leave_the_order_open_and_scores_are_no_dates() {
        assert!(parse("03/04/2025").unwrap().is_ambiguous());
        assert!(!parse("03.04.2025").unwrap().is_ambiguous());
        for text in ["2-1", "2-1-0", "3/0/0", "1.5", "31.02.2025", "March 2025", "Round 12"] {
            assert_eq!(parse(text), None, "{text}");
        }
    }
}
