//! When the end of an event is the moment to ask for a backup.

const HOUR: i64 = 3_600_000;
const EVENING: i64 = 12 * HOUR;
const REST: i64 = 14 * 24 * HOUR;

/// Times are in milliseconds since 1970.
#[derive(Clone, Copy, Debug)]
pub struct Reminder {
    /// The browser has promised to keep the data. Without that it may be gone within a week.
    pub is_persistent: bool,
    pub last_backup: Option<i64>,
    pub last_put_off: Option<i64>,
}

impl Reminder {
    pub fn is_due(self, finished_at: i64, now: i64) -> bool {
        let rest = if self.is_persistent { REST } else { EVENING };
        // A time in the future, from a clock that was set wrong, must not silence it for good.
        let is_recent = |at: i64| (0..rest).contains(&now.saturating_sub(at));
        let is_backed_up = self.last_backup.is_some_and(|at| (finished_at..=now).contains(&at));
        !is_backed_up && !self.last_backup.into_iter().chain(self.last_put_off).any(is_recent)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const DAY: i64 = 24 * HOUR;

    #[test]
    fn without_the_browsers_promise_it_rests_for_an_evening_and_with_it_for_two_weeks() {
        for (last_backup, last_put_off) in [(Some(0), None), (None, Some(0))] {
            let due = |is_persistent| {
                let reminder = Reminder { is_persistent, last_backup, last_put_off };
                [3 * HOUR, DAY, 7 * DAY, 14 * DAY].map(|now| reminder.is_due(now, now))
            };
            assert_eq!(due(false), [false, true, true, true]);
            assert_eq!(due(true), [false, false, false, true]);
        }
    }

    #[test]
    fn an_event_that_is_in_a_backup_needs_none_unless_that_lies_in_the_future() {
        let reminder =
            Reminder { is_persistent: false, last_backup: Some(9 * DAY), last_put_off: None };
        assert!(!reminder.is_due(DAY, 100 * DAY));
        assert!(reminder.is_due(DAY, 2 * DAY));
    }
}
