//! Where the walker is and what it is doing, at each moment of an animation.

use super::stage::Stage;
use super::{Act, Scene};
use crate::app::Motion;
use crate::core::{Lane, Outcome};

// Moments in an animation, in milliseconds. Every step starts with a hop.
const LANDS: i32 = Motion::Hop.duration().as_millis() as i32;
/// In a fall: the pane gives way, and the walker meets the water.
pub const BREAKS: i32 = 400;
pub const SPLASHES: i32 = 700;
/// In a victory: the walker reaches the pavilion.
pub const ARRIVES: i32 = 500;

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
            (Some((_, time @ ..LANDS)), _) => {
                Self::at(Pose::Hopping, arc(before, pane, hop_height, time, LANDS))
            }
            (Some((Motion::Fall, time @ ..BREAKS)), _) => {
                Self { is_mirrored: time / 75 % 2 == 0, ..Self::at(Pose::Teetering, pane) }
            }
            (Some((Motion::Fall, time @ ..SPLASHES)), _) => {
                // Falling speeds up: the distance grows with the square of the time.
                let fallen = (water.1 + hop_height - pane.1) * (time - BREAKS).pow(2)
                    / (SPLASHES - BREAKS).pow(2);
                Self::at(Pose::Falling, (pane.0, pane.1 + 1 + fallen))
            }
            (Some((Motion::Victory, time @ ..ARRIVES)), _) => Self::at(
                Pose::Hopping,
                arc(pane, goal, 2 * hop_height, time - LANDS, ARRIVES - LANDS),
            ),
            (Some((Motion::Victory, time)), _) => {
                Self::at(Pose::Cheering, (goal.0, goal.1 - (time - ARRIVES) / 150 % 2))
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
        stage.has_room_for_walker() || (is_ashore && self.y >= 4)
    }

    /// Whether the walker, having left the decks, is in front of this cell.
    pub fn hides(self, x: i32, row: i32, stage: &Stage) -> bool {
        let (reach, height) = stage.scale.pick(match self.pose {
            Pose::Falling => [(2, 5), (3, 10), (5, 17)],
            Pose::Swimming => [(3, 2), (10, 4), (6, 7)],
            Pose::Rowing => [(4, 3), (8, 7), (9, 12)],
            _ => return false,
        });
        let is_level = (self.y - height - 1..self.y).contains(&(2 * row));
        // The map stays whole once the walker has come to rest.
        let is_over_map = row <= stage.deck_row(Lane::Lower) && self.pose != Pose::Falling;
        self.fits(stage) && !is_over_map && is_level && (x - self.x).abs() <= reach
    }

    fn at(pose: Pose, (x, y): (i32, i32)) -> Self {
        Self { pose, x, y, is_mirrored: false }
    }
}

/// A point on a jump of this `height`, after `time` of its `duration`.
fn arc(from: (i32, i32), to: (i32, i32), height: i32, time: i32, duration: i32) -> (i32, i32) {
    // The first frame is already under way, so that a key always moves the walker at once.
    let (time, duration) = (time + LANDS / 4, duration + LANDS / 4);
    let between = |from, to| from + (to - from) * time / duration;
    let lift = 4 * height * time * (duration - time) / duration.pow(2);
    (between(from.0, to.0), between(from.1, to.1) - lift)
}
