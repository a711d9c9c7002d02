//! The tape of a replay.

use std::collections::VecDeque;
use std::time::Duration;

use super::Motion;
use crate::core::Move;

/// One step a beat. A fall lasts exactly three.
const BEAT: Duration = Duration::from_millis(200);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Playback {
    moves: VecDeque<Move>,
    wait: Duration,
    pub is_paused: bool,
}

impl Playback {
    pub fn new(moves: &[Move]) -> Self {
        Self { moves: moves.iter().copied().collect(), wait: BEAT, is_paused: false }
    }

    /// The time until the next move, if one is left.
    pub fn wait(&self) -> Option<Duration> {
        self.moves.front().map(|_| self.wait)
    }

    /// Lets `time` pass, and gives the move that is due. Never more than one, so that a stalled
    /// or suspended replay skips nothing.
    pub fn advance(&mut self, time: Duration) -> Option<Move> {
        self.wait = self.wait.saturating_sub(time);
        if !self.wait.is_zero() {
            return None;
        }
        self.wait = match self.moves.get(1) {
            Some(Move::Decide(_)) => Motion::Fall.duration(),
            _ => BEAT,
        };
        self.moves.pop_front()
    }
}
