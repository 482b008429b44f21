//! Two teams of three or four.

use crate::evening::*;

/// Seated in the order of the alphabet, so A, C and E are the first team.
fn begun(players: usize) -> Evening {
    let mut evening = Evening::of(Mode::TeamDraft, players);
    let team = |first| evening.active().skip(first).step_by(2).collect();
    evening.run(FormTeams(vec![team(0), team(1)])).run(BeginRoundRobin);
    evening
}

fn winners(evening: &mut Evening) -> String {
    let mut winners = evening.run(Finish).winners();
    winners.sort();
    evening.names(winners)
}

#[test]
fn it_takes_six_or_eight_who_sit_alternately_and_build_for_forty_minutes() {
    let mut evening = Evening::draft(7);
    let teams = evening.configured(|settings| settings.mode = Mode::TeamDraft);
    evening.refuses(teams.clone(), Refusal::TeamSizes { players: 7 }).leave("G").run(teams);
    let seats = evening.seats().concat();
    assert_eq!(
        evening.line_up().unwrap(),
        [[0, 2, 4], [1, 3, 5]].map(|team| team.map(|seat| seats[seat]))
    );
    assert_eq!(evening.clock().unwrap().minutes(), 40);
    evening.leave("A").refuses(BeginRoundRobin, Refusal::TeamSizes { players: 5 });
}

#[test]
fn teams_by_rating_are_as_even_as_they_can_be() {
    let mut evening = Evening::of(Mode::TeamDraft, 6);
    let rating = |player: PlayerId| [1800, 1600, 1550, 1450, 1400, 1400][player.index()];
    evening.run(FormTeams(evening.even_teams(rating)));
    let sums = evening.line_up().unwrap().map(|team| team.into_iter().map(rating).sum::<i32>());
    assert_eq!(sums, [4600, 4600]);
}

#[test]
fn the_suggested_matches_follow_the_custom() {
    let of_six = ["A D, B E, C F", "A F, B C, D E", "A B, C D, E F"];
    let of_eight =
        ["A F, B E, C H, D G", "A H, B C, D E, F G", "A B, C D, E F, G H", "A D, B G, C F, E H"];
    for rounds in [&of_six[..], &of_eight] {
        let mut evening = begun(2 * rounds.len());
        for expected in rounds {
            let suggested = evening.round_robin().suggested;
            let pairs: Vec<_> = suggested.iter().map(|id| evening.names(id.players)).collect();
            assert_eq!(pairs.join(", "), *expected);
            evening.run(BeginMatches(suggested)).play(RoundId::RoundRobin);
        }
        assert_eq!(evening.next_step(), Step::Finish);
    }
}

#[test]
fn five_of_nine_take_it_for_the_whole_team() {
    let mut evening = begun(6);
    let own_team =
        MatchId { round: RoundId::RoundRobin, players: ["A", "C"].map(|n| evening.who(n)) };
    evening.refuses(Report(own_team, WIN), Refusal::NoSuchMatch);
    let score = evening
        .report("A-B 2-1, A-D 2-0, C-B 2-0, C-D 2-0, E-B 0-2, E-D 1-2")
        .team_score()
        .unwrap();
    assert_eq!((score.wins, score.left, score.wins_needed()), ([4, 2], 3, 5));
    assert_eq!([0, 1].map(|team| score.needs_one_win(team)), [true, false]);
    assert_eq!(score.grid[2][1].unwrap().outcome, Some(Outcome::games(1, 2, 0)));
    assert_eq!(evening.next_step(), Step::PlayOn(3));
    assert_eq!(evening.report("A-F 2-0").next_step(), Step::Finish);
    assert_eq!(winners(&mut evening), "A C E");
    assert_eq!((evening.summary().encounters.len(), evening.trophies()), (7, evening.winners()));
    let chat = evening.export(Export::Chat, Audience::default());
    assert!(
        chat.contains("Finished · 5:2 · Winners: A, C, E") && chat.contains("Team 2\nB, D, F"),
        "{chat}"
    );
}

#[test]
fn level_teams_draw_or_send_a_player_each() {
    let mut evening = begun(6);
    let [a, b, c] = ["A", "B", "C"].map(|name| evening.who(name));
    evening.report("A-B 2-0, A-D 2-0, A-F 2-0, C-B 2-0, C-D 0-2, C-F 0-2, E-B 0-2, E-D 0-2");
    evening.refuses(BeginDecider([a, b]), Refusal::TeamsNotLevel).report("E-F 1-1");
    assert_eq!(winners(&mut evening.clone()), "");
    evening.refuses(BeginDecider([a, c]), Refusal::TeamsNotLevel).run(BeginDecider([a, b]));
    let id = evening.reload().team_score().unwrap().decider.unwrap().table.id;
    evening.refuses(Report(id, Some(Outcome::games(1, 1, 0))), Refusal::NeedsWinner);
    evening.run(Report(id, Some(BestOf::Three.concession(id.side_of(a).unwrap(), 1))));
    assert_eq!(evening.team_score().unwrap().wins, [4, 5]);
    assert_eq!(evening.row("A").record.to_string(), "3–1");
    assert_eq!(winners(&mut evening.clone()), "B D F");
    // Without the tie, the deciding match decides nothing.
    assert_eq!(evening.report("E-F 2-1").team_score().unwrap().wins, [5, 4]);
}

#[test]
fn a_drop_forfeits_until_a_latecomer_takes_over_the_remaining_matches() {
    let mut evening = begun(6);
    assert_eq!(evening.report("A-B 2-0").leave("A").team_score().unwrap().wins, [1, 2]);
    let score = evening.add(LateEntry::default()).reload().team_score().unwrap();
    assert_eq!(
        (evening.names(score.teams[0].clone()), score.wins, score.left),
        ("G C E".into(), [1, 0], 8)
    );
    evening.refuses(Reenter(evening.who("A"), LateEntry::default()), Refusal::TeamsAreFull);
    // Two more make it four a side.
    assert_eq!(
        evening.add(LateEntry::default()).add(LateEntry::default()).team_score().unwrap().left,
        15
    );
    evening.refuses(AddPlayer(guest(9), LateEntry::default()), Refusal::TeamsAreFull);
    assert_eq!(winners(&mut evening), "A C E G H");
}
