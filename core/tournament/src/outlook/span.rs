//! Rates as intervals of whole numbers. Rounding only ever widens them, so a proof stays sound in
//! any event; the rates of usual events divide [`WHOLE`] and are not rounded at all.

/// 100 %: the least common multiple of 1 to 30 (games), times 3 (points), times that of 1 to 10
/// (opponents). A sum over 100 rounds still fits.
const WHOLE: u64 = 2_329_089_562_800 * 3 * 2_520;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Span {
    pub low: u64,
    pub high: u64,
}

impl Span {
    pub(super) fn exactly(value: u64) -> Self {
        Self { low: value, high: value }
    }

    pub(super) fn rate((part, of): (u32, u32)) -> Self {
        let (part, of) = (u64::from(part), u64::from(of));
        Self { low: WHOLE / of * part, high: WHOLE.div_ceil(of) * part }
    }

    pub(super) fn or(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    pub(super) fn plus(self, other: Self) -> Self {
        Self { low: self.low + other.low, high: self.high + other.high }
    }

    pub(super) fn shared_by(self, count: u64) -> Self {
        Self { low: self.low / count, high: self.high.div_ceil(count) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rate_that_does_not_divide_the_scale_is_enclosed() {
        for (part, of) in [(50, 111), (1, 97), (2_399, 2_400)] {
            let span = Span::rate((part, of));
            let exact = u128::from(WHOLE) * u128::from(part);
            assert!(u128::from(span.low) * u128::from(of) <= exact);
            assert!(u128::from(span.high) * u128::from(of) >= exact);
        }
    }

    #[test]
    fn equal_means_of_usual_rates_are_equal() {
        let mean =
            |a, b| Span::rate(a).plus(Span::rate(b)).plus(Span::rate((33, 100))).shared_by(3);
        let (first, second) = (mean((4, 9), (6, 9)), mean((7, 9), (1, 3)));
        assert_eq!((first, first.low), (second, second.high));
    }
}
