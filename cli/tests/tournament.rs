use std::io::Write;
use std::process::{Child, Command, Stdio};

const HEADER: &str = "round,player,opponent,wins,losses,draws\n";
const ROUND_1: &str =
    "round,player,opponent,wins,losses,draws\n1,Anna,Bert,2,1,0\n1,Mira,Tom,2,0,0\n";
const EVENT_FILE: &str = include_str!("../../core/tournament/tests/samples/event-file-v1.json");

fn start(call: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_turnierwart"));
    command
        .args(call.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// Standard output, or standard error after exit code 1.
fn finish(mut child: Child, input: &str) -> Result<String, String> {
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [out, error] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    match output.status.code() {
        Some(0) if error.is_empty() => Ok(out),
        Some(1) if out.is_empty() => Err(error),
        code => panic!("{code:?}\n{out}\n{error}"),
    }
}

fn run(call: &str, input: &str) -> Result<String, String> {
    finish(start(call), input)
}

#[test]
fn standings_follow_the_chosen_floor() {
    let leader = |call| run(call, ROUND_1).unwrap().lines().nth(1).unwrap().to_owned();
    assert_eq!(leader("standings -"), "1,Mira,3,1,0,0,0.3300000,1.0000000,0.3300000");
    assert_eq!(leader("standings - --floor 1/3"), "1,Mira,3,1,0,0,0.3333333,1.0000000,0.3333333");
}

#[test]
fn the_floor_can_be_changed_for_a_finished_event_file() {
    assert_ne!(
        run("standings - --floor 1/3", EVENT_FILE).unwrap(),
        run("standings -", EVENT_FILE).unwrap()
    );
}

#[test]
fn pair_prints_the_next_round_with_open_tables() {
    assert_eq!(run("pair -", ROUND_1).unwrap(), format!("{HEADER}2,Mira,Anna,,,\n2,Bert,Tom,,,\n"));
    let without_tom = run("pair - --drop tom", ROUND_1).unwrap();
    assert_eq!(without_tom, format!("{HEADER}2,Mira,Anna,,,\n2,Bert,,2,0,0\n"));
}

#[test]
fn a_header_and_added_players_give_a_first_round_that_the_seed_decides() {
    let pair = |seed| {
        run(&format!("pair - --add A --add B --add C --add D --seed {seed}"), HEADER).unwrap()
    };
    assert_eq!(pair(1), pair(1));
    assert!((2..10).any(|seed| pair(seed) != pair(1)));
}

#[test]
fn a_refusal_names_its_cause_on_standard_error() {
    let refusal = |call, input: &str| run(call, input).unwrap_err();
    assert!(
        refusal("standings -", &format!("{ROUND_1}2,Anna,Anna,2,0,0\n"))
            .starts_with("line 4: Anna")
    );
    assert_eq!(refusal("pair - --rounds 1", ROUND_1), "The plan ends with round 1.\n");
    assert!(refusal("pair - --drop Eva", ROUND_1).starts_with("\"Eva\": "));
    assert!(refusal("pair -", &format!("{HEADER}1,A,B,,,\n")).contains("table 1"));
    assert!(refusal("standings no-such-file", "").starts_with("\"no-such-file\" cannot be read"));
}

#[test]
fn exports_lead_from_a_csv_to_an_event_file_and_back() {
    let file = run("export - --as json", ROUND_1).unwrap();
    assert_eq!(run("export - --as csv", &file).unwrap(), ROUND_1);
    assert!(
        run("export - --as chat --language de", &file)
            .unwrap()
            .contains("Runde 1\nAnna – Bert (2:1)\n")
    );
    assert!(run("export - --as report", &file).unwrap().contains("    1  Anna    Bert      2:1\n"));
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut child = start("standings -");
    drop(child.stdout.take());
    assert_eq!(finish(child, ROUND_1), Ok(String::new()));
}

#[test]
fn the_date_is_the_events_own_and_not_that_in_utc() {
    let file = include_str!("../../core/tournament/tests/samples/event-file-v2.json");
    let chat = run("export - --as chat", &file.replace("2026-03-06", "2026-03-05")).unwrap();
    assert!(chat.starts_with("Friday Cube\n2026-03-05 · "), "{chat}");
}

#[test]
fn a_knockout_with_a_match_for_third_place_has_records_and_four_ranks() {
    let csv = "stage,round,player,opponent,result\ncut,1,Ada,Dora,2-0\ncut,1,Bert,Cem,2-1\n\
        cut,2,Ada,Bert,2-1\ncut,2,Dora,Cem,2-0\n";
    let standings = run("standings -", csv).unwrap();
    let rows: Vec<&str> =
        standings.lines().skip(1).filter_map(|row| row.split(",0.33").next()).collect();
    assert_eq!(rows, ["1,Ada,6,2,0,0", "2,Bert,3,1,1,0", "3,Dora,3,1,1,0", "4,Cem,0,0,2,0"]);
}

#[test]
fn a_file_of_several_events_lists_them_and_needs_a_choice() {
    let csv =
        "Date,Event,Home,Away,Result\n28.03.25,=Chaos,Anna,Bert,0-2\n14.03.25,Cube,Anna,Bert,2-1\n";
    let listed = "event,date,title,players\n1,2025-03-14,Cube,2\n2,2025-03-28,'=Chaos,2\n";
    assert_eq!(run("events -", csv).unwrap(), listed);
    assert!(run("standings -", csv).unwrap_err().starts_with("The file holds 2 events."));
    assert!(run("pair - --event 3", csv).unwrap_err().starts_with("There is no event 3"));
    let leader = |call| run(call, csv).unwrap().lines().nth(1).unwrap()[..6].to_owned();
    assert_eq!(leader("standings - --event 2"), "1,Bert");
    assert_eq!(leader("standings - --event 2 --columns player=Away,opponent=3"), "1,Anna");
    assert!(run("events - --columns player=Host", csv).unwrap_err().starts_with("No header has"));
}

#[test]
fn a_doubt_is_a_warning_and_no_failure() {
    let said = |call, input: &str| {
        let mut child = start(call);
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success());
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
    };
    let csv = "date,player,opponent,result\n03/04/2025,Anna,Bert,2-0\n";
    let [events, warning] = said("events -", csv);
    assert!(
        events.contains("2025-04-03") && warning.starts_with("warning: In “03/04/2025”"),
        "{warning}"
    );
    assert!(run("events - --dates month-first", csv).unwrap().contains("2025-03-04"));
    let [names, warning] =
        said("players -", "1. Bauer, Anna [GER]\n2. Bert ✅\nReserve:\n1. Tom\n");
    assert_eq!(names, "Anna Bauer\nBert\n");
    assert!(warning.starts_with("warning: line 4: “1. Tom”: Is a reserve"), "{warning}");
}
