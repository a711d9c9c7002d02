//! Keeps a player's text from acting on the terminal.

use unicode_width::UnicodeWidthChar;

/// Spells out control, direction-changing and other invisible characters, as in `\u{1b}`.
pub fn visible(text: &str) -> String {
    escape_unless(text, |c| c == ' ' || (!c.is_whitespace() && c.width().is_some_and(|w| w > 0)))
}

pub fn escape_unless(text: &str, is_safe: impl Fn(char) -> bool) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if is_safe(c) {
            escaped.push(c);
        } else {
            escaped.extend(c.escape_default());
        }
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ordinary_text_is_left_alone() {
        assert_eq!(visible(r#"1 안녕 é "\'"#), r#"1 안녕 é "\'"#);
    }

    #[test]
    fn controls_and_direction_changes_are_spelled_out() {
        assert_eq!(visible("\x1b[2J\t\r"), r"\u{1b}[2J\t\r");
        let controls = ('\0'..' ').chain('\x7f'..='\u{9f}');
        let directions = ('\u{202a}'..='\u{202e}').chain('\u{2066}'..='\u{2069}');
        let others = ['\u{61c}', '\u{200e}', '\u{200f}', '\u{2028}', '\u{feff}'];
        for c in controls.chain(directions).chain(others) {
            assert!(visible(&c.to_string()).starts_with('\\'), "{c:?}");
        }
    }
}
