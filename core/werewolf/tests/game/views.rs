use crate::table::*;

const ROLES: [Role; 7] = [Werewolf, Werewolf, Seer, Villager, Villager, Villager, Villager];

fn voted(wolf: u32, target: u32) -> EventKind {
    WerewolfVoted { wolf: id(wolf), target: id(target) }
}

#[test]
fn a_player_sees_the_own_role_and_the_roles_of_the_dead() {
    let mut table = Table::first_night(&ROLES);
    table.attack(1, 3);
    let view = table.view(4);
    let roles: Vec<_> = view.public.seats.iter().map(|seat| seat.role).collect();
    assert_eq!((view.role, view.secrets), (Some(Villager), vec![]));
    assert_eq!(roles, [None, None, Some(Seer), None, None, None, None]);
    assert_eq!(view_for(&table.game, id(8)), Err(UnknownPlayer(id(8))));
}

#[test]
fn wolves_see_the_pack_and_its_current_votes() {
    let mut table = Table::first_night(&ROLES);
    table.act(1, WerewolfVote, &[4]);
    table.act(1, WerewolfVote, &[5]);
    assert_eq!(table.secrets(2), [PackMet(vec![id(1), id(2)]), voted(1, 5)]);
    table.timeout();
    assert_eq!(table.secrets(2), [PackMet(vec![id(1), id(2)])]);
}

#[test]
fn the_dead_keep_their_view_and_learn_nothing_more() {
    let mut table = Table::first_night(&ROLES);
    table.act(3, SeerInspect, &[1]);
    let alive = table.secrets(3);
    table.attack(1, 3);
    table.lynch(NOBODY);
    table.act(1, WerewolfVote, &[4]);
    assert_eq!((table.secrets(3), table.view(3).task), (alive, None));
}

#[test]
fn the_narrator_sees_every_role_task_secret_and_ballot() {
    let mut table = Table::first_night(&ROLES);
    table.act(1, WerewolfVote, &[4]);
    let view = narrator_view(&table.game);
    assert_eq!(view.events.last().unwrap().kind, voted(1, 4));
    assert_eq!(view.tasks.len(), 6);
    assert_eq!((view.tasks[1].0, view.tasks[1].1.power), (id(3), SeerInspect));
    table.timeout();
    table.play(Action::EndDiscussion);
    table.play(vote(3, 1));
    assert_eq!(narrator_view(&table.game).ballots, [(id(3), Some(id(1)))]);
}

#[test]
fn the_recap_exists_only_after_the_end_and_tells_each_night() {
    let mut table = Table::dealt(&ROLES, hidden_roles()).confirmed();
    table.attack(1, 4);
    table.lynch(1);
    table.attack(2, 5);
    assert_eq!(recap(&table.game), None);
    table.lynch(2);
    let story = recap(&table.game).unwrap();
    assert_eq!((story.winner, story.seats[2].role), (Winner::Village, Some(Seer)));
    let first_deeds: Vec<_> = story.rounds.iter().map(|round| round[1].kind.clone()).collect();
    assert_eq!(first_deeds, [voted(1, 4), voted(2, 5)]);
}
