//! Each kind of terminal gets a look that it can show.

use crate::pty::{Pty, holds, one_step_in};
use crate::sandbox::Sandbox;

pub fn output_under(variables: &str) -> String {
    let sandbox = Sandbox::new();
    let mut pty = Pty::script(&sandbox, &format!("{variables} \"$GAME\" --bridge UDD"));
    pty.wait_for("0 / 3").press("D", "(R)").send("Q").send("Q").finish();
    String::from_utf8(pty.output).unwrap()
}

#[test]
fn the_environment_chooses_colours_characters_and_language() {
    for variables in ["NO_COLOR=1", "TERM=vt220"] {
        let colorless = output_under(variables);
        assert!(
            !colorless.contains("8;5;")
                && !colorless.contains("\x1b[40m")
                && colorless.contains("\x1b[7m")
        );
    }
    for term in ["xterm-16color", "linux-16color", "screen.linux"] {
        let basic = output_under(&format!("TERM={term}"));
        assert!(!basic.contains("8;5;") && basic.contains("\x1b[40m"), "{term}");
        assert_eq!(basic.is_ascii(), term.contains("linux"));
    }
    for term in ["xterm", "screen"] {
        assert!(output_under(&format!("TERM={term}")).contains("8;5;"));
    }
    assert!(output_under("TERM=linux").is_ascii());
    assert!(output_under("LANG=ko_KR.EUC-KR").is_ascii());
    assert!(output_under("LANG=en_US.UTF-8 BRIDGE_GAME_ASCII=1").is_ascii());
    assert!(!output_under("TERM=linux BRIDGE_GAME_ASCII=0").is_ascii());
    assert!(output_under("LANG=en_US.UTF-8 LANGUAGE=fr:ko").contains("시"));
}

#[test]
fn a_terminal_that_cannot_show_korean_is_not_offered_it_unless_it_is_asked_for() {
    for variables in ["LANG=ko_KR.EUC-KR", "TERM=linux", "STY=1.pts-0.host"] {
        let sandbox = Sandbox::new();
        let start = |args| Pty::script(&sandbox, &format!("{variables} exec \"$GAME\" {args}"));
        let mut pty = start("--bridge UDD");
        pty.wait_for("0 / 3").press("\tU", "1 / 3").press("?\t", "Esc Close");
        assert_eq!(pty.send("\x03").finish(), 130);
        assert!(pty.output.is_ascii() && !holds(&pty.output, "Tab"), "{variables}");

        let mut help = start("--help");
        assert_eq!(help.finish(), 0);
        assert!(help.output.is_ascii() && !holds(&help.output, "Tab"), "{variables}");

        let mut pty = start("--lang ko");
        pty.wait_for("Tab English").press("\t", "Tab Korean").press("\t", "Tab English");
        assert_eq!(pty.send("\x03").finish(), 130);
    }
}

#[test]
fn a_terminal_with_no_alternate_screen_is_left_clean() {
    let sandbox = Sandbox::new();
    let mut pty = one_step_in(&sandbox);
    assert_eq!(pty.press("DD", "Outcome: success").send("Q").finish(), 0);
    assert!(holds(&pty.output, "\x1b[?1049h"));

    let output = String::from_utf8(pty.output.clone()).unwrap();
    let mut gnu_screen = vt100::Parser::default();
    gnu_screen.process(output.replace("\x1b[?1049h", "").replace("\x1b[?1049l", "").as_bytes());
    assert_eq!(gnu_screen.screen().contents(), pty.text());
    assert!(pty.text().starts_with("Final result\n"));
}
