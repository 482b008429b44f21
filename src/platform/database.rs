//! Text records in IndexedDB. A [`Batch`] is written whole or not at all.

use futures::future::join;
use js_sys::Promise;
use rexie::KeyRange;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbTransaction, StorageManager};

use super::browser::{self, window};
pub use super::connection::StorageError;
use super::connection::{self, STORES, result_of};

/// Requests of a transaction that are made in one task.
const AT_ONCE: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Store {
    Events,
    Entries,
    Summaries,
    Players,
    Saves,
}

impl Store {
    pub fn name(self) -> &'static str {
        STORES[self as usize]
    }
}

pub async fn get(store: Store, key: &str) -> Result<Option<String>, StorageError> {
    let value = connection::read(store.name(), async |store| store.get(key.into()).await);
    Ok(value.await?.map(text_of))
}

/// Keys and values of the records whose key starts with `prefix`, in key order.
pub async fn list(store: Store, prefix: &str) -> Result<Vec<(String, String)>, StorageError> {
    list_first(store, prefix, None).await
}

/// Like [`list`], with at most `limit` records.
pub async fn list_first(
    store: Store,
    prefix: &str,
    limit: Option<u32>,
) -> Result<Vec<(String, String)>, StorageError> {
    connection::read(store.name(), async |store| {
        let range = Some(range(prefix)?);
        let (keys, values) =
            join(store.get_all_keys(range.clone(), limit), store.get_all(range, limit)).await;
        Ok(keys?.into_iter().map(text_of).zip(values?.into_iter().map(text_of)).collect())
    })
    .await
}

pub async fn count(store: Store, prefix: &str) -> Result<usize, StorageError> {
    let count =
        connection::read(store.name(), async |store| store.count(Some(range(prefix)?)).await);
    Ok(count.await? as usize)
}

/// Whether the browser has promised not to clear the storage when space runs short.
pub async fn is_persistent() -> bool {
    ask_storage(StorageManager::persisted).await
}

/// Asks for that promise and returns whether it was given.
pub async fn request_persistence() -> bool {
    ask_storage(StorageManager::persist).await
}

async fn ask_storage(question: fn(&StorageManager) -> Result<Promise, JsValue>) -> bool {
    let storage = browser::present(window().navigator().storage());
    let Ok(answer) = storage.and_then(|storage| question(&storage)) else { return false };
    JsFuture::from(answer).await.is_ok_and(|answer| answer.is_truthy())
}

/// Changes that are applied in order, in one transaction.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    expectations: Vec<(Store, String, Option<String>)>,
    changes: Vec<(Store, Change)>,
}

#[derive(Clone, Debug)]
enum Change {
    Put(String, String),
    Delete(String),
    DeletePrefix(String),
}

impl Batch {
    pub fn put(
        &mut self,
        store: Store,
        key: impl Into<String>,
        value: impl Into<String>,
    ) -> &mut Self {
        self.changes.push((store, Change::Put(key.into(), value.into())));
        self
    }

    pub fn delete(&mut self, store: Store, key: impl Into<String>) -> &mut Self {
        self.changes.push((store, Change::Delete(key.into())));
        self
    }

    pub fn delete_prefix(&mut self, store: Store, prefix: impl Into<String>) -> &mut Self {
        self.changes.push((store, Change::DeletePrefix(prefix.into())));
        self
    }

    /// Makes the commit fail with [`StorageError::Conflict`] unless the record has this value
    /// (`None`: is absent) before the batch's changes.
    pub fn expect(
        &mut self,
        store: Store,
        key: impl Into<String>,
        value: Option<String>,
    ) -> &mut Self {
        self.expectations.push((store, key.into(), value));
        self
    }

    pub fn append(&mut self, other: Self) {
        self.expectations.extend(other.expectations);
        self.changes.extend(other.changes);
    }

    /// `Ok` means that all of it is stored, an error that none of it is.
    pub async fn commit(&self) -> Result<(), StorageError> {
        self.commit_with(|_| ()).await
    }

    /// `progress` hears the share of a long batch that is done.
    pub async fn commit_with(&self, progress: impl Fn(f32)) -> Result<(), StorageError> {
        connection::write(async |transaction| self.apply(transaction, &progress).await).await
    }

    async fn apply(
        &self,
        transaction: &IdbTransaction,
        progress: &impl Fn(f32),
    ) -> Result<(), StorageError> {
        let total = (self.expectations.len() + self.changes.len()) as f32;
        for (done, expectations) in (0..).step_by(AT_ONCE).zip(self.expectations.chunks(AT_ONCE)) {
            progress(done as f32 / total);
            let mut requests = Vec::new();
            for (store, key, _) in expectations {
                requests.push(transaction.object_store(store.name())?.get(&key.into())?);
            }
            // Requests are answered in order.
            result_of(&requests[requests.len() - 1]).await?;
            for (request, (.., expected)) in requests.iter().zip(expectations) {
                let stored = request.result()?;
                if (!stored.is_undefined()).then(|| text_of(stored)) != *expected {
                    return Err(StorageError::Conflict);
                }
            }
        }
        for (count, (store, change)) in (1..).zip(&self.changes) {
            let store = transaction.object_store(store.name())?;
            let request = match change {
                Change::Put(key, value) => store.put_with_key(&value.into(), &key.into())?,
                Change::Delete(key) => store.delete(&key.into())?,
                Change::DeletePrefix(prefix) => store.delete(&range(prefix)?.into())?,
            };
            // Waiting for a request gives the browser a turn, and keeps the transaction open.
            if count % AT_ONCE == 0 {
                result_of(&request).await?;
                progress((self.expectations.len() + count) as f32 / total);
            }
        }
        Ok(())
    }
}

fn range(prefix: &str) -> Result<KeyRange, rexie::Error> {
    Ok(KeyRange::bound(&prefix.into(), &format!("{prefix}\u{ffff}").into(), None, None)?)
}

/// A value that is not text is damage. It comes out as JSON, so that it can still be saved out.
fn text_of(value: JsValue) -> String {
    let json = || js_sys::JSON::stringify(&value).ok().and_then(|json| json.as_string());
    value.as_string().or_else(json).unwrap_or_else(|| "null".to_owned())
}
