//! The front door, and the events that were deleted.

use leptos::prelude::*;
use turnierwart_tournament::{Id, Phase};
use wasm_bindgen_futures::spawn_local;

use crate::features::{help, transfer};
use crate::platform::system;
use crate::route::{Route, Tab};
use crate::store::shelves::{self, Listing, Shelf};
use crate::store::{Local, Role, Session, trouble};
use crate::text::{self, events as words};
use crate::ui::{self, Kind, Page, sheet};

const RECENT_EVENTS: u32 = 3;

pub fn home() -> AnyView {
    let finished = shelves::watch(Shelf::Finished, Some(RECENT_EVENTS));
    let deleted = shelves::watch(Shelf::Deleted, Some(1));
    let lists = move || {
        let (running, finished) = (shelves::running().get()?, finished.get()?);
        let list = |heading, listings: &[Listing]| {
            let rows =
                view! { <div class="list">{listings.iter().map(event_row).collect_view()}</div> };
            (!listings.is_empty()).then(|| ui::section(heading, vec![rows.into_any()]))
        };
        let is_first_start = running.is_empty() && finished.is_empty();
        Some((
            is_first_start.then(welcome),
            list(words::running(), &running),
            list(words::recent(), &finished),
        ))
    };
    let damaged = || {
        let row = |id| {
            ui::row(
                "warning",
                words::unreadable(),
                words::unreadable_detail(),
                Route::Event(id, Tab::Round),
            )
        };
        let rows: Vec<AnyView> = shelves::damaged().into_iter().map(row).collect();
        (!rows.is_empty()).then(|| view! { <div class="list">{rows}</div> })
    };
    let bin = move || {
        let is_filled = deleted.read().as_ref().is_some_and(|listings| !listings.is_empty());
        is_filled.then(|| ui::link(Kind::Quiet, "trash", words::deleted_events(), Route::Deleted))
    };
    let help = view! {
        <a class="icon-button" href=Route::Help.href() aria-label=text::settings::rules_and_help()>
            {ui::icon("help")}
        </a>
    };
    let footer =
        (ui::link(Kind::Primary, "plus", words::new_event(), Route::New), transfer::open_button());
    Page {
        actions: vec![help.into_any()],
        footer: Some(footer.into_any()),
        ..Page::titled("Turnierwart")
    }
    .show(vec![transfer::backup_reminder(), (lists, damaged, bin).into_any()])
}

fn welcome() -> AnyView {
    view! {
        <div class="empty welcome">
            <img src="icons/icon.svg" alt="" width="88" height="88" />
            <h2>{words::welcome()}</h2>
            {ui::hint(words::welcome_detail())}
            {help::example_button()}
        </div>
    }
    .into_any()
}

/// An event as a row of a `.list`; a finished one with "Same again".
pub fn event_row(listing: &Listing) -> AnyView {
    let (symbol, tab) = match listing.summary.phase {
        Phase::Finished => ("trophy", Tab::Standings),
        _ if listing.local.role != Role::Leading => ("eye", Tab::Round),
        _ => ("clock", Tab::Round),
    };
    let (id, title) = (listing.summary.id, &listing.summary.title);
    let row = ui::row(symbol, title, &describe(listing), Route::Event(id, tab));
    // The example's players must not reach the roster.
    if listing.summary.phase != Phase::Finished || listing.local.example {
        return row;
    }
    let again = move || crate::route::go(Route::Again(id));
    ui::group(
        "past-event",
        vec![row, ui::icon_button("again", &text::history::again(title), again)],
    )
}

fn describe(Listing { summary, local, .. }: &Listing) -> String {
    let progress = match summary.placings.first() {
        Some(winner) => words::won_by(&winner.name),
        None => summary.phase.label(text::language()),
    };
    let mut parts = vec![
        progress,
        text::common::player_count(summary.players),
        system::format_date(summary.created_at),
    ];
    let is_watched = local.role != Role::Leading && summary.phase != Phase::Finished;
    let marks = [(is_watched, words::watching()), (local.set_aside, words::second_copy())];
    parts.extend(marks.into_iter().filter(|mark| mark.0).map(|mark| mark.1.to_owned()));
    parts.join(" · ")
}

pub fn deleted() -> AnyView {
    let listings = shelves::watch(Shelf::Deleted, None);
    let row = |listing: &Listing| {
        let (id, title) = (listing.summary.id, listing.summary.title.clone());
        ui::menu_item("trash", &listing.summary.title, &describe(listing), move || {
            sheet::open(&title, move || {
                vec![
                    ui::menu_item("undo", words::bring_back(), "", move || {
                        spawn_local(bring_back(id))
                    }),
                    ui::menu_item("trash", words::erase(), "", move || confirm_erase(id)),
                ]
            });
        })
    };
    let list = move || match listings.read().as_deref()? {
        [] => Some(ui::empty("trash", words::nothing_deleted(), words::nothing_deleted_detail())),
        all => {
            Some(view! { <div class="list">{all.iter().map(row).collect_view()}</div> }.into_any())
        }
    };
    Page::under(Route::Events, words::deleted_events()).show(vec![list.into_any()])
}

async fn bring_back(id: Id) {
    match Session::open(id).await {
        Ok(session) => {
            session.set_local(Local { deleted: false, ..untrack(|| session.local()) });
            ui::notice::show(words::brought_back());
        }
        Err(_) => crate::route::go(Route::Event(id, Tab::Round)),
    }
}

pub(super) fn confirm_erase(id: Id) {
    sheet::confirm(
        words::erase(),
        words::erase_detail(),
        Kind::Danger,
        words::erase(),
        move || {
            spawn_local(async move {
                match shelves::erase(id).await {
                    Ok(()) if untrack(crate::route::current) != Route::Deleted => {
                        crate::route::up(Route::Events)
                    }
                    Ok(()) => {}
                    Err(error) => trouble::report(&error),
                }
            });
        },
    );
}
