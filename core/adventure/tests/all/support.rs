use std::sync::{Arc, LazyLock};
use turnierwart_adventure::{
    Block, Game, Language, Outcome, Role, STORY_FILES, STORY_FOLDER, Span, Story, StoryError,
};

pub const SHED: &str = include_str!("../stories/shed/story.yaml");

/// The small story with some of its text replaced.
pub fn altered(changes: &[(&str, &str)]) -> Result<Story, StoryError> {
    let mut text = SHED.to_owned();
    for (old, new) in changes {
        assert!(text.contains(old), "the story has no {old:?}");
        text = text.replacen(old, new, 1);
    }
    Story::load(&[("story.yaml", &text)])
}

pub fn shed(language: Language) -> Game {
    Game::new(Arc::new(altered(&[]).unwrap()), language)
}

/// Plays commands that must all be understood, and returns the text of the last reply.
pub fn play(game: &mut Game, commands: &str) -> String {
    let mut last = String::new();
    for command in commands.split('|') {
        let reply = game.command(command);
        last = text(&reply.blocks);
        assert_ne!(reply.outcome, Outcome::Rejected, "{command}: {last}");
    }
    last
}

pub fn text(blocks: &[Block]) -> String {
    let joined = |spans: &[Span], glue| {
        spans.iter().map(|span| span.text.as_str()).collect::<Vec<_>>().join(glue)
    };
    let line = |block: &Block| match block {
        Block::Heading(text) | Block::Note(text) | Block::Art(text) => text.clone(),
        Block::Text(spans) => joined(spans, ""),
        Block::Quest(quest) => {
            format!("{}: {}", quest.name, quest.goal.as_deref().unwrap_or("done"))
        }
        Block::List { label, entries } => format!("{label}: {}", joined(entries, ", ")),
        Block::Choices(actions) => {
            actions.iter().map(|action| format!("<{}>", action.label)).collect()
        }
        _ => "-".to_owned(),
    };
    blocks.iter().map(line).collect::<Vec<_>>().join("\n")
}

pub fn read(path: &str) -> String {
    std::fs::read_to_string(format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn shipped_files() -> Vec<(&'static str, String)> {
    STORY_FILES
        .iter()
        .map(|&file| (file, read(&format!("../../public/{STORY_FOLDER}/{file}"))))
        .collect()
}

pub static SHIPPED: LazyLock<Arc<Story>> = LazyLock::new(|| {
    let files = shipped_files();
    let files: Vec<(&str, &str)> =
        files.iter().map(|(name, text)| (*name, text.as_str())).collect();
    Arc::new(Story::load(&files).unwrap_or_else(|error| panic!("{error}")))
});

pub fn walkthrough(ending: &str, language: Language) -> Vec<String> {
    let suffix = if language == Language::German { "de" } else { "en" };
    read(&format!("tests/walkthroughs/{ending}.{suffix}.txt")).lines().map(str::to_owned).collect()
}

/// The game before each command of the longest walkthrough.
pub fn stations(language: Language) -> Vec<Game> {
    let mut game = Game::new(SHIPPED.clone(), language);
    let step = |command: &String| {
        let before = game.clone();
        play(&mut game, command);
        before
    };
    walkthrough("last_waltz", language).iter().map(step).collect()
}

/// One game for each different view along the walkthrough.
pub fn distinct_stations(language: Language) -> Vec<Game> {
    let mut games = stations(language);
    games.dedup_by_key(|game| game.status().turns);
    games
}

/// The commands of all buttons.
pub fn taps(game: &Game) -> Vec<String> {
    let actions = game.actions();
    let people = actions.subjects.iter().filter(|subject| subject.role == Role::Person);
    let talks = people.flat_map(|person| game.clone().command(&person.actions[1].command).blocks);
    let topics: Vec<_> = talks
        .flat_map(|block| if let Block::Choices(topics) = block { topics } else { Vec::new() })
        .collect();
    let of_subjects = actions
        .subjects
        .into_iter()
        .flat_map(|subject| [subject.actions, subject.combinations])
        .flatten();
    let keys = actions.keypad.into_iter().flat_map(|keypad| keypad.keys);
    let all = actions
        .exits
        .into_iter()
        .map(|exit| exit.action)
        .chain(of_subjects)
        .chain(actions.general)
        .chain(topics)
        .chain(keys);
    all.map(|action| action.command)
        .chain(game.map().rooms.into_iter().map(|room| room.command))
        .collect()
}
