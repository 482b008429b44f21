//! Defaults that suit a field.

use crate::{Format, Refusal};

pub const ROUND_MINUTES: u32 = 50;
/// What the Magic Tournament Rules recommend for the rounds of a cut.
pub const LONG_CUT_MINUTES: u32 = 90;
pub const TEAM_BUILDING_MINUTES: u32 = 40;

/// Swiss rounds for a field, or for the smallest pod where pods pair within themselves.
pub fn rounds(players: usize) -> usize {
    match players {
        0..=2 => 1,
        3..=8 => 3,
        9..=16 => 4,
        17..=32 => 5,
        33..=64 => 6,
        65..=128 => 7,
        129..=226 => 8,
        227..=409 => 9,
        _ => 10,
    }
}

pub fn rounds_for_pods(sizes: &[usize], across_pods: bool) -> usize {
    rounds(if across_pods { sizes.iter().sum() } else { sizes.iter().copied().min().unwrap_or(0) })
}

pub fn cut(players: usize) -> Option<usize> {
    match players {
        0..=4 => None,
        5..=7 => Some(2),
        8..=16 => Some(4),
        _ => Some(8),
    }
}

/// Pods near eight, at most one of them odd; a single pod below twelve players.
pub fn pods(players: usize) -> Vec<usize> {
    match players {
        0..=11 => vec![players],
        20 => vec![10, 10],
        _ => split(players, (players + 4) / 8),
    }
}

/// The pods of a further draft, from the top of the standings: short and odd ones come last.
pub fn pods_by_standings(players: usize) -> Vec<usize> {
    let (even, odd): (Vec<usize>, _) = pods(players).into_iter().partition(|size| size % 2 == 0);
    [even, odd].concat()
}

/// `count` pods as equal as they can be with at most one of them odd.
pub fn split(players: usize, count: usize) -> Vec<usize> {
    let count = count.clamp(1, (players / 2).max(1));
    let pairs = players / 2;
    let mut sizes: Vec<usize> =
        (0..count).map(|pod| 2 * (pairs / count + usize::from(pod < pairs % count))).collect();
    // The odd player joins the first of the smallest pods.
    sizes[pairs % count] += players % 2;
    sizes
}

/// Pod sizes as the organizer types them, such as "8 + 8 + 6".
pub fn read_split(typed: &str, players: usize) -> Result<Vec<usize>, Refusal> {
    let parts = typed.split(|c: char| "+,;/".contains(c) || c.is_whitespace());
    let size = |part: &str| part.parse().ok().filter(|size| (2..=players).contains(size));
    let sizes: Option<Vec<usize>> = parts.filter(|part| !part.is_empty()).map(size).collect();
    sizes
        .filter(|sizes| sizes.iter().sum::<usize>() == players)
        .ok_or(Refusal::BadPodSizes { players })
}

/// Minutes for each part of deck building: Sealed registers the pool first.
pub fn building_minutes(format: Format) -> &'static [u32] {
    match format {
        Format::Draft => &[25],
        Format::Sealed => &[20, 30],
        Format::Constructed => &[],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pods_are_near_eight() {
        let expected: [&[usize]; 9] = [
            &[6, 6],
            &[7, 6],
            &[8, 6],
            &[8, 7],
            &[9, 8],
            &[10, 8],
            &[10, 10],
            &[8, 8, 6],
            &[8, 8, 7],
        ];
        for sizes in expected {
            assert_eq!(pods(sizes.iter().sum()), sizes);
        }
        for players in 12..300 {
            let sizes = pods(players);
            assert_eq!(sizes.iter().sum::<usize>(), players);
            assert!(sizes.iter().filter(|&size| size % 2 == 1).count() <= 1);
            assert!(sizes.iter().all(|size| (6..=10).contains(size)), "{sizes:?}");
        }
    }

    #[test]
    fn a_typed_split_must_seat_everyone() {
        assert_eq!(read_split("8+8, 6", 22), Ok(vec![8, 8, 6]));
        for typed in ["8 + 8", "21 + 1", "eight", ""] {
            assert_eq!(read_split(typed, 22), Err(Refusal::BadPodSizes { players: 22 }));
        }
    }

    #[test]
    fn pods_that_pair_within_play_the_rounds_of_the_smallest() {
        assert_eq!(rounds_for_pods(&[10, 8], false), 3);
        assert_eq!(rounds_for_pods(&[10, 8], true), 5);
    }

    #[test]
    fn rounds_and_cut_grow_with_the_field() {
        assert_eq!([2, 3, 8, 9, 17, 64, 226, 227, 410].map(rounds), [1, 3, 3, 4, 5, 6, 8, 9, 10]);
        assert_eq!([4, 5, 8, 16, 17].map(cut), [None, Some(2), Some(4), Some(4), Some(8)]);
    }
}
