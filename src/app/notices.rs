use leptos::prelude::*;

use crate::state::notices::{Notice, use_notices};
use crate::text;
use crate::ui::{Button, IconButton, Kind, Symbol, use_sheet};

/// A sheet covers the page, so each has a place of its own for the notice.
#[component]
pub fn Notices(in_sheet: bool) -> impl IntoView {
    let (notices, sheet) = (use_notices(), use_sheet());
    if in_sheet {
        // What was said before a sheet opened is not about that sheet.
        Effect::new(move |before: Option<(Option<u32>, Option<u32>)>| {
            let (open, notice) = (sheet.current(), notices.current().map(|notice| notice.id));
            if open.is_some() && before.is_some_and(|before| before.0 != open && before.1 == notice)
            {
                notices.dismiss();
            }
            (open, notice)
        });
    }
    let shown = move || notices.current().filter(|_| sheet.is_open() == in_sheet);
    let notice = move |Notice { message, is_error, action, .. }: Notice| {
        let action = action.map(|label| {
            view! { <Button kind=Kind::Quiet on_press=move || notices.act()>{label}</Button> }
        });
        view! {
            <div class="notice" class:error=is_error>
                <p>{message}</p>
                {action}
                <IconButton icon=Symbol::Close label=text::common::dismiss() on_press=move || notices.dismiss() />
            </div>
        }
    };
    view! {
        <div class="notices" role="status">
            <For each=shown key=|notice| notice.id children=notice />
        </div>
    }
}
