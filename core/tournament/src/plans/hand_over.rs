//! What travels with the lead, and what two devices' clocks do to it.

use crate::journal::fact::Fact;
use crate::{CalledDraft, ClockCommand, Command, Event, Refusal, Stamp};

/// A file that seems this much older than its arrival has simply been on its way.
const USUAL_WAY: i64 = 60_000;
/// Clocks that differ by less agree.
const AGREEMENT: i64 = 2_000;

/// What a hand-over file holds beside the event.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HandOver {
    /// By the sender's clock. Version 1 did not note it.
    pub sent_at: Option<i64>,
    pub called_draft: Option<CalledDraft>,
}

/// How the sender's clock stands to this device's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clocks {
    /// They agree, or nothing is being timed.
    Agree,
    /// The file comes from the future, so the sender's clock is this far ahead.
    SenderAhead(i64),
    /// The file has been on its way this long, or the sender's clock is this far behind.
    Unknown(i64),
}

impl HandOver {
    /// The event as a hand-over file holds it. The sender takes this copy as its own only once the
    /// file has left, so a cancelled share leaves no trace and Undo goes on working.
    pub fn logged(mut event: Event, is_sent_again: bool, stamp: Stamp) -> Result<Event, Refusal> {
        let last = event.journal.entries().last();
        if !(is_sent_again && last.is_some_and(|entry| entry.facts == [Fact::HandedOver])) {
            event.execute(Command::HandOver, stamp)?;
        }
        Ok(event)
    }

    pub(super) fn clocks(&self, event: &Event, arrived_at: i64) -> Clocks {
        let is_timed = |&sent_at: &i64| {
            !running_clocks(event).is_empty()
                || self.called_draft.is_some_and(|d| d.is_running(sent_at))
        };
        match self.sent_at.filter(is_timed).map(|sent_at| arrived_at.saturating_sub(sent_at)) {
            Some(age) if age < -AGREEMENT => Clocks::SenderAhead(age.saturating_neg()),
            Some(age) if age > USUAL_WAY => Clocks::Unknown(age),
            _ => Clocks::Agree,
        }
    }

    /// Gives the round's clock and the called draft the time that they had left when sent.
    pub(super) fn count_from_arrival(&mut self, event: &mut Event, arrival: Stamp) {
        let Some(sent_at) = self.sent_at else { return };
        for pod in running_clocks(event) {
            let sending = Stamp { at: sent_at, ..arrival };
            if event.execute(Command::Clock(ClockCommand::Pause).in_pod(pod), sending).is_ok() {
                // A clock that could be paused can be started.
                let _ = event.execute(Command::Clock(ClockCommand::Start).in_pod(pod), arrival);
            }
        }
        if let Some(draft) = self.called_draft.as_mut().filter(|draft| draft.is_running(sent_at)) {
            draft.pause(sent_at);
            draft.resume(arrival.at);
        }
    }
}

/// One of the pods for each running clock; none for a clock that all share.
fn running_clocks(event: &Event) -> Vec<Option<usize>> {
    let mut pods: Vec<_> =
        event.pod_clocks().iter().map(|(pods, _)| pods.first().copied()).collect();
    pods.extend(pods.is_empty().then_some(None));
    pods.retain(|&pod| event.clock_in(pod).is_some_and(|clock| clock.ends_at().is_some()));
    pods
}
