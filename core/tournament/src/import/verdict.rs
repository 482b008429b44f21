//! Results in words: `Draw`, `L 1-2`, `Anna Bauer won 2-0-0`.

use super::Column;
use super::headings::{is_among, role_of};
use super::score::{self, MOST_GAMES, Score};
use crate::files::LineProblem;
use crate::files::cells::{is_blank, keyword, unguarded};
use crate::{Outcome, Side, search_key};

const WON: &str = "w win wins won winner beat beats def defeated defeats bye s sieg siegt gewinnt \
    gewonnen freilos victoire gagne victoria gana vittoria vince vitoria wint";
const LOST: &str = "l loss lose loses lost forfeited conceded concedes n niederlage verliert \
    verloren defaite perd derrota pierde sconfitta verliest";
const DREW: &str =
    "d draw drew drawn t tie tied u remis unentschieden nul egalite empate pareggio gelijk";
const FILLERS: &str = "a the was awarded assigned match game games by for to with against vs \
    fur mit gegen hat";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    Won(Side),
    Draw,
    DoubleLoss,
}

/// What one cell says.
#[derive(Clone, Copy, Debug)]
pub(super) struct Said {
    pub verdict: Option<Verdict>,
    pub games: Option<Outcome>,
}

impl Said {
    /// Beside a winner's name, a score may stand either way round.
    pub(super) fn score(self) -> Result<Score, LineProblem> {
        let outcome = match (self.verdict, self.games) {
            (Some(Verdict::DoubleLoss), _) => Outcome::DoubleLoss,
            (Some(Verdict::Won(side)), None) => Outcome::games(1, 0, 0).seen_from(side),
            (Some(Verdict::Won(side)), Some(games)) => match games.winner() {
                Some(leader) => games.seen_from(leader).seen_from(side),
                None => return Err(LineProblem::ScoresDisagree),
            },
            (Some(Verdict::Draw), Some(games)) if games.winner().is_some() => {
                return Err(LineProblem::ScoresDisagree);
            }
            (_, Some(games)) => games,
            (_, None) => Outcome::games(1, 1, 0),
        };
        Ok(Score { outcome, has_games: self.games.is_some() })
    }
}

pub(super) fn is_open(cell: &str) -> bool {
    let is_word = || is_among(&keyword(cell), "notreported pending tbd open offen vs");
    is_blank(cell) || cell == "?" || cell.starts_with(char::is_alphabetic) && is_word()
}

/// `None` if any word of it is unknown.
pub(super) fn said(cell: &str, names: [&str; 2]) -> Option<Said> {
    let only = |verdict, games| Some(Said { verdict, games });
    if let Some(games) = games(cell) {
        return only(None, Some(games));
    }
    match keyword(cell).as_str() {
        "doubleloss" | "beideverlieren" | "doppelniederlage" => {
            return only(Some(Verdict::DoubleLoss), None);
        }
        "id" | "intentionaldraw" => {
            return only(Some(Verdict::Draw), Some(Outcome::INTENTIONAL_DRAW));
        }
        _ if cell.len() > 500 => return None,
        _ if let Some(side) = side(cell).filter(|_| !names.contains(&cell)) => {
            return only(Some(Verdict::Won(side)), None);
        }
        _ if cell.matches('½').count() == 2 => return only(Some(Verdict::Draw), None),
        _ => {}
    }
    let (subject, rest) = without_names(cell, names);
    let is_digit = |c: char| c.is_ascii_digit();
    let figures = rest.find(is_digit).zip(rest.rfind(is_digit)).map(|(from, to)| &rest[from..=to]);
    let games = figures.map_or(Some(None), |figures| games(figures).map(Some))?;
    let side = subject.unwrap_or(Side::First);
    let mut verdict = None;
    for word in rest.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()) {
        let next = match word {
            _ if is_among(word, WON) => Verdict::Won(side),
            _ if is_among(word, LOST) => Verdict::Won(Side::BOTH[1 - side.index()]),
            _ if is_among(word, DREW) => Verdict::Draw,
            _ if is_among(word, FILLERS) => continue,
            _ => return None,
        };
        if verdict.replace(next).is_some_and(|earlier| earlier != next) {
            return None;
        }
    }
    let verdict = verdict.or(subject.map(Verdict::Won));
    only(verdict, games).filter(|_| verdict.is_some() || games.is_some())
}

/// A cell that names the winner: by name, by side, or by a word.
pub(super) fn winner(cell: &str, names: [&str; 2]) -> Option<Verdict> {
    match names.iter().position(|name| *name == cell) {
        Some(position) => Some(Verdict::Won(Side::BOTH[position])),
        None => {
            said(cell, names).and_then(|said| said.verdict).or(side_by_role(cell).map(Verdict::Won))
        }
    }
}

/// `Player A`, `P2` or `Opponent`. A bare `1` may as well be a point.
fn side(cell: &str) -> Option<Side> {
    side_by_role(cell).filter(|_| cell.contains(char::is_alphabetic) && cell.len() > 1)
}

fn side_by_role(cell: &str) -> Option<Side> {
    match role_of(cell)? {
        Column::Player => Some(Side::First),
        Column::Opponent => Some(Side::Second),
        _ => None,
    }
}

/// A cell below "Won?".
pub(super) fn yes_or_no(cell: &str) -> Option<bool> {
    let word = keyword(cell);
    let is_yes = is_among(&word, "1 true yes y wahr ja j");
    (is_yes || is_among(&word, "0 false no n falsch nein")).then_some(is_yes)
}

fn games(text: &str) -> Option<Outcome> {
    let [wins, losses, draws] = score::figures(text)?;
    (usize::from(wins.max(losses)) <= MOST_GAMES).then_some(Outcome::games(wins, losses, draws))
}

/// Who is named first, by their whole name or by a first name that is theirs alone, and the rest.
fn without_names(cell: &str, names: [&str; 2]) -> (Option<Side>, String) {
    let plain = |text: &str| search_key(&crate::model::name::tidy(unguarded(text)));
    let mut text = plain(cell);
    let whole = names.map(plain);
    let first = whole.each_ref().map(|name| name.split(' ').next().unwrap_or_default());
    let mut forms: Vec<(&str, Side)> = whole.iter().map(String::as_str).zip(Side::BOTH).collect();
    // "Anna" is part of "Anna Bauer".
    if forms[0].0.len() < forms[1].0.len() {
        forms.reverse();
    }
    forms.extend(first.into_iter().zip(Side::BOTH).filter(|_| first[0] != first[1]));
    let mut subject: Option<(usize, Side)> = None;
    for (form, side) in forms.into_iter().filter(|(form, _)| !form.is_empty()) {
        let stands_alone = |&at: &usize| {
            !text[..at].ends_with(char::is_alphanumeric)
                && !text[at + form.len()..].starts_with(char::is_alphanumeric)
        };
        let Some(at) = text.match_indices(form).map(|found| found.0).find(stands_alone) else {
            continue;
        };
        text.replace_range(at..at + form.len(), &" ".repeat(form.len()));
        subject = subject.filter(|earlier| earlier.0 < at).or(Some((at, side)));
    }
    (subject.map(|found| found.1), text)
}
