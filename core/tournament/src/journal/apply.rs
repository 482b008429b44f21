//! Facts change the state. Nothing is decided here: each fact goes to the subject that it is about,
//! which checks that it fits.

use std::collections::BTreeMap;

use super::fact::{Entry, Fact};
use crate::model::cut::Cut;
use crate::model::round::Timing;
use crate::model::round_robin::RoundRobin;
use crate::model::{Fit, day, fits};
use crate::{Bye, ByeReason, Event, MatchId, Mode, Outcome, Refusal, RoundId, Settings, limits};

pub(crate) fn apply(event: &mut Event, entry: &Entry) -> Fit {
    let timing = Timing { period: entry.id, last_result_at: entry.at };
    entry.facts.iter().try_for_each(|fact| apply_fact(event, fact, timing))
}

fn apply_fact(event: &mut Event, fact: &Fact, timing: Timing) -> Fit {
    if !matches!(fact, Fact::Reported { .. } | Fact::ClockSet { .. } | Fact::Extended { .. }) {
        event.short_names.take();
    }
    let (now, drawn) = (timing.last_result_at, event.swiss.drawn());
    let Event { settings, entrants, seatings, swiss, cut, robin, clocks, .. } = event;
    match *fact {
        Fact::Created(_) => fits(entrants.len() == 0 && timing.period == event.origin)?,
        Fact::Configured(ref settings) => configure(event, settings)?,
        Fact::Dated(day) => {
            fits(day::is_valid(day))?;
            event.day = Some(day);
        }
        Fact::Noted(ref note) => event.notes.take(note)?,
        Fact::Registered { player, person, ref name, lot } => {
            let limit = settings.most_players();
            if entrants.len() >= limit {
                return Err(Refusal::TooManyPlayers { limit });
            }
            entrants.register(player, person, (**name).clone(), lot)?;
        }
        Fact::Renamed { player, ref name } => entrants.known_mut(player)?.name = (**name).clone(),
        Fact::Dropped(player) => entrants.known_mut(player)?.dropped = true,
        Fact::Returned(player) => {
            entrants.known_mut(player)?.dropped = false;
            cut.iter_mut().for_each(|cut| cut.withdrawn.retain(|left| left.0 != player));
        }
        Fact::ByesAwarded { player, through } => {
            let drawn = swiss.round_of_player(player, entrants)?;
            entrants.known_mut(player)?.award_byes(drawn, through);
        }
        Fact::TableFixed { player, table } => entrants.known_mut(player)?.fixed_table = table,
        Fact::TeamsFormed(ref teams) => {
            fits(robin.is_none())?;
            entrants.form_teams(teams)?;
        }
        Fact::Seated(ref seating) => {
            fits((1..=drawn + 1).contains(&seating.from_round))?;
            entrants.are_each_in_one(&seating.pods)?;
            entrants.take_seats(&seating.pods);
            seatings.add(seating.clone(), timing.period);
            swiss.fall_in_step();
        }
        Fact::JoinedPod { player, pod } => {
            entrants.known_mut(player)?.pod = pod;
            seatings.join(player, pod)?;
        }
        Fact::RoundDrawn { ref tables, ref byes, proven_best, .. } => {
            fits(settings.mode.is_swiss() && cut.is_none())?;
            swiss.add_round(timing, seatings.begins_with(drawn + 1))?;
            swiss.fill(drawn + 1, (tables, byes), proven_best, entrants)?;
            event.corrected_pods.clear();
        }
        Fact::PodsDrawn { round, ref pods, clock, ref tables, ref byes, proven_best, .. } => {
            fits(cut.is_none() && round > seatings.first_round())?;
            let timing = Timing { period: clock.unwrap_or(timing.period), ..timing };
            swiss.open_for(round, (pods, seatings.pods().len()), timing)?;
            swiss.fill(round, (tables, byes), proven_best, entrants)?;
            event.corrected_pods.retain(|pod| !pods.contains(pod));
        }
        Fact::PodsTakenBack { round, ref pods } => {
            fits(cut.is_none() && round > seatings.first_round())?;
            swiss.take_back_for(round, (pods, seatings.pods().len()), entrants)?;
            event.corrected_pods.retain(|pod| !pods.contains(pod));
        }
        Fact::BegunEarly { round, table } => swiss.begin_early(round, table, entrants)?,
        Fact::MatchCancelled(of @ MatchId { round: RoundId::Swiss(_), .. }) => {
            fits(swiss.take_early(of).is_some())?;
        }
        Fact::DraftTakenBack => {
            fits(drawn > 0 && seatings.begins_with(drawn + 1))?;
            seatings.forget_after(drawn);
            entrants.take_seats(seatings.pods());
        }
        Fact::JoinedTeam { player, team, replaces } => {
            entrants.known(player)?;
            entrants.teams.join(player, team, replaces)?;
        }
        Fact::DeciderBegun(table) => begun(robin)?.begin_decider(table, entrants)?,
        Fact::RoundTakenBack => take_back_round(event)?,
        Fact::TableMoved { player, table } => {
            swiss.move_table(swiss.round_of_player(player, entrants)?, player, table)?;
        }
        Fact::Swapped(players) => {
            swiss.swap(swiss.round_of_player(players[0], entrants)?, players)?
        }
        Fact::TableAdded(table) => {
            let round = swiss.round_of_player(table.players[0], entrants)?;
            table.players.iter().try_for_each(|&player| swiss.set_free(round, player))?;
            swiss.add_table(round, table, entrants)?;
        }
        Fact::Replaced { absent, by } => swiss.replace(absent, by, entrants)?,
        Fact::DrawKept => event.corrected_pods.clear(),
        Fact::RoundMissed { round, player, as_bye: true } => {
            swiss.add_bye(round, Bye { player, reason: ByeReason::Latecomer }, entrants)?;
        }
        Fact::RoundMissed { round, player, .. } => swiss.add_loss(round, player, entrants)?,
        Fact::CutDrawn { ref seeds, ref places, by_seats } => {
            fits(cut.is_none() && !settings.mode.has_no_rounds())?;
            let drawn = Cut::new(seeds, places, by_seats, timing, entrants)?;
            *cut = Some(Cut { with_third_place: settings.third_place, ..drawn });
            event.corrected_pods.clear();
        }
        Fact::CutRoundBegun => begun(cut)?.begin_round(timing)?,
        Fact::Withdrawn { player, from_round } => begun(cut)?.withdraw(player, from_round, now),
        Fact::RoundRobinBegun => {
            let by_teams = settings.mode == Mode::TeamDraft;
            fits(settings.mode.has_no_rounds() && robin.is_none())?;
            fits(!by_teams || entrants.teams.members.len() == 2)?;
            let (period, across_pods) = (timing.period, settings.across_pods);
            *robin = Some(RoundRobin { period, across_pods, by_teams, begun: BTreeMap::new() });
        }
        Fact::MatchBegun { of, table } => begun(robin)?.match_mut(of, entrants)?.table = table,
        Fact::MatchCancelled(of) => begun(robin)?.cancel(of)?,
        Fact::Forfeited { of, by } => begun(robin)?.forfeit(of, by, entrants)?,
        Fact::Reported { of, outcome } => report(event, of, outcome, now)?,
        Fact::Extended { minutes, .. } if minutes > limits::CLOCK_MINUTES => {
            return Err(Refusal::MinutesOutOfRange);
        }
        Fact::Extended { of, minutes } => match of.round {
            RoundId::Swiss(round) => swiss.match_mut(round, of)?.extra_minutes = minutes,
            RoundId::Cut(_) => _ = begun(cut)?.extra_minutes.insert(of, minutes),
            RoundId::RoundRobin => begun(robin)?.match_mut(of, entrants)?.extra_minutes = minutes,
        },
        Fact::ClockSet { period, setting } => clocks.set(period, setting, now)?,
        Fact::FinalRecord { player, record } => {
            let counts = [record.wins, record.losses, record.draws];
            fits(counts.iter().all(|&count| count as usize <= limits::ROUNDS))?;
            entrants.known_mut(player)?.final_record = Some(record);
        }
        Fact::Finished => event.finished_at = Some(now),
        Fact::Reopened => event.finished_at = None,
        Fact::HandedOver => {}
        Fact::Undone(_) | Fact::Redone(_) => return Err(Refusal::Contradiction),
    }
    Ok(())
}

