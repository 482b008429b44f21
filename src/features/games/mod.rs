//! The door to the two games.

use leptos::prelude::*;

use crate::route::Route;
use crate::state::werewolf::use_werewolf;
use crate::text::{common, games as words};
use crate::ui::{Icon, Page, Symbol};

#[component]
pub fn GamesPage() -> impl IntoView {
    let is_under_way = use_werewolf().watch(|game| game.is_under_way());
    let werewolf_facts = Signal::derive(move || match is_under_way.get() {
        true => words::under_way(),
        false => words::werewolf_facts(),
    });
    view! {
        <Page title=common::games()>
            <div class="game-cards">
                <GameCard
                    symbol=Symbol::Moon
                    name=words::werewolf()
                    about=words::werewolf_about()
                    facts=werewolf_facts
                    to=Route::Werewolf
                />
                <GameCard
                    symbol=Symbol::Candle
                    name=words::adventure()
                    about=words::adventure_about()
                    facts=words::adventure_facts()
                    to=Route::Adventure
                />
            </div>
        </Page>
    }
}

#[component]
fn GameCard(
    symbol: Symbol,
    name: &'static str,
    about: &'static str,
    #[prop(into)] facts: Signal<&'static str>,
    to: Route,
) -> impl IntoView {
    view! {
        <a class=format!("game-card game-{}", <&str>::from(symbol)) href=to.href()>
            <Icon symbol />
            <small>{facts}</small>
            <h2>{name}</h2>
            <p>{about}</p>
        </a>
    }
}
