//! Where the walker is and what it is doing, at each moment of an animation, and where its hats are.

use std::ops::Range;

use super::stage::Stage;
use super::{Act, Scene};
use crate::app::Motion;
use crate::core::Outcome;

// Moments in an animation, in milliseconds. Every step starts with a hop.
pub const LANDS_AT: i32 = Motion::Hop.duration().as_millis() as i32;
/// In a fall: the pane gives way, the walker meets the water, and then the hat does.
pub const BREAKS_AT: i32 = 260;
pub const SPLASHES_AT: i32 = 560;
const HAT_LANDS_AT: i32 = Motion::Fall.duration().as_millis() as i32;
/// In a victory: the walker reaches the far bank.
pub const ARRIVES_AT: i32 = 500;

/// More hats than this would not be told apart under one column.
const MOST_HATS: i32 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pose {
    Standing,
    Hopping,
    /// On a new column, until the verdict.
    Bracing,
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
}

/// The cells in which a look has drawn the walker.
#[derive(Default)]
pub struct Extent {
    pub xs: Range<i32>,
    pub rows: Range<i32>,
}

impl Walker {
    pub fn of(scene: &Scene, stage: &Stage) -> Self {
        let (before, pane) =
            (place(scene, stage, scene.column() - 1), place(scene, stage, scene.column()));
        let (water, goal) = (stage.river_y + 2, (stage.goal(), stage.ground_y()));
        let measures = stage.scale.measures();
        // It falls to one side of its hat, away from the nearer cliff.
        let side = if 2 * scene.column() > stage.columns { -1 } else { 1 };
        let drift = side * (measures.walker_width + 1);

        let (pose, (x, y)) = match (scene.moment, scene.act) {
            (Some((_, time @ ..LANDS_AT)), _) => {
                (Pose::Hopping, arc(before, pane, measures.hop_height, time, LANDS_AT))
            }
            _ if scene.guess.is_some() => (Pose::Bracing, pane),
            (Some((Motion::Fall, ..BREAKS_AT)), _) => (Pose::Teetering, pane),
            (Some((Motion::Fall, time @ ..SPLASHES_AT)), _) => {
                // Falling speeds up: the distance grows with the square of the time.
                let (time, duration) = (time - BREAKS_AT, SPLASHES_AT - BREAKS_AT);
                let fallen = (water - pane.1) * time.pow(2) / duration.pow(2);
                (
                    Pose::Falling,
                    (pane.0 + drift * time.pow(2) / duration.pow(2), pane.1 + 1 + fallen),
                )
            }
            (Some((Motion::Victory, time @ ..ARRIVES_AT)), _) => {
                let height = 2 * measures.hop_height;
                (Pose::Hopping, arc(pane, goal, height, time - LANDS_AT, ARRIVES_AT - LANDS_AT))
            }
            (Some((Motion::Victory, time)), _) => {
                (Pose::Cheering, (goal.0, goal.1 - (time - ARRIVES_AT) / 150 % 2))
            }
            (_, Act::Finale(Outcome::Crossed)) => (Pose::Cheering, goal),
            (_, Act::Finale(Outcome::GaveUp)) => {
                let middle = (stage.start + stage.end()) / 2;
                (Pose::Rowing, (middle, stage.river_y + (measures.river_depth * 3 / 4).max(2)))
            }
            _ if scene.progress.has_fallen() => (Pose::Swimming, (pane.0 + drift, water)),
            _ => (Pose::Standing, pane),
        };
        Self { pose, x, y }
    }

    /// In the lowest scenes, the walker is left out where it would hide the map.
    pub fn fits(self, stage: &Stage) -> bool {
        let height = stage.scale.measures().walker_height;
        match self.pose {
            Pose::Rowing => self.y - height / 2 >= stage.underside_y(),
            _ if stage.has_room_for_walker() => true,
            _ => self.y >= height && !(stage.start..stage.end()).contains(&self.x),
        }
    }
}

/// Where the walker stands in `column`.
fn place(scene: &Scene, stage: &Stage, column: i32) -> (i32, i32) {
    let y = scene.lane_in(column).map_or(stage.ground_y(), |lane| stage.deck(lane).start);
    (stage.middle(column), y)
}

/// A point on a jump of this `height`, after `time` of its `duration`.
fn arc(from: (i32, i32), to: (i32, i32), height: i32, time: i32, duration: i32) -> (i32, i32) {
    // The first frame is already under way, so that a key always moves the walker at once.
    let (time, duration) = (time + LANDS_AT / 3, duration + LANDS_AT / 3);
    let between = |from, to| from + (to - from) * time / duration;
    let lift = (4 * height * time * (duration - time) + duration.pow(2) / 2) / duration.pow(2);
    (between(from.0, to.0), between(from.1, to.1) - lift)
}

/// The hats in the river, one for each fall: the `x` of its column, and how many came there before.
pub fn floating_hats(scene: &Scene, stage: &Stage) -> Vec<(i32, i32)> {
    let falls = scene.progress.falls();
    let landed = falls.len().saturating_sub(scene.time_in(Motion::Fall).is_some().into());
    let mut counts = vec![0; stage.columns as usize + 1];
    falls[..landed].iter().for_each(|fall| counts[fall.column] += 1);
    let hats_under = |(column, count): (i32, i32)| {
        (0..count.min(MOST_HATS)).map(move |nth| (stage.middle(column), nth))
    };
    (0..).zip(counts).flat_map(hats_under).collect()
}

/// The hat of this fall, while it sways down after the walker.
pub fn flying_hat(scene: &Scene, stage: &Stage) -> Option<(i32, i32)> {
    let time = scene.time_in(Motion::Fall).filter(|&time| time >= BREAKS_AT)? - BREAKS_AT;
    let (x, feet) = place(scene, stage, scene.column());
    let head = feet - stage.scale.measures().walker_height * 3 / 4;
    let sunk = (stage.river_y + 2 - head) * time.pow(2) / (HAT_LANDS_AT - BREAKS_AT).pow(2);
    Some((x + [0, 1, 0, -1][time as usize / 130 % 4], head + sunk))
}
