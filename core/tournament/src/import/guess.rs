//! A first mapping: from the headings, checked against the cells below them.

use super::headings::{FIRST_NAME, is_about_games, is_among, role_of};
use super::layout::Layout;
use super::profile::{Content, Profile};
use super::sheet::{Row, Sheet, TITLE_ROWS};
use super::{Column, verdict};
use crate::files::cells::keyword;

pub(super) fn layout(sheet: &Sheet) -> Layout {
    let top = &sheet.rows[..sheet.rows.len().min(TITLE_ROWS)];
    let headed = (0..top.len()).filter(|&at| is_header(&top[at]));
    let mut layouts: Vec<Layout> = headed.take(8).map(|at| with_header(sheet, Some(at))).collect();
    // Matches say more than the standings above them.
    let merit = |it: &Layout| (it.kind().is_ok(), it.has_opponent(), it.guessed.is_empty());
    match (0..layouts.len()).rev().max_by_key(|&at| merit(&layouts[at])) {
        Some(best) => layouts.swap_remove(best),
        None => with_header(sheet, unknown_header(top)),
    }
}

/// Words alone, two of which we know.
pub(super) fn is_header(row: &Row) -> bool {
    row.filled().filter(|cell| role_of(cell).is_some()).nth(1).is_some()
        && row.filled().all(|cell| Content::of(cell).is_text())
}

/// The first row of several words that has figures below it.
fn unknown_header(rows: &[Row]) -> Option<usize> {
    let has_figures = |row: &Row| row.filled().any(|cell| !Content::of(cell).is_text());
    let is_wide = |row: &Row| row.filled().nth(1).is_some();
    let first = rows.iter().position(|row| is_wide(row) && has_figures(row));
    let above = match first {
        Some(first) => rows[..first].iter().rposition(is_wide)?,
        None => rows.iter().position(is_wide)?,
    };
    // A first match without a result is no header: its names come again.
    let comes_again =
        |cell: &str| rows[above + 1..].iter().any(|row| row.filled().any(|c| c == cell));
    let is_as_wide = rows
        .get(above + 1)
        .is_some_and(|next| 2 * rows[above].filled().count() > next.filled().count());
    (is_as_wide && !rows[above].filled().any(comes_again)).then_some(above)
}

pub(super) fn with_header(sheet: &Sheet, header: Option<usize>) -> Layout {
    let nothing = Row::default();
    let headings = header.map_or(&nothing, |at| &sheet.rows[at]);
    let profile = Profile::of(&sheet.rows[header.map_or(0, |at| at + 1)..]);
    let width = profile.width().max(headings.cells.len());
    let is_a_flag = |column| {
        is_among(&keyword(headings.cell(column)), "win won sieg gewonnen")
            && profile.cells(column).all(|cell| verdict::yes_or_no(cell).is_some())
    };
    let role = |column| match is_a_flag(column) {
        true => Some(Column::Wins),
        false => checked(headings.cell(column), profile.content(column)),
    };
    let mut layout = Layout { header, roles: (0..width).map(role).collect(), ..Layout::default() };
    forget_colour_ticks(&mut layout, headings);
    forget_side_tables(&mut layout, headings, &profile);
    settle_repeats(&mut layout, headings, &profile);
    layout.has_win_flags = (0..width).any(is_a_flag);
    profile.complete(&mut layout);
    layout.guessed.retain(|&column| !headings.cell(column).is_empty());
    if !layout.has_opponent() {
        for role in layout.roles.iter_mut().flatten() {
            match role {
                Column::OpponentColours => *role = Column::Colours,
                Column::Result => *role = Column::Record,
                _ => {}
            }
        }
        settle_repeats(&mut layout, headings, &profile);
    }
    layout
}

/// The heading's role, unless the cells below it plainly hold something else.
fn checked(heading: &str, content: Option<Content>) -> Option<Column> {
    use Column::*;
    let is_terse = keyword(heading).chars().count() == 1;
    if content == Some(Content::Pairing) && keyword(heading) == "match" {
        return Some(Pairing);
    }
    Some(match (role_of(heading)?, content) {
        (role, None) => role,
        (Date, Some(Content::Date | Content::Number(20_000..))) => Date,
        (Date, Some(Content::Number(_))) => Event,
        (Date, Some(Content::Text)) if !keyword(heading).contains("dat") => Event,
        (Event | Draft, Some(Content::Date)) => Event,
        (Draft, Some(Content::Text | Content::Number(21..))) => Event,
        (Wins, Some(Content::Score)) if !is_terse => Result,
        (Wins, Some(Content::Text)) if !is_terse && !heading.ends_with('s') => Winner,
        (Losses, Some(Content::Text)) if !is_terse && !heading.ends_with('s') => Loser,
        (Player | Opponent | Game, Some(Content::Pairing)) => Pairing,
        (Player | Opponent, Some(content)) if is_terse && !content.is_text() => return None,
        (Wins | Losses | Draws | Round | Game, Some(Content::Text)) if is_terse => return None,
        (Game, Some(Content::Text | Content::Score | Content::Date)) => return None,
        (role, _) => role,
    })
}

