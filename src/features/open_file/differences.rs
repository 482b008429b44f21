use leptos::prelude::*;
use turnierwart_tournament::plans::Difference;

use crate::text::transfer as words;
use crate::widgets::short_list::TitledList;

/// What two copies differ in, conflicts first.
#[component]
pub fn Differences(all: Vec<Difference>) -> impl IntoView {
    let (mut conflicts, mut only_here, mut only_in_file) = (Vec::new(), Vec::new(), Vec::new());
    for Difference { subject, ours, theirs } in all {
        match (ours, theirs) {
            (Some(ours), Some(theirs)) => conflicts.push(words::conflict(subject, ours, theirs)),
            (Some(ours), None) => only_here.push(format!("{subject}: {ours}")),
            (None, theirs) => only_in_file.extend(theirs.map(|text| format!("{subject}: {text}"))),
        }
    }
    view! {
        <div class="conflicts"><TitledList heading=words::conflicts() items=conflicts /></div>
        <TitledList heading=words::only_here() items=only_here />
        <TitledList heading=words::only_in_file() items=only_in_file />
    }
}
