//! The pairing beside `integer-blossom` on the full graph, and its growth to the limits of an event.
//!
//! The pairing is private to its crate, so it is compiled in here, with its test support.

#[allow(dead_code)]
#[path = "../src/chance.rs"]
mod chance;
#[allow(dead_code, unused_imports)]
#[path = "../src/pairing/mod.rs"]
mod pairing;

use std::hint::black_box;
use std::time::Instant;

use chance::Chance;
use pairing::trials::{after_rounds, cost, full_graph, mates_in, newcomers, plain, play};
use pairing::{Entrant, Options, pair};

const FIELDS: u64 = 20;

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (black_box(work()), start.elapsed().as_secs_f64() * 1e3)
}

/// The least, the median and the greatest.
fn spread(mut figures: Vec<f64>) -> [f64; 3] {
    figures.sort_by(f64::total_cmp);
    let last = figures.len() - 1;
    [figures[0], figures[last / 2].midpoint(figures[last.div_ceil(2)]), figures[last]]
}

/// Milliseconds: the middle of three runs of the same draw.
fn time_to_pair(field: &[Entrant], options: Options) -> f64 {
    spread((0..3).map(|_| timed(|| pair(field, options)).1).collect())[1]
}

/// The process's high-water mark. It never falls, so the parts run from the leanest up.
fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kib = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse().ok());
    kib.map_or("unknown (needs Linux)".into(), |kib: u64| {
        format!("{} MB", (kib * 1024).div_ceil(1_000_000))
    })
}

fn growth(small: usize, large: usize) {
    let times = |players| {
        let time = |seed| {
            let field = after_rounds(players, 9, seed);
            assert!(pair(&field, plain(seed)).proven_best);
            time_to_pair(&field, plain(seed))
        };
        spread((0..FIELDS).map(time).collect())
    };
    let ([_, base, _], [_, median, worst]) = (times(small), times(large));
    println!(
        "{large} players, round 10: {:.1} times the time of {small} (worst {:.1}); {median:.2} ms and {base:.2} ms; peak {}",
        median / base,
        worst / base,
        peak_memory()
    );
}

fn whole_event(players: usize, rounds: usize, events: u64) {
    let (mut times, mut unproven) = (Vec::new(), 0);
    for seed in 0..events {
        let (mut field, mut chance) = (newcomers(players), Chance::new(seed));
        for rounds_ahead in (0..rounds).rev() {
            let options = Options { rounds_ahead, ..plain(chance.number()) };
            let (pairing, time) = timed(|| pair(&field, options));
            times.push(time);
            unproven += usize::from(!pairing.proven_best);
            play(&mut field, &pairing, &mut chance);
        }
    }
    let (draws, [_, median, worst]) = (times.len(), spread(times));
    println!(
        "{players} players, all {rounds} rounds: {median:.1} ms a round (worst {worst:.1}); {unproven} of {draws} not proven; peak {}",
        peak_memory()
    );
}

fn beside_full_graph(players: usize) {
    let (mut ratios, mut ours, mut theirs) = (Vec::new(), Vec::new(), Vec::new());
    for seed in 0..FIELDS {
        let field = after_rounds(players, 9, seed);
        let (weights, size) = full_graph(&field, false);
        let solve = || timed(|| integer_blossom::min_weight_perfect_matching(&weights, size));
        let (runs, pairing) = ([solve(), solve(), solve()], pair(&field, plain(seed)));
        assert_eq!(
            cost(&field, false, &mates_in(&field, &pairing)),
            cost(&field, false, &runs[0].0),
            "seed {seed}"
        );
        let (time, peer) =
            (time_to_pair(&field, plain(seed)), spread(runs.map(|run| run.1).to_vec())[1]);
        ratios.push(peer / time);
        ours.push(time);
        theirs.push(peer);
    }
    let [worst, median, _] = spread(ratios);
    println!(
        "{players} players, round 10: {median:.0} times faster than the full graph (worst {worst:.0}) at equal cost; {:.2} ms and {:.0} ms",
        spread(ours)[1],
        spread(theirs)[1]
    );
}

fn by_rank(players: usize) {
    let field = after_rounds(players, 9, 0);
    let (pairing, time) = timed(|| pair(&field, Options { by_rank: true, ..plain(0) }));
    let proof = if pairing.proven_best { "proven" } else { "not proven" };
    println!("{players} players, round 10 by rank: {time:.0} ms, {proof}; peak {}", peak_memory());
}

fn main() {
    whole_event(12, 11, 200);
    growth(1_000, 10_000);
    growth(999, 9_999);
    by_rank(10_000);
    whole_event(10_000, 100, 1);
    beside_full_graph(1_024);
    beside_full_graph(1_023);
    by_rank(2_000);
}
