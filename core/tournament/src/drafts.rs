//! The drafts of an event that has several.

use crate::{Event, PlayerId};

impl Event {
    /// The draft, from 1, to which a Swiss round belongs. Rounds without seats count as the first.
    pub fn draft_of(&self, round: usize) -> usize {
        1 + self.seatings.all().filter(|seating| (2..=round).contains(&seating.from_round)).count()
    }

    pub fn draft_count(&self) -> usize {
        self.draft_of(usize::MAX)
    }

    /// Whether the latest seats have no round yet: the players draft or build their decks.
    pub fn is_before_play(&self) -> bool {
        !self.has_started() || self.is_drafting()
    }

    /// The same for a further draft only.
    pub(crate) fn is_drafting(&self) -> bool {
        let drawn = self.swiss.drawn();
        drawn > 0 && self.seatings.begins_with(drawn + 1) && self.cut.is_none()
    }

    /// Whether each pod has a winner of its own. A further draft seats the pods by strength, so
    /// then the whole field has one.
    pub fn has_pod_winners(&self) -> bool {
        self.pod_count() > 1
            && !self.settings.across_pods
            && self.cut.is_none()
            && self.draft_count() == 1
    }

    /// A player's pod in a Swiss round, if its draft had several.
    pub fn pod_in(&self, round: usize, player: PlayerId) -> Option<usize> {
        if round >= self.seatings.first_round() {
            return self.player(player).filter(|_| self.pod_count() > 1).map(|player| player.pod);
        }
        let pods = self.pods_in(round);
        pods.iter().position(|pod| pod.contains(&player)).filter(|_| pods.len() > 1)
    }

    pub(crate) fn pods_in(&self, round: usize) -> &[Vec<PlayerId>] {
        let seating = self.seatings.all().filter(|seating| seating.from_round <= round).last();
        seating.map_or(&[], |seating| &seating.pods)
    }
}
