//! Places the rooms on a grid, breadth first from the start.

use crate::story::{Direction, Room, RoomId};

fn offset(direction: Direction) -> [i32; 3] {
    match direction {
        Direction::North => [0, -1, 0],
        Direction::East => [1, 0, 0],
        Direction::South => [0, 1, 0],
        Direction::West => [-1, 0, 0],
        Direction::Up => [0, 0, 1],
        Direction::Down => [0, 0, -1],
    }
}

pub fn lay_out(rooms: &mut [Room], start: RoomId) {
    let mut placed: Vec<RoomId> = Vec::new();
    let mut next = 0;
    // A room that only an effect leads to starts an island of its own.
    for first in std::iter::once(start).chain(0..rooms.len()) {
        if placed.contains(&first) {
            continue;
        }
        rooms[first].cell =
            [placed.iter().map(|&room| rooms[room].cell[0] + 2).max().unwrap_or(0), 0, 0];
        placed.push(first);
        while let Some(&from) = placed.get(next) {
            for index in 0..rooms[from].exits.len() {
                let (direction, to) =
                    (rooms[from].exits[index].direction, rooms[from].exits[index].to);
                if placed.contains(&to) {
                    continue;
                }
                let step = offset(direction);
                let mut cell = [0, 1, 2].map(|axis| rooms[from].cell[axis] + step[axis]);
                while placed.iter().any(|&room| rooms[room].cell == cell) {
                    cell = [cell[0] + step[0] + step[2].abs(), cell[1] + step[1], cell[2]];
                }
                rooms[to].cell = cell;
                placed.push(to);
            }
            next += 1;
        }
    }
}
