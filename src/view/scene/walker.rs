//! Where the walker is and what it is doing, at each moment of an animation.

use std::ops::Range;

use super::stage::Stage;
use super::{Act, Scene};
use crate::app::Motion;
use crate::core::Outcome;

// Moments in an animation, in milliseconds. Every step starts with a hop.
const LANDS_AT: i32 = Motion::Hop.duration().as_millis() as i32;
/// In a fall: the pane gives way, and the walker meets the water.
pub const BREAKS_AT: i32 = 400;
pub const SPLASHES_AT: i32 = 700;
/// In a victory: the walker reaches the pavilion.
pub const ARRIVES_AT: i32 = 500;

/// In pixels.
const SMALLEST_HEIGHT: i32 = 4;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pose {
    Standing,
    Hopping,
    Teetering,
    Falling,
    Swimming,
    Cheering,
    Rowing,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Walker {
    pub pose: Pose,
    /// The middle of the figure.
    pub x: i32,
    /// The first pixel under its feet.
    pub y: i32,
    pub is_mirrored: bool,
}

/// The cells in which a look has drawn the walker.
#[derive(Default)]
pub struct Extent {
    pub xs: Range<i32>,
    pub rows: Range<i32>,
}

impl Walker {
    pub fn of(scene: &Scene, stage: &Stage) -> Self {
        // Where the walker stands after a number of steps.
        let after = |steps: i32| {
            let lane =
                usize::try_from(steps - 1).ok().and_then(|step| scene.progress.steps().get(step));
            (stage.middle(steps), lane.map_or(stage.ground_y(), |&lane| stage.deck(lane).start))
        };
        let (before, pane) = (after(scene.column() - 1), after(scene.column()));
        let (water, goal) = ((pane.0, stage.river_y() + 2), (stage.goal(), stage.ground_y()));
        let hop_height = stage.scale.pick([1, 2, 4]);

        let moment = scene
            .animation
            .map(|animation| (animation.motion, animation.elapsed.as_millis() as i32));
        match (moment, scene.act) {
            (Some((_, time @ ..LANDS_AT)), _) => {
                Self::at(Pose::Hopping, arc(before, pane, hop_height, time, LANDS_AT))
            }
            (Some((Motion::Fall, time @ ..BREAKS_AT)), _) => {
                Self { is_mirrored: time / 75 % 2 == 0, ..Self::at(Pose::Teetering, pane) }
            }
            (Some((Motion::Fall, time @ ..SPLASHES_AT)), _) => {
                // Falling speeds up: the distance grows with the square of the time.
                let fallen = (water.1 + hop_height - pane.1) * (time - BREAKS_AT).pow(2)
                    / (SPLASHES_AT - BREAKS_AT).pow(2);
                Self::at(Pose::Falling, (pane.0, pane.1 + 1 + fallen))
            }
            (Some((Motion::Victory, time @ ..ARRIVES_AT)), _) => Self::at(
                Pose::Hopping,
                arc(pane, goal, 2 * hop_height, time - LANDS_AT, ARRIVES_AT - LANDS_AT),
            ),
            (Some((Motion::Victory, time)), _) => {
                Self::at(Pose::Cheering, (goal.0, goal.1 - (time - ARRIVES_AT) / 150 % 2))
            }
            (_, Act::Finale(Outcome::Crossed)) => Self::at(Pose::Cheering, goal),
            (_, Act::Finale(Outcome::GaveUp)) => {
                // The boat passes under the far cliff, clear of the column numbers if it can.
                let x = stage.goal().min(stage.width - stage.scale.pick([4, 8, 13]));
                Self::at(Pose::Rowing, (x, water.1))
            }
            _ if scene.progress.has_fallen() => Self::at(Pose::Swimming, water),
            _ => Self::at(Pose::Standing, pane),
        }
    }

    /// Where the decks are too close together, only the banks can have room.
    pub fn fits(self, stage: &Stage) -> bool {
        let is_ashore = self.y <= stage.ground_y() && !(stage.start..stage.end()).contains(&self.x);
        stage.has_room_for_walker() || (is_ashore && self.y >= SMALLEST_HEIGHT)
    }

    fn at(pose: Pose, (x, y): (i32, i32)) -> Self {
        Self { pose, x, y, is_mirrored: false }
    }
}

/// A point on a jump of this `height`, after `time` of its `duration`.
fn arc(from: (i32, i32), to: (i32, i32), height: i32, time: i32, duration: i32) -> (i32, i32) {
    // The first frame is already under way, so that a key always moves the walker at once.
    let (time, duration) = (time + LANDS_AT / 4, duration + LANDS_AT / 4);
    let between = |from, to| from + (to - from) * time / duration;
    let lift = 4 * height * time * (duration - time) / duration.pow(2);
    (between(from.0, to.0), between(from.1, to.1) - lift)
}
