//! The controls below the transcript: panel, exits, tools and the command line.

use leptos::prelude::*;
use turnierwart_adventure::{Action, Direction, Exit};

use super::command_line::CommandLine;
use super::commands::use_commands;
use super::key::Key;
use super::keypad::KeypadPanel;
use super::panel::OfferPanel;
use crate::state::adventure::{Panel, use_adventure};
use crate::text::adventure as words;
use crate::ui::Symbol;

/// The order in which a compass is read from left to right.
const DIRECTIONS: [(Direction, Symbol); 6] = [
    (Direction::West, Symbol::West),
    (Direction::North, Symbol::North),
    (Direction::South, Symbol::South),
    (Direction::East, Symbol::East),
    (Direction::Up, Symbol::Upstairs),
    (Direction::Down, Symbol::Downstairs),
];

#[component]
pub fn Controls() -> impl IntoView {
    let adventure = use_adventure();
    let keypad = Memo::new(move |_| {
        adventure.with(|now| now.actions.keypad.clone().filter(|_| now.wants_keypad)).flatten()
    });
    view! {
        <div class="game-controls">
            <Show when=move || keypad.read().is_some() fallback=OfferPanel>
                <KeypadPanel keypad />
            </Show>
            <Exits />
            <Tools />
            <CommandLine />
        </div>
    }
}

#[component]
fn Exits() -> impl IntoView {
    let (adventure, commands) = (use_adventure(), use_commands());
    let exits = move || {
        let exits = adventure.with(|session| session.actions.exits.clone()).unwrap_or_default();
        let towards = |(direction, symbol)| {
            Some((exits.iter().find(|exit| exit.direction == direction)?.clone(), symbol))
        };
        DIRECTIONS.into_iter().filter_map(towards).collect::<Vec<_>>()
    };
    let key =
        |(exit, _): &(Exit, Symbol)| (exit.action.command.clone(), exit.room.clone(), exit.locked);
    let button = move |(exit, symbol): (Exit, Symbol)| {
        let (class, icon, detail) = match exit.room {
            _ if exit.locked => ("way shut", Symbol::Lock, words::shut().to_owned()),
            Some(room) => ("way", symbol, room),
            None => ("way unexplored", symbol, words::unexplored().to_owned()),
        };
        let Action { label, command, .. } = exit.action;
        view! { <Key class icon label detail on_press=move || commands.play_then(&command, Panel::Closed) /> }
    };
    view! { <div class="exits"><For each=exits key children=button /></div> }
}

#[component]
fn Tools() -> impl IntoView {
    let (adventure, commands) = (use_adventure(), use_commands());
    let general = Memo::new(move |_| {
        adventure.with(|session| session.actions.general.clone()).unwrap_or_default()
    });
    // The engine offers "undo" alone, or nothing, once the game is over.
    let look_hint_undo = move || match &general.read()[..] {
        [look, .., hint, undo, _help] => {
            [Some(look), Some(hint), Some(undo)].map(Option::<&Action>::cloned)
        }
        over => [None, None, over.first().cloned()],
    };
    let play =
        move |action: Option<Action>| _ = action.map(|action| commands.play(&action.command));
    let [look, hint, undo] = [0, 1, 2].map(|at| move || look_hint_undo()[at].clone());
    let after_the_end = move || {
        view! {
            <Key class="tool" icon=Symbol::Candle label=words::new_game() on_press=move || commands.new_game() />
            <Key class="tool" icon=Symbol::Leave label=words::to_title() on_press=move || adventure.set_paused(true) />
        }
    };
    view! {
        <div class="tools">
            <Show when=move || look().is_some() fallback=after_the_end>
                <Key class="tool" icon=Symbol::Eye label=words::look() on_press=move || play(look()) />
                <PanelTool icon=Symbol::Search label=words::here() panel=Panel::Here />
                <PanelTool icon=Symbol::Bag label=words::bag() panel=Panel::Bag />
                <Key class="tool" icon=Symbol::Bulb label=words::hint() on_press=move || play(hint()) />
            </Show>
            <Show when=move || undo().is_some()>
                <Key class="tool" icon=Symbol::Undo label=words::undo() on_press=move || play(undo()) />
            </Show>
        </div>
    }
}

/// Opens a panel, and closes it again.
#[component]
fn PanelTool(icon: Symbol, label: &'static str, panel: Panel) -> impl IntoView {
    let (adventure, own) = (use_adventure(), panel.clone());
    let pressed = Memo::new(move |_| adventure.with(|session| session.panel == own) == Some(true));
    let on_press =
        move || adventure.show(if pressed.get_untracked() { Panel::Closed } else { panel.clone() });
    view! { <Key class="tool" icon label pressed on_press /> }
}
