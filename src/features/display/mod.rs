use leptos::prelude::*;
pub fn page(_session: crate::store::Session) -> AnyView {
    ().into_any()
}
