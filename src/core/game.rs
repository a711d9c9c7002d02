//! The phases of a game and the moves between them.
//!
//! A move consumes one phase and gives the next. The game is boxed so that this moves a pointer.

use super::{Bridge, Decision, Lane, Move, Progress};

/// A bridge and the moves made on it: what every phase has in common.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    bridge: Bridge,
    moves: Vec<Move>,
    progress: Progress,
}

impl Game {
    /// The layout, which is a secret from the player.
    pub fn bridge(&self) -> &Bridge {
        &self.bridge
    }

    /// Every move so far, from which [`Phase::replay`] rebuilds the game.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// What the player has uncovered.
    pub fn progress(&self) -> &Progress {
        &self.progress
    }
}

/// A game that waits for a step.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Crossing(Box<Game>);

impl Crossing {
    /// The first attempt, before its first step.
    pub fn new(bridge: Bridge) -> Self {
        let progress = Progress::new(bridge.length());
        Self(Box::new(Game { bridge, moves: Vec::new(), progress }))
    }

    /// Steps on to `lane` of the next column.
    #[must_use]
    pub fn step(self, lane: Lane) -> Phase {
        let Self(mut game) = self;
        let holds = game.bridge.safe_lanes().get(game.progress.steps().len()) == Some(&lane);
        game.moves.push(Move::Step(lane));
        game.progress.step(lane, holds);

        if !holds {
            Phase::Fallen(Fallen(game))
        } else if game.progress.steps().len() == game.bridge.length().get() {
            Phase::Finished(Finished(game))
        } else {
            Phase::Crossing(Self(game))
        }
    }

    /// The game so far.
    pub fn game(&self) -> &Game {
        &self.0
    }
}

/// A game that waits for a [`Decision`].
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fallen(Box<Game>);

impl Fallen {
    /// Starts the same bridge again, with an empty map.
    #[must_use]
    pub fn retry(self) -> Crossing {
        let Self(mut game) = self;
        game.moves.push(Move::Decide(Decision::Retry));
        game.progress.restart();
        Crossing(game)
    }

    /// Ends the game as a failure.
    #[must_use]
    pub fn give_up(self) -> Finished {
        let Self(mut game) = self;
        game.moves.push(Move::Decide(Decision::GiveUp));
        Finished(game)
    }

    /// Retries or gives up.
    #[must_use]
    pub fn decide(self, decision: Decision) -> Phase {
        match decision {
            Decision::Retry => Phase::Crossing(self.retry()),
            Decision::GiveUp => Phase::Finished(self.give_up()),
        }
    }

    /// The game so far.
    pub fn game(&self) -> &Game {
        &self.0
    }
}

/// How a game ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// The player stands on the last column.
    Crossed,
    /// The player fell and chose not to retry.
    GaveUp,
}

/// A game that is over.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Finished(Box<Game>);

impl Finished {
    /// How it ended.
    pub fn outcome(&self) -> Outcome {
        if self.0.progress.has_fallen() { Outcome::GaveUp } else { Outcome::Crossed }
    }

    /// Whether the player crossed with no [slip](super::FallKind::Slip).
    pub fn is_flawless(&self) -> bool {
        self.outcome() == Outcome::Crossed && self.0.progress.score().slips() == 0
    }

    /// The whole game.
    pub fn game(&self) -> &Game {
        &self.0
    }
}

/// A game in any of its phases.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Phase {
    /// It waits for a step.
    Crossing(Crossing),
    /// It waits for a decision.
    Fallen(Fallen),
    /// It is over.
    Finished(Finished),
}

impl Phase {
    /// Makes one move. If the move is illegal in this phase, the error is the phase, unchanged.
    pub fn play(self, next: Move) -> Result<Self, Self> {
        match (self, next) {
            (Self::Crossing(crossing), Move::Step(lane)) => Ok(crossing.step(lane)),
            (Self::Fallen(fallen), Move::Decide(decision)) => Ok(fallen.decide(decision)),
            (unchanged, _) => Err(unchanged),
        }
    }

    /// Plays `moves` on `bridge` from the start. `None` if one of them is illegal.
    pub fn replay(bridge: Bridge, moves: impl IntoIterator<Item = Move>) -> Option<Self> {
        moves.into_iter().try_fold(Self::Crossing(Crossing::new(bridge)), Self::play).ok()
    }

    /// The game so far.
    pub fn game(&self) -> &Game {
        match self {
            Self::Crossing(Crossing(game))
            | Self::Fallen(Fallen(game))
            | Self::Finished(Finished(game)) => game,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::{bridge, played};

    #[test]
    fn the_map_shows_this_attempt_and_marks_the_chosen_lane() {
        for (letters, upper, lower, attempts) in [
            ("U", "[ O ]", "[   ]", 1),
            ("UU", "[ O | X ]", "[   |   ]", 1),
            ("UURD", "[   ]", "[ X ]", 2),
            ("UURUDD", "[ O |   |   ]", "[   | O | O ]", 2),
            ("UDUQ", "[ O |   | X ]", "[   | O |   ]", 1),
        ] {
            let phase = played("UDD", letters);
            let progress = phase.game().progress();
            assert_eq!(Lane::BOTH.map(|lane| progress.row(lane)), [upper, lower]);
            assert_eq!(progress.attempts(), attempts, "{letters}");
        }
    }

    #[test]
    fn a_game_ends_on_the_last_column_or_by_giving_up() {
        let ending = |letters| match played("UDD", letters) {
            Phase::Finished(finished) => Some((finished.outcome(), finished.is_flawless())),
            _ => None,
        };
        assert_eq!(ending("UDU"), None);
        assert_eq!(ending("UDUQ"), Some((Outcome::GaveUp, false)));
        assert_eq!(ending("UDURUDD"), Some((Outcome::Crossed, true)));
        assert_eq!(ending("DRDRUDD"), Some((Outcome::Crossed, false)));
    }

    #[test]
    fn replay_refuses_illegal_moves() {
        for letters in ["R", "UQ", "DU", "DQR", "UDDU"] {
            let moves = letters.chars().filter_map(Move::from_letter);
            assert_eq!(Phase::replay(bridge("UDD"), moves), None);
        }
    }

    #[test]
    fn an_illegal_move_gives_the_phase_back() {
        let step = Move::Step(Lane::Lower);
        assert_eq!(played("UDD", "U").play(step), Ok(played("UDD", "UD")));
        assert_eq!(played("UDD", "D").play(step), Err(played("UDD", "D")));
    }
}
