//! What the options and the surroundings decide together.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use crate::cli::{Options, variable};
use crate::core::Case;
use crate::text::Language;
use crate::view::{Colors, Theme};

/// The surroundings of the process. An empty string is an unset variable.
#[derive(Default)]
pub struct Environment {
    stdin_is_terminal: bool,
    stdout_is_terminal: bool,
    term: String,
    /// The locale that names the language, such as `ko_KR.UTF-8`.
    messages_locale: String,
    /// The locale that names the charset.
    ctype_locale: String,
    no_color: bool,
    pub records_directory: Option<PathBuf>,
}

impl Environment {
    pub fn read() -> Self {
        let text = |name| variable(name).map(|value| value.to_string_lossy().into_owned());
        let locale = |category| ["LC_ALL", category, "LANG"].into_iter().find_map(text);
        Self {
            stdin_is_terminal: io::stdin().is_terminal(),
            stdout_is_terminal: io::stdout().is_terminal(),
            term: text("TERM").unwrap_or_default(),
            // Windows and macOS have a language setting where these variables are unset.
            messages_locale: (locale("LC_MESSAGES").or_else(sys_locale::get_locale))
                .unwrap_or_default(),
            ctype_locale: locale("LC_CTYPE").unwrap_or_default(),
            no_color: variable("NO_COLOR").is_some(),
            records_directory: variable("BRIDGE_GAME_DIR").map(PathBuf::from),
        }
    }

    /// The language that the locale names, if the game has it and the terminal can show it.
    pub fn named_language(&self) -> Option<Language> {
        Language::from_code(self.language_code()).filter(|_| self.shows_unicode())
    }

    fn language_code(&self) -> &str {
        self.messages_locale.split(['_', '-', '.', '@']).next().unwrap_or_default()
    }

    fn default_language(&self) -> Language {
        let names_none = matches!(self.language_code(), "" | "C" | "POSIX");
        if !self.stdin_is_terminal || (names_none && self.shows_unicode()) {
            Language::Korean
        } else {
            self.named_language().unwrap_or(Language::English)
        }
    }

    fn is_linux_console(&self) -> bool {
        self.term == "linux"
    }

    fn shows_unicode(&self) -> bool {
        let charset = self.ctype_locale.split('@').next().and_then(|name| name.split_once('.'));
        let is_utf8 = |charset: &str| charset.replace('-', "").eq_ignore_ascii_case("utf8");
        !self.is_linux_console() && charset.is_none_or(|(_, charset)| is_utf8(charset))
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Settings {
    pub is_full_screen: bool,
    pub language: Language,
    pub case: Case,
    pub theme: Theme,
    pub animates: bool,
    pub saves: bool,
}

impl Settings {
    pub fn new(options: &Options, environment: &Environment) -> Self {
        let colors = if environment.no_color {
            Colors::None
        } else if environment.is_linux_console() {
            Colors::Basic
        } else {
            Colors::Full
        };
        let has_screen = environment.stdin_is_terminal
            && environment.stdout_is_terminal
            && environment.term != "dumb";
        Self {
            is_full_screen: has_screen && !options.plain,
            language: options.language.unwrap_or_else(|| environment.default_language()),
            case: if options.ignore_case { Case::Ignore } else { Case::Strict },
            theme: Theme { colors, ascii: options.ascii.unwrap_or(!environment.shows_unicode()) },
            animates: !options.no_animation,
            // A script's games are not the player's.
            saves: environment.stdin_is_terminal && !options.no_save,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Language::{English, Korean};

    fn terminal(term: &str, locale: &str) -> Environment {
        Environment {
            stdin_is_terminal: true,
            stdout_is_terminal: true,
            term: term.to_owned(),
            messages_locale: locale.to_owned(),
            ctype_locale: locale.to_owned(),
            ..Environment::default()
        }
    }

    fn defaults(environment: &Environment) -> Settings {
        Settings::new(&Options::default(), environment)
    }

    #[test]
    fn the_locale_and_the_terminal_choose_language_and_glyphs() {
        for (term, locale, language, ascii) in [
            ("xterm", "", Korean, false),
            ("xterm", "C", Korean, false),
            ("xterm", "C.UTF-8", Korean, false),
            ("xterm", "POSIX", Korean, false),
            ("xterm", "ko_KR.utf8", Korean, false),
            ("xterm", "ko-KR", Korean, false),
            ("xterm", "kok_IN", English, false),
            ("xterm", "de_DE.UTF-8@euro", English, false),
            ("xterm", "ko_KR.EUC-KR", English, true),
            ("xterm", "en_US.ISO-8859-1", English, true),
            ("linux", "ko_KR.UTF-8", English, true),
            ("linux", "C", English, true),
        ] {
            let settings = defaults(&terminal(term, locale));
            assert_eq!((settings.language, settings.theme.ascii), (language, ascii), "{locale}");
            assert_eq!(settings.theme.colors == Colors::Basic, term == "linux");
        }
    }

    #[test]
    fn options_beat_the_defaults() {
        let options = Options { language: Some(Korean), ascii: Some(false), ..Options::default() };
        let settings = Settings::new(&options, &terminal("linux", "en_US"));
        assert_eq!((settings.language, settings.theme.ascii), (Korean, false));
    }

    #[test]
    fn piped_input_is_korean_line_mode_and_is_not_saved() {
        let settings =
            defaults(&Environment { stdin_is_terminal: false, ..terminal("linux", "en") });
        assert_eq!(settings.language, Korean);
        assert!(!settings.is_full_screen && !settings.saves);
    }

    #[test]
    fn the_full_screen_needs_a_capable_terminal_on_both_ends() {
        let xterm = || terminal("xterm", "C");
        assert!(defaults(&xterm()).is_full_screen);
        assert!(!defaults(&terminal("dumb", "C")).is_full_screen);
        assert!(!defaults(&Environment { stdout_is_terminal: false, ..xterm() }).is_full_screen);
    }
}
