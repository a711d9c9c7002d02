//! Line mode: the game as questions and answers, for scripts and screen readers.

use std::io::{self, BufRead, ErrorKind, Write};

use crate::core::{
    Bridge, Case, Crossing, Decision, Finished, InputError, Lane, Length, MAX_INPUT_BYTES, Phase,
    Question,
};
use crate::lines::Lines;
use crate::text::{Hint, Text, report, visible};

pub struct Dialogue<R, W, H> {
    answers: Lines<R>,
    output: W,
    /// Apart from the output, whose bytes the rules fix.
    hints: H,
    text: &'static Text,
    case: Case,
    echoes: bool,
}

impl<R: BufRead, W: Write, H: Write> Dialogue<R, W, H> {
    pub fn new(input: R, output: W, hints: H, text: &'static Text, case: Case) -> Self {
        let answers = Lines::new(input, MAX_INPUT_BYTES);
        Self { answers, output, hints, text, case, echoes: false }
    }

    pub fn greet(&mut self) -> io::Result<()> {
        writeln!(self.output, "{}\n", self.text.game.greeting)
    }

    pub fn ask_length(&mut self) -> io::Result<Length> {
        let length = self.ask(Question::Length, |answer, _| Length::parse(answer))?;
        writeln!(self.output)?;
        Ok(length)
    }

    /// Fails with [`ErrorKind::UnexpectedEof`] if the answers end before the game.
    pub fn play(&mut self, bridge: Bridge) -> io::Result<Finished> {
        let mut phase = Phase::Crossing(Crossing::new(bridge));
        loop {
            phase = match phase {
                Phase::Crossing(crossing) => {
                    let next = crossing.step(self.ask(Question::Lane, Lane::parse)?);
                    writeln!(self.output, "{}", report::map(next.game().progress()))?;
                    next
                }
                Phase::Fallen(fallen) => {
                    fallen.decide(self.ask(Question::Decision, Decision::parse)?)
                }
                Phase::Finished(finished) => {
                    write!(self.output, "{}", report::result_block(self.text, &finished))?;
                    self.output.flush()?;
                    return Ok(finished);
                }
            };
        }
    }

    fn ask<T>(
        &mut self,
        question: Question,
        parse: fn(&str, Case) -> Result<T, InputError>,
    ) -> io::Result<T> {
        loop {
            writeln!(self.output, "{}", self.text.game.prompt(question))?;
            self.output.flush()?;
            let line = self.answers.next()?.ok_or(ErrorKind::UnexpectedEof)?;
            let answer = String::from_utf8_lossy(line);
            if self.echoes {
                writeln!(self.output, "{answer}")?;
            }
            match parse(&answer, self.case) {
                Ok(value) => return Ok(value),
                Err(error) => self.reject(&error)?,
            }
        }
    }

    fn reject(&mut self, error: &InputError) -> io::Result<()> {
        let echo = visible(error.input());
        writeln!(self.output, "{}", self.text.game.error(error.question(), &echo))?;
        let hint = match Hint::for_error(error) {
            Some(Hint::Capitals) => self.text.hint.capitals,
            Some(Hint::Hangul) => self.text.hint.hangul,
            _ => return Ok(()),
        };
        self.output.flush()?;
        // A hint that nobody can read is no reason to end the game.
        let _ = writeln!(self.hints, "{hint}");
        Ok(())
    }
}

/// Writes a game as a terminal would have shown it in line mode, typed lines included.
pub fn transcribe(finished: &Finished, output: impl Write, text: &'static Text) -> io::Result<()> {
    let bridge = finished.game().bridge();
    let mut typed = format!("{}\n", bridge.length());
    typed.extend(finished.game().moves().iter().flat_map(|played| [played.letter(), '\n']));

    let mut dialogue = Dialogue::new(typed.as_bytes(), output, io::sink(), text, Case::Strict);
    dialogue.echoes = true;
    dialogue.greet()?;
    dialogue.ask_length()?;
    dialogue.play(bridge.clone()).map(drop)
}
