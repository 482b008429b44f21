//! How many packs a record earns.

use crate::Record;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Prizes {
    #[default]
    None,
    PerWin {
        packs: u32,
        for_everyone: u32,
    },
    /// Match points, the fewest first, each with the packs from there upwards.
    ByRecord(Vec<(u32, u32)>),
}

impl Prizes {
    pub const MOST_PACKS: u32 = 999;

    pub fn packs(&self, record: Record) -> u32 {
        match self {
            Self::None => 0,
            Self::PerWin { packs, for_everyone } => for_everyone + packs * record.wins,
            Self::ByRecord(steps) => {
                steps.iter().rfind(|step| step.0 <= record.points()).map_or(0, |step| step.1)
            }
        }
    }

    pub(crate) fn is_valid(&self) -> bool {
        match self {
            Self::None => true,
            Self::PerWin { packs, for_everyone } => *packs.max(for_everyone) <= Self::MOST_PACKS,
            Self::ByRecord(steps) => {
                steps.is_sorted_by(|a, b| a.0 < b.0)
                    && steps.iter().all(|step| step.1 <= Self::MOST_PACKS)
            }
        }
    }
}
