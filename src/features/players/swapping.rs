//! Exchanging two players of the current Swiss round.

use turnierwart_tournament::{Command, Event, Phase, PlayerId};

use super::pick_sheet;
use crate::features::events::send_warned;
use crate::store::Session;
use crate::text::{self, players as words};

/// Those who can change places, each with their open table or with none for a bye.
fn movable(event: &Event) -> Vec<(PlayerId, Option<u32>)> {
    let (Phase::Swiss { .. }, Some(round)) = (event.phase(), event.rounds().last()) else {
        return Vec::new();
    };
    let open = round.matches().iter().filter(|table| table.outcome.is_none());
    let seated = open.flat_map(|table| table.id.players.map(|player| (player, Some(table.table))));
    let with_bye = round.byes().iter().filter_map(|bye| event.player(bye.player));
    seated
        .chain(with_bye.filter(|player| !player.dropped).map(|player| (player.id, None)))
        .collect()
}

pub fn can_swap(event: &Event, player: PlayerId) -> bool {
    movable(event).iter().any(|entry| entry.0 == player)
}

/// Asks whose place the player should take.
pub fn swap(session: Session, player: PlayerId) {
    let mut others = session.peek(movable);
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
