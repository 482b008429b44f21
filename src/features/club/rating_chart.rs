//! A player's rating from event to event.

use leptos::prelude::*;
use turnierwart_tournament::Club;

use crate::text::club as words;

/// The axis ends on multiples of this.
const STEP: i32 = 50;
/// More dots would hide the line.
const MOST_DOTS: usize = 40;

/// `ratings` are those after each event, and `days` those of the first and the last.
#[component]
pub fn RatingChart(mut ratings: Vec<i32>, days: [String; 2]) -> impl IntoView {
    let first = Club::FIRST_RATING;
    ratings.insert(0, first);
    let (least, most) = ratings.iter().fold((first, first), |(a, b), &r| (a.min(r), b.max(r)));
    let (bottom, top) = ((least - 1).div_euclid(STEP) * STEP, (most.div_euclid(STEP) + 1) * STEP);
    let (width, height) = (ratings.len() - 1, top - bottom);
    let points: Vec<String> =
        ratings.iter().enumerate().map(|(x, rating)| format!("{x},{}", top - rating)).collect();
    let dotted = if points.len() <= MOST_DOTS { &points[..] } else { &points[width..] };
    let dots: String = dotted.iter().map(|point| format!("M{point}h0")).collect();
    let line = points.join(" ");
    let [first_day, last_day] = days;
    view! {
        <div class="rating-chart" role="img" aria-label=words::chart(first, ratings[width], least, most)>
            <span>{top}</span>
            <span>{bottom}</span>
            <span>{first_day}</span>
            <span>{last_day}</span>
            <div>
                // The drawing stretches to any size, and its strokes do not.
                <svg viewBox=format!("0 0 {width} {height}") preserveAspectRatio="none">
                    <polygon points=format!("{line} {width},{height} 0,{height}") />
                    <path class="level" d=format!("M0,{}H{width}", top - first) />
                    <polyline points=line.clone() />
                    <path class="dots" d=dots />
                </svg>
            </div>
        </div>
    }
}
