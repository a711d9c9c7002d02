//! Line mode through pipes. The bridge is `UDD`.

use std::io::Write;
use std::process::{Command, Stdio};

use assert_cmd::assert::Assert;

use crate::sandbox::{GAME, Sandbox, seed_of, stderr, stdout};

const BAD_LENGTH: &str = "[ERROR] 다리 길이는 3부터 20 사이의 숫자여야 합니다. | 사용자 입력 : ";
const BAD_LANE: &str =
    "[ERROR] 이동할 칸은 \"U\", \"D\" 두가지 입력만 가능합니다. | 사용자 입력 : ";
const BAD_DECISION: &str =
    "[ERROR] 재시작은 \"R\", 종료는 \"Q\" 입력만 가능합니다. | 사용자 입력 : ";
const ANSWERS: [&str; 7] = ["3", "U", "U", "R", "U", "D", "D"];

fn play(args: &str, input: impl Into<Vec<u8>>) -> Assert {
    Sandbox::new().piped(&format!("--seed {} {args}", seed_of("UDD"))).write_stdin(input).assert()
}

fn clean_output() -> String {
    stdout(&play("", ANSWERS.join("\n")).success())
}

#[test]
fn both_transcripts_match_to_the_byte() {
    for transcript in
        [include_str!("../fixtures/crossed.txt"), include_str!("../fixtures/gave-up.txt")]
    {
        let (typed, printed): (String, String) =
            transcript.split_inclusive('\n').partition(|line| line.len() == 2);
        play("", typed).success().stdout(printed).stderr("");
    }
}

#[test]
fn blanks_crlf_a_bom_and_leading_zeros_are_accepted() {
    let padded = format!("{:>4096}\r\n{}", 3, ANSWERS[1..].join("\n"));
    for input in ["\u{feff}03\r\n U\t\r\n\tU \r\nR\r\nU\r\nD\r\nD\r\n", &padded] {
        play("", input).success().stdout(clean_output());
    }
}

/// Puts `bad` before answer number `at`: only the error and a repeated prompt may be new.
fn assert_rejected(at: usize, bad: &[u8], error: &str) {
    let mut lines = Vec::from(ANSWERS.map(str::as_bytes));
    lines.insert(at, bad);
    let output = stdout(&play("", lines.join(&b'\n')).success());

    let (before, after) = output.split_once(&format!("{error}\n")).expect(&output);
    let prompt = before.split_inclusive('\n').next_back().unwrap();
    assert_eq!(before.to_owned() + after.strip_prefix(prompt).expect(&output), clean_output());
}

#[test]
fn every_bad_answer_gets_its_error_and_the_same_question() {
    let lengths =
        ["2", "21", "-1", "+3", "3.0", "1e1", "0x10", "1안녕2", "99999999999999999999999"];
    for (at, error, answers) in [
        (0, BAD_LENGTH, &lengths[..]),
        (1, BAD_LANE, &["u", "d", "UU", "R", "Q", "A"]),
        (3, BAD_DECISION, &["r", "q", "RQ", "U", "D", "10"]),
    ] {
        for answer in answers {
            assert_rejected(at, answer.as_bytes(), &format!("{error}{answer}"));
        }
        assert_rejected(at, b"", error);
        assert_rejected(at, b" \t", error);
        assert_rejected(at, b"\xff", &format!("{error}\u{fffd}"));
        let too_long = format!("{:<4097}", ANSWERS[at]);
        assert_rejected(at, too_long.as_bytes(), &format!("{error}{}", ANSWERS[at]));
    }
}

#[test]
fn the_echo_is_cut_and_cannot_act_on_the_terminal() {
    assert_rejected(1, "가".repeat(5000).as_bytes(), &format!("{BAD_LANE}{}", "가".repeat(32)));
    assert_rejected(1, "\x1b[2J\u{202e}".as_bytes(), &format!(r"{BAD_LANE}\u{{1b}}[2J\u{{202e}}"));
}

#[test]
fn hints_go_to_stderr() {
    let hints = stderr(&play("--length 3", "u\nㅕ\nＵ\nA\nT\nD\nQ\n").success());
    assert_eq!(hints.lines().count(), 3, "{hints}");
    for (hint, cure) in hints.lines().zip(["--ignore-case", "한/영", "반각"]) {
        assert!(hint.contains(cure), "{hint}");
    }
}

#[test]
fn ignore_case_accepts_lower_case() {
    play("--ignore-case", ANSWERS.join("\n").to_lowercase()).success().stdout(clean_output());
}

#[test]
fn a_length_option_skips_its_question() {
    let expected = clean_output().replace("다리의 길이를 입력해주세요.\n\n", "");
    play("--length 3", ANSWERS[1..].join("\n")).success().stdout(expected);
}

#[test]
fn a_given_bridge_is_played_as_its_seed_would_be() {
    let moves = ANSWERS[1..].join("\n");
    let by_seed = stdout(&play("--length 3", moves.clone()).success());
    Sandbox::new().piped("--bridge UDD").write_stdin(moves).assert().success().stdout(by_seed);
}

#[test]
fn english_is_complete() {
    let run = play("--lang en", "2\n3\nu\nU\nU\nx\nR\nU\nD\nD\n").success();
    assert!(stdout(&run).is_ascii() && stderr(&run).is_ascii());
    assert!(stdout(&run).ends_with("Outcome: success\nTotal attempts: 2\n"));
}

#[test]
fn input_that_ends_mid_game_is_an_error() {
    for input in ["", "3\n", "3\nD\n"] {
        let run = play("", input).code(1);
        assert_eq!(stderr(&run), "[ERROR] 게임이 끝나기 전에 입력이 끝났습니다.\n");
        assert!(!stdout(&run).contains("[ERROR]"));
    }
}

#[test]
fn a_closed_stdout_ends_it_quietly() {
    let sandbox = Sandbox::new();
    for args in [&["--bridge", "UDD"][..], &["stats"], &["completions", "bash"], &["--help"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(GAME);
        command.args(args).env_clear().envs(sandbox.environment());
        let mut child =
            command.stdin(Stdio::piped()).stdout(writer).stderr(Stdio::piped()).spawn().unwrap();
        // Another test's fork may hold the pipe open for an instant, so leave a game to finish.
        let _ = child.stdin.take().unwrap().write_all(ANSWERS.join("\n").as_bytes());
        Assert::new(child.wait_with_output().unwrap()).success().stderr("");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_200_mb_line_and_100_000_retries_fit_in_64_mb() {
    let script = r#"{ head -c 200000000 /dev/zero; printf '\n'; yes 'D
R' | head -n 200000; printf 'U\nD\nD\n'; } | (ulimit -v 65536; "$0" --bridge UDD) | tail -n 1"#;
    let sandbox = Sandbox::new();
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", script, GAME]).env_clear().envs(sandbox.environment());
    shell.assert().stdout("총 시도한 횟수: 100001\n");
}

#[test]
fn seed_14_gives_the_bridge_that_the_korean_guide_compares_with() {
    let output = stdout(
        &Sandbox::new().piped("--seed 14").write_stdin("3\nU\nU\nR\nU\nD\nU\n").assert().success(),
    );
    assert!(output.contains("[ O |   | O ]\n[   | O |   ]\n\n게임 성공 여부: 성공"), "{output}");
}
