//! Draws the player's floor with characters.

use super::page::{DIM, Page, ink};
use turnierwart_adventure::{Direction, Game, Map, MapRoom, Role};

/// The player, a person, an item, a locked door, a way up, a way down, and both.
fn marks(page: &Page) -> [char; 7] {
    page.glyph([
        ['@', 'P', '*', '#', '^', 'v', 'X'],
        ['@', '☺', '•', '╳', '↑', '↓', '↕'],
        ['\u{f21d}', '\u{f007}', '\u{f1b2}', '\u{f023}', '\u{f062}', '\u{f063}', '\u{f07d}'],
    ])
}

/// A room as "[", one mark, `name_width` letters of its name, its stairs and "]".
fn label(page: &Page, room: &MapRoom, name_width: usize) -> String {
    let [player, person, item, locked, up, down, both] = marks(page);
    let mark = [(room.player, player), (room.people, person), (room.items, item)]
        .into_iter()
        .find(|&(is, _)| is);
    let exit = |direction| room.exits.iter().find(|exit| exit.direction == direction);
    let stairs = match (exit(Direction::Up), exit(Direction::Down)) {
        (Some(_), Some(_)) => both,
        (Some(only), None) | (None, Some(only)) if only.locked => locked,
        (Some(_), None) => up,
        (None, Some(_)) => down,
        (None, None) => ' ',
    };
    format!("[{}{:name_width$.name_width$}{stairs}]", mark.map_or(' ', |(_, mark)| mark), room.name)
}

fn draw(page: &Page, map: &Map, name_width: impl Fn(usize) -> usize) -> Vec<String> {
    let rooms: Vec<&MapRoom> = map.rooms.iter().filter(|room| room.floor == map.floor).collect();
    let extent = |axis: fn(&MapRoom) -> i32| {
        let least = rooms.iter().map(|room| axis(room)).min().unwrap_or(0);
        (least, rooms.iter().map(|room| (axis(room) - least) as usize + 1).max().unwrap_or(0))
    };
    let ((left, columns), (top, rows)) = (extent(|room| room.x), extent(|room| room.y));
    let name_width = name_width(columns.max(1));
    let cell = name_width + 5;
    let mut grid = vec![vec![' '; columns * cell + 1]; rows * 2 + 1];
    let [across, down] = page.glyph([['-', '|'], ['─', '│'], ['─', '│']]);
    for room in rooms {
        let (x, y) = ((room.x - left) as usize * cell + 1, (room.y - top) as usize * 2 + 1);
        label(page, room, name_width)
            .chars()
            .enumerate()
            .for_each(|(offset, letter)| grid[y][x + offset] = letter);
        for exit in &room.exits {
            let (x, y, line) = match exit.direction {
                Direction::North => (x + cell / 2 - 1, y - 1, down),
                Direction::South => (x + cell / 2 - 1, y + 1, down),
                Direction::West => (x - 1, y, across),
                Direction::East => (x + cell - 1, y, across),
                Direction::Up | Direction::Down => continue,
            };
            grid[y][x] = if exit.locked { marks(page)[3] } else { line };
        }
    }
    grid.into_iter().map(String::from_iter).filter(|line| !line.trim().is_empty()).collect()
}

/// Without names, and with the exits of this room beside it.
pub fn small(page: &Page, game: &Game) -> String {
    let lines = draw(page, &game.map(), |_| 0);
    let exits = game.actions().exits;
    let width = lines.first().map_or(0, |line| line.chars().count());
    let line = |row: usize| {
        let exit = exits.get(row).map(|exit| {
            let remark = if exit.locked {
                Some(page.settings.pick("shut", "versperrt"))
            } else {
                exit.room.as_deref()
            };
            page.paint(&exit.action.label, ink(Role::Exit))
                + &remark.map(|remark| format!(": {remark}")).unwrap_or_default()
        });
        let drawn = lines.get(row).map_or("", String::as_str);
        format!("{drawn:width$}   {}", exit.unwrap_or_default()).trim_end().to_owned() + "\n"
    };
    (0..lines.len().max(exits.len())).map(line).collect()
}

pub fn large(page: &Page, map: &Map) -> String {
    let lines =
        draw(page, map, |columns| ((page.settings.width - 1) / columns).saturating_sub(5).min(13));
    let words = page.settings.pick(
        "you,person,item,shut,up,down,both",
        "du,Person,Gegenstand,versperrt,hoch,runter,beides",
    );
    let legend: Vec<String> = marks(page)
        .iter()
        .zip(words.split(','))
        .map(|(mark, word)| format!("{mark} {word}"))
        .collect();
    let floor = format!("{} {}:", page.settings.pick("Floor", "Etage"), map.floor);
    let drawing: String = lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect();
    format!("{floor}\n{drawing}{}", page.wrap(&[(&legend.join(", "), DIM)]))
}
