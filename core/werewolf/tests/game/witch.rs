use crate::table::*;

const ROLES: [Role; 7] = [Werewolf, Witch, Villager, Villager, Villager, Villager, Villager];

fn after_attack_on(victim: u32) -> Table {
    let mut table = Table::first_night(&ROLES);
    assert_eq!(table.attack(1, victim), []);
    table
}

fn brew(table: &mut Table, heal: u32, poison: u32) -> Vec<EventKind> {
    table.act(2, WitchPotions, &[heal, poison]);
    table.timeout()
}

#[test]
fn everybody_gets_a_second_pass_in_which_the_witch_learns_the_victim() {
    let table = after_attack_on(3);
    assert_eq!(table.phase(), Phase::Night(Pass::Dawn));
    assert_eq!(table.public().waiting_for.len(), 7);
    assert_eq!(table.secrets(2), [VictimShown(Some(id(3)))]);
    assert_eq!(table.refusal(using(1, WerewolfVote, &[4])), NotYourPower);
}

#[test]
fn the_witch_cannot_act_before_she_knows_the_victim() {
    let refusal = Table::first_night(&ROLES).refusal(using(2, WitchPotions, &[NOBODY, 1]));
    assert_eq!(refusal, NotYourPower);
}

#[test]
fn the_victim_lives_only_if_healed() {
    assert_eq!(brew(&mut after_attack_on(3), 3, NOBODY), [DayBroke, NobodyDied]);
    assert_eq!(brew(&mut after_attack_on(3), NOBODY, NOBODY), [DayBroke, killed(3, Villager)]);
}

#[test]
fn an_attacked_witch_can_heal_herself() {
    assert_eq!(brew(&mut after_attack_on(2), 2, NOBODY), [DayBroke, NobodyDied]);
}

#[test]
fn the_nights_dead_are_announced_in_seat_order_whoever_killed_them() {
    let both = [DayBroke, killed(3, Villager), killed(5, Villager)];
    assert_eq!(brew(&mut after_attack_on(3), NOBODY, 5), both);
    assert_eq!(brew(&mut after_attack_on(5), NOBODY, 3), both);
}

#[test]
fn a_poisoned_victim_dies_once() {
    assert_eq!(brew(&mut after_attack_on(3), NOBODY, 3), [DayBroke, killed(3, Villager)]);
}

#[test]
fn both_potions_work_in_one_night() {
    assert_eq!(brew(&mut after_attack_on(3), 3, 4), [DayBroke, killed(4, Villager)]);
}

#[test]
fn each_potion_works_once_and_leaves_the_other() {
    for (first, spent, left) in
        [([3, NOBODY], [5, NOBODY], [NOBODY, 6]), ([NOBODY, 4], [NOBODY, 6], [5, NOBODY])]
    {
        let mut table = after_attack_on(3);
        brew(&mut table, first[0], first[1]);
        table.lynch(NOBODY);
        table.attack(1, 5);
        assert_eq!(table.refusal(using(2, WitchPotions, &spent)), PotionUsed);
        table.act(2, WitchPotions, &left);
    }
}

#[test]
fn the_witch_heals_only_the_victim_poisons_only_others_and_decides_once() {
    let mut table = after_attack_on(3);
    assert_eq!(table.refusal(using(2, WitchPotions, &[4, NOBODY])), TargetIsNotTheVictim);
    assert_eq!(table.refusal(using(2, WitchPotions, &[NOBODY, 2])), TargetIsSelf);
    assert_eq!(table.refusal(using(2, WitchPotions, &[3, 3])), SameTargetTwice);
    table.act(2, WitchPotions, &[NOBODY, NOBODY]);
    assert_eq!(table.refusal(using(2, WitchPotions, &[3, NOBODY])), AlreadyActed);
}

#[test]
fn the_second_pass_stays_until_everybody_knows_that_the_witch_is_dead() {
    for (settings, phase) in
        [(hidden_roles(), Phase::Night(Pass::Dawn)), (Settings::default(), Phase::Day)]
    {
        let mut table = Table::dealt(&ROLES, settings).confirmed();
        table.timeout();
        table.timeout();
        table.lynch(2);
        table.attack(1, 3);
        assert_eq!(table.phase(), phase);
        assert_eq!(table.secrets(2), []);
    }
}

#[test]
fn the_witch_sleeps_through_a_peaceful_first_night() {
    assert_eq!(Table::dealt(&ROLES, peaceful()).confirmed().timeout(), [DayBroke, NobodyDied]);
}
