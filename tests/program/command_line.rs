//! Options, variables and wrong calls.

use crate::sandbox::{Sandbox, stderr, stdout};

#[test]
fn a_wrong_call_exits_with_2_and_names_the_cause() {
    for (args, cause) in [
        ("--length 21", "3 to 20"),
        ("--length +3", "3 to 20"),
        ("--seed -1", "--seed"),
        ("--seed 18446744073709551616", "--seed"),
        ("--lang fr", "ko, en"),
        ("--seed 1 daily", "--seed"),
        ("daily --length 5", "--length"),
        ("completions cmd", "bash"),
        ("--\u{202e}", r"\u{202e}"),
    ] {
        let run = Sandbox::new().piped(args).assert().code(2).stdout("");
        assert!(stderr(&run).contains(cause), "{args}: {}", stderr(&run));
    }
}

#[test]
fn help_teaches_the_game_in_the_language_asked_for() {
    for (args, phrase) in [("--help", "only one holds"), ("--help --lang ko", "한쪽만 안전")] {
        let help = stdout(&Sandbox::new().piped(args).assert().success());
        assert!(help.contains(phrase) && help.contains("[ O |   | X ]"), "{help}");
    }
}

#[test]
fn the_version_is_printed() {
    let version = format!("bridge-game {}\n", env!("CARGO_PKG_VERSION"));
    Sandbox::new().piped("--version").assert().success().stdout(version);
}

#[test]
fn a_variable_acts_as_its_option_and_the_option_wins() {
    for (args, name, value, expected) in [
        ("", "BRIDGE_GAME_LANG", "en", "Outcome: success"),
        ("--lang ko", "BRIDGE_GAME_LANG", "en", "여부: 성공"),
        ("", "BRIDGE_GAME_LANG", "", "여부: 성공"),
        ("", "LANG", "en_US.UTF-8", "여부: 성공"),
        ("", "BRIDGE_GAME_IGNORE_CASE", "1", "여부: 실패"),
        ("", "BRIDGE_GAME_IGNORE_CASE", "0", "여부: 성공"),
    ] {
        let sandbox = Sandbox::new();
        let mut game = sandbox.piped(&format!("--seed 9 --length 3 {args}"));
        let run = game.env(name, value).write_stdin("d\nq\nU\nD\nD\n").assert().success();
        assert!(stdout(&run).contains(expected), "{name}={value}");
    }
}

#[test]
fn the_largest_seed_gives_its_bridge() {
    let path: String = "DUUDUDUDUUDUUDDDUDDD".chars().flat_map(|c| [c, '\n']).collect();
    let sandbox = Sandbox::new();
    let run = sandbox.piped("--length 20 --seed 18446744073709551615").write_stdin(path).assert();
    assert!(stdout(&run.success()).ends_with("성공\n총 시도한 횟수: 1\n"));
}

#[test]
fn completions_are_printed_for_each_shell() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script =
            stdout(&Sandbox::new().piped(&format!("completions {shell}")).assert().success());
        assert!(script.contains("no-animation") && script.contains("replay"), "{shell}");
    }
}
