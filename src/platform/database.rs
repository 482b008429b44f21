//! Text records in IndexedDB. A [`Batch`] is written whole or not at all.

use std::{cell::RefCell, rc::Rc};

use futures::future::{FutureExt, LocalBoxFuture, Shared, join};
use rexie::{KeyRange, ObjectStore, Rexie, Transaction, TransactionMode, TransactionResult};
use wasm_bindgen::JsValue;

use super::js;

/// `public/crash.js` reads this database too.
const NAME: &str = "turnierwart";
/// Fixed for ever, because an upgrade through rexie deletes every store that it is not told of.
/// Records carry their own versions instead.
const STORES: [&str; 5] = ["events", "entries", "summaries", "players", "saves"];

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

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StorageError {
    #[error("another window changed the record")]
    Conflict,
    #[error("the storage is full")]
    Full,
    #[error("the storage is unavailable: {0}")]
    Unavailable(String),
    #[error("the storage failed: {0}")]
    Failed(String),
}

impl From<rexie::Error> for StorageError {
    fn from(error: rexie::Error) -> Self {
        let cause = match error {
            rexie::Error::IdbError(cause) => cause.to_string(),
            other => other.to_string(),
        };
        // The exception's name reaches us only inside the message.
        if cause.contains("QuotaExceededError") { Self::Full } else { Self::Failed(cause) }
    }
}

pub async fn get(store: Store, key: &str) -> Result<Option<String>, StorageError> {
    Ok(reader(store).await?.get(key.into()).await?.map(text_of))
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
    let range = Some(range(prefix)?);
    let store = reader(store).await?;
    let (keys, values) =
        join(store.get_all_keys(range.clone(), limit), store.get_all(range, limit)).await;
    Ok(keys?.into_iter().map(text_of).zip(values?.into_iter().map(text_of)).collect())
}

pub async fn count(store: Store, prefix: &str) -> Result<usize, StorageError> {
    Ok(reader(store).await?.count(Some(range(prefix)?)).await? as usize)
}

/// Whether the browser has promised not to clear the storage when space runs short.
pub async fn is_persistent() -> bool {
    js::ask(&js::navigator("storage"), "persisted", &[])
        .await
        .is_ok_and(|answer| answer.is_truthy())
}

/// Asks for that promise and returns whether it was given.
pub async fn request_persistence() -> bool {
    js::ask(&js::navigator("storage"), "persist", &[]).await.is_ok_and(|answer| answer.is_truthy())
}

/// Changes that are applied in order, in one transaction.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    expectations: Vec<(Store, String, Option<String>)>,
    changes: Vec<(Store, Change)>,
}

#[derive(Clone, Debug)]
enum Change {
    /// Neighbouring puts go out together, without a round trip to the database for each.
    Put(Vec<(String, String)>),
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
        let record = (key.into(), value.into());
        match self.changes.last_mut() {
            Some((last, Change::Put(records))) if *last == store => records.push(record),
            _ => self.changes.push((store, Change::Put(vec![record]))),
        }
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
        let transaction = begin(&STORES, TransactionMode::ReadWrite).await?;
        if let Err(error) = self.apply(&transaction).await {
            roll_back(transaction).await;
            return Err(error);
        }
        match transaction.done().await? {
            TransactionResult::Committed => Ok(()),
            // Browsers check the quota last, after every request has succeeded. rexie does not
            // pass the reason on, so a rarer one, such as a failing disk, is reported the same way.
            TransactionResult::Aborted => Err(StorageError::Full),
        }
    }

    /// Must await nothing but the transaction's own requests, or the browser commits it half done.
    async fn apply(&self, transaction: &Transaction) -> Result<(), StorageError> {
        for (store, key, expected) in &self.expectations {
            if transaction.store(store.name())?.get(key.into()).await?.map(text_of) != *expected {
                return Err(StorageError::Conflict);
            }
        }
        for (store, change) in &self.changes {
            let store = transaction.store(store.name())?;
            match change {
                Change::Put(records) => {
                    store
                        .put_all(
                            records.iter().map(|(key, value)| (value.into(), Some(key.into()))),
                        )
                        .await?;
                }
                Change::Delete(key) => store.delete(key.into()).await?,
                Change::DeletePrefix(prefix) => store.delete(range(prefix)?.into()).await?,
            }
        }
        Ok(())
    }
}

/// rexie commits a transaction that is merely dropped, also after a `put` has thrown.
async fn roll_back(transaction: Transaction) {
    // rexie's handlers throw when an abort cancels several requests, so let those finish first.
    if let Ok(store) = transaction.store(Store::Events.name()) {
        let _ = store.key_exists("".into()).await;
    }
    // This fails only if the browser has aborted the transaction already.
    let _ = transaction.abort().await;
}

type Connection = Shared<LocalBoxFuture<'static, Result<Rc<Rexie>, StorageError>>>;

thread_local! {
    /// Shared while it opens, so that early callers wait for one connection.
    static CONNECTION: RefCell<Option<Connection>> = const { RefCell::new(None) };
}

async fn open() -> Result<Rc<Rexie>, StorageError> {
    let stores = STORES.into_iter().map(ObjectStore::new);
    let builder = stores
        .fold(Rexie::builder(NAME).version(1), |builder, store| builder.add_object_store(store));
    builder.build().await.map(Rc::new).map_err(unavailable)
}

/// A connection closes without notice when site data is cleared, so a failure gets a second try.
async fn begin(stores: &[&str], mode: TransactionMode) -> Result<Transaction, StorageError> {
    match try_to_begin(stores, mode).await {
        Err(_) => try_to_begin(stores, mode).await,
        begun => begun,
    }
}

async fn try_to_begin(stores: &[&str], mode: TransactionMode) -> Result<Transaction, StorageError> {
    let connection = CONNECTION
        .with_borrow_mut(|slot| slot.get_or_insert_with(|| open().boxed_local().shared()).clone());
    let database = connection.clone().await;
    let begun = database
        .clone()
        .and_then(|database| database.transaction(stores, mode).map_err(unavailable));
    if begun.is_err() {
        CONNECTION.with_borrow_mut(|slot| slot.take_if(|current| current.ptr_eq(&connection)));
        drop(connection);
        if let Some(database) = database.ok().and_then(Rc::into_inner) {
            database.close();
        }
    }
    begun
}

async fn reader(store: Store) -> Result<rexie::Store, StorageError> {
    Ok(begin(&[store.name()], TransactionMode::ReadOnly).await?.store(store.name())?)
}

fn unavailable(error: rexie::Error) -> StorageError {
    match error.into() {
        StorageError::Failed(cause) => StorageError::Unavailable(cause),
        other => other,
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
