//! Putting a question, and getting its answer so far.

use chrono::NaiveDate;

use super::{Answers, Question};
use crate::Language;
use crate::model::day;

pub(super) struct Asking<'a> {
    pub language: Language,
    pub answers: &'a Answers,
    pub questions: Vec<Question>,
    pub minor: Vec<Question>,
}

impl Asking<'_> {
    /// The question with its answer: the user's, if it is still on offer, or else `suggested`.
    pub(super) fn question(
        &self,
        key: String,
        text: String,
        options: Vec<(String, String)>,
        suggested: &str,
    ) -> Question {
        let answer = self
            .answers
            .get(&key)
            .filter(|answer| options.iter().any(|option| option.0 == **answer));
        Question { chosen: answer.map_or(suggested, String::as_str).to_owned(), key, text, options }
    }

    /// Each option is a value with its English and its German label.
    pub(super) fn choice(
        &mut self,
        key: String,
        text: String,
        options: &[[&str; 3]],
        suggested: &str,
    ) -> String {
        let option = |&[value, english, german]: &[&str; 3]| {
            (value.to_owned(), self.language.pick(english, german).to_owned())
        };
        let question = self.question(key, text, options.iter().map(option).collect(), suggested);
        let chosen = question.chosen.clone();
        if self.questions.last() != Some(&question) {
            self.questions.push(question);
        }
        chosen
    }

    pub(super) fn day(&mut self, key: String, text: String, is_minor: bool) -> Option<NaiveDate> {
        let chosen = self.answers.get(&key).cloned().unwrap_or_default();
        let day = chosen.parse().ok().filter(|&day| day::is_valid(day));
        let list = if is_minor { &mut self.minor } else { &mut self.questions };
        if list.iter().rev().take(100).all(|other| other.key != key) {
            list.push(Question { key, text, options: Vec::new(), chosen });
        }
        day
    }
}
