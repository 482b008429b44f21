//! The preview of one arriving event, and what accepting it does.

use std::rc::Rc;

use leptos::prelude::*;
use turnierwart_tournament::Event;
use turnierwart_tournament::files::Placement;
use wasm_bindgen_futures::spawn_local;

use super::matching::Matching;
use super::{inbox, items, paragraph};
use crate::platform::system;
use crate::route::{self, Route, Tab};
use crate::store::{Local, Role, Session, copies};
use crate::text::{self, transfer as words};
use crate::ui::{self, Action, Tone, notice, sheet};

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
    KeepOurs(Session, Role),
    KeepTheirs(Role),
}

struct Arrival {
    event: Event,
    source: Source,
    copies: Vec<Session>,
    placement: Placement,
    matching: Matching,
}

async fn place(event: &Event) -> (Vec<Session>, Placement) {
    let copies = copies::sessions_of(event.origin()).await;
    let stored: Vec<Event> = copies.iter().map(|copy| copy.peek(Event::clone)).collect();
    (copies, Placement::of(event, &stored))
}

pub(super) async fn show(event: Event, source: Source) {
    let ((copies, placement), matching) = (place(&event).await, Matching::new(&event));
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
        let action = |(label, answer)| -> (&str, Action) {
            let arrival = self.clone();
            (label, Rc::new(move || spawn_local(arrival.clone().accept(answer))))
        };
        views.push(super::answers(answers.into_iter().map(action).collect()));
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
                let leads = self.source == Source::HandOver
                    || self.event.finished_at().is_some()
                    || role_of(stored) == Role::Leading;
                let role = if leads { Role::Leading } else { Role::Watching };
                return vec![
                    (words::keep_ours(), Answer::KeepOurs(ours, role)),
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
        if matches!(answer, Answer::KeepOurs(..) | Answer::KeepTheirs(_)) {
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
        let session = match answer {
            Answer::Open(ours) => ours,
            _ if place(&self.event).await.1 != self.placement => return None,
            Answer::Add(role) => self.add(Local { role, ..Local::default() }).await,
            Answer::KeepTheirs(role) => {
                copies::choose(self.add(Local { role, ..Local::default() }).await, role).await
            }
            Answer::KeepOurs(ours, role) => {
                self.add(Local { role: Role::Watching, set_aside: true, ..Local::default() }).await;
                copies::choose(ours, role).await
            }
            Answer::Continue(ours, role) => {
                copies::continue_with(ours, &self.event, role).await.then_some(())?;
                if role == Role::Leading { copies::choose(ours, role).await } else { ours }
            }
        };
        session.set_local(Local { deleted: false, ..untrack(|| session.local()) });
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
