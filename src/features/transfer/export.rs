//! The page with the four exports.

use std::rc::Rc;

use leptos::prelude::*;
use turnierwart_tournament::{CsvStyle, Export};
use wasm_bindgen_futures::spawn_local;

use super::deliver::{self, ALL_WAYS, Parcel, Way};
use crate::route::{Route, Tab};
use crate::store::Session;
use crate::text::{self, transfer as words};
use crate::ui::{self, Page, group, live};

const PREVIEW_CHARACTERS: usize = 20_000;
const STANDINGS: Export = Export::Standings(CsvStyle::Excel);
const RESULTS: Export = Export::Results(CsvStyle::Excel);

pub fn export_page(session: Session) -> AnyView {
    let chosen = RwSignal::new(Export::Chat);
    let kind =
        Memo::new(move |_| Some(chosen.get()).filter(|&e| e != RESULTS).unwrap_or(STANDINGS));
    let kinds = [
        (Export::Chat, words::chat()),
        (Export::Report, words::report()),
        (STANDINGS, words::spreadsheet()),
        (Export::EventFile, words::event_file()),
    ];
    let details = move || match kind.get() {
        Export::Chat => vec![ui::hint(words::chat_detail())],
        Export::Report => vec![ui::hint(words::report_detail())],
        Export::EventFile => vec![ui::hint(words::event_file_detail())],
        _ => {
            let sheets = [(STANDINGS, words::standings()), (RESULTS, words::results())];
            vec![ui::hint(words::spreadsheet_detail()), options(&sheets, chosen.into(), chosen)]
        }
    };
    let preview = move || {
        let text = session.with(|event| event.export(chosen.get(), deliver::audience()));
        let end = text.char_indices().nth(PREVIEW_CHARACTERS).map(|(at, _)| at);
        let shown = end.map_or(text.clone(), |end| format!("{} …", &text[..end]));
        let class = if chosen.get() == Export::Chat { "preview chat" } else { "preview" };
        let name = words::preview();
        vec![
            view! { <pre class=class tabindex="0" role="region" aria-label=name>{shown}</pre> }
                .into_any(),
        ]
    };
    let send = move |way| {
        // A spreadsheet splits pasted text at tabs only.
        let export = match (chosen.get_untracked(), way) {
            (STANDINGS, Way::Copy) => Export::Standings(CsvStyle::Clipboard),
            (RESULTS, Way::Copy) => Export::Results(CsvStyle::Clipboard),
            (export, _) => export,
        };
        let parcel = session.peek(|event| Parcel::of(event, export));
        spawn_local(async move { _ = parcel.send(way).await });
    };
    Page {
        subtitle: Some(session.peek(|event| event.settings().title.clone()).into_any()),
        footer: Some(group("ways", deliver::buttons(&ALL_WAYS, Rc::new(send)))),
        class: "export",
        ..Page::under(Route::Event(session.id, Tab::Round), text::events::export())
    }
    .show(vec![options(&kinds, kind.into(), chosen), live(details), live(preview)])
}

fn options(options: &[(Export, &str)], value: Signal<Export>, chosen: RwSignal<Export>) -> AnyView {
    ui::choice("", options, move || value.get(), move |export| chosen.set(export))
}
