//! The player's view of a game.

use super::{Fall, FallKind, Lane, Length, Score};

/// What a step left on the map.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// The pane held.
    Safe,
    /// The pane broke.
    Broken,
}

impl Mark {
    /// `O` or `X`.
    pub const fn letter(self) -> char {
        match self {
            Self::Safe => 'O',
            Self::Broken => 'X',
        }
    }
}

/// Everything that the player has uncovered, and nothing else. Columns count from 1.
///
/// It does not hold the bridge, so whatever is drawn from it cannot give the path away.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Progress {
    length: Length,
    steps: Vec<Lane>,
    has_fallen: bool,
    falls: Vec<Fall>,
    /// A running total, so that no reader has to walk through all the falls.
    score: Score,
}

impl Progress {
    pub(crate) fn new(length: Length) -> Self {
        Self {
            length,
            steps: Vec::with_capacity(length.get()),
            has_fallen: false,
            falls: Vec::new(),
            score: Score::default(),
        }
    }

    pub(super) fn step(&mut self, lane: Lane, holds: bool) {
        let is_guess = self.is_next_step_a_guess();
        self.steps.push(lane);
        let column = self.steps.len();
        if is_guess {
            self.score.guesses = column;
        }
        if holds {
            return;
        }

        let kind = if is_guess {
            self.score.unlucky += 1;
            FallKind::Unlucky
        } else {
            self.score.slips += 1;
            FallKind::Slip
        };
        self.has_fallen = true;
        self.falls.push(Fall { column, kind });
    }

    pub(super) fn restart(&mut self) {
        self.steps.clear();
        self.has_fallen = false;
    }

    /// The length of the bridge.
    pub fn length(&self) -> Length {
        self.length
    }

    /// The lanes chosen in this attempt, a fatal last one included.
    pub fn steps(&self) -> &[Lane] {
        &self.steps
    }

    /// Whether this attempt ended in a fall.
    pub fn has_fallen(&self) -> bool {
        self.has_fallen
    }

    /// Whether the next move is a step on to a column that this game has not reached before.
    pub(crate) fn is_next_step_a_guess(&self) -> bool {
        !self.has_fallen && self.steps.len() == self.score.guesses
    }

    /// The number of attempts, this one included.
    pub fn attempts(&self) -> usize {
        self.falls.len() + usize::from(!self.has_fallen)
    }

    /// Every fall of the game: the first ended attempt 1.
    pub fn falls(&self) -> &[Fall] {
        &self.falls
    }

    /// How much of the game so far was luck, and how much memory.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The mark on a pane, if this attempt stepped on it.
    pub fn mark(&self, lane: Lane, column: usize) -> Option<Mark> {
        if *self.steps.get(column.checked_sub(1)?)? != lane {
            None
        } else if self.has_fallen && column == self.steps.len() {
            Some(Mark::Broken)
        } else {
            Some(Mark::Safe)
        }
    }

    /// One row of the map, such as `[ O |   | X ]`.
    pub fn row(&self, lane: Lane) -> String {
        let panes: Vec<String> = (1..=self.steps.len())
            .map(|column| self.mark(lane, column).map_or(' ', Mark::letter).into())
            .collect();
        format!("[ {} ]", panes.join(" | "))
    }
}
