use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::platform::frames;

/// For what stands below the first screenful: it lets the rest be painted first.
#[component]
pub fn AfterPaint(children: ChildrenFn) -> impl IntoView {
    let is_painted = RwSignal::new(false);
    spawn_local(async move {
        frames::painted().await;
        is_painted.try_set(true);
    });
    view! { <Show when=move || is_painted.get()>{children()}</Show> }
}
