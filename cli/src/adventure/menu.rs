//! The menu, and the game loop below it.

use super::console::{Closed, Console};
use super::page::{DIM, Page};
use super::saves::{Saves, read_save, slug};
use super::settings::{Settings, Tongue, Typewriter};
use chrono::{Local, TimeZone};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use turnierwart_adventure::{Action, Block, Game, Language, Outcome, Request, SaveSummary, Story};

pub struct Session {
    story: Arc<Story>,
    game: Option<Game>,
    console: Console,
    saves: Saves,
    settings: Settings,
    settings_file: PathBuf,
    autosave_failed: bool,
}

/// The index that a typed number from 1 to `count` stands for.
fn chosen(line: &str, count: usize) -> Option<usize> {
    line.trim_end_matches(['.', ')'])
        .parse::<usize>()
        .ok()?
        .checked_sub(1)
        .filter(|&index| index < count)
}

impl Session {
    pub fn new(story: Arc<Story>, data: PathBuf, language: Option<Tongue>) -> Self {
        let settings_file = data.join("settings.json");
        let mut settings = Settings::read(&settings_file);
        settings.language = language.unwrap_or(settings.language);
        let saves = Saves::new(data.join(slug(story.title(Language::English))), story.clone());
        Self {
            story,
            game: None,
            console: Console::open(),
            saves,
            settings,
            settings_file,
            autosave_failed: false,
        }
    }

    pub fn restore(&mut self, file: &Path) -> Result<(), String> {
        let language = self.settings.language();
        let save = read_save(file, language)?;
        let game = Game::restore(self.story.clone(), &save, language);
        self.game = Some(game.map_err(|error| error.message(language))?);
        self.saves.game_changed(Some(save));
        Ok(())
    }

    fn page(&mut self) -> Page {
        let mut settings = self.settings;
        settings.colour &= Console::has_colour();
        settings.width = settings.width.min(
            self.console
                .columns()
                .filter(|&columns| columns > 20)
                .map_or(usize::MAX, |columns| columns - 1),
        );
        Page { settings }
    }

    fn remark(&mut self, text: &str) -> Result<(), Closed> {
        let text = self.page().wrap(&[(text, DIM)]);
        self.console.write(&text, Typewriter::Off)
    }

    fn ask(&mut self, title: &str, entries: &[String], footer: &str) -> Result<String, Closed> {
        let page = self.page();
        self.console.write(
            &format!("\n{}{}", page.heading(title), page.numbered(entries)),
            Typewriter::Off,
        )?;
        self.remark(footer)?;
        self.console.read(None)
    }

    pub fn run(&mut self) -> Result<(), Closed> {
        self.remark(self.settings.pick(
            "Welcome to Turnierwart's text adventure.",
            "Willkommen zum Textabenteuer von Turnierwart.",
        ))?;
        self.play()?;
        loop {
            let entries = self.settings.pick(
                "New game,Load,Settings,Quit,Back to the game",
                "Neues Spiel,Laden,Einstellungen,Beenden,Zurück zum Spiel",
            );
            let entries: Vec<String> = entries
                .split(',')
                .take(4 + usize::from(self.game.is_some()))
                .map(str::to_owned)
                .collect();
            let title = self.story.title(self.settings.language()).to_owned();
            let answer = self.ask(
                &title,
                &entries,
                self.settings.pick("Type a number.", "Gib eine Zahl ein."),
            )?;
            match chosen(&answer, entries.len()) {
                Some(0) => {
                    self.game = Some(Game::new(self.story.clone(), self.settings.language()));
                    self.saves.game_changed(None);
                    self.play()?;
                }
                Some(1) if self.load()? => self.play()?,
                Some(2) => self.change_settings()?,
                Some(3) => return Ok(()),
                Some(4) => self.play()?,
                None if ["q", "quit", "exit", "ende", "beenden"]
                    .contains(&answer.to_lowercase().as_str()) =>
                {
                    return Ok(());
                }
                _ => {}
            }
        }
    }

    fn describe(&self, save: &SaveSummary) -> String {
        let pattern = self.settings.pick("%Y-%m-%d %H:%M", "%d.%m.%Y %H:%M");
        let time = Local
            .timestamp_millis_opt(save.saved_at)
            .single()
            .map_or("?".to_owned(), |time| time.format(pattern).to_string());
        let over = if save.finished { self.settings.pick(" (finished)", " (beendet)") } else { "" };
        format!(
            "{}: {}, {} {}, {time}{over}",
            save.name,
            save.place,
            self.settings.pick("turn", "Zug"),
            save.turns
        )
    }

