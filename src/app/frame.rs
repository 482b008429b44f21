use leptos::prelude::*;

use super::notices::Notices;
use crate::ui::SheetOutlet;

/// Holds a page and its navigation, and shows the page's sheets.
#[component]
pub fn Frame(children: Children) -> impl IntoView {
    view! {
        <div class="frame">{children()}</div>
        <SheetOutlet><Notices in_sheet=true /></SheetOutlet>
    }
}
