//! The season on its way out: as a picture, as a CSV of the table, and as a CSV of every match.

use leptos::prelude::*;
use leptos::task::spawn_local;
use turnierwart_tournament::{ClubCsv, CsvStyle, Id, Season, SeasonRow};

use super::Filters;
use super::season_table::Figure;
use super::selection::Selection;
use crate::state::events::{Events, LoadError, use_events};
use crate::state::notices::use_notices;
use crate::state::progress::Progress;
use crate::state::saving::describe;
use crate::text::club as words;
use crate::ui::{RowButton, Symbol, use_sheet};
use crate::widgets::deliver::{OutgoingFile, Way, WayButtons, audience};
use crate::widgets::poster::{self, Line, MOST_ROWS, Poster, PosterPreview};
use crate::widgets::progress_bar::ProgressBar;

#[component]
pub fn ShareSheet(selection: Selection, season: Memo<Option<Season>>) -> impl IntoView {
    let (filters, events, notices, sheet) =
        (expect_context::<Filters>(), use_events(), use_notices(), use_sheet());
    let season = StoredValue::new(season.get_untracked()?);
    let poster =
        poster(selection, &season.read_value(), Figure::ranked_by(filters.ranking.get_untracked()));
    let file_name = move |name: &str| {
        let mut parts = vec![name.to_owned()];
        parts.extend([filters.first_day, filters.last_day].map(|day| day.get_untracked()));
        parts.retain(|part| !part.is_empty());
        parts.join("_")
    };
    let save = move |name: &str, text: String| {
        let file =
            OutgoingFile { name: format!("{}.csv", file_name(name)), media_type: "text/csv", text };
        spawn_local(async move { _ = file.send(Way::Download, notices).await });
    };
    let save_table =
        move || save(words::file_name(), season.read_value().csv(CsvStyle::Excel, audience()));
    let save_matches = move || {
        let (club, days) = (selection.club.read_untracked(), selection.days.get_untracked());
        let Some(club) = club.as_ref() else { return };
        let ids = club
            .events()
            .iter()
            .filter(|event| event.is_within(&days))
            .map(|event| event.id)
            .collect();
        let (csv, progress) = (ClubCsv::new(club, CsvStyle::Excel, audience()), Progress::new());
        let shown = progress.clone();
        sheet.open(
            words::export_matches(),
            move || view! { <ProgressBar label=words::loading() progress=shown.clone() /> },
        );
        let this_sheet = untrack(|| sheet.current());
        spawn_local(async move {
            match (all_matches(events, ids, csv, progress).await, sheet.close_if(this_sheet)) {
                (_, false) => {}
                (Ok(text), _) => save(words::matches_file_name(), text),
                (Err(error), _) => notices.error(describe(&error.into())),
            }
        });
    };
    let sent = poster.clone();
    Some(view! {
        <PosterPreview poster />
        <WayButtons ways=poster::WAYS on_press=move |way| sent.send(&file_name(words::file_name()), way, notices) />
        <RowButton icon=Symbol::Download title=words::export() on_press=save_table />
        <RowButton icon=Symbol::Download title=words::export_matches() on_press=save_matches />
    })
}

async fn all_matches(
    events: Events,
    ids: Vec<Id>,
    mut csv: ClubCsv,
    progress: Progress,
) -> Result<String, LoadError> {
    for (done, &id) in ids.iter().enumerate() {
        csv.add(&events.read(id).await?.0);
        progress.count(done, ids.len()).await;
    }
    Ok(csv.text())
}

fn poster(selection: Selection, season: &Season, leading: Figure) -> Poster {
    let others = [Figure::Trophies, Figure::Matches, Figure::Rate];
    let figures: Vec<Figure> =
        [leading].into_iter().chain(others.into_iter().filter(|&it| it != leading)).collect();
    let line = |row: &SeasonRow| Line {
        rank: row.rank,
        name: row.name.to_string(),
        figures: figures.iter().map(|figure| figure.of(row)).collect(),
        ..Line::default()
    };
    Poster {
        title: selection.series.get().map_or(words::season_table().into(), |series| series.name),
        subtitle: format!("{} · {}", selection.describe(), words::event_count(season.events)),
        winners: Vec::new(),
        headings: figures.iter().map(|figure| figure.label()).collect(),
        rows: season.rows.iter().take(MOST_ROWS).map(line).collect(),
        footnote: match season.rows.len().saturating_sub(MOST_ROWS) {
            0 => "Turnierwart".into(),
            more => crate::text::transfer::and_more(more),
        },
    }
}
