//! Limits that guard memory, far above any real event.

pub const PLAYERS: usize = 10_000;
pub const ROUNDS: usize = 100;
pub const ROUND_ROBIN_PLAYERS: usize = 256;
pub const NAME_CHARACTERS: usize = 100;
pub const FILE_BYTES: usize = 64 << 20;
pub const CLOCK_MINUTES: u32 = 600;
pub const TABLE_NUMBER: u32 = 9_999;
