//! Exchanging two players of the current Swiss round.

use turnierwart_tournament::{Command, Event, PlayerId};

use super::pick_sheet;
use crate::features::events::send_warned;
use crate::store::Session;
use crate::text::{self, players as words};

pub fn can_swap(event: &Event, player: PlayerId) -> bool {
    event.swappable().iter().any(|entry| entry.0 == player)
}

/// Asks whose place the player should take.
pub fn swap(session: Session, player: PlayerId) {
    let mut others = session.peek(Event::swappable);
    let own_table = others.iter().find(|entry| entry.0 == player).and_then(|entry| entry.1);
    others.retain(|entry| entry.1 != own_table);
    let (title, names) = session.peek(|event| {
        let label = |&(other, table): &(PlayerId, Option<u32>)| {
            let place = table.map_or(text::rounds::bye().into(), text::rounds::table);
            format!("{} · {place}", event.name(other))
        };
        (words::swap_with(event.name(player)), others.iter().map(label).collect())
    });
    pick_sheet(&title, names, move |index| {
        send_warned(session, Command::SwapPlayers(player, others[index].0))
    });
}
