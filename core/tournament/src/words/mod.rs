//! The core's own sentences, shared by the app, the exports and the command line.

mod labels;
mod problems;
mod reasons;

use chrono::NaiveDate;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    German,
}

impl Language {
    pub(crate) fn pick<T>(self, english: T, german: T) -> T {
        match self {
            Self::English => english,
            Self::German => german,
        }
    }

    /// `2026-03-06` or `06.03.2026`.
    pub(crate) fn date(self, day: NaiveDate) -> String {
        day.format(self.pick("%Y-%m-%d", "%d.%m.%Y")).to_string()
    }

    /// "Pod 2" or "Pods 1 and 3", from positions that count from 0.
    pub fn pods(self, pods: &[usize]) -> String {
        let numbers: Vec<String> =
            pods.iter().map(|pod| pod.saturating_add(1).to_string()).collect();
        format!("{} {}", if pods.len() == 1 { "Pod" } else { "Pods" }, self.list(&numbers))
    }

    /// "2", "2 and 4", "1, 2 and 4"; a long list ends in "and 7 more".
    pub fn list(self, items: &[String]) -> String {
        const LONGEST: usize = 4;
        let and = self.pick("and", "und");
        match items {
            [] => String::new(),
            [only] => only.clone(),
            [first @ .., last] if items.len() <= LONGEST => {
                format!("{} {and} {last}", first.join(", "))
            }
            _ => {
                let (named, others) = items.split_at(LONGEST - 1);
                format!(
                    "{} {and} {} {}",
                    named.join(", "),
                    others.len(),
                    self.pick("more", "weitere")
                )
            }
        }
    }
}

/// A name for use beside other text. One in a right-to-left script is isolated, or it would change
/// places with its neighbours; any other stays as it is.
pub fn isolated(name: impl ToString) -> String {
    let is_right_to_left = |letter: char| matches!(u32::from(letter), 0x590..=0x8ff | 0xfb1d..=0xfdff | 0xfe70..=0xfefe | 0x10800..=0x10fff | 0x1e800..=0x1efff);
    let name = name.to_string();
    if name.contains(is_right_to_left) { format!("\u{2068}{name}\u{2069}") } else { name }
}

/// Formats the English or the German text.
macro_rules! say {
    ($language:expr, $english:literal, $german:literal $(, $argument:expr)* $(,)?) => {
        match $language {
            $crate::Language::English => format!($english $(, $argument)*),
            $crate::Language::German => format!($german $(, $argument)*),
        }
    };
}
pub(crate) use say;
