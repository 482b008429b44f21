use leptos::prelude::*;
pub fn page() -> AnyView {
    ().into_any()
}
pub fn example_button() -> AnyView {
    ().into_any()
}
