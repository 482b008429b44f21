use std::collections::BTreeMap;

use crate::{Call, Clock, Id};

/// Which calls of an event one device has sounded. It stays outside the journal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Alarm {
    /// The latest call of each round's clock, since undo can bring an earlier round back.
    pub(crate) sounded: BTreeMap<Id, Call>,
}

impl Alarm {
    /// The call to sound now, if any. A missed call is given once, and only the latest; time added
    /// to the clock makes a call due again.
    pub fn advance(&mut self, clock: &Clock, now: i64) -> Option<Call> {
        clock.ends_at()?;
        let call = clock.call(now);
        let sounded = match call {
            Some(call) => self.sounded.insert(clock.period, call),
            None => self.sounded.remove(&clock.period),
        };
        call.filter(|_| call > sounded)
    }
}
