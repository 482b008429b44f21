//! Seats and pods of a draft (MTR 7.6).

use super::{Decision, ensure};
use crate::chance::Chance;
use crate::journal::fact::Fact;
use crate::{Event, Format, PlayerId, Refusal, Settings, suggest};

pub(super) fn draw(
    mut players: Vec<PlayerId>,
    sizes: &[usize],
    chance: &mut Chance,
) -> Result<Fact, Refusal> {
    chance.shuffle(&mut players);
    if sizes.is_empty() {
        return Ok(Fact::Seated(vec![players]));
    }
    let count = players.len();
    let fit = sizes.iter().all(|size| (2..=count).contains(size));
    ensure(fit && sizes.iter().sum::<usize>() == count, Refusal::BadPodSizes { players: count })?;
    let mut players = players.into_iter();
    Ok(Fact::Seated(sizes.iter().map(|&size| players.by_ref().take(size).collect()).collect()))
}

impl Event {
    pub(super) fn decide_seats(&self, sizes: &[usize], chance: &mut Chance) -> Decision {
        ensure(
            self.settings.format == Format::Draft || !self.pods.is_empty(),
            Refusal::NotInThisMode,
        )?;
        ensure(!self.has_started(), Refusal::AlreadyStarted)?;
        let mut facts = vec![draw(self.active().collect(), sizes, chance)?];
        // A number of rounds that was only suggested follows the new pods.
        let suited = |event: &Self| {
            suggest::rounds(event.pairing_groups().iter().map(Vec::len).min().unwrap_or(0))
        };
        let rounds = suited(&self.preview(&facts)?);
        if self.settings.rounds == suited(self) && self.settings.rounds != rounds {
            facts.push(Fact::Configured(Box::new(Settings { rounds, ..self.settings.clone() })));
        }
        Ok(facts)
    }

    pub(super) fn decide_seat_swap(&self, [a, b]: [PlayerId; 2]) -> Decision {
        ensure(!self.pods.is_empty(), Refusal::NotInThisMode)?;
        ensure(!self.has_started(), Refusal::AlreadyStarted)?;
        ensure(a != b, Refusal::NothingChanges)?;
        ensure(!self.known(a)?.dropped && !self.known(b)?.dropped, Refusal::AlreadyDropped)?;
        let mut pods = self.pods.clone();
        for seat in pods.iter_mut().flatten().filter(|seat| [a, b].contains(seat)) {
            *seat = if *seat == a { b } else { a };
        }
        Ok(vec![Fact::Seated(pods)])
    }

    /// Also between rounds: a pod that drops have emptied can join another.
    pub(super) fn decide_pod(&self, player: PlayerId, pod: usize) -> Decision {
        ensure(pod < self.pods.len(), Refusal::NoSuchPod)?;
        ensure(self.known(player)?.pod != pod, Refusal::NothingChanges)?;
        Ok(vec![Fact::JoinedPod { player, pod }])
    }

    /// Where a newcomer does most good: in an odd pod, or else in the smallest.
    pub(super) fn neediest_pod(&self) -> usize {
        let mut sizes = vec![0_usize; self.pod_count()];
        for player in self.players.iter().filter(|player| !player.dropped) {
            sizes[player.pod] += 1;
        }
        let in_use = (0..sizes.len()).filter(|&pod| sizes[pod] > 0);
        in_use.min_by_key(|&pod| (sizes[pod].is_multiple_of(2), sizes[pod])).unwrap_or(0)
    }
}
