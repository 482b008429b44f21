use crate::table::*;

const ROLES: [Role; 7] = [Werewolf, Werewolf, Seer, Villager, Villager, Villager, Villager];

fn night() -> Table {
    Table::first_night(&ROLES)
}

#[test]
fn the_night_ends_when_every_living_player_has_acted() {
    let mut table = night();
    table.act(1, WerewolfVote, &[4]);
    table.act(2, WerewolfVote, &[4]);
    table.act(3, SeerInspect, &[1]);
    for villager in 4..7 {
        assert_eq!(table.act(villager, NightDecoy, &[3]), []);
    }
    assert_eq!(table.act(7, NightDecoy, &[3]), [DayBroke, killed(4, Villager)]);
    assert_eq!((table.phase(), table.dead()), (Phase::Day, vec![4]));
}

#[test]
fn acting_twice_does_not_end_the_night_early() {
    let mut table = night();
    for _ in 0..7 {
        table.act(1, WerewolfVote, &[4]);
        table.act(4, NightDecoy, &[1]);
    }
    assert_eq!(table.public().waiting_for, [2, 3, 5, 6, 7].map(id));
}

#[test]
fn only_a_wolfs_latest_vote_counts() {
    let mut table = night();
    for (wolf, target) in [(1, 4), (1, 4), (2, 5), (1, 5)] {
        table.act(wolf, WerewolfVote, &[target]);
    }
    assert_eq!(table.timeout(), [DayBroke, killed(5, Villager)]);
}

#[test]
fn most_wolves_decide() {
    let mut table = Table::first_night(&[&[Werewolf; 3][..], &[Villager; 5]].concat());
    table.act(1, WerewolfVote, &[4]);
    table.act(2, WerewolfVote, &[5]);
    assert_eq!(table.attack(3, 5), [DayBroke, killed(5, Villager)]);
}

#[test]
fn in_a_split_pack_the_later_vote_decides() {
    for (first, later) in [(1, 2), (2, 1)] {
        let mut table = night();
        table.act(first, WerewolfVote, &[4]);
        assert_eq!(table.attack(later, 5), [DayBroke, killed(5, Villager)]);
    }
}

#[test]
fn in_a_game_saved_by_version_1_a_tie_among_the_wolves_kills_nobody() {
    let mut table = night().under_first_rules();
    table.act(1, WerewolfVote, &[4]);
    assert_eq!(table.attack(2, 5), [DayBroke, NobodyDied]);
}

#[test]
fn a_timeout_resolves_with_the_votes_that_have_come_in() {
    assert_eq!(night().attack(2, 3), [DayBroke, killed(3, Seer)]);
    assert_eq!(night().timeout(), [DayBroke, NobodyDied]);
}

#[test]
fn last_nights_votes_do_not_count_tonight() {
    let mut table = night().under_first_rules();
    table.act(1, WerewolfVote, &[4]);
    table.attack(2, 5);
    table.lynch(NOBODY);
    assert_eq!(table.attack(2, 5), [DayBroke, killed(5, Villager)]);
}

#[test]
fn a_wolf_cannot_pick_a_wolf() {
    assert_eq!(night().refusal(using(1, WerewolfVote, &[2])), TargetIsWerewolf);
    assert_eq!(night().refusal(using(1, WerewolfVote, &[1])), TargetIsWerewolf);
}

#[test]
fn players_have_only_the_power_of_their_role() {
    for (actor, own) in [(1, WerewolfVote), (3, SeerInspect), (4, NightDecoy)] {
        for power in Power::ALL.into_iter().filter(|power| *power != own) {
            assert_eq!(night().refusal(using(actor, power, &[2])), NotYourPower);
        }
    }
}

#[test]
fn the_seer_inspects_another_player_once_a_night() {
    let mut table = night();
    assert_eq!(table.refusal(using(3, SeerInspect, &[3])), TargetIsSelf);
    table.act(3, SeerInspect, &[1]);
    assert_eq!(table.refusal(using(3, SeerInspect, &[2])), AlreadyActed);
    table.timeout();
    table.lynch(NOBODY);
    table.act(3, SeerInspect, &[4]);
    let result = |target, role| SeerResult { target: id(target), finding: Finding::Role(role) };
    assert_eq!(table.secrets(3), [result(1, Werewolf), result(4, Villager)]);
}

#[test]
fn a_seer_who_sees_no_roles_learns_the_faction() {
    let settings = Settings { seer_sees_role: false, ..Settings::default() };
    for (target, faction) in [(1, Faction::Werewolves), (4, Faction::Village)] {
        let mut table = Table::dealt(&ROLES, settings).confirmed();
        table.act(3, SeerInspect, &[target]);
        let finding = Finding::Faction(faction);
        assert_eq!(table.secrets(3), [SeerResult { target: id(target), finding }]);
    }
}

#[test]
fn the_dead_neither_act_nor_are_picked_nor_waited_for() {
    let mut table = night();
    table.attack(1, 4);
    table.lynch(2);
    assert_eq!(table.refusal(using(2, WerewolfVote, &[5])), ActorIsDead);
    assert_eq!(table.refusal(using(4, NightDecoy, &[5])), ActorIsDead);
    for (actor, power) in [(1, WerewolfVote), (3, SeerInspect), (5, NightDecoy)] {
        assert_eq!(table.refusal(using(actor, power, &[4])), TargetIsDead);
    }
    assert_eq!(table.public().waiting_for, [1, 3, 5, 6, 7].map(id));
}

#[test]
fn a_turn_needs_known_players_and_the_right_number_of_them() {
    let table = night();
    assert_eq!(table.refusal(using(9, NightDecoy, &[1])), UnknownPlayer(id(9)));
    assert_eq!(table.refusal(using(4, NightDecoy, &[9])), UnknownPlayer(id(9)));
    assert_eq!(table.refusal(using(4, NightDecoy, &[4])), TargetIsSelf);
    assert_eq!(table.refusal(using(1, WerewolfVote, &[NOBODY])), TargetRequired);
    assert_eq!(table.refusal(using(3, SeerInspect, &[1, 2])), WrongNumberOfPicks(1));
    assert_eq!(table.refusal(using(3, SeerInspect, &[])), WrongNumberOfPicks(1));
}

#[test]
fn in_a_peaceful_first_night_only_the_seer_works() {
    let mut table = Table::dealt(&ROLES, peaceful()).confirmed();
    assert_eq!(table.refusal(using(1, WerewolfVote, &[4])), NotYourPower);
    table.act(1, NightDecoy, &[4]);
    table.act(3, SeerInspect, &[1]);
    assert_eq!(table.timeout(), [DayBroke, NobodyDied]);
    table.lynch(NOBODY);
    assert_eq!(table.attack(1, 4), [DayBroke, killed(4, Villager)]);
}
