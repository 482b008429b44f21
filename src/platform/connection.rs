//! The connection to IndexedDB. rexie sets the database up and reads it. Writes go through a plain
//! handle, because rexie does not tell why a transaction was aborted.

use std::{cell::RefCell, rc::Rc};

use futures::future::{FutureExt, LocalBoxFuture, Shared};
use js_sys::{Array, Promise};
use rexie::{ObjectStore, Rexie, RexieBuilder, TransactionMode};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Event, IdbDatabase, IdbRequest, IdbTransaction, IdbTransactionMode};

use super::browser::{self, window};

/// `public/crash.js` reads this database too.
const NAME: &str = "turnierwart";
/// Fixed for ever, because an upgrade through rexie deletes every store that it is not told of.
/// Records carry their own versions instead.
pub const STORES: [&str; 5] = ["events", "entries", "summaries", "players", "saves"];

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

impl StorageError {
    /// rexie passes an exception's name on only inside its message.
    fn with_cause(cause: String) -> Self {
        if cause.contains("QuotaExceededError") { Self::Full } else { Self::Failed(cause) }
    }

    /// For a failure before any transaction has begun.
    fn unavailable(error: impl Into<Self>) -> Self {
        match error.into() {
            Self::Failed(cause) => Self::Unavailable(cause),
            other => other,
        }
    }

    fn is_lost_connection(&self) -> bool {
        match self {
            Self::Unavailable(_) => true,
            Self::Failed(cause) => cause.contains("UnknownError"),
            Self::Conflict | Self::Full => false,
        }
    }
}

impl From<rexie::Error> for StorageError {
    fn from(error: rexie::Error) -> Self {
        Self::with_cause(match error {
            rexie::Error::IdbError(cause) => cause.to_string(),
            other => other.to_string(),
        })
    }
}

impl From<JsValue> for StorageError {
    fn from(error: JsValue) -> Self {
        Self::with_cause(browser::describe(&error))
    }
}

struct Connection {
    reader: Rexie,
    writer: IdbDatabase,
}

type Opening = Shared<LocalBoxFuture<'static, Result<Rc<Connection>, StorageError>>>;

thread_local! {
    /// Shared while it opens, so that early callers wait for one connection.
    static CONNECTION: RefCell<Option<Opening>> = const { RefCell::new(None) };
}

pub async fn read<T>(
    store: &str,
    work: impl AsyncFn(rexie::Store) -> Result<T, rexie::Error>,
) -> Result<T, StorageError> {
    connected(async |connection| {
        let transaction = connection.reader.transaction(&[store], TransactionMode::ReadOnly);
        Ok(work(transaction.map_err(StorageError::unavailable)?.store(store)?).await?)
    })
    .await
}

/// Stores all that `work` does, or nothing. It must await nothing but the transaction's own
/// requests, or the browser commits half of it.
pub async fn write(
    work: impl AsyncFn(&IdbTransaction) -> Result<(), StorageError>,
) -> Result<(), StorageError> {
    connected(async |connection| {
        let stores: Array = STORES.into_iter().map(JsValue::from).collect();
        let transaction = connection
            .writer
            .transaction_with_str_sequence_and_mode(&stores, IdbTransactionMode::Readwrite)
            .map_err(StorageError::unavailable)?;
        work(&transaction).await.inspect_err(|_| _ = transaction.abort())?;
        Ok(end_of(&transaction).await?)
    })
    .await
}

/// A connection is lost when site data is cleared, and in Safari at any time. `work` then runs once
/// more on a new one.
async fn connected<T>(
    work: impl AsyncFn(&Connection) -> Result<T, StorageError>,
) -> Result<T, StorageError> {
    let mut is_last_try = false;
    loop {
        let opening = CONNECTION.with_borrow_mut(|slot| {
            slot.get_or_insert_with(|| open().boxed_local().shared()).clone()
        });
        let outcome = match opening.clone().await {
            Ok(connection) => work(&connection).await,
            Err(error) => Err(StorageError::unavailable(error)),
        };
        if !outcome.as_ref().is_err_and(StorageError::is_lost_connection) {
            return outcome;
        }
        discard(opening);
        if is_last_try {
            return outcome;
        }
        is_last_try = true;
    }
}

/// The last of those who use a lost connection closes it.
fn discard(opening: Opening) {
    CONNECTION.with_borrow_mut(|slot| slot.take_if(|current| current.ptr_eq(&opening)));
    let connection = opening.now_or_never().and_then(Result::ok).and_then(Rc::into_inner);
    if let Some(Connection { reader, writer }) = connection {
        reader.close();
        writer.close();
    }
}

async fn open() -> Result<Rc<Connection>, StorageError> {
    let stores = STORES.into_iter().map(ObjectStore::new);
    let builder = stores.fold(Rexie::builder(NAME).version(1), RexieBuilder::add_object_store);
    let reader = builder.build().await?;

    let factory = window().indexed_db()?.ok_or(JsValue::from("the browser has no IndexedDB"))?;
    let request = factory.open(NAME)?;
    // Had the database been deleted just now, this would make one without any stores.
    let creating = request.clone();
    browser::listen(&request, "upgradeneeded", move |_: &Event| {
        let _ = creating.transaction().map(|creation| creation.abort());
    });
    let writer: IdbDatabase = result_of(&request).await?.unchecked_into();
    // An open handle would keep the database from being deleted.
    let blocking = writer.clone();
    browser::listen(&writer, "versionchange", move |_: &Event| blocking.close());
    Ok(Rc::new(Connection { reader, writer }))
}

pub async fn result_of(request: &IdbRequest) -> Result<JsValue, JsValue> {
    let settled = Promise::new(&mut |succeed, fail| {
        request.set_onsuccess(Some(&succeed));
        request.set_onerror(Some(&fail));
    });
    match JsFuture::from(settled).await {
        Ok(_) => request.result(),
        Err(_) => Err(request.error()?.into()),
    }
}

/// Browsers check the quota only here, after every request has succeeded.
async fn end_of(transaction: &IdbTransaction) -> Result<(), JsValue> {
    let ended = Promise::new(&mut |complete, abort| {
        transaction.set_oncomplete(Some(&complete));
        transaction.set_onabort(Some(&abort));
    });
    match JsFuture::from(ended).await {
        Ok(_) => Ok(()),
        Err(_) => Err(transaction.error().map_or("the write was aborted".into(), Into::into)),
    }
}
