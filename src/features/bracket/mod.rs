//! The bracket tab: the tree, or when it will come.

use leptos::either::EitherOf3;
use leptos::prelude::*;
use turnierwart_tournament::{Mode, RoundId};

use crate::state::events::use_session;
use crate::text::standings as words;
use crate::ui::{Empty, Symbol};
use crate::widgets::bracket_tree::BracketTree;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Drawn,
    Planned { size: usize, after: usize },
    NotDrawn,
}

#[component]
pub fn BracketTab() -> impl IntoView {
    let session = use_session();
    let state = Memo::new(move |_| {
        session.with(|event| match (event.current_round(), event.planned_cut()) {
            (Some(RoundId::Cut(_)), _) => State::Drawn,
            (_, Some(size)) if event.settings().mode != Mode::Knockout => {
                State::Planned { size, after: event.settings().rounds }
            }
            _ => State::NotDrawn,
        })
    });
    request_animation_frame(|| _ = scroll_to_current_round());
    move || match state.get() {
        State::Drawn => EitherOf3::A(view! { <BracketTree /> }),
        State::Planned { size, after } => EitherOf3::B(view! {
            <Empty icon=Symbol::Bracket heading=words::cut_to_come(size) advice=words::cut_after(after) />
        }),
        State::NotDrawn => EitherOf3::C(view! {
            <Empty icon=Symbol::Bracket heading=words::no_bracket() advice=words::no_bracket_detail() />
        }),
    }
}

/// A phone has room for two rounds only.
fn scroll_to_current_round() -> Option<()> {
    let last_begun = ".tree-round:has(button:enabled):not(:has(~ * button:enabled))";
    let round = document().query_selector(last_begun).ok()??;
    let tree = round.parent_element()?;
    let beyond = round.get_bounding_client_rect().right() - tree.get_bounding_client_rect().right();
    tree.set_scroll_left(beyond.ceil() as i32);
    Some(())
}
