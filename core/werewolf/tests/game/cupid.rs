use crate::table::*;

const ROLES: [Role; 6] = [Werewolf, Cupid, Hunter, Villager, Villager, Villager];

fn linked(first: u32, second: u32) -> Table {
    let mut table = Table::first_night(&ROLES);
    table.act(2, CupidLink, &[first, second]);
    table.timeout();
    table
}

#[test]
fn the_lovers_learn_of_each_other_before_the_wolves_hunt() {
    let table = linked(5, 4);
    assert_eq!(table.phase(), Phase::Night(Pass::Midnight));
    for lover in [4, 5] {
        assert_eq!(table.secrets(lover), [LoversLinked(id(4), id(5))]);
    }
    assert_eq!(table.secrets(2), [CupidAimed(id(4), id(5))]);
    assert_eq!(table.secrets(6), []);
}

#[test]
fn cupid_links_two_players_once_and_only_in_the_first_night() {
    let mut table = Table::first_night(&ROLES);
    assert_eq!(table.refusal(using(2, CupidLink, &[4, 4])), SameTargetTwice);
    assert_eq!(table.refusal(using(2, CupidLink, &[4, NOBODY])), TargetRequired);
    table.act(2, CupidLink, &[2, 4]);
    assert_eq!(table.refusal(using(2, CupidLink, &[4, 5])), AlreadyActed);
    table.timeout();
    table.timeout();
    table.lynch(NOBODY);
    assert_eq!(table.phase(), Phase::Night(Pass::Midnight));
    assert_eq!(table.refusal(using(2, CupidLink, &[4, 5])), NotYourPower);
}

#[test]
fn one_lover_dies_with_the_other() {
    assert_eq!(
        linked(4, 5).attack(1, 5),
        [DayBroke, killed(5, Villager), HeartBroke(id(4)), killed(4, Villager)]
    );
    let mut by_day = linked(4, 5);
    by_day.timeout();
    by_day.lynch(4);
    assert_eq!(by_day.dead(), [4, 5]);
}

#[test]
fn a_hunter_who_dies_of_grief_still_shoots() {
    let mut table = linked(3, 4);
    table.attack(1, 4);
    assert_eq!(table.phase(), Phase::LastAct(id(3)));
}

#[test]
fn a_mixed_pair_wins_as_the_last_two_alive() {
    let mut table = linked(1, 4);
    table.attack(1, 3);
    table.act(3, HunterShot, &[2]);
    table.lynch(5);
    assert_eq!(table.phase(), Phase::Night(Pass::Midnight));
    assert_eq!(table.attack(1, 6).pop(), Some(GameEnded(Winner::Lovers)));
}

#[test]
fn a_pair_of_one_faction_wins_for_its_faction() {
    let mut table = linked(4, 5);
    table.attack(1, 6);
    table.lynch(2);
    table.attack(1, 3);
    table.act(3, HunterShot, &[1]);
    assert_eq!(table.with_status(Status::Alive), [4, 5]);
    assert_eq!(table.phase(), Phase::Ended(Winner::Village));
}

#[test]
fn dead_lovers_do_not_win() {
    let mut table = linked(1, 4);
    table.attack(1, 5);
    table.lynch(6);
    table.attack(1, 4);
    assert_eq!(table.with_status(Status::Alive), [2, 3]);
    assert_eq!(table.phase(), Phase::Ended(Winner::Village));
}

#[test]
fn lovers_who_die_as_the_last_two_leave_a_draw() {
    let mut table = linked(1, 4);
    table.attack(1, 5);
    table.lynch(6);
    table.attack(1, 2);
    table.lynch(3);
    assert_eq!(table.act(3, HunterShot, &[4]).pop(), Some(GameEnded(Winner::Draw)));
}
