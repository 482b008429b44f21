//! How to deal tonight's cube. A recipe sets the called draft.

use leptos::prelude::*;
use turnierwart_tournament::{CalledDraft, Command, Cube, Note, Recipe};

use crate::state::called_draft::use_called_draft;
use crate::state::events::use_session;
use crate::state::preferences::use_preferences;
use crate::text::{self, dealing as words};
use crate::ui::{Button, Chip, Hint, Stepper, Symbol, use_sheet};

#[component]
pub fn DealingButton() -> impl IntoView {
    let sheet = use_sheet();
    view! { <Button icon=Symbol::Cards on_press=move || sheet.open(words::title(), Dealing)>{words::title()}</Button> }
}

#[component]
fn Dealing() -> impl IntoView {
    let (session, drafts, last_size) =
        (use_session(), use_called_draft(), use_preferences().cube_cards);
    let size = move || session.with(|event| event.cube()?.cards).unwrap_or(last_size.get());
    let set_size = move |cards: usize| match session.peek(|event| event.cube().cloned()) {
        Some(cube) => {
            let cube = Cube { cards: Some(cards as u32), ..cube };
            session.send(Command::Note(Note::Cube(Some(cube))));
        }
        None => last_size.set(cards as u32),
    };
    let (table, players) = session.peek(|event| {
        let seated = |pod: &Vec<_>| event.active().filter(|player| pod.contains(player)).count();
        let largest = event.seats().iter().map(seated).max().unwrap_or_default();
        (largest as u32, event.active().count() as u32)
    });
    let option = move |recipe: Recipe| {
        let (Recipe { packs, cards }, needed) = (recipe, recipe.cards_needed(players));
        let draft = move || drafts.of(session.id);
        let pressed = Signal::derive(move || (draft().packs(), draft().cards()) == (packs, cards));
        let choose = move || {
            if !pressed.get() {
                drafts.keep(session.id, CalledDraft::new(packs, cards));
            }
        };
        view! {
            <Chip pressed on_press=choose>
                <b>{words::recipe(packs, cards)}</b>
                <small>{words::needs(packs * players, needed, size() - needed)}</small>
            </Chip>
        }
    };
    let recipes = move || Recipe::all_for(table, players, size());
    let advice = move || match recipes().is_empty() {
        true => {
            words::too_small(text::common::player_count(players), players * Recipe::LEAST_PICKS)
        }
        false => words::advice(text::common::player_count(players)),
    };
    view! {
        <Stepper
            label=words::cube_cards()
            range=1..=*Cube::CARDS.end() as usize
            value=move || size() as usize
            on_change=set_size
        />
        <Hint>{advice}</Hint>
        <div class="recipes">{move || recipes().into_iter().map(option).collect_view()}</div>
    }
}
