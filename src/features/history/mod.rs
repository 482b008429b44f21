use leptos::prelude::*;
pub fn page() -> AnyView {
    ().into_any()
}
pub fn season_page() -> AnyView {
    ().into_any()
}
pub fn person_page(_id: turnierwart_tournament::Id) -> AnyView {
    ().into_any()
}
pub fn by_record(_session: crate::store::Session) -> AnyView {
    ().into_any()
}
