//! Exact rates. All of a table's rates are whole numbers over one denominator, so comparing them
//! never rounds, and large round robins cannot overflow.

use std::collections::BTreeSet;

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::ToPrimitive;

use crate::Language;

const DIGITS: u32 = 9;

/// A rate from 0 to 1, for showing. The order of a table comes from the exact values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rate {
    billionths: u32,
}

impl Rate {
    /// Such as `0.6666667`, rounded half up, with at most eight decimals.
    pub fn decimal(self, decimals: u32) -> String {
        self.written(0, decimals.clamp(1, DIGITS - 1), '.')
    }

    /// Such as `66.7` or `66,7`, with at most six decimals and no percent sign.
    pub fn percent(self, decimals: u32, language: Language) -> String {
        self.written(2, decimals.clamp(1, DIGITS - 3), language.pick('.', ','))
    }

    fn written(self, shift: u32, decimals: u32, separator: char) -> String {
        let step = 10_u32.pow(DIGITS - shift - decimals);
        let (whole, part) = ((self.billionths + step / 2) / step).div_rem(&10_u32.pow(decimals));
        format!("{whole}{separator}{part:0width$}", width = decimals as usize)
    }
}

/// A denominator over which every rate, and every mean of rates, is a whole number.
pub(super) struct Scale(BigUint);

impl Scale {
    pub(super) fn new(
        denominators: impl Iterator<Item = u32>,
        opponent_counts: impl Iterator<Item = u32>,
    ) -> Self {
        Self(
            common_multiple(BTreeSet::from_iter(denominators))
                * common_multiple(BTreeSet::from_iter(opponent_counts)),
        )
    }

    pub(super) fn numerator(&self, (numerator, denominator): (u32, u32)) -> BigUint {
        &self.0 / denominator * numerator
    }

    pub(super) fn rate(&self, numerator: &BigUint) -> Rate {
        Rate { billionths: (numerator * 10_u32.pow(DIGITS) / &self.0).to_u32().unwrap_or(0) }
    }
}

fn common_multiple(numbers: BTreeSet<u32>) -> BigUint {
    numbers.into_iter().filter(|&number| number > 0).fold(
        BigUint::from(1_u32),
        |multiple, number| {
            let shared = (&multiple % number).to_u32().unwrap_or(0).gcd(&number);
            multiple * (number / shared)
        },
    )
}
