//! Files that arrive: dropped, pasted, shared to the app, or opened with it.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, Event, File};

use super::files::{self, FileError};
use super::js;

pub struct Incoming {
    /// Empty for text that was pasted or shared without a file.
    pub name: String,
    pub content: Result<Vec<u8>, FileError>,
}

#[derive(Clone, Copy)]
pub struct Inbox {
    /// Called once for each file.
    pub receive: fn(Incoming),
    /// In bytes.
    pub limit: usize,
}

impl Inbox {
    /// A drop or paste that a screen has handled itself, with `prevent_default`, is left alone.
    pub fn listen(self) {
        self.accept_drops();
        self.accept_pastes();
        self.accept_launches();
        spawn_local(self.collect_share());
    }

    pub async fn read(self, files: Vec<File>) {
        for file in files {
            let name = file.name();
            (self.receive)(Incoming { name, content: files::read(file, self.limit).await });
        }
    }

    fn accept_drops(self) {
        // Left to itself, the browser would replace the app with the dropped file.
        js::listen(&js::window(), "dragover", |event| {
            if items(&js::get(&js::get(&event, "dataTransfer"), "types"))
                .iter()
                .any(|kind| kind == "Files")
            {
                event.prevent_default();
            }
        });
        js::listen(&js::window(), "drop", move |event| self.take_files(&event, "dataTransfer"));
    }

    fn accept_pastes(self) {
        js::listen(&js::window(), "paste", move |event| {
            self.take_files(&event, "clipboardData");
            if !event.default_prevented() && !is_in_a_field(&event) {
                let text =
                    js::call(&js::get(&event, "clipboardData"), "getData", &[&"text/plain".into()]);
                self.deliver_text(&text.unwrap_or_default());
            }
        });
    }

    fn accept_launches(self) {
        let consumer = Closure::<dyn Fn(JsValue)>::new(move |launch: JsValue| {
            spawn_local(async move {
                for handle in items(&js::get(&launch, "files")) {
                    match js::ask(&handle, "getFile", &[]).await {
                        Ok(file) => self.deliver_files(vec![file]).await,
                        Err(error) => self
                            .fail(js::get(&handle, "name").as_string().unwrap_or_default(), error),
                    }
                }
            });
        });
        let _ = js::call(
            &js::get(&js::window(), "launchQueue"),
            "setConsumer",
            &[&consumer.into_js_value()],
        );
    }

    /// The service worker keeps a shared form and opens the app with `?shared`.
    async fn collect_share(self) {
        let location = js::window().location();
        if location.search().as_deref() != Ok("?shared") {
            return;
        }
        if let Ok(history) = js::window().history() {
            let address = format!("./{}", location.hash().unwrap_or_default());
            let _ = history.replace_state_with_url(
                &history.state().unwrap_or_default(),
                "",
                Some(&address),
            );
        }
        let form = match files::fetch("share", "formData").await {
            Ok(form) => form,
            Err(error) => return self.fail(String::new(), error),
        };
        let mut files = items(&js::call(&form, "getAll", &[&"files".into()]).unwrap_or_default());
        // A form without a file still has the field, holding an empty, nameless one.
        files.retain(|file| js::get(file, "name").is_truthy() || js::get(file, "size").is_truthy());
        if files.is_empty() {
            self.deliver_text(&js::call(&form, "get", &[&"text".into()]).unwrap_or_default());
        }
        self.deliver_files(files).await;
    }

    fn take_files(self, event: &Event, source: &str) {
        let files = items(&js::get(&js::get(event, source), "files"));
        // A spreadsheet puts a picture of the copied cells beside their text.
        let is_pasted_picture = |file: &JsValue| {
            event.type_() == "paste"
                && js::get(file, "type").as_string().is_some_and(|kind| kind.starts_with("image/"))
        };
        if !event.default_prevented() && !files.iter().all(is_pasted_picture) {
            event.prevent_default();
            spawn_local(self.deliver_files(files));
        }
    }

    async fn deliver_files(self, files: Vec<JsValue>) {
        self.read(files.into_iter().filter_map(|file| file.dyn_into().ok()).collect()).await;
    }

    fn deliver_text(self, text: &JsValue) {
        let Some(text) = text.as_string().filter(|text| !text.trim().is_empty()) else { return };
        let limit = self.limit;
        let content = if text.len() > limit {
            Err(FileError::TooLarge { limit })
        } else {
            Ok(text.into_bytes())
        };
        (self.receive)(Incoming { name: String::new(), content });
    }

    fn fail(self, name: String, error: JsValue) {
        (self.receive)(Incoming { name, content: Err(files::unreadable(error)) });
    }
}

fn items(list: &JsValue) -> Vec<JsValue> {
    if list.is_object() { Array::from(list).to_vec() } else { Vec::new() }
}

fn is_in_a_field(event: &Event) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| {
        matches!(target.closest("input, textarea, [contenteditable]"), Ok(Some(_)))
    })
}
