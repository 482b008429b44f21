//! Names inside a longer text.

use turnierwart_tournament::{Event, MatchId, PlayerId, RoundId, isolated};

use crate::text;

/// "Ada – Bert"
pub fn pair(event: &Event, id: MatchId) -> String {
    id.players.map(|player| isolated(event.name(player))).join(" – ")
}

/// "Ada, Bert, Cem"
pub fn listed(event: &Event, players: &[PlayerId]) -> String {
    players.iter().map(|&player| isolated(event.name(player))).collect::<Vec<_>>().join(", ")
}

/// "Pods 1 and 3: Round 2", for pods that are in the same round.
pub fn round_of_pods(event: &Event, pods: &[usize]) -> String {
    let round = RoundId::Swiss(event.pod_round(pods.first().copied().unwrap_or(0)));
    format!("{}: {}", text::language().pods(pods), event.round_label(round, text::language()))
}
