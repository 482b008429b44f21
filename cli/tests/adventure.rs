//! `turnierwart adventure`, run as a program with piped input.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

struct Run {
    code: Option<i32>,
    out: String,
    err: String,
}

const SETTINGS_V1: &str = include_str!("samples/settings-v1.json");

/// An empty folder of the test's own.
fn folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("adventure").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

fn fixture(path: &str) -> String {
    fs::read_to_string(
        Path::new(env!("CARGO_MANIFEST_DIR")).join("../core/adventure/tests").join(path),
    )
    .unwrap()
}

fn run_with(folder: &Path, arguments: &[&str], variables: &[(&str, &str)], input: &[u8]) -> Run {
    fs::File::create(folder.join("input.txt")).unwrap().write_all(input).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_turnierwart"));
    command
        .arg("adventure")
        .args(arguments)
        .current_dir(folder)
        .stdin(Stdio::from(fs::File::open(folder.join("input.txt")).unwrap()));
    command
        .env("LC_ALL", "C")
        .env("TZ", "UTC")
        .env_remove("NO_COLOR")
        .env_remove("CLICOLOR_FORCE")
        .envs(variables.iter().copied());
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

/// Plays with the saves in `data` and returns the screen.
fn play(folder: &Path, input: &str) -> String {
    let run = run_with(folder, &["--data", "data"], &[], input.as_bytes());
    assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
    run.out
}

#[track_caller]
fn shows(screen: &str, expected: &str) {
    assert!(screen.contains(expected), "no {expected:?} in:\n{screen}");
}

const SAVES: &str = "data/thirteen-minutes-to-midnight";
const INTO_THE_HALL: &str = "1\nuse report on door\nn\n";

#[test]
fn the_shipped_story_is_played_to_its_end_from_any_folder_in_both_languages() {
    for (language, ending) in [("en", "│ The Last Waltz │"), ("de", "│ Der letzte Walzer │")]
    {
        let input = format!("1\n{}", fixture(&format!("walkthroughs/last_waltz.{language}.txt")));
        let run = run_with(
            &folder(language),
            &["--data", "data", "--language", language],
            &[],
            input.as_bytes(),
        );
        shows(&run.out, ending);
        assert!(run.out.lines().all(|line| line.chars().count() <= 78 && !line.contains('\x1b')));
    }
}

#[test]
fn a_room_comes_with_a_small_map_and_the_status_line() {
    let screen = play(&folder("room"), &format!("{INTO_THE_HALL}map\n"));
    shows(&screen, "  │      South: Drive\n─[@╳]╳   West\n  │      North\n [  ]    East: shut\n");
    shows(&screen, "Hall · 0 gold · turn 2 · enough light");
    shows(&screen, "─[@Hall         ╳]╳");
}

#[test]
fn a_number_picks_one_of_the_offered_choices() {
    shows(
        &play(&folder("choices"), &format!("{INTO_THE_HALL}talk to stoll\n1\n")),
        "You mention that it is 1988.",
    );
}

#[test]
fn the_autosave_and_named_saves_are_listed_and_continued() {
    let folder = folder("saves");
    play(&folder, &format!("{INTO_THE_HALL}save /At the Door\nw\n"));
    let screen = play(&folder, "2\n1\n");
    shows(&screen, "1. Autosave: Dining room, turn 3, 2");
    shows(&screen, "2. /At the Door: Hall, turn 2, 2");
    shows(&screen, "Dining room · 0 gold · turn 3");
    assert!(folder.join(SAVES).join("save-at-the-door.json").exists());
}

#[test]
fn a_new_game_does_not_destroy_the_last_autosave() {
    let folder = folder("again");
    play(&folder, INTO_THE_HALL);
    shows(
        &play(&folder, "1\nknock\nuse report on door\nundo\nrestore\n"),
        "2. Autosave: Hall, turn 2",
    );
}

/// The entries of the menu "Load", without their numbers and times.
fn listed(folder: &Path) -> Vec<String> {
    let screen = play(folder, "2\n");
    let entry = |line: &str| Some(line.split_once(". ")?.1.rsplit_once(", 2")?.0.to_owned());
    let mut entries: Vec<String> = screen.lines().filter_map(entry).collect();
    entries.sort();
    entries
}

#[test]
fn no_number_of_new_and_loaded_games_loses_an_autosave() {
    let folder = folder("many");
    play(&folder, &format!("{INTO_THE_HALL}w\nquit\n1\nknock\nquit\n{INTO_THE_HALL}save x\n"));
    play(&folder, "1\nrestore x\ns\nrestore x\nn\n");
    // The autosave that equals "x" needs no file of its own.
    let autosaves = ["Dining room, turn 3", "Drive, turn 1", "Drive, turn 3", "Passage, turn 3"];
    let mut expected = autosaves.map(|save| format!("Autosave: {save}")).to_vec();
    expected.push("x: Hall, turn 2".to_owned());
    assert_eq!(listed(&folder), expected);
}

#[test]
fn continuing_the_autosave_adds_no_file() {
    let folder = folder("continued");
    play(&folder, INTO_THE_HALL);
    play(&folder, "2\n1\nw\n");
    assert_eq!(listed(&folder), ["Autosave: Dining room, turn 3"]);
}

#[test]
fn saving_under_a_used_name_keeps_the_older_game_and_both_load_by_name() {
    let folder = folder("names");
    let saves = "save as Nr. 2\nsave Nr. 2\nw\nsave nr 2\nw\nsave Nr. 2\n";
    let screen = play(&folder, &format!("{INTO_THE_HALL}{saves}"));
    assert_eq!(screen.matches("The older save of that name is now called").count(), 2);
    assert_eq!(
        listed(&folder),
        [
            "Autosave: Library, turn 4",
            "Nr. 2 (1): Hall, turn 2",
            "Nr. 2: Library, turn 4",
            "nr 2 (2): Dining room, turn 3"
        ]
    );
    shows(&play(&folder, "1\nladen NR.2\n"), "Library · 0 gold · turn 4");
    shows(&play(&folder, "1\nload Nr. 2 (1)\n"), "Hall · 0 gold · turn 2");
    let screen = play(&folder, "1\nrestore Nr. 3\n\n");
    shows(&screen, "No save is called \"Nr. 3\".");
    shows(&screen, "Nr. 2: Library, turn 4");
    assert!(!screen.contains("Library · 0 gold"));
}

#[test]
fn a_save_file_from_elsewhere_is_continued() {
    let folder = folder("file");
    fs::write(folder.join("from the app.json"), fixture("samples/save-v1.json")).unwrap();
    shows(&play(&folder, "2\n'from the app.json'\n"), "│ Coach house │");
    shows(
        &run_with(&folder, &["--data", "data", "--load", "from the app.json"], &[], b"").out,
        "│ Coach house │",
    );
}

#[test]
fn a_damaged_save_is_refused_and_no_save_is_lost() {
    let folder = folder("damaged");
    play(&folder, INTO_THE_HALL);
    let (broken, text) =
        (folder.join(SAVES).join("save-x.json"), &fixture("samples/save-v1.json")[..99]);
    fs::write(&broken, text).unwrap();
    let screen = play(&folder, "2\n2\n2\n1\nsave x\n");
    shows(&screen, "> 2\nThis saved game is damaged.");
    shows(&screen, "Hall · 0 gold");
    assert_eq!(fs::read_to_string(&broken).unwrap(), text);
    let run = run_with(&folder, &["--data", "data", "--load", broken.to_str().unwrap()], &[], b"");
    assert_eq!(
        (run.code, run.err.as_str()),
        (Some(1), "This saved game is damaged. Your other saves are unchanged.\n")
    );
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_once_and_the_game_goes_on() {
    let folder = folder("unwritable");
    fs::write(folder.join("data"), "a file").unwrap();
    let screen = play(&folder, INTO_THE_HALL);
    assert_eq!(screen.matches("Saving failed").count(), 1);
    shows(&screen, "│ Hall │");
}

#[test]
fn settings_apply_mid_game_and_are_kept_in_their_frozen_format() {
    let folder = folder("settings");
    shows(&play(&folder, "1\nquit\n3\n1\n4\n4\n\n5\n"), "Auffahrt | 0 Gold | Zug 0");
    assert_eq!(fs::read_to_string(folder.join("data/settings.json")).unwrap(), SETTINGS_V1);
    shows(&play(&folder, "4\n"), "| Dreizehn vor zwölf |");
}

#[test]
fn settings_of_version_1_still_apply() {
    let folder = folder("settings-v1");
    fs::create_dir(folder.join("data")).unwrap();
    fs::write(folder.join("data/settings.json"), SETTINGS_V1).unwrap();
    shows(&play(&folder, "4\n"), "| Dreizehn vor zwölf |");
}

#[test]
fn with_ascii_glyphs_the_english_story_is_ascii_throughout() {
    let input = format!("3\n4\n4\n\n1\n{}map\n", fixture("walkthroughs/last_waltz.en.txt"));
    let screen = play(&folder("ascii"), &input);
    let story = screen.split_once("Glyphs: ASCII").unwrap().1;
    shows(story, "| The Last Waltz |");
    assert_eq!(story.chars().find(|letter| !letter.is_ascii()), None);
}

#[cfg(target_os = "linux")]
#[test]
fn by_default_the_system_gives_the_language_and_the_data_folder() {
    let folder = folder("defaults");
    let variables = [("LC_ALL", "de_DE.UTF-8"), ("XDG_DATA_HOME", folder.to_str().unwrap())];
    shows(&run_with(&folder, &[], &variables, b"1\nklopfen\n").out, "Hausierer");
    assert!(
        folder.join("turnierwart/adventure/thirteen-minutes-to-midnight/autosave.json").exists()
    );
}

#[test]
fn colour_follows_the_role_unless_no_color_is_set() {
    let screen =
        |variables| run_with(&folder("colour"), &["--data", "data"], variables, b"1\n").out;
    shows(&screen(&[("CLICOLOR_FORCE", "1")]), "\x1b[33mvan\x1b[0m");
    assert!(!screen(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]).contains('\x1b'));
}

#[test]
fn odd_input_is_survived_and_not_passed_on_to_the_terminal() {
    let input =
        [b"\xef\xbb\xbf1\r\nuntersuche T\xfcr\r\n\x1b[2J\0\n", &[b'x'; 99_999][..], b"\nknock"]
            .concat();
    let screen = run_with(&folder("odd"), &["--data", "data"], &[], &input).out;
    ["Oak, with a letter slot", "too long", "hawkers"]
        .into_iter()
        .for_each(|expected| shows(&screen, expected));
    assert!(!screen.contains(['\x1b', '\0']));
}

#[test]
fn verify_proves_the_shipped_story() {
    let run = run_with(&folder("shipped"), &["verify"], &[], b"");
    assert_eq!((run.code, run.err.as_str()), (Some(0), ""));
    shows(&run.out, "All reachable: 25 rooms, 30 items");
}

#[test]
fn verify_lists_unknown_nouns_beside_its_output_and_still_succeeds() {
    let folder = folder("nouns");
    fs::write(folder.join("story.yaml"), fixture("stories/shed/story.yaml")).unwrap();
    let run = run_with(&folder, &["verify", "."], &[], b"");
    assert_eq!((run.code, run.out.lines().count()), (Some(0), 4));
    assert!(run.out.starts_with("No dead end"));
    shows(&run.err, "the parser does not know:\n  yard (de): Unkraut\n");
    shows(&run.err, "\n  pedlar (en): tray\n  pedlar (de): Bauchladen\n");
}

#[test]
fn verify_exits_with_1_and_the_cause() {
    let folder = folder("verify");
    let check = |old: &str, new: &str, arguments: &[&str], expected: &str| {
        fs::write(folder.join("story.yaml"), fixture("stories/shed/story.yaml").replace(old, new))
            .unwrap();
        let run = run_with(&folder, arguments, &[], b"");
        assert_eq!(run.code, Some(1));
        shows(&run.err, expected);
    };
    let way = "dead end: no ending can be reached any more after:\n  east\n  give the iron key to the pedlar\n";
    check(
        "with: tin_key, then: \"lose tin_key",
        "with: iron_key, then: \"lose iron_key",
        &["verify", "."],
        way,
    );
    check("east: lane", "east: lame", &["verify", "."], "story.yaml:24: there is no room `lame`");
    check("", "", &["verify", ".", "--state-limit", "3"], "limit of 3 states");
    check("", "", &["verify", "nowhere"], "The folder \"nowhere\" cannot be read");
}
