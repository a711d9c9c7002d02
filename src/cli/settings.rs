//! What the options, the environment and the remembered language decide together.

use super::arguments::Options;
use super::environment::Environment;
use super::language_file;
use crate::core::Case;
use crate::dealer::Dealer;
use crate::history::RecordsFile;
use crate::plain::Narration;
use crate::text::Language;
use crate::view::{Charset, Theme};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FrontEnd {
    FullScreen,
    Lines(Narration),
}

pub struct Settings {
    pub front_end: FrontEnd,
    pub case: Case,
    pub animates: bool,
    /// Whether a person is typing. A script's games have nothing to do with the player's records.
    pub is_interactive: bool,
    pub saves: bool,
    options: Options,
    environment: Environment,
    remembered_language: Option<Language>,
}

impl Settings {
    pub fn new(options: Options, environment: Environment) -> Self {
        let is_interactive = environment.stdin_is_terminal;
        let has_screen =
            is_interactive && environment.stdout_is_screen && environment.term != "dumb";
        let front_end = if options.screen_reader {
            FrontEnd::Lines(Narration::Sentences)
        } else if options.plain || !has_screen {
            FrontEnd::Lines(Narration::Map)
        } else {
            FrontEnd::FullScreen
        };
        // The rule against lower case belongs to the original console game.
        let ignores_case =
            options.ignore_case.unwrap_or(front_end != FrontEnd::Lines(Narration::Map));
        Self {
            front_end,
            case: if ignores_case { Case::Ignore } else { Case::Strict },
            animates: !options.no_animation,
            is_interactive,
            saves: is_interactive && !options.no_save,
            options,
            environment,
            remembered_language: None,
        }
    }

    pub fn language(&self) -> Language {
        match (self.options.language, self.remembered_language) {
            (Some(asked_for), _) => asked_for,
            (None, Some(remembered)) if self.environment.shows_unicode() => remembered,
            (None, _) => self.environment.default_language(),
        }
    }

    /// Reads the language that Tab chose in an earlier run.
    pub fn recall_language(&mut self) {
        if let Some(directory) = &self.environment.data_directory {
            self.remembered_language = language_file::read(directory);
        }
    }

    /// Keeps `language` for the next start. A failure costs the player one Tab, so it is not shown.
    pub fn remember_language(&self, language: Language) {
        if self.saves
            && let Some(directory) = &self.environment.data_directory
        {
            let _ = language_file::write(directory, language);
        }
    }

    /// `--lang ko` says so even of a terminal that seems not to.
    pub fn shows_korean(&self) -> bool {
        self.environment.shows_unicode() || self.options.language == Some(Language::Korean)
    }

    pub fn theme(&self) -> Theme {
        let is_ascii = self.options.ascii.unwrap_or(!self.environment.shows_unicode());
        let charset = if is_ascii {
            Charset::Ascii
        } else if self.environment.probe_answer == Some(Charset::AmbiguousIsWide) {
            Charset::AmbiguousIsWide
        } else {
            Charset::Unicode
        };
        Theme { colors: self.environment.colors(), charset }
    }

    /// Whether the game would start with nothing but ASCII, which any terminal can show.
    pub fn is_all_ascii(&self) -> bool {
        self.theme().charset == Charset::Ascii && self.language() == Language::English
    }

    /// The terminal's `answer` can change the language, the theme and whether Korean is offered.
    pub fn note_probe_answer(&mut self, answer: Option<Charset>) {
        self.environment.probe_answer = answer;
    }

    pub fn dealer(&self) -> Dealer {
        Dealer::new(self.options.seed)
    }

    pub fn records(&self) -> RecordsFile {
        RecordsFile::new(self.environment.data_directory.clone(), !self.saves)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cli::environment::tests::terminal;

    const LINE_MODE: FrontEnd = FrontEnd::Lines(Narration::Map);

    fn defaults(environment: Environment) -> Settings {
        Settings::new(Options::default(), environment)
    }

    #[test]
    fn options_beat_the_defaults() {
        let language = Some(Language::Korean);
        let options = Options { language, ascii: Some(false), ..Options::default() };
        let settings = Settings::new(options, terminal("linux", "en_US"));
        assert_eq!(
            (settings.language(), settings.theme().charset),
            (Language::Korean, Charset::Unicode)
        );
    }

    #[test]
    fn piped_input_is_korean_line_mode_and_is_not_saved() {
        let settings =
            defaults(Environment { stdin_is_terminal: false, ..terminal("linux", "en") });
        assert_eq!((settings.language(), settings.front_end), (Language::Korean, LINE_MODE));
        assert!(!settings.saves);
    }

    #[test]
    fn the_full_screen_needs_a_capable_terminal_on_both_ends() {
        let xterm = || terminal("xterm", "C");
        assert_eq!(defaults(xterm()).front_end, FrontEnd::FullScreen);
        assert_eq!(defaults(terminal("dumb", "C")).front_end, LINE_MODE);
        assert_eq!(
            defaults(Environment { stdout_is_screen: false, ..xterm() }).front_end,
            LINE_MODE
        );
    }

    #[test]
    fn only_line_mode_is_strict_about_case_unless_told() {
        let case = |options| Settings::new(options, terminal("xterm", "C")).case;
        assert_eq!(case(Options::default()), Case::Ignore);
        assert_eq!(case(Options { screen_reader: true, ..Options::default() }), Case::Ignore);
        assert_eq!(case(Options { plain: true, ..Options::default() }), Case::Strict);
        assert_eq!(case(Options { ignore_case: Some(false), ..Options::default() }), Case::Strict);
    }
}
