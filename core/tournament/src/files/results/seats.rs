//! The drafts and pods that the lines name.

use std::collections::BTreeMap;

use crate::PlayerId;
use crate::files::LineProblem;
use crate::model::seating::Seating;

#[derive(Default)]
pub(crate) struct Seats {
    /// By round: its draft, and a line of it.
    drafts: BTreeMap<usize, (usize, usize)>,
    /// By draft and player: the last round that places them, and their pod in it.
    pods: BTreeMap<(usize, PlayerId), (usize, usize)>,
    /// Players without a round, who sit in that pod of the last draft.
    waiting: Vec<(PlayerId, usize)>,
    is_named: bool,
}

impl Seats {
    /// A draft or pod of 0 is an empty cell, which means the first.
    pub(crate) fn add(
        &mut self,
        round: usize,
        [draft, pod]: [usize; 2],
        players: impl Iterator<Item = PlayerId>,
        line: usize,
    ) -> Result<(), LineProblem> {
        self.is_named |= draft > 0 || pod > 0;
        let (draft, pod) = (draft.max(1), pod.max(1));
        let earlier = self.drafts.range(..=round).next_back().filter(|(_, it)| it.0 > draft);
        let later = self.drafts.range(round..).next().filter(|(_, it)| it.0 < draft);
        if let Some((_, &(_, other))) = earlier.or(later) {
            return Err(LineProblem::DraftOutOfOrder { other });
        }
        self.drafts.entry(round).or_insert((draft, line));
        for player in players {
            let seat = self.pods.entry((draft, player)).or_insert((round, pod));
            *seat = if round >= seat.0 { (round, pod) } else { *seat };
        }
        Ok(())
    }

    pub(crate) fn add_waiting(&mut self, player: PlayerId, pod: usize) {
        self.is_named |= pod > 0;
        self.waiting.extend((pod > 0).then_some((player, pod)));
    }

    pub(super) fn renumber(&mut self, ids: &[PlayerId]) {
        let renumbered = |(&(draft, player), &seat): (&(usize, PlayerId), _)| {
            ((draft, ids[player.index()]), seat)
        };
        self.pods = self.pods.iter().map(renumbered).collect();
        self.waiting.iter_mut().for_each(|(player, _)| *player = ids[player.index()]);
    }

    /// The seating of a draft that begins with this round. A round robin's round is 0.
    pub(super) fn beginning_with(&self, round: usize) -> Option<Seating> {
        let draft = self.drafts.get(&round).map_or(1, |it| it.0);
        let before = self.drafts.range(..round).next_back().map(|(_, it)| it.0);
        if !self.is_named || before == Some(draft) {
            return None;
        }
        let seats = self.pods.range((draft, PlayerId::at(0))..(draft + 1, PlayerId::at(0)));
        let mut seats: BTreeMap<PlayerId, usize> =
            seats.map(|(key, seat)| (key.1, seat.1)).collect();
        if self.drafts.values().all(|it| it.0 <= draft) {
            seats.extend(self.waiting.iter().copied());
        }
        let mut pods = BTreeMap::<usize, Vec<PlayerId>>::new();
        seats.into_iter().for_each(|(player, pod)| pods.entry(pod).or_default().push(player));
        Some(Seating { from_round: round.max(1), pods: pods.into_values().collect() })
    }
}
