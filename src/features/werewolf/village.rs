use leptos::either::Either;
use leptos::prelude::*;
use turnierwart_werewolf::{Seat, Status};

use super::art::RolePicture;
use super::narration::{is_long, role_name};
use crate::text::werewolf as words;
use crate::ui::{Hint, Section};
use crate::widgets::avatar::Avatar;

/// Everybody, with the roles that the given seats show.
#[component]
pub fn Village(seats: Vec<Seat>) -> impl IntoView {
    view! {
        <Section heading=words::village()>
            <div class="ww-grid">{seats.into_iter().map(|seat| view! { <Villager seat /> }).collect_view()}</div>
        </Section>
    }
}

#[component]
fn Villager(seat: Seat) -> impl IntoView {
    let absence = match seat.status {
        Status::Alive => None,
        Status::Left => Some(words::has_left()),
        Status::Expected => Some(words::is_expected()),
        _ => Some(words::dead()),
    };
    let is_dead = absence.is_some() && seat.status != Status::Expected;
    let facts = [seat.role.map(role_name), absence];
    let facts = facts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let is_long = is_long(&seat.name);
    let face = match seat.role {
        Some(role) => Either::Left(view! { <RolePicture role /> }),
        None => Either::Right(view! { <Avatar name=seat.name.clone() /> }),
    };
    view! {
        <div class="ww-villager" class:dead=is_dead class:long=is_long>
            {face}
            <div>
                <p class="ww-strong">{seat.name}</p>
                <Hint>{facts}</Hint>
            </div>
        </div>
    }
}
