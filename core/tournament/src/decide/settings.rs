//! Changing the settings.

use super::{Decision, ensure, seats, teams};
use crate::chance::Chance;
use crate::journal::fact::Fact;
use crate::{Event, Format, Match, Mode, Refusal, RoundId, Settings};

pub(super) fn check_field(settings: &Settings, players: usize) -> Result<(), Refusal> {
    let (limit, cut) = (settings.most_players(), settings.cut);
    ensure(players <= limit, Refusal::TooManyPlayers { limit })?;
    if settings.mode == Mode::TeamDraft {
        teams::check_size(players)?;
    }
    let cut_fits = settings.mode != Mode::SwissWithCut || cut <= players;
    ensure(cut_fits, Refusal::CutTooLarge { cut, players })
}

pub(super) fn configure(event: &Event, settings: Settings, chance: &mut Chance) -> Decision {
    let (old, new) = (&event.settings, settings.checked()?);
    ensure(*old != new, Refusal::NothingChanges)?;
    if event.has_started() {
        let both_swiss = old.mode.is_swiss() && new.mode.is_swiss() && event.cut.is_none();
        ensure(old.mode == new.mode || both_swiss, Refusal::ModeIsFixed)?;
    }
    let drawn = event.swiss.drawn();
    ensure(new.rounds >= drawn, Refusal::RoundsAlreadyDrawn { drawn })?;
    ensure(new.rounds > drawn || !event.is_drafting(), Refusal::IsDrafting)?;
    let is_planned = |table: &Match| table.id.round <= RoundId::Swiss(new.rounds);
    if old.across_pods != new.across_pods || !event.swiss.early().iter().all(is_planned) {
        event.no_early_match()?;
        ensure(event.cut.is_some() || event.pods_are_level(), Refusal::PodsApart)?;
    }
    if (old.mode, old.cut) != (new.mode, new.cut) {
        ensure(event.cut.is_none(), Refusal::CutIsDrawn)?;
        let limit = new.most_players();
        ensure(event.entrants.len() <= limit, Refusal::TooManyPlayers { limit })?;
        check_field(&new, event.active().count())?;
    }
    if new.best_of.wins_needed() < old.best_of.wins_needed() {
        let tables = event.round_ids().into_iter().flat_map(|round| event.matches(round));
        let mut played = tables.filter(|table| !table.forfeit).filter_map(|table| table.outcome);
        if let Some(outcome) = played.find(|&outcome| !new.best_of.allows(outcome)) {
            return Err(Refusal::ScoreStands(outcome));
        }
    }
    let for_third = event.bracket().and_then(|bracket| bracket.third_place?.outcome);
    ensure(new.third_place || for_third.is_none(), Refusal::HasResult)?;
    let seats = match (old.format == Format::Draft, new.format == Format::Draft) {
        _ if event.has_started() => None,
        (was_draft, true)
            if !was_draft || (new.mode == Mode::TeamDraft && event.pod_count() > 1) =>
        {
            Some(seats::draw(event.active().collect(), &[], chance)?)
        }
        (true, false) => Some(seats::first_seating(Vec::new())),
        _ => None,
    };
    Ok([Fact::Configured(Box::new(new))].into_iter().chain(seats).collect())
}
