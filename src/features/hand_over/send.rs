//! Writing the hand-over file.

use leptos::prelude::*;
use leptos::task::spawn_local;
use turnierwart_tournament::plans::HandOver;
use turnierwart_tournament::{CalledDraft, Event, Export};

use crate::state;
use crate::state::called_draft::use_called_draft;
use crate::state::changes::{Writer, use_writer};
use crate::state::events::{EventSession, Local, Role, use_session};
use crate::state::notices::{Notices, use_notices};
use crate::text::{self, transfer as words};
use crate::ui::use_sheet;
use crate::widgets::deliver::{Way, WayButtons, send_event};

#[component]
pub fn HandOverSheet() -> impl IntoView {
    let (session, sheet, notices) = (use_session(), use_sheet(), use_notices());
    let (drafts, writer) = (use_called_draft(), use_writer());
    let is_sending = RwSignal::new(false);
    let send = move |way| {
        let (this_sheet, local) = (sheet.current(), session.local());
        let draft = Some(drafts.of(session.id)).filter(CalledDraft::has_started);
        is_sending.set(true);
        spawn_local(async move {
            let has_left = hand_over(session, local, draft, way, writer, notices).await;
            is_sending.try_set(false);
            if has_left {
                sheet.close_if(this_sheet);
            }
        });
    };
    view! {
        <p>{words::hand_over_detail()}</p>
        <WayButtons disabled=is_sending on_press=send />
    }
}

/// The lead is given up before the file leaves, so that never two devices have it. The journal
/// notes the hand-over only after it has left, so that a cancelled share leaves no trace.
async fn hand_over(
    session: EventSession,
    before: Local,
    called_draft: Option<CalledDraft>,
    way: Way,
    writer: Writer,
    notices: Notices,
) -> bool {
    if before.role == Role::Watching {
        notices.error(text::store::watching_only());
        return false;
    }
    let handed_over = Local { role: Role::HandedOver, ..before };
    session.set_local(handed_over);
    // Saving brings in what another window has entered. If it fails, the file matters all the more.
    let _ = session.saved().await;
    let stamp = state::stamp();
    let export = Export::HandOver(HandOver { sent_at: Some(stamp.at), called_draft });
    match HandOver::logged(session.peek(Event::clone), before == handed_over, stamp) {
        Ok(event) if send_event(&event, export, way, writer, notices).await => {
            session.continue_with(event, handed_over);
            return true;
        }
        Ok(_) => {}
        Err(refusal) => notices.error(refusal.message(text::language())),
    }
    session.set_local(before);
    false
}
