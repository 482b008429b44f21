//! Picking people: the one form behind night turns, votes and the last shot.

use std::rc::Rc;

use leptos::prelude::*;
use turnierwart_werewolf::{PlayerId, PublicView, Status};

use super::pieces::{after, guarded_step, is_long};
use crate::text::werewolf as words;
use crate::ui::{self, Kind, group, live};

pub type Picks = Vec<Option<PlayerId>>;

pub struct Picking {
    /// Each question, and who answers it.
    pub questions: Vec<(&'static str, Vec<PlayerId>)>,
    /// What picking nobody is called, where it is allowed.
    pub nobody: Option<&'static str>,
    /// The last answer is taken no earlier than this.
    pub least_ms: u32,
    pub done: Rc<dyn Fn(Picks)>,
}

pub fn living(public: &PublicView) -> Vec<PlayerId> {
    public.seats.iter().filter(|seat| seat.status == Status::Alive).map(|seat| seat.id).collect()
}

impl Picking {
    /// The form and its button. All the living are listed whoever can be picked, so that the form
    /// looks the same for every role.
    pub fn show(self, public: &PublicView) -> (AnyView, AnyView) {
        let Self { questions, nobody, least_ms, done } = self;
        let count = questions.len();
        let questions = StoredValue::new(questions);
        let answers = RwSignal::new(Picks::new());
        let chosen = RwSignal::new(None::<Option<PlayerId>>);
        let question = move || questions.read_value()[answers.read().len()].clone();

        let tile = |pick: Option<PlayerId>, label: &str| {
            let is_offered = move || {
                pick.is_none_or(|id| question().1.contains(&id) && !answers.read().contains(&pick))
            };
            view! {
                <button
                    type="button"
                    class=if is_long(label) { "ww-tile long" } else { "ww-tile" }
                    disabled=move || !is_offered()
                    aria-pressed=move || (chosen.get() == Some(pick)).to_string()
                    on:click=move |_| chosen.set(Some(pick))
                >
                    {label.to_owned()}
                </button>
            }
            .into_any()
        };
        let seats = public.seats.iter().filter(|seat| seat.status == Status::Alive);
        let mut tiles: Vec<_> = seats.map(|seat| tile(Some(seat.id), &seat.name)).collect();
        tiles.extend(nobody.map(|label| tile(None, label)));

        let asked = NodeRef::<leptos::html::H2>::new();
        let ask_anew = move || {
            chosen.set(None);
            let _ = asked.get_untracked().map(|heading| heading.focus());
        };
        let back = live(move || match answers.read().is_empty() {
            true => ().into_any(),
            false => ui::button(Kind::Quiet, "undo", words::change_first(), move || {
                answers.write().pop();
                ask_anew();
            }),
        });
        let title = view! { <h2 class="ww-question" tabindex="-1" node_ref=asked>{move || question().0}</h2> };
        let form = group("stack", vec![title.into_any(), group("ww-grid", tiles), back]);

        let has_waited = after(least_ms);
        let state = move || match (chosen.get(), answers.read().len() + 1 == count) {
            (None, _) => Err(words::pick_first().into()),
            (_, false) => Ok(words::next().into()),
            _ if has_waited.get() => Ok(words::confirm().into()),
            _ => Err(words::wait().into()),
        };
        let press = move || {
            let mut picks = answers.get_untracked();
            picks.extend(chosen.get_untracked());
            if picks.len() == count {
                done(picks);
            } else {
                answers.set(picks);
                ask_anew();
            }
        };
        (form, guarded_step(Box::new(state), Rc::new(press)))
    }
}
