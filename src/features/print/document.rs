//! What goes on the paper, as plain values.

use turnierwart_tournament::{Event, Match};

use super::slip::Slip;
use crate::platform::system;
use crate::text::{self, display, print as words};
use crate::widgets::lookup::{self, Column, Lookup};
use crate::widgets::names::round_of_pods;

/// A round robin of up to 24 prints all matches still to play; a larger one those at the tables.
const MOST_MATCHES_AHEAD: usize = 276;

#[derive(Clone, Copy, PartialEq, strum::EnumIter)]
pub(super) enum Subject {
    Seats,
    ByName,
    ByTable,
    Slips,
    Standings,
    Bracket,
    Prizes,
    Teams,
}

impl Subject {
    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Seats => display::seats(),
            Self::ByName => words::by_name(),
            Self::ByTable => words::by_table(),
            Self::Slips => words::slips(),
            Self::Standings => display::standings(),
            Self::Bracket => display::bracket(),
            Self::Prizes => text::door::prizes(),
            Self::Teams => text::teams::teams(),
        }
    }
}

#[derive(Clone, PartialEq)]
pub(super) struct Document {
    pub subject: Subject,
    /// The event, its round and its day.
    pub details: String,
    pub list: Option<Lookup>,
    /// Each in the order of its seats, to lay on its table.
    pub pods: Vec<Lookup>,
    pub slips: Vec<Slip>,
    pub note: Option<&'static str>,
}

impl Document {
    /// Or why the event has no such thing.
    pub(super) fn of(event: &Event, subject: Subject) -> Result<Self, &'static str> {
        let (mut list, mut pods, mut slips, mut note) = (None, Vec::new(), Vec::new(), None);
        match subject {
            Subject::Seats => {
                list = Some(match &lookup::pods(event)[..] {
                    [] => return Err(words::no_seats()),
                    [seats] => lookup::seats_of_pod(event, seats),
                    several => {
                        pods.extend(several.iter().map(|seats| lookup::seats_of_pod(event, seats)));
                        lookup::seats_by_name(event)
                    }
                });
                note = Some(words::direction());
            }
            Subject::Bracket if event.bracket().is_none() => return Err(display::no_bracket()),
            Subject::Bracket => {}
            _ if !event.has_started() => return Err(display::not_started()),
            Subject::Teams => {}
            Subject::ByName => {
                let columns = [Column::Player, Column::Opponent, Column::Table];
                list = Some(lookup::pairings_by_name(event, &columns));
            }
            Subject::ByTable => list = Some(lookup::pairings_by_table(event, &matches(event))),
            Subject::Slips => {
                let open = matches(event).into_iter().filter(|table| table.outcome.is_none());
                slips.extend(open.map(|table| Slip::of(event, &table)));
            }
            Subject::Prizes => list = Some(lookup::prizes(event)),
            Subject::Standings => {
                list = Some(lookup::standings(event, &[Column::Omw, Column::Gw, Column::Ogw]));
                note = lookup::order_note(event);
            }
        }
        let has_rows = list.as_ref().is_some_and(|list| !list.rows.is_empty());
        if !has_rows && slips.is_empty() && !matches!(subject, Subject::Bracket | Subject::Teams) {
            return Err(display::nobody_plays());
        }
        Ok(Self { subject, details: details(event, subject), list, pods, slips, note })
    }
}

fn details(event: &Event, subject: Subject) -> String {
    let round = match (subject, event.current_round()) {
        (Subject::Seats, _) | (_, None) => None,
        _ if event.pods_are_apart() => {
            let rounds =
                event.pod_clocks().into_iter().map(|(pods, _)| round_of_pods(event, &pods));
            Some(rounds.collect::<Vec<_>>().join(" · "))
        }
        (Subject::Standings | Subject::Bracket | Subject::Teams | Subject::Prizes, _) => {
            Some(event.phase().label(text::language()))
        }
        (_, Some(round)) => Some(event.round_label(round, text::language())),
    };
    let title = format!("\u{2068}{}\u{2069}", event.settings().title);
    let day =
        event.day().map_or_else(|| system::format_date(event.created_at()), system::format_day);
    [title].into_iter().chain(round).chain([day]).collect::<Vec<_>>().join(" · ")
}

fn matches(event: &Event) -> Vec<Match> {
    let (mut matches, ahead) = (lookup::current_matches(event), event.round_robin().unplayed);
    if ahead.len() <= MOST_MATCHES_AHEAD {
        matches.extend(ahead.into_iter().filter_map(|id| event.find_match(id)));
    }
    matches
}
