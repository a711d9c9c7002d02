//! The text in the picture, the same in both looks: the map and the column numbers.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::stage::Stage;
use super::walker::{Extent, Pose};
use super::{Pane, Scene};
use crate::core::Lane;

/// How a look wants its labels drawn. Each style has its own background, which keeps it readable.
pub struct LabelStyles {
    pub pane: fn(Pane) -> Style,
    pub border: Style,
    pub tower: Style,
    pub ruler: Style,
}

pub struct Labels<'a> {
    pub scene: &'a Scene<'a>,
    pub stage: &'a Stage,
    pub pose: Pose,
    pub walker: Extent,
    pub styles: LabelStyles,
    pub area: Rect,
}

impl Labels<'_> {
    pub fn write(&self, buffer: &mut Buffer) {
        if let Some(row) = self.stage.ruler_row {
            self.ruler(row, buffer);
        }
        for lane in Lane::BOTH {
            self.map_row(lane, buffer);
        }
    }

    /// Text that does not fit the scene, or that would start on the walker, is left out whole.
    fn put(&self, x: i32, row: i32, text: &str, style: Style, buffer: &mut Buffer) {
        let theme = self.scene.theme;
        if x >= 0
            && x + text.len() as i32 <= self.stage.width
            && (0..self.area.height.into()).contains(&row)
            && !self.is_behind_walker(x, row)
        {
            let style = Style::reset().patch(theme.with_usable_colors(style));
            buffer.set_string(self.area.x + x as u16, self.area.y + row as u16, text, style);
        }
    }

    /// Only a fall hides part of the map, and only for a moment.
    fn is_behind_walker(&self, x: i32, row: i32) -> bool {
        let can_hide = self.pose == Pose::Falling || row > self.stage.deck_row(Lane::Lower);
        can_hide && self.walker.xs.contains(&x) && self.walker.rows.contains(&row)
    }

    /// As far as the walker has come, a deck reads as a row of the map: `[ O |   | X ]`.
    fn map_row(&self, lane: Lane, buffer: &mut Buffer) {
        let Self { scene, stage, styles, .. } = self;
        let (row, stepped) = (stage.deck_row(lane), scene.progress.steps().len() as i32);
        let [tower, _] = stage.towers();
        self.put(
            (tower.start + tower.end) / 2,
            row,
            &lane.letter().to_string(),
            styles.tower,
            buffer,
        );

        // Large marks are painted with the panes.
        for column in (1..=stage.columns).filter(|_| stage.mark_scale.is_none()) {
            let pane = scene.pane(lane, column);
            if let Some(mark) = pane.mark() {
                self.put(stage.middle(column), row, &mark.to_string(), (styles.pane)(pane), buffer);
            }
        }
        for column in (0..=stepped).filter(|_| stepped > 0 && stage.has_borders()) {
            let border = match column {
                0 => "[",
                _ if column == stepped => "]",
                _ => "|",
            };
            self.put(stage.border(column), row, border, styles.border, buffer);
        }
    }

    fn ruler(&self, row: i32, buffer: &mut Buffer) {
        let Self { scene, stage, styles, .. } = self;
        // Two digits for every narrow column would run together.
        let is_numbered = |&column: &i32| {
            stage.pitch > 3 || column < 10 || column % 5 == 0 || column == scene.column()
        };
        for column in (1..=stage.columns).filter(is_numbered) {
            let style = if column == scene.column() { styles.ruler.bold() } else { styles.ruler };
            self.put(stage.middle(column), row, &column.to_string(), style, buffer);
        }
    }
}
