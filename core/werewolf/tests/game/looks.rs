use crate::table::*;

const SIX: [Role; 6] = [Werewolf, Seer, Hunter, Villager, Villager, Villager];

#[test]
fn a_look_at_a_role_is_told_all_day_and_in_the_recap() {
    let (mut table, look) = (Table::first_night(&SIX), Look::Role(id(2)));
    assert_eq!(table.refusal(Action::Look(look)), WrongPhase);
    table.timeout();
    assert_eq!(table.play(Action::Look(look)), [Looked(look)]);
    table.play(Action::EndDiscussion);
    assert_eq!(table.public().looks, [look]);
    table.timeout();
    assert_eq!(table.public().looks, []);
    table.timeout();
    table.lynch(1);
    assert!(recap(&table.game).unwrap().rounds[0].iter().any(|event| event.kind == Looked(look)));
}

#[test]
fn only_the_dead_see_everything_and_only_by_day_in_ghost_mode() {
    let refusal = |table: &Table, player| {
        let refusal = ghost_view(&table.game, id(player)).err();
        assert_eq!(apply(&table.game, Action::Look(Look::Ghost(id(player)))).err(), refusal);
        refusal
    };
    let [mut plain, mut haunted] =
        [Settings::default(), ghosts()].map(|settings| Table::dealt(&SIX, settings).confirmed());
    for table in [&mut plain, &mut haunted] {
        table.attack(1, 3);
        assert_eq!(refusal(table, 3), Some(WrongPhase), "the hunter has yet to shoot");
        table.timeout();
        table.play(Action::Leave(id(6)));
        assert_eq!([refusal(table, 2), refusal(table, 6)], [Some(NoGhost); 2]);
    }
    assert_eq!([refusal(&plain, 3), refusal(&haunted, 3)], [Some(NoGhost), None]);
    assert_eq!(ghost_view(&haunted.game, id(3)), Ok(narrator_view(&haunted.game)));
}

#[test]
fn a_lover_is_told_the_goal_without_learning_the_others_side() {
    let goals = |lovers: [u32; 2]| {
        let mut table = Table::first_night(&[Werewolf, Werewolf, Cupid, Villager, Villager]);
        table.act(3, CupidLink, &lovers);
        table.timeout();
        lovers.map(|lover| table.view(lover).goal().unwrap())
    };
    assert_eq!(goals([1, 4]), [Goal::WithLover, Goal::WithVillageOrLover]);
    assert_eq!(goals([5, 4]), [Goal::WithVillageOrLover; 2]);
    assert_eq!(goals([1, 2]), [Goal::With(Faction::Werewolves); 2]);
}
