//! Changing a drawn Swiss round by hand.

use super::{Decision, ensure};
use crate::chance::Chance;
use crate::journal::fact::Fact;
use crate::model::round::Place;
use crate::{Event, PlayerId, Refusal, Round};

pub(super) fn swap(event: &Event, players: [PlayerId; 2]) -> Decision {
    ensure(event.cut.is_none(), Refusal::CutIsDrawn)?;
    ensure(!event.is_drafting(), Refusal::IsDrafting)?;
    ensure(event.swiss.drawn() > 0, Refusal::NotStarted)?;
    let [a, b] = players;
    let [first, second] =
        players.map(|player| event.swiss.round_of_player(player, &event.entrants));
    ensure(first? == second?, Refusal::PodsApart)?;
    let round = event.round_of(a).ok_or(Refusal::NotStarted)?;
    for player in players {
        ensure(event.swiss.early_match_of(player).is_none(), Refusal::EarlyMatchBegun)?;
        match round.match_of(player) {
            Some(table) => ensure(table.outcome.is_none(), Refusal::HasResult)?,
            None => {
                ensure(round.place_of(player) == Place::Bye, Refusal::NotInRound)?;
                ensure(!event.entrants.known(player)?.dropped, Refusal::AlreadyDropped)?;
            }
        }
    }
    ensure(round.place_of(a) != round.place_of(b), Refusal::NothingChanges)?;
    // A fixed table goes with its player.
    let moved = [(a, b), (b, a)].into_iter().filter_map(|(player, replaced)| {
        let table = event.entrants[player].fixed_table?;
        round.match_of(replaced).map(|_| Fact::TableMoved { player, table })
    });
    Ok([Fact::Swapped(players)].into_iter().chain(moved).collect())
}

impl Event {
    /// Who can change places in their current round, each with their open table or none for a bye.
    pub fn swappable(&self) -> Vec<(PlayerId, Option<u32>)> {
        if self.rounds().is_empty() || !self.takes_entries() || self.is_drafting() {
            return Vec::new();
        }
        let open = self.current_matches().into_iter().filter(|table| table.outcome.is_none());
        let seated = open.flat_map(|table| table.id.players.map(|p| (p, Some(table.table))));
        let has_bye = |&player: &PlayerId| self.has_bye(player);
        seated.chain(self.active().filter(has_bye).map(|player| (player, None))).collect()
    }

    /// In the current Swiss round of the player's pod, with no match of the next one begun.
    pub fn has_bye(&self, player: PlayerId) -> bool {
        self.round_of(player).is_some_and(|round| round.place_of(player) == Place::Bye)
            && self.swiss.early_match_of(player).is_none()
    }

    /// Whether this is the first round of a draft, and its seats would give the same tables again.
    pub fn would_draw_the_same(&self) -> bool {
        let pairs = |round: &Round| {
            let byes = round.byes.iter().map(|bye| [bye.player; 2]);
            let mut pairs: Vec<_> =
                round.matches.iter().map(|t| t.id.players).chain(byes).collect();
            pairs.sort();
            pairs
        };
        let again = || self.preview(&super::draw_again(self, &mut Chance::new(0)).ok()?).ok();
        self.cut.is_none()
            && self.seatings.begins_with(self.swiss.drawn())
            && again()
                .is_some_and(|it| it.swiss.current().map(pairs) == self.swiss.current().map(pairs))
    }
}
