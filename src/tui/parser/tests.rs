//! Bytes as real terminals send them. Silences are passed in, never waited for.

use proptest::prelude::*;

use super::*;
use crate::app::tests::{self as app, key, seeded};
use crate::app::{Command, Exit, SIGINT};
use crate::view::Charset;

fn wait(parser: &mut Parser, mut silence: Duration) -> Vec<Input> {
    let mut inputs = Vec::new();
    while let Some(rest) = silence.checked_sub(parser.timeout()) {
        inputs.extend(parser.time_out());
        silence = rest;
    }
    inputs
}

/// Each part is followed by `millis` of silence.
fn parse(parts: &[&[u8]], millis: u64) -> Vec<Input> {
    let mut parser = Parser::default();
    let silence = Duration::from_millis(millis);
    parts.iter().flat_map(|part| [parser.feed(part), wait(&mut parser, silence)].concat()).collect()
}

fn keys(symbols: &str) -> Vec<Input> {
    symbols.chars().map(|symbol| Input::Key(key(symbol))).collect()
}

fn paste(text: &str) -> Input {
    Input::Paste(text.to_owned())
}

#[test]
fn keys_come_in_each_of_their_encodings() {
    let bytes = "U한Г\r\n\t\x7f\x08\x1b[A\x1b[B\x1bOC\x1bOD\x1b";
    assert_eq!(parse(&[bytes.as_bytes()], 60), keys("U한Г⏎⇥⌫⌫↑↓→←⎋"));
}

#[test]
fn cr_lf_is_one_enter_and_so_is_either_alone() {
    for (bytes, expected) in [
        ("\r\n\r\n", "⏎⏎"),
        ("\r\r", "⏎⏎"),
        ("\n\n", "⏎⏎"),
        ("\r\n\n", "⏎⏎"),
        ("\rU\n", "⏎U⏎"),
        ("\r\x1b[A", "⏎↑"),
        // This is Enter with Alt.
        ("\x1b\r\n", ""),
    ] {
        assert_eq!(parse(&[bytes.as_bytes()], 0), keys(expected), "{bytes:?}");
    }
    assert_eq!(parse(&[b"\r", b"\n"], 300), keys("⏎"));
    assert_eq!(parse(&[b"\r", b"\n"], 1000), keys("⏎⏎"));
}

#[test]
fn keys_that_the_game_does_not_use_are_passed_on_in_each_of_their_encodings() {
    use KeyCode::{Delete, End, F, Home, Insert, PageDown, PageUp};
    for (code, tails) in [
        (F(1), "OP [11~ [[A"),
        (F(4), "OS [14~ [[D"),
        (F(6), "[17~"),
        (F(12), "[24~"),
        (Home, "[H OH [1~ [7~"),
        (End, "[F OF [4~ [8~"),
        (Insert, "[2~"),
        (Delete, "[3~"),
        (PageUp, "[5~"),
        (PageDown, "[6~"),
    ] {
        for tail in tails.split(' ') {
            assert_eq!(parse(&[b"\x1b", tail.as_bytes()], 0), [Input::Key(code.into())], "{tail}");
        }
    }
}

#[test]
fn the_keypad_in_application_mode_types_digits_and_enter() {
    assert_eq!(parse(&[b"\x1bOp\x1bOu\x1bOy\x1bOM"], 0), keys("059⏎"));
}

#[test]
fn esc_and_arrows_that_tmux_sends_together_are_three_keys() {
    assert_eq!(parse(&[b"\x1b\x1b[B\x1b[B"], 0), keys("⎋↓↓"));
    assert_eq!(parse(&[b"\x1b\x1b"], 60), keys("⎋⎋"));
}

#[test]
fn other_keys_replies_and_mouse_reports_are_dropped_whole() {
    let sequences: [&[u8]; 18] = [
        b"\x1bO2Q",
        b"\x1bO1;2Q",
        b"\x1b[E",
        b"\x1b[1;5D",
        b"\x1b[16~",
        b"\x1b[11^",
        b"\x1b[?2026;2$y",
        b"\x1b[?997;1n",
        b"\x1b]11;rgb:fdfd/f6f6/e3e3\x07",
        b"\x1b]11;rgb:dddd/dddd/dddd\x1b\\",
        b"\x1bP1+r544E=787465726D\x1b\\",
        b"\x1b_Gi=1;DUD\x07D\x1b\\",
        b"\x1b[<64;10;10M",
        b"\x1b[M`UD",
        b"\x1b(D",
        b"\x1bD",
        "\x1b한".as_bytes(),
        b"\xff\xc0\x80\xc2\x9b",
    ];
    for sequence in sequences {
        assert_eq!(parse(&[sequence, b"U"], 0), keys("U"), "{}", sequence.escape_ascii());
    }
}

