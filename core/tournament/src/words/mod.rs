//! The core's own sentences, shared by the app, the exports and the command line.

mod labels;
mod problems;
mod reasons;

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
