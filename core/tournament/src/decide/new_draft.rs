//! A further draft in the same event: new pods by the standings, and the points carry over.

use super::swiss::byes_of;
use super::{Decision, ensure, seats};
use crate::chance::Chance;
use crate::journal::fact::Fact;
use crate::model::seating::Seating;
use crate::{Event, PlayerId, Refusal, Settings, limits, suggest};

pub(super) fn begin(event: &Event, chance: &mut Chance) -> Decision {
    ensure(event.settings.mode.is_swiss(), Refusal::NotInThisMode)?;
    ensure(event.cut.is_none(), Refusal::CutIsDrawn)?;
    ensure(event.has_started(), Refusal::NotStarted)?;
    ensure(!event.is_drafting(), Refusal::IsDrafting)?;
    event.all_tables_closed()?;
    event.no_early_match()?;
    ensure(event.pods_are_level(), Refusal::PodsApart)?;
    ensure(event.swiss.drawn() < limits::ROUNDS, Refusal::RoundsOutOfRange)?;
    let players = event.active().count();
    ensure(players >= 2, Refusal::TooFewPlayers)?;

    let sizes = suggest::pods_by_standings(players);
    let suited = suggest::rounds_for_pods(&sizes, event.settings.across_pods);
    let rounds = (event.swiss.drawn() + suited).min(limits::ROUNDS);
    let mut facts = Vec::from_iter(event.finished_at.map(|_| Fact::Reopened));
    facts.extend((rounds > event.settings.rounds).then(|| plan(event, rounds)));
    facts.push(seat(event, &sizes, chance)?);
    Ok(facts)
}

/// Fills pods of these sizes from the top of the standings, and draws the seats in each.
pub(super) fn seat(event: &Event, sizes: &[usize], chance: &mut Chance) -> Result<Fact, Refusal> {
    let ranked = event.standings().into_iter().map(|row| row.player);
    let mut pods = seats::split(ranked.filter(|&p| !event.entrants[p].dropped).collect(), sizes)?;
    for pod in &mut pods {
        chance.shuffle(pod);
        // The last seat of an odd pod has the bye, and byes count over the whole event.
        let byes = |&at: &usize| byes_of(event, pod[at]);
        let due = (0..pod.len()).rev().min_by_key(byes).filter(|_| pod.len() % 2 == 1);
        let due: Option<PlayerId> = due.map(|at| pod.remove(at));
        pod.extend(due);
    }
    Ok(Fact::Seated(Seating { from_round: event.swiss.drawn() + 1, pods }))
}

/// The rounds that were added for the draft go with it.
pub(super) fn take_back(event: &Event) -> Vec<Fact> {
    let is_start = |facts: &&Vec<Fact>| {
        matches!(facts[..], [.., Fact::Configured(_), Fact::Seated(ref seating)]
            if seating.from_round == event.swiss.drawn() + 1)
    };
    let entries = || event.journal.in_force().map(|(_, entry)| &entry.facts);
    let earlier = entries().take_while(|facts| !is_start(facts)).flatten();
    let planned = earlier.filter_map(|fact| match fact {
        Fact::Created(settings) | Fact::Configured(settings) => Some(settings.rounds),
        _ => None,
    });
    let rounds = planned.last().map(|rounds| rounds.max(event.swiss.drawn()));
    let shorter = rounds.filter(|&rounds| rounds < event.settings.rounds);
    [Fact::DraftTakenBack].into_iter().chain(shorter.map(|rounds| plan(event, rounds))).collect()
}

fn plan(event: &Event, rounds: usize) -> Fact {
    Fact::Configured(Box::new(Settings { rounds, ..event.settings.clone() }))
}
