//! Guesses why an answer was wrong. Both front ends use it, and `text` has its words.

use crate::core::{Case, Decision, InputError, Lane, Question};
use crate::input_method::{is_full_width, is_hangul};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hint {
    /// The right letter in lower case.
    Capitals,
    /// A Korean input method is on.
    Hangul,
    /// An input method is set to full-width characters.
    FullWidth,
    /// The keyboard is set to another alphabet, such as Cyrillic.
    OtherAlphabet,
    /// `Q` where a step is expected, or on the title.
    HowToLeave,
    /// The right arrow where a step is expected.
    HowToStep,
    /// `T` in a real game.
    TrialComesLater,
    Pasted,
}

impl Hint {
    pub fn for_error(error: &InputError) -> Option<Self> {
        let input = error.input();
        let is_valid = |case| match error.question() {
            Question::Length => false,
            Question::Lane => Lane::parse(input, case).is_ok(),
            Question::Decision => Decision::parse(input, case).is_ok(),
        };
        if is_valid(Case::Ignore) && !is_valid(Case::Strict) {
            Some(Self::Capitals)
        } else if error.question() == Question::Lane && input.eq_ignore_ascii_case("q") {
            Some(Self::HowToLeave)
        } else if error.question() != Question::Length && input.eq_ignore_ascii_case("t") {
            Some(Self::TrialComesLater)
        } else if input.chars().any(is_hangul) {
            Some(Self::Hangul)
        } else {
            input.chars().find_map(Self::for_letter)
        }
    }

    /// The hint for a character that a Latin keyboard layout would not have typed.
    pub fn for_letter(letter: char) -> Option<Self> {
        if is_hangul(letter) {
            Some(Self::Hangul)
        } else if is_full_width(letter) {
            Some(Self::FullWidth)
        } else {
            (letter.is_alphabetic() && !letter.is_ascii()).then_some(Self::OtherAlphabet)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hint_is_given_only_where_it_explains_the_error() {
        let hint = |input| Hint::for_error(&InputError::new(Question::Lane, input));
        assert_eq!(hint("u"), Some(Hint::Capitals));
        assert_eq!([hint("ㅕ"), hint("여"), hint("Г여")], [Some(Hint::Hangul); 3]);
        assert_eq!([hint("Г"), hint("θ")], [Some(Hint::OtherAlphabet); 2]);
        assert_eq!([hint("Ｕ"), hint("７")], [Some(Hint::FullWidth); 2]);
        assert_eq!([hint("T"), hint("t")], [Some(Hint::TrialComesLater); 2]);
        assert_eq!([hint("Q"), hint("q")], [Some(Hint::HowToLeave); 2]);
        assert_eq!([hint("r"), hint("A"), hint("U"), hint("→")], [None; 4]);
    }
}
