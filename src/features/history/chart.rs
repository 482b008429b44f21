//! A player's rating from event to event.

use std::fmt::Write;

use leptos::prelude::*;
use turnierwart_tournament::{Appearance, Club, Member};

use crate::platform::system;
use crate::text::history as words;

/// The axis ends on multiples of this.
const STEP: i32 = 50;
/// More dots would hide the line.
const MOST_DOTS: usize = 40;

pub(super) fn rating_chart(club: &Club, member: &Member) -> AnyView {
    let mut ratings = vec![Club::FIRST_RATING];
    ratings.extend(member.appearances.iter().map(|appearance| appearance.rating));
    let (least, most) =
        ratings.iter().fold((i32::MAX, i32::MIN), |(a, b), &r| (a.min(r), b.max(r)));
    let (bottom, top) = ((least - 1).div_euclid(STEP) * STEP, (most.div_euclid(STEP) + 1) * STEP);
    let (mut line, mut dots) = (String::new(), String::new());
    for (x, rating) in ratings.iter().enumerate() {
        let _ = write!(line, "{x},{} ", top - rating);
        if ratings.len() <= MOST_DOTS || x == ratings.len() - 1 {
            let _ = write!(dots, "M{x},{}h0", top - rating);
        }
    }
    // Only numbers go in. The drawing stretches to any size, and its strokes do not.
    let (width, height, start) = (ratings.len() - 1, top - bottom, top - Club::FIRST_RATING);
    let drawing = format!(
        "<svg viewBox='0 0 {width} {height}' preserveAspectRatio='none'>\
         <polygon points='{line}{width},{height} 0,{height}'/><path class='level' d='M0,{start}H{width}'/>\
         <polyline points='{line}'/><path class='dots' d='{dots}'/></svg>"
    );
    let date = |appearance: Option<&Appearance>| {
        appearance.map(|appearance| system::format_date(club.events()[appearance.event].created_at))
    };
    let (first, last) = (date(member.appearances.first()), date(member.appearances.last()));
    let labels =
        [top.to_string(), bottom.to_string(), first.unwrap_or_default(), last.unwrap_or_default()];
    let labels: Vec<AnyView> = labels.map(|label| view! { <span>{label}</span> }.into_any()).into();
    let description = words::chart(Club::FIRST_RATING, member.rating, least, most);
    view! {
        <div class="rating-chart" role="img" aria-label=description>
            {labels}
            <div inner_html=drawing></div>
        </div>
    }
    .into_any()
}
