//! What everybody may see while the phone is passed on.

use leptos::prelude::*;
use turnierwart_werewolf::{Action, Phase};

use super::art::Scenery;
use super::cover::use_cover;
use super::frame::{GameFrame, Light};
use super::narration::{is_long, name};
use super::screen::{Purpose, Reader};
use crate::state::werewolf::use_werewolf;
use crate::text::{common, werewolf as words};
use crate::ui::{Button, Hint, HoldButton, Kind, Symbol};

#[component]
pub fn CoverScreen(reader: Reader, purpose: Purpose) -> impl IntoView {
    let (game, cover) = (use_werewolf(), use_cover());
    let public = game.public();
    let (who, progress) = match reader {
        Reader::Player(id) | Reader::Ghost(id) => {
            (name(&public, id), words::still_to_go(public.waiting_for.len()))
        }
        Reader::Narrator => (words::the_narrator(), words::close_eyes().into()),
    };
    let (who, described) = (who.to_owned(), who.to_owned());
    let is_turn = purpose == Purpose::Turn;
    let light = if is_turn && public.phase == Phase::Vote { Light::Evening } else { Light::Night };
    let lift = move || {
        if purpose != Purpose::Look || game.send(Action::Look(reader.look())) {
            cover.lift(reader);
        }
    };
    let advice = if purpose == Purpose::Look { words::look_advice() } else { words::hold_advice() };
    let footer = move || {
        view! {
            <HoldButton icon=Symbol::Eye description=described.clone() on_held=lift>
                {words::hold()}
            </HoldButton>
        }
    };
    view! {
        <GameFrame light footer>
            <Scenery />
            <div class="ww-centre ww-cover">
                <p class="kicker">{words::pass_to()}</p>
                <h2 class="ww-name" class:long=is_long(&who)>{who.clone()}</h2>
                {is_turn.then(|| view! { <p class="ww-pill">{progress}</p> })}
                <Hint>{advice}</Hint>
                <Show when=move || purpose == Purpose::Look>
                    <Button kind=Kind::Quiet on_press=move || cover.end_detour()>{common::cancel()}</Button>
                </Show>
            </div>
        </GameFrame>
    }
}
