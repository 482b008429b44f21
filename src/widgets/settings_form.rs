//! The settings of an event, for a new one and for one that runs.

use leptos::prelude::*;
use turnierwart_tournament::{BestOf, Floor, Format, Mode, Settings, limits, suggest};

use crate::text::{self, setup as words};
use crate::ui::{Choice, Fold, Stepper, Switch};

/// Picks one field of the settings, to read or to write it.
type Field<T> = fn(&mut Settings) -> &mut T;

#[derive(Clone, Copy)]
struct Form {
    settings: Memo<Settings>,
    on_change: Callback<Settings>,
}

impl Form {
    fn get<T: Copy + Send + Sync + 'static>(self, field: Field<T>) -> Signal<T> {
        Signal::derive(move || *field(&mut self.settings.get()))
    }

    fn set<T>(self, field: Field<T>) -> impl Fn(T) + Copy {
        move |value| {
            let mut settings = self.settings.get_untracked();
            *field(&mut settings) = value;
            self.on_change.run(settings);
        }
    }

    fn mode(self) -> Mode {
        self.settings.read().mode
    }
}

/// The children stand after the usual settings, before the expert ones.
#[component]
pub fn SettingsForm(
    settings: Memo<Settings>,
    #[prop(into)] on_change: Callback<Settings>,
    #[prop(into)] has_pods: Signal<bool>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let form = Form { settings, on_change };
    let modes =
        [Mode::SwissWithCut, Mode::Swiss, Mode::Knockout, Mode::RoundRobin, Mode::TeamDraft];
    let formats = [Format::Draft, Format::Sealed, Format::Constructed];
    view! {
        <Choice
            legend=words::mode()
            options=modes.map(|mode| (mode, mode.label(text::language()))).to_vec()
            value=form.get(|s| &mut s.mode)
            on_change=form.set(|s| &mut s.mode)
        />
        <Show when=move || form.mode() != Mode::TeamDraft>
            <Choice
                legend=words::format()
                options=formats.map(|format| (format, format.label())).to_vec()
                value=form.get(|s| &mut s.format)
                on_change=form.set(|s| &mut s.format)
            />
        </Show>
        <Show when=move || form.mode().is_swiss()>
            <Stepper
                label=words::rounds()
                range=1..=limits::ROUNDS
                value=form.get(|s| &mut s.rounds)
                on_change=form.set(|s| &mut s.rounds)
            />
        </Show>
        <Show when=move || form.mode() == Mode::SwissWithCut>
            <Stepper
                label=words::cut()
                range=2..=limits::PLAYERS
                value=form.get(|s| &mut s.cut)
                on_change=form.set(|s| &mut s.cut)
            />
        </Show>
        <Show when=move || form.mode() == Mode::Knockout>
            <Rule form label=words::seed_in_order() detail=words::seed_in_order_detail() field=|s| &mut s.seed_in_order />
        </Show>
        {children.map(|children| children())}
        <Fold summary=words::more_options()><ExpertSettings form has_pods /></Fold>
    }
}

#[component]
fn ExpertSettings(form: Form, has_pods: Signal<bool>) -> impl IntoView {
    let lengths =
        vec![(BestOf::One, "Best of 1"), (BestOf::Three, "Best of 3"), (BestOf::Five, "Best of 5")];
    let floors =
        vec![(Floor::Official, words::floor_official()), (Floor::OneThird, words::floor_third())];
    let set_long_cut = move |is_long: bool| {
        let usual = form.settings.read_untracked().round_minutes;
        form.set(|s| &mut s.cut_minutes)(if is_long { suggest::LONG_CUT_MINUTES } else { usual });
    };
    view! {
        <Choice
            legend=words::match_length()
            options=lengths
            value=form.get(|s| &mut s.best_of)
            on_change=form.set(|s| &mut s.best_of)
        />
        <Show when=move || form.mode() != Mode::Knockout>
            <Minutes form label=words::round_minutes() field=|s| &mut s.round_minutes />
        </Show>
        <Show when=move || matches!(form.mode(), Mode::SwissWithCut | Mode::Knockout)>
            <Minutes form label=words::cut_minutes() field=|s| &mut s.cut_minutes />
            <Switch
                label=words::long_cut(suggest::LONG_CUT_MINUTES)
                detail=words::long_cut_detail()
                value=move || form.settings.read().cut_minutes == suggest::LONG_CUT_MINUTES
                on_change=set_long_cut
            />
            <Rule form label=words::by_seats() detail=words::by_seats_detail() field=|s| &mut s.cut_by_seats />
            <Rule form label=words::third_place() detail=words::third_place_detail() field=|s| &mut s.third_place />
        </Show>
        <Show when=move || form.mode() == Mode::SwissWithCut>
            <Rule form label=words::by_rank() detail=words::by_rank_detail() field=|s| &mut s.last_round_by_rank />
        </Show>
        <Show when=move || form.mode().is_swiss()>
            <Rule form label=words::look_ahead() detail=words::look_ahead_detail() field=|s| &mut s.look_ahead />
        </Show>
        <Show when=move || has_pods.get()>
            <Rule form label=words::across_pods() detail=words::across_pods_detail() field=|s| &mut s.across_pods />
        </Show>
        <Choice legend=words::floor() options=floors value=form.get(|s| &mut s.floor) on_change=form.set(|s| &mut s.floor) />
    }
}

#[component]
fn Rule(
    form: Form,
    label: &'static str,
    detail: &'static str,
    field: Field<bool>,
) -> impl IntoView {
    view! { <Switch label detail value=form.get(field) on_change=form.set(field) /> }
}

#[component]
fn Minutes(form: Form, label: &'static str, field: Field<u32>) -> impl IntoView {
    let minutes = form.get(field);
    view! {
        <Stepper
            label
            range=1..=limits::CLOCK_MINUTES as usize
            value=move || minutes.get() as usize
            on_change=move |minutes: usize| form.set(field)(minutes as u32)
        />
    }
}
