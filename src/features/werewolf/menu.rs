//! The game's menu: ways out of a stuck turn, a second look, and how to play.

use leptos::prelude::*;
use turnierwart_werewolf::{Phase, Seat, Status};

use super::attendance::Attendance;
use super::cover::{Cover, Detour};
use super::narration::isolated_name;
use super::rules::{SoundSwitch, explain};
use super::screen::{Reader, next_in_turn};
use crate::state::werewolf::use_werewolf;
use crate::text::werewolf as words;
use crate::ui::{Kind, RowButton, Symbol, use_sheet};

#[component]
pub fn GameMenu(cover: Cover) -> impl IntoView {
    let (game, sheet) = (use_werewolf(), use_sheet());
    let (public, notes) = (game.public(), game.notes());
    let is_in_turn =
        notes.holder.is_none() && cover.detour().is_none() && notes.told == public.events.len();
    let is_running = notes.holder.is_some() || !matches!(public.phase, Phase::Ended(_));
    // Only while the phone lies in the open: at night its holder could look at anybody's role.
    let may_look = is_in_turn && public.phase == Phase::Day;
    // At night the narrator has that view already, and in a secret vote the players have the phone.
    let narrator_may_look = is_running
        && notes.narrated
        && !(is_in_turn && matches!(public.phase, Phase::Night(_) | Phase::Vote));
    let look_detail = if public.settings.ghost_mode { words::ghost_mode_detail() } else { "" };
    let ask_who = move || sheet.open(words::who_are_you(), move || view! { <WhoLooks cover /> });
    let look = move || cover.take_detour(Detour::Look(Reader::Narrator));
    let abandon = move || {
        let title = words::abandon();
        sheet.confirm(title, words::abandon_detail(), Kind::Danger, title, move || {
            cover.end_detour();
            game.start_over();
        });
    };
    view! {
        <Show when=move || is_in_turn><TurnEntries cover /></Show>
        <Show when=move || may_look>
            <RowButton icon=Symbol::Eye title=words::my_role() detail=look_detail on_press=ask_who />
        </Show>
        <Show when=move || narrator_may_look>
            <RowButton icon=Symbol::People title=words::all_roles() on_press=look />
        </Show>
        <RowButton icon=Symbol::Help title=words::rules() on_press=move || explain(sheet) />
        <Show when=move || is_running>
            <RowButton icon=Symbol::Trash title=words::abandon() on_press=abandon />
        </Show>
        <hr />
        <SoundSwitch />
    }
}

/// For when somebody has left the table.
#[component]
fn TurnEntries(cover: Cover) -> impl IntoView {
    let (game, sheet) = (use_werewolf(), use_sheet());
    let (public, notes) = (game.public(), game.notes());
    let (is_night, is_vote) =
        (matches!(public.phase, Phase::Night(_)), public.phase == Phase::Vote);
    let is_passed_round = public.waiting_for.len() > 1 && !(is_night && notes.narrated);
    let skip = next_in_turn(&public, &notes).filter(|_| is_passed_round).map(|next| {
        let seat = public.seats.iter().position(|seat| seat.id == next).unwrap_or(0);
        let title = words::skip(isolated_name(&public, next));
        let on_press = move || {
            cover.lower();
            game.change_notes(|notes| notes.from_seat = seat + 1);
        };
        view! { <RowButton icon=Symbol::Redo title on_press /> }
    });
    let by_hands = move || cover.take_detour(Detour::ShowOfHands);
    let is_open_to_change = !matches!(public.phase, Phase::LastAct(_) | Phase::Ended(_));
    let attendance =
        move || sheet.open(words::attendance(), move || view! { <Attendance cover /> });
    view! {
        {skip}
        <Show when=move || is_vote>
            <RowButton icon=Symbol::People title=words::show_of_hands() on_press=by_hands />
        </Show>
        <Show when=move || is_open_to_change>
            <RowButton icon=Symbol::Leave title=words::attendance() on_press=attendance />
        </Show>
    }
}

#[component]
fn WhoLooks(cover: Cover) -> impl IntoView {
    let public = use_werewolf().public();
    let entry = move |Seat { id, name, status, .. }| {
        let (reader, icon) = match status {
            Status::Dead if public.settings.ghost_mode => (Reader::Ghost(id), Symbol::Eye),
            Status::Alive | Status::Dead => (Reader::Player(id), Symbol::Person),
            _ => return None,
        };
        let on_press = move || cover.take_detour(Detour::Look(reader));
        Some(view! { <RowButton icon title=name on_press /> })
    };
    public.seats.into_iter().filter_map(entry).collect_view()
}
