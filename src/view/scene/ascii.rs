//! The ASCII look: the scene in characters, in the basic colours or none.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::labels::LabelStyles;
use super::scale::Scale;
use super::stage::Stage;
use super::walker::{self, Extent, Pose, Walker};
use super::{Act, Pane, Scene};
use crate::core::{Lane, Outcome};
use crate::view::theme::basic::{BLACK, CYAN, GREEN, RED, WHITE, YELLOW};
use crate::view::theme::{Role, on};

const PAVILION: &[&str] = &[r" __/^\__ ", r"'-------'", " |     | ", " |     | ", " |     | "];
/// The hat of each fall, afloat.
const HAT: &[&str] = &["_n_"];
const FLAG: &[&str] = &["|>", "| "];

/// The usual figure, then the one for the small scale.
fn figure(pose: Pose) -> [&'static [&'static str]; 2] {
    match pose {
        Pose::Standing => [&[" o ", r"/|\", r"/ \"], &[" o ", r"/^\"]],
        Pose::Hopping => [&[" o ", "-|-", "< >"], &["_o_", "< >"]],
        Pose::Bracing => [&["_o_", " | ", r"/ \"], &["-o-", r"/ \"]],
        Pose::Teetering => [&[r"\o ", r" |\", "/  "], &[r"\o_", " | "]],
        Pose::Falling | Pose::Cheering => [&[r"\o/", " | ", r"/ \"], &[r"\o/", r"/ \"]],
        Pose::Swimming => [&[r"\o/"]; 2],
        Pose::Rowing => [&["   o/  ", r"\_____/"], &[r"\_o/_/"]],
    }
}

pub fn paint(
    scene: &Scene,
    stage: &Stage,
    walker: Walker,
    area: Rect,
    buffer: &mut Buffer,
) -> (LabelStyles, Extent) {
    buffer.set_style(area, scene.theme.style(Role::Page));
    let mut page = Page { scene, area, buffer };
    let (upper, lower) = (stage.deck_row(Lane::Upper), stage.deck_row(Lane::Lower));
    let (ground, river) = (stage.ground_y() / 2, stage.river_y / 2);

    // Stars or rain, below the banner.
    let sky = stage.banner_ys().end / 2..upper - 1;
    match scene.act {
        Act::Finale(Outcome::Crossed) => page.scatter(sky, '*', YELLOW),
        Act::Finale(Outcome::GaveUp) => page.scatter(sky, '/', CYAN),
        Act::Title | Act::Playing => {}
    }
    if stage.banner_zoom > 0 {
        page.banner(stage.width / 2, stage.banner_ys().start / 2);
    }
    page.fill(0..stage.width, river..river + 1, '~', CYAN);
    page.scatter(river + 1..area.height.into(), '~', CYAN);
    for bank in [0..stage.start, stage.end()..stage.width] {
        page.fill(bank.clone(), ground..ground + 1, '=', GREEN);
        page.fill(bank, ground + 1..river, ':', WHITE);
    }
    let top = (upper - stage.scale.pick([2, 6, 9])).max(stage.banner_ys().end / 2).min(upper);
    for tower in stage.towers() {
        page.fill(tower, top..lower + 1, '#', WHITE);
    }
    // The tallest figure takes three rows.
    page.cable(stage, top..if scene.act == Act::Playing { upper - 4 } else { upper });
    if let Some((scale, x)) = stage.pavilion() {
        page.picture(x, ground, scale.pick([FLAG, PAVILION, PAVILION]), YELLOW);
    }
    for (x, nth) in walker::floating_hats(scene, stage) {
        page.picture(x, river + 1 + nth, HAT, WHITE);
    }
    for lane in Lane::BOTH {
        let row = stage.deck_row(lane);
        page.fill(stage.start..stage.end(), row..row + 1, ' ', CYAN);
        for column in 1..=stage.columns {
            let pane = scene.pane(lane, column);
            for x in stage.pane(column) {
                // With no borders, only the gaps tell one pane from the next.
                let is_glass = stage.has_borders() || x == stage.middle(column);
                let symbol = if pane == Pane::Unknown && is_glass { '=' } else { ' ' };
                page.put(x, row, symbol, pane_style(pane));
            }
        }
    }
    let extent = if walker.fits(stage) { page.walker(walker, stage) } else { Extent::default() };
    (label_styles(), extent)
}

fn label_styles() -> LabelStyles {
    let text = on(WHITE, BLACK);
    LabelStyles { pane: pane_style, border: text, tower: text.reversed(), ruler: text }
}

fn pane_style(pane: Pane) -> Style {
    match pane {
        Pane::Unknown | Pane::Passed => on(CYAN, BLACK),
        Pane::Next => on(YELLOW, BLACK).bold(),
        Pane::Safe => on(CYAN, BLACK).reversed(),
        Pane::Gilded => on(YELLOW, BLACK).reversed(),
        Pane::Cracked | Pane::Hole => on(WHITE, RED).bold(),
    }
}

/// Draws characters in the scene's area, and drops those outside it.
struct Page<'a> {
    scene: &'a Scene<'a>,
    area: Rect,
    buffer: &'a mut Buffer,
}

impl Page<'_> {
    fn put(&mut self, x: i32, row: i32, symbol: char, style: Style) {
        if (0..self.area.width.into()).contains(&x) && (0..self.area.height.into()).contains(&row) {
            let style = Style::reset().patch(self.scene.theme.with_usable_colors(style));
            self.buffer[(self.area.x + x as u16, self.area.y + row as u16)]
                .set_char(symbol)
                .set_style(style);
        }
    }

    fn fill(&mut self, xs: Range<i32>, rows: Range<i32>, symbol: char, color: u8) {
        rows.for_each(|row| xs.clone().for_each(|x| self.put(x, row, symbol, on(color, BLACK))));
    }

    /// Centred on `x`, and standing on the row `ground`. Spaces are see-through.
    fn picture(&mut self, x: i32, ground: i32, lines: &[&str], color: u8) {
        for (line, row) in lines.iter().zip(ground - lines.len() as i32..) {
            let symbols = line.chars().zip(x - line.len() as i32 / 2..);
            symbols
                .filter(|&(symbol, _)| symbol != ' ')
                .for_each(|(symbol, x)| self.put(x, row, symbol, on(color, BLACK)));
        }
    }

    /// Centred on `x`. Each character stands for two pixels, one above the other.
    fn banner(&mut self, x: i32, top: i32) {
        let style = on(if self.scene.is_banner_gold { YELLOW } else { CYAN }, BLACK).bold();
        let rows = self.scene.text.banners.rows(self.scene.banner);
        for (two_rows, row) in rows.chunks_exact(2).zip(top..) {
            let pixels = two_rows[0].chars().zip(two_rows[1].chars());
            for (pair, x) in pixels.zip(x - two_rows[0].len() as i32 / 2..) {
                match pair {
                    ('#', '#') => self.put(x, row, '#', style),
                    ('#', _) => self.put(x, row, '"', style),
                    (_, '#') => self.put(x, row, 'm', style),
                    _ => {}
                }
            }
        }
    }

    fn walker(&mut self, walker: Walker, stage: &Stage) -> Extent {
        let lines = figure(walker.pose)[usize::from(stage.scale == Scale::Small)];
        // From pixels to rows. A swimmer sinks no lower than the one row of the river.
        let row = (walker.y + 1).div_euclid(2);
        let (ground, reach) = (row.min(stage.river_y / 2 + 1), lines[0].len() as i32 / 2);
        self.picture(walker.x, ground, lines, YELLOW);
        Extent {
            xs: walker.x - reach..walker.x + reach + 1,
            rows: ground - lines.len() as i32..ground,
        }
    }

    fn scatter(&mut self, rows: Range<i32>, symbol: char, color: u8) {
        for row in rows {
            let xs = (row * row * 5 % 17..self.area.width.into()).step_by(17);
            xs.for_each(|x| self.put(x, row, symbol, on(color, BLACK)));
        }
    }

    /// Three characters of different heights give three steps to a row.
    fn cable(&mut self, stage: &Stage, rows: Range<i32>) {
        for x in (stage.start..stage.end()).filter(|_| !rows.is_empty()) {
            let depth = stage.sag_at(x, 3 * rows.len() as i32 - 2);
            self.put(
                x,
                rows.start + depth / 3,
                ['\'', '-', '.'][depth as usize % 3],
                on(WHITE, BLACK),
            );
        }
    }
}
