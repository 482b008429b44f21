//! One device leads: handing over, taking the lead back, and choosing among diverged copies.

use std::rc::Rc;

use leptos::prelude::*;
use turnierwart_tournament::{Command, Event, Export};
use wasm_bindgen_futures::spawn_local;

use super::deliver::{self, ALL_WAYS, Parcel, Way};
use super::paragraph;
use crate::store::{Local, Role, Session, copies};
use crate::text::transfer as words;
use crate::ui::{self, Kind, Tone, group, live, sheet};

pub fn hand_over_item(session: Session) -> AnyView {
    let is_running = session.peek(Event::finished_at).is_none();
    match session.local() {
        Local { role: Role::Leading, example: false, .. } if is_running => {
            ui::menu_item("phone", words::hand_over(), words::hand_over_short(), move || {
                offer_hand_over(session);
            })
        }
        _ => ().into_any(),
    }
}

pub fn role_banner(session: Session) -> AnyView {
    let local = Memo::new(move |_| session.local());
    live(move || {
        let action =
            |label, act: fn(Session)| ui::button(Kind::Quiet, "", label, move || act(session));
        let take_lead = || action(words::take_lead(), confirm_lead);
        let (message, actions) = match local.get() {
            Local { set_aside: true, .. } => {
                (words::second_copy(), vec![action(words::use_copy(), choose)])
            }
            Local { role: Role::HandedOver, .. } => (
                words::handed_over(),
                vec![action(words::send_again(), offer_hand_over), take_lead()],
            ),
            Local { role: Role::Watching, .. } => (words::watching(), vec![take_lead()]),
            Local { role: Role::Leading, .. } => return Vec::new(),
        };
        vec![ui::banner(Tone::Warning, message, actions)]
    })
}

fn choose(session: Session) {
    spawn_local(async move { _ = copies::choose(session, Role::Leading).await });
}

fn set_role(session: Session, role: Role) {
    session.set_local(Local { role, ..untrack(|| session.local()) });
}

fn offer_hand_over(session: Session) {
    sheet::open(words::hand_over(), move || {
        let ways =
            deliver::buttons(&ALL_WAYS, Rc::new(move |way| spawn_local(hand_over(session, way))));
        vec![paragraph(words::hand_over_detail()), group("ways", ways)]
    });
}

/// The lead is given up before the file leaves, so that never two devices have it.
async fn hand_over(session: Session, way: Way) {
    let was_leading = untrack(|| session.leads());
    if was_leading {
        session.send(Command::HandOver);
        set_role(session, Role::HandedOver);
        // Saving brings in what another window has entered. If it fails, the file matters all the more.
        let _ = session.saved().await;
    }
    if session.peek(|event| Parcel::of(event, Export::HandOver)).send(way).await {
        sheet::close();
    } else if was_leading {
        set_role(session, Role::Leading);
    }
}

fn confirm_lead(session: Session) {
    let (label, take) = (words::take_lead(), move || set_role(session, Role::Leading));
    sheet::confirm(label, words::take_lead_detail(), Kind::Primary, label, take);
}
