//! The preview of one arriving event, and what accepting it does.

use std::rc::Rc;

use leptos::prelude::*;
use turnierwart_tournament::Event;
use turnierwart_tournament::files::Placement;
use wasm_bindgen_futures::spawn_local;

use super::matching::Matching;
use super::{group, inbox, items, lead, paragraph};
use crate::platform::system;
use crate::route::{self, Route, Tab};
use crate::store::{Local, Role, Session, copies};
use crate::text::{self, transfer as words};
use crate::ui::{self, Kind, Tone, notice, sheet};

const NAMES_SHOWN: usize = 16;
const STEPS_SHOWN: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    HandOver,
    Export,
    Results,
}

#[derive(Clone, Copy)]
enum Answer {
    /// Changes nothing but to bring a deleted copy back.
    Open(Session),
    Add(Role),
    Continue(Session, Role),
    KeepOurs(Session),
    KeepTheirs(Role),
}

struct Arrival {
    event: Event,
    source: Source,
    copies: Vec<Session>,
    placement: Placement,
    matching: Matching,
}

pub(super) async fn show(event: Event, source: Source) {
    let copies = copies::sessions_of(event.origin()).await;
    let stored: Vec<Event> = copies.iter().map(|copy| copy.peek(Event::clone)).collect();
    let (placement, matching) = (Placement::of(&event, &stored), Matching::new(&event));
    let arrival = Rc::new(Arrival { event, source, copies, placement, matching });
    sheet::open(&arrival.event.settings().title.clone(), move || arrival.preview());
}

impl Arrival {
    fn preview(self: &Rc<Self>) -> Vec<AnyView> {
        let (event, language) = (&self.event, text::language());
        let standings = event.standings();
        let facts = [
            event.phase().label(language),
            text::common::player_count(standings.len()),
            event.settings().mode.label(language).to_owned(),
            system::format_date(event.created_at()),
        ];
        let mut views = vec![ui::hint(&facts.join(" · "))];
        if self.placement == Placement::New {
            let names = standings.iter().map(|row| event.name(row.player).to_owned());
            views.push(items("names", names.collect(), NAMES_SHOWN));
        }
        let answers = self.explain(&mut views);
        if !matches!(self.placement, Placement::Same { .. } | Placement::Older { .. }) {
            views.extend(self.matching.questions(event));
        }
        let is_pressed = Rc::new(std::cell::Cell::new(false));
        let last = answers.len();
        let button = |((label, answer), number): ((&str, Answer), usize)| {
            let (arrival, is_pressed) = (self.clone(), is_pressed.clone());
            let kind = if number == last { Kind::Primary } else { Kind::Tonal };
            ui::button(kind, "", label, move || {
                if !is_pressed.replace(true) {
                    spawn_local(arrival.clone().accept(answer));
                }
            })
        };
        views.push(group("ways", answers.into_iter().zip(1..).map(button).collect()));
        views
    }

    /// Adds what the file means here, and returns the possible answers.
    fn explain(&self, views: &mut Vec<AnyView>) -> Vec<(&'static str, Answer)> {
        let role_of = |stored: usize| untrack(|| self.copies[stored].local()).role;
        let (meaning, answer): (String, &dyn Fn(Role) -> Answer) = match self.placement {
            Placement::New if self.source == Source::Results => {
                (words::is_results().into(), &Answer::Add)
            }
            Placement::New => (words::is_new().into(), &Answer::Add),
            Placement::Same { stored }
                if self.source == Source::HandOver && role_of(stored) == Role::Watching =>
            {
                (words::is_same().into(), &move |role| Answer::Continue(self.copies[stored], role))
            }
            Placement::Same { stored } | Placement::Older { stored } => {
                let is_same = matches!(self.placement, Placement::Same { .. });
                views.push(paragraph(if is_same { words::is_same() } else { words::is_older() }));
                return vec![(words::open_event(), Answer::Open(self.copies[stored]))];
            }
            Placement::Continues { stored } => {
                let common = self.copies[stored].peek(Event::revision);
                views.push(steps(words::only_in_file(), &self.event, common));
                let meaning = words::continues(self.event.revision().saturating_sub(common));
                (meaning, &move |role| Answer::Continue(self.copies[stored], role))
            }
            Placement::Diverged { stored, common } => {
                let ours = self.copies[stored];
                views.extend([
                    ui::banner(Tone::Warning, words::has_diverged(), Vec::new()),
                    ours.peek(|event| steps(words::only_here(), event, common)),
                    steps(words::only_in_file(), &self.event, common),
                ]);
                let leads = self.source == Source::HandOver || role_of(stored) == Role::Leading;
                let role = if leads { Role::Leading } else { Role::Watching };
                return vec![
                    (words::keep_ours(), Answer::KeepOurs(ours)),
                    (words::keep_theirs(), Answer::KeepTheirs(role)),
                ];
            }
        };
        let (remark, answers) = match self.source {
            Source::HandOver => {
                (words::gives_lead(), vec![(words::take_over(), answer(Role::Leading))])
            }
            Source::Export if self.event.finished_at().is_none() => (
                words::watch_or_lead(),
                vec![
                    (words::lead_here(), answer(Role::Leading)),
                    (words::watch_here(), answer(Role::Watching)),
                ],
            ),
            _ => ("", vec![(words::open_event(), answer(Role::Leading))]),
        };
        views.push(paragraph(&format!("{meaning} {remark}")));
        answers
    }

    async fn accept(self: Rc<Self>, answer: Answer) {
        let session = self.carry_out(answer).await;
        sheet::close();
        let Some(session) = session else { return notice::error(words::changed_meanwhile()) };
        if !matches!(answer, Answer::Open(_)) {
            self.matching.store(&self.event);
        }
        if matches!(answer, Answer::KeepOurs(_) | Answer::KeepTheirs(_)) {
            notice::show(words::both_kept());
        }
        if !inbox::has_more() {
            let is_running = session.peek(Event::finished_at).is_none();
            route::go(Route::Event(
                session.id,
                if is_running { Tab::Round } else { Tab::Standings },
            ));
        }
    }

    /// The event to show; `None` if another window has made the preview untrue.
    async fn carry_out(&self, answer: Answer) -> Option<Session> {
        let local = |role| Local { role, ..Local::default() };
        let (session, is_chosen) = match answer {
            Answer::Open(ours) => (ours, false),
            Answer::Add(role) => (self.add(local(role)).await, false),
            Answer::KeepTheirs(role) => (self.add(local(role)).await, true),
            Answer::KeepOurs(ours) => {
                self.add(Local { set_aside: true, ..local(Role::Watching) }).await;
                (ours, true)
            }
            Answer::Continue(ours, role) => {
                let local = Local { role, ..untrack(|| ours.local()) };
                copies::continue_with(ours, &self.event, local).await.then_some(())?;
                (ours, role == Role::Leading)
            }
        };
        if is_chosen {
            lead::set_others_aside(session).await;
        }
        let local = untrack(|| session.local());
        session.set_local(Local {
            deleted: false,
            set_aside: local.set_aside && !is_chosen,
            ..local
        });
        Some(session)
    }

    async fn add(&self, local: Local) -> Session {
        Session::create(copies::with_free_id(self.event.clone()).await, local)
    }
}

/// What happened from an entry of the journal on.
fn steps(heading: &str, event: &Event, from: usize) -> AnyView {
    let history = event.history(text::language());
    let lines = history.iter().skip(from);
    let lines = lines.map(|line| format!("{}\u{2002}{}", system::format_time(line.at), line.text));
    super::titled_items(heading, lines.collect(), STEPS_SHOWN)
}