    /// Returns whether a game was loaded.
    fn load(&mut self) -> Result<bool, Closed> {
        let saves = self.saves.list(self.settings.language());
        let entry = |(path, summary): &(PathBuf, Result<SaveSummary, String>)| match summary {
            Ok(summary) => self.describe(summary),
            Err(reason) => format!("{}: {reason}", path.file_name().unwrap_or_default().display()),
        };
        let entries: Vec<String> = saves.iter().map(entry).collect();
        let footer = match saves.is_empty() {
            true => self.settings.pick(
                "Nothing is saved yet. Type the path of a save file, or press Enter to go back.",
                "Noch ist nichts gespeichert. Gib den Pfad eines Spielstands ein, oder geh mit Enter zurück.",
            ),
            false => self.settings.pick(
                "Type a number or the path of a save file, or press Enter to go back.",
                "Gib eine Zahl oder den Pfad eines Spielstands ein, oder geh mit Enter zurück.",
            ),
        };
        let answer = self.ask(self.settings.pick("Load", "Laden"), &entries, footer)?;
        if answer.is_empty() {
            return Ok(false);
        }
        // A file dragged into a terminal arrives in quotes.
        let file = chosen(&answer, saves.len())
            .map_or(Path::new(answer.trim_matches(['"', '\''])), |index| &saves[index].0);
        match self.restore(file) {
            Ok(()) => Ok(true),
            Err(reason) => self.remark(&reason).map(|()| false),
        }
    }

    /// Without a save of that name, the player chooses from the list.
    fn load_named(&mut self, name: &str) -> Result<(), Closed> {
        let Some(file) = self.saves.find(name, self.settings.language()) else {
            let missing = self.settings.pick("No save is called", "Kein Spielstand heißt");
            self.remark(&format!("{missing} \"{name}\"."))?;
            return self.load().map(drop);
        };
        self.restore(&file).or_else(|reason| self.remark(&reason))
    }

    fn change_settings(&mut self) -> Result<(), Closed> {
        loop {
            let footer = self.settings.pick(
                "Type a number to change it, or press Enter to go back.",
                "Eine Zahl ändert den Eintrag, Enter führt zurück.",
            );
            let entries = self.settings.entries();
            let answer =
                self.ask(self.settings.pick("Settings", "Einstellungen"), &entries, footer)?;
            let Some(entry) = chosen(&answer, entries.len()) else { return Ok(()) };
            self.settings.change(entry);
            if let Err(error) = self.settings.write(&self.settings_file) {
                self.cannot_save(&error)?;
            }
        }
    }

    fn cannot_save(&mut self, error: &std::io::Error) -> Result<(), Closed> {
        let (failed, advice) = (
            self.settings.pick("Saving failed", "Speichern ist fehlgeschlagen"),
            self.settings.pick(
                "You can play on. --data names another folder.",
                "Du kannst weiterspielen. --data nennt einen anderen Ordner.",
            ),
        );
        self.remark(&format!("{failed}: {error}. {advice}"))
    }

    fn save(&mut self, game: &Game, name: Option<String>) -> Result<(), Closed> {
        let saved = match self.saves.save(game, &name.unwrap_or_else(|| game.status().place)) {
            Ok(saved) => saved,
            Err(error) => return self.cannot_save(&error),
        };
        let done = self.settings.pick("Saved as", "Gespeichert als");
        self.remark(&format!("{done} {}", saved.path.display()))?;
        let Some(renamed) = saved.renamed else { return Ok(()) };
        let kept = self.settings.pick(
            "The older save of that name is now called",
            "Der ältere Spielstand dieses Namens heißt jetzt",
        );
        self.remark(&format!("{kept} \"{renamed}\"."))
    }

    /// Plays the current game, if there is one, until the player asks for the menu.
    fn play(&mut self) -> Result<(), Closed> {
        while let Some(mut game) = self.game.take() {
            game.set_language(self.settings.language());
            let request = self.take_turns(&mut game)?;
            self.game = Some(game);
            match request {
                Request::Load(Some(name)) => self.load_named(&name)?,
                Request::Load(None) => self.load().map(drop)?,
                _ => break,
            }
        }
        Ok(())
    }

    fn take_turns(&mut self, game: &mut Game) -> Result<Request, Closed> {
        let mut blocks = game.opening();
        loop {
            let text = self.page().reply(&blocks, game);
            self.console.write(&text, self.settings.typewriter)?;
            let offered = blocks.iter().rev().find_map(|block| {
                if let Block::Choices(choices) = block { Some(choices) } else { None }
            });
            let choices: &[Action] = offered.map_or(&[], Vec::as_slice);
            let line = self.console.read(Some(game))?;
            let reply = game.command(
                chosen(&line, choices.len()).map_or(&line, |index| &choices[index].command),
            );
            if reply.outcome == Outcome::Turn {
                let failure = self.saves.autosave(game).err();
                if let (false, Some(error)) =
                    (std::mem::replace(&mut self.autosave_failed, failure.is_some()), failure)
                {
                    self.cannot_save(&error)?;
                }
            }
            match reply.request {
                Some(Request::Save(name)) => self.save(game, name)?,
                Some(request) => return Ok(request),
                None => {}
            }
            blocks = reply.blocks;
        }
    }
}
