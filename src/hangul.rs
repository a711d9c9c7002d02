//! Telling Korean letters from others.

/// A syllable or a single letter, as a Korean input method sends them.
pub fn is_hangul(c: char) -> bool {
    matches!(c, '가'..='힣' | 'ㄱ'..='ㅣ')
}
