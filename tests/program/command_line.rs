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
        ("--bridge UDX", "not 'X'"),
        ("--bridge udu", "not 'u'"),
        ("--bridge UD", "3 to 20 columns, not 2"),
        ("--bridge UDU --length 3", "--length cannot be used with --bridge"),
        ("--bridge UDU replay", "--bridge cannot be used with replay"),
        ("--seed", "--seed needs a value"),
        ("--seed 1 --seed 2", "--seed is given more than once"),
        ("--plain=yes", "'yes' for --plain"),
        ("--lenght 3", "Did you mean --length?"),
        ("stat", "Did you mean stats?"),
        ("completions", "<SHELL> needs a value"),
        ("completions cmd", "bash"),
        ("--\u{202e}", r"\u{202e}"),
    ] {
        let run = Sandbox::new().piped(args).assert().code(2).stdout("");
        assert!(stderr(&run).contains(cause), "{args}: {}", stderr(&run));
    }
}

#[test]
fn a_wrong_call_is_explained_in_korean_too() {
    for (args, message) in [
        (
            "--length 21",
            "[ERROR] --length의 값이 잘못되었습니다 ('21'): 3부터 20 사이의 숫자여야 합니다",
        ),
        (
            "--seed x",
            "[ERROR] --seed의 값이 잘못되었습니다 ('x'): 0부터 18446744073709551615 사이의 숫자여야 합니다",
        ),
        ("--xyz", "[ERROR] 알 수 없는 인자입니다: '--xyz'"),
    ] {
        let run = Sandbox::new().piped(&format!("--lang ko {args}")).assert().code(2);
        assert_eq!(
            stderr(&run),
            format!("{message}\n자세한 사용법은 bridge-game --help로 보세요.\n")
        );
    }
}

#[test]
fn a_bad_variable_is_named() {
    for name in ["LANG", "PLAIN", "SCREEN_READER", "IGNORE_CASE", "ASCII", "NO_ANIMATION"] {
        let name = format!("BRIDGE_GAME_{name}");
        let run = Sandbox::new().piped("stats").env(&name, "maybe").assert().code(2);
        assert!(
            stderr(&run).starts_with(&format!("[ERROR] invalid value 'maybe' for {name}: it must"))
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_exits_with_1() {
    for args in ["--help", "--version", "completions bash", "stats"] {
        let mut shell = assert_cmd::Command::new("sh");
        shell.args(["-c", &format!("\"$0\" {args} >/dev/full"), crate::sandbox::GAME]);
        let run = shell.env_clear().envs(Sandbox::new().environment()).assert().code(1);
        assert!(stderr(&run).contains("No space left"), "{args}");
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
        ("--plain", "BRIDGE_GAME_SCREEN_READER", "1", "[ O |   |   ]"),
        ("--screen-reader", "BRIDGE_GAME_PLAIN", "1", "추락."),
    ] {
        let sandbox = Sandbox::new();
        let mut game = sandbox.piped(&format!("--bridge UDD {args}"));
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

#[cfg(unix)]
#[test]
fn bash_completes_after_a_subcommand_and_offers_no_files_as_values() {
    let sandbox = Sandbox::new();
    std::fs::write(sandbox.home().join("only-file"), "").unwrap();
    let mut bash = crate::pty::Pty::script(&sandbox, "PS1='ready> ' exec bash --norc -i");
    let setup = "eval \"$(\"$GAME\" completions bash)\"; bridge-game() { echo \"[$*]\"; }\n";
    bash.wait_for("ready> ").send(setup);
    for (typed, completed) in
        [("stats --j", "[stats --json]"), ("dai", "[daily]"), ("--length ", "[--length]")]
    {
        bash.press(format!("bridge-game {typed}\t\n"), completed);
    }
    assert_eq!(bash.send("exit\n").finish(), 0);
}

#[test]
fn the_powershell_script_is_ascii_in_either_language() {
    for language in ["en", "ko"] {
        let mut game = Sandbox::new().piped(&format!("completions powershell --lang {language}"));
        assert!(stdout(&game.assert().success()).is_ascii());
    }
}

#[test]
fn the_fish_script_offers_values_after_an_option_and_never_files() {
    let script = stdout(&Sandbox::new().piped("completions fish").assert().success());
    assert!(script.contains("or return 0\n") && script.ends_with("complete -c bridge-game -f\n"));
}
