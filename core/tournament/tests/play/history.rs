use crate::evening::*;

fn lines(evening: &Evening, language: Language) -> Vec<String> {
    evening.history(language).into_iter().map(|line| line.text).collect()
}

fn assert_told(evening: &Evening, expected: &[(&str, &str)]) {
    assert_eq!(lines(evening, English), expected.iter().map(|line| line.0).collect::<Vec<_>>());
    assert_eq!(lines(evening, German), expected.iter().map(|line| line.1).collect::<Vec<_>>());
}

#[test]
fn a_swiss_evening_reads_in_both_languages() {
    let mut evening = Evening::of(Mode::Swiss, 2);
    evening.step().run(Clock(ClockCommand::Start)).wait(52).run(Clock(ClockCommand::Pause));
    evening.run(Report(evening.table("A-B").id, WIN));
    let pair = evening.current()[0].id.players.map(|player| evening.name(player)).join(" – ");
    evening.add(arrival(Missed::Loss)).run(AddRound).run(DrawAgain).run(TakeBackRound);
    evening.run(Undo).run(Redo).leave("C").step();
    assert_told(
        &evening,
        &[
            ("Event created", "Turnier angelegt"),
            ("Round 1 drawn", "Runde 1 ausgelost"),
            ("Clock running from 50:00", "Uhr läuft ab 50:00"),
            ("Clock paused at +2:00", "Uhr bei +2:00 angehalten"),
            (&format!("Round 1: {pair} 2:0"), &format!("Runde 1: {pair} 2:0")),
            ("C joined; round 1 is a loss", "C steigt ein; Runde 1 zählt als Niederlage"),
            ("Extra round 2 drawn", "Zusatzrunde 2 ausgelost"),
            ("Round 2 drawn again", "Runde 2 neu ausgelost"),
            ("Round 2 taken back", "Runde 2 zurückgenommen"),
            ("Undone: Round 2 taken back", "Rückgängig: Runde 2 zurückgenommen"),
            ("Redone: Round 2 taken back", "Wiederholt: Runde 2 zurückgenommen"),
            ("C dropped", "C steigt aus"),
            ("Round 2 drawn", "Runde 2 ausgelost"),
        ],
    );
}

#[test]
fn a_bracket_round_keeps_the_name_that_it_had_at_the_time() {
    let mut evening = Evening::of(Mode::Knockout, 3);
    evening.step().report("B-C 2-1").step().run(TakeBackRound).run(TakeBackRound).leave("C").step();
    assert_told(
        &evening,
        &[
            ("Event created", "Turnier angelegt"),
            ("Top 3 drawn", "Top 3 ausgelost"),
            ("Semifinals: B – C 2:1", "Halbfinale: B – C 2:1"),
            ("Final begun", "Finale begonnen"),
            ("Final taken back", "Finale zurückgenommen"),
            ("Semifinals taken back", "Halbfinale zurückgenommen"),
            ("C dropped", "C steigt aus"),
            ("Top 2 drawn", "Top 2 ausgelost"),
        ],
    );
}

#[test]
fn undo_and_redo_name_what_they_would_do_and_the_history_keeps_the_times() {
    let mut evening = Evening::draft(4);
    assert_eq!(evening.undo_label(English), None);
    evening.wait(3).step().wait(4).add(LateEntry::default()).wait(1).run(Undo);
    assert_eq!(evening.undo_label(German).unwrap(), "Runde 1 ausgelost");
    assert_eq!(evening.redo_label(English).unwrap(), "E joined");
    let history = evening.history(English).into_iter().map(|line| (line.at / MINUTE, line.undone));
    assert!(history.eq([(0, false), (3, false), (7, true), (8, false)]));
}

#[test]
fn a_registration_that_was_undone_keeps_its_own_name() {
    let mut evening = Evening::of(Mode::Swiss, 2);
    evening.add(LateEntry::default()).run(Undo).run(AddPlayer(guest(25), LateEntry::default()));
    assert_eq!(lines(&evening, English)[1..], ["C joined", "Undone: C joined", "Z joined"]);
}

#[test]
fn right_to_left_names_are_isolated_wherever_they_stand_beside_other_text() {
    let mut evening = Evening::of(Mode::Swiss, 2);
    let [a, b] = ["A", "B"].map(|name| evening.who(name));
    let names = ["דוד", "سارة"];
    let [first, second] = names.map(|name| Name::parse(name).unwrap());
    evening.run(Rename(a, first.clone())).run(Rename(b, second)).step();
    let table = evening.current()[0].id;
    evening.run(Report(table, WIN));
    let rows = evening.standings();
    let mut texts: Vec<String> =
        evening.history(English).into_iter().map(|line| line.text).collect();
    texts.push(evening.why_ahead(&rows[0], &rows[1], German));
    let warnings =
        [Warning::Namesake(first), Warning::Rematch([a, b]), Warning::Clears(vec![table])];
    texts.extend(warnings.map(|warning| warning.message(&evening, English)));
    evening.run(Finish);
    texts.extend([Export::Chat, Export::Report].map(|it| evening.export(it, Audience::default())));
    let all = texts.join("\n");
    for name in names {
        let isolated = all.matches(&format!("\u{2068}{name}\u{2069}")).count();
        assert!(isolated > 6 && isolated == all.matches(name).count(), "{all}");
    }
    assert!(
        !evening.export(Export::Results(CsvStyle::Plain), Audience::default()).contains('\u{2068}')
    );
}
