//! `turnierwart adventure`: the game in a terminal, and the proof that a story has no dead end.

mod console;
mod map;
mod menu;
mod page;
mod saves;
mod settings;
mod stories;

use clap::{Args, Subcommand};
use etcetera::BaseStrategy;
use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use turnierwart_adventure::{Story, unknown_nouns, verify};

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true)]
pub struct Adventure {
    #[command(subcommand)]
    task: Option<Task>,
    /// The language; by default that of the settings, or else of the system
    #[arg(long)]
    language: Option<settings::Tongue>,
    /// Continue this saved game, for example one exported from the app
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// Play the story in this folder instead of the shipped one
    #[arg(long, value_name = "STORY_DIR")]
    story: Option<PathBuf>,
    /// Keep saves and settings here instead of in the user's data folder
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Task {
    /// Prove that a story can always be finished and that all of it can be reached
    Verify {
        /// A folder of YAML files; by default the shipped story
        story_dir: Option<PathBuf>,
        /// Fail when the search has found this many states
        #[arg(long, value_name = "N", default_value_t = 1_000_000)]
        state_limit: usize,
    },
}

/// Comes before the search, which can take long, and changes neither the output nor the exit code.
fn warn_of_unknown_nouns(story: &Story) {
    let list: String = unknown_nouns(story).iter().map(|nouns| format!("  {nouns}\n")).collect();
    if !list.is_empty() {
        let _ = write!(
            std::io::stderr(),
            "Nouns in descriptions that the parser does not know:\n{list}"
        );
    }
}

impl Adventure {
    /// Returns what is left to print.
    pub fn run(self) -> Result<String, String> {
        if let Some(Task::Verify { story_dir, state_limit }) = self.task {
            let story = stories::load(story_dir.as_deref())?;
            warn_of_unknown_nouns(&story);
            let proof = verify(&story, state_limit).map_err(|fault| fault.to_string())?;
            return Ok(format!(
                "No dead end: an ending can be reached from every state, and a hint applies in each.\n\
                 {} states, {} transitions\n\
                 All reachable: {} rooms, {} items, {} quest stages, {} endings\n\
                 {} people, {} hints\n",
                proof.states,
                proof.transitions,
                proof.rooms,
                proof.items,
                proof.quest_stages,
                proof.endings,
                proof.people,
                proof.hints
            ));
        }
        let story = Arc::new(stories::load(self.story.as_deref())?);
        let of_user = || {
            etcetera::choose_base_strategy()
                .ok()
                .map(|base| base.data_dir().join("turnierwart/adventure"))
        };
        let data = self
            .data
            .or_else(of_user)
            .ok_or("There is no home folder for the saves; name one with --data.")?;
        let mut session = menu::Session::new(story, data, self.language);
        if let Some(file) = &self.load {
            session.restore(file)?;
        }
        match session.run() {
            Err(console::Closed::Failed(error)) => {
                Err(format!("The terminal cannot be used: {error}"))
            }
            Ok(()) | Err(console::Closed::Ended) => Ok(String::new()),
        }
    }
}
