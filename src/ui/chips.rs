use leptos::prelude::*;

/// One of several options, by its position, on as many lines as they need.
pub fn chips(labels: &[&'static str], chosen: Signal<usize>, choose: Callback<usize>) -> AnyView {
    let chip = |(index, &label): (usize, &&'static str)| {
        let is_chosen = move || (chosen.get() == index).to_string();
        view! { <button type="button" class="chip" aria-pressed=is_chosen on:click=move |_| choose.run(index)>{label}</button> }
            .into_any()
    };
    let chips: Vec<AnyView> = labels.iter().enumerate().map(chip).collect();
    view! { <div class="chips">{chips}</div> }.into_any()
}
