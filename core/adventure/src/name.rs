//! What a room, a thing or a topic is called, and how German declines it.

use crate::language::{Language, capitalized};
use crate::words::{self, keywords, likeness};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gender {
    Masculine,
    Feminine,
    Neuter,
    Plural,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Case {
    Accusative,
    Dative,
}

#[derive(Clone, Debug)]
pub struct Name {
    language: Language,
    has_article: bool,
    /// Without its article.
    pub bare: String,
    pub gender: Gender,
    /// The folded words of `bare`.
    pub own_words: Vec<String>,
    synonyms: Vec<String>,
}

impl Name {
    /// Reads "die Streichhölzer (pl), Schachtel": the name with its article, then synonyms.
    pub fn parse(text: &str, language: Language) -> Self {
        let (shown, synonyms) = text.split_once(',').unwrap_or((text, ""));
        let marks =
            [("(m)", Gender::Masculine), ("(f)", Gender::Feminine), ("(pl)", Gender::Plural)];
        let marked = marks
            .iter()
            .find_map(|&(mark, gender)| Some((shown.trim().strip_suffix(mark)?, gender)));
        let shown = marked.map_or(shown, |(rest, _)| rest).trim();
        let (article, bare) = match shown.split_once(' ') {
            Some(("der", rest)) => (Some(Gender::Masculine), rest),
            Some(("die", rest)) => (Some(Gender::Feminine), rest),
            Some(("das" | "the", rest)) => (Some(Gender::Neuter), rest),
            _ => (None, shown),
        };
        Self {
            language,
            has_article: article.is_some(),
            bare: bare.to_owned(),
            gender: marked.map(|(_, gender)| gender).or(article).unwrap_or(Gender::Neuter),
            own_words: keywords(bare, language),
            synonyms: keywords(synonyms, language),
        }
    }

    /// For headings and lists: "Brennende Kerze", "Alter Schlüssel".
    pub fn title(&self) -> String {
        let ending = match self.gender {
            Gender::Masculine => "r",
            Gender::Neuter => "s",
            Gender::Feminine | Gender::Plural => "",
        };
        capitalized(&self.with_adjective_ending(ending))
    }

    /// With the definite article: "dem alten Schlüssel".
    pub fn the(&self, case: Case) -> String {
        if !self.has_article {
            return self.bare.clone();
        }
        if self.language == Language::English {
            return format!("the {}", self.bare);
        }
        let (article, ending) = match (self.gender, case) {
            (Gender::Masculine, Case::Accusative) | (Gender::Plural, Case::Dative) => ("den", "n"),
            (Gender::Masculine | Gender::Neuter, Case::Dative) => ("dem", "n"),
            (Gender::Feminine, Case::Dative) => ("der", "n"),
            (Gender::Feminine | Gender::Plural, _) => ("die", ""),
            (Gender::Neuter, _) => ("das", ""),
        };
        let takes_n = self.gender == Gender::Plural
            && case == Case::Dative
            && !self.bare.ends_with(['n', 's']);
        format!(
            "{article} {}{}",
            self.with_adjective_ending(ending),
            if takes_n { "n" } else { "" }
        )
    }

    fn with_adjective_ending(&self, ending: &str) -> String {
        match self.bare.split_once(' ') {
            Some((adjective, noun))
                if self.language == Language::German
                    && self.has_article
                    && adjective.ends_with('e') =>
            {
                format!("{adjective}{ending} {noun}")
            }
            _ => self.bare.clone(),
        }
    }

    pub fn words(&self) -> impl Iterator<Item = &String> {
        self.own_words.iter().chain(&self.synonyms)
    }

    /// The best likeness of a typed word. The name's own words count a little more than its synonyms.
    fn weight(&self, typed: &str) -> u32 {
        let best = |known: &[String]| {
            known.iter().map(|word| likeness(typed, word, self.language)).max().unwrap_or(0)
        };
        let own = best(&self.own_words);
        (2 * own + u32::from(own > 0)).max(2 * best(&self.synonyms))
    }

    /// How many of the typed words fit, and how well. Greater is better.
    pub fn fit(&self, typed: &[String]) -> (usize, u32) {
        let weights = typed.iter().map(|word| self.weight(word)).filter(|&weight| weight > 0);
        let (count, sum) = weights.fold((0, 0), |(count, sum), weight| (count + 1, sum + weight));
        // The whole name wins, so that a command which the engine wrote is never ambiguous.
        let same =
            |(typed, own): (&String, &String)| words::likeness(typed, own, self.language) >= 2;
        let is_whole =
            typed.len() == self.own_words.len() && typed.iter().zip(&self.own_words).all(same);
        (count, sum + if is_whole { 4 } else { 0 })
    }
}

/// Those candidates whose names fit best, and how many of the typed words they account for.
pub fn best_fits(
    typed: &[String],
    candidates: &mut dyn Iterator<Item = (usize, &Name)>,
) -> (Vec<usize>, usize) {
    let (mut best, mut found) = ((0, 0), Vec::new());
    for (id, name) in candidates {
        let fit = name.fit(typed);
        if fit > best {
            (best, found) = (fit, vec![id]);
        } else if fit == best && fit.0 > 0 {
            found.push(id);
        }
    }
    (found, best.0)
}
