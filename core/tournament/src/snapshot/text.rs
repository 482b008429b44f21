//! A snapshot as a few lines that any camera app shows.

use super::{Entrant, Group, Place, Snapshot, Time};
use crate::words::say;
use crate::{Language, isolated};

impl Snapshot {
    /// Table by table. `hour` writes seconds since 1970 as a time of day.
    pub fn text(&self, language: Language, hour: &dyn Fn(u32) -> String) -> String {
        let mut lines = vec![isolated(&self.title)];
        for group in &self.groups {
            lines.push(group.heading(language, hour));
            lines.extend(group.places.iter().map(|place| place.line(language)));
        }
        lines.join("\n")
    }

    /// For these players, in their order.
    pub(super) fn text_by_name(
        &self,
        names: &[&str],
        language: Language,
        hour: &dyn Fn(u32) -> String,
    ) -> String {
        let mut lines = vec![isolated(&self.title)];
        let only_group = self.groups.first().filter(|_| self.groups.len() == 1);
        lines.extend(only_group.map(|group| group.heading(language, hour)));
        for name in names {
            let Some((group, place, _)) = self.entrants().find(|(.., one)| one.name == *name)
            else {
                continue;
            };
            let whereabouts = match (place, place.opponent_of(name)) {
                (Place::Table(number, _), Some(opponent)) => {
                    say!(
                        language,
                        "table {number}, {}",
                        "Tisch {number}, {}",
                        isolated(&opponent.name)
                    )
                }
                (Place::Seat(number, _), _) => say!(language, "seat {number}", "Platz {number}"),
                (Place::Bye(_), _) => say!(language, "bye", "Freilos"),
                _ => place.entrants()[0].standing(),
            };
            let of_group =
                if only_group.is_some() { String::new() } else { format!(" ({})", group.label) };
            lines.push(format!("{}: {whereabouts}{of_group}", isolated(name)));
        }
        lines.join("\n")
    }
}

impl Group {
    fn heading(&self, language: Language, hour: &dyn Fn(u32) -> String) -> String {
        match self.time {
            Time::EndsAt(end) => {
                say!(language, "{}, until {}", "{}, bis {}", self.label, hour(end))
            }
            _ => self.label.clone(),
        }
    }
}

impl Place {
    fn line(&self, language: Language) -> String {
        let name = isolated(&self.entrants()[0].name);
        match self {
            Self::Table(number, [_, other]) => {
                format!("{number}: {name} – {}", isolated(&other.name))
            }
            Self::Seat(number, _) => format!("{number}: {name}"),
            Self::Bye(_) => say!(language, "Bye: {name}", "Freilos: {name}"),
            Self::NoMatch(one) if one.rank == 0 => name,
            Self::NoMatch(one) => format!("{name}: {}", one.standing()),
        }
    }
}

impl Entrant {
    /// `2–1`, or `2–0–1` with a draw.
    pub fn record_label(&self) -> String {
        match self.record {
            [wins, losses, 0] => format!("{wins}–{losses}"),
            [wins, losses, draws] => format!("{wins}–{losses}–{draws}"),
        }
    }

    fn standing(&self) -> String {
        match self.rank {
            0 => "–".to_owned(),
            rank => format!("#{rank}, {}", self.record_label()),
        }
    }
}
