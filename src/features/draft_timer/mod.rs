//! The called draft: everyone picks at the same time, to the official clock.

mod cues;

use std::ops::RangeInclusive;

use leptos::prelude::*;
use turnierwart_tournament::{CalledDraft, ClockCommand, Command, DraftStage, DraftTask, Id};

use super::clock;
use super::settings::{self, Preference};
use crate::platform::{sound, system, wake_lock};
use crate::route::{self, Route, Tab};
use crate::store::Session;
use crate::text::{self, draft as words};
use crate::ui::{self, Kind, Page};

thread_local! {
    /// A device calls one draft at a time. The next event starts with the same packs.
    static LATEST: Preference<(Id, CalledDraft)> =
        Preference::load("called_draft", (Id::default(), CalledDraft::new(3, 15)));
}

fn draft_of(event: Id) -> CalledDraft {
    let (owner, draft) = LATEST.with(Preference::get);
    if owner == event { draft } else { CalledDraft::new(draft.packs(), draft.cards()) }
}

fn keep(event: Id, draft: CalledDraft) {
    LATEST.with(|latest| latest.set((event, draft)));
}

fn change(event: Id, change: fn(&mut CalledDraft, i64)) {
    let mut draft = untrack(|| draft_of(event));
    change(&mut draft, system::now());
    keep(event, draft);
}

/// The call and the seconds left, while an event's draft is under way.
pub fn call(event: Id) -> Option<(String, String)> {
    let draft = Some(draft_of(event)).filter(CalledDraft::has_started)?;
    let moment = Moment::of(draft);
    let call = format!("{} · {}", progress(moment.stage, draft), instruction(moment.stage));
    Some((call, moment.seconds.map(|seconds| seconds.to_string()).unwrap_or_default()))
}

#[derive(Clone, Copy, PartialEq)]
struct Moment {
    stage: DraftStage,
    /// Left in a timed stage.
    seconds: Option<u64>,
    is_running: bool,
}

impl Moment {
    fn of(draft: CalledDraft) -> Self {
        let now = clock::now();
        let seconds = draft.left(now).map(|left| left.unsigned_abs().div_ceil(1_000));
        Self { stage: draft.stage(now), seconds, is_running: draft.is_running(now) }
    }
}

fn progress(stage: DraftStage, draft: CalledDraft) -> String {
    let pack = words::pack(stage.pack, draft.packs());
    match stage.task {
        DraftTask::Open | DraftTask::Review | DraftTask::Done => pack,
        _ => format!("{pack} · {}", words::pick(stage.pick)),
    }
}

fn instruction(stage: DraftStage) -> String {
    match stage.task {
        DraftTask::Open => words::open_pack(stage.cards),
        DraftTask::Pick => words::take_one(stage.cards),
        DraftTask::Pass if stage.passes_left() => words::pass_left().into(),
        DraftTask::Pass => words::pass_right().into(),
        DraftTask::LastCard => words::last_card().into(),
        DraftTask::Review => words::review().into(),
        DraftTask::Done => words::done().into(),
    }
}

pub fn page(session: Session) -> AnyView {
    let id = session.id;
    let draft = Memo::new(move |_| draft_of(id));
    let moment = Memo::new(move |_| Moment::of(draft.get()));
    Effect::new(move |before: Option<Moment>| {
        let now = moment.get();
        if let Some(before) = before {
            cues::play(before, now);
        }
        now
    });
    Effect::new(move || {
        wake_lock::hold("draft", draft.get().has_started() && settings::keeps_awake())
    });
    on_cleanup(|| wake_lock::hold("draft", false));
    let has_started = Memo::new(move |_| draft.get().has_started());
    let below = move || if has_started.get() { controls(id) } else { packs(id, draft) };
    let step = Memo::new(move |_| {
        let Moment { stage, seconds, is_running } = moment.get();
        (seconds.is_none().then_some(stage.task), is_running)
    });
    let footer = move || {
        let (symbol, label, act): (_, _, fn(&mut CalledDraft, i64)) = match step.get() {
            (Some(DraftTask::Done), _) => {
                return ui::button(Kind::Primary, "clock", words::build(), move || build(session));
            }
            (Some(DraftTask::Open), _) => ("play", words::start_pack(), CalledDraft::skip),
            (Some(_), _) => ("next", words::go_on(), CalledDraft::skip),
            (None, true) => ("pause", words::pause(), CalledDraft::pause),
            (None, false) => ("play", words::resume(), CalledDraft::resume),
        };
        ui::button(Kind::Primary, symbol, label, move || {
            change(id, act);
            // On a low screen the button lies below the dial.
            window().scroll_to_with_x_and_y(0.0, 0.0);
        })
    };
    Page {
        footer: Some(footer.into_any()),
        ..Page::under(Route::Event(id, Tab::Round), text::rounds::called_draft())
    }
    .show(vec![dial(draft, moment), below.into_any()])
}

