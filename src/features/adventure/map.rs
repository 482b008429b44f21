//! The drawn map, a floor at a time.

use std::fmt::Write;

use leptos::html::Div;
use leptos::prelude::*;
use turnierwart_adventure::{self as engine, Direction, MapRoom};

use super::commands::use_commands;
use super::key::Key;
use crate::state::adventure::{Panel, use_adventure};
use crate::text::adventure as words;
use crate::ui::{Icon, Symbol, use_sheet};

/// Lines are drawn in tenths of a room's cell.
const CELL: i32 = 10;
const STUB: i32 = 6;

type Point = (i32, i32);

#[derive(Default)]
struct FloorPlan {
    columns: i32,
    rows: i32,
    /// SVG paths: between visited rooms, and towards the others.
    ways: String,
    stubs: String,
    locked_doors: Vec<Point>,
    rooms: Vec<(Point, MapRoom)>,
}

#[component]
pub fn Map() -> impl IntoView {
    let (adventure, window) = (use_adventure(), NodeRef::<Div>::new());
    let map = Memo::new(move |_| adventure.with(|session| session.game.map()));
    let floor = RwSignal::new(0);
    Effect::new(move || floor.set(map.read().as_ref().map_or(0, |map| map.floor)));
    Effect::new(move || {
        floor.track();
        request_animation_frame(move || _ = window.try_get_untracked().flatten().map(centre));
    });
    let floors = move || {
        let (lowest, highest) =
            span(map.read().iter().flat_map(|map| &map.rooms).map(|room| room.floor));
        lowest..=highest
    };
    let tab = move |number: i32| {
        let pressed = Signal::derive(move || floor.get() == number);
        view! { <Key class="chip" label=floor_name(number) pressed on_press=move || floor.set(number) /> }
    };
    let drawing = move || {
        let plan = FloorPlan::of(map.read().as_ref()?, floor.get());
        Some(view! { <Drawing plan /> })
    };
    let legend = [
        (Symbol::Gem, words::mark_items()),
        (Symbol::Person, words::mark_people()),
        (Symbol::Lock, words::shut()),
        (Symbol::Upstairs, words::mark_stairs()),
    ];
    view! {
        <div class="game-map">
            <div class="floors"><For each=floors key=|number| *number children=tab /></div>
            <div class="map-window" node_ref=window>{drawing}</div>
            <div class="map-legend">{legend.map(|(symbol, name)| view! { <span><Icon symbol /> {name}</span> })}</div>
        </div>
    }
}

#[component]
fn Drawing(plan: FloorPlan) -> impl IntoView {
    let FloorPlan { columns, rows, ways, stubs, locked_doors, rooms } = plan;
    let place = |(x, y): Point| format!("--x:{x};--y:{y}");
    let door =
        |at| view! { <div class="map-door" style=place(at)><Icon symbol=Symbol::Lock /></div> };
    let cell = |(at, room)| view! { <div class="map-cell" style=place(at)><Room room /></div> };
    view! {
        <div class="floor-plan" style=format!("--columns:{columns};--rows:{rows}")>
            <svg viewBox=format!("0 0 {} {}", columns * CELL, rows * CELL) preserveAspectRatio="none" aria-hidden="true">
                <path d=ways />
                <path d=stubs />
            </svg>
            {locked_doors.into_iter().map(door).collect_view()}
            {rooms.into_iter().map(cell).collect_view()}
        </div>
    }
}

#[component]
fn Room(room: MapRoom) -> impl IntoView {
    let (commands, sheet) = (use_commands(), use_sheet());
    let leads = |direction| room.exits.iter().any(|exit| exit.direction == direction);
    let mut stairs = room.exits.iter().filter(|exit| step(exit.direction).is_none());
    let marks = [
        (room.player, Symbol::Candle, words::mark_you()),
        (room.items, Symbol::Gem, words::mark_items()),
        (room.people, Symbol::Person, words::mark_people()),
        (leads(Direction::Up), Symbol::Upstairs, words::mark_up()),
        (leads(Direction::Down), Symbol::Downstairs, words::mark_down()),
        (stairs.any(|exit| exit.locked), Symbol::Lock, words::shut()),
    ];
    let mark = |(applies, symbol, name): (bool, Symbol, &'static str)| {
        applies.then(|| view! { <Icon symbol /> <span class="visually-hidden">{name}</span> })
    };
    let MapRoom { name, command, player: is_here, .. } = room;
    let walk = move |_| {
        sheet.close();
        if !is_here {
            commands.play_then(&command, Panel::Closed);
        }
    };
    view! {
        <button type="button" class="map-room pressable" class:here=is_here on:click=walk>
            <span class="caption">{name}</span>
            <span class="marks">{marks.into_iter().filter_map(mark).collect_view()}</span>
        </button>
    }
}

impl FloorPlan {
    fn of(map: &engine::Map, floor: i32) -> Self {
        let rooms = || map.rooms.iter().filter(|room| room.floor == floor);
        let (left, right) = span(rooms().map(|room| room.x));
        let (top, bottom) = span(rooms().map(|room| room.y));
        let middle =
            |room: &MapRoom| ((room.x - left) * CELL + CELL / 2, (room.y - top) * CELL + CELL / 2);
        let mut plan =
            Self { columns: right - left + 1, rows: bottom - top + 1, ..Self::default() };
        for room in rooms() {
            let (x, y) = middle(room);
            for exit in &room.exits {
                let Some((east, south)) = step(exit.direction) else { continue };
                let behind =
                    exit.to.and_then(|to| map.rooms.get(to)).filter(|to| to.floor == floor);
                let (path, (to_x, to_y)) = match behind {
                    Some(behind) => (&mut plan.ways, middle(behind)),
                    None => (&mut plan.stubs, (x + east * STUB, y + south * STUB)),
                };
                if exit.locked {
                    plan.locked_doors.push((x + east * CELL / 2, y + south * CELL / 2));
                } else {
                    let _ = write!(path, "M{x} {y}L{to_x} {to_y}");
                }
            }
            plan.rooms.push(((x, y), room.clone()));
        }
        plan
    }
}

/// To the east and to the south. Stairs lead to neither.
fn step(direction: Direction) -> Option<Point> {
    match direction {
        Direction::North => Some((0, -1)),
        Direction::East => Some((1, 0)),
        Direction::South => Some((0, 1)),
        Direction::West => Some((-1, 0)),
        Direction::Up | Direction::Down => None,
    }
}

/// The least and the greatest.
fn span(values: impl Iterator<Item = i32> + Clone) -> (i32, i32) {
    (values.clone().min().unwrap_or(0), values.max().unwrap_or(0))
}

fn floor_name(floor: i32) -> String {
    match floor {
        0 => words::ground_floor().into(),
        -1 => words::cellar().into(),
        -2 => words::deep_cellar().into(),
        _ => words::floor(floor),
    }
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
