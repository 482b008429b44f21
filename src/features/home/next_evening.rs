use leptos::prelude::*;
use turnierwart_tournament::plans::next_title;
use turnierwart_tournament::{Series, Summary};

use crate::route::Route;
use crate::state::club::use_series;
use crate::state::events::Listing;
use crate::text::{self, events as words};
use crate::ui::{ButtonLink, Symbol};
use crate::widgets::avatar::Avatar;

const FACES: usize = 8;

/// The last evening once more, and the next evening of each series that has met lately, unless it
/// is under way already.
#[component]
pub fn NextEvening(running: Memo<Vec<Listing>>, recent: Memo<Vec<Listing>>) -> impl IntoView {
    let of_series = move || {
        let (recent, running) = (recent.read(), running.read());
        let recent = || recent.iter().map(|listing| &listing.summary);
        // A device without series reads none at its start.
        recent().find(|event| event.series.is_some())?;
        let records = Some(use_series()).filter(|records| records.is_loaded())?;
        let of_one = |series: &Series| {
            let last = recent().find(|event| series.includes(event))?;
            let is_under_way = running.iter().any(|listing| series.includes(&listing.summary));
            let words = [text::series::series(), words::next_evening()];
            (!is_under_way).then(|| card(words, series.name.clone(), last, Route::Next(series.id)))
        };
        Some(records.all(recent()).all().iter().filter_map(of_one).collect_view())
    };
    let last = Memo::new(move |_| {
        // The example's players must not reach the roster.
        let counts = |listing: &&Listing| !listing.local.example && !listing.local.set_aside;
        let last = recent.read().iter().find(counts)?.summary.clone();
        let title =
            next_title(&last.title, recent.read().iter().map(|other| other.summary.title.as_str()));
        let is_under_way = title != last.title
            && running.read().iter().any(|listing| listing.summary.title == title);
        (!is_under_way && last.series.is_none()).then_some((last, title))
    });
    let again = move || {
        let (last, title) = last.get()?;
        Some(card(
            [words::next_evening(), words::same_again()],
            title,
            &last,
            Route::Again(last.id),
        ))
    };
    (again, of_series)
}

fn card(
    [kicker, action]: [&'static str; 2],
    title: String,
    last: &Summary,
    to: Route,
) -> impl IntoView + use<> {
    let faces = last.placings.iter().take(FACES);
    let faces =
        faces.map(|placing| view! { <Avatar name=placing.name.to_string() /> }).collect_view();
    let players = words::players_last_time(last.players);
    view! {
        <section class="card next-evening">
            <div>
                <p class="kicker">{kicker}</p>
                <h2 class="serif">{title}</h2>
            </div>
            <ButtonLink icon=Symbol::Again to>{action}</ButtonLink>
            <div class="faces">
                <span>{faces}</span>
                <p class="hint">{players}</p>
            </div>
        </section>
    }
}