/// The cut or the round robin that a fact takes for granted.
fn begun<T>(stage: &mut Option<T>) -> Result<&mut T, Refusal> {
    stage.as_mut().ok_or(Refusal::Contradiction)
}

fn configure(event: &mut Event, settings: &Settings) -> Fit {
    let (old, new) = (event.settings.mode, settings.mode);
    fits(old == new || !event.has_started() || (old.is_swiss() && new.is_swiss()))?;
    fits(event.entrants.len() <= settings.most_players())?;
    event.settings = settings.clone().checked()?;
    if let Some(cut) = &mut event.cut {
        cut.with_third_place = settings.third_place;
    }
    if let Some(robin) = &mut event.robin {
        robin.across_pods = settings.across_pods;
    }
    Ok(())
}

fn take_back_round(event: &mut Event) -> Fit {
    let latest = event.swiss.drawn();
    event.corrected_pods.retain(|&pod| event.swiss.round_of(pod) < latest);
    match &mut event.cut {
        Some(cut) if cut.timings.len() > 1 => cut.take_back_round(),
        Some(_) => event.cut = None,
        None if event.robin.is_some() => event.robin = None,
        None => {
            event.swiss.take_back_round()?;
            event.seatings.forget_after(event.swiss.drawn() + 1);
            event.entrants.take_seats(event.seatings.pods());
        }
    }
    Ok(())
}

fn report(event: &mut Event, id: MatchId, outcome: Option<Outcome>, at: i64) -> Fit {
    match id.round {
        RoundId::Swiss(round) => {
            event.swiss.report(round, id, (outcome, at), &event.entrants)?;
            let pods = id.players.map(|player| event.entrants[player].pod).into_iter();
            let is_past = |&pod: &usize| round < event.swiss.round_of(pod) || event.cut.is_some();
            event.corrected_pods.extend(pods.filter(is_past));
            Ok(())
        }
        RoundId::Cut(round) => begun(&mut event.cut)?.report(round, id, outcome, at),
        RoundId::RoundRobin => {
            let table = begun(&mut event.robin)?.match_mut(id, &event.entrants)?;
            (table.outcome, table.forfeit) = (outcome, false);
            Ok(())
        }
    }
}
