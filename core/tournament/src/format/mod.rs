//! How everything is stored and exchanged. No other module knows a field's stored name, so the
//! model can change freely; a change here is a change of format (see `docs/storage.md`).
//!
//! What the app stores outside a journal ([`Summary`](crate::Summary), [`Person`](crate::Person),
//! [`Alarm`](crate::Alarm), [`CalledDraft`](crate::CalledDraft), [`Settings`](crate::Settings)) gets
//! its `Serialize` and `Deserialize` here, by way of a record type.

/// Stores a model type as a record type, with `From` one way and `TryFrom` the other.
macro_rules! stored_as {
    ($model:ty, $record:ty) => {
        impl serde::Serialize for $model {
            fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                serde::Serialize::serialize(&<$record>::from(self), out)
            }
        }

        impl<'de> serde::Deserialize<'de> for $model {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                let record: $record = serde::Deserialize::deserialize(input)?;
                TryFrom::try_from(record).map_err(serde::de::Error::custom)
            }
        }
    };
}

/// The same for a record that still has the model's shape: `serde(remote)` converts it, and stops
/// the build once the two differ.
macro_rules! stored_like {
    ($($model:ty => $record:ty),+ $(,)?) => {$(
        impl serde::Serialize for $model {
            fn serialize<S: serde::Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
                <$record>::serialize(self, out)
            }
        }

        impl<'de> serde::Deserialize<'de> for $model {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                <$record>::deserialize(input)
            }
        }
    )+};
}

pub(crate) mod backup;
pub mod club;
mod device;
pub(crate) mod entry;
pub(crate) mod file;
mod notes;
mod settings;
mod summary;
mod values;
mod version_1;

/// The version that is written: of files, of journal entries and of summaries.
pub const VERSION: u32 = 2;

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}
