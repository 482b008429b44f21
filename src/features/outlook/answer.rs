//! Runs the calculation in slices, between which the screen responds.

use leptos::prelude::*;
use leptos::task::spawn_local_scoped_with_cancellation;
use turnierwart_tournament::{Event, Outlook, PlayerId, Prospect, Standing};

use crate::platform::{frames, system};
use crate::state::events::EventSession;

const SLICE_MS: i64 = 12;

#[derive(Clone, PartialEq)]
pub(super) struct Line {
    pub player: PlayerId,
    pub name: String,
    pub points: u32,
    pub prospect: Prospect,
}

#[derive(Clone)]
pub(super) enum Answer {
    Working,
    Ready { lines: Vec<Line>, expected_draws: Vec<u32> },
    Unavailable,
}

/// With the progress in percent. It starts again whenever the event changes, so no verdict outlives
/// the results it came from.
pub(super) fn follow_answer(session: EventSession) -> (ReadSignal<Answer>, ReadSignal<usize>) {
    let ((answer, set_answer), (progress, set_progress)) = (signal(Answer::Working), signal(0));
    Effect::new(move || {
        let Some(mut outlook) = session.with(|event| event.outlook(event.revision() as u64)) else {
            return set_answer.set(Answer::Unavailable);
        };
        set_answer.set(Answer::Working);
        spawn_local_scoped_with_cancellation(async move {
            loop {
                set_progress.set(outlook.progress());
                frames::yield_now().await;
                if let Some(prospects) = work_a_while(&mut outlook) {
                    let lines = session.peek(|event| lines(event, &prospects));
                    let expected_draws = outlook.expected_draws();
                    return set_answer.set(Answer::Ready { lines, expected_draws });
                }
            }
        });
    });
    (answer, progress)
}

fn work_a_while(outlook: &mut Outlook) -> Option<Vec<(PlayerId, Prospect)>> {
    let start = system::now();
    loop {
        let prospects = outlook.advance();
        if prospects.is_some() || !(0..SLICE_MS).contains(&(system::now() - start)) {
            return prospects;
        }
    }
}

/// In the order of the standings.
fn lines(event: &Event, prospects: &[(PlayerId, Prospect)]) -> Vec<Line> {
    let line = |Standing { player, record, .. }| {
        let position = prospects.binary_search_by_key(&player, |entry| entry.0).ok()?;
        let name = event.name(player).to_owned();
        Some(Line { player, name, points: record.points(), prospect: prospects[position].1 })
    };
    event.standings().into_iter().filter_map(line).collect()
}
