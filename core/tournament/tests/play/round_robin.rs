use crate::evening::*;

fn begun(players: usize) -> Evening {
    let mut evening = Evening::of(Mode::RoundRobin, players);
    evening.step();
    evening
}

fn call(evening: &Evening, pair: &str) -> Command {
    BeginMatches(vec![evening.table(pair).id])
}

#[test]
fn all_matches_exist_from_the_start_and_there_are_no_byes() {
    let mut evening = begun(5);
    assert_eq!(evening.phase(), Phase::RoundRobin { played: 0, of: 10 });
    assert!(evening.play_to_the_end().standings().iter().all(|row| row.record.matches() == 4));
}

#[test]
fn following_the_suggestions_leaves_at_most_one_player_waiting() {
    for players in 2..=16 {
        let mut evening = begun(players);
        while evening.next_step() != Step::Finish {
            assert_eq!(evening.round_robin().suggested.len(), players / 2, "{players} players");
            evening.step().step();
        }
    }
}

#[test]
fn any_two_free_players_can_play_and_a_table_is_used_again() {
    let mut evening = begun(5);
    evening.run(call(&evening, "B-E"));
    evening.run(call(&evening, "A-D"));
    assert_eq!(evening.names(evening.round_robin().free), "C");
    evening.refuses(call(&evening, "A-C"), Refusal::PlayerIsBusy).report("B-E 2-0");
    assert_eq!(evening.run(call(&evening, "C-E")).table("C-E").table, 1);
}

#[test]
fn the_suggestion_seats_as_many_as_the_remaining_matches_allow() {
    let mut evening = begun(4);
    assert_eq!(evening.report("A-D 2-0, A-C 2-0, B-D 2-0").step().round_robin().free, []);
}

#[test]
fn a_drop_forfeits_the_unplayed_matches_and_a_latecomer_brings_their_own() {
    let mut evening = begun(4);
    evening.report("A-B 2-0").leave("A");
    assert_eq!(evening.phase(), Phase::RoundRobin { played: 3, of: 6 });
    assert_eq!(evening.row("A").record.points(), 3);
    assert_eq!(evening.add(LateEntry::default()).next_step(), Step::PlayOn(6));
}

#[test]
fn a_cancelled_or_cleared_match_is_unplayed_again() {
    let mut evening = begun(3);
    let (fresh, id) = (evening.round_robin(), evening.table("A-B").id);
    assert_eq!(evening.run(BeginMatches(vec![id])).run(CancelMatch(id)).round_robin(), fresh);
    assert_eq!(evening.report("A-B 2-0, A-B").round_robin(), fresh);
}

#[test]
fn pods_play_their_own_round_robins() {
    let mut evening = Evening::seeded(1, &[4, 3], |settings| settings.mode = Mode::RoundRobin);
    assert_eq!(evening.step().next_step(), Step::PlayOn(6 + 3));
}

#[test]
fn it_can_end_early_once_nobody_is_playing() {
    let mut evening = begun(3);
    let open = Refusal::OpenTables { round: RoundId::RoundRobin, tables: vec![1] };
    evening.step().refuses(Finish, open).step().run(Finish);
}

#[test]
fn having_met_a_player_before_they_drop_is_no_advantage() {
    let mut evening = begun(4);
    evening.report("B-A 2-0").leave("A").report("C-B 2-1, C-D 2-0, B-D 2-0");
    assert_eq!(evening.order(), "C B D A");
    assert_eq!(["C", "A"].map(|name| evening.row(name).record.to_string()), ["3–0", "0–3"]);
    // Like a bye, the forfeit is no opponent: B at 2–1 and D at 1–2 are all.
    assert_eq!(evening.row("C").omw.decimal(3), "0.500");
    let club = Club::new(vec![evening.run(Finish).summary()], &Roster::default());
    let met = club.head_to_head(guest(0).person);
    assert_eq!(met.iter().map(|(other, _)| other.name.first()).collect::<Vec<_>>(), ["B"]);
    assert_eq!(club.member(guest(0).person).unwrap().rating, 1484);
}

#[test]
fn forfeits_follow_who_is_in() {
    let mut evening = begun(3);
    let forfeits = |evening: &Evening| {
        let tables = evening.current().into_iter().filter(|table| table.forfeit);
        let line =
            |t: Match| format!("{}:{}", evening.names(t.id.players), evening.names(t.winner()));
        tables.map(line).collect::<Vec<_>>().join(", ")
    };
    let playing = evening.table("A-B").id;
    assert_eq!(forfeits(evening.run(BeginMatches(vec![playing])).leave("A")), "A C:C");
    assert_eq!(forfeits(evening.run(CancelMatch(playing))), "A B:B, A C:C");
    assert_eq!(forfeits(evening.add(LateEntry::default())), "A B:B, A C:C, A D:D");
    assert_eq!(forfeits(evening.report("A-D 0-2")), "A B:B, A C:C");
    let returns = Reenter(evening.who("A"), LateEntry::default());
    assert_eq!(forfeits(evening.leave("C").run(returns)), "A C:A, B C:B, C D:D");
}

#[test]
fn among_fully_level_players_their_own_match_comes_before_the_lot() {
    for seed in 0..20 {
        let mut evening = Evening::seeded(seed, &[4], |settings| settings.mode = Mode::RoundRobin);
        evening.step().report("A-B 2-0, A-C 2-0, A-D 0-2, B-C 2-0, B-D 2-0, C-D 2-0");
        assert_eq!(evening.order(), "A B C D");
        assert_eq!(evening.row("A").separated_by(&evening.row("B")), Tiebreak::HeadToHead);
        assert_eq!(evening.run(Finish).winners(), [evening.who("A")]);
    }
}

#[test]
fn three_who_beat_each_other_in_a_circle_stay_level() {
    let mut evening = begun(3);
    assert_eq!(evening.report("A-B 2-0, B-C 2-0, C-A 2-0").run(Finish).winners().len(), 3);
}
