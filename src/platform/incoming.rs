//! Files that arrive: dropped, pasted, shared to the app, or opened with it.

use std::rc::Rc;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{ClipboardEvent, DragEvent, Element, Event, File, FileSystemFileHandle, FormData};

use super::browser::{self, answer, window};
use super::files::{self, FileError};

#[wasm_bindgen]
extern "C" {
    type Launch;

    #[wasm_bindgen(method, getter)]
    fn files(launch: &Launch) -> Vec<FileSystemFileHandle>;

    #[wasm_bindgen(catch, js_namespace = launchQueue, js_name = setConsumer)]
    fn on_launch(consumer: &Closure<dyn Fn(Launch)>) -> Result<(), JsValue>;
}

pub struct Incoming {
    /// Empty for text that was pasted or shared without a file.
    pub name: String,
    pub content: Result<Vec<u8>, FileError>,
}

#[derive(Clone)]
pub struct Inbox {
    limit: usize,
    receive: Rc<dyn Fn(Incoming)>,
}

impl Inbox {
    /// `receive` is called once for each file. `limit` is in bytes.
    pub fn new(limit: usize, receive: impl Fn(Incoming) + 'static) -> Self {
        Self { limit, receive: Rc::new(receive) }
    }

    /// Listens for the life of the page, so call it once. A drop or paste that a screen has handled
    /// itself, with `prevent_default`, is left alone.
    pub fn listen(&self) {
        self.clone().accept_drops();
        self.clone().accept_pastes();
        self.clone().accept_launches();
        spawn_local(self.clone().collect_share());
    }

    pub async fn read(self, files: Vec<File>) {
        for file in files {
            let name = file.name();
            (self.receive)(Incoming { name, content: files::read(file, self.limit).await });
        }
    }

    fn accept_drops(self) {
        // Left to itself, the browser would replace the app with the dropped file.
        browser::listen(&window(), "dragover", |drag: &DragEvent| {
            if drag.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0)) {
                drag.prevent_default();
            }
        });
        browser::listen(&window(), "drop", move |drop: &DragEvent| {
            self.take(drop, files::in_list(drop.data_transfer().and_then(|data| data.files())));
        });
    }

    fn accept_pastes(self) {
        browser::listen(&window(), "paste", move |paste: &ClipboardEvent| {
            let Some(data) = paste.clipboard_data() else { return };
            let mut files = files::in_list(data.files());
            // A spreadsheet puts a picture of the copied cells beside their text.
            files.retain(|file| !file.type_().starts_with("image/"));
            self.take(paste, files);
            let text = data.get_data("text/plain").unwrap_or_default();
            if !paste.default_prevented() && !is_in_a_field(paste) && !text.trim().is_empty() {
                self.deliver_text(text);
            }
        });
    }

    fn accept_launches(self) {
        let consumer = Closure::<dyn Fn(Launch)>::new(move |launch: Launch| {
            spawn_local(self.clone().read_handles(launch.files()));
        });
        let _ = on_launch(&consumer);
        consumer.forget();
    }

    async fn read_handles(self, handles: Vec<FileSystemFileHandle>) {
        for handle in handles {
            match answer(handle.get_file()).await {
                Ok(file) => self.clone().read(vec![file]).await,
                Err(error) => self.fail(handle.name(), files::unreadable(error)),
            }
        }
    }

    /// The service worker keeps a shared form and opens the app with `?shared`.
    async fn collect_share(self) {
        let location = window().location();
        if location.search().as_deref() != Ok("?shared") {
            return;
        }
        if let Ok(history) = window().history() {
            let address = format!("./{}", location.hash().unwrap_or_default());
            let state = history.state().unwrap_or_default();
            let _ = history.replace_state_with_url(&state, "", Some(&address));
        }
        let form = async { answer::<FormData>(files::fetch("share").await?.form_data()?).await };
        let form = match form.await {
            Ok(form) => form,
            Err(error) => return self.fail(String::new(), files::unreadable(error)),
        };
        let files = form.get_all("files").into_iter().filter_map(|file| file.dyn_into().ok());
        // A form without a file still has the field, holding an empty, nameless one.
        let files: Vec<File> =
            files.filter(|file: &File| !file.name().is_empty() || file.size() > 0.0).collect();
        let text = form.get("text").as_string().unwrap_or_default();
        if !files.is_empty() {
            self.read(files).await;
        } else if text.trim().is_empty() {
            self.fail(String::new(), FileError::EmptyShare);
        } else {
            self.deliver_text(text);
        }
    }

    fn take(&self, event: &Event, files: Vec<File>) {
        if !event.default_prevented() && !files.is_empty() {
            event.prevent_default();
            spawn_local(self.clone().read(files));
        }
    }

    fn deliver_text(&self, text: String) {
        if text.len() > self.limit {
            return self.fail(String::new(), FileError::TooLarge { limit: self.limit });
        }
        (self.receive)(Incoming { name: String::new(), content: Ok(text.into_bytes()) });
    }

    fn fail(&self, name: String, error: FileError) {
        (self.receive)(Incoming { name, content: Err(error) });
    }
}

fn is_in_a_field(event: &Event) -> bool {
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| {
        matches!(target.closest("input, textarea, [contenteditable]"), Ok(Some(_)))
    })
}
