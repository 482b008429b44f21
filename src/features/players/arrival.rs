//! A player comes late, or comes back.

use std::rc::Rc;

use leptos::prelude::*;
use turnierwart_tournament::{Arrival, Command, Id, Missed, Name, Person, PlayerId, search_key};

use crate::features::events::{send_warned, send_warned_then};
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
            let (who, name) = (person.registration(), person.name.to_string());
            let remember = move || {
                if !untrack(|| session.local()).example {
                    roster::remember(std::slice::from_ref(&person));
                }
            };
            let remember: ui::Action = Rc::new(remember);
            let add = move |how| {
                send_warned_then(session, Command::AddPlayer(who.clone(), how), remember.clone())
            };
            ask(session, &name, None, Rc::new(add));
        };
        let add_typed = move |name: Name| {
            let key = search_key(&name.to_string());
            let mut gone = dropped(session).into_iter();
            if let Some((player, _)) = gone.find(|(_, name)| search_key(name) == key) {
                return reenter(session, player);
            }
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
            let newcomers = people.into_iter().map(|person| {
                ui::menu_item("person", &person.name.to_string(), "", move || {
                    arrive(person.clone())
                })
            });
            let key = search_key(&query.get());
            let gone = dropped(session).into_iter();
            let returning =
                gone.filter(|(_, name)| search_key(name).contains(&key)).map(|(player, name)| {
                    ui::menu_item("undo", &name, words::reenter(), move || reenter(session, player))
                });
            newcomers.chain(returning).take(MOST_OFFERED).collect_view()
        };
        vec![roster::add_field(query, add_typed), offered.into_any()]
    });
}

fn dropped(session: Session) -> Vec<(PlayerId, String)> {
    session.peek(|event| {
        let gone = event.players().iter().filter(|player| player.dropped);
        gone.map(|player| (player.id, player.name.to_string())).collect()
    })
}

pub(super) fn reenter(session: Session, player: PlayerId) {
    ask(
        session,
        &session.peek(|event| event.name(player).to_owned()),
        Some(player),
        Rc::new(move |how| send_warned(session, Command::Reenter(player, how))),
    );
}

/// Asks how the player comes in, if there is anything to ask.
fn ask(session: Session, name: &str, returning: Option<PlayerId>, enter: Rc<dyn Fn(Arrival)>) {
    let (pods, first_pod, missed_rounds) = session.peek(|event| {
        (event.pod_count(), event.pod_to_join(returning, true), event.rounds_missed(returning))
    });
    if pods == 1 && missed_rounds == 0 {
        sheet::close();
        return enter(Arrival::default());
    }
    sheet::open(&words::how_to_enter(name), move || {
        let (pod, missed, takes_on) =
            (RwSignal::new(first_pod), RwSignal::new(Missed::Nothing), RwSignal::new(true));
        let waiting = Memo::new(move |_| {
            session.with(|event| {
                let waiting = event.bye_to_take_on(pod.get()).filter(|_| missed_rounds > 0)?;
                Some(event.name(waiting).to_owned())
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
        let enter = enter.clone();
        let confirm = ui::button(Kind::Primary, "", words::enter(), move || {
            let arrival = untrack(|| Arrival {
                missed: missed.get(),
                takes_on_bye: takes_on_bye(),
                pod: Some(pod.get()),
            });
            sheet::close();
            enter(arrival);
        });
        let pod_choice = (pods > 1).then(|| {
            ui::stepper("Pod", 1..=pods, move || pod.get() + 1, move |new| pod.set(new - 1))
        });
        vec![
            (pod_choice, bye_switch, missed_choice).into_any(),
            view! { <div class="actions">{confirm}</div> }.into_any(),
        ]
    });
}
