//! What a club keeps beside the journals: series, the photos of decks, and the ticks at the door.

pub mod door;
pub mod photos;
mod series;

pub use series::use_series;
use turnierwart_tournament::Event;
use turnierwart_tournament::format::club::{SERIES, photo_key, photos_of};

use super::changes::Writer;
use super::saving::StorageError;

impl Writer {
    /// The records that travel in an event's file: its series, and the photos of its decks.
    pub async fn club_records(self, event: &Event) -> Result<Vec<(String, String)>, StorageError> {
        let decks = event.players().iter().filter_map(|player| event.deck(player.id));
        let photos: Vec<String> =
            decks.filter_map(|deck| Some(photo_key(event.origin(), deck.photo?))).collect();
        let mut records = Vec::new();
        if !photos.is_empty() {
            records = self.saves_under(&photos_of(event.origin())).await?;
            records.retain(|(key, _)| photos.contains(key));
        }
        if let Some(name) = event.series() {
            let series = self.saves_under(SERIES).await?.into_iter();
            records.extend(series.filter(|(_, text)| series::is_called(text, name)));
        }
        Ok(records)
    }
}
