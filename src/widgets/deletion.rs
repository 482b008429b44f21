//! Deleting an event, bringing it back, and erasing it for good.

use leptos::prelude::*;
use leptos::task::spawn_local;
use turnierwart_tournament::Id;

use crate::route::{Route, Router, Tab, use_router};
use crate::state::events::{EventSession, Events, Local, use_events, use_session};
use crate::state::notices::{Notices, use_notices};
use crate::state::saving::{Saving, use_saving};
use crate::text::events as words;
use crate::ui::{Banner, Button, Kind, Sheet, Tone, use_sheet};

#[derive(Clone, Copy)]
pub struct Deletion {
    events: Events,
    saving: Saving,
    notices: Notices,
    sheet: Sheet,
    router: Router,
}

pub fn use_deletion() -> Deletion {
    Deletion {
        events: use_events(),
        saving: use_saving(),
        notices: use_notices(),
        sheet: use_sheet(),
        router: use_router(),
    }
}

impl Deletion {
    /// It can be brought back, so nobody is asked. The example goes for good.
    pub fn delete(self, session: EventSession) {
        self.router.up(Route::Events);
        if untrack(|| session.local()).example {
            spawn_local(async move { _ = self.erase_now(session.id).await });
        } else {
            mark_deleted(session, true);
            self.notices.offer(words::was_deleted(), words::bring_back(), move || {
                mark_deleted(session, false)
            });
        }
    }

    pub fn bring_back(self, id: Id) {
        spawn_local(async move {
            match self.events.open(id).await {
                Ok(session) => {
                    mark_deleted(session, false);
                    self.notices.show(words::brought_back());
                }
                // Its page says why.
                Err(_) => self.router.go(Route::Event(id, Tab::Round)),
            }
        });
    }

    /// Asks first.
    pub fn erase(self, id: Id) {
        self.sheet.confirm(
            words::erase(),
            words::erase_detail(),
            Kind::Danger,
            words::erase(),
            move || {
                spawn_local(async move {
                    if self.erase_now(id).await
                        && matches!(untrack(|| self.router.current()), Route::Event(..))
                    {
                        self.router.up(Route::Events);
                    }
                });
            },
        );
    }

    async fn erase_now(self, id: Id) -> bool {
        self.events.erase(id).await.inspect_err(|error| self.saving.report(error)).is_ok()
    }
}

fn mark_deleted(session: EventSession, deleted: bool) {
    session.set_local(Local { deleted, ..untrack(|| session.local()) });
}

#[component]
pub fn DeletedBanner() -> impl IntoView {
    let session = use_session();
    view! {
        <Show when=move || session.local().deleted>
            <Banner tone=Tone::Warning message=words::is_deleted()>
                <Button kind=Kind::Quiet on_press=move || mark_deleted(session, false)>{words::bring_back()}</Button>
            </Banner>
        </Show>
    }
}
