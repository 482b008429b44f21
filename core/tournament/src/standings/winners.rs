//! Who has won an event.

use std::collections::BTreeSet;

use crate::model::round::Place;
use crate::{Event, PlayerId, Round, Standing};

impl Event {
    /// Nobody until the event is finished. With a bracket, the winner of its final, if there is
    /// one. Otherwise the first of the standings who was still in for the last round, with all whom
    /// only the lot separates from them; where pods have played among themselves, pod by pod.
    /// In a team draft, all who have played for the team with more wins.
    pub fn winners(&self) -> Vec<PlayerId> {
        if self.finished_at.is_none() {
            return Vec::new();
        }
        if let Some(bracket) = self.bracket() {
            return bracket.champion.into_iter().collect();
        }
        let standings = self.standings();
        if let Some(score) = self.team_score() {
            let players = standings.iter().map(|row| row.player);
            let has_won = |&player: &PlayerId| {
                score.leader().is_some() && self.team_of(player) == score.leader()
            };
            return players.filter(has_won).collect();
        }
        if !self.has_pod_winners() {
            return leaders(self, &standings);
        }
        let pods = (0..self.pod_count()).map(|pod| self.pod_standings(&standings, pod));
        pods.flat_map(|rows| leaders(self, &rows)).collect()
    }

    /// Who could still win a bracket that has no winner, the best seed first.
    pub fn still_in(&self) -> Vec<PlayerId> {
        let Some(bracket) = self.bracket() else { return Vec::new() };
        let unbeaten: BTreeSet<PlayerId> = bracket.unbeaten().collect();
        let is_in = |seed: &PlayerId| unbeaten.contains(seed) && !self.entrants[*seed].dropped;
        bracket.seeds.into_iter().filter(is_in).collect()
    }
}

fn leaders(event: &Event, rows: &[Standing]) -> Vec<PlayerId> {
    let was_in = |row: &&Standing| match (&event.robin, last_round(event, row.player)) {
        _ if !event.entrants[row.player].dropped => true,
        (Some(robin), _) => !robin.has_left_early(row.player, &event.entrants),
        (_, last) => last.is_some_and(|round| round.place_of(row.player) != Place::Absent),
    };
    let has_result = rows.iter().any(|row| row.record.matches() > 0);
    let mut candidates = rows.iter().filter(was_in).peekable();
    let first = candidates.peek().filter(|_| has_result).map(|row| row.place);
    candidates.take_while(|row| Some(row.place) == first).map(|row| row.player).collect()
}

/// A player who has left a pod that then dissolved did not stay for the event's last round.
fn last_round(event: &Event, player: PlayerId) -> Option<&Round> {
    if event.has_pod_winners() { event.round_of(player) } else { event.swiss.current() }
}
