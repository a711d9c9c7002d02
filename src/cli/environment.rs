//! What the terminal and the locale say about themselves.

use std::io::{self, BufReader, IsTerminal, Read};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::time::Duration;
use std::{env, thread};

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;

use crate::text::Language;
use crate::tui;
use crate::view::{Charset, Colors};

/// How long tmux has to say whether it draws Unicode.
const TMUX_TIMEOUT: Duration = Duration::from_millis(200);

/// An empty string is an unset variable.
#[derive(Default)]
pub struct Environment {
    pub stdin_is_terminal: bool,
    /// Whether the output is a terminal, and one that takes escape codes.
    pub stdout_is_screen: bool,
    pub term: String,
    /// The locale that names the language, such as `ko_KR.UTF-8`.
    pub messages_locale: String,
    /// The locale that names the charset.
    pub ctype_locale: String,
    /// Whether tmux or GNU screen is in the way, and cannot draw Unicode.
    pub is_multiplexer_ascii: bool,
    /// What the terminal itself has said that it can show. Only the full-screen game asks it.
    pub probe_answer: Option<Charset>,
    /// `LANGUAGE`: languages in order of preference, such as `fr:ko`.
    pub language_list: String,
    pub no_color: bool,
    /// Where the game keeps its files. `None` if the player has no home directory.
    pub data_directory: Option<PathBuf>,
}

/// An empty variable counts as unset.
pub fn variable(name: &str) -> Option<String> {
    let value = env::var_os(name).filter(|value| !value.is_empty())?;
    Some(value.to_string_lossy().into_owned())
}

fn data_directory() -> Option<PathBuf> {
    match env::var_os("BRIDGE_GAME_DIR") {
        Some(path) if !path.is_empty() => Some(PathBuf::from(path)),
        _ => Some(choose_native_strategy().ok()?.data_dir().join("bridge-game")),
    }
}

/// Windows and macOS have a language setting, which holds where no locale variable is set.
fn system_locale() -> Option<String> {
    if cfg!(any(windows, target_os = "macos")) { sys_locale::get_locale() } else { None }
}

/// The locale that the player has set for messages, given each `variable` and the name of the `os`.
fn chosen_locale(variable: impl Fn(&str) -> Option<String>, os: &str) -> Option<String> {
    let lang = variable("LANG");
    // This is what the shell of macOS sets when there is no locale.
    let is_default = os == "macos" && lang.as_deref() == Some("C.UTF-8");
    variable("LC_ALL").or(variable("LC_MESSAGES")).or(if is_default { None } else { lang })
}

fn names_utf8(locale: &str) -> bool {
    locale.to_lowercase().replace('-', "").contains("utf8")
}

/// Where the locale names no UTF-8, GNU screen breaks every character that is not ASCII. tmux
/// ignores this locale, and only it knows whether its client gets underscores.
fn is_multiplexer_ascii(ctype_locale: &str) -> bool {
    if tui::is_in_gnu_screen() && !names_utf8(ctype_locale) {
        return true;
    }
    variable("TMUX").is_some() && io::stdout().is_terminal() && ask_tmux() == Some(b'0')
}

/// Asks tmux whether it draws Unicode, and gives the first byte of the answer if it comes in time.
/// A stopped server never answers and an old one never closes the pipe, so the process is killed.
fn ask_tmux() -> Option<u8> {
    // A client in control mode, such as iTerm2, gets every byte as it is.
    let question = ["display", "-p", "#{?client_control_mode,1,#{client_utf8}}"];
    let mut command = Command::new("tmux");
    command.args(question).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut tmux = command.spawn().ok()?;
    let mut bytes = BufReader::new(tmux.stdout.take()?).bytes();
    let (sender, receiver) = mpsc::channel();
    let _ = thread::Builder::new().spawn(move || sender.send(bytes.next()));
    let answer = receiver.recv_timeout(TMUX_TIMEOUT);
    let _ = tmux.kill().and_then(|()| tmux.wait());
    if let Ok(Some(Ok(byte))) = answer { Some(byte) } else { None }
}

/// The `ko` of `ko_KR.UTF-8`.
fn language_code(locale: &str) -> &str {
    locale.split(['_', '-', '.', '@']).next().unwrap_or_default()
}

impl Environment {
    pub fn read() -> Self {
        let messages_locale = chosen_locale(variable, env::consts::OS).or_else(system_locale);
        let ctype_locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let ctype_locale = ctype_locale.unwrap_or_default();
        Self {
            stdin_is_terminal: io::stdin().is_terminal(),
            stdout_is_screen: io::stdout().is_terminal() && tui::has_escape_codes(),
            term: variable("TERM").unwrap_or_default(),
            messages_locale: messages_locale.unwrap_or_default(),
            is_multiplexer_ascii: is_multiplexer_ascii(&ctype_locale),
            probe_answer: None,
            ctype_locale,
            language_list: variable("LANGUAGE").unwrap_or_default(),
            no_color: variable("NO_COLOR").is_some(),
            data_directory: data_directory(),
        }
    }

    /// As in gettext, `LANGUAGE` comes before the locale, unless the locale is C.
    fn preferred_locales(&self) -> &str {
        let is_c = matches!(self.messages_locale.as_str(), "" | "C" | "POSIX");
        if is_c || self.language_list.is_empty() {
            &self.messages_locale
        } else {
            &self.language_list
        }
    }

    /// The first preferred language that the game has, if the terminal can show it.
    pub fn named_language(&self) -> Option<Language> {
        let mut codes = self.preferred_locales().split(':').map(language_code);
        if self.shows_unicode() { codes.find_map(Language::from_code) } else { None }
    }

