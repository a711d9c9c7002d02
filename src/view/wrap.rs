//! Line breaking by display width. `Paragraph::wrap` overflows and can panic on Hangul.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words(text, width).flat_map(|word| pieces(word, width)) {
        match lines.last_mut() {
            Some(line) if line.width() + 1 + word.width() <= width => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// The keys in a prompt's brackets, and an error's echo, stay in one piece where they fit a line.
fn words(text: &str, width: usize) -> impl Iterator<Item = &str> {
    let (head, tail) = match text.find(" | ").or_else(|| text.find(" (")) {
        Some(space) if text[space + 1..].width() <= width => {
            (&text[..space], Some(&text[space + 1..]))
        }
        _ => (text, None),
    };
    head.split(' ').chain(tail)
}

/// Cuts a word that is wider than a line.
fn pieces(mut word: &str, width: usize) -> Vec<&str> {
    let mut pieces = Vec::new();
    loop {
        let head = first_cells(word, width);
        if head.is_empty() || head == word {
            pieces.push(word);
            return pieces;
        }
        pieces.push(head);
        word = &word[head.len()..];
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    const PROMPT: &str = "이동할 칸을 선택해주세요. (위: U, 아래: D)";

    #[test]
    fn the_keys_of_a_prompt_stay_together() {
        assert_eq!(wrap(PROMPT, 42), [PROMPT]);
        assert_eq!(wrap(PROMPT, 40), ["이동할 칸을 선택해주세요.", "(위: U, 아래: D)"]);
    }

    #[test]
    fn nothing_overflows_or_is_lost_at_any_width() {
        for width in 0..50 {
            let lines = wrap(PROMPT, width);
            assert!(width < 2 || lines.iter().all(|line| line.width() <= width), "{lines:?}");
            assert_eq!(lines.concat().replace(' ', ""), PROMPT.replace(' ', ""));
        }
    }
}
