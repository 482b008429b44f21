//! Short names for modes, rounds and results.

use super::say;
use crate::{Event, Format, Language, MatchId, Mode, Outcome, Phase, RoundId};

impl Mode {
    pub fn label(self, language: Language) -> &'static str {
        match self {
            Self::SwissWithCut => language.pick("Swiss + top cut", "Schweizer + Top Cut"),
            Self::Swiss => language.pick("Swiss", "Schweizer System"),
            Self::Knockout => language.pick("Knockout", "K.-o.-System"),
            Self::RoundRobin => language.pick("Round robin", "Jeder gegen jeden"),
            Self::TeamDraft => language.pick("Team draft", "Team-Draft"),
        }
    }
}

impl Format {
    /// The same in both languages.
    pub fn label(self) -> &'static str {
        match self {
            Self::Draft => "Draft",
            Self::Sealed => "Sealed",
            Self::Constructed => "Constructed",
        }
    }
}

impl Outcome {
    /// `2:1`, or `1:1:1` with a drawn game.
    pub fn label(self, language: Language) -> String {
        match self {
            Self::Games { wins, losses, draws: 0 } => format!("{wins}:{losses}"),
            Self::Games { wins, losses, draws } => format!("{wins}:{losses}:{draws}"),
            Self::DoubleLoss => say!(language, "Double loss", "Beide verlieren"),
        }
    }
}

impl Phase {
    pub fn label(self, language: Language) -> String {
        match self {
            Self::Preparing => say!(language, "Before round 1", "Vor Runde 1"),
            Self::Drafting { draft } => format!("Draft {draft}"),
            Self::Swiss { round, of } => {
                say!(language, "Round {round} of {of}", "Runde {round} von {of}")
            }
            Self::Cut { round, of } => match of.checked_sub(round) {
                Some(0) => say!(language, "Final", "Finale"),
                Some(1) => say!(language, "Semifinals", "Halbfinale"),
                Some(2) => say!(language, "Quarterfinals", "Viertelfinale"),
                Some(3) => say!(language, "Round of 16", "Achtelfinale"),
                Some(later @ 4..16) => {
                    say!(language, "Round of {}", "Runde der letzten {}", 2 << later)
                }
                _ => say!(language, "Bracket round {round}", "K.-o.-Runde {round}"),
            },
            Self::RoundRobin { played, of } => {
                say!(language, "{played} of {of} matches", "{played} von {of} Matches")
            }
            Self::Finished => say!(language, "Finished", "Beendet"),
        }
    }
}

impl Event {
    /// The name of a match's round, or that it is for third place.
    pub fn match_label(&self, id: MatchId, language: Language) -> String {
        if self.is_for_third_place(id) {
            return say!(language, "Third place", "Spiel um Platz 3");
        }
        if self.is_decider(id) {
            return say!(language, "Deciding match", "Entscheidungsmatch");
        }
        self.round_label(id.round, language)
    }

    pub fn round_label(&self, round: RoundId, language: Language) -> String {
        match round {
            RoundId::Swiss(number) => say!(language, "Round {number}", "Runde {number}"),
            RoundId::Cut(round) => Phase::Cut { round, of: self.cut_rounds() }.label(language),
            RoundId::RoundRobin if self.settings.mode == Mode::TeamDraft => "Matches".to_owned(),
            RoundId::RoundRobin => Mode::RoundRobin.label(language).to_owned(),
        }
    }
}
