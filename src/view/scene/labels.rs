//! The text in the picture, the same in both looks: the map, the column numbers and the trails.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

use super::stage::Stage;
use super::walker::{Extent, Pose};
use super::{Act, Pane, Scene};
use crate::core::{FallKind, Lane, Mark, Outcome};

/// A taller river is left to the picture.
const MOST_TRAILS: usize = 5;

/// How a look wants its labels drawn. Each style has its own background, which keeps it readable.
pub struct LabelStyles {
    pub pane: fn(Pane) -> Style,
    pub border: Style,
    pub tower: Style,
    pub ruler: Style,
    pub best: Style,
    pub trail: Style,
    pub slip: Style,
    pub across: Style,
    pub trail_symbol: &'static str,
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
        if self.scene.act != Act::Title {
            self.ruler(buffer);
            self.best(buffer);
            self.trails(buffer);
        }
        for lane in Lane::BOTH {
            self.map_row(lane, buffer);
        }
    }

    /// Text that does not fit the scene, or that would start on the walker, is left out whole.
    fn put(&self, x: i32, row: i32, text: &str, style: Style, buffer: &mut Buffer) {
        let theme = self.scene.theme;
        if x >= 0
            && x + text.width() as i32 <= self.stage.width
            && (0..self.stage.rows).contains(&row)
            && !self.is_behind_walker(x, row)
        {
            let style = Style::reset().patch(theme.ascii_style(style));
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
        let (row, stepped) = (stage.deck_row(lane), scene.column());
        let [tower, _] = stage.towers();
        self.put(
            (tower.start + tower.end) / 2,
            row,
            &lane.letter().to_string(),
            styles.tower,
            buffer,
        );

        for column in 1..=stage.columns {
            let pane = scene.pane(lane, column);
            let mark = match pane {
                Pane::Unknown | Pane::Passed => continue,
                Pane::Next => '?',
                Pane::Safe | Pane::Gilded => Mark::Safe.letter(),
                Pane::Cracked | Pane::Hole => Mark::Broken.letter(),
            };
            self.put(stage.middle(column), row, &mark.to_string(), (styles.pane)(pane), buffer);
        }
        for column in (0..=stepped).filter(|_| stepped > 0) {
            let border = match column {
                0 => "[",
                _ if column == stepped => "]",
                _ => "|",
            };
            self.put(stage.border(column), row, border, styles.border, buffer);
        }
    }

    fn ruler(&self, buffer: &mut Buffer) {
        let Self { scene, stage, styles, .. } = self;
        for column in 1..=stage.columns {
            let (x, is_current) = (stage.middle(column), column == scene.column());
            let is_numbered = stage.pitch > 2 || column == 1 || column % 5 == 0;
            if is_numbered {
                let (number, style) = (
                    column.to_string(),
                    if is_current { styles.ruler.bold() } else { styles.ruler },
                );
                // The last pane of the longest bridge can be the last cell.
                let x = if column == stage.columns && x + 1 == stage.width { x - 1 } else { x };
                self.put(x, stage.ruler_row, &number, style, buffer);
            }
        }
    }

    /// The furthest fall, while there is one to beat. Falling on the first column is no record.
    fn best(&self, buffer: &mut Buffer) {
        let Self { scene, stage, styles, .. } = self;
        let is_on_the_way = scene.act == Act::Playing && !scene.progress.has_fallen();
        let Some(column) =
            scene.progress.furthest_fall().filter(|&column| column > 1 && is_on_the_way)
        else {
            return;
        };
        let x = stage.middle(column as i32);
        let marker = format!("{}{column}", scene.theme.symbols().up);
        self.put(x - 1, stage.ruler_row, &marker, styles.best, buffer);
        if stage.ruler_row + 1 < stage.river_row {
            self.put(x - 1, stage.ruler_row + 1, scene.text.screen.furthest, styles.best, buffer);
        }
    }

    /// The latest attempts, as wakes in the river that end under the column where each ended.
    fn trails(&self, buffer: &mut Buffer) {
        let Self { scene, stage, styles, .. } = self;
        let words = &scene.text.result;
        // The crossing is the last trail, so that a win is never summed up by a fall.
        let crossing = (scene.act == Act::Finale(Outcome::Crossed)).then(|| {
            (scene.progress.attempts(), stage.columns, format!("O {}", words.across), styles.across)
        });
        // A fall joins the trails once the walker is in the water.
        let falls = scene.progress.falls();
        let is_falling = matches!(self.pose, Pose::Hopping | Pose::Teetering | Pose::Falling)
            && scene.progress.has_fallen();
        let falls = falls.iter().enumerate().rev().skip(is_falling.into()).map(|(index, fall)| {
            let style = if fall.kind == FallKind::Slip { styles.slip } else { styles.trail };
            (index + 1, fall.column as i32, format!("x {}", words.fall(fall.kind)), style)
        });

        // The first row of the river is the swimmer's.
        let rows = stage.river_row + 1..stage.rows;
        let newest_first =
            Vec::from_iter(crossing.into_iter().chain(falls).take(rows.len().min(MOST_TRAILS)));
        let first_row = rows.start + i32::from(rows.len() > MOST_TRAILS);
        for ((attempt, column, end, style), row) in newest_first.into_iter().rev().zip(first_row..)
        {
            self.trail(row, attempt, stage.middle(column), &end, style, buffer);
        }
    }

    fn trail(
        &self,
        row: i32,
        attempt: usize,
        end_x: i32,
        end: &str,
        style: Style,
        buffer: &mut Buffer,
    ) {
        let Self { scene, stage, styles, .. } = self;
        let mut name = format!(" {} ", (scene.text.screen.attempt)(attempt));
        if name.width() as i32 > stage.start {
            name = format!(" #{attempt} ");
        }
        let name_x = (stage.start - name.width() as i32).max(0);
        let start = name_x + name.width() as i32;
        // An end that is out of sight is drawn at the edge.
        let end_x = end_x.min(stage.width - end.width() as i32).max(start);
        let wake = styles.trail_symbol.repeat((end_x - start) as usize);
        self.put(name_x, row, &name, styles.trail, buffer);
        self.put(start, row, &format!("{wake}{end}"), style, buffer);
    }
}
