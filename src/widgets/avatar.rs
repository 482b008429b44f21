use leptos::prelude::*;

/// A player as initials. The colour follows from the first name, so that it is the same wherever the
/// name is shown longer or shorter. It only decorates: the name always stands beside it.
#[component]
pub fn Avatar(#[prop(into)] name: Signal<String>) -> impl IntoView {
    let style = move || format!("--hue: {}", hue(&name.read()));
    view! { <span class="avatar" aria-hidden="true" style=style data-initials=move || initials(&name.read())></span> }
}

pub(super) fn initials(name: &str) -> String {
    let mut letters = name.split_whitespace().filter_map(|word| word.chars().next());
    let (first, last) = (letters.next(), letters.rfind(|letter| letter.is_alphabetic()));
    first.into_iter().chain(last).flat_map(char::to_uppercase).collect()
}

pub(super) fn hue(name: &str) -> u32 {
    let first_name = name.split_whitespace().next().unwrap_or_default();
    first_name.chars().fold(0, |hue, letter| (hue * 37 + u32::from(letter)) % 359)
}
