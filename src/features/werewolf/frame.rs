//! What surrounds every screen of a running game: its title, its light and the menu.

use leptos::prelude::*;
use turnierwart_werewolf::{Pass, Phase, PublicView};

use super::{menu, sitting};
use crate::route::Route;
use crate::text::{games, werewolf as words};
use crate::ui::{self, Page};

#[derive(Clone, Copy, PartialEq)]
pub enum Light {
    /// Dark whatever the theme, so that a secret lights up no face.
    Night,
    Morning,
    Evening,
}

pub fn show(public: &PublicView, light: Light, content: Vec<AnyView>, footer: AnyView) -> AnyView {
    // The night's last turn has already begun the day, which its player must not learn early.
    let is_in_turn = sitting::notes().holder.is_none();
    let title = match public.phase {
        _ if !is_in_turn => words::night(public.round),
        Phase::RoleReveal => words::dealing().into(),
        Phase::Night(_) => words::night(public.round),
        Phase::Day | Phase::Vote | Phase::LastAct(_) => words::day(public.round),
        _ => games::werewolf().into(),
    };
    let subtitle = match public.phase {
        Phase::Night(Pass::Dusk) => words::dusk(),
        Phase::Night(Pass::Midnight) => words::midnight(),
        Phase::Night(Pass::Dawn) => words::dawn(),
        _ => "",
    };
    titled(&title, if is_in_turn { subtitle } else { "" }, light, content, footer)
}

pub fn titled(
    title: &str,
    subtitle: &'static str,
    light: Light,
    content: Vec<AnyView>,
    footer: AnyView,
) -> AnyView {
    Page {
        subtitle: (!subtitle.is_empty()).then(|| subtitle.into_any()),
        actions: vec![ui::icon_button("more", words::menu(), menu::open)],
        footer: Some(footer),
        class: match light {
            Light::Night => "ww ww-play ww-night",
            Light::Morning => "ww ww-play ww-morning",
            Light::Evening => "ww ww-play ww-evening",
        },
        ..Page::under(Route::Games, title)
    }
    .show(content)
}
