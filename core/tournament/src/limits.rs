//! Limits that guard memory, far above any real event.

pub const PLAYERS: usize = 10_000;
pub const ROUNDS: usize = 100;
pub const ROUND_ROBIN_PLAYERS: usize = 256;
pub const NAME_CHARACTERS: usize = 100;
pub const LINK_CHARACTERS: usize = 500;
pub const FILE_BYTES: usize = 64 << 20;
/// In one file of results.
pub const CELLS: usize = 8_000_000;
/// For event files and backups. The most players and rounds take up to 100 MB.
pub const OWN_FILE_BYTES: usize = 256 << 20;
pub const CLOCK_MINUTES: u32 = 600;
pub const TABLE_NUMBER: u32 = 9_999;
pub const YEARS: std::ops::RangeInclusive<i32> = 1900..=9999;
