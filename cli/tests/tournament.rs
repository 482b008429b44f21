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
