//! Buttons, fields, the sheet and the page: nothing here knows events, players or storage.

mod after_paint;
mod banner;
mod button;
mod chip;
mod choice;
mod focus;
mod grid;
mod hold_button;
mod icon;
mod layout;
mod long_list;
mod page;
mod qr_code;
mod row;
mod screen_width;
mod select;
mod sheet;
mod size;
mod stepper;
mod switch;
mod tap_shield;
mod text_field;

pub use after_paint::AfterPaint;
pub use banner::{Banner, Tone};
pub use button::{Blocked, Button, ButtonLink, IconButton, Kind};
pub use chip::{Chip, Chips};
pub use choice::Choice;
pub use focus::{finish_typing, focus_is_lost, is_typing, on_window_left};
pub use grid::{Grid, GridRow, GridTable};
pub use hold_button::HoldButton;
pub use icon::{Icon, Symbol};
pub use layout::{Card, Empty, Fold, Hint, Section};
pub use long_list::{ListEnd, LongList};
pub use page::{Page, PageSlots};
pub use qr_code::QrCode;
pub use row::{List, RowButton, RowLink};
pub use screen_width::use_is_wide;
pub use select::Select;
pub use sheet::{Sheet, SheetOutlet, use_sheet};
pub use size::{Size, use_size};
pub use stepper::Stepper;
pub use switch::Switch;
pub use tap_shield::TapShield;
pub use text_field::{DayField, SearchField, TextArea, TextField};

/// Call once, at the root.
pub fn provide() {
    sheet::provide();
    tap_shield::provide();
    screen_width::provide();
}
