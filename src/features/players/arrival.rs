//! A player comes late, or comes back.

use std::rc::Rc;

use leptos::prelude::*;
use turnierwart_tournament::{Arrival, Command, Id, Missed, Name, Person, PlayerId};

use crate::features::events::send_warned;
use crate::features::roster;
use crate::store::{self, Session, people};
use crate::text::{self, players as words};
use crate::ui::{self, Kind, sheet};

const MOST_OFFERED: usize = 12;

pub(super) fn add_player(session: Session) {
    sheet::open(words::add(), move || {
        let query = RwSignal::new(String::new());
        let roster = people::roster().get_untracked();
        let canonical = |id| roster.find(id).map_or(id, |person| person.id);
        let taken: Vec<Id> =
            session.peek(|event| event.players().iter().map(|p| canonical(p.person)).collect());
        let taken = StoredValue::new(taken);
        let arrive = move |person: Person| {
            if !untrack(|| session.local()).example {
                roster::remember(std::slice::from_ref(&person));
            }
            ask(session, None, move |how| Command::AddPlayer(person.registration(), how));
        };
        let add_typed = move |name: Name| {
            let people = people::roster().read_untracked().enrol(
                vec![name],
                &taken.get_value(),
                &mut store::new_id,
            );
            people.into_iter().for_each(arrive);
        };
        let offered = move || {
            let mut people = roster::matching(&query.get());
            people.retain(|person| !taken.read_value().contains(&person.id));
            let row = |person: Person| {
                ui::menu_item("person", &person.name.to_string(), "", move || {
                    arrive(person.clone())
                })
            };
            people.into_iter().take(MOST_OFFERED).map(row).collect_view()
        };
        vec![roster::add_field(query, add_typed), offered.into_any()]
    });
}

/// Asks how the player comes in, if there is anything to ask, and sends the command.
pub(super) fn ask(
    session: Session,
    returning: Option<PlayerId>,
    command: impl Fn(Arrival) -> Command + 'static,
) {
    ask_how(session, returning, Rc::new(command));
}

fn ask_how(session: Session, returning: Option<PlayerId>, command: Rc<dyn Fn(Arrival) -> Command>) {
    let (pods, first_pod, missed_rounds, misses_current) = session.peek(|event| {
        let played = returning.map(|player| event.played_by(player)).unwrap_or_default();
        let pod = returning
            .and_then(|player| event.player(player))
            .map_or(event.neediest_pod(), |p| p.pod);
        let misses_current =
            played.iter().all(|played| Some(played.round) != event.current_round());
        (event.pod_count(), pod, event.rounds().len().saturating_sub(played.len()), misses_current)
    });
    if pods == 1 && missed_rounds == 0 {
        sheet::close();
        return send_warned(session, command(Arrival::default()));
    }
    sheet::open(words::how_to_enter(), move || {
        let (pod, missed, takes_on) =
            (RwSignal::new(first_pod), RwSignal::new(Missed::Nothing), RwSignal::new(true));
        let waiting = Memo::new(move |_| {
            session.with(|event| {
                Some(
                    event
                        .name(event.bye_to_take_on(pod.get()).filter(|_| misses_current)?)
                        .to_owned(),
                )
            })
        });
        let takes_on_bye = move || takes_on.get() && waiting.read().is_some();
        let bye_switch = move || {
            let label = words::take_on(waiting.get()?);
            Some(ui::switch(
                &label,
                words::take_on_detail(),
                move || takes_on.get(),
                move |on| takes_on.set(on),
            ))
        };
        let missed_choice = move || {
            let options = [
                (Missed::Nothing, words::as_nothing()),
                (Missed::Loss, words::as_loss()),
                (Missed::Bye, text::rounds::bye()),
            ];
            (missed_rounds > usize::from(takes_on_bye())).then(|| {
                ui::choice(
                    words::missed_rounds(),
                    &options,
                    move || missed.get(),
                    move |new| missed.set(new),
                )
            })
        };
        let command = command.clone();
        let enter = ui::button(Kind::Primary, "", words::enter(), move || {
            let arrival = untrack(|| Arrival {
                missed: missed.get(),
                takes_on_bye: takes_on_bye(),
                pod: Some(pod.get()),
            });
            sheet::close();
            send_warned(session, command(arrival));
        });
        let pod_choice = (pods > 1).then(|| {
            ui::stepper("Pod", 1..=pods, move || pod.get() + 1, move |new| pod.set(new - 1))
        });
        vec![
            (pod_choice, bye_switch, missed_choice).into_any(),
            view! { <div class="actions">{enter}</div> }.into_any(),
        ]
    });
}
