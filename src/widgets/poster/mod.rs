//! A picture for the group's chat: a heading on the felt, and a ranked list below it.

mod drawing;

use leptos::prelude::*;
use leptos::task::spawn_local;
use turnierwart_tournament::Deck;

use super::deliver::Way;
use crate::platform::files::{self, ShareOutcome};
use crate::platform::text_width;
use crate::state::notices::Notices;
use crate::text::transfer as words;

/// A phone draws no larger picture, and no chat would show it.
pub const MOST_ROWS: usize = 150;
pub const WAYS: &[Way] = &[Way::Download, Way::Share];

#[derive(Clone, Default, PartialEq)]
pub struct Poster {
    pub title: String,
    pub subtitle: String,
    /// They stand large on the felt.
    pub winners: Vec<Line>,
    /// One for each of a row's figures, or none.
    pub headings: Vec<&'static str>,
    pub rows: Vec<Line>,
    pub footnote: String,
}

#[derive(Clone, Default, PartialEq)]
pub struct Line {
    pub rank: usize,
    pub name: String,
    pub deck: Deck,
    pub figures: Vec<String>,
}

impl Poster {
    /// `name` is that of the file, without its ending. Call it on a tap.
    pub fn send(&self, name: &str, way: Way, notices: Notices) {
        let name = format!("{name}.png");
        let Some(png) = drawing::png(self) else { return notices.error(words::not_delivered()) };
        spawn_local(async move {
            match way {
                Way::Share if files::share_picture(&name, &png).await != ShareOutcome::Failed => {}
                Way::Download if files::download_picture(&name, &png) => {
                    notices.show(words::downloaded(&name));
                }
                _ => notices.error(words::not_delivered()),
            }
        });
    }
}

#[component]
pub fn PosterPreview(poster: Poster) -> impl IntoView {
    let label = format!("{}: {}", words::picture(), poster.title);
    let address = RwSignal::new(None);
    spawn_local(async move {
        text_width::fonts_loaded().await;
        address.try_set(drawing::png(&poster).map(|png| format!("data:image/png;base64,{png}")));
    });
    view! { <img class="poster" src=address alt=label hidden=move || address.read().is_none() /> }
}
