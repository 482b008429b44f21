use crate::table::*;

const SEVEN: [Role; 7] = [Werewolf, Werewolf, Seer, Hunter, Villager, Villager, Villager];

fn leave(player: u32) -> Action {
    Action::Leave(id(player))
}

fn left(player: u32, role: Role) -> EventKind {
    PlayerLeft { player: id(player), role: Some(role) }
}

#[test]
fn dealing_goes_on_without_a_player_who_has_left() {
    let mut table = Table::dealt(&SEVEN, Settings::default());
    for player in 1..=6 {
        table.play(Action::ConfirmRole(id(player)));
    }
    assert_eq!(table.play(leave(7)), [left(7, Villager), NightFell]);
    assert_eq!(table.public().waiting_for, (1..=6).map(id).collect::<Vec<_>>());
    assert_eq!(table.refusal(using(1, WerewolfVote, &[7])), TargetIsDead);
    assert_eq!(table.refusal(leave(7)), NotInGame);
}

#[test]
fn leaving_is_no_death_and_hides_a_role_as_a_death_would() {
    let roles = [Werewolf, Cupid, Hunter, Villager, Villager, Villager];
    let mut table = Table::dealt(&roles, hidden_roles()).confirmed();
    table.act(2, CupidLink, &[3, 4]);
    table.timeout();
    table.timeout();
    assert_eq!(table.play(leave(3)), [PlayerLeft { player: id(3), role: None }]);
    assert_eq!((table.phase(), table.dead()), (Phase::Day, vec![]));
    assert_eq!(table.view(4).goal(), Some(Goal::With(Faction::Village)));
}

#[test]
fn lovers_learn_of_each_other_although_cupid_has_left() {
    let mut table = Table::first_night(&[Werewolf, Cupid, Villager, Villager, Villager]);
    table.act(2, CupidLink, &[3, 4]);
    table.play(leave(2));
    table.timeout();
    assert_eq!(table.secrets(3), [LoversLinked(id(3), id(4))]);
}

#[test]
fn the_packs_other_vote_counts_when_its_victim_leaves() {
    let mut table = Table::first_night(&SEVEN);
    table.act(1, WerewolfVote, &[5]);
    table.act(2, WerewolfVote, &[6]);
    table.play(leave(6));
    assert_eq!(table.timeout(), [DayBroke, killed(5, Villager)]);
}

#[test]
fn the_last_werewolf_who_leaves_ends_the_game_even_at_night() {
    let mut table = Table::first_night(&SEVEN);
    table.play(leave(1));
    table.play(leave(2));
    assert_eq!(table.phase(), Phase::Ended(Winner::Village));
}

#[test]
fn a_poison_on_its_way_still_counts_when_somebody_leaves() {
    let mut table = Table::first_night(&[Werewolf, Werewolf, Witch, Villager, Villager]);
    table.attack(1, 4);
    table.act(3, WitchPotions, &[4, 1]);
    table.play(leave(5));
    assert_eq!(table.timeout(), [DayBroke, killed(1, Werewolf)]);
    assert_eq!(table.phase(), Phase::Day);
}

#[test]
fn votes_for_a_player_who_leaves_become_abstentions() {
    let mut table = Table::first_night(&SEVEN);
    table.timeout();
    table.play(Action::EndDiscussion);
    for (voter, target) in [(1, 7), (2, 7), (3, 7), (4, 1), (5, 7), (6, 7)] {
        table.play(vote(voter, target));
    }
    let events = table.play(leave(7));
    assert_eq!(events[1..3], [VotesCounted(vec![(id(1), 1)]), eliminated(1, Werewolf)]);
}

#[test]
fn a_latecomer_is_a_villager_from_the_next_morning_on() {
    let mut table = Table::first_night(&SEVEN);
    assert_eq!(table.refusal(Action::Join("player 1".into())), DuplicateName);
    table.play(Action::Join("Noah".into()));
    assert_eq!(table.refusal(using(1, WerewolfVote, &[8])), TargetIsDead);
    assert!(!table.public().waiting_for.contains(&id(8)));
    assert_eq!(table.attack(1, 5), [DayBroke, killed(5, Villager), PlayerJoined(id(8))]);
    assert_eq!(table.view(8).role, Some(Villager));
    table.play(Action::EndDiscussion);
    assert!(table.public().waiting_for.contains(&id(8)));
}

#[test]
fn a_latecomer_does_not_save_a_village_that_has_lost() {
    let mut table = Table::first_night(&[Werewolf, Werewolf, Villager, Villager, Villager]);
    table.play(Action::Join("Noah".into()));
    table.attack(1, 5);
    assert_eq!(table.phase(), Phase::Ended(Winner::Werewolves));
    assert_eq!(table.with_status(Status::Expected), [6]);
}
