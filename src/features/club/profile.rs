//! A player's figures, rating, opponents and events.

use leptos::prelude::*;
use turnierwart_tournament::{
    Appearance, Club, Colour, Colours, Deck, Id, Member, Record, Scoring,
};

use super::day_text;
use super::evenings::{Evening, Evenings};
use super::rating_chart::RatingChart;
use crate::route::Route;
use crate::text::club as words;
use crate::ui::{Card, Fold, Grid, GridRow, GridTable, Hint, Section};
use crate::widgets::deck::Dots;

/// Further opponents are folded away.
const FIRST_OPPONENTS: usize = 10;

type Rival = (Id, String, Record);

/// All that the page shows of one member.
pub struct Career {
    member: Member,
    trophies: u32,
    colours: Vec<(Colour, usize)>,
    /// The best and the worst.
    rivals: [Option<Rival>; 2],
    /// Of the first evening and the last.
    days: [String; 2],
    opponents: Vec<GridRow>,
    /// The oldest first.
    evenings: Vec<Evening>,
}

impl Career {
    pub fn of(club: &Club, member: &Member, scoring: &Scoring) -> Self {
        let opponent = |(opponent, record): (&Member, Record)| GridRow {
            link: Some(Route::Person(opponent.person)),
            ..GridRow::of(&[&opponent.name, &record.wins, &record.losses, &record.draws])
        };
        let trophies = |played: &Appearance| scoring.trophies(played.won, played.trophies);
        let evening =
            |played| Evening::of(club, played, trophies(played) > 0, played.record.to_string());
        let day = |played: Option<&Appearance>| {
            day_text(played.and_then(|it| club.events()[it.event].day))
        };
        let rival =
            |(other, record): (&Member, Record)| (other.person, other.name.to_string(), record);
        Self {
            member: member.clone(),
            trophies: member.appearances.iter().map(trophies).sum(),
            colours: club.favourite_colours(member),
            rivals: club.best_and_worst_opponent(member).map(|it| it.map(rival)),
            days: [member.appearances.first(), member.appearances.last()].map(day),
            opponents: club.head_to_head(member.person).into_iter().map(opponent).collect(),
            evenings: member.appearances.iter().map(evening).collect(),
        }
    }
}

#[component]
pub fn Profile(career: Career) -> impl IntoView {
    let Career { member, trophies, colours, rivals, days, opponents, evenings } = career;
    let tile = |(label, value): (&'static str, String)| view! { <div><dt>{label}</dt><dd>{value}</dd></div> };
    let tiles = [
        (words::rating(), member.rating.to_string()),
        (words::record(), member.record.to_string()),
        (words::win_rate(), words::percent(member.record.win_percent())),
        (words::trophies(), trophies.to_string()),
        (words::titles(), member.titles.to_string()),
        (words::events(), member.appearances.len().to_string()),
    ];
    let ratings: Vec<i32> = member.appearances.iter().map(|played| played.rating).collect();
    let favourite = |(colour, decks): (Colour, usize)| {
        let deck = Deck { colours: Colours::only(colour), ..Deck::default() };
        view! { <span><Dots deck /> " " {format!("{decks}×")}</span> }
    };
    let favourites = (!colours.is_empty()).then(|| {
        view! { <div><dt>{words::favourite_colours()}</dt><dd>{colours.into_iter().map(favourite).collect_view()}</dd></div> }
    });
    let rival = |(label, rival): (&'static str, Option<Rival>)| {
        let (person, name, record) = rival?;
        let to = Route::Person(person).href();
        Some(
            view! { <div><dt>{label}</dt><dd><a href=to><bdi>{name}</bdi></a> <span>{record.to_string()}</span></dd></div> },
        )
    };
    let rivals = [words::best_opponent(), words::worst_opponent()]
        .into_iter()
        .zip(rivals)
        .filter_map(rival)
        .collect_view();
    view! {
        <dl class="tiles">{tiles.map(tile)}</dl>
        <dl class="habits">{favourites} {rivals}</dl>
        <div class="columns">
            <div class="stack">
                <Card>
                    <Section heading=words::over_time()>
                        <RatingChart ratings days />
                        <Hint>{words::how_rated()}</Hint>
                    </Section>
                </Card>
                {(!opponents.is_empty()).then(|| view! { <HeadToHead opponents /> })}
            </div>
            <Section heading=words::events()><Evenings evenings /></Section>
        </div>
    }
}

#[component]
fn HeadToHead(mut opponents: Vec<GridRow>) -> impl IntoView {
    let grid = |rows| Grid {
        class: "figures linked rivals",
        headings: vec![words::opponent(), words::won(), words::lost(), words::drawn()],
        name_column: 0,
        rows,
    };
    let others = opponents.split_off(opponents.len().min(FIRST_OPPONENTS));
    let more = (!others.is_empty()).then(|| {
        let summary = words::more_opponents(others.len());
        view! { <Fold summary><GridTable grid=grid(others) /></Fold> }
    });
    view! {
        <Card>
            <Section heading=words::head_to_head()>
                <GridTable grid=grid(opponents) />
                {more}
            </Section>
        </Card>
    }
}
