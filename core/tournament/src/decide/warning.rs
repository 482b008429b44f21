//! What the organizer should hear before a command is carried out.

use super::{facts, pods};
use crate::chance::Chance;
use crate::journal::fact::Fact;
use crate::model::round::Place;
use crate::{Command, Event, MatchId, Name, PlayerId, PodCommand, RoundId, Start, Warning};

impl Event {
    /// What to tell the organizer before carrying out this command, if anything.
    pub fn warning(&self, command: &Command) -> Option<Warning> {
        let mut warnings = match *command {
            Command::AddPlayer(ref who, _) => Vec::from_iter(namesake(self, &who.name, None)),
            Command::Rename(player, ref name) => Vec::from_iter(namesake(self, name, Some(player))),
            Command::Reenter(player, entry) => Vec::from_iter(rematch(self, player, entry.start)),
            Command::JoinRound(player, start) => Vec::from_iter(rematch(self, player, start)),
            Command::SwapPlayers(a, b) => of_swap(self, [a, b]),
            // Nothing that is drawn depends on the current round, so a usual tap costs no look ahead.
            Command::Report(id, _) if self.is_current(id) => return None,
            Command::Report(..) | Command::NoShow(..) => in_bracket(self, command, None)?,
            Command::Drop { player, .. } | Command::Concede { player, .. } => {
                in_bracket(self, command, Some(player))?
            }
            Command::DrawAgain => Vec::from_iter(resets_clock(self, self.outdated_pod())),
            Command::InPod(pod, PodCommand::DrawAgain) => {
                Vec::from_iter(resets_clock(self, Some(pod)))
            }
            Command::TakeBackRound if self.is_drafting() => return None,
            Command::TakeBackRound => Vec::from_iter(results_of_round(self, None)),
            Command::InPod(pod, PodCommand::TakeBackRound) => {
                Vec::from_iter(results_of_round(self, Some(pod)))
            }
            _ => return None,
        };
        if warnings.len() > 1 { Some(Warning::Several(warnings)) } else { warnings.pop() }
    }
}

fn resets_clock(event: &Event, pod: Option<usize>) -> Option<Warning> {
    let is_timed = event.clock_in(pod).is_some_and(|c| c.has_started() && !c.has_stopped());
    let is_kept = pod.is_some_and(|pod| pods::shared_clock(event, pod).is_some());
    (is_timed && !is_kept).then_some(Warning::ResetsClock)
}

fn results_of_round(event: &Event, pod: Option<usize>) -> Option<Warning> {
    let matches = event.matches(event.round_in(pod)?).into_iter();
    let cleared = matches.filter(|table| table.holds_draw() && event.is_in_pod(table.id, pod));
    about(cleared.map(|table| table.id), Warning::Clears)
}

fn namesake(event: &Event, name: &Name, except: Option<PlayerId>) -> Option<Warning> {
    let (key, listed) = (name.key(), event.listed());
    let mut others =
        event.players().iter().filter(|p| Some(p.id) != except && listed[p.id.index()]);
    others.any(|player| player.name.key() == key).then(|| Warning::Namesake(name.clone()))
}

fn rematch(event: &Event, player: PlayerId, start: Start) -> Option<Warning> {
    let opponent = match start {
        Start::NextRound => return None,
        Start::Against(other) => other,
        Start::InPlaceOf(absent) => {
            event.round_of(absent)?.match_of(absent)?.id.opponent_of(absent)?
        }
    };
    event.would_be_rematch([player, opponent]).then_some(Warning::Rematch([player, opponent]))
}

fn of_swap(event: &Event, [a, b]: [PlayerId; 2]) -> Vec<Warning> {
    let drawn = event.player(a).map_or(0, |player| event.pod_round(player.pod));
    let Some((round, earlier)) = event.rounds()[..drawn].split_last() else { return Vec::new() };
    let moves = [(a, b), (b, a)];
    let new_pair = |(comes, leaves)| Some([comes, round.match_of(leaves)?.id.opponent_of(leaves)?]);
    let mut new_pairs = moves.into_iter().filter_map(new_pair).filter(|pair| pair[0] != pair[1]);
    let rematch = new_pairs.clone().find(|&pair| event.would_be_rematch(pair));
    let pod = |player| event.player(player).map(|player| player.pod);
    let across = new_pairs.find(|&[a, b]| !event.settings.across_pods && pod(a) != pod(b));
    let second_bye = moves.into_iter().find(|&(comes, leaves)| {
        (round.place_of(leaves) == Place::Bye && round.place_of(comes) != Place::Bye)
            && earlier.iter().any(|round| round.place_of(comes) == Place::Bye)
    });
    let warnings = [
        rematch.map(Warning::Rematch),
        second_bye.map(|(player, _)| Warning::SecondBye(player)),
        across.map(Warning::CrossesPods),
    ];
    warnings.into_iter().flatten().collect()
}

/// The results that a command clears, and the drawn matches that it breaks up. A player who leaves
/// knows that their own match goes.
fn in_bracket(event: &Event, command: &Command, leaver: Option<PlayerId>) -> Option<Vec<Warning>> {
    let before = event.bracket()?;
    let facts = facts(event, command.clone(), 0, &mut Chance::new(0)).ok()?;
    let after = event.preview(&facts).ok()?.bracket()?;
    let staying: std::collections::BTreeSet<MatchId> = after.all_matches().map(|t| t.id).collect();
    // The first fact is the one that was asked for.
    let cleared = facts.iter().skip(1).filter_map(|fact| match *fact {
        Fact::Reported { of, outcome: None } => Some(of),
        _ => None,
    });
    let open = before.all_matches().filter(|table| table.outcome.is_none()).map(|table| table.id);
    let dissolved = open.filter(|id| {
        id.round <= RoundId::Cut(before.begun)
            && !staying.contains(id)
            && leaver.is_none_or(|player| id.side_of(player).is_none())
    });
    let warnings = [about(cleared, Warning::Clears), about(dissolved, Warning::Dissolves)];
    Some(warnings.into_iter().flatten().collect())
}

fn about(
    matches: impl Iterator<Item = MatchId>,
    warning: fn(Vec<MatchId>) -> Warning,
) -> Option<Warning> {
    Some(matches.collect::<Vec<_>>()).filter(|matches| !matches.is_empty()).map(warning)
}
