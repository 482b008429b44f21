//! "Friday Cube 42" follows "Friday Cube 41".

/// Four digits are a year, and no count.
const MOST_DIGITS: usize = 3;

/// The title that follows `last`, past any of `others` in the same series. Only a number that ends
/// the title or follows a `#` counts; a title without one stays as it is.
pub fn next_title<'a>(last: &str, others: impl IntoIterator<Item = &'a str>) -> String {
    let Some(last_count) = Count::of(last) else { return last.to_owned() };
    let series =
        others.into_iter().filter_map(Count::of).filter(|other| other.before == last_count.before);
    let next = series.map(|other| other.number).fold(last_count.number, u32::max) + 1;
    let Count { before, digits, after, .. } = last_count;
    format!("{before}{next:0digits$}{after}")
}

struct Count<'a> {
    before: &'a str,
    number: u32,
    digits: usize,
    after: &'a str,
}

impl<'a> Count<'a> {
    fn of(title: &'a str) -> Option<Self> {
        let start = match title.rfind('#') {
            Some(mark) => mark + 1,
            None => title.trim_end_matches(')').rfind([' ', '(']).map_or(0, |gap| gap + 1),
        };
        let (before, rest) = title.split_at(start);
        let after = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let digits = rest.len() - after.len();
        let is_count =
            digits <= MOST_DIGITS && (before.ends_with('#') || matches!(after, "" | ")"));
        let number = rest[..digits].parse().ok().filter(|_| is_count)?;
        Some(Self { before, number, digits, after })
    }
}
