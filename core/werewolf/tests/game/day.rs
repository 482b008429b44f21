use crate::table::*;

/// Player 7 is dead.
fn voting(settings: Settings) -> Table {
    let roles = [Werewolf, Seer, Villager, Villager, Villager, Villager, Villager];
    let mut table = Table::dealt(&roles, settings).confirmed();
    table.attack(1, 7);
    assert_eq!(table.play(Action::EndDiscussion), [VotingStarted]);
    table
}

/// The events of the last of these votes.
fn after(table: &mut Table, votes: &[(u32, u32)]) -> Vec<EventKind> {
    votes.iter().fold(Vec::new(), |_, (voter, target)| table.play(vote(*voter, *target)))
}

fn counted(counts: &[(u32, usize)]) -> EventKind {
    VotesCounted(counts.iter().map(|(player, count)| (id(*player), *count)).collect())
}

#[test]
fn the_single_highest_count_dies_and_abstentions_do_not_count() {
    let votes = [(1, 3), (2, 4), (3, 4), (4, NOBODY), (5, NOBODY), (6, NOBODY)];
    assert_eq!(
        after(&mut voting(Settings::default()), &votes),
        [counted(&[(4, 2), (3, 1)]), eliminated(4, Villager), NightFell]
    );
}

#[test]
fn a_tie_by_day_kills_nobody() {
    let votes = [(1, 4), (2, 4), (3, 1), (4, 1), (5, 2), (6, NOBODY)];
    assert_eq!(
        after(&mut voting(Settings::default()), &votes),
        [counted(&[(1, 2), (4, 2), (2, 1)]), VoteTied, NightFell]
    );
}

#[test]
fn a_vote_without_votes_kills_nobody() {
    let nobody = [counted(&[]), VoteTied, NightFell];
    let abstentions = [1, 2, 3, 4, 5, 6].map(|voter| (voter, NOBODY));
    assert_eq!(after(&mut voting(Settings::default()), &abstentions), nobody);
    assert_eq!(voting(Settings::default()).timeout(), nobody);
}

#[test]
fn a_changed_vote_counts_once_and_a_timeout_takes_what_has_come_in() {
    let mut table = voting(Settings::default());
    after(&mut table, &[(1, 3), (1, 3), (1, 3), (1, 3), (1, 3), (1, 2)]);
    assert_eq!(table.public().waiting_for, [2, 3, 4, 5, 6].map(id));
    assert_eq!(table.timeout(), [counted(&[(2, 1)]), eliminated(2, Seer), NightFell]);
}

#[test]
fn the_dead_and_strangers_neither_vote_nor_are_voted_for() {
    let table = voting(Settings::default());
    assert_eq!(table.refusal(vote(7, 1)), ActorIsDead);
    assert_eq!(table.refusal(vote(1, 7)), TargetIsDead);
    assert_eq!(table.refusal(vote(8, 1)), UnknownPlayer(id(8)));
    assert_eq!(table.refusal(vote(1, 8)), UnknownPlayer(id(8)));
    assert_eq!(table.refusal(Action::ShowOfHands(Some(id(7)))), TargetIsDead);
}

#[test]
fn a_show_of_hands_replaces_the_secret_votes() {
    let mut table = voting(Settings::default());
    table.play(vote(1, 2));
    assert_eq!(table.clone().play(Action::ShowOfHands(None)), [VoteTied, NightFell]);
    assert_eq!(table.play(Action::ShowOfHands(Some(id(3)))), [eliminated(3, Villager), NightFell]);
}

#[test]
fn roles_of_the_dead_can_stay_hidden() {
    let mut table = voting(hidden_roles());
    let events = table.play(Action::ShowOfHands(Some(id(2))));
    assert_eq!(events[0], PlayerEliminated { player: id(2), role: None });
    let public = table.public();
    assert!(public.events.iter().any(|e| e.kind == PlayerKilled { player: id(7), role: None }));
    assert!(public.seats.iter().all(|seat| seat.role.is_none()));
}
