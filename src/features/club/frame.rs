//! What the club's three parts share: the title, and the switch between them.

use leptos::prelude::*;
use turnierwart_tournament::Club;

use crate::route::{Route, use_router};
use crate::state::people::use_people;
use crate::text::{club as words, common};
use crate::ui::Page;

#[component]
pub fn ClubFrame(
    part: Route,
    club: Memo<Option<Club>>,
    #[prop(optional, into)] actions: ViewFn,
    #[prop(optional, into)] footer: ViewFn,
    children: Children,
) -> impl IntoView {
    let (router, people) = (use_router(), use_people());
    let size = move || {
        let events = club.read().as_ref()?.events().len();
        let players = people.roster().read().people().iter().filter(|p| !p.removed).count();
        Some(format!("{} · {}", words::event_count(events), common::player_count(players)))
    };
    let link = move |(to, label): (Route, &'static str)| {
        // Like a tab: Back leaves the club instead of walking through its parts.
        let switch = move |click: web_sys::MouseEvent| {
            click.prevent_default();
            router.replace(to);
        };
        view! { <a href=to.href() aria-current=(to == part).then_some("page") on:click=switch>{label}</a> }
    };
    let parts = [
        (Route::Season, words::season()),
        (Route::History, words::history()),
        (Route::People, common::players()),
    ];
    view! {
        <Page title=words::club() subtitle=move || size wide=true class="club" actions footer>
            <div class="club-parts" role="group" aria-label=words::club()>
                {parts.map(link)}
            </div>
            <Show when=move || club.read().is_none()>
                <progress class="loading" aria-label=words::loading()></progress>
            </Show>
            {children()}
        </Page>
    }
}
