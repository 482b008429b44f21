use leptos::prelude::*;
pub fn panel(_session: crate::store::Session) -> AnyView {
    ().into_any()
}
