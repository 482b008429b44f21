use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use web_sys::{KeyboardEvent, MouseEvent};

use super::icon::{Icon, Symbol};

/// The style sheet fills the button in the same time.
const HOLD_MS: u32 = 600;

/// For what must not happen by a stray tap.
#[component]
pub fn HoldButton(
    icon: Symbol,
    /// For screen readers.
    description: String,
    #[prop(into)] on_held: Callback<()>,
    children: Children,
) -> impl IntoView {
    let timer = StoredValue::new_local(None::<Timeout>);
    let is_held = RwSignal::new(false);
    let hold = move |held: bool| {
        is_held.try_set(held);
        timer.try_set_value(held.then(|| Timeout::new(HOLD_MS, move || _ = on_held.try_run(()))));
    };
    let on_key = move |key: KeyboardEvent, is_down: bool| {
        if matches!(key.key().as_str(), " " | "Enter") {
            key.prevent_default();
            if !key.repeat() {
                hold(is_down);
            }
        }
    };
    // Screen readers and voice control cannot hold. Their click comes from no pointer and no key.
    let assisted = move |click: MouseEvent| {
        if click.detail() == 0 {
            on_held.try_run(());
        }
    };
    // A tap does nothing here, so it must not shield the hold that follows it.
    view! {
        <button
            type="button"
            class="button primary hold-button"
            class:held=is_held
            aria-description=description
            data-repeats=true
            on:pointerdown=move |press| hold(press.button() == 0)
            on:pointerup=move |_| hold(false)
            on:pointerleave=move |_| hold(false)
            on:blur=move |_| hold(false)
            on:keydown=move |key| on_key(key, true)
            on:keyup=move |key| on_key(key, false)
            on:contextmenu=|menu| menu.prevent_default()
            on:click=assisted
        >
            <Icon symbol=icon />
            {children()}
        </button>
    }
}
