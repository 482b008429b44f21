use leptos::prelude::*;

/// One of many options, in the browser's own list.
#[component]
pub fn Select(
    label: String,
    /// Each value with its label.
    options: Vec<(String, String)>,
    value: Signal<String>,
    #[prop(into)] on_change: Callback<String>,
) -> impl IntoView {
    let option = |(value, label): (String, String)| view! { <option value=value>{label}</option> };
    let select = NodeRef::<leptos::html::Select>::new();
    // The options must be there first.
    Effect::new(move || {
        if let Some(select) = select.get() {
            select.set_value(&value.read());
        }
    });
    view! {
        <label class="field">
            <span dir="auto">{label}</span>
            <select node_ref=select on:change:target=move |change| _ = on_change.try_run(change.target().value())>
                {options.into_iter().map(option).collect_view()}
            </select>
        </label>
    }
}
