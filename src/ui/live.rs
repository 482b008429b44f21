//! Views that follow signals. Leptos compiles its drawing code anew for every closure and item type;
//! behind a `Box` there is one copy in the bundle.

use std::hash::{DefaultHasher, Hash, Hasher};

use leptos::prelude::*;

/// Content that is drawn again when a signal that it reads changes.
pub fn live<V: IntoView + 'static>(draw: impl Fn() -> V + Send + 'static) -> AnyView {
    let draw: Box<dyn Fn() -> AnyView + Send> = Box::new(move || draw().into_any());
    draw.into_any()
}

type Row = (u64, Box<dyn FnOnce() -> AnyView + Send>);

/// A list in which an item keeps its elements, and so the focus, for as long as its key is there.
pub fn keyed<T: Send + 'static, K: Hash + 'static>(
    items: impl Fn() -> Vec<T> + Send + 'static,
    key: fn(&T) -> K,
    draw: impl Fn(T) -> AnyView + Clone + Send + 'static,
) -> AnyView {
    let row = move |item: T| -> Row {
        let (mut hasher, draw) = (DefaultHasher::new(), draw.clone());
        key(&item).hash(&mut hasher);
        (hasher.finish(), Box::new(move || draw(item)))
    };
    rows(Box::new(move || items().into_iter().map(&row).collect()))
}

fn rows(rows: Box<dyn Fn() -> Vec<Row> + Send>) -> AnyView {
    view! { <For each=rows key=|row| row.0 children=|row: Row| row.1() /> }.into_any()
}
