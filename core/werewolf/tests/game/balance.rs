use crate::table::*;

const EXACT: [(usize, usize, u64, u64); 5] =
    [(5, 1, 1, 4), (6, 1, 7, 15), (8, 2, 8, 35), (12, 3, 38, 231), (20, 5, 4248, 46189)];

#[test]
fn the_estimate_is_the_exact_fraction() {
    for (players, wolves, numerator, denominator) in EXACT {
        assert_eq!(village_chance(players, wolves), Ok(Chance { numerator, denominator }));
    }
    assert_eq!(village_chance(5, 2).map(Chance::percent), Ok(0));
    assert_eq!(village_chance(6, 1).map(Chance::percent), Ok(47));
}

#[test]
fn there_is_no_estimate_for_a_game_that_cannot_start() {
    assert_eq!(village_chance(4, 1), Err(TooFewPlayers));
    assert_eq!(village_chance(6, 0), Err(NoWerewolf));
    assert_eq!(village_chance(6, usize::MAX), Err(TooManyWerewolves));
}

fn village_wins(mut table: Table, dice: &mut Dice) -> bool {
    let roles = table.roles();
    loop {
        let public = table.public();
        let living = public.seats.iter().filter(|seat| seat.status == Status::Alive);
        let living: Vec<_> = living.map(|seat| seat.id.0).collect();
        match public.phase {
            Phase::Ended(winner) => return winner == Winner::Village,
            Phase::Day => {
                let drawn = dice.choose(&living);
                table.play(Action::EndDiscussion);
                for voter in living {
                    table.play(vote(voter, if voter == drawn { NOBODY } else { drawn }));
                }
            }
            _ => {
                let (wolves, others): (Vec<_>, Vec<_>) =
                    living.into_iter().partition(|player| roles[*player as usize - 1] == Werewolf);
                let victim = dice.choose(&others);
                for wolf in wolves {
                    table.act(wolf, WerewolfVote, &[victim]);
                }
                table.timeout();
            }
        }
    }
}

#[test]
fn random_play_reproduces_the_exact_chances() {
    let mut dice = Dice(2026);
    for (players, wolves, numerator, denominator) in EXACT {
        let roles = [vec![Werewolf; wolves], vec![Villager; players - wolves]].concat();
        let lobby = Table::lobby(players);
        let games = 20_000 / players;
        let won = (0..games)
            .filter(|_| village_wins(lobby.start(&roles, dice.roll()).confirmed(), &mut dice))
            .count();
        let (exact, seen) = (numerator as f64 / denominator as f64, won as f64 / games as f64);
        let standard_error = (exact * (1.0 - exact) / games as f64).sqrt();
        println!("{players}/{wolves}: {seen:.3} of {games} games, exactly {exact:.3}");
        assert!((seen - exact).abs() < 3.0 * standard_error, "{players}/{wolves}: {seen}");
    }
}
