//! Line breaking by display width. `Paragraph::wrap` overflows on Hangul.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Joins `phrases` with spaces. A phrase that fits on a line is never broken; a longer one is
/// broken between its words.
pub fn wrap(phrases: &[impl AsRef<str>], width: u16, style: Style) -> Vec<Line<'static>> {
    flow(spans(phrases, width, style), " ", width)
}

/// The pieces of `phrases`, none of which is wider than a line.
pub fn spans(phrases: &[impl AsRef<str>], width: u16, style: Style) -> Vec<Span<'static>> {
    let pieces = phrases.iter().flat_map(|phrase| pieces(phrase.as_ref(), width.into()));
    pieces.map(|piece| Span::styled(piece.to_owned(), style)).collect()
}

/// Puts as many `pieces` on each line as fit, with `gap` between them.
pub fn flow(
    pieces: impl IntoIterator<Item = Span<'static>>,
    gap: &'static str,
    width: u16,
) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for piece in pieces {
        match lines.last_mut() {
            Some(line) if line.width() + gap.width() + piece.width() <= width.into() => {
                line.spans.extend([gap.into(), piece]);
            }
            _ => lines.push(piece.into()),
        }
    }
    lines
}

/// The whole phrase if it fits, or else its words. A word that is wider than a line is cut.
fn pieces(phrase: &str, width: usize) -> Vec<&str> {
    if phrase.width() <= width {
        return vec![phrase];
    }
    let mut pieces = Vec::new();
    for mut word in phrase.split(' ') {
        while word.width() > width && !first_cells(word, width).is_empty() {
            let (head, rest) = word.split_at(first_cells(word, width).len());
            pieces.push(head);
            word = rest;
        }
        pieces.push(word);
    }
    pieces
}

/// The longest start of `text` that fits `width` cells.
pub fn first_cells(text: &str, width: usize) -> &str {
    &text[..bytes_within(text.chars(), width)]
}

/// The longest end of `text` that fits `width` cells.
pub fn last_cells(text: &str, width: usize) -> &str {
    &text[text.len() - bytes_within(text.chars().rev(), width)..]
}

fn bytes_within(chars: impl Iterator<Item = char>, width: usize) -> usize {
    let mut used = 0;
    let fitting = chars.take_while(|c| {
        used += c.width().unwrap_or(0);
        used <= width
    });
    fitting.map(char::len_utf8).sum()
}

/// `format!` pads by characters, not by cells.
pub fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROMPT: [&str; 2] = ["이동할 칸을 선택해주세요.", "(위: U, 아래: D)"];

    fn wrapped(phrases: &[&str], width: u16) -> Vec<String> {
        wrap(phrases, width, Style::new()).iter().map(Line::to_string).collect()
    }

    #[test]
    fn a_phrase_that_fits_a_line_stays_whole() {
        assert_eq!(wrapped(&PROMPT, 42), [PROMPT.join(" ")]);
        assert_eq!(wrapped(&PROMPT, 40), PROMPT);
    }

    #[test]
    fn punctuation_does_not_decide_where_a_line_breaks() {
        assert_eq!(wrapped(&["aa (b c) | d e"], 6), ["aa (b", "c) | d", "e"]);
    }

    #[test]
    fn nothing_overflows_or_is_lost_at_any_width() {
        for width in 0..50 {
            let lines = wrapped(&PROMPT, width);
            assert!(
                width < 2 || lines.iter().all(|line| line.width() <= width.into()),
                "{lines:?}"
            );
            assert_eq!(lines.concat().replace(' ', ""), PROMPT.concat().replace(' ', ""));
        }
    }
}