fn dial(draft: Memo<CalledDraft>, moment: Memo<Moment>) -> AnyView {
    let stage = Memo::new(move |_| moment.get().stage);
    let class = move || match moment.get() {
        Moment { stage, .. } if stage.task == DraftTask::Pass => "draft-dial passing",
        Moment { seconds: Some(..=cues::COUNTDOWN), .. } => "draft-dial soon",
        _ => "draft-dial",
    };
    let figure = move || {
        let Moment { stage, seconds, .. } = moment.get();
        match (stage.task, seconds) {
            (DraftTask::Pass, _) => ui::icon(if stage.passes_left() { "back" } else { "forward" }),
            (_, Some(seconds)) => seconds.to_string().into_any(),
            (DraftTask::Done, _) => ui::icon("check"),
            (_, None) => ui::icon("cards"),
        }
    };
    let ring = move || {
        let Moment { stage, seconds, .. } = moment.get();
        let share = seconds.zip(stage.seconds()).map(|(left, all)| 100 * left / u64::from(all));
        format!("--left: {}%", share.unwrap_or(100))
    };
    let note = Memo::new(move |_| {
        clock::now();
        match moment.get() {
            Moment { is_running: true, .. } if !sound::is_ready() => text::clock::tap_for_sound(),
            Moment { is_running: false, seconds: Some(_), .. } => text::clock::paused(),
            Moment { stage, .. } => match stage.task {
                DraftTask::Open | DraftTask::Pick if stage.passes_left() => words::goes_left(),
                DraftTask::Open | DraftTask::Pick => words::goes_right(),
                _ => "",
            },
        }
    });
    view! {
        <div class=class>
            <p>{move || progress(stage.get(), draft.get())}</p>
            <div class="draft-ring" role="timer" style=ring>{figure}</div>
            <h2 aria-live="polite">{move || instruction(stage.get())}</h2>
            <p>{move || note.get()}</p>
        </div>
    }
    .into_any()
}

fn packs(id: Id, draft: Memo<CalledDraft>) -> AnyView {
    let sizes = move || [draft.get().packs(), draft.get().cards()];
    let stepper = |label, range: RangeInclusive<u32>, which: usize| {
        let set = move |number: usize| {
            let mut sizes = untrack(sizes);
            sizes[which] = number as u32;
            keep(id, CalledDraft::new(sizes[0], sizes[1]));
        };
        let range = *range.start() as usize..=*range.end() as usize;
        ui::stepper(label, range, move || sizes()[which] as usize, set)
    };
    vec![
        stepper(words::packs(), CalledDraft::PACKS, 0),
        stepper(words::cards(), CalledDraft::CARDS, 1),
        ui::hint(words::how_it_sounds()),
    ]
    .into_any()
}

fn controls(id: Id) -> AnyView {
    let start_over = move || {
        let before = untrack(|| draft_of(id));
        keep(id, CalledDraft::new(before.packs(), before.cards()));
        ui::notice::offer(words::was_reset(), text::events::undo(), move || keep(id, before));
    };
    let steps = vec![
        ui::button(Kind::Tonal, "", words::step_back(), move || change(id, CalledDraft::back)),
        ui::button(Kind::Tonal, "", words::skip(), move || change(id, CalledDraft::skip)),
    ];
    let start_over = ui::button(Kind::Quiet, "undo", words::start_over(), start_over);
    view! { <div class="buttons even">{steps}</div> {start_over} }.into_any()
}

fn build(session: Session) {
    if untrack(|| session.leads()) && !session.peek(|event| event.has_started()) {
        session.send(Command::Clock(ClockCommand::Start));
    }
    route::up(Route::Event(session.id, Tab::Round));
}
