//! Turns each `src/translations/<area>.json` into a module of `text`, one function per key.

use std::{env, error::Error, fs, path::Path};

use serde_json::{Map, Value};

const FOLDER: &str = "src/translations";
/// Placeholders become the control characters U+0001 to U+0008, which `text::fill` replaces.
const MOST_PLACEHOLDERS: usize = 8;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut files = fs::read_dir(FOLDER)?
        .map(|entry| Ok(entry?.path()))
        .collect::<std::io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "json"));
    files.sort();

    let (mut code, mut texts) = (String::new(), Vec::new());
    for file in files {
        match module(&file, &mut texts) {
            Ok(module) => code += &module,
            Err(problem) => println!("cargo::error={}: {problem}", file.display()),
        }
    }
    // One string for each language is much smaller in the bundle than one for each text.
    for (index, name) in ["ENGLISH", "GERMAN"].into_iter().enumerate() {
        let all: Vec<&str> = texts.iter().map(|both: &[String; 2]| both[index].as_str()).collect();
        code += &format!("const {name}: &str = {:?};\n", all.join("\u{1e}"));
    }
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("text.rs"), code)?)
}

fn module(file: &Path, texts: &mut Vec<[String; 2]>) -> Result<String, Box<dyn Error>> {
    let source = fs::read_to_string(file)?;
    let entries: Map<String, Value> = serde_json::from_str(&source)?;
    // serde_json silently keeps the last of two equal keys.
    if source.matches("\"en\":").count() > entries.len() {
        return Err("a key appears twice".into());
    }
    let area = file.file_stem().unwrap_or_default().to_string_lossy().replace('-', "_");
    let mut code = format!("pub mod {} {{\n", identifier(&area)?);
    for (key, entry) in &entries {
        code += &function(key, entry, texts).map_err(|problem| format!("\"{key}\": {problem}"))?;
    }
    Ok(code + "}\n")
}

fn function(key: &str, entry: &Value, texts: &mut Vec<[String; 2]>) -> Result<String, String> {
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
    let count = names.iter().position(|name| *name == "count");
    let bars = english.matches('|').count().max(german.matches('|').count());
    if bars > usize::from(count.is_some()) {
        return Err("a plural has one | and a {count}".into());
    }

    let key = identifier(key)?;
    let pick = format!("super::pick({})", texts.len());
    texts.push([template(english, &names), template(german, &names)]);
    if names.is_empty() {
        return Ok(format!("pub fn {key}() -> &'static str {{ {pick} }}\n"));
    }
    let (mut parameters, mut values) = (String::new(), String::new());
    for name in &names {
        parameters += &format!("{}: impl std::fmt::Display, ", identifier(name)?);
        values += &format!("&{}, ", identifier(name)?);
    }
    let form = if bars == 1 { format!("super::plural({pick}, &count)") } else { pick };
    Ok(format!(
        "#[allow(clippy::too_many_arguments)]\n\
         pub fn {key}({parameters}) -> String {{ super::fill({form}, &[{values}]) }}\n"
    ))
}

/// The names between braces, in order of first appearance.
fn placeholders(text: &str) -> Result<Vec<&str>, String> {
    let mut names = Vec::new();
    for rest in text.split('{').skip(1) {
        let (name, _) = rest.split_once('}').ok_or("a { is not closed")?;
        if !names.contains(&name) {
            names.push(name);
        }
    }
    if names.len() > MOST_PLACEHOLDERS {
        return Err(format!("more than {MOST_PLACEHOLDERS} placeholders"));
    }
    Ok(names)
}

fn template(text: &str, names: &[&str]) -> String {
    let marks = names.iter().zip('\u{1}'..);
    marks.fold(text.to_owned(), |text, (name, mark)| {
        text.replace(&format!("{{{name}}}"), &mark.to_string())
    })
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
