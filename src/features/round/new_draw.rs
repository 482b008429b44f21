//! The question after a correction: pair the current round again?

use leptos::prelude::*;
use turnierwart_tournament::{Command, Event};

use super::keys::keep_focus;
use crate::state::events::use_session;
use crate::text::rounds as words;
use crate::ui::{Banner, Button, Kind, Tone};
use crate::widgets::commands::use_commands;

#[component]
pub fn NewDrawOffer(#[prop(into)] on_answer: Callback<()>) -> impl IntoView {
    let (session, commands) = (use_session(), use_commands());
    let is_offered = move || session.leads() && session.with(Event::offers_new_draw);
    let keep = move || {
        session.send(Command::KeepDraw);
        on_answer.run(());
        keep_focus();
    };
    let again = move || {
        commands.draw_again();
        on_answer.run(());
        keep_focus();
    };
    view! {
        <Show when=is_offered>
            <div class="new-draw">
                <Banner tone=Tone::Warning message=words::draw_is_outdated()>
                    <Button kind=Kind::Quiet on_press=keep>{words::keep_draw()}</Button>
                    <Button kind=Kind::Quiet on_press=again>{words::draw_again()}</Button>
                </Banner>
            </div>
        </Show>
    }
}
