//! The copies that this device has of an event.

use leptos::prelude::untrack;
use turnierwart_tournament::{Event, Id, Relation};

use super::shelves::{self, Listing, Shelf};
use super::{Local, Role, Session, new_id};
use crate::platform::database::{self, Store};

/// Deleted events too.
pub(super) async fn all_listings() -> Vec<Listing> {
    let mut listings = Vec::new();
    for shelf in [Shelf::Running, Shelf::Finished, Shelf::Deleted] {
        listings.extend(shelves::read(shelf, None).await);
    }
    listings
}

/// Every readable copy with this origin, the one that counts first.
pub async fn sessions_of(origin: Id) -> Vec<Session> {
    let mut sessions = Vec::new();
    for listing in all_listings().await.iter().filter(|listing| listing.summary.origin == origin) {
        if let Ok(session) = Session::open(listing.summary.id).await {
            sessions.insert(if listing.local.set_aside { sessions.len() } else { 0 }, session);
        }
    }
    sessions
}

/// Of all copies of an event, only the chosen one counts, and only it can lead.
pub async fn choose(chosen: Session, role: Role) -> Session {
    let mark = |copy: Session, role, set_aside| {
        copy.set_local(Local { role, set_aside, ..untrack(|| copy.local()) });
    };
    for other in sessions_of(chosen.peek(Event::origin)).await {
        if other != chosen {
            mark(other, Role::Watching, true);
        }
    }
    mark(chosen, role, false);
    chosen
}

/// A diverged copy, or one whose stored namesake is damaged, gets an id of its own.
pub async fn with_free_id(event: Event) -> Event {
    let stored = database::get(Store::Events, &event.id().to_string()).await;
    let is_taken = Session::find(event.id()).is_some() || matches!(stored, Ok(Some(_)));
    if is_taken { event.with_id(new_id()) } else { event }
}

/// Brings a session up to a copy that continues it. Returns whether the session has all of the
/// copy afterwards: it has not if another window wrote first.
pub async fn continue_with(session: Session, copy: &Event, role: Role) -> bool {
    if session.continue_with(copy.clone(), Local { role, ..untrack(|| session.local()) }) {
        // A failed write shows on every page, and the session keeps the entries.
        let _ = session.saved().await;
    }
    matches!(session.peek(|ours| ours.relation(copy)), Relation::Same | Relation::Older)
}
