//! From what a player typed to a valid answer.

use std::{error, fmt};

use super::{Decision, Lane, Length, Move};

/// Longer input is an error whatever it says, so a reader need not keep more of it.
pub(crate) const MAX_INPUT_BYTES: usize = 4096;
const ECHOED_CHARS: usize = 32;

/// Whether `u`, `d`, `r` and `q` count as their capitals.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Case {
    /// Lower case is an error, as the rules say.
    Strict,
    /// Lower case is accepted.
    Ignore,
}

/// What the player was asked for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Question {
    /// A [`Length`].
    Length,
    /// A [`Lane`].
    Lane,
    /// A [`Decision`].
    Decision,
}

/// An answer that the rules do not accept. The wording for players is up to the front end.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct InputError {
    question: Question,
    input: String,
}

impl InputError {
    pub(crate) fn new(question: Question, input: &str) -> Self {
        let input = trim(input).chars().take(ECHOED_CHARS).collect();
        Self { question, input }
    }

    /// What was asked.
    pub fn question(&self) -> Question {
        self.question
    }

    /// The first 32 characters of the answer. Escape them before they reach a terminal.
    pub fn input(&self) -> &str {
        &self.input
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} is not a valid {:?}", self.input, self.question)
    }
}

impl error::Error for InputError {}

impl Length {
    /// Reads ASCII digits. As in every answer, a leading BOM and blanks around it are dropped.
    pub fn parse(input: &str) -> Result<Self, InputError> {
        answer(input)
            // `str::parse` alone would take "+3".
            .filter(|digits| digits.bytes().all(|byte| byte.is_ascii_digit()))
            .and_then(|digits| Self::new(digits.parse().ok()?))
            .ok_or_else(|| InputError::new(Question::Length, input))
    }
}

impl Lane {
    /// Reads `U` or `D`.
    pub fn parse(input: &str, case: Case) -> Result<Self, InputError> {
        match parse_move(input, case) {
            Some(Move::Step(lane)) => Ok(lane),
            _ => Err(InputError::new(Question::Lane, input)),
        }
    }
}

impl Decision {
    /// Reads `R` or `Q`.
    pub fn parse(input: &str, case: Case) -> Result<Self, InputError> {
        match parse_move(input, case) {
            Some(Move::Decide(decision)) => Ok(decision),
            _ => Err(InputError::new(Question::Decision, input)),
        }
    }
}

fn parse_move(input: &str, case: Case) -> Option<Move> {
    let letter: char = answer(input)?.parse().ok()?;
    Move::from_letter(match case {
        Case::Strict => letter,
        Case::Ignore => letter.to_ascii_uppercase(),
    })
}

fn answer(input: &str) -> Option<&str> {
    (input.len() <= MAX_INPUT_BYTES).then(|| trim(input))
}

/// Callers rely on the `parse` functions to drop a byte order mark (BOM) along with the blanks.
fn trim(input: &str) -> &str {
    input.strip_prefix('\u{feff}').unwrap_or(input).trim_matches([' ', '\t'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths() {
        for (input, columns) in [("3", 3), ("20", 20), ("03", 3), ("\u{feff} 7\t", 7)] {
            assert_eq!(Length::parse(input).map(Length::get), Ok(columns));
        }
        let huge = "9".repeat(100);
        for input in ["", " ", "2", "21", "-1", "+3", "3.0", "1e1", "0x10", "1안녕2", "３", &huge]
        {
            let error = Length::parse(input).unwrap_err();
            assert_eq!(error.question(), Question::Length);
        }
    }

    #[test]
    fn letters() {
        use Case::{Ignore, Strict};
        assert_eq!(Lane::parse("U", Strict), Ok(Lane::Upper));
        assert_eq!(Lane::parse("\tD ", Strict), Ok(Lane::Lower));
        assert_eq!(Lane::parse("d", Ignore), Ok(Lane::Lower));
        assert_eq!(Decision::parse("R", Strict), Ok(Decision::Retry));
        assert_eq!(Decision::parse("Q", Strict), Ok(Decision::GiveUp));
        assert_eq!(Decision::parse("r", Ignore), Ok(Decision::Retry));
        for input in ["", "u", "d", "UU", "R", "Q", "Ｕ"] {
            assert!(Lane::parse(input, Strict).is_err(), "{input}");
        }
        for input in ["", "r", "q", "RQ", "U", "D", "10"] {
            assert!(Decision::parse(input, Strict).is_err(), "{input}");
        }
    }

    #[test]
    fn an_answer_may_have_4096_bytes_and_no_more() {
        assert!(Length::parse(&format!("{:>4096}", 3)).is_ok());
        assert!(Length::parse(&format!("{:>4097}", 3)).is_err());
    }

    #[test]
    fn an_error_displays_its_input_escaped() {
        let error = Lane::parse("\x1b", Case::Strict).unwrap_err();
        assert_eq!(error.to_string(), r#""\u{1b}" is not a valid Lane"#);
    }

    #[test]
    fn an_error_keeps_32_characters() {
        let error = Length::parse(&"가".repeat(40)).unwrap_err();
        assert_eq!(error.input(), "가".repeat(32));
    }
}
