mod brute_force;
mod early;
mod examples;
mod large_fields;

use super::Entrant;
use super::trials::{meet, newcomers, rank};
use crate::chance::Chance;

/// A history that no Swiss event would produce but an import can: any points, byes and meetings.
fn arbitrary_field(players: usize, chance: &mut Chance) -> Vec<Entrant> {
    let mut field = newcomers(players);
    let (levels, step, byes) = (1 + chance.below(8), [1, 3, 37][chance.below(3)], chance.below(12));
    for entrant in &mut field {
        entrant.points = (chance.below(levels).min(chance.below(levels + 2)) * step) as u32;
        entrant.byes = (0..2).filter(|_| chance.below(12) < byes).count() as u32;
    }
    // Some players, and some score groups among themselves, have met nearly everyone.
    let busy: Vec<usize> =
        (0..players).map(|_| if chance.below(8) == 0 { 95 } else { 0 }).collect();
    let within: Vec<usize> = (0..levels).map(|_| [0, 30, 80, 100][chance.below(4)]).collect();
    let (anywhere, repeats) = ([0, 10, 25, 50, 90][chance.below(5)], 1 + chance.below(3));
    let (has_busy, has_cliques) = (chance.below(3) == 0, chance.below(2) == 0);
    for b in 0..players {
        for a in 0..b {
            let mut percent = anywhere.max(if has_busy { busy[a].max(busy[b]) } else { 0 });
            if has_cliques && field[a].points == field[b].points {
                percent = percent.max(within[field[a].points as usize / step]);
            }
            if chance.below(100) < percent {
                (0..=chance.below(repeats)).for_each(|_| meet(&mut field, a, b));
            }
        }
    }
    rank(&mut field, players, chance);
    field
}
