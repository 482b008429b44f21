//! What may still change when an event is finished: its notes and its title.

use super::{Decision, ensure};
use crate::journal::fact::Fact;
use crate::{Event, Note, Refusal, Settings};

pub(super) fn note(event: &Event, note: Note) -> Decision {
    let note = note.checked()?;
    if let Note::Deck { person, .. } = note {
        let is_entered = event.players().iter().any(|player| player.person == person);
        ensure(is_entered, Refusal::NoSuchPlayer)?;
    }
    ensure(!event.notes.has(&note), Refusal::NothingChanges)?;
    Ok(vec![Fact::Noted(Box::new(note))])
}

pub(super) fn title(event: &Event, title: String) -> Decision {
    let settings = Settings { title, ..event.settings.clone() }.checked()?;
    ensure(settings != event.settings, Refusal::NothingChanges)?;
    Ok(vec![Fact::Configured(Box::new(settings))])
}
