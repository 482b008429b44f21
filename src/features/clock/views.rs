use leptos::prelude::*;
use turnierwart_tournament::{Call, Clock, ClockCommand, Command, Event, Id, limits, suggest};

use super::{now, ticking};
use crate::platform::{sound, system};
use crate::route::{Route, Tab};
use crate::store::Session;
use crate::text::clock as words;
use crate::ui::{self, Kind, sheet};

/// `31:07`, or `+02:15` in overtime.
pub fn reading(left_ms: i64) -> String {
    let (sign, seconds) = match left_ms {
        1.. => ("", left_ms.unsigned_abs().div_ceil(1000)),
        _ => ("+", left_ms.unsigned_abs() / 1000),
    };
    format!("{sign}{:02}:{:02}", seconds / 60, seconds % 60)
}

pub fn mood(clock: &Clock) -> &'static str {
    match clock.call(now()) {
        _ if clock.has_stopped() => "stopped",
        Some(Call::TenMinutes) => "soon",
        Some(Call::Overtime) => "over",
        None => "",
    }
}

/// A running clock in the header, unless the page shows that event's clock itself.
pub fn chip(except: Option<Id>) -> AnyView {
    let shown = Memo::new(move |_| ticking().into_iter().find(|clock| Some(clock.event) != except));
    let chip = move || {
        let ticking = shown.get()?;
        let clock = ticking.clock;
        let time = Memo::new(move |_| reading(clock.left(now())));
        let class = Memo::new(move |_| format!("clock-chip {}", mood(&clock)));
        let is_muted = Memo::new(move |_| {
            now();
            ticking.is_audible && !sound::is_ready()
        });
        let symbol = move || ui::icon(if is_muted.get() { "muted" } else { "clock" });
        let href = Route::Event(ticking.event, Tab::Round).href();
        Some(view! {
            <a class=move || class.get() href=href title=words::of_event(&ticking.title)>
                {symbol}
                {move || time.get()}
            </a>
        })
    };
    chip.into_any()
}

/// The clock of an event's current round, with its controls; nothing where there is none.
pub fn panel(session: Session) -> AnyView {
    let clock = Memo::new(move |_| session.with(Event::clock));
    let exists = Memo::new(move |_| clock.get().is_some());
    let read = move |read: fn(&Clock) -> String| {
        Memo::new(move |_| clock.get().map(|clock| read(&clock)).unwrap_or_default())
    };
    let time = read(|clock| reading(clock.left(now())));
    let class = read(|clock| format!("clock {}", mood(clock)));
    let status = Memo::new(move |_| clock.get().map(|clock| status(session, &clock)));
    let is_running = Memo::new(move |_| {
        let clock = clock.get().filter(|clock| !clock.has_stopped() && session.leads())?;
        Some(clock.ends_at().is_some())
    });
    let toggle = move || {
        let (symbol, label, command) = match is_running.get()? {
            true => ("pause", words::pause(), ClockCommand::Pause),
            false => ("play", words::start(), ClockCommand::Start),
        };
        Some([
            ui::icon_button("sliders", words::adjust(), move || adjust(session)),
            ui::icon_button(symbol, label, move || _ = session.send(Command::Clock(command))),
        ])
    };
    let panel = move || {
        exists.get().then(|| {
            view! {
                <div class=move || class.get()>
                    <span class="clock-time" role="timer">{move || time.get()}</span>
                    <span class="clock-status">{move || status.get()}</span>
                    <span class="clock-controls">{toggle}</span>
                </div>
            }
        })
    };
    panel.into_any()
}

/// When the time ends, or why it does not run.
pub fn progress(clock: &Clock) -> String {
    match clock.ends_at() {
        Some(deadline) if now() >= deadline => words::overtime().into(),
        Some(deadline) => words::ends(system::format_time(deadline)),
        None if clock.has_started() => words::paused().into(),
        None => words::not_started().into(),
    }
}

fn status(session: Session, clock: &Clock) -> String {
    // Whether sound is allowed is no signal, so it is looked at on every tick.
    now();
    match clock.ends_at() {
        _ if clock.has_stopped() => words::all_results_in().into(),
        Some(_) if session.leads() && !sound::is_ready() => words::tap_for_sound().into(),
        None if !clock.has_started() && !session.with(Event::has_started) => {
            match session.with(Event::building_minutes_ahead) {
                Some(_) => words::registering().into(),
                None => words::deck_building().into(),
            }
        }
        _ => progress(clock),
    }
}

fn adjust(session: Session) {
    sheet::open(words::adjust(), move || {
        let send = move |command| _ = session.send(Command::Clock(command));
        let shown = move || session.with(Event::clock).map(|clock| reading(clock.left(now())));
        let time = Memo::new(move |_| shown());
        let add = |minutes: i32| {
            let label = format!("{}{} min", if minutes < 0 { "−" } else { "+" }, minutes.abs());
            ui::button(Kind::Tonal, "", &label, move || send(ClockCommand::Add(minutes)))
        };
        let reset = move |minutes: u32| {
            send(ClockCommand::Set(minutes));
            sheet::close();
        };
        let preset = |&minutes: &u32| {
            ui::button(Kind::Tonal, "", &words::reset_to(minutes), move || reset(minutes))
        };
        let presets: Vec<AnyView> = session.peek(|event| match event.has_started() {
            true => Vec::new(),
            false => {
                suggest::building_minutes(event.settings().format).iter().map(preset).collect()
            }
        });
        let length = RwSignal::new(session.peek(Event::clock).map_or(1, |clock| clock.minutes()));
        let lengths = 1..=limits::CLOCK_MINUTES as usize;
        vec![
            view! {
                <p class="clock-time">{move || time.get()}</p>
                <div class="buttons even">{[-5, -1, 1, 5].map(add)}</div>
            }
            .into_any(),
            ui::stepper(words::minutes(), lengths, move || length.get() as usize, move |m| length.set(m as u32)),
            view! {
                <div class="buttons">
                    {ui::button(Kind::Tonal, "undo", words::reset(), move || reset(length.get_untracked()))}
                    {presets}
                </div>
            }
            .into_any(),
            ui::hint(words::locked_phone()),
        ]
    });
}
