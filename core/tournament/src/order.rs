//! Sorting through one copy of the algorithm. `slice::sort` is compiled anew for every type and
//! closure, which costs the app's bundle about a kilobyte each time.

use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet};

/// A stable sort.
pub(crate) fn sort_by<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let mut sources = sorted_positions(items.len(), &|a, b| compare(&items[a], &items[b]));
    for start in 0..items.len() {
        let mut at = start;
        while sources[at] != at {
            let source = std::mem::replace(&mut sources[at], at);
            if source != start {
                items.swap(at, source);
                at = source;
            }
        }
    }
}

pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    sort_by(items, |a, b| key(a).cmp(&key(b)));
}

pub(crate) fn sort<T: Ord>(items: &mut [T]) {
    sort_by(items, T::cmp);
}

/// Like `collect`, which would bring a sort of its own.
pub(crate) fn set<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeSet<T> {
    let mut set = BTreeSet::new();
    set.extend(items);
    set
}

/// See [`set`].
pub(crate) fn map<K: Ord, V>(entries: impl IntoIterator<Item = (K, V)>) -> BTreeMap<K, V> {
    let mut map = BTreeMap::new();
    map.extend(entries);
    map
}

#[inline(never)]
fn sorted_positions(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut positions: Vec<usize> = (0..count).collect();
    positions.sort_by(|&a, &b| compare(a, b));
    positions
}

#[cfg(test)]
mod tests {
    use crate::chance::Chance;

    #[test]
    fn it_sorts_like_the_standard_library_and_keeps_equals_in_order() {
        let mut chance = Chance::new(1);
        for length in 0..100 {
            let mut items: Vec<_> = (0..length).map(|place| (chance.below(10), place)).collect();
            let mut expected = items.clone();
            expected.sort_by_key(|item| item.0);
            super::sort_by_key(&mut items, |item| item.0);
            assert_eq!(items, expected);
        }
    }
}
