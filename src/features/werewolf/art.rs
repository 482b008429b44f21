//! The drawings. They are inline: a request for a picture would leave the role in the browser's records.

use leptos::prelude::*;
use turnierwart_werewolf::Role;

/// The village under the sky of the hour.
#[component]
pub fn Scenery() -> impl IntoView {
    view! { <div class="ww-scene" aria-hidden="true" inner_html=include_str!("art/village.svg")></div> }
}

/// Every role is a dark figure before the same moon, so that all are about equally bright.
#[component]
pub fn RolePicture(role: Role) -> impl IntoView {
    let figure = match role {
        Role::Villager => include_str!("art/villager.svg"),
        Role::Werewolf => include_str!("art/werewolf.svg"),
        Role::Seer => include_str!("art/seer.svg"),
        Role::Witch => include_str!("art/witch.svg"),
        Role::Hunter => include_str!("art/hunter.svg"),
        Role::Cupid => include_str!("art/cupid.svg"),
    };
    let drawing = [include_str!("art/moon.svg"), figure].concat();
    view! { <div class="ww-picture" aria-hidden="true" inner_html=drawing></div> }
}