#[test]
fn something_unfinished_does_not_spoil_the_next_arrow() {
    for start in [&b"\x1b[3$"[..], b"\x1b[", b"\xe9", b"\x1bO", b"\x1b]", b"\x1bP", b"\x1b[M"] {
        for millis in [0, 300, 1000] {
            assert_eq!(parse(&[start, b"\x1b[D"], millis), keys("←"), "{}", start.escape_ascii());
        }
        assert_eq!(parse(&[start, b"D"], 1000), keys("D"));
    }
}

#[test]
fn a_sequence_cut_after_its_esc_plays_nothing_and_repeats_the_esc() {
    for tail in ["[D", "[B", "OD", "OQ", "[1;5D", "[[D", "]11;rgb:dd\x07"] {
        assert_eq!(parse(&[b"\x1b", tail.as_bytes(), b"U"], 300), keys("⎋⎋U"), "{tail}");
    }
    let cut_paste = parse(&[b"\x1b", b"[200~UD\x1b[201~"], 300);
    assert_eq!(cut_paste, [keys("⎋⎋"), vec![paste("UD")]].concat());
    assert_eq!(parse(&[b"\x1b", b"U"], 300), keys("⎋U"));
    assert_eq!(parse(&[b"\x1b", b"OU"], 1000), keys("⎋OU"));
}

#[test]
fn no_key_that_is_typed_after_esc_jams_the_keyboard() {
    for typed in b' '..=b'~' {
        let expected = format!("⎋{}1U", char::from(typed));
        assert_eq!(parse(&[b"\x1b", &[typed], b"1", b"U"], 400), keys(&expected));
    }
    assert_eq!(parse(&[b"\x1b", b"PUD"], 400), keys("⎋PUD"));
    // tmux and screen send the two together, which cannot be told from Alt.
    for typed in b"]PX^_ (" {
        assert_eq!(parse(&[&[ESC, *typed], b"1", b"U"], 100), keys("1U"));
    }
}

#[test]
fn keys_are_understood_in_the_modes_that_another_program_may_have_left_on() {
    for ctrl_c in ["\x1b[27;5;99~", "\x1b[99;5u", "\x1b[99;133u"] {
        assert_eq!(parse(&[ctrl_c.as_bytes()], 0), parse(&[b"\x03"], 0));
    }
    assert_eq!(
        parse(&[b"\x1b[27u\x1b[27;2;85~\x1b[100;2u\x1b[100;3u\x1b[68;2:3u"], 0),
        keys("⎋UD")
    );
}

#[test]
fn caps_lock_and_num_lock_change_no_key() {
    for (number, last, code) in [
        (1, 'A', KeyCode::Up),
        (1, 'D', KeyCode::Left),
        (1, 'H', KeyCode::Home),
        (1, 'P', KeyCode::F(1)),
        (3, '~', KeyCode::Delete),
        (24, '~', KeyCode::F(12)),
        (9, 'u', KeyCode::Tab),
        (13, 'u', KeyCode::Enter),
        (27, 'u', KeyCode::Esc),
        (100, 'u', KeyCode::Char('d')),
        (127, 'u', KeyCode::Backspace),
    ] {
        let parsed = |held| parse(&[format!("\x1b[{number};{held}{last}").as_bytes()], 0);
        assert_eq!(
            [65, 129, 193].map(parsed),
            [(); 3].map(|()| vec![Input::Key(code.into())]),
            "{code}"
        );
        // This is Alt, with Num Lock.
        assert_eq!(parsed(131), []);
    }
}

#[test]
fn a_paste_is_one_input_whatever_it_holds() {
    let inputs = parse(&[b"\x1b[200~U\r\x1b[A\x1b[20\x1b\x1b[201~D"], 0);
    assert_eq!(inputs, [vec![paste("U\r\x1b[A\x1b[20\x1b")], keys("D")].concat());
}

#[test]
fn a_paste_with_no_end_ends_after_a_pause() {
    assert_eq!(parse(&[b"\x1b[200~abc", b"U"], 1000), [vec![paste("abc")], keys("U")].concat());
}

#[test]
fn a_paste_on_a_slow_link_is_one_paste() {
    let mut bytes = vec![&b"\x1b"[..], b"[2"];
    bytes.extend(b"00~DD\x1b[201~".chunks(1));
    assert_eq!(parse(&bytes, 120), [keys("⎋⎋"), vec![paste("DD")]].concat());
}

#[test]
fn a_report_of_the_cursor_answers_the_probe_unless_it_is_for_another_program() {
    use probe::Answer::{Certain, Doubtful, Silence};

    for (reports, answer) in [
        ("2;2", Certain(Charset::Unicode)),
        ("2;3", Certain(Charset::AmbiguousIsWide)),
        ("3;2", Certain(Charset::Ascii)),
        ("2;4", Certain(Charset::Ascii)),
        ("2;1", Doubtful),
        ("2;20 24;1", Doubtful),
        ("2;1 2;2", Certain(Charset::Unicode)),
        ("2;2 2;1", Certain(Charset::Unicode)),
        ("24;1 3;1 3;3 1;2", Silence),
        ("24;1 3;2 24;1", Certain(Charset::Ascii)),
    ] {
        let mut parser = Parser::default();
        for report in reports.split(' ') {
            assert_eq!(parser.feed(format!("\x1b[{report}R").as_bytes()), []);
        }
        assert_eq!(parser.probe_answer, answer, "{reports}");
    }
}

