//! From the lobby to the end, with every player taking every turn and no timeout.

use crate::table::*;

fn night(table: &mut Table, victim: u32) {
    for actor in table.public().waiting_for {
        let task = table.view(actor.0).task.unwrap();
        let target = if task.power == WerewolfVote { victim } else { task.options[0][0].0 };
        table.act(actor.0, task.power, &[target]);
    }
}

fn day(table: &mut Table, suspect: u32) {
    table.play(Action::EndDiscussion);
    for voter in table.public().waiting_for {
        table.play(vote(voter.0, suspect));
    }
}

fn table() -> Table {
    Table::first_night(&[
        Werewolf, Werewolf, Seer, Villager, Villager, Villager, Villager, Villager,
    ])
}

#[test]
fn the_village_wins_when_the_last_wolf_is_eliminated() {
    let mut table = table();
    for (victim, suspect) in [(4, 1), (3, 2)] {
        night(&mut table, victim);
        day(&mut table, suspect);
    }
    assert_eq!((table.phase(), table.dead()), (Phase::Ended(Winner::Village), vec![1, 2, 3, 4]));
}

#[test]
fn the_wolves_win_by_day_when_they_are_as_many_as_the_others() {
    let mut table = table();
    for (victim, suspect) in [(3, 4), (5, 6)] {
        night(&mut table, victim);
        day(&mut table, suspect);
    }
    assert_eq!(table.phase(), Phase::Ended(Winner::Werewolves));
}

#[test]
fn the_wolves_win_at_night_without_another_day() {
    let mut table = table();
    for (victim, suspect) in [(3, 4), (5, NOBODY)] {
        night(&mut table, victim);
        day(&mut table, suspect);
    }
    night(&mut table, 6);
    assert_eq!(table.public().events.pop().unwrap().kind, GameEnded(Winner::Werewolves));
}
