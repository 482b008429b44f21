use crate::table::*;

fn shot(hunter: u32, target: u32) -> EventKind {
    HunterFired { hunter: id(hunter), target: Some(id(target)) }
}

fn dying_hunter() -> Table {
    let mut table = Table::first_night(&[Werewolf, Hunter, Villager, Villager, Villager, Seer]);
    assert_eq!(table.attack(1, 2), [DayBroke, killed(2, Hunter)]);
    table
}

#[test]
fn a_hunter_killed_at_night_shoots_before_the_discussion() {
    let mut table = dying_hunter();
    assert_eq!(table.phase(), Phase::LastAct(id(2)));
    assert_eq!(table.act(2, HunterShot, &[3]), [shot(2, 3), killed(3, Villager)]);
    assert_eq!(table.phase(), Phase::Day);
}

#[test]
fn an_eliminated_hunter_shoots_before_night_falls() {
    let mut table = Table::first_night(&[Werewolf, Hunter, Villager, Villager, Villager]);
    table.timeout();
    assert_eq!(table.lynch(2), [eliminated(2, Hunter)]);
    assert_eq!(table.act(2, HunterShot, &[3]), [shot(2, 3), killed(3, Villager), NightFell]);
}

#[test]
fn the_hunter_shoots_before_victory_is_checked() {
    // With the hunter dead, two wolves face two others and would have won.
    let mut table = Table::first_night(&[Werewolf, Werewolf, Hunter, Villager, Villager]);
    table.attack(1, 3);
    assert_eq!(table.clone().timeout(), [GameEnded(Winner::Werewolves)]);
    table.act(3, HunterShot, &[1]);
    assert_eq!(table.phase(), Phase::Day);
}

#[test]
fn the_hunter_may_hold_fire() {
    let events = dying_hunter().act(2, HunterShot, &[NOBODY]);
    assert_eq!(events, [HunterFired { hunter: id(2), target: None }]);
}

#[test]
fn only_the_dying_hunter_shoots_and_only_at_the_living() {
    let table = dying_hunter();
    assert_eq!(table.refusal(using(3, HunterShot, &[1])), NotYourPower);
    assert_eq!(table.refusal(using(2, SeerInspect, &[1])), NotYourPower);
    assert_eq!(table.refusal(using(2, HunterShot, &[2])), TargetIsDead);
}

#[test]
fn a_shot_hunter_shoots_too() {
    let mut table = Table::first_night(&[Werewolf, Hunter, Hunter, Villager, Villager]);
    table.attack(1, 2);
    table.act(2, HunterShot, &[3]);
    assert_eq!(table.refusal(using(2, HunterShot, &[1])), ActorIsDead);
    table.act(3, HunterShot, &[1]);
    assert_eq!(table.phase(), Phase::Ended(Winner::Village));
}

#[test]
fn when_the_last_shot_leaves_nobody_it_is_a_draw() {
    let mut table = Table::first_night(&[Werewolf, Hunter, Witch, Villager, Villager]);
    table.attack(1, 4);
    table.timeout();
    table.lynch(5);
    table.attack(1, 3);
    table.act(3, WitchPotions, &[NOBODY, 2]);
    table.timeout();
    assert_eq!(table.act(2, HunterShot, &[1]).pop(), Some(GameEnded(Winner::Draw)));
}
