//! One pod goes on by itself.

use super::swiss::Task;
use super::{Decision, clock, ensure};
use crate::chance::Chance;
use crate::journal::fact::Fact;
use crate::{Event, Id, PodCommand, Refusal, RoundId};

pub(super) fn decide(
    event: &Event,
    (pod, command): (usize, PodCommand),
    now: i64,
    chance: &mut Chance,
) -> Decision {
    ensure(pod < event.pod_count(), Refusal::NoSuchPod)?;
    if let PodCommand::Clock(command) = command {
        return clock::set(event, Some(pod), command, now);
    }
    ensure(event.cut.is_none(), Refusal::CutIsDrawn)?;
    ensure(event.pods_go_alone(), Refusal::PodsTogether)?;
    match command {
        PodCommand::TakeBackRound => Ok(vec![take_back(event, pod)?]),
        PodCommand::DrawAgain => draw_again(event, pod, chance),
        _ => Ok(vec![draw(event, pod, waiting_clock(event, pod), chance)?]),
    }
}

fn draw(
    event: &Event,
    pod: usize,
    clock: Option<Id>,
    chance: &mut Chance,
) -> Result<Fact, Refusal> {
    if let Some((round, tables)) = event.awaited_in(Some(pod)) {
        return Err(Refusal::OpenTables { round, tables });
    }
    let (round, rounds) = (event.pod_round(pod) + 1, event.settings.rounds);
    ensure(round <= rounds, Refusal::AllRoundsPlayed { rounds })?;
    ensure(event.pods_in_play().contains(&pod), Refusal::TooFewPlayers)?;
    Ok(Task { event, round, pods: &[pod] }.draw(clock, chance))
}

/// A pod that catches up with another before that has begun is in step with it.
fn waiting_clock(event: &Event, pod: usize) -> Option<Id> {
    let is_just_ahead = |&other: &usize| event.pod_round(other) == event.pod_round(pod) + 1;
    let waits = |(pods, _): &(Vec<usize>, _)| {
        pods.iter().all(|&other| is_just_ahead(&other) && event.awaits_clock_in(Some(other)))
    };
    event.pod_clocks().into_iter().find(waits).map(|(_, clock)| clock.period)
}

/// The clock of a pod's current round, if another pod goes by it too.
pub(super) fn shared_clock(event: &Event, pod: usize) -> Option<Id> {
    let round = event.swiss.round(event.pod_round(pod))?;
    let period = |pod| round.timing_of(pod).map(|timing| timing.period);
    let shares = |other| other != pod && period(other) == period(pod);
    period(pod).filter(|_| (0..event.pod_count()).any(shares))
}

fn take_back(event: &Event, pod: usize) -> Result<Fact, Refusal> {
    event.can_take_back(pod)?;
    let round = event.pod_round(pod);
    let is_alone = (0..event.pod_count()).all(|p| p == pod || event.pod_round(p) < round);
    let is_whole_round = is_alone && round == event.swiss.drawn();
    Ok(if is_whole_round {
        Fact::RoundTakenBack
    } else {
        Fact::PodsTakenBack { round, pods: vec![pod] }
    })
}

pub(super) fn draw_again(event: &Event, pod: usize, chance: &mut Chance) -> Decision {
    let mut tables = event.matches(RoundId::Swiss(event.pod_round(pod))).into_iter();
    ensure(
        !tables.any(|t| t.holds_draw() && event.is_in_pod(t.id, Some(pod))),
        Refusal::HasResult,
    )?;
    let mut facts = vec![take_back(event, pod)?];
    facts.push(draw(&event.preview(&facts)?, pod, shared_clock(event, pod), chance)?);
    Ok(facts)
}
