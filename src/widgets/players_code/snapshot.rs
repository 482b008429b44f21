//! What the players' codes hold of an event: short names, places, records and the time.

use turnierwart_tournament::snapshot::{Entrant, Group, MOST_PLAYERS, Place, Snapshot, Time};
use turnierwart_tournament::{Clock, Event, Match, Phase, PlayerId};

use crate::text::{self, print};
use crate::widgets::lookup;
use crate::widgets::names::round_of_pods;

const LONGEST_TITLE: usize = 40;

pub fn has_snapshot(event: &Event) -> bool {
    (1..=MOST_PLAYERS).contains(&event.players().len())
}

pub fn snapshot(event: &Event) -> Snapshot {
    let mut unplaced = Unplaced::of(event);
    let mut groups = match event.phase() {
        Phase::Finished => Vec::new(),
        Phase::Preparing | Phase::Drafting { .. } => seats(event, &mut unplaced),
        _ => tables(event, &mut unplaced),
    };
    let (label, time) = (event.phase().label(text::language()), time(event.clock()));
    let mut last = groups.pop().unwrap_or(Group { label, time, places: Vec::new() });
    last.places.extend(unplaced.0.into_iter().map(|(_, entrant)| Place::NoMatch(entrant)));
    groups.push(last);
    let title = event.settings().title.chars().take(LONGEST_TITLE).collect();
    Snapshot { title, taken_at: seconds(event.changed_at()), part: String::new(), groups }
}

fn seats(event: &Event, unplaced: &mut Unplaced) -> Vec<Group> {
    let pods = lookup::pods(event);
    let group = |(seats, pod): (&Vec<PlayerId>, usize)| {
        let seat = |(&id, seat)| Some(Place::Seat(seat, unplaced.take(id)?));
        Group {
            label: match pods.len() {
                1 => event.phase().label(text::language()),
                _ => print::pod(pod),
            },
            time: time(event.clock()),
            places: seats.iter().zip(1..).filter_map(seat).collect(),
        }
    };
    pods.iter().zip(1..).map(group).collect()
}

/// One group for each clock, and one for the matches that have begun ahead of their round.
fn tables(event: &Event, unplaced: &mut Unplaced) -> Vec<Group> {
    let language = text::language();
    let mut groups: Vec<Group> = Vec::new();
    let mut add = |(label, time), place| match groups.iter_mut().find(|it| it.label == label) {
        Some(group) => group.places.push(place),
        None => groups.push(Group { label, time, places: vec![place] }),
    };
    let pod_clocks = event.pod_clocks();
    let heading_of = |player| {
        let pod = event.player(player).map_or(0, |player| player.pod);
        match pod_clocks.iter().find(|(pods, _)| pods.contains(&pod)) {
            Some((pods, clock)) => (round_of_pods(event, pods), time(Some(*clock))),
            None => {
                let round = event.current_round().map(|round| event.round_label(round, language));
                (round.unwrap_or_default(), time(event.clock()))
            }
        }
    };
    let current = lookup::current_matches(event);
    // Who has begun the next round is no longer at the table of this one.
    let early = event.early_matches().iter();
    let early: Vec<_> = early.map(|table| (table, unplaced.take_both(table))).collect();
    for table in current.iter().filter(|table| !event.is_early(table.id)) {
        if let Some(place) = unplaced.take_both(table) {
            add(heading_of(table.id.players[0]), place);
        }
    }
    for player in lookup::byes(event) {
        if let Some(entrant) = unplaced.take(player) {
            add(heading_of(player), Place::Bye(entrant));
        }
    }
    for (table, place) in early {
        if let Some(place) = place {
            add((event.round_label(table.id.round, language), Time::Untimed), place);
        }
    }
    groups
}

fn time(clock: Option<Clock>) -> Time {
    match clock.filter(|clock| clock.has_started() && !clock.has_stopped()) {
        Some(clock) => clock.ends_at().map_or(Time::Paused, |end| Time::EndsAt(seconds(end))),
        None => Time::Untimed,
    }
}

fn seconds(milliseconds: i64) -> u32 {
    (milliseconds / 1000).clamp(0, u32::MAX.into()) as u32
}

/// In the order of the standings.
struct Unplaced(Vec<(PlayerId, Entrant)>);

impl Unplaced {
    fn of(event: &Event) -> Self {
        let entrant =
            |id, record, rank| (id, Entrant { name: event.name(id).to_owned(), record, rank });
        if !event.has_started() {
            return Self(event.active().map(|id| entrant(id, [0; 3], 0)).collect());
        }
        let standings = event.standings();
        let is_ranked = standings.iter().any(|row| row.record.points() > 0);
        let rows = standings.iter().map(|row| {
            let record =
                [row.record.wins, row.record.losses, row.record.draws].map(|count| count as u16);
            entrant(row.player, record, if is_ranked { row.place as u16 } else { 0 })
        });
        Self(rows.collect())
    }

    /// `None`, and nobody is taken, if one of the two has a place already.
    fn take_both(&mut self, table: &Match) -> Option<Place> {
        let [first, second] = table.id.players;
        self.0.iter().find(|(id, _)| *id == second)?;
        Some(Place::Table(table.table as u16, [self.take(first)?, self.take(second)?]))
    }

    fn take(&mut self, player: PlayerId) -> Option<Entrant> {
        Some(self.0.remove(self.0.iter().position(|(id, _)| *id == player)?).1)
    }
}
