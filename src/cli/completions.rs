//! Completion scripts: clap_complete's, with what each shell needs mended.

use clap_complete::Shell;

use super::arguments::{NAME, command};
use crate::text::{Language, UsageText};

pub fn script(shell: Shell, words: &'static UsageText) -> String {
    let generate = |words| {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut command(words), NAME, &mut script);
        String::from_utf8_lossy(&script).into_owned()
    };
    match shell {
        // clap_complete 4.6 spells the hyphen of the name in two ways, which never match.
        Shell::Bash => generate(words).replace("bridge__subcmd__game", "bridge__game"),
        // An option that still lacks its value fails the script's parse, which hides the values.
        // And no argument is ever a file.
        Shell::Fish => {
            generate(words).replace("or return\n", "or return 0\n") + "complete -c bridge-game -f\n"
        }
        // It reads a script in the system's code page, under which Korean in UTF-8 does not parse.
        Shell::PowerShell => generate(&Language::English.text().usage),
        _ => generate(words),
    }
}
