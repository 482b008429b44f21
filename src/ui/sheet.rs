//! The one dialog: a bottom sheet on a phone, a window on a desktop. Escape and Android's Back
//! close it, and so does leaving the page.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;

use super::{Action, Kind, button, icon_button, notice};
use crate::{lasting, text};

type Content = Rc<dyn Fn() -> Vec<AnyView>>;

thread_local! {
    static TITLE: RwSignal<Option<String>> = lasting::signal(None);
    static CONTENT: RefCell<Option<Content>> = const { RefCell::new(None) };
}

/// Takes the place of an open sheet. `content` runs once, and owns the signals that it creates.
pub fn open(title: &str, content: impl Fn() -> Vec<AnyView> + 'static) {
    show(title, Rc::new(content));
}

fn show(title: &str, content: Content) {
    notice::dismiss();
    CONTENT.set(Some(content));
    TITLE.with(|current| current.set(Some(title.to_owned())));
}

pub fn close() {
    TITLE.with(|title| title.maybe_update(|title| title.take().is_some()));
}

pub fn is_open() -> bool {
    TITLE.with(|title| title.read().is_some())
}

/// Asks before something that undo cannot repair, or that the user may not expect.
pub fn confirm(title: &str, message: &str, kind: Kind, yes: &str, act: impl Fn() + 'static) {
    ask(title, message.to_owned(), kind, yes.to_owned(), Rc::new(act));
}

fn ask(title: &str, message: String, kind: Kind, yes: String, act: Action) {
    open(title, move || {
        let act = act.clone();
        let answers = [
            button(Kind::Quiet, "", text::common::cancel(), close),
            button(kind, "", &yes, move || {
                close();
                act();
            }),
        ];
        vec![view! { <p>{message.clone()}</p> <div class="actions">{answers}</div> }.into_any()]
    });
}

pub fn outlet() -> AnyView {
    let title = TITLE.with(|title| *title);
    let dialog = NodeRef::<leptos::html::Dialog>::new();
    let heading = NodeRef::<leptos::html::H2>::new();
    Effect::new(move || {
        let (Some(dialog), is_wanted) = (dialog.get(), is_open()) else { return };
        if !is_wanted {
            return dialog.close();
        }
        if !dialog.open() {
            let _ = dialog.show_modal();
        }
        // On a phone, a field in focus would cover the sheet with the keyboard.
        let field = dialog.query_selector("input[type=search], textarea").ok().flatten();
        if let Some(field) = field.filter(|_| untrack(super::is_wide_screen)) {
            let _ = wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlElement>(field).focus();
        } else if let Some(heading) = heading.get_untracked() {
            let _ = heading.focus();
        }
    });
    let content = move || {
        let content = is_open().then(|| CONTENT.with_borrow(Clone::clone))??;
        Some(fresh(untrack(|| content())))
    };
    let on_backdrop = move |event: web_sys::MouseEvent| {
        if event.target() == event.current_target() {
            close();
        }
    };
    // The event comes late: by then the next sheet may be open.
    let on_close = move |_| {
        if dialog.get_untracked().is_some_and(|dialog| !dialog.open()) {
            close();
        }
    };
    view! {
        <dialog class="sheet" node_ref=dialog aria-labelledby="sheet-title" on:close=on_close on:click=on_backdrop>
            <div class="sheet-body">
                <div class="sheet-head">
                    <h2 id="sheet-title" tabindex="-1" node_ref=heading>{move || title.get()}</h2>
                    {icon_button("close", text::common::close(), close)}
                </div>
                {content}
            </div>
            {notice::outlet(true)}
        </dialog>
    }
    .into_any()
}

/// Built anew instead of patched into the elements of the view before it, which would keep their
/// typed text, focus and open folds.
pub(super) fn fresh(content: Vec<AnyView>) -> AnyView {
    thread_local! { static BUILT: std::cell::Cell<u32> = const { std::cell::Cell::new(0) }; }
    let key = BUILT.replace(BUILT.get().wrapping_add(1));
    let content = std::sync::Mutex::new(content);
    let take = move |_, _: u32| {
        (
            |_| (),
            content.lock().map(|mut content| std::mem::take(&mut *content)).unwrap_or_default(),
        )
    };
    leptos::tachys::view::keyed::keyed([key], |key| *key, take).into_any()
}
