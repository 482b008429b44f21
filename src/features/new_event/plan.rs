//! The plan of a new event: in one line, and in full when that is tapped.

use leptos::prelude::*;
use turnierwart_tournament::plans::Setup;
use turnierwart_tournament::{BestOf, Format, Mode, Settings};

use super::usual_title;
use crate::platform::system;
use crate::text::{self, setup as words};
use crate::ui::{Button, Fold, Icon, Kind, Symbol, TextField, use_sheet};
use crate::widgets::pod_choice::PodChoice;
use crate::widgets::series_field::SeriesAndCube;
use crate::widgets::settings_form::SettingsForm;

#[component]
pub fn PlanLine(setup: RwSignal<Setup>) -> impl IntoView {
    let sheet = use_sheet();
    let open = move |_| sheet.open(words::plan(), move || view! { <PlanForm setup /> });
    view! {
        <button type="button" class="plan-line pressable" on:click=open>
            <span class="visually-hidden">{words::plan()} ": "</span>
            <span>
                <b class="serif">{move || setup.read().rules.title.clone()}</b>
                " "
                <small>{move || summary(&setup.read())}</small>
            </span>
            <Icon symbol=Symbol::Sliders />
        </button>
    }
}

fn summary(setup: &Setup) -> String {
    let (settings, pods) = (setup.settings(), setup.pod_sizes());
    let course = match settings.mode {
        Mode::SwissWithCut => {
            words::rounds_and_cut(words::round_count(settings.rounds), settings.cut)
        }
        Mode::Swiss => words::round_count(settings.rounds),
        mode => mode.label(text::language()).into(),
    };
    let minutes =
        if settings.mode == Mode::Knockout { settings.cut_minutes } else { settings.round_minutes };
    let parts = [
        match pods.len() {
            _ if settings.mode == Mode::TeamDraft => None,
            0 | 1 => Some(settings.format.label().into()),
            count => Some(words::pod_count(count)),
        },
        Some(course),
        (settings.best_of != BestOf::Three)
            .then(|| format!("Best of {}", 2 * settings.best_of.wins_needed() - 1)),
        Some(format!("{minutes}\u{a0}min")),
        setup.cube().map(|cube| cube.name),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

#[component]
fn PlanForm(setup: RwSignal<Setup>) -> impl IntoView {
    let sheet = use_sheet();
    let settings = Memo::new(move |_| setup.read().settings());
    let pods = Memo::new(move |_| setup.read().pod_sizes());
    let title = RwSignal::new(settings.read_untracked().title.clone());
    Effect::watch(
        move || title.get(),
        move |title, _, _| setup.write().rules.title.clone_from(title),
        false,
    );
    let choose = move |chosen: Settings| {
        // The usual title follows the format; a typed one stays.
        if chosen.title == usual_title(system::now(), settings.read_untracked().format) {
            title.set(usual_title(system::now(), chosen.format));
        }
        setup.write().choose(chosen);
    };
    view! {
        <TextField label=words::name() value=title />
        <SettingsForm settings on_change=choose has_pods=move || { pods.read().len() > 1 }>
            <Show when=move || settings.read().format == Format::Draft>
                <PodChoice sizes=pods on_choose=Callback::new(move |sizes| setup.write().pods = Some(sizes)) />
            </Show>
        </SettingsForm>
        <Fold summary=text::series::series_and_cube()>
            <SeriesAndCube
                series=move || setup.read().series()
                cube=move || setup.read().cube()
                on_note=move |note| setup.write().note(note)
            />
        </Fold>
        <div class="ways plan-done">
            <Button kind=Kind::Primary on_press=move || sheet.close()>{words::done()}</Button>
        </div>
    }
}
