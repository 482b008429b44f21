//! Installing the app, and offering its new versions. The other half is `public/service-worker.js`.

use std::cell::{Cell, RefCell};

use js_sys::Reflect;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{ServiceWorkerRegistration, ServiceWorkerState};

use super::{js, windows};

/// The browser may offer installation before the wasm runs, so `public/start.js` keeps the offer here.
const INSTALL_OFFER: &str = "turnierwartInstallOffer";

const SWITCH_MS: u32 = 3_000;

thread_local! {
    static REGISTRATION: RefCell<Option<ServiceWorkerRegistration>> = const { RefCell::new(None) };
    static IS_UPDATE_READY: Cell<bool> = const { Cell::new(false) };
    static ON_UPDATE_READY: Cell<Option<Box<dyn Fn()>>> = const { Cell::new(None) };
}

/// Makes the app work offline. Waits for the first paint, so that the start is not slowed.
pub fn register() {
    spawn_local(register_after_paint());
}

async fn register_after_paint() {
    js::painted().await;
    let Ok(registration) =
        js::ask(&js::navigator("serviceWorker"), "register", &[&"service-worker.js".into()]).await
    else {
        return;
    };
    let Ok(registration) = registration.dyn_into::<ServiceWorkerRegistration>() else { return };
    REGISTRATION.set(Some(registration.clone()));
    watch(&registration);
    let watched = registration.clone();
    js::listen(&registration, "updatefound", move |_| watch(&watched));
    // An installed app can stay open for weeks, and browsers look for updates only on a page load.
    windows::on_return(move || {
        let registration = registration.clone();
        spawn_local(async move { _ = js::ask(&registration, "update", &[]).await });
    });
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
        js::listen(&worker.clone(), "statechange", move |_| {
            if worker.state() == ServiceWorkerState::Installed {
                announce();
            }
        });
    }
}

fn announce() {
    IS_UPDATE_READY.set(true);
    if let Some(callback) = ON_UPDATE_READY.take() {
        callback();
    }
}

/// Calls back once, when a new version has been downloaded whole.
pub fn on_update_ready(callback: impl Fn() + 'static) {
    ON_UPDATE_READY.set(Some(Box::new(callback)));
    if IS_UPDATE_READY.get() {
        announce();
    }
}

/// Switches to the new version and reloads this window. Other windows go on with the old one.
pub fn apply_update() {
    let reload = || _ = js::window().location().reload();
    // Nothing waits if another window has switched already.
    let Some(worker) = REGISTRATION.with_borrow(|registration| registration.as_ref()?.waiting())
    else {
        return reload();
    };
    let watched = worker.clone();
    js::listen(&worker, "statechange", move |_| {
        if matches!(watched.state(), ServiceWorkerState::Activated | ServiceWorkerState::Redundant)
        {
            reload();
        }
    });
    let _ = worker.post_message(&"activate".into());
    // The browser may put the switch off; the old worker then serves the new files.
    gloo_timers::callback::Timeout::new(SWITCH_MS, reload).forget();
}

/// Calls back whenever [`install`] becomes possible, and at once if it is already.
pub fn on_install_offer(callback: impl Fn() + 'static) {
    if js::get(&js::window(), INSTALL_OFFER).is_object() {
        callback();
    }
    js::listen(&js::window(), "beforeinstallprompt", move |_| callback());
}

/// Shows the browser's own prompt, which uses the offer up. Returns whether the user accepted.
pub async fn install() -> bool {
    let offer = js::get(&js::window(), INSTALL_OFFER);
    let _ = Reflect::delete_property(&js::window(), &INSTALL_OFFER.into());
    js::ask(&offer, "prompt", &[])
        .await
        .is_ok_and(|choice| js::get(&choice, "outcome") == "accepted")
}

/// Whether this window is the installed app rather than a browser tab.
pub fn is_installed() -> bool {
    matches!(js::window().match_media("(display-mode: standalone)"), Ok(Some(query)) if query.matches())
}
