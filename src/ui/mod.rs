//! The few components that every feature uses. They are plain functions with concrete types, which
//! keeps the bundle small. An icon is named by a line of `icons.txt`.

mod alerts;
mod blocks;
mod buttons;
mod chips;
mod fields;
mod grid;
mod live;
mod long_list;
pub mod notice;
mod page;
pub mod sheet;

pub use blocks::{Tone, banner, empty, fold, group, hint, icon, row, section};
pub use buttons::{Kind, button, icon_button, link, menu_item};
pub use chips::chips;
pub use fields::{choice, search_field, stepper, switch, text_field};
pub use grid::{Grid, GridRow};
pub use live::{keyed, live};
pub use long_list::long_list;
pub use page::{NavItem, Page};

/// What a press does.
pub type Action = std::rc::Rc<dyn Fn()>;

/// Whether there is room for a second column. It follows the window's size.
pub fn is_wide_screen() -> bool {
    use leptos::prelude::*;
    fn measure() -> bool {
        window()
            .match_media("(min-width: 64em)")
            .ok()
            .flatten()
            .is_some_and(|query| query.matches())
    }
    thread_local! {
        static IS_WIDE: RwSignal<bool> = {
            let is_wide = crate::lasting::signal(measure());
            crate::platform::js::listen(&window(), "resize", move |_| is_wide.set(measure()));
            is_wide
        };
    }
    IS_WIDE.with(|is_wide| is_wide.get())
}
