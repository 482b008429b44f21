//! A rename on the roster, passed on to the events.

use turnierwart_tournament::{Command, Person};

use super::{EventList, Events, LoadError, Role};
use crate::state::saving::StorageError;

impl Events {
    /// Gives a person's name to their entries in the running events that this device leads.
    pub async fn pass_on_name(self, person: Person) -> Result<(), StorageError> {
        let listings = self.list(EventList::Running, None).await?;
        for listing in listings.iter().filter(|listing| listing.local.role == Role::Leading) {
            let session = match self.open(listing.summary.id).await {
                Ok(session) => session,
                Err(LoadError::Storage(error)) => return Err(error),
                Err(_) => continue,
            };
            for player in session.peek(|event| event.players().to_vec()) {
                if player.name != person.name && person.ids().any(|id| id == player.person) {
                    session.send(Command::Rename(player.id, person.name.clone()));
                }
            }
        }
        Ok(())
    }
}
