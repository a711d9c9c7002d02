//! The walker: standing, hopping, falling and cheering.

use super::{Act, Scene};
use crate::app::Motion;
use crate::core::{Lane, Outcome};
use crate::view::theme::tone;

// The moments of an effect, in milliseconds. Each begins with a hop.
pub const LANDED: i32 = Motion::Hop.duration().as_millis() as i32;
pub const CRACKED: i32 = 200;
const SPLASHED: i32 = 420;
const ASHORE: i32 = 240;

/// A figure for one, two and three rows of headroom.
type Pose = [&'static [&'static str]; 3];

const STANDING: Pose = [&["/o\\"], &["o", "/|\\"], &["o", "/|\\", "/ \\"]];
const HOPPING: Pose = [&["_o_"], &["_o_", "/ >"], &["_o_", "/ >", ""]];
const ARMS_UP: Pose = [&["\\o/"], &["\\o/", "/ \\"], &["\\o/", "|", "/ \\"]];

/// Each shard's glyph, its drift in cells and how far it lags behind the fall, in percent.
const SHARDS: [(char, i32, i32); 6] =
    [('/', -6, 30), (',', -4, 0), ('\'', -3, 55), ('`', 3, 45), ('\\', 5, 15), ('.', 7, 35)];
const SPLASH: [[&str; 2]; 3] =
    [["\\|/", "(( ))"], ["'. | .'", "((   ))"], [".       .", "(( \\o/ ))"]];

impl Scene<'_> {
    pub(super) fn walker(&mut self) {
        let column = self.column();
        let (x, feet) = self.foothold(column);
        let time = self.effect.map(|effect| effect.elapsed.as_millis() as i32);
        match (time, self.act) {
            (Some(time @ ..LANDED), _) => self.hop(self.foothold(column - 1), (x, feet), time),
            (_, Act::Finale(Outcome::GaveUp)) => self.boat(x),
            (Some(..ASHORE), Act::Finale(Outcome::Crossed)) => self.figure(x, feet, ARMS_UP),
            (_, Act::Finale(Outcome::Crossed)) => self.cheer(x, feet),
            _ if self.progress.has_fallen() => self.fall(x, feet),
            _ => self.figure(x, feet, STANDING),
        }
    }

    /// Where the feet go on `column`.
    fn foothold(&self, column: i32) -> (i32, i32) {
        let step = usize::try_from(column - 1).ok().and_then(|i| self.progress.steps().get(i));
        (self.span.middle(column), self.levels.deck(*step.unwrap_or(&Lane::Lower)) - 1)
    }

    fn figure(&mut self, x: i32, feet: i32, pose: Pose) {
        if let Some(rows) = usize::try_from(self.levels.headroom - 1).ok().and_then(|i| pose.get(i))
        {
            self.canvas.sprite(x, feet, rows, tone::WALKER);
        }
    }

    fn hop(&mut self, from: (i32, i32), to: (i32, i32), time: i32) {
        // The first frame is already under way, so a key is answered at once.
        let along = |from: i32, to: i32| to - (to - from) * (LANDED - time) / (LANDED * 4 / 3);
        self.figure(along(from.0, to.0), along(from.1, to.1), HOPPING);
    }

    fn fall(&mut self, x: i32, feet: i32) {
        let surface = self.levels.surface();
        let Some(time) = self.time_in(Motion::Fall) else {
            return self.canvas.sprite(x, surface, &["\\o/"], tone::WALKER);
        };
        if time < CRACKED {
            self.figure(x, feet, ARMS_UP);
        } else if time < SPLASHED {
            let percent = 100 * (time - CRACKED) / (SPLASHED - CRACKED);
            // Half steady and half speeding up: true free fall would seem to hang.
            let drop = |percent: i32| (surface - feet) * percent * (100 + percent) / 20_000;
            let shard = self.canvas.theme.bold(tone::SAFE);
            for (glyph, drift, lag) in SHARDS {
                let y = feet + 2 + drop(percent * (100 - lag) / 100);
                self.canvas.put(x + drift * (30 + percent) / 130, y.min(surface), glyph, shard);
            }
            self.figure(x, (feet + 1 + drop(percent)).min(surface), ARMS_UP);
        } else {
            let frame = ((time - SPLASHED) / 60) as usize;
            self.canvas.sprite(x, surface, &SPLASH[frame.min(SPLASH.len() - 1)], tone::FOAM);
        }
    }

    /// Beside the flag if the far bank is in sight, else on the last pane.
    fn cheer(&mut self, x: i32, feet: i32) {
        if self.goal() + 1 < self.width {
            self.figure(self.goal(), self.levels.deck(Lane::Lower) - 1, ARMS_UP);
        } else {
            self.figure(x.min(self.width - 2), feet, ARMS_UP);
        }
    }

    /// Rowing home under a white flag.
    fn boat(&mut self, x: i32) {
        let (x, surface) = (x.min(self.width - 4).max(3), self.levels.surface());
        if self.levels.gap == 0 {
            return self.canvas.sprite(x, surface, &["\\_o_/"], tone::WALKER);
        }
        self.canvas.sprite(x, surface, &["\\#####/"], tone::HULL);
        self.canvas.sprite(x - 1, surface - 1, &["_o/"], tone::WALKER);
        self.canvas.sprite(x + 2, surface - 1, &["|►"], tone::BRIGHT);
    }
}
