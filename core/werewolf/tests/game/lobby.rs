use crate::table::*;

fn add(name: &str) -> Action {
    Action::AddPlayer(name.into())
}

fn start(roles: &[Role]) -> Action {
    Action::StartGame { roles: roles.to_vec(), seed: 1 }
}

fn ids(table: &Table) -> Vec<u32> {
    table.with_status(Status::Alive)
}

#[test]
fn names_are_trimmed_to_one_line() {
    let mut table = Table::default();
    table.play(add("  Anna \t\n Lena\u{202e}\u{a0}"));
    assert_eq!(table.public().seats[0].name, "Anna Lena");
}

#[test]
fn a_name_with_nothing_to_see_is_refused() {
    for name in ["", "  ", "\n", "\u{200b} \u{feff}"] {
        assert_eq!(Table::default().refusal(add(name)), EmptyName, "{name:?}");
    }
}

#[test]
fn names_that_look_alike_are_duplicates() {
    let mut table = Table::default();
    table.play(add("Jörg"));
    for name in ["Jörg", " JÖRG ", "Jo\u{308}rg", "Jö\u{200b}rg"] {
        assert_eq!(table.refusal(add(name)), DuplicateName, "{name:?}");
    }
    table.play(add("Jorg"));
}

#[test]
fn a_name_has_a_greatest_length() {
    Table::default().play(add(&"ä".repeat(MAX_NAME_LENGTH)));
    assert_eq!(Table::default().refusal(add(&"ä".repeat(MAX_NAME_LENGTH + 1))), NameTooLong);
}

#[test]
fn the_twenty_first_player_is_refused() {
    assert_eq!(Table::lobby(20).refusal(add("Late")), TooManyPlayers);
}

#[test]
fn ids_stay_with_their_players_and_are_not_reused() {
    let mut table = Table::lobby(3);
    table.play(Action::RemovePlayer(id(3)));
    table.play(Action::RemovePlayer(id(1)));
    table.play(add("Player 1"));
    assert_eq!(ids(&table), [2, 4]);
    assert_eq!(table.refusal(Action::RemovePlayer(id(3))), UnknownPlayer(id(3)));
}

#[test]
fn players_can_change_seats() {
    let mut table = Table::lobby(3);
    table.play(Action::MovePlayer { player: id(1), seat: 2 });
    assert_eq!(ids(&table), [2, 3, 1]);
    assert_eq!(table.refusal(Action::MovePlayer { player: id(1), seat: 3 }), UnknownSeat);
}

#[test]
fn a_game_needs_five_players() {
    assert_eq!(
        Table::lobby(4).refusal(start(&[Werewolf, Seer, Villager, Villager])),
        TooFewPlayers
    );
}

#[test]
fn a_deal_needs_one_role_for_each_player() {
    let refusal = Table::lobby(6).refusal(start(&suggest_roles(5).unwrap()));
    assert_eq!(refusal, RoleCountMismatch { players: 6, roles: 5 });
}

#[test]
fn a_deal_needs_a_wolf_and_fewer_wolves_than_others() {
    assert_eq!(Table::lobby(5).refusal(start(&[Villager; 5])), NoWerewolf);
    let half = [Werewolf, Werewolf, Werewolf, Seer, Villager, Villager];
    assert_eq!(Table::lobby(6).refusal(start(&half)), TooManyWerewolves);
    assert_eq!(Table::lobby(5).play(start(&half[1..])), [GameStarted]);
}

#[test]
fn witch_and_cupid_are_dealt_at_most_once() {
    for role in [Witch, Cupid] {
        let roles = [Werewolf, role, role, Villager, Villager];
        assert_eq!(Table::lobby(5).refusal(start(&roles)), DuplicateRole(role));
    }
}

#[test]
fn the_same_seed_gives_the_same_deal_however_the_roles_are_listed() {
    let lobby = Table::lobby(6);
    let mut reversed = Role::ALL;
    reversed.reverse();
    assert_eq!(lobby.start(&Role::ALL, 9).roles(), lobby.start(&reversed, 9).roles());
    assert_ne!(lobby.start(&Role::ALL, 9).roles(), lobby.start(&Role::ALL, 10).roles());
}

