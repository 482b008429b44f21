//! Where everything stands on a poster, in pixels of the picture.

use turnierwart_tournament::Deck;

use super::{Line, Poster};
use crate::platform::canvas::Canvas;
use crate::platform::text_width::measure;
use crate::ui::Symbol;
use crate::widgets::avatar::{hue, initials};

const FELT: &str = "#14503a";
const NIGHT: &str = "#0e1411";
const RULE: &str = "#2c3731";
const INK: &str = "#f8f5ea";
const SOFT: &str = "#b9cdc0";
const GOLD: &str = "#f0c565";

const MARGIN: f64 = 64.0;
const COLUMN: f64 = 952.0;
const ROW: f64 = 112.0;
const FIGURE: f64 = 128.0;
const DOT: f64 = 36.0;

#[derive(Clone, Copy)]
struct Style {
    /// The weight and the family.
    face: (u32, &'static str),
    size: f64,
    colour: &'static str,
}

const fn plain(weight: u32, size: f64, colour: &'static str) -> Style {
    Style { face: (weight, "Inter, system-ui, sans-serif"), size, colour }
}

const fn serif(size: f64) -> Style {
    Style { face: (400, "Vollkorn, Inter, Georgia, serif"), size, colour: INK }
}

impl Style {
    fn font(self) -> String {
        format!("{} {}px {}", self.face.0, self.size, self.face.1)
    }

    /// A long text is set smaller, and then loses its middle: names differ at either end.
    fn fitted(mut self, text: &str, room: f64) -> (Self, String) {
        let share = (room / measure(text, &self.font()).max(1.0)).clamp(0.68, 1.0);
        self.size = (self.size * share).floor();
        let letters: Vec<char> = text.chars().collect();
        let cut = |kept: usize| -> String {
            let (start, end) = (&letters[..kept - kept / 3], &letters[letters.len() - kept / 3..]);
            start.iter().chain(&['…']).chain(end).collect()
        };
        let mut tries = [text.to_owned()].into_iter().chain((0..letters.len()).rev().map(cut));
        (self, tries.find(|text| measure(text, &self.font()) <= room).unwrap_or_default())
    }

