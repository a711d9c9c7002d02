//! The latest attempts, as wakes in the water that end under the column of each fall.

use unicode_width::UnicodeWidthStr;

use super::Scene;
use crate::core::{Fall, FallKind};
use crate::view::theme::tone;

impl Scene<'_> {
    pub(super) fn trails(&mut self) {
        let falls = self.progress.falls();
        let first = falls.len().saturating_sub((self.levels.water - 1).max(0) as usize);
        let latest = (first + 1..).zip(&falls[first..]);
        for ((attempt, &fall), y) in latest.zip(self.levels.surface() + 1..) {
            self.trail(y, attempt, fall);
        }
    }

    fn trail(&mut self, y: i32, attempt: usize, fall: Fall) {
        let theme = self.canvas.theme;
        let (kind, style) = match fall.kind {
            FallKind::Unlucky => (self.text.score.unlucky, theme.ink(tone::SAFE)),
            FallKind::Slip => (self.text.score.slip, theme.bold(tone::ALERT)),
        };
        let mut name = format!("{} ", (self.text.screen.attempt)(attempt));
        if name.width() as i32 >= self.span.start {
            name = format!("#{attempt} ");
        }
        let name_x = (self.span.start - name.width() as i32).max(1);
        let start = name_x + name.width() as i32;

        // An end that is out of sight is drawn at the edge, with the number of its column.
        let x = self.span.middle(fall.column as i32);
        let (x, end) = if x < start {
            (start, format!("◂{} {kind} ", fall.column))
        } else if x + 2 + kind.width() as i32 > self.width {
            let end = format!("▸{} {kind} ", fall.column);
            (self.width - end.width() as i32, end)
        } else {
            (x, format!("✗ {kind} "))
        };
        self.canvas.write(name_x - 1, y, &format!(" {name}"), theme.ink(tone::STAR));
        (start..x).for_each(|x| self.canvas.put(x, y, '╌', theme.ink(tone::WAVE)));
        self.canvas.write(x, y, &end, style);
    }
}