/// Five columns `W U B R G` are no wins, draws and rounds.
fn forget_colour_ticks(layout: &mut Layout, headings: &Row) {
    let are_colours = |five: &[Box<str>]| five.concat().eq_ignore_ascii_case("wubrg");
    if let Some(first) = headings.cells.windows(5).position(are_colours) {
        layout.roles[first..first + 5].fill(None);
    }
}

/// Standings beside the matches have players of their own, and no opponents.
fn forget_side_tables(layout: &mut Layout, headings: &Row, profile: &Profile) {
    let is_empty =
        |column: usize| headings.cell(column).is_empty() && profile.content(column).is_none();
    let columns: Vec<usize> = (0..layout.roles.len()).collect();
    let blocks: Vec<&[usize]> = columns.split(|&column| is_empty(column)).collect();
    let roles = layout.roles.clone();
    let find = |block: &[usize], wanted: &[Column]| {
        block.iter().position(|&column| roles[column].is_some_and(|role| wanted.contains(&role)))
    };
    let second = [Column::Opponent, Column::Loser];
    let has_both = |block: &&[usize]| {
        find(block, &[Column::Player, Column::Winner]).is_some() && find(block, &second).is_some()
    };
    if !blocks.iter().any(has_both) {
        return;
    }
    for block in &blocks {
        let first_player = find(block, &[Column::Player]).or(find(block, &[Column::Winner]));
        let first_player = first_player.unwrap_or(0);
        let after = find(block, &second).map_or(0, |at| at.max(first_player) + 1);
        let rest = &block[after..];
        if let Some(player) =
            find(rest, &[Column::Player]).filter(|_| find(rest, &second).is_none())
        {
            let own = if after == 0 { rest } else { &rest[player..] };
            own.iter().for_each(|&column| layout.roles[column] = None);
        }
    }
}

/// Of several columns with one role, a later one belongs to the opponent, or is not used.
fn settle_repeats(layout: &mut Layout, headings: &Row, profile: &Profile) {
    use Column::*;
    let is_count = |&column: &usize| matches!(profile.content(column), Some(Content::Number(_)));
    if let [first, second] = layout.columns(Result).filter(is_count).collect::<Vec<_>>()[..] {
        (layout.roles[first], layout.roles[second]) = (Some(Wins), Some(Losses));
    }
    let names: Vec<usize> = layout.columns(Player).collect();
    let named =
        |list| names.iter().copied().find(|&at| is_among(&keyword(headings.cell(at)), list));
    // Beside "Vorname", "Name" is the last name.
    if let (Some(_), Some(last), false) =
        (named(FIRST_NAME), named("name nom"), layout.has(LastName))
    {
        layout.roles[last] = Some(LastName);
    }
    let twins = [
        (Player, Opponent),
        (Wins, Losses),
        (Archetype, OpponentArchetype),
        (Colours, OpponentColours),
    ];
    for (role, twin) in twins {
        if let [first, second] = layout.columns(role).collect::<Vec<_>>()[..]
            && headings.cell(first) == headings.cell(second)
            && !layout.has(twin)
            && (role == Player || layout.has_opponent())
        {
            layout.roles[second] = Some(twin);
        }
    }
    let has_matches = layout.has_opponent();
    // Two columns of opponents are rounds side by side, of which none may be dropped in silence.
    for role in Column::all().filter(|role| !role.repeats() && ![Opponent, Loser].contains(role)) {
        let columns: Vec<usize> = layout.columns(role).collect();
        let suits = |&column: &usize| match role {
            Player => profile.content(column).is_some_and(Content::is_text),
            _ => is_about_games(headings.cell(column)) == has_matches,
        };
        let kept = columns.iter().copied().find(suits).or(columns.first().copied());
        let kept = kept.filter(|_| role != Record || !has_matches);
        columns.iter().filter(|&&it| Some(it) != kept).for_each(|&it| layout.roles[it] = None);
    }
}
