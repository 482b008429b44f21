use std::sync::Arc;
use turnierwart_adventure::{Block, Game, Language, Outcome, Span, Story, StoryError};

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
        Block::Rule | Block::Map => "-".to_owned(),
    };
    blocks.iter().map(line).collect::<Vec<_>>().join("\n")
}