#[test]
fn a_seed_gives_the_same_deal_in_every_release() {
    let deal = |seed| Table::lobby(6).start(&Role::ALL, seed).roles();
    assert_eq!(deal(0), [Witch, Werewolf, Villager, Cupid, Seer, Hunter]);
    assert_eq!(deal(u64::MAX), [Villager, Cupid, Witch, Werewolf, Seer, Hunter]);
}

#[test]
fn every_seat_is_as_likely_to_get_the_wolf() {
    let (lobby, roles) = (Table::lobby(5), suggest_roles(5).unwrap());
    let mut wolves = [0; 5];
    for seed in 0..5000 {
        wolves[lobby.start(&roles, seed).roles().iter().position(|r| *r == Werewolf).unwrap()] += 1;
    }
    // Four standard deviations are 113.
    assert!(wolves.iter().all(|count| (887..=1113).contains(count)), "{wolves:?}");
}

#[test]
fn suggestions_exist_for_five_to_twenty_players() {
    assert_eq!(suggest_roles(4), Err(TooFewPlayers));
    assert_eq!(suggest_roles(21), Err(TooManyPlayers));
    for (players, wolves) in (5..=20).zip([1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5]) {
        let roles = suggest_roles(players).unwrap();
        let count = |role| roles.iter().filter(|other| **other == role).count();
        assert_eq!([Werewolf, Seer, Villager].map(count), [wolves, 1, players - wolves - 1]);
        assert_eq!(check_roles(players, &roles), Ok(()));
    }
}

#[test]
fn night_falls_when_all_have_confirmed_and_twice_counts_once() {
    let mut table = Table::lobby(5).start(&suggest_roles(5).unwrap(), 1);
    for player in [1, 1, 2, 3, 4, 4] {
        assert_eq!(table.play(Action::ConfirmRole(id(player))), []);
    }
    assert_eq!(table.refusal(Action::ConfirmRole(id(6))), UnknownPlayer(id(6)));
    assert_eq!(table.play(Action::ConfirmRole(id(5))), [NightFell]);
    assert_eq!((table.phase(), table.public().round), (Phase::Night(Pass::Midnight), 1));
}

#[test]
fn every_action_is_refused_outside_its_phases() {
    let roles = [Werewolf, Hunter, Villager, Villager, Villager];
    let reveal = Table::dealt(&roles, Settings::default());
    let after = |table: &Table, actions: &[Action]| {
        let mut table = table.clone();
        actions.iter().for_each(|action| drop(table.play(action.clone())));
        table
    };
    let night = reveal.clone().confirmed();
    let day = after(&night, &[Action::PhaseTimeout]);
    let voting = after(&day, &[Action::EndDiscussion]);
    let shot = after(&voting, &[Action::ShowOfHands(Some(id(2)))]);
    let ended = after(&shot, &[using(2, HunterShot, &[1])]);
    let tables = [Table::lobby(5), reveal, night, day, voting, shot, ended];
    for (action, phases) in [
        (add("Late"), "L......"),
        (Action::RemovePlayer(id(1)), "L......"),
        (Action::MovePlayer { player: id(1), seat: 0 }, "L......"),
        (Action::Configure(peaceful()), "L......"),
        (start(&roles), "L......"),
        (Action::ConfirmRole(id(1)), ".R....."),
        (using(1, WerewolfVote, &[3]), "..N..S."),
        (Action::EndDiscussion, "...D..."),
        (vote(1, 3), "....V.."),
        (Action::ShowOfHands(None), "....V.."),
        (Action::PhaseTimeout, "..N.VS."),
    ] {
        for (table, mark) in tables.iter().zip(phases.chars()) {
            let is_refused = apply(&table.game, action.clone()).err() == Some(WrongPhase);
            assert_eq!(is_refused, mark == '.', "{action:?} in {:?}", table.phase());
        }
    }
}
