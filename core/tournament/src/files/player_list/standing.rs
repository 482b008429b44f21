//! The words and marks that say whether somebody plays.

use crate::files::LineProblem;
use crate::import::headings::{is_among, words};

const IN: &str = "yes ja y x ok okay true 1 in playing going attending accepted confirmed coming \
    dabei zusage zusagen zugesagt angenommen komme me players player spieler teilnehmer \
    teilnehmende participants attendees guests gaste names name namen surname nachname vorname \
    organizer organiser organisator pod table tisch anmeldungen";
const OUT: &str = "no nein not nicht false out raus declined decline cancelled canceled refunded \
    cant cannot absage absagen abgesagt abgelehnt storniert verhindert krank sick";
const RESERVE: &str = "reserve reserves waiting waitlist waitlisted standby backup alternates maybe \
    tentative awaiting pending invited warteliste nachrucker ersatz vielleicht evtl ausstehend";
const FILLERS: &str = "list liste the im i am ich bin auch too leider sorry kann make it vote votes \
    stimme stimmen count a b";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Standing {
    In,
    Out,
    Reserve,
}

impl Standing {
    /// By any word or mark in a text. "Not going" is out.
    pub(super) fn mentioned_in(text: &str) -> Option<Self> {
        let words = words(text);
        let has = |list| words.iter().any(|word| is_among(word, list));
        match () {
            _ if has(RESERVE) || text.contains(['❓', '❔']) || text == "?" || text == "(OK)" => {
                Some(Self::Reserve)
            }
            _ if has(OUT) || is_crossed(text) || text == "-1" => Some(Self::Out),
            _ => (has(IN) || text.contains(['✅', '✓', '✔', '☑', '👍'])).then_some(Self::In),
        }
    }

    /// For a text that says nothing else, such as "Waiting list (2)".
    pub(super) fn said_by(text: &str) -> Option<Self> {
        let is_known = |word: &String| {
            word.parse::<u32>().is_ok()
                || [IN, OUT, RESERVE, FILLERS].iter().any(|list| is_among(word, list))
        };
        Self::mentioned_in(text).filter(|_| words(text).iter().all(is_known))
    }

    /// Why somebody is left out.
    pub(super) fn problem(self) -> Option<LineProblem> {
        match self {
            Self::In => None,
            Self::Out => Some(LineProblem::Declined),
            Self::Reserve => Some(LineProblem::Reserve),
        }
    }
}

pub(super) fn is_crossed(text: &str) -> bool {
    text.contains(['❌', '✗', '✘', '❎', '🚫', '👎'])
}