    fn write(self, canvas: &Canvas, text: &str, align: &str, at: (f64, f64), room: f64) {
        let (style, text) = self.fitted(text, room);
        canvas.text(&text, &style.font(), style.colour, align, at);
    }
}

/// In Base64.
pub(super) fn png(poster: &Poster) -> Option<String> {
    let columns = match poster.rows.len() {
        ..=16 => 1,
        17..=60 => 2,
        _ => 3,
    };
    let per_column = poster.rows.len().div_ceil(columns).max(1);
    let width = MARGIN + columns as f64 * (COLUMN + MARGIN);
    let (name_size, winner_height) =
        if poster.winners.len() > 1 { (72.0, 150.0) } else { (132.0, 216.0) };
    let felt = match poster.winners.len() {
        0 => 236.0,
        winners => 420.0 + winners as f64 * winner_height,
    };
    let top = felt + if poster.headings.is_empty() { 24.0 } else { 80.0 };
    let height = top + per_column as f64 * ROW + 120.0;

    let (canvas, middle, room) = (Canvas::new(width, height)?, width / 2.0, width - 2.0 * MARGIN);
    canvas.rectangle(NIGHT, (0.0, 0.0), width, height);
    canvas.rectangle(FELT, (0.0, 0.0), width, felt);
    serif(76.0).write(&canvas, &poster.title, "center", (middle, 96.0), room);
    plain(400, 34.0, SOFT).write(&canvas, &poster.subtitle, "center", (middle, 170.0), room);
    if !poster.winners.is_empty() {
        canvas.icon(Symbol::Trophy.path(), GOLD, (middle, 304.0), 168.0);
    }
    for (at, winner) in poster.winners.iter().enumerate() {
        let y = 400.0 + at as f64 * winner_height + name_size / 2.0;
        serif(name_size).write(&canvas, &winner.name, "center", (middle, y), room);
        let mut words = vec![winner.deck.archetype.clone()];
        words.extend_from_slice(&winner.figures);
        words.retain(|word| !word.is_empty());
        let dots = dots_width(&winner.deck);
        let (style, words) = plain(600, 40.0, INK).fitted(&words.join(" · "), room - dots);
        let left = middle - (dots + measure(&words, &style.font())) / 2.0;
        let y = y + name_size / 2.0 + 34.0;
        draw_dots(&canvas, &winner.deck, (left, y));
        style.write(&canvas, &words, "left", (left + dots, y), room);
    }
    for (column, rows) in poster.rows.chunks(per_column).enumerate() {
        let left = MARGIN + column as f64 * (COLUMN + MARGIN);
        for (at, heading) in poster.headings.iter().rev().enumerate() {
            let at = (left + COLUMN - at as f64 * FIGURE, top - 24.0);
            plain(500, 25.0, SOFT).write(&canvas, heading, "right", at, FIGURE - 8.0);
        }
        for (at, line) in rows.iter().enumerate() {
            draw_row(&canvas, line, (left, top + (at as f64 + 0.5) * ROW));
        }
    }
    plain(400, 26.0, SOFT).write(
        &canvas,
        &poster.footnote,
        "center",
        (middle, height - 58.0),
        room,
    );
    canvas.png()
}

fn draw_row(canvas: &Canvas, line: &Line, (left, y): (f64, f64)) {
    let rank = plain(
        if line.rank == 1 { 700 } else { 400 },
        34.0,
        if line.rank == 1 { GOLD } else { SOFT },
    );
    rank.write(canvas, &line.rank.to_string(), "center", (left + 24.0, y), 56.0);
    let (hue, avatar) = (hue(&line.name), (left + 102.0, y));
    canvas.disc(&format!("hsl({hue} 38% 27%)"), avatar, 38.0);
    plain(700, 28.0, INK).write(canvas, &initials(&line.name), "center", avatar, 64.0);

    let (x, room) = (left + 162.0, COLUMN - 170.0 - line.figures.len() as f64 * FIGURE);
    let has_deck = !line.deck.label().is_empty();
    plain(650, 40.0, INK).write(
        canvas,
        &line.name,
        "left",
        (x, if has_deck { y - 21.0 } else { y }),
        room,
    );
    let dots = dots_width(&line.deck);
    draw_dots(canvas, &line.deck, (x, y + 25.0));
    plain(400, 30.0, SOFT).write(
        canvas,
        &line.deck.archetype,
        "left",
        (x + dots, y + 26.0),
        room - dots,
    );
    for (at, figure) in line.figures.iter().enumerate() {
        let style = if at == 0 { plain(700, 40.0, INK) } else { plain(400, 32.0, SOFT) };
        let right = left + COLUMN - (line.figures.len() - 1 - at) as f64 * FIGURE;
        style.write(canvas, figure, "right", (right, y), FIGURE - 8.0);
    }
    canvas.rectangle(RULE, (left, y + ROW / 2.0 - 1.0), COLUMN, 2.0);
}

/// With the gap that follows them.
fn dots_width(deck: &Deck) -> f64 {
    match deck.letters().len() {
        0 => 0.0,
        dots => dots as f64 * (DOT + 4.0) + 8.0,
    }
}

/// As `deck.css` has them.
fn draw_dots(canvas: &Canvas, deck: &Deck, (left, y): (f64, f64)) {
    for (at, letter) in deck.letters().chars().enumerate() {
        let middle = (left + at as f64 * (DOT + 4.0) + DOT / 2.0, y);
        let colour = match letter.to_ascii_uppercase() {
            'W' => "#f6e9b8",
            'U' => "#2563ad",
            'B' => "#5a4e69",
            'R' => "#bb3d26",
            _ => "#2b8247",
        };
        canvas.disc(colour, middle, DOT / 2.0);
        if letter.is_lowercase() {
            canvas.disc(NIGHT, middle, DOT / 2.0 - 4.0);
        }
        let ink = if letter == 'W' { "#3d3208" } else { "#fff" };
        plain(750, 21.0, ink).write(
            canvas,
            &letter.to_string(),
            "center",
            (middle.0, y + 1.0),
            DOT,
        );
    }
}
