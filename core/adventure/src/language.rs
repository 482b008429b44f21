/// A language in which every story is written and played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    German,
}

/// Something in English and in German, in this order.
pub(crate) type Both<T> = [T; 2];

impl Language {
    pub(crate) const ALL: Both<Self> = [Self::English, Self::German];

    /// Not written with `Both<T>`: where a `&str` is wanted, Rust before 1.96 would take `T` for `str`.
    pub(crate) fn of<B: std::ops::Index<usize>>(self, both: &B) -> &B::Output {
        &both[self as usize]
    }

    pub(crate) fn pick<'a>(self, english: &'a str, german: &'a str) -> &'a str {
        [english, german][self as usize]
    }

    pub(crate) fn other(self) -> Self {
        Self::ALL[1 - self as usize]
    }

    /// One of two templates, with each `{}` replaced by the next value.
    pub(crate) fn fill(self, english: &str, german: &str, values: &[&str]) -> String {
        let mut values = values.iter();
        let mut pieces = self.pick(english, german).split("{}");
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            filled.push_str(values.next().unwrap_or(&""));
            filled.push_str(piece);
        }
        filled
    }
}

pub(crate) fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
