//! The season's table. Each figure opens the evenings behind it.

use leptos::prelude::*;
use turnierwart_tournament::{Earned, Ranking, Scoring, Season, SeasonRow};

use super::Filters;
use super::evenings::{Evening, Evenings};
use super::selection::{Picker, Selection};
use crate::route::Route;
use crate::text::club as words;
use crate::ui::{Card, Hint, Icon, ListEnd, LongList, Section, Symbol, use_sheet};
use crate::widgets::avatar::Avatar;

const ROWS_AT_A_TIME: usize = 16;
const RANKINGS: [Ranking; 3] = [Ranking::Points, Ranking::Trophies, Ranking::WinRate];

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Figure {
    Points,
    Matches,
    Played,
    #[strum(serialize = "wins")]
    Titles,
    Trophies,
    Rate,
    Rating,
}

impl Figure {
    const ALL: [Self; 7] = {
        use Figure::*;
        [Points, Matches, Played, Titles, Trophies, Rate, Rating]
    };

    pub fn ranked_by(ranking: Ranking) -> Self {
        [Self::Points, Self::Trophies, Self::Rate][ranking as usize]
    }

    pub fn label(self) -> &'static str {
        match self {
            Self::Points => words::league_points(),
            Self::Matches => words::record(),
            Self::Played => words::events(),
            Self::Titles => words::titles(),
            Self::Trophies => words::trophies(),
            Self::Rate => words::win_rate(),
            Self::Rating => words::rating(),
        }
    }

    pub fn of(self, row: &SeasonRow) -> String {
        match self {
            Self::Points => row.points.to_string(),
            Self::Matches => row.record.to_string(),
            Self::Played => row.evenings.len().to_string(),
            Self::Titles => row.titles.to_string(),
            Self::Trophies => row.trophies.to_string(),
            Self::Rate => row.win_percent.map_or("–".into(), words::percent),
            Self::Rating => row.rating.to_string(),
        }
    }

    /// What an evening shows for this figure, if it is behind it at all.
    fn share_of(self, earned: &Earned) -> Option<String> {
        match self {
            Self::Points if earned.counts => Some(earned.points.to_string()),
            Self::Points => Some(format!("({})", earned.points)),
            Self::Titles if !earned.played.won => None,
            Self::Trophies if earned.trophies == 0 => None,
            Self::Rating => Some(earned.played.rating.to_string()),
            _ => Some(earned.played.record.to_string()),
        }
    }

    fn rule(self, scoring: &Scoring) -> String {
        match self {
            Self::Points => points_rule(scoring),
            Self::Trophies if scoring.counts_winners => words::trophies_for_winners().into(),
            Self::Trophies => words::trophies_rule().into(),
            Self::Rate => words::rate_rule(scoring.least_matches.max(1)),
            _ => String::new(),
        }
    }
}

fn points_rule(scoring: &Scoring) -> String {
    let places: Vec<String> = scoring.by_place.iter().map(u32::to_string).collect();
    let parts = [
        Some(if places.is_empty() {
            words::match_points_rule().into()
        } else {
            words::places_rule(places.join(", "))
        }),
        (scoring.for_coming > 0).then(|| words::coming_rule(scoring.for_coming)),
        scoring.best.map(words::best_rule),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

#[component]
pub fn SeasonTable(selection: Selection, season: Memo<Option<Season>>) -> impl IntoView {
    let (ranking, sheet) = (expect_context::<Filters>().ranking, use_sheet());
    let list = LongList::new(ROWS_AT_A_TIME, move || {
        season.read().as_ref().map_or(0, |season| season.rows.len())
    });
    let explain = move |at: usize, figure: Figure| {
        let (season, club) = (season.read_untracked(), selection.club.read_untracked());
        let (row, club) = (season.as_ref()?.rows.get(at)?, club.as_ref()?);
        let evening = |earned: &Earned| {
            Some(Evening::of(club, &earned.played, earned.trophies > 0, figure.share_of(earned)?))
        };
        let evenings: Vec<Evening> = row.evenings.iter().filter_map(evening).collect();
        let rule = figure.rule(&untrack(|| selection.scoring()));
        let note = format!("{}. {rule}", words::event_count(evenings.len()));
        let title = format!("\u{2068}{}\u{2069} · {} {}", row.name, figure.label(), figure.of(row));
        sheet.open(title, move || {
            let note = note.clone();
            view! { <Hint>{note}</Hint> <Evenings evenings=evenings.clone() /> }
        });
        Some(())
    };
    let row = move |(at, row): (usize, &SeasonRow)| {
        let cell = |figure: Figure| {
            let has_trophy = figure == Figure::Trophies && row.trophies > 0;
            let leads = figure == Figure::ranked_by(ranking.get_untracked());
            let class = format!("{}{}", <&str>::from(figure), if leads { " leads" } else { "" });
            view! {
                <td class=class>
                    <button type="button" aria-haspopup="dialog" on:click=move |_| _ = explain(at, figure)>
                        {has_trophy.then(|| view! { <Icon symbol=Symbol::Trophy /> })}
                        {figure.of(row)}
                    </button>
                </td>
            }
        };
        let name = row.name.to_string();
        view! {
            <tr>
                <td>{row.rank}</td>
                <th scope="row" class="name">
                    <a href=Route::Person(row.person).href()>
                        <Avatar name=name.clone() />
                        <bdi>{name}</bdi>
                    </a>
                </th>
                {Figure::ALL.map(cell)}
            </tr>
        }
    };
    let rows = move || {
        ranking.track();
        let season = season.read();
        season.iter().flat_map(|it| &it.rows).take(list.shown()).enumerate().map(row).collect_view()
    };
    let heading = |figure: Figure| {
        let short = match figure {
            Figure::Points => words::points(),
            Figure::Trophies => words::trophies_short(),
            Figure::Rate => words::rate_short(),
            _ => figure.label(),
        };
        let class: &str = figure.into();
        view! { <th scope="col" class=class><abbr title=figure.label()>{short}</abbr></th> }
    };
    let order = move || {
        let options = RANKINGS.map(|it| Figure::ranked_by(it).label().to_owned()).to_vec();
        let choose = move |at: usize| ranking.set(RANKINGS[at]);
        view! { <Picker title=words::ranked_by() options chosen={ranking.get() as usize} on_choose=choose /> }
    };
    let rules = move || {
        let rule = Figure::ranked_by(ranking.get()).rule(&selection.scoring());
        Some(format!("{} {rule}", words::season_rules(season.read().as_ref()?.events)))
    };
    view! {
        <Card>
            <Section heading=words::season_table() aside=move || order>
                <div class="scrolls">
                    <table class="figures season">
                        <thead>
                            <tr>
                                <th scope="col">"#"</th>
                                <th scope="col" class="name">{words::player()}</th>
                                {Figure::ALL.map(heading)}
                            </tr>
                        </thead>
                        <tbody>{rows}</tbody>
                    </table>
                </div>
            </Section>
            <ListEnd list />
            <Hint>{rules}</Hint>
        </Card>
    }
}