#[test]
fn an_endless_sequence_takes_bounded_memory() {
    for start in ["\x1b[", "\x1b]", "\x1b[200~", "\x1b "] {
        for filler in ["1", " ", "\x1b[20"] {
            let mut parser = Parser::default();
            parser.feed(format!("{start}{}", filler.repeat(200_000)).as_bytes());
            // The debug form shows all that the parser holds, in a few characters for each byte.
            assert!(format!("{parser:?}").len() < 8 * MAX_INPUT_BYTES);
        }
    }
}

/// Any sequence that ECMA-48 allows, a paste, or a mouse report, except a key.
fn sequence_that_is_no_key() -> impl Strategy<Value = String> {
    let sequence = prop_oneof![
        r"\x1b\[[0-?]{0,24}[ -/]{0,2}[@-~]",
        r"\x1bO[0-9;]{0,4}[@-~]",
        r"\x1b\][ -~가-힣]{0,40}(\x07|\x1b\\)",
        r"\x1b[PX^_][ -~\x08-\x0d]{0,40}\x1b\\",
        r"\x1b[ -/]{1,2}[0-~]",
        r"\x1b[0-NQ-WYZ`-~]",
        r"\x1b\[200~([UDRQ\r]|\x1b\[[AB]){0,20}\x1b\[201~",
        r"\x1b\[M[ -~]{3}",
        r"\x1b\[\[[F-Z]",
    ];
    sequence.prop_filter("a key, or only the start of a sequence", |sequence| {
        !matches!(
            &sequence.as_bytes()[1..],
            [b'[' | b'O', b'A'..=b'D' | b'F' | b'H' | b'M']
                | [b'[' | b'O', b'1', b'A'..=b'D' | b'F' | b'H']
                | [b'O', b'P'..=b'S' | b'p'..=b'y']
                | [b'[', b'P' | b'Q' | b'S']
                | [b'[', b'1', b'P' | b'Q' | b'S']
                | [b'[', b'9', b'u']
                | [b'[', b'1'..=b'8', b'~']
                | [b'[', b'1' | b'2', b'0'..=b'9', b'~']
                | b"[["
                | b"[200~"
        )
    })
}

/// Mostly the bytes that change the parser's state.
fn any_bytes() -> impl Strategy<Value = Vec<u8>> {
    let starts =
        ["\x1b", "\x1b[", "\x1bO", "\x1b]", "\x1bP", "\x1b[M", "\x1b[200~", "\x1b[201~", "한"];
    let part = prop_oneof![
        any::<u8>().prop_map(|byte| vec![byte]),
        prop::sample::select(starts.to_vec()).prop_map(Vec::from),
    ];
    prop::collection::vec(part, 0..40).prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_sequence_but_a_key_plays_a_move(sequences in prop::collection::vec(sequence_that_is_no_key(), 1..30)) {
        let inputs = parse(&[sequences.concat().as_bytes(), b"#"], 0);
        let pressed = Vec::from_iter(inputs.iter().filter(|input| matches!(input, Input::Key(_))).cloned());
        prop_assert_eq!(pressed, keys("#"));
        for start in ["3⏎U", "3⏎D"] {
            let mut game = app::after(start);
            let before = game.screen.clone();
            for input in &inputs {
                game.update(input.clone().into_msg(game.clock));
            }
            prop_assert_eq!(game.app.screen, before);
        }
    }

    #[test]
    fn ctrl_c_ends_the_game_after_any_bytes(bytes in any_bytes(), millis in prop::sample::select(vec![0, 300, 1000])) {
        let mut game = app::after("3⏎U");
        let inputs = parse(&[&bytes, b"\x03"], millis).into_iter();
        let commands = inputs.flat_map(|input| game.update(input.into_msg(game.clock)));
        prop_assert!(Vec::from_iter(commands).contains(&Command::Exit(Exit::Signal(SIGINT))));
    }

    #[test]
    fn a_second_of_silence_frees_the_keyboard(bytes in any_bytes()) {
        prop_assert!(parse(&[&bytes, b"D"], 1000).ends_with(&keys("D")));
    }

    #[test]
    fn how_the_bytes_are_split_does_not_matter(bytes in any_bytes(), size in 1..9_usize) {
        prop_assert_eq!(parse(&Vec::from_iter(bytes.chunks(size)), 0), parse(&[&bytes], 0));
    }
}
