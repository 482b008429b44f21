use leptos::prelude::*;

#[derive(Clone, Copy, Default)]
pub enum Tone {
    #[default]
    Info,
    Warning,
    Error,
}

/// Something that holds until it is dealt with. The children are its quiet buttons.
#[component]
pub fn Banner(
    #[prop(optional)] tone: Tone,
    #[prop(into)] message: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (class, role) = match tone {
        Tone::Info => ("banner", "status"),
        Tone::Warning => ("banner warning", "status"),
        Tone::Error => ("banner error", "alert"),
    };
    view! {
        <div class=class role=role>
            <p>{message}</p>
            <div class="actions">{children.map(|buttons| buttons())}</div>
        </div>
    }
}
