//! A YAML tree that remembers file and line, read within fixed budgets.

use super::StoryError;
use saphyr_parser::{Event, Parser};

const MAX_DEPTH: usize = 16;

pub type Result<T> = std::result::Result<T, StoryError>;

pub struct Node<'a> {
    file: &'a str,
    line: usize,
    value: Value<'a>,
}

enum Value<'a> {
    Scalar(String),
    List(Vec<Node<'a>>),
    /// Keys and values in turn.
    Map(Vec<Node<'a>>),
}

/// The one document of a file, or None if the file is empty.
pub fn parse<'a>(file: &'a str, text: &str) -> Result<Option<Node<'a>>> {
    let mut open: Vec<Node> = Vec::new();
    let mut root = None;
    for event in Parser::new_from_str(text.trim_start_matches('\u{feff}')) {
        let (event, span) =
            event.map_err(|error| StoryError::new(file, error.marker().line(), error.info()))?;
        let node = |value| Node { file, line: span.start.line(), value };
        let refuse = |cause| Err(StoryError::new(file, span.start.line(), cause));
        let finished = match event {
            Event::Scalar(text, ..) => Some(node(Value::Scalar(text.into_owned()))),
            Event::SequenceStart(..) | Event::MappingStart(..) if open.len() == MAX_DEPTH => {
                return refuse("lists and maps are nested too deeply");
            }
            Event::SequenceStart(..) | Event::MappingStart(..) => {
                let is_map = matches!(event, Event::MappingStart(..));
                open.push(node(if is_map {
                    Value::Map(Vec::new())
                } else {
                    Value::List(Vec::new())
                }));
                None
            }
            Event::SequenceEnd | Event::MappingEnd => open.pop(),
            Event::Alias(_) => return refuse("aliases are not supported"),
            Event::DocumentStart(_) if root.is_some() => {
                return refuse("a file may hold only one document");
            }
            _ => None,
        };
        match (finished, open.last_mut().map(|parent| &mut parent.value)) {
            (Some(child), Some(Value::List(children) | Value::Map(children))) => {
                children.push(child)
            }
            (Some(child), _) => root = Some(child),
            (None, _) => {}
        }
    }
    Ok(root)
}

impl<'a> Node<'a> {
    pub fn error(&self, cause: &str) -> StoryError {
        StoryError::new(self.file, self.line, cause)
    }

    pub fn is_scalar(&self) -> bool {
        matches!(self.value, Value::Scalar(_))
    }

    pub fn raw(&self) -> Result<&str> {
        match &self.value {
            Value::Scalar(text) if text.trim().is_empty() => Err(self.error("this value is empty")),
            Value::Scalar(text) if text.contains(|c: char| c.is_control() && c != '\n') => {
                Err(self.error("this text holds a control character"))
            }
            Value::Scalar(text) => Ok(text),
            _ => Err(self
                .error("expected a text, not a list or map; quote a text that starts with [ or {")),
        }
    }

    pub fn str(&self) -> Result<&str> {
        self.raw().map(str::trim)
    }

    /// The entries of a list. Anything else counts as a list of one.
    pub fn list(&self) -> &[Node<'a>] {
        match &self.value {
            Value::List(entries) => entries,
            _ => std::slice::from_ref(self),
        }
    }

    pub fn entries(&self) -> Result<impl Iterator<Item = (&Node<'a>, &Node<'a>)>> {
        match &self.value {
            Value::Map(nodes) => Ok(nodes.chunks_exact(2).map(|pair| (&pair[0], &pair[1]))),
            _ => Err(self.error("expected a map of keys and values")),
        }
    }

    /// Refuses keys other than the given ones, and a key that comes twice.
    pub fn allow(&self, keys: &str) -> Result<()> {
        let mut seen = Vec::new();
        for (key, _) in self.entries()? {
            let name = key.str()?;
            if !crate::words::among(name, keys) {
                return Err(key.error(&format!("unknown key `{name}`; expected one of: {keys}")));
            }
            if seen.contains(&name) {
                return Err(key.error(&format!("the key `{name}` comes twice")));
            }
            seen.push(name);
        }
        Ok(())
    }

    pub fn get(&self, key: &str) -> Option<&Node<'a>> {
        let is_key = |node: &Node| matches!(&node.value, Value::Scalar(text) if text == key);
        self.entries().ok()?.find(|(name, _)| is_key(name)).map(|(_, value)| value)
    }

    pub fn need(&self, key: &str) -> Result<&Node<'a>> {
        self.get(key).ok_or_else(|| self.error(&format!("`{key}` is missing")))
    }

    pub fn list_at(&self, key: &str) -> &[Node<'a>] {
        self.get(key).map_or(&[], Node::list)
    }
}
