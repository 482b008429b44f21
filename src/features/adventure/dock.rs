//! The controls below the transcript: tray, exits, tools and the command line.

use std::rc::Rc;

use leptos::prelude::*;
use turnierwart_adventure::{Action, Direction, Exit};

use super::parts::{captioned, key, label, pressable};
use super::sitting::{self, Sitting, Tray};
use super::{menu, prompt, tray};
use crate::text::adventure as words;
use crate::ui::{group, live};

/// The order in which a compass is read from left to right.
const WAYS: [(Direction, &str); 6] = [
    (Direction::West, "west"),
    (Direction::North, "north"),
    (Direction::South, "south"),
    (Direction::East, "east"),
    (Direction::Up, "upstairs"),
    (Direction::Down, "downstairs"),
];

pub fn dock() -> AnyView {
    let typed = RwSignal::new(String::new());
    let of_sitting =
        |part: fn(&Sitting) -> Vec<AnyView>| live(move || sitting::read(part).unwrap_or_default());
    let parts = vec![
        of_sitting(tray::tray),
        group("completions", vec![live(move || prompt::completions(typed))]),
        group("exits", vec![of_sitting(ways)]),
        group("tools", vec![of_sitting(tools)]),
        prompt::line(typed),
    ];
    group("dock", parts)
}

fn ways(sitting: &Sitting) -> Vec<AnyView> {
    let way = |(direction, symbol)| {
        let exit = sitting.actions.exits.iter().find(|exit| exit.direction == direction)?;
        Some(way(exit, symbol))
    };
    WAYS.into_iter().filter_map(way).collect()
}

fn way(exit: &Exit, symbol: &'static str) -> AnyView {
    let (class, symbol, behind) = match &exit.room {
        _ if exit.locked => ("way shut", "lock", words::shut()),
        Some(room) => ("way", symbol, room.as_str()),
        None => ("way unexplored", symbol, words::unexplored()),
    };
    let content = vec![group("", captioned(symbol, &exit.action.label)), label("detail", behind)];
    let command = exit.action.command.clone();
    pressable(class, None, content, Rc::new(move || sitting::play_then(&command, Tray::Closed)))
}

fn tools(sitting: &Sitting) -> Vec<AnyView> {
    let tool = |symbol, name: &str, action: &Action| {
        let command = action.command.clone();
        key("tool", symbol, name, move || sitting::play(&command))
    };
    let opener = |symbol, name: &str, tray: Tray| {
        let is_open = sitting.tray == tray;
        let press = move || sitting::show(if is_open { Tray::Closed } else { tray.clone() });
        pressable("tool", Some(is_open), captioned(symbol, name), Rc::new(press))
    };
    match &sitting.actions.general[..] {
        [look, .., hint, undo, _help] => vec![
            tool("eye", words::look(), look),
            opener("search", words::here(), Tray::Here),
            opener("bag", words::bag(), Tray::Bag),
            tool("bulb", words::hint(), hint),
            tool("undo", words::undo(), undo),
        ],
        // The game is over.
        rest => {
            let again = key("tool", "candle", words::new_game(), menu::new_game);
            let leave = key("tool", "leave", words::to_title(), || sitting::set_paused(true));
            let undo = rest.iter().map(|undo| tool("undo", words::undo(), undo));
            [again, leave].into_iter().chain(undo).collect()
        }
    }
}
