//! The door to the two games.

use leptos::prelude::*;

use crate::route::Route;
use crate::text::{common, games};
use crate::ui::{self, Page};

pub fn page() -> AnyView {
    let card = |symbol, name: &'static str, about: &'static str, facts: &'static str, to: Route| {
        view! {
            <a class=format!("game-card game-{symbol}") href=to.href()>
                {ui::icon(symbol)}
                <h2>{name}</h2>
                <p>{about}</p>
                <small>{facts}</small>
            </a>
        }
    };
    let cards = [
        card(
            "moon",
            games::werewolf(),
            games::werewolf_about(),
            games::werewolf_facts(),
            Route::Werewolf,
        ),
        card(
            "candle",
            games::adventure(),
            games::adventure_about(),
            games::adventure_facts(),
            Route::Adventure,
        ),
    ];
    Page::titled(common::games()).show(vec![view! { <div class="cards">{cards}</div> }.into_any()])
}
