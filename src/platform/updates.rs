//! Installing the app, and offering its new versions. The other half is `public/service-worker.js`.

use std::cell::RefCell;

use gloo_timers::callback::Timeout;
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, ServiceWorkerRegistration, ServiceWorkerState};

use super::browser::{self, answer, window};
use super::windows;

#[wasm_bindgen]
extern "C" {
    /// The browser may offer installation before the wasm runs, so `public/start.js` keeps the offer.
    type OfferKeeper;
    type InstallOffer;
    type InstallChoice;

    #[wasm_bindgen(method, getter = turnierwartInstallOffer)]
    fn offer(keeper: &OfferKeeper) -> Option<InstallOffer>;
    #[wasm_bindgen(method, setter = turnierwartInstallOffer)]
    fn set_offer(keeper: &OfferKeeper, offer: Option<InstallOffer>);
    #[wasm_bindgen(method, catch)]
    fn prompt(offer: &InstallOffer) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, getter)]
    fn outcome(choice: &InstallChoice) -> Option<String>;
}

const SWITCH_MS: u32 = 3_000;

#[derive(Default)]
struct Updates {
    registration: Option<ServiceWorkerRegistration>,
    is_ready: bool,
    on_ready: Option<Box<dyn FnOnce()>>,
}

thread_local! {
    static UPDATES: RefCell<Updates> = RefCell::default();
}

/// Makes the app work offline.
pub fn register() {
    spawn_local(async { _ = register_and_watch().await });
}

async fn register_and_watch() -> Result<(), JsValue> {
    let registration: ServiceWorkerRegistration =
        browser::present(answer(browser::service_workers()?.register("service-worker.js")).await?)?;
    UPDATES.with_borrow_mut(|updates| updates.registration = Some(registration.clone()));
    watch(&registration);
    let watched = registration.clone();
    browser::listen(&registration, "updatefound", move |_: &Event| watch(&watched));
    refill(&registration);
    // An installed app can stay open for weeks without a page load.
    windows::on_return(move || {
        browser::ignore(registration.update());
        refill(&registration);
    });
    Ok(())
}

/// Only the newest version's files are still to be had, and an older worker serves those too.
fn refill(registration: &ServiceWorkerRegistration) {
    if let Some(worker) = registration.waiting().or_else(|| registration.active()) {
        let _ = worker.post_message(&"refill".into());
    }
}

fn watch(registration: &ServiceWorkerRegistration) {
    // The very first worker holds the version that is running already.
    if registration.active().is_none() {
        return;
    }
    if registration.waiting().is_some() {
        announce();
    }
    if let Some(worker) = registration.installing() {
        browser::listen(&worker.clone(), "statechange", move |_: &Event| {
            if worker.state() == ServiceWorkerState::Installed {
                announce();
            }
        });
    }
}

fn announce() {
    let callback = UPDATES.with_borrow_mut(|updates| {
        updates.is_ready = true;
        updates.on_ready.take()
    });
    if let Some(callback) = callback {
        callback();
    }
}

/// Calls back once, when a new version has been downloaded whole.
pub fn on_update_ready(callback: impl FnOnce() + 'static) {
    if UPDATES.with_borrow(|updates| updates.is_ready) {
        return callback();
    }
    UPDATES.with_borrow_mut(|updates| updates.on_ready = Some(Box::new(callback)));
}

/// Switches to the new version and reloads this window. Other windows go on with the old one.
pub fn apply_update() {
    let reload = || _ = window().location().reload();
    // Nothing waits if another window has switched already.
    let Some(worker) = UPDATES.with_borrow(|updates| updates.registration.as_ref()?.waiting())
    else {
        return reload();
    };
    let watched = worker.clone();
    browser::listen(&worker, "statechange", move |_: &Event| {
        if matches!(watched.state(), ServiceWorkerState::Activated | ServiceWorkerState::Redundant)
        {
            reload();
        }
    });
    let _ = worker.post_message(&"activate".into());
    // The browser may put the switch off; the old worker then serves the new files.
    Timeout::new(SWITCH_MS, reload).forget();
}

/// Calls back whenever [`install`] becomes possible, and at once if it is already.
pub fn on_install_offer(callback: impl Fn() + 'static) {
    if window().unchecked_ref::<OfferKeeper>().offer().is_some() {
        callback();
    }
    browser::listen(&window(), "beforeinstallprompt", move |_: &Event| callback());
}

/// Shows the browser's own prompt, which uses the offer up. Returns whether the user accepted.
pub async fn install() -> bool {
    let keeper: OfferKeeper = window().unchecked_into();
    let Some(offer) = keeper.offer() else { return false };
    keeper.set_offer(None);
    let choice = async { browser::present(answer::<InstallChoice>(offer.prompt()?).await?) };
    choice.await.is_ok_and(|choice| choice.outcome().as_deref() == Some("accepted"))
}

/// Whether this window is the installed app rather than a browser tab.
pub fn is_installed() -> bool {
    matches!(window().match_media("(display-mode: standalone)"), Ok(Some(query)) if query.matches())
}
