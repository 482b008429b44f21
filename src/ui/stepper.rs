use std::ops::RangeInclusive;

use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::button::IconButton;
use super::icon::Symbol;
use super::row::RowText;
use crate::text::common as words;

/// A whole number, typed or stepped. It shows `value`, so a refused change leaves it true.
#[component]
pub fn Stepper(
    #[prop(into)] label: String,
    range: RangeInclusive<usize>,
    #[prop(into)] value: Signal<usize>,
    #[prop(into)] on_change: Callback<usize>,
) -> impl IntoView {
    let (least, most) = range.into_inner();
    let is_mistyped = RwSignal::new(false);
    let step = move |by: isize| {
        is_mistyped.set(false);
        on_change.run(value.get_untracked().saturating_add_signed(by).clamp(least, most));
    };
    let take_typed = move |input: HtmlInputElement| {
        let typed =
            input.value().trim().parse().ok().filter(|typed| (least..=most).contains(typed));
        // The browser also reports the text of a field that is being removed with its screen.
        if is_mistyped.try_set(typed.is_none()).is_none() {
            typed.inspect(|&number| on_change.run(number));
            input.set_value(&value.get_untracked().to_string());
        }
    };
    view! {
        <div class="setting">
            <RowText title=label.clone().into() />
            <div class="stepper">
                <IconButton icon=Symbol::Minus label=words::less(&label) repeats=true on_press=move || step(-1) />
                <input
                    inputmode="numeric"
                    aria-label=label.clone()
                    prop:value=move || value.get().to_string()
                    on:change:target=move |change| take_typed(change.target())
                />
                <IconButton icon=Symbol::Plus label=words::more(&label) repeats=true on_press=move || step(1) />
            </div>
            <Show when=move || is_mistyped.get()>
                <p class="field-error" role="alert">{words::number_range(least, most)}</p>
            </Show>
        </div>
    }
}
