use leptos::prelude::*;

use crate::state::progress::Progress;

#[component]
pub fn ProgressBar(label: &'static str, progress: Progress) -> impl IntoView {
    view! {
        <label class="progress-bar">
            <span class="hint" role="status">{label}</span>
            <progress value=move || progress.share()></progress>
        </label>
    }
}
