//! The drawn map, a floor at a time, and the quest log.

use std::fmt::Write;
use std::rc::Rc;

use leptos::html::Div;
use leptos::prelude::*;
use turnierwart_adventure::{Direction, Map, MapRoom, Quest};

use super::parts::{captioned, label, pressable};
use super::sitting::{self, Tray};
use crate::text::adventure as words;
use crate::ui::{self, group, live, sheet};

/// Lines are drawn in tenths of a room's cell.
const CELL: i32 = 10;
const STUB: i32 = 6;

pub fn open() {
    sheet::open(words::map_and_quests(), with_quests);
}

pub fn with_quests() -> Vec<AnyView> {
    let map = Memo::new(|_| sitting::read(|sitting| sitting.game.map()));
    let chosen = RwSignal::new(None);
    let window = NodeRef::<Div>::new();
    let floor = move || chosen.get().or_else(|| Some(map.read().as_ref()?.floor)).unwrap_or(0);
    Effect::new(move || {
        map.track();
        chosen.set(None);
    });
    Effect::new(move || {
        floor();
        request_animation_frame(move || _ = window.try_get_untracked().flatten().map(centre));
    });
    let floors =
        live(move || map.get().map(|map| floors(&map, floor(), chosen)).unwrap_or_default());
    let plan = live(move || map.get().map(|map| plan(&map, floor())));
    let legend = [
        ("gem", words::mark_items()),
        ("person", words::mark_people()),
        ("lock", words::shut()),
        ("upstairs", words::mark_stairs()),
    ];
    let legend = legend.into_iter().map(|(symbol, name)| group("", captioned(symbol, name)));
    let chart = vec![
        group("floors", vec![floors]),
        view! { <div class="map" node_ref=window>{plan}</div> }.into_any(),
        group("legend", legend.collect()),
    ];
    let quests = live(|| {
        let quests = sitting::read(|sitting| sitting.game.quests()).unwrap_or_default();
        let (open, done): (Vec<_>, Vec<_>) = quests.iter().partition(|quest| quest.goal.is_some());
        open.into_iter().chain(done).map(quest).collect_view()
    });
    let log = view! {
        <section class="quests" tabindex="0" aria-label=words::quests()>{quests}</section>
    };
    vec![group("atlas", chart), log.into_any()]
}

/// Scrolls a map that is too large so that the player is in its middle.
fn centre(window: web_sys::HtmlDivElement) {
    if let Ok(Some(here)) = window.query_selector(".here") {
        let (frame, here) = (window.get_bounding_client_rect(), here.get_bounding_client_rect());
        window.scroll_by_with_x_and_y(
            here.left() - frame.left() + (here.width() - frame.width()) / 2.0,
            here.top() - frame.top() + (here.height() - frame.height()) / 2.0,
        );
    }
}

fn floors(map: &Map, shown: i32, chosen: RwSignal<Option<i32>>) -> Vec<AnyView> {
    let (lowest, highest) = span(map.rooms.iter().map(|room| room.floor).collect());
    let tab = |floor: i32| {
        let name = match floor {
            0 => words::ground_floor().to_owned(),
            -1 => words::cellar().to_owned(),
            -2 => words::deep_cellar().to_owned(),
            _ => words::floor(floor),
        };
        let press = Rc::new(move || chosen.set(Some(floor)));
        pressable("chip", Some(floor == shown), captioned("", &name), press)
    };
    (lowest..=highest).map(tab).collect()
}

fn span(values: Vec<i32>) -> (i32, i32) {
    (values.iter().copied().min().unwrap_or(0), values.iter().copied().max().unwrap_or(0))
}

fn plan(map: &Map, floor: i32) -> AnyView {
    let rooms: Vec<_> = map.rooms.iter().filter(|room| room.floor == floor).collect();
    let (left, right) = span(rooms.iter().map(|room| room.x).collect());
    let (top, bottom) = span(rooms.iter().map(|room| room.y).collect());
    let middle =
        |room: &MapRoom| ((room.x - left) * CELL + CELL / 2, (room.y - top) * CELL + CELL / 2);
    let (mut ways, mut stubs, mut pieces) = (String::new(), String::new(), Vec::new());
    let placed = |class: &'static str, (x, y): (i32, i32), piece: AnyView| {
        view! { <div class=class style=format!("--x:{x};--y:{y}")>{piece}</div> }.into_any()
    };
    for room in rooms {
        let (x, y) = middle(room);
        for exit in &room.exits {
            let (east, south) = match exit.direction {
                Direction::North => (0, -1),
                Direction::East => (1, 0),
                Direction::South => (0, 1),
                Direction::West => (-1, 0),
                Direction::Up | Direction::Down => continue,
            };
            let behind = exit.to.and_then(|to| map.rooms.get(to)).filter(|to| to.floor == floor);
            let (path, (to_x, to_y)) = match behind {
                Some(behind) => (&mut ways, middle(behind)),
                None => (&mut stubs, (x + east * STUB, y + south * STUB)),
            };
            if exit.locked {
                let door = (x + east * CELL / 2, y + south * CELL / 2);
                pieces.push(placed("door", door, ui::icon("lock")));
            } else {
                let _ = write!(path, "M{x} {y}L{to_x} {to_y}");
            }
        }
        pieces.push(placed("cell", (x, y), room_key(room)));
    }
    let (columns, rows) = (right - left + 1, bottom - top + 1);
    view! {
        <div class="plan" style=format!("--columns:{columns};--rows:{rows}")>
            <svg
                viewBox=format!("0 0 {} {}", columns * CELL, rows * CELL)
                preserveAspectRatio="none"
                aria-hidden="true"
            >
                <path d=ways />
                <path d=stubs />
            </svg>
            {pieces}
        </div>
    }
    .into_any()
}

fn room_key(room: &MapRoom) -> AnyView {
    let leads = |direction| room.exits.iter().any(|exit| exit.direction == direction);
    let is_barred = room
        .exits
        .iter()
        .any(|exit| exit.locked && matches!(exit.direction, Direction::Up | Direction::Down));
    let marks = [
        (room.player, "candle", words::mark_you()),
        (room.items, "gem", words::mark_items()),
        (room.people, "person", words::mark_people()),
        (leads(Direction::Up), "upstairs", words::mark_up()),
        (leads(Direction::Down), "downstairs", words::mark_down()),
        (is_barred, "lock", words::shut()),
    ];
    let marks = marks.into_iter().filter(|(applies, ..)| *applies);
    let marks =
        marks.flat_map(|(_, symbol, name)| [ui::icon(symbol), label("visually-hidden", name)]);
    let content = vec![label("caption", &room.name), group("marks", marks.collect())];
    let (command, is_here) = (room.command.clone(), room.player);
    let walk = move || {
        sheet::close();
        if !is_here {
            sitting::play_then(&command, Tray::Closed);
        }
    };
    pressable(if is_here { "map-room here" } else { "map-room" }, None, content, Rc::new(walk))
}

fn quest(quest: &Quest) -> AnyView {
    let step = |class, symbol, goal: &str| group(class, captioned(symbol, goal));
    let mut lines = vec![label("quest-name", &quest.name)];
    match &quest.goal {
        Some(goal) => {
            lines.push(step("step", "flag", goal));
            // More would push the other quests out of sight.
            for done in quest.done.iter().rev().take(2) {
                let state = label("visually-hidden", words::quest_done());
                lines.push(group("step done", vec![ui::icon("check"), label("", done), state]));
            }
        }
        None => lines.push(step("step done", "check", words::quest_done())),
    }
    group("quest", lines)
}
