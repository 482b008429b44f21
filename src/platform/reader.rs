//! Calls into the worker of `src/reader.rs`.

use futures::StreamExt;
use futures::channel::mpsc;
use gloo_events::EventListener;
use js_sys::{Array, Object, Reflect};
use wasm_bindgen::prelude::*;
use web_sys::{EventTarget, MessageEvent};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = EventTarget)]
    type Worker;

    #[wasm_bindgen(catch, constructor)]
    fn new(script: &str, options: &Object) -> Result<Worker, JsValue>;

    #[wasm_bindgen(catch, method, js_name = postMessage)]
    fn post(worker: &Worker, message: &Array) -> Result<(), JsValue>;

    #[wasm_bindgen(method)]
    fn terminate(worker: &Worker);
}

/// Each call has a worker of its own, which ends with it and gives its memory back.
struct Running(Worker);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

/// `call` is a function's name and its arguments. The error is that function's, or `None` if the
/// worker did not load or has crashed. Dropping the future stops the work at once.
pub async fn call(call: Array, on_progress: &dyn Fn(f32)) -> Result<String, Option<String>> {
    let options = Object::new();
    Reflect::set(&options, &"type".into(), &"module".into()).or(Err(None))?;
    let worker = Running(Worker::new("reader.js", &options).or(Err(None))?);
    let (sender, mut messages) = mpsc::unbounded();
    let _listeners = ["message", "error"].map(|name| {
        let sender = sender.clone();
        EventListener::new(&worker.0, name, move |event| {
            let _ = sender.unbounded_send(event.dyn_ref().map(MessageEvent::data));
        })
    });
    worker.0.post(&call).or(Err(None))?;
    loop {
        let message = messages.next().await.flatten().ok_or(None)?;
        if let Some(share) = message.as_f64() {
            on_progress(share as f32);
            continue;
        }
        let answer: Array = message.unchecked_into();
        let text = answer.get(1).as_string();
        return if answer.get(0).is_truthy() { text.ok_or(None) } else { Err(text) };
    }
}
