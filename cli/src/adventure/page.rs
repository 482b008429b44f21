//! Lays out blocks as lines of text, with colour and glyphs as set.

use super::map;
use super::settings::{Glyphs, Settings};
use turnierwart_adventure::{Block, Game, Light, Quest, Role, Span};

pub const PLAIN: &str = "";
pub const BOLD: &str = "1";
pub const DIM: &str = "2";
const QUEST: &str = "1;35";

/// Users' text cannot move the cursor or recolour the terminal.
pub fn printable(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { ' ' } else { c }).collect()
}

pub fn ink(role: Role) -> &'static str {
    match role {
        Role::Plain => PLAIN,
        Role::Item => "1;33",
        Role::Scenery => "33",
        Role::Person => "1;36",
        Role::Exit => "32",
        Role::Danger => "1;31",
    }
}

pub struct Page {
    /// With colour and width as the terminal allows them.
    pub settings: Settings,
}

impl Page {
    /// One of the three tiers: ASCII, Unicode, Nerd Font.
    pub fn glyph<T: Copy>(&self, tiers: [T; 3]) -> T {
        tiers[self.settings.glyphs as usize]
    }

    pub fn paint(&self, text: &str, ink: &str) -> String {
        if self.settings.colour && ink != PLAIN && !text.is_empty() {
            format!("\x1b[{ink}m{text}\x1b[0m")
        } else {
            text.to_owned()
        }
    }

    fn typeset(&self, text: &str) -> String {
        let text = printable(text);
        match self.settings.glyphs {
            Glyphs::Ascii => {
                text.replace(['„', '“', '”'], "\"").replace('’', "'").replace('…', "...")
            }
            Glyphs::Unicode | Glyphs::Nerd => text,
        }
    }

    /// Texts with their inks, broken into lines between words.
    pub fn wrap(&self, runs: &[(&str, &str)]) -> String {
        let mut words = vec![(String::new(), 0)];
        for (text, ink) in runs {
            for (index, piece) in self.typeset(text).split(' ').enumerate() {
                words.extend((index > 0).then(Default::default));
                if let Some((word, length)) = words.last_mut() {
                    word.push_str(&self.paint(piece, ink));
                    *length += piece.chars().count();
                }
            }
        }
        let (mut text, mut column) = (String::new(), 0);
        for (word, length) in words.into_iter().filter(|&(_, length)| length > 0) {
            if column > 0 {
                let fits = column + 1 + length <= self.settings.width;
                text.push(if fits { ' ' } else { '\n' });
                column = if fits { column + 1 } else { 0 };
            }
            text.push_str(&word);
            column += length;
        }
        text + "\n"
    }

    pub fn heading(&self, title: &str) -> String {
        let unicode = ["┌", "┐", "└", "┘", "─", "│"];
        let [a, b, c, d, across, down] =
            self.glyph([["+", "+", "+", "+", "-", "|"], unicode, unicode]);
        let edge = across.repeat(title.chars().count() + 2);
        format!("{a}{edge}{b}\n{down} {} {down}\n{c}{edge}{d}\n", self.paint(title, BOLD))
    }

    pub fn numbered(&self, entries: &[String]) -> String {
        let line = |(index, entry): (usize, &String)| {
            format!("  {} {}\n", self.paint(&format!("{}.", index + 1), BOLD), printable(entry))
        };
        entries.iter().enumerate().map(line).collect()
    }

    fn quest(&self, quest: &Quest) -> String {
        let (mark, goal) = match &quest.goal {
            Some(goal) => (self.glyph(["* ", "◆ ", "\u{f024} "]), goal.as_str()),
            None => {
                (self.glyph(["+ ", "✓ ", "\u{f00c} "]), self.settings.pick("done.", "erledigt."))
            }
        };
        self.wrap(&[(mark, QUEST), (&quest.name, QUEST), (": ", PLAIN), (goal, PLAIN)])
    }

    fn block(&self, block: &Block, game: &Game) -> String {
        fn run(span: &Span) -> (&str, &str) {
            (&span.text, ink(span.role))
        }
        match block {
            Block::Heading(title) => self.heading(title),
            Block::Text(spans) => self.wrap(&spans.iter().map(run).collect::<Vec<_>>()),
            Block::Note(text) => self.wrap(&[(text, DIM)]),
            Block::Quest(quest) => self.quest(quest),
            Block::List { label, entries } => {
                let entries = entries.iter().flat_map(|entry| [(", ", PLAIN), run(entry)]).skip(1);
                self.wrap(
                    &[(label.as_str(), BOLD), (": ", PLAIN)]
                        .into_iter()
                        .chain(entries)
                        .collect::<Vec<_>>(),
                )
            }
            Block::Choices(choices) => {
                let numbered = choices.iter().zip(1..).map(|(choice, number)| {
                    (self.paint(&format!("{number})"), BOLD), &choice.label)
                });
                numbered
                    .map(|(number, label)| format!("  {number} {}\n", printable(label)))
                    .collect()
            }
            Block::Rule => self.glyph(["-", "─", "─"]).repeat(self.settings.width) + "\n",
            Block::Art(art) => art.lines().map(|line| self.paint(line, DIM) + "\n").collect(),
            Block::Map => map::large(self, &game.map()),
            _ => String::new(),
        }
    }

    /// A reply, followed by the small map if it shows a place, and by the status line.
    pub fn reply(&self, blocks: &[Block], game: &Game) -> String {
        let mut parts: Vec<String> = blocks.iter().map(|block| self.block(block, game)).collect();
        let status = game.status();
        if status.ending.is_none() && blocks.contains(&Block::Heading(status.place.clone())) {
            parts.push(map::small(self, game));
        }
        let light = match status.light {
            Light::Bright => self.settings.pick("enough light", "hell genug"),
            Light::Carried => self.settings.pick("own light", "eigenes Licht"),
            Light::Dark => self.settings.pick("dark", "dunkel"),
        };
        let none = [""; 4];
        let [place, gold, turn, lamp] =
            self.glyph([none, none, ["\u{f041} ", "\u{f51e} ", "\u{f252} ", "\u{f0eb} "]]);
        let fields = [
            format!("{place}{}", status.place),
            format!("{gold}{} {}", status.gold, self.settings.pick("gold", "Gold")),
            format!("{turn}{} {}", self.settings.pick("turn", "Zug"), status.turns),
            format!("{lamp}{light}"),
        ];
        parts.push(self.paint(&fields.join(self.glyph([" | ", " · ", " · "])), "7") + "\n");
        format!("\n{}", parts.join("\n"))
    }
}
