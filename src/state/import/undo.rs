//! Taking the last import back.

use turnierwart_tournament::plans::Changes;

use super::Importer;
use crate::state::progress::Progress;
use crate::state::saving::StorageError;

impl Importer {
    /// An event that was changed since goes to the deleted ones, and a person who has played
    /// since stays. After a failure it can be called again.
    pub async fn undo(self, progress: Progress) -> Result<(), StorageError> {
        let Some(last) = self.memory.get_untracked().and_then(|memory| memory.last) else {
            return Ok(());
        };
        let ids = [&last.events[..], &last.replaced].concat();
        let (mut events, basis) = self.stored(&ids, &progress.part(0.0, 0.8)).await?;
        let mut untouched = Vec::new();
        events.retain_mut(|stored| {
            let is_imported = !last.replaced.contains(&stored.event.id());
            let is_untouched = is_imported && stored.event.revision() == 1;
            untouched.extend(is_untouched.then(|| stored.event.id()));
            stored.status.deleted = is_imported;
            !is_untouched
        });
        self.copies
            .carry_out(Changes { events, ..Changes::default() }, &basis, progress.part(0.8, 0.9))
            .await?;
        self.events.erase_all(untouched).await?;
        let attendance = self.copies.attendance().await?;
        self.people.forget(last.people, attendance);
        self.people.saved().await?;
        self.remember(|memory| memory.last = None);
        Ok(())
    }
}
