//! Turns each `src/translations/<area>.json` into a module of `text`, one function per key.
//! The players' page has a folder of its own.

use std::{env, error::Error, fs, path::Path};

use serde_json::{Map, Value};

fn main() -> Result<(), Box<dyn Error>> {
    translate("src/translations", "text.rs")?;
    translate("src/players_page/translations", "players_text.rs")
}

fn translate(folder: &str, output: &str) -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={folder}");
    let mut files = fs::read_dir(folder)?
        .map(|entry| Ok(entry?.path()))
        .collect::<std::io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "json"));
    files.sort();

    let mut code = String::new();
    for file in files {
        match module(&file) {
            Ok(module) => code += &module,
            Err(problem) => println!("cargo::error={}: {problem}", file.display()),
        }
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join(output), code)?)
}

fn module(file: &Path) -> Result<String, Box<dyn Error>> {
    let source = fs::read_to_string(file)?;
    let entries: Map<String, Value> = serde_json::from_str(&source)?;
    // serde_json silently keeps the last of two equal keys.
    if source.matches("\"en\":").count() > entries.len() {
        return Err("a key appears twice".into());
    }
    let area = file.file_stem().unwrap_or_default().to_string_lossy().replace('-', "_");
    let mut code = format!("pub mod {} {{\n", identifier(&area)?);
    for (key, entry) in &entries {
        code += &function(key, entry).map_err(|problem| format!("\"{key}\": {problem}"))?;
    }
    Ok(code + "}\n")
}

fn function(key: &str, entry: &Value) -> Result<String, String> {
    let text = |language: &str| {
        let text = entry[language].as_str().filter(|text| !text.is_empty());
        text.ok_or(format!("the text for \"{language}\" is missing"))
    };
    let (english, german) = (text("en")?, text("de")?);
    let names = placeholders(english)?;
    let german_names = placeholders(german)?;
    if names.len() != german_names.len() || names.iter().any(|name| !german_names.contains(name)) {
        return Err(format!("English has the placeholders {names:?}, German {german_names:?}"));
    }
    let bars = english.matches('|').count().max(german.matches('|').count());
    if bars > usize::from(names.contains(&"count")) {
        return Err("a plural has one | and a {count}".into());
    }

    let key = identifier(key)?;
    let parameters: Result<Vec<_>, String> = names
        .iter()
        .map(|name| Ok(format!("{}: impl std::fmt::Display", identifier(name)?)))
        .collect();
    let parameters = parameters?.join(", ");
    let (result, english, german) = if names.is_empty() {
        ("&'static str", format!("{english:?}"), format!("{german:?}"))
    } else {
        ("String", sentence(english), sentence(german))
    };
    Ok(format!(
        "    #[allow(clippy::too_many_arguments, clippy::useless_format)]
    pub fn {key}({parameters}) -> {result} {{
        match super::language() {{
            super::Language::English => {english},
            super::Language::German => {german},
        }}
    }}\n"
    ))
}

/// A text's placeholders are those of `format!`, which takes them from the function's parameters.
fn sentence(text: &str) -> String {
    match text.split_once('|') {
        Some((one, many)) => {
            format!("if super::is_one(&count) {{ format!({one:?}) }} else {{ format!({many:?}) }}")
        }
        None => format!("format!({text:?})"),
    }
}

/// The names between braces, in order of first appearance.
fn placeholders(text: &str) -> Result<Vec<&str>, String> {
    if text.matches('{').count() < text.matches('}').count() {
        return Err("a } was not opened".into());
    }
    let mut names = Vec::new();
    for rest in text.split('{').skip(1) {
        let (name, _) = rest.split_once('}').ok_or("a { is not closed")?;
        if !names.contains(&name) {
            names.push(name);
        }
    }
    Ok(names)
}

/// Raw, so that a key may be a keyword such as `match` or `continue`.
fn identifier(name: &str) -> Result<String, String> {
    let is_snake_case = name.starts_with(|first: char| first.is_ascii_lowercase())
        && name.chars().all(|letter| matches!(letter, 'a'..='z' | '0'..='9' | '_'));
    if is_snake_case {
        Ok(format!("r#{name}"))
    } else {
        Err(format!("\"{name}\" is not in snake_case"))
    }
}
