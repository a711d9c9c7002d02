//! Line mode: the game as questions and answers, for scripts and screen readers.

use std::io::{self, BufRead, ErrorKind, Write};

use crate::core::{
    Case, Crossing, Decision, Finished, InputError, Lane, Length, MAX_INPUT_BYTES, Phase, Progress,
    Question,
};
use crate::hint::Hint;
use crate::history::{GameResult, Stats};
use crate::lines::Lines;
use crate::text::{Text, result, spoken, visible};

/// How line mode tells what happens.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Narration {
    /// With the two rows of the map. The rules fix every byte of this.
    Map,
    /// In sentences, for a screen reader.
    Sentences,
}

pub struct LineGame<R, W> {
    answers: Lines<R>,
    output: W,
    text: &'static Text,
    case: Case,
    narration: Narration,
    /// A terminal shows what is typed. A transcript has to write it.
    echoes_answers: bool,
    /// A fall in practice is neither unlucky nor a slip.
    pub is_practice: bool,
    /// A screen reader is not made to say the same question twice in a row.
    last_answered: Option<Question>,
}

impl<R: BufRead, W: Write> LineGame<R, W> {
    pub fn new(input: R, output: W, text: &'static Text, case: Case, narration: Narration) -> Self {
        let answers = Lines::new(input, MAX_INPUT_BYTES);
        Self {
            answers,
            output,
            text,
            case,
            narration,
            echoes_answers: false,
            is_practice: false,
            last_answered: None,
        }
    }

    pub fn greet(&mut self) -> io::Result<()> {
        writeln!(self.output, "{}", self.text.game.greeting)?;
        self.say(self.text.screen.rule)?;
        if !self.echoes_answers {
            self.say([self.text.spoken.how_to_get_help])?;
        }
        self.show("\n")
    }

    pub fn ask_length(&mut self) -> io::Result<Length> {
        let length = self.ask(Question::Length, None, |answer, _| Length::parse(answer))?;
        self.show("\n")?;
        Ok(length)
    }

    /// Plays up to the result. Fails with [`ErrorKind::UnexpectedEof`] if the answers end first.
    ///
    /// `on_move` sees each new phase before the player is told of it.
    pub fn play(
        &mut self,
        mut phase: Phase,
        mut on_move: impl FnMut(&Phase),
    ) -> io::Result<Finished> {
        self.say([(self.text.spoken.length)(phase.game().bridge().length().get())])?;
        if !phase.game().moves().is_empty() {
            self.say([self.text.spoken.resumed])?;
            self.say(self.position(phase.game().progress()))?;
        }
        loop {
            phase = match phase {
                Phase::Crossing(crossing) => {
                    let progress = Some(crossing.game().progress());
                    let lane = self.ask(Question::Lane, progress, Lane::parse)?;
                    let next = crossing.step(lane);
                    on_move(&next);
                    self.show(&(result::map(next.game().progress()) + "\n"))?;
                    self.say([spoken::last_step(
                        self.text,
                        next.game().progress(),
                        self.is_practice,
                    )])?;
                    next
                }
                Phase::Fallen(fallen) => {
                    let progress = Some(fallen.game().progress());
                    let decision = self.ask(Question::Decision, progress, Decision::parse)?;
                    let next = fallen.decide(decision);
                    on_move(&next);
                    if decision == Decision::Retry {
                        self.say(self.position(next.game().progress()))?;
                    }
                    next
                }
                Phase::Finished(finished) => return Ok(finished),
            };
        }
    }

    pub fn tell_result(&mut self, result: &GameResult, stats: &Stats) -> io::Result<()> {
        self.show(&result::block(self.text, &result.finished))?;
        self.say(spoken::ending(self.text, result, stats))?;
        self.output.flush()
    }

    /// Call it before writing to stderr, to keep the two in order.
    pub fn flush(&mut self) -> io::Result<()> {
        self.output.flush()
    }

