//! The seating, the teams and the bracket of the phone's screens, as large as they fit.

use leptos::html::Div;
use leptos::prelude::*;
use turnierwart_tournament::PlayerId;

use crate::ui::{Size, use_size};
use crate::widgets::bracket_tree::BracketTree;
use crate::widgets::seating::Seating;
use crate::widgets::teams::{Scoreboard, TeamGrid};

/// In pixels, before they are enlarged.
const SEATING_WIDTH: f64 = 480.0;
const ROUND_WIDTH: f64 = 200.0;

#[component]
pub(super) fn SeatingPicture(seats: Vec<PlayerId>, room: Memo<Size>) -> impl IntoView {
    view! { <Enlarged width=SEATING_WIDTH room><Seating seats /></Enlarged> }
}

#[component]
pub(super) fn BracketPicture(rounds: usize, room: Memo<Size>) -> impl IntoView {
    view! { <Enlarged width=ROUND_WIDTH * rounds.max(2) as f64 room><BracketTree read_only=true /></Enlarged> }
}

#[component]
pub(super) fn TeamsPicture(room: Memo<Size>) -> impl IntoView {
    view! {
        <Enlarged width=SEATING_WIDTH room>
            <div class="stack"><Scoreboard as_card=true /><TeamGrid read_only=true /></div>
        </Enlarged>
    }
}

#[component]
fn Enlarged(width: f64, room: Memo<Size>, children: Children) -> impl IntoView {
    let picture = NodeRef::<Div>::new();
    let size = use_size(picture);
    let scale = move || match (room.get(), size.get().height) {
        (_, 0.0) => 0.0,
        (room, height) => (room.width / width).min(room.height / height),
    };
    view! {
        <div class="enlarged" node_ref=picture style:width=format!("{width}px") style:scale=move || scale().to_string()>
            {children()}
        </div>
    }
}
