//! The page with an event's picture and its exports.

mod picture;

use leptos::prelude::*;
use leptos::task::spawn_local;
use turnierwart_tournament::{CsvStyle, Event, Export};

use crate::route::{Route, Tab};
use crate::state::changes::use_writer;
use crate::state::events::use_session;
use crate::state::notices::use_notices;
use crate::text::transfer as words;
use crate::ui::{Choice, Hint, Page};
use crate::widgets::deliver::{Way, WayButtons, audience, send_event};
use crate::widgets::poster::{self, PosterPreview};

const PREVIEW_CHARACTERS: usize = 20_000;
const STANDINGS: Export = Export::Standings(CsvStyle::Excel);
const RESULTS: Export = Export::Results(CsvStyle::Excel);

/// `None` is the picture.
type Chosen = Option<Export>;

#[component]
pub fn ExportPage() -> impl IntoView {
    let (session, notices, writer) = (use_session(), use_notices(), use_writer());
    let (has_picture, is_over) =
        session.peek(|e| (picture::is_possible(e), e.finished_at().is_some()));
    let chat = Some(if is_over { Export::Result } else { Export::Pairings });
    let chosen = RwSignal::<Chosen>::new(chat.filter(|_| !has_picture));
    let kind = Memo::new(move |_| match chosen.get() {
        Some(Export::Result | Export::Pairings | Export::Chat) => chat,
        Some(RESULTS) => Some(STANDINGS),
        other => other,
    });
    let mut kinds = vec![
        (None, words::picture()),
        (chat, words::chat()),
        (Some(Export::Report), words::report()),
        (Some(STANDINGS), words::spreadsheet()),
        (Some(Export::EventFile), words::event_file()),
    ];
    kinds.retain(|kind| has_picture || kind.0.is_some());
    let choose = move |export: Chosen| chosen.set(export);
    let variants = move || {
        let options = match kind.get() {
            Some(STANDINGS) => {
                vec![(Some(STANDINGS), words::standings()), (Some(RESULTS), words::results())]
            }
            kind if kind == chat => vec![
                (Some(Export::Result), if is_over { words::result() } else { words::standings() }),
                (Some(Export::Pairings), words::pairings()),
                (Some(Export::Chat), words::whole_course()),
            ],
            _ => return None,
        };
        Some(view! { <Choice options value=chosen on_change=choose /> })
    };
    let detail = move || match kind.get() {
        None => words::picture_detail(),
        Some(Export::Report) => words::report_detail(),
        Some(Export::EventFile) => words::event_file_detail(),
        Some(STANDINGS) => words::spreadsheet_detail(),
        _ => words::chat_detail(),
    };
    let preview = move || {
        let Some(export) = chosen.get() else {
            return view! { <PosterPreview poster=session.with(picture::of) /> }.into_any();
        };
        let mut text = session.with(|event| event.export(export, audience()));
        if let Some((end, _)) = text.char_indices().nth(PREVIEW_CHARACTERS) {
            text.replace_range(end.., " …");
        }
        let class = if kind.get() == chat { "preview chat" } else { "preview" };
        view! { <pre class=class tabindex="0" role="region" aria-label=words::preview()>{text}</pre> }.into_any()
    };
    let send = move |way| {
        // A spreadsheet splits pasted text at tabs only.
        let export = match (chosen.get_untracked(), way) {
            (Some(STANDINGS), Way::Copy) => Export::Standings(CsvStyle::Clipboard),
            (Some(RESULTS), Way::Copy) => Export::Results(CsvStyle::Clipboard),
            (Some(export), _) => export,
            (None, _) => {
                let name = session.peek(|event| event.file_name(Export::Result, audience()));
                return session.peek(picture::of).send(name.trim_end_matches(".txt"), way, notices);
            }
        };
        let event = session.peek(Event::clone);
        spawn_local(async move { _ = send_event(&event, export, way, writer, notices).await });
    };
    let shows_picture = Memo::new(move |_| chosen.get().is_none());
    let ways = move || {
        let ways = if shows_picture.get() { poster::WAYS } else { Way::ALL };
        view! { <WayButtons ways on_press=send /> }
    };
    view! {
        <Page
            class="export"
            title=words::export()
            subtitle=move || session.peek(|event| event.settings().title.clone())
            parent=Route::Event(session.id, Tab::Round)
            footer=move || ways
        >
            <Choice options=kinds value=kind on_change=choose />
            <Hint>{detail}</Hint>
            {variants}
            {preview}
        </Page>
    }
}