    /// Writes lines that only a screen reader gets.
    pub fn say(&mut self, lines: impl IntoIterator<Item = impl AsRef<str>>) -> io::Result<()> {
        match self.narration {
            Narration::Map => Ok(()),
            Narration::Sentences => {
                lines.into_iter().try_for_each(|line| writeln!(self.output, "{}", line.as_ref()))
            }
        }
    }

    /// Writes what a screen reader does not get.
    fn show(&mut self, text: &str) -> io::Result<()> {
        match self.narration {
            Narration::Map => self.output.write_all(text.as_bytes()),
            Narration::Sentences => Ok(()),
        }
    }

    /// Asks until `parse` accepts an answer.
    fn ask<T>(
        &mut self,
        question: Question,
        progress: Option<&Progress>,
        parse: fn(&str, Case) -> Result<T, InputError>,
    ) -> io::Result<T> {
        let is_spoken = self.narration == Narration::Sentences;
        loop {
            self.show(&(self.text.game.prompt(question).join(" ") + "\n"))?;
            if self.last_answered.take() != Some(question) {
                self.say([self.text.spoken.question(question)])?;
            }
            self.output.flush()?;
            let line = self.answers.next()?.ok_or(ErrorKind::UnexpectedEof)?;
            let answer = match line {
                // The terminal leaves an arrow in the line, as its escape sequence.
                b"\x1b[A" | b"\x1bOA" if is_spoken => "U".into(),
                b"\x1b[B" | b"\x1bOB" if is_spoken => "D".into(),
                _ => String::from_utf8_lossy(line),
            };
            if self.echoes_answers {
                writeln!(self.output, "{answer}")?;
            }
            match parse(&answer, self.case) {
                Ok(value) => {
                    self.last_answered = Some(question);
                    return Ok(value);
                }
                Err(error) if is_spoken && error.input() == "?" => self.help(progress)?,
                Err(error) => self.reject(&error)?,
            }
        }
    }

    fn position(&self, progress: &Progress) -> Vec<String> {
        spoken::position(self.text, progress, self.is_practice)
    }

    /// There is no `progress` until the length is known.
    fn help(&mut self, progress: Option<&Progress>) -> io::Result<()> {
        self.say(progress.map(|progress| self.position(progress)).unwrap_or_default())?;
        self.say(self.text.screen.rule)?;
        self.say(self.text.spoken.help)?;
        self.say([self.text.spoken.how_to_leave])
    }

    fn reject(&mut self, error: &InputError) -> io::Result<()> {
        let (question, echo) = (error.question(), visible(error.input()));
        self.show(&(self.text.game.error(question, &echo).join(" ") + "\n"))?;
        self.say(spoken::error(self.text, question, &echo))?;
        let hint = match Hint::for_error(error) {
            Some(Hint::Capitals) => self.text.hint.capitals,
            Some(Hint::Hangul) => self.text.hint.hangul,
            Some(Hint::FullWidth) => self.text.hint.full_width,
            Some(Hint::HowToLeave) => return self.say([self.text.spoken.how_to_leave]),
            // The other hints speak of keys that line mode does not have.
            _ => return Ok(()),
        };
        self.output.flush()?;
        // Hints go to stderr because the rules fix the output. A closed stderr does not end a game.
        let _ = writeln!(io::stderr(), "{hint}");
        Ok(())
    }
}

/// Writes a game as a terminal would have shown it in line mode, typed lines included.
pub fn transcribe(
    result: &GameResult,
    stats: &Stats,
    output: impl Write,
    text: &'static Text,
    narration: Narration,
) -> io::Result<()> {
    let game = result.finished.game();
    let mut typed = format!("{}\n", game.bridge().length());
    typed.extend(game.moves().iter().flat_map(|played| [played.letter(), '\n']));

    let mut replay = LineGame::new(typed.as_bytes(), output, text, Case::Strict, narration);
    replay.echoes_answers = true;
    replay.is_practice = result.is_practice();
    replay.greet()?;
    replay.ask_length()?;
    replay.play(Phase::Crossing(Crossing::new(game.bridge().clone())), |_| {})?;
    replay.tell_result(result, stats)
}
