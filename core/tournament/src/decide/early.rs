//! Two players who have finished begin the next round before it is drawn.

use super::swiss::Task;
use super::{Decision, ensure};
use crate::journal::fact::Fact;
use crate::model::round::Place;
use crate::model::swiss::Table;
use crate::pairing::{self, Unfinished};
use crate::{Event, Match, MatchId, PlayerId, Reason, Refusal, RoundId};

/// A larger event is not casual, and each of its taps would search every pod.
const MOST_PLAYERS: usize = 32;

pub(super) fn start(event: &Event, [a, b]: [PlayerId; 2]) -> Decision {
    let pod = event.entrants.known(a)?.pod;
    let safe = safe_tables(event, pod);
    ensure(safe.contains(&[a, b]) || safe.contains(&[b, a]), Refusal::NoEarlyStart)?;
    let round = event.pod_round(pod) + 1;
    let mut taken = event.tables_taken(round, &[pod]);
    taken.extend(event.open_tables(RoundId::Swiss(round - 1)));
    let number = event.entrants.free_table([a, b], &taken);
    let table = Table { number, players: [a, b], reason: Reason::Early };
    Ok(vec![Fact::BegunEarly { round, table }])
}

pub(super) fn put_back(event: &Event, of: MatchId) -> Decision {
    let table = event.find_match(of).ok_or(Refusal::NoSuchMatch)?;
    ensure(table.outcome.is_none(), Refusal::HasResult)?;
    Ok(vec![Fact::MatchCancelled(of)])
}

/// Every table that could begin now in that pod, or in the whole field if it pairs across pods.
fn safe_tables(event: &Event, pod: usize) -> Vec<[PlayerId; 2]> {
    let (number, across_pods) = (event.pod_round(pod), event.settings.across_pods);
    let (within, pods) =
        if across_pods { (None, event.pods_in_play()) } else { (Some(pod), vec![pod]) };
    let task = Task { event, round: number + 1, pods: &pods };
    let options = task.options(0);
    let is_due = event.takes_entries()
        && number < event.settings.rounds
        // Ranks follow from game scores too, which are not foreseen.
        && !options.by_rank
        && (!across_pods || event.swiss.is_in_step())
        && !event.is_drafting()
        && event.awaited_in(within).is_some_and(|(round, _)| round == RoundId::Swiss(number));
    let Some(round) = event.swiss.round(number).filter(|_| is_due) else { return Vec::new() };

    let points =
        |player| (player, event.record_before(player, RoundId::Swiss(number + 1)).points());
    let mut field: Vec<_> =
        event.active().filter(|&p| task.needs_opponent(p)).map(points).collect();
    task.without_stranded(&mut field);
    let position = |player| field.iter().position(|entry| entry.0 == player);
    let open = round.matches.iter().filter(|table| table.outcome.is_none());
    let is_free = |&at: &usize| {
        let player = field[at].0;
        (round.place_of(player) == Place::Bye
            || round.match_of(player).is_some_and(|table| table.outcome.is_some()))
            && event.swiss.early_match_of(player).is_none()
    };
    let unfinished = Unfinished {
        open: open.map(|t| t.id.players.map(position)).filter(|t| *t != [None, None]).collect(),
        begun: task.kept_in(&field),
        free: (0..field.len()).filter(is_free).collect(),
    };
    let safe = pairing::safe_tables(&task.entrants(&field), options.rounds_ahead, &unfinished);
    safe.into_iter().map(|table| table.map(|at| field[at].0)).collect()
}

impl Event {
    /// Matches of the next round that can begin now, each because it belongs to a best pairing
    /// whatever the open tables bring. Nobody is in two of them: the lot chooses among opponents.
    pub fn early_starts(&self) -> Vec<MatchId> {
        let mut starts: Vec<MatchId> = Vec::new();
        if self.active().count() > MOST_PLAYERS {
            return starts;
        }
        let pods = if self.settings.across_pods { 1 } else { self.pod_count() };
        for pod in 0..pods {
            let (mut safe, round) = (safe_tables(self, pod), self.pod_round(pod) + 1);
            let lot = |[a, b]: &[PlayerId; 2]| {
                (self.entrants[*a].lot ^ self.entrants[*b].lot).rotate_left(7 * round as u32)
            };
            while let Some(players) = safe.iter().copied().min_by_key(lot) {
                starts.push(MatchId { round: RoundId::Swiss(round), players });
                safe.retain(|other| other.iter().all(|player| !players.contains(player)));
            }
        }
        starts
    }

    /// The matches that have begun although their round is not drawn yet. Their results enter the
    /// standings with that draw.
    pub fn early_matches(&self) -> &[Match] {
        self.swiss.early()
    }

    pub fn is_early(&self, id: MatchId) -> bool {
        self.swiss.early().iter().any(|table| table.id == id)
    }

    pub(super) fn no_early_match(&self) -> Result<(), Refusal> {
        ensure(self.swiss.early().is_empty(), Refusal::EarlyMatchBegun)
    }
}
