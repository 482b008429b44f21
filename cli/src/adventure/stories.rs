//! The shipped story, which is part of the program, and stories in folders.

use super::saves::read_text;
use std::path::Path;
use turnierwart_adventure::{MAX_STORY_BYTES, STORY_FILES, Story};

macro_rules! embedded {
    ($($name:literal)*) => {
        [$((concat!($name, ".yaml"), include_str!(concat!("../../../public/stories/ohmsruh/", $name, ".yaml")))),*]
    };
}

/// The length ties this list to the one that the app fetches.
const SHIPPED: [(&str, &str); STORY_FILES.len()] = embedded!(
    "story" "ground" "kitchen" "garden" "upstairs" "cellar" "switchroom" "wing" "items" "people" "couple" "quests" "hints"
    "endings" "details-ground" "details-kitchen" "details-garden" "details-upstairs" "details-cellar" "details-wing" "details-items"
);

pub fn load(folder: Option<&Path>) -> Result<Story, String> {
    let Some(folder) = folder else {
        return Story::load(&SHIPPED).map_err(|error| error.to_string());
    };
    let entries = folder
        .read_dir()
        .map_err(|error| format!("The folder {folder:?} cannot be read: {error}"))?;
    let mut names: Vec<String> =
        entries.flatten().filter_map(|entry| entry.file_name().into_string().ok()).collect();
    // Editors and macOS leave hidden files beside the real ones.
    names.retain(|name| {
        !name.starts_with('.') && (name.ends_with(".yaml") || name.ends_with(".yml"))
    });
    names.sort();
    if names.is_empty() {
        return Err(format!("The folder {folder:?} holds no YAML file."));
    }
    let (mut texts, mut budget) = (Vec::new(), MAX_STORY_BYTES);
    for name in &names {
        let text = read_text(&folder.join(name), budget)
            .map_err(|error| format!("{name:?} cannot be read: {error}"))?;
        budget = budget.saturating_sub(text.len());
        texts.push(text);
    }
    let files: Vec<(&str, &str)> =
        names.iter().zip(&texts).map(|(name, text)| (name.as_str(), text.as_str())).collect();
    Story::load(&files).map_err(|error| super::page::printable(&error.to_string()))
}
