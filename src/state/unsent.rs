//! What was typed into a sheet and not sent yet. It is there again when the sheet opens again.

use std::any::Any;
use std::collections::HashMap;
use std::marker::PhantomData;

use leptos::prelude::*;

#[derive(Clone, Copy, Default)]
pub(super) struct AllUnsent(RwSignal<HashMap<String, Box<dyn Any + Send + Sync>>>);

#[derive(Clone, Copy)]
pub struct Unsent<T> {
    all: AllUnsent,
    key: StoredValue<String>,
    value: PhantomData<T>,
}

pub fn use_unsent<T>(key: String) -> Unsent<T> {
    Unsent { all: expect_context(), key: StoredValue::new(key), value: PhantomData }
}

impl<T: Copy + Send + Sync + 'static> Unsent<T> {
    pub fn get(self) -> Option<T> {
        self.all.0.read().get(&*self.key.read_value())?.downcast_ref().copied()
    }

    pub fn set(self, value: T) {
        self.all.0.write().insert(self.key.get_value(), Box::new(value));
    }

    pub fn forget(self) {
        self.all.0.write().remove(&*self.key.read_value());
    }
}
