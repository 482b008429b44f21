//! The box with a reader's secrets.

use leptos::prelude::*;
use turnierwart_werewolf::{Audience, Event, EventKind, Finding, Pass, Phase, PublicView, Role};

use super::narration::{self, count};
use crate::text::werewolf as words;

/// It never scrolls, and is as high as the longest of `room`, which stay invisible.
#[component]
pub fn Secrets(lines: Vec<String>, #[prop(optional)] room: Vec<Vec<String>>) -> impl IntoView {
    let blank = |lines: Vec<String>| {
        let lines = lines.into_iter().map(|line| view! { <span data-line=line></span> });
        view! { <div aria-hidden="true">{lines.collect_view()}</div> }
    };
    view! {
        <section class="ww-secrets" aria-label=words::only_you()>
            <div>{lines.into_iter().map(|line| view! { <p>{line}</p> }).collect_view()}</div>
            {room.into_iter().map(blank).collect_view()}
        </section>
    }
}

/// The most that each dealt role could have to read now. It follows from public facts alone, so
/// that having secrets does not show in the layout.
pub fn room_for_anybody(public: &PublicView) -> Vec<Vec<String>> {
    use EventKind::*;
    let Some(longest) = public.seats.iter().max_by_key(|seat| seat.name.chars().count()) else {
        return Vec::new();
    };
    let (name, round, wolves) = (longest.id, public.round, count(&public.roles, Role::Werewolf));
    let [is_midnight, is_dawn] =
        [Pass::Midnight, Pass::Dawn].map(|p| public.phase == Phase::Night(p));
    let has_lovers = round > 0 && public.roles.contains(&Role::Cupid);
    let lines_of = |role: Role| {
        let mut events = Vec::new();
        let mut add = |times: usize, round: u32, kind: EventKind| {
            let event = Event { round, audience: Audience::Public, kind };
            events.extend(std::iter::repeat_n(event, times));
        };
        add(usize::from(role == Role::Werewolf), 0, PackMet(vec![name; wolves]));
        add(usize::from(has_lovers && role == Role::Cupid), 1, CupidAimed(name, name));
        add(usize::from(has_lovers), 1, LoversLinked(name, name));
        match role {
            Role::Werewolf if is_midnight || is_dawn => {
                add(wolves, round, WerewolfVoted { wolf: name, target: name });
                add(usize::from(is_dawn), round, PackAttacked(Some(name)));
            }
            Role::Seer => {
                let finding = Finding::Role(Role::Villager);
                (1..=round).for_each(|night| add(1, night, SeerResult { target: name, finding }));
            }
            Role::Witch if round > 0 => {
                add(1, 1, WitchHealed(name));
                add(1, 1, WitchPoisoned(name));
                add(usize::from(is_dawn), round, VictimShown(Some(name)));
            }
            _ => {}
        }
        narration::secrets(public, &events)
    };
    let dealt = Role::ALL.into_iter().filter(|role| public.roles.contains(role));
    let quiet = (0..3).map(|variant| vec![narration::quiet_night(variant).to_owned()]);
    dealt.map(lines_of).chain(quiet).collect()
}
