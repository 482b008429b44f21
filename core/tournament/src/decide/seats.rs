//! Seats and pods of a draft (MTR 7.6).

use super::{Decision, ensure, new_draft};
use crate::chance::Chance;
use crate::journal::fact::Fact;
use crate::model::seating::Seating;
use crate::{Event, Format, Mode, PlayerId, Refusal, Settings, suggest};

pub(super) fn first_seating(pods: Vec<Vec<PlayerId>>) -> Fact {
    Fact::Seated(Seating { from_round: 1, pods })
}

pub(super) fn draw(
    mut players: Vec<PlayerId>,
    sizes: &[usize],
    chance: &mut Chance,
) -> Result<Fact, Refusal> {
    chance.shuffle(&mut players);
    Ok(first_seating(split(players, sizes)?))
}

/// No sizes mean one pod.
pub(super) fn split(
    players: Vec<PlayerId>,
    sizes: &[usize],
) -> Result<Vec<Vec<PlayerId>>, Refusal> {
    if sizes.is_empty() {
        return Ok(vec![players]);
    }
    let count = players.len();
    let fit = sizes.iter().all(|size| (2..=count).contains(size));
    ensure(fit && sizes.iter().sum::<usize>() == count, Refusal::BadPodSizes { players: count })?;
    let mut players = players.into_iter();
    Ok(sizes.iter().map(|&size| players.by_ref().take(size).collect()).collect())
}

pub(super) fn draw_anew(event: &Event, sizes: &[usize], chance: &mut Chance) -> Decision {
    ensure(
        event.settings.format == Format::Draft || event.seatings.has_seats(),
        Refusal::NotInThisMode,
    )?;
    if event.is_drafting() {
        return Ok(vec![new_draft::seat(event, sizes, chance)?]);
    }
    ensure(!event.has_started(), Refusal::AlreadyStarted)?;
    ensure(sizes.len() < 2 || event.settings.mode != Mode::TeamDraft, Refusal::NotInThisMode)?;
    let mut facts = vec![draw(event.active().collect(), sizes, chance)?];
    // A number of rounds that was only suggested follows the new pods.
    let suited = |event: &Event| {
        let groups = event.entrants.pairing_groups(event.settings.across_pods);
        suggest::rounds(groups.iter().map(Vec::len).min().unwrap_or(0))
    };
    let rounds = suited(&event.preview(&facts)?);
    if event.settings.rounds == suited(event) && event.settings.rounds != rounds {
        facts.push(Fact::Configured(Box::new(Settings { rounds, ..event.settings.clone() })));
    }
    Ok(facts)
}

pub(super) fn swap(event: &Event, [a, b]: [PlayerId; 2]) -> Decision {
    ensure(event.seatings.has_seats(), Refusal::NotInThisMode)?;
    ensure(event.is_before_play(), Refusal::AlreadyStarted)?;
    ensure(a != b, Refusal::NothingChanges)?;
    ensure(
        !event.entrants.known(a)?.dropped && !event.entrants.known(b)?.dropped,
        Refusal::AlreadyDropped,
    )?;
    let mut pods = event.seatings.pods().to_vec();
    for seat in pods.iter_mut().flatten().filter(|seat| [a, b].contains(seat)) {
        *seat = if *seat == a { b } else { a };
    }
    Ok(vec![Fact::Seated(Seating { from_round: event.seatings.first_round(), pods })])
}

/// Also between rounds: a pod that drops have emptied can join another.
pub(super) fn move_to_pod(event: &Event, player: PlayerId, pod: usize) -> Decision {
    ensure(pod < event.seatings.pods().len(), Refusal::NoSuchPod)?;
    ensure(event.entrants.known(player)?.pod != pod, Refusal::NothingChanges)?;
    event.can_join(player, pod)?;
    Ok(vec![Fact::JoinedPod { player, pod }])
}
