//! Making backups, reminding of them, and saying how safe the data is.

mod reminder;
mod save_out;
mod sheet;
mod storage_section;

pub use reminder::BackupReminder;
pub use save_out::SaveOutButton;
pub use storage_section::StorageSection;
