use leptos::prelude::*;
pub fn open_button() -> AnyView {
    ().into_any()
}
pub fn backup_reminder() -> AnyView {
    ().into_any()
}
pub fn storage_section() -> AnyView {
    ().into_any()
}
pub fn export_page(_session: crate::store::Session) -> AnyView {
    ().into_any()
}
pub fn role_banner(_session: crate::store::Session) -> AnyView {
    ().into_any()
}
pub fn hand_over_item(_session: crate::store::Session) -> AnyView {
    ().into_any()
}
pub fn save_out_button(_id: turnierwart_tournament::Id) -> AnyView {
    ().into_any()
}
pub fn start() {}
pub fn paste_players(_add: impl Fn(Vec<turnierwart_tournament::Name>) + 'static) {}