    pub fn default_language(&self) -> Language {
        let names_none = matches!(language_code(self.preferred_locales()), "" | "C" | "POSIX");
        // A script must see the same bytes everywhere.
        if !self.stdin_is_terminal || (names_none && self.shows_unicode()) {
            Language::Korean
        } else {
            self.named_language().unwrap_or(Language::English)
        }
    }

    /// The console's font has no Hangul. Its names include `linux-16color` and `screen.linux`.
    fn is_linux_console(&self) -> bool {
        self.term.split(['.', '-']).any(|part| {
            let name = part.trim_end_matches(|c: char| c.is_ascii_digit() || c == 'x');
            part.starts_with("linux") || matches!(name, "con" | "console")
        })
    }

    pub fn shows_unicode(&self) -> bool {
        let names_other_charset =
            self.ctype_locale.contains('.') && !names_utf8(&self.ctype_locale);
        let has_said_no = self.probe_answer == Some(Charset::Ascii);
        !(names_other_charset
            || self.is_linux_console()
            || self.is_multiplexer_ascii
            || has_said_no)
    }

    /// Judges by the name in `TERM`. Plain `xterm` and `screen` name no number, and have had 256
    /// colours for years.
    pub fn colors(&self) -> Colors {
        let has_part = |is_match: fn(&str) -> bool| self.term.split(['.', '-', '+']).any(is_match);
        let is_dec_terminal =
            |part: &str| part.strip_prefix("vt").is_some_and(|n| n.parse::<u16>().is_ok());
        let is_monochrome = |part: &str| matches!(part, "m" | "m1" | "m2" | "mono" | "nc");
        let names_few = |part: &str| part.ends_with("color") || matches!(part, "ansi" | "cons25");

        if self.no_color || has_part(is_monochrome) {
            Colors::None
        } else if has_part(|part| matches!(part, "256color" | "truecolor" | "direct")) {
            Colors::Full
        } else if has_part(names_few) || self.is_linux_console() {
            Colors::Basic
        } else if has_part(is_dec_terminal) {
            Colors::None
        } else {
            Colors::Full
        }
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;
    use Language::{English, Korean};

    pub fn terminal(term: &str, locale: &str) -> Environment {
        Environment {
            stdin_is_terminal: true,
            stdout_is_screen: true,
            term: term.to_owned(),
            messages_locale: locale.to_owned(),
            ctype_locale: locale.to_owned(),
            ..Environment::default()
        }
    }

    #[test]
    fn the_locale_and_the_terminal_choose_language_and_charset() {
        for (term, locale, language, shows_unicode) in [
            ("xterm", "", Korean, true),
            ("xterm", "C", Korean, true),
            ("xterm", "C.UTF-8", Korean, true),
            ("xterm", "POSIX", Korean, true),
            ("xterm", "ko_KR.utf8", Korean, true),
            ("xterm", "ko-KR", Korean, true),
            ("xterm", "kok_IN", English, true),
            ("xterm", "de_DE.UTF-8@euro", English, true),
            ("xterm", "ko_KR.EUC-KR", English, false),
            ("xterm", "en_US.ISO-8859-1", English, false),
            ("konsole", "C", Korean, true),
            ("linux", "ko_KR.UTF-8", English, false),
            ("linux-16color", "C", English, false),
            ("linux2.6", "C", English, false),
            ("screen.linux", "C", English, false),
            ("con80x25", "C", English, false),
        ] {
            let found = terminal(term, locale);
            let found = (found.default_language(), found.shows_unicode());
            assert_eq!(found, (language, shows_unicode), "{term} {locale}");
        }
    }

    #[test]
    fn only_on_macos_does_the_shells_default_leave_the_language_to_the_system() {
        let chosen = |set: &str, value: &str, os| {
            chosen_locale(|name| (name == set).then(|| value.to_owned()), os)
        };
        assert_eq!(chosen("LANG", "C.UTF-8", "macos"), None);
        for (set, value, os) in [
            ("LANG", "C.UTF-8", "linux"),
            ("LANG", "ko_KR.UTF-8", "macos"),
            ("LC_ALL", "C.UTF-8", "macos"),
            ("LC_MESSAGES", "C.UTF-8", "macos"),
        ] {
            assert_eq!(chosen(set, value, os).as_deref(), Some(value));
        }
    }

    #[test]
    fn language_ranks_as_in_gettext() {
        for (list, locale, language) in [
            ("ko", "en_US.UTF-8", Korean),
            ("fr:ko_KR:en", "en_US.UTF-8", Korean),
            ("en:ko", "ko_KR.UTF-8", English),
            ("fr", "ko_KR.UTF-8", English),
            ("en", "C.UTF-8", English),
            ("en", "C", Korean),
            ("en", "", Korean),
        ] {
            let found = Environment { language_list: list.to_owned(), ..terminal("xterm", locale) };
            assert_eq!(found.default_language(), language, "{list} {locale}");
        }
    }

    #[test]
    fn a_terminal_gets_no_more_colours_than_it_names() {
        for (colors, terms) in [
            (Colors::None, "vt100 vt220 vt220-8bit xterm-mono linux-m screen.linux-m1"),
            (
                Colors::Basic,
                "xterm-16color xterm-color rxvt-88color ansi linux linux-16color screen.linux",
            ),
            (
                Colors::Full,
                "xterm screen vte xterm-256color screen.xterm-256color xterm-direct foot",
            ),
        ] {
            for term in terms.split(' ') {
                assert_eq!(terminal(term, "C").colors(), colors, "{term}");
            }
        }
    }
}
