//! Telling what an East Asian input method has typed from other characters.

/// A syllable or a single letter, as a Korean input method sends them.
pub fn is_hangul(c: char) -> bool {
    matches!(c, '가'..='힣' | 'ㄱ'..='ㅣ')
}

/// The form of an ASCII character that is two cells wide, such as `７` or `Ｕ`.
pub fn is_full_width(c: char) -> bool {
    matches!(c, '！'..='～')
}
