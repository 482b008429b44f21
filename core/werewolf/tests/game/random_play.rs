//! What holds at every step of any game with all six roles.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::table::*;

/// A lobby of 6 to `most` players with random settings, and roles for it that include all six.
pub fn random_lobby(dice: &mut Dice, most: u64) -> (Table, Vec<Role>) {
    let players = (6 + dice.roll() % (most - 5)) as usize;
    let mut roles = Role::ALL.to_vec();
    roles.extend(vec![Werewolf; (players + 1) / 4 - 1]);
    roles.resize(players, Villager);
    let mut lobby = Table::lobby(players);
    lobby.play(Action::Configure(Settings {
        reveal_role_on_death: dice.one_in(2),
        seer_sees_role: dice.one_in(2),
        peaceful_first_night: dice.one_in(4),
        ghost_mode: dice.one_in(2),
    }));
    (lobby, roles)
}

pub fn random_answer(actor: PlayerId, task: &Task, dice: &mut Dice) -> Action {
    let mut picks = Vec::new();
    for options in &task.options {
        let open: Vec<_> =
            options.iter().map(|id| Some(*id)).filter(|p| !picks.contains(p)).collect();
        let skips = open.is_empty() || (task.may_skip && !dice.one_in(3));
        picks.push(if skips { None } else { dice.choose(&open) });
    }
    Action::Use { actor, power: task.power, picks }
}

pub fn random_action(table: &Table, dice: &mut Dice) -> Option<Action> {
    let public = table.public();
    Some(match public.phase {
        Phase::Lobby | Phase::Ended(_) => return None,
        Phase::RoleReveal | Phase::Night(_) | Phase::Day | Phase::Vote if dice.one_in(90) => {
            match dice.one_in(2) {
                true => Action::Leave(id(dice.choose(&table.with_status(Status::Alive)))),
                false => Action::Join(format!("Latecomer {}", public.seats.len())),
            }
        }
        Phase::Day if dice.one_in(3) => {
            let players = [Status::Alive, Status::Dead].map(|status| table.with_status(status));
            let player = id(dice.choose(&players.concat()));
            let is_ghost = ghost_view(&table.game, player).is_ok();
            Action::Look(if is_ghost { Look::Ghost(player) } else { Look::Role(player) })
        }
        Phase::RoleReveal => Action::ConfirmRole(dice.choose(&public.waiting_for)),
        Phase::Day => Action::EndDiscussion,
        _ if dice.one_in(40) => Action::PhaseTimeout,
        Phase::Vote => {
            let target = dice.choose(&table.with_status(Status::Alive));
            vote(dice.choose(&public.waiting_for).0, if dice.one_in(6) { NOBODY } else { target })
        }
        Phase::Night(_) | Phase::LastAct(_) => {
            let actor = dice.choose(&public.waiting_for);
            random_answer(actor, &table.view(actor.0).task.unwrap(), dice)
        }
    })
}

fn at_every_step(seed: u64, check: impl Fn(&Table, &mut Dice)) -> Table {
    let mut dice = Dice(seed);
    let (lobby, roles) = random_lobby(&mut dice, 14);
    let mut table = lobby.start(&roles, seed);
    while let Some(action) = random_action(&table, &mut dice) {
        table.play(action);
        check(&table, &mut dice);
    }
    table
}

proptest! {
    #![proptest_config(Config {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn all_turns_of_a_pass_have_the_same_shape(seed: u64) {
        at_every_step(seed, |table, _| {
            let shape = |task: &Task| (task.options.len(), task.may_skip);
            let tasks = narrator_view(&table.game).tasks;
            assert!(tasks.iter().all(|(_, task)| shape(task) == shape(&tasks[0].1)));
        });
    }

    #[test]
    fn any_answer_is_accepted_exactly_if_the_task_offers_it(seed: u64) {
        at_every_step(seed, |table, dice| {
            let Some((actor, task)) = narrator_view(&table.game).tasks.pop() else { return };
            let picks: Vec<_> = task.options.iter().map(|_| (dice.roll() % 16) as u32).collect();
            let is_offered = picks.iter().zip(&task.options).all(|(pick, options)| {
                let is_single = picks.iter().filter(|other| *other == pick).count() == 1;
                if *pick == NOBODY { task.may_skip } else { is_single && options.contains(&id(*pick)) }
            });
            assert_eq!(apply(&table.game, using(actor.0, task.power, &picks)).is_ok(), is_offered);
        });
    }

    #[test]
    fn a_game_goes_on_while_the_wolves_are_a_minority_and_beyond_only_for_a_witch_or_hunter(seed: u64) {
        at_every_step(seed, |table, _| {
            let (living, roles) = (table.with_status(Status::Alive), table.roles());
            let wolves = living.iter().filter(|p| roles[**p as usize - 1] == Werewolf).count();
            let is_minority = wolves > 0 && 2 * wolves < living.len();
            let is_armed = living.iter().any(|p| matches!(roles[*p as usize - 1], Witch | Hunter));
            match table.phase() {
                Phase::LastAct(_) => {}
                Phase::Ended(_) => assert!(!is_minority),
                // After somebody has left, the night is still played to its end.
                Phase::Night(_) if !table.with_status(Status::Left).is_empty() => assert!(wolves > 0),
                _ => assert!(is_minority || wolves > 0 && is_armed),
            }
        });
    }

    #[test]
    fn a_save_gives_back_the_same_game(seed: u64) {
        let check = |table: &Table| {
            assert_eq!(Game::from_json(&table.game.to_json()).as_ref(), Ok(&table.game));
        };
        check(&at_every_step(seed, |table, dice| if dice.one_in(15) { check(table) }));
    }
}
