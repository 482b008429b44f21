//! With as many werewolves as others, a game goes on exactly while its outcome is open.

use crate::table::*;

/// The morning on which only `roles` are left, after a witch has used `potions` (heal, poison).
fn morning_of(roles: &[Role], potions: [bool; 2], is_old_save: bool) -> Table {
    let mut dealt = roles.to_vec();
    dealt.resize(roles.len() + 4, Villager);
    let spare = roles.len() as u32 + 1;
    let mut table = Table::first_night(&dealt);
    if is_old_save {
        table = table.under_first_rules();
    }
    table.attack(1, spare);
    if let Some(witch) = roles.iter().position(|role| *role == Witch) {
        let picks =
            [0, 1].map(|potion| if potions[potion] { spare + potion as u32 } else { NOBODY });
        table.act(witch as u32 + 1, WitchPotions, &picks);
        table.timeout();
    }
    for player in table.with_status(Status::Alive).into_iter().filter(|player| *player >= spare) {
        table.play(Action::Leave(id(player)));
    }
    table
}

const BOTH_LEFT: [bool; 2] = [false, false];
const POISON_LEFT: [bool; 2] = [true, false];
const HEALING_LEFT: [bool; 2] = [false, true];

#[test]
fn a_hunter_or_a_potion_keeps_the_game_open_only_where_it_can_change_the_outcome() {
    for (roles, potions, is_open) in [
        (&[Werewolf, Villager][..], BOTH_LEFT, false),
        (&[Werewolf, Hunter], BOTH_LEFT, true),
        (&[Werewolf, Witch], BOTH_LEFT, true),
        (&[Werewolf, Witch], POISON_LEFT, true),
        (&[Werewolf, Witch], HEALING_LEFT, false),
        (&[Werewolf, Witch], [true, true], false),
        (&[Werewolf, Werewolf, Hunter, Villager], BOTH_LEFT, false),
        (&[Werewolf, Werewolf, Witch, Villager], BOTH_LEFT, true),
        (&[Werewolf, Werewolf, Witch, Villager], POISON_LEFT, false),
        (&[Werewolf, Werewolf, Witch, Hunter], POISON_LEFT, true),
    ] {
        let won = Phase::Ended(Winner::Werewolves);
        let expected = if is_open { Phase::Day } else { won };
        assert_eq!(morning_of(roles, potions, false).phase(), expected, "{roles:?} {potions:?}");
        assert_eq!(morning_of(roles, potions, true).phase(), won, "{roles:?} in an old save");
    }
}

#[test]
fn a_witch_with_both_potions_beats_the_last_werewolf() {
    let mut table = morning_of(&[Werewolf, Witch], BOTH_LEFT, false);
    table.lynch(NOBODY);
    table.attack(1, 2);
    table.act(2, WitchPotions, &[2, 1]);
    table.timeout();
    assert_eq!(table.phase(), Phase::Ended(Winner::Village));
}

#[test]
fn one_shot_keeps_the_game_open_against_two_werewolves_in_love() {
    let mut table = Table::first_night(&[Werewolf, Werewolf, Cupid, Hunter, Villager]);
    table.act(3, CupidLink, &[1, 2]);
    table.timeout();
    table.attack(1, 5);
    table.lynch(NOBODY);
    table.attack(1, 4);
    table.act(4, HunterShot, &[1]);
    assert_eq!(table.phase(), Phase::Ended(Winner::Village));
}
