//! What surrounds every tab of an event: its title, whether it is saved, undo, the tabs.

use leptos::prelude::*;
use turnierwart_tournament::{Command, Event, Id, Mode};

use super::form::Form;
use super::{home, log, menu, next_step};
use crate::features::{display, draft_timer, help, players, print, rounds, standings, transfer};
use crate::route::{Route, Tab};
use crate::store::{LoadError, Local, Saving, Session, trouble};
use crate::text::{self, events as words};
use crate::ui::{self, Kind, NavItem, Page, Tone};

/// Shows `page` once the event is read, or why it cannot be.
pub fn with_session(id: Id, page: impl Fn(Session) -> AnyView + Send + Sync + 'static) -> AnyView {
    let opened = RwSignal::new(Session::find(id).map(Ok));
    if opened.read_untracked().is_none() {
        wasm_bindgen_futures::spawn_local(async move {
            _ = opened.try_set(Some(Session::open(id).await))
        });
    }
    let shown = move || match opened.get() {
        Some(Ok(session)) => untrack(|| page(session)),
        Some(Err(error)) => untrack(|| unreadable(id, &error)),
        None => {
            view! { <progress class="loading" aria-label=words::opening()></progress> }.into_any()
        }
    };
    shown.into_any()
}

fn unreadable(id: Id, error: &LoadError) -> AnyView {
    let (cause, is_stored) = match error {
        LoadError::Missing => (words::not_here().to_owned(), false),
        LoadError::Storage(error) => (trouble::describe(error), false),
        LoadError::TooNew => (words::too_new().to_owned(), true),
        LoadError::Damaged(error) => (words::damaged(error.message(text::language())), true),
    };
    let erase = ui::button(Kind::Quiet, "trash", words::erase(), move || home::confirm_erase(id));
    let ways_out = is_stored.then(
        || view! { <div class="buttons centred">{transfer::save_out_button(id)} {erase}</div> },
    );
    Page::under(Route::Events, "Turnierwart")
        .show(vec![ui::empty("warning", words::cannot_open(), &cause), ways_out.into_any()])
}

pub fn tab(session: Session, tab: Tab) -> AnyView {
    let content = match tab {
        Tab::Round => rounds::tab(session),
        Tab::Standings => standings::tab(session),
        Tab::Bracket => standings::bracket(session),
        Tab::Players => players::tab(session),
        Tab::Log => return log::page(session),
        Tab::Settings => return settings_page(session),
        Tab::Export => return transfer::export_page(session),
        Tab::Draft => return draft_timer::page(session),
        Tab::Display => return display::page(session),
        Tab::Print => return print::page(session),
    };
    let footer =
        if tab == Tab::Players { players::footer(session) } else { next_step::footer(session) };
    let page = Page {
        title: Memo::new(move |_| session.with(|event| event.settings().title.clone())).into(),
        subtitle: Some(subtitle(session)),
        parent: Some(Route::Events),
        actions: menu::actions(session),
        footer: Some(footer),
        nav: Some(Memo::new(move |_| session.with(tabs)).into()),
        class: if matches!(tab, Tab::Round | Tab::Bracket) { "wide" } else { "" },
        own_clock: (tab == Tab::Round).then_some(session.id),
    };
    page.show(vec![
        deleted_banner(session),
        help::example_banner(session),
        transfer::role_banner(session),
        content,
    ])
}

fn subtitle(session: Session) -> AnyView {
    let phase = Memo::new(move |_| session.with(Event::phase));
    let (state, label) = (Memo::new(move |_| session.saving()), |saving: &Saving| match saving {
        Saving::Done => ("saved", words::saved()),
        Saving::Busy => ("saving", words::saving()),
        Saving::Failed(_) => ("failed", words::not_saved()),
    });
    view! {
        <span class="phase">{move || phase.get().label(text::language())}</span>
        " "
        <span data-saving=move || state.with(label).0>{move || state.with(label).1}</span>
    }
    .into_any()
}

fn tabs(event: &Event) -> Vec<NavItem> {
    let item = |symbol, label, tab| NavItem { symbol, label, to: Route::Event(event.id(), tab) };
    let first =
        if event.settings().mode == Mode::RoundRobin { words::matches() } else { words::round() };
    let mut tabs =
        vec![item("clock", first, Tab::Round), item("chart", words::standings(), Tab::Standings)];
    tabs.extend(event.planned_cut().map(|_| item("bracket", words::bracket(), Tab::Bracket)));
    tabs.push(item("people", text::common::players(), Tab::Players));
    tabs
}

fn deleted_banner(session: Session) -> AnyView {
    let banner = move || {
        let local = Some(session.local()).filter(|local| local.deleted)?;
        let bring_back = move || session.set_local(Local { deleted: false, ..local });
        Some(ui::banner(
            Tone::Warning,
            words::is_deleted(),
            vec![ui::button(Kind::Quiet, "", words::bring_back(), bring_back)],
        ))
    };
    banner.into_any()
}

fn settings_page(session: Session) -> AnyView {
    let form = Form {
        settings: Memo::new(move |_| session.with(|event| event.settings().clone())),
        change: Callback::new(move |settings| _ = session.send(Command::Configure(settings))),
        has_pods: Memo::new(move |_| session.with(Event::pod_count) > 1).into(),
    };
    let title = RwSignal::new(form.settings.read_untracked().title.clone());
    let rename = move |_| {
        let mut settings = form.settings.get_untracked();
        settings.title = title.get_untracked();
        form.change.run(settings);
    };
    let mut content = vec![
        view! { <div on:change=rename>{ui::text_field(text::setup::name(), title)}</div> }
            .into_any(),
    ];
    content.extend(form.basics());
    content.extend(form.details());
    Page {
        subtitle: Some(subtitle(session)),
        ..Page::under(Route::Event(session.id, Tab::Round), words::event_settings())
    }
    .show(content)
}
