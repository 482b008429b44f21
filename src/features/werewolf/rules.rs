//! How to play, and the house rules.

use leptos::prelude::*;
use turnierwart_werewolf::{Action, Role, Settings};

use super::art::RolePicture;
use super::narration::{role_name, role_rule};
use crate::state::werewolf::{DISCUSSION_MINUTES, use_werewolf};
use crate::text::werewolf as words;
use crate::ui::{Fold, Hint, Sheet, Stepper, Switch};

pub fn explain(sheet: Sheet) {
    sheet.open(words::rules(), || view! { <HowToPlay /> });
}

#[component]
fn HowToPlay() -> impl IntoView {
    let entry = |role| {
        view! {
            <div class="ww-beside">
                <RolePicture role />
                <div>
                    <p class="ww-strong">{role_name(role)}</p>
                    <Hint>{role_rule(role)}</Hint>
                </div>
            </div>
        }
    };
    view! {
        <p>{words::how_it_goes()}</p>
        <p>{words::how_nights_go()}</p>
        <p>{words::goal()}</p>
        {Role::ALL.map(entry)}
    }
}

#[component]
pub fn HouseRules() -> impl IntoView {
    let game = use_werewolf();
    view! {
        <Fold summary=words::options()>
            <Rule label=words::reveal_roles() field=|rules| &mut rules.reveal_role_on_death />
            <Rule
                label=words::seer_sees_role()
                detail=words::seer_sees_role_detail()
                field=|rules| &mut rules.seer_sees_role
            />
            <Rule
                label=words::peaceful()
                detail=words::peaceful_detail()
                field=|rules| &mut rules.peaceful_first_night
            />
            <Rule label=words::ghost_mode() detail=words::ghost_mode_detail() field=|rules| &mut rules.ghost_mode />
            <Switch
                label=words::narrated()
                detail=words::narrated_detail()
                value=game.watch(|game| game.notes().narrated)
                on_change=move |on| game.change_notes(|notes| notes.narrated = on)
            />
            <Stepper
                label=words::minutes()
                range=DISCUSSION_MINUTES
                value=game.watch(|game| game.notes().minutes)
                on_change=move |minutes| game.change_notes(|notes| notes.minutes = minutes)
            />
            <SoundSwitch />
        </Fold>
    }
}

#[component]
fn Rule(
    label: &'static str,
    #[prop(optional)] detail: &'static str,
    field: fn(&mut Settings) -> &mut bool,
) -> impl IntoView {
    let game = use_werewolf();
    let settings = game.watch(|game| game.public().settings);
    let on_change = move |on| {
        let mut settings = settings.get_untracked();
        *field(&mut settings) = on;
        game.send(Action::Configure(settings));
    };
    view! { <Switch label detail value=Signal::derive(move || *field(&mut settings.get())) on_change /> }
}

#[component]
pub fn SoundSwitch() -> impl IntoView {
    let game = use_werewolf();
    view! {
        <Switch
            label=words::sound()
            value=game.watch(|game| game.notes().sound)
            on_change=move |on| game.change_notes(|notes| notes.sound = on)
        />
    }
}
