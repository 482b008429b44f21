//! The one dialog: a bottom sheet on a phone, a window on a desktop. Escape and Android's Back close
//! it, and so does leaving the page.

use std::sync::Arc;

use leptos::html;
use leptos::prelude::*;
use leptos::tachys::reactive_graph::OwnedView;
use wasm_bindgen::JsCast;

use super::button::{Button, IconButton, Kind};
use super::focus::finish_typing;
use super::icon::Symbol;
use super::screen_width::use_is_wide;
use super::tap_shield::TapShield;
use crate::text::common as words;

#[derive(Clone)]
struct Content {
    number: u32,
    title: String,
    view: ViewFn,
}

#[derive(Clone, Copy)]
pub struct Sheet {
    shown: RwSignal<Option<Content>>,
    opened: StoredValue<u32>,
}

pub(super) fn provide() {
    provide_context(Sheet { shown: RwSignal::new(None), opened: StoredValue::new(0) });
}

pub fn use_sheet() -> Sheet {
    expect_context()
}

impl Sheet {
    /// Takes the place of an open sheet. `content` runs once, in the context of the page. Its
    /// signals live until no sheet is open, so the sheet that follows it may still use them.
    pub fn open(self, title: impl Into<String>, content: impl Into<ViewFn>) {
        self.show(title.into(), content.into());
    }

    fn show(self, title: String, view: ViewFn) {
        finish_typing();
        *self.opened.write_value() += 1;
        self.shown.set(Some(Content { number: self.opened.get_value(), title, view }));
    }

    pub fn close(self) {
        if self.shown.read_untracked().is_some() {
            finish_typing();
            self.shown.set(None);
        }
    }

    /// For slow work, with the [`Sheet::current`] of its start. Returns whether that was still open.
    pub fn close_if(self, sheet: Option<u32>) -> bool {
        let is_open = sheet.is_some() && untrack(|| self.current()) == sheet;
        if is_open {
            self.close();
        }
        is_open
    }

    pub fn is_open(self) -> bool {
        self.shown.read().is_some()
    }

    /// Names the open sheet, so that slow work can later tell whether it is still that one.
    pub fn current(self) -> Option<u32> {
        self.shown.read().as_ref().map(|content| content.number)
    }

    /// Asks before something that undo cannot repair, or that the user may not expect.
    pub fn confirm(
        self,
        title: impl Into<String>,
        message: impl Into<String>,
        kind: Kind,
        yes: impl Into<String>,
        act: impl Fn() + Send + Sync + 'static,
    ) {
        self.ask(title.into(), message.into(), kind, yes.into(), Arc::new(act));
    }

    fn ask(
        self,
        title: String,
        message: String,
        kind: Kind,
        yes: String,
        act: Arc<dyn Fn() + Send + Sync>,
    ) {
        self.open(title, move || {
            let (act, yes) = (act.clone(), yes.clone());
            let agree = move || {
                self.close();
                act();
            };
            view! {
                <p>{message.clone()}</p>
                <div class="actions">
                    <Button kind=Kind::Quiet on_press=move || self.close()>{words::cancel()}</Button>
                    <Button kind on_press=agree>{yes}</Button>
                </div>
            }
        });
    }
}

/// Shows the sheet. It belongs to a page, so that no sheet outlives the signals of its page. The
/// children stay in sight at its foot.
#[component]
pub fn SheetOutlet(children: Children) -> impl IntoView {
    let (sheet, is_wide) = (use_sheet(), use_is_wide());
    let (dialog, heading) = (NodeRef::<html::Dialog>::new(), NodeRef::<html::H2>::new());
    let page = Owner::current().unwrap_or_default();
    let owners = StoredValue::new(Vec::<Owner>::new());

    Effect::new(move |_| {
        let (dialog, heading) = (dialog.get()?, heading.get()?);
        if !sheet.is_open() {
            dialog.close();
            owners.write_value().drain(..).for_each(|owner| owner.cleanup());
            return None;
        }
        if !dialog.open() {
            dialog.show_modal().ok()?;
        }
        // On a phone, a field in focus would cover the sheet with the keyboard.
        let field =
            dialog.query_selector(".search input, .field :is([type=text], textarea)").ok()?;
        match field.filter(|_| is_wide.get_untracked()) {
            Some(field) => field.unchecked_into::<web_sys::HtmlElement>().focus().ok(),
            None => heading.focus().ok(),
        }
    });
    let content = move |content: Content| {
        let owner = page.child();
        owners.write_value().push(owner.clone());
        OwnedView::new_with_owner(owner.with(|| untrack(|| content.view.run())), owner)
    };
    let title = move || sheet.shown.read().as_ref().map(|content| content.title.clone());
    let on_backdrop = move |click: web_sys::MouseEvent| {
        if click.target() == click.current_target() {
            sheet.close();
        }
    };
    // The event comes late: by then the next sheet may be open.
    let on_close = move |_| {
        if dialog.try_get_untracked().flatten().is_some_and(|dialog| !dialog.open()) {
            sheet.close();
        }
    };
    view! {
        <dialog class="sheet" node_ref=dialog aria-labelledby="sheet-title" on:close=on_close on:click=on_backdrop>
            <div class="sheet-body">
                <div class="sheet-head">
                    <h2 id="sheet-title" tabindex="-1" node_ref=heading>{title}</h2>
                    <IconButton icon=Symbol::Close label=words::close() on_press=move || sheet.close() />
                </div>
                <For each=move || sheet.shown.get() key=|content| content.number children=content />
            </div>
            {children()}
            <TapShield />
        </dialog>
    }
}
