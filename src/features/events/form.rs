//! The settings of an event, for a new one and for one that runs.

use leptos::prelude::*;
use turnierwart_tournament::{BestOf, Floor, Format, Mode, Settings, limits, suggest};

use crate::text::{self, setup as words};
use crate::ui;

#[derive(Clone, Copy)]
pub(super) struct Form {
    pub settings: Memo<Settings>,
    pub change: Callback<Settings>,
    pub has_pods: Signal<bool>,
}

impl Form {
    fn edit(self, edit: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings.get_untracked();
        edit(&mut settings);
        self.change.run(settings);
    }

    fn field<T: Copy>(self, field: fn(&mut Settings) -> &mut T) -> T {
        *field(&mut self.settings.get())
    }

    fn choice<T: Copy + PartialEq + Send + Sync + 'static>(
        self,
        legend: &str,
        options: &[(T, &str)],
        field: fn(&mut Settings) -> &mut T,
    ) -> AnyView {
        ui::choice(
            legend,
            options,
            move || self.field(field),
            move |new| self.edit(|s| *field(s) = new),
        )
    }

    fn switch(self, label: &str, detail: &str, field: fn(&mut Settings) -> &mut bool) -> AnyView {
        ui::switch(
            label,
            detail,
            move || self.field(field),
            move |new| self.edit(|s| *field(s) = new),
        )
    }

    fn count(
        self,
        label: &str,
        least: usize,
        most: usize,
        field: fn(&mut Settings) -> &mut usize,
    ) -> AnyView {
        ui::stepper(
            label,
            least..=most,
            move || self.field(field),
            move |new| self.edit(|s| *field(s) = new),
        )
    }

    fn minutes(self, label: &str, field: fn(&mut Settings) -> &mut u32) -> AnyView {
        let set = move |new: usize| self.edit(|settings| *field(settings) = new as u32);
        ui::stepper(
            label,
            1..=limits::CLOCK_MINUTES as usize,
            move || self.field(field) as usize,
            set,
        )
    }

    /// Shown only in the modes that it concerns.
    fn when(self, applies: fn(Mode) -> bool, content: fn(Self) -> Vec<AnyView>) -> AnyView {
        let is_shown = Memo::new(move |_| applies(self.settings.read().mode));
        (move || is_shown.get().then(|| untrack(|| content(self)))).into_any()
    }

    pub(super) fn basics(self) -> Vec<AnyView> {
        let modes = [Mode::SwissWithCut, Mode::Swiss, Mode::Knockout, Mode::RoundRobin];
        let formats = [Format::Draft, Format::Sealed, Format::Constructed];
        vec![
            self.choice(
                words::mode(),
                &modes.map(|mode| (mode, mode.label(text::language()))),
                |s| &mut s.mode,
            ),
            self.choice(words::format(), &formats.map(|format| (format, format.label())), |s| {
                &mut s.format
            }),
            self.when(Mode::is_swiss, |form| {
                vec![form.count(words::rounds(), 1, limits::ROUNDS, |s| &mut s.rounds)]
            }),
            self.when(has_cut, |form| {
                vec![form.count(words::cut(), 2, limits::PLAYERS, |s| &mut s.cut)]
            }),
            self.when(
                |mode| mode == Mode::Knockout,
                |form| {
                    vec![form.switch(words::seed_in_order(), words::seed_in_order_detail(), |s| {
                        &mut s.seed_in_order
                    })]
                },
            ),
        ]
    }

    pub(super) fn details(self) -> Vec<AnyView> {
        let lengths =
            [(BestOf::One, "Best of 1"), (BestOf::Three, "Best of 3"), (BestOf::Five, "Best of 5")];
        let floors =
            [(Floor::Official, words::floor_official()), (Floor::OneThird, words::floor_third())];
        let across = move || {
            let switch = || {
                self.switch(words::across_pods(), words::across_pods_detail(), |s| {
                    &mut s.across_pods
                })
            };
            self.has_pods.get().then(|| untrack(switch))
        };
        vec![
            self.choice(words::match_length(), &lengths, |s| &mut s.best_of),
            self.when(
                |mode| mode != Mode::Knockout,
                |form| vec![form.minutes(words::round_minutes(), |s| &mut s.round_minutes)],
            ),
            self.when(|mode| has_cut(mode) || mode == Mode::Knockout, Self::bracket_details),
            self.when(has_cut, |form| {
                vec![form.switch(words::by_rank(), words::by_rank_detail(), |s| {
                    &mut s.last_round_by_rank
                })]
            }),
            self.when(Mode::is_swiss, |form| {
                vec![
                    form.switch(words::look_ahead(), words::look_ahead_detail(), |s| {
                        &mut s.look_ahead
                    }),
                ]
            }),
            across.into_any(),
            self.choice(words::floor(), &floors, |s| &mut s.floor),
        ]
    }

    fn bracket_details(self) -> Vec<AnyView> {
        let is_long = move || self.settings.read().cut_minutes == suggest::LONG_CUT_MINUTES;
        let set_long = move |long| {
            self.edit(|s| {
                s.cut_minutes = if long { suggest::LONG_CUT_MINUTES } else { s.round_minutes }
            });
        };
        vec![
            self.minutes(words::cut_minutes(), |s| &mut s.cut_minutes),
            ui::switch(
                &words::long_cut(suggest::LONG_CUT_MINUTES),
                words::long_cut_detail(),
                is_long,
                set_long,
            ),
            self.switch(words::by_seats(), words::by_seats_detail(), |s| &mut s.cut_by_seats),
        ]
    }
}

fn has_cut(mode: Mode) -> bool {
    mode == Mode::SwissWithCut
}
