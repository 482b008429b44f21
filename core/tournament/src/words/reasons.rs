//! Answers to "why this table?", "why the bye?" and "why this rank?".

use super::{isolated, say};
use crate::{ByeReason, Event, Language, Rate, Reason, Standing, Tiebreak};

impl Reason {
    pub fn explanation(self, language: Language) -> &'static str {
        let (english, german) = match self {
            Self::SamePoints => (
                "Both had the same points when the round was drawn.",
                "Beide hatten bei der Auslosung gleich viele Punkte.",
            ),
            Self::OddGroup => (
                "Paired down: a group with the same points had an odd number of players.",
                "Nach unten gepaart: Eine Gruppe mit gleichen Punkten war ungerade.",
            ),
            Self::AvoidsRematch => (
                "Paired down to avoid a rematch: a closer pairing would have repeated a match.",
                "Nach unten gepaart: Eine engere Paarung hätte ein Match wiederholt.",
            ),
            Self::LookAhead => (
                "Closer opponents are kept apart for now: otherwise a later round would need a rematch or a second bye.",
                "Nähere Gegner bleiben vorerst getrennt: Sonst bräuchte eine spätere Runde ein Rematch oder ein zweites Freilos.",
            ),
            Self::ByRank => (
                "The last round before the cut pairs neighbours in the standings.",
                "Die letzte Runde vor dem Cut paart Tabellennachbarn.",
            ),
            Self::Rematch => (
                "They have met before, but no pairing of this round has fewer rematches.",
                "Die beiden haben schon gespielt, aber keine Paarung dieser Runde hat weniger Rematches.",
            ),
            Self::AcrossTable => (
                "They sat opposite each other in the draft.",
                "Die beiden saßen sich im Draft gegenüber.",
            ),
            Self::Lot => {
                ("The first round is drawn by lot.", "Die erste Runde wird frei ausgelost.")
            }
            Self::ByHand => ("Swapped by hand.", "Von Hand getauscht."),
            Self::Latecomer => (
                "A latecomer was given this place after the draw.",
                "Wer später kam, hat diesen Platz nach der Auslosung bekommen.",
            ),
            Self::Imported => {
                ("This table came from a file.", "Dieser Tisch stammt aus einer Datei.")
            }
            Self::Bracket => {
                ("The bracket leads them here.", "So führt der Turnierbaum sie zusammen.")
            }
            Self::RoundRobin => ("Everyone plays everyone.", "Jeder spielt gegen jeden."),
            Self::Early => (
                "Begun early: this table belonged to a best pairing whatever the open tables would bring.",
                "Vorgezogen: Dieser Tisch gehörte zu einer besten Paarung, egal wie die offenen Tische ausgehen.",
            ),
            Self::Decider => (
                "The teams are level, and each has sent one player.",
                "Es steht unentschieden, und jedes Team hat eine Person geschickt.",
            ),
        };
        language.pick(english, german)
    }
}

impl ByeReason {
    pub fn explanation(self, language: Language) -> &'static str {
        let (english, german) = match self {
            Self::LowestRanked => (
                "Was last in the standings when the round was drawn.",
                "Stand bei der Auslosung am Tabellenende.",
            ),
            Self::FewestByes => (
                "Everyone ranked lower has had more byes.",
                "Alle weiter unten hatten schon mehr Freilose.",
            ),
            Self::AvoidsRematch => (
                "A bye for someone ranked lower would have forced a rematch.",
                "Ein Freilos weiter unten hätte ein Rematch erzwungen.",
            ),
            Self::LookAhead => (
                "A bye for someone ranked lower would force a rematch or a second bye later.",
                "Ein Freilos weiter unten würde später ein Rematch oder ein zweites Freilos erzwingen.",
            ),
            Self::LastSeat => (
                "Had the last seat of an odd pod.",
                "Hatte den letzten Platz in einem ungeraden Pod.",
            ),
            Self::Lot => ("Drawn by lot.", "Ausgelost."),
            Self::Awarded => ("Awarded by the organizer.", "Von der Turnierleitung vergeben."),
            Self::Latecomer => ("Given for a missed round.", "Für eine verpasste Runde vergeben."),
            Self::ByHand => ("Swapped by hand.", "Von Hand getauscht."),
            Self::Imported => {
                ("This bye came from a file.", "Dieses Freilos stammt aus einer Datei.")
            }
        };
        language.pick(english, german)
    }
}

impl Event {
    /// What puts one row of a table above another, in a sentence.
    pub fn why_ahead(&self, above: &Standing, below: &Standing, language: Language) -> String {
        let (a, b) = (isolated(self.name(above.player)), isolated(self.name(below.player)));
        let points = above.record.points();
        let rates = |rate: fn(&Standing) -> Rate| {
            let written =
                |decimals| [above, below].map(|row| rate(row).percent(decimals, language));
            // As many decimals as it takes to see the difference.
            let [high, low] =
                (1..6).map(written).find(|[x, y]| x != y).unwrap_or_else(|| written(6));
            say!(language, "{high}\u{a0}% against {low}\u{a0}%", "{high}\u{a0}% gegen {low}\u{a0}%")
        };
        match above.separated_by(below) {
            Tiebreak::Bracket => {
                say!(
                    language,
                    "{a} got further than {b} in the bracket.",
                    "{a} ist im Turnierbaum weiter als {b} gekommen."
                )
            }
            Tiebreak::ThirdPlace => say!(
                language,
                "{a} beat {b} in the match for third place.",
                "{a} hat das Spiel um Platz 3 gegen {b} gewonnen."
            ),
            Tiebreak::HeadToHead => say!(
                language,
                "{a} and {b} are level in all four figures, but {a} did better in the matches among those who are level.",
                "{a} und {b} sind in allen vier Werten gleichauf, aber {a} liegt im direkten Vergleich vorn."
            ),
            Tiebreak::Points => say!(
                language,
                "{a} has more match points than {b}: {points} against {}.",
                "{a} hat mehr Punkte als {b}: {points} gegen {}.",
                below.record.points()
            ),
            Tiebreak::Omw => say!(
                language,
                "They are level on points, but {a}’s opponents won more of their matches: {}.",
                "Beide sind punktgleich, aber die Gegner von {a} haben mehr ihrer Matches gewonnen: {}.",
                rates(|row| row.omw)
            ),
            Tiebreak::Gw => say!(
                language,
                "Points and OMW% are equal, but {a} won a larger share of games: {}.",
                "Punkte und OMW% sind gleich, aber {a} hat einen größeren Anteil der Spiele gewonnen: {}.",
                rates(|row| row.gw)
            ),
            Tiebreak::Ogw => say!(
                language,
                "Points, OMW% and GW% are equal, but {a}’s opponents won more of their games: {}.",
                "Punkte, OMW% und GW% sind gleich, aber die Gegner von {a} haben mehr ihrer Spiele gewonnen: {}.",
                rates(|row| row.ogw)
            ),
            Tiebreak::Lot if self.settings.mode == crate::Mode::Knockout => say!(
                language,
                "{a} and {b} got equally far, so their seeds decide.",
                "{a} und {b} kamen gleich weit, also entscheidet die Setzliste."
            ),
            Tiebreak::Lot => say!(
                language,
                "{a} and {b} are level in everything, so a lot drawn once for this event decides.",
                "{a} und {b} sind in allem gleichauf, also entscheidet ein einmal gezogenes Los."
            ),
        }
    }
}
