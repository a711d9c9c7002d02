//! The panes and their numbers. As far as the walker has come, each deck reads as a row of the map.

use ratatui::style::Style;

use super::walker::{CRACKED, LANDED};
use super::{Act, Scene};
use crate::app::Motion;
use crate::core::{Lane, Mark};
use crate::view::theme::{Colors, tone};

impl Scene<'_> {
    pub(super) fn decks(&mut self) {
        let theme = self.canvas.theme;
        let stepped = self.column();
        for lane in Lane::BOTH {
            let y = self.levels.deck(lane);
            self.canvas.fill(self.span.start..self.span.end(), y, tone::GIRDER);
            for column in 1..=self.span.columns {
                let ([left, middle, right], style) = self.pane(lane, column);
                let center = self.span.middle(column);
                for x in self.span.pane(column) {
                    let glyph = [left, middle, right][(x - center + 1) as usize];
                    self.canvas.put(x, y, glyph, style);
                }
            }
            // The longest map is one cell too wide for the narrowest screen: both brackets go.
            let is_closed = self.span.border(stepped) < self.width;
            for column in (0..=stepped).filter(|_| stepped > 0) {
                let border = match column {
                    0 if is_closed => '[',
                    0 => ' ',
                    _ if column == stepped => ']',
                    _ => '|',
                };
                self.canvas.put(self.span.border(column), y, border, theme.ink(tone::TEXT));
            }
        }
    }

    fn pane(&self, lane: Lane, column: i32) -> ([char; 3], Style) {
        let theme = self.canvas.theme;
        let is_next =
            self.act == Act::Playing && !self.progress.has_fallen() && column == self.column() + 1;
        let is_cracking =
            self.time_in(Motion::Fall).is_some_and(|t| (LANDED..CRACKED).contains(&t));
        let glass = if self.is_swept(column) {
            theme.lit(tone::FLASH)
        } else {
            theme.on(tone::SHEEN, tone::GLASS)
        };
        match self.progress.mark(lane, column as usize) {
            Some(Mark::Broken) if is_cracking => (['>', 'X', '<'], theme.lit(tone::FLASH)),
            Some(mark) => {
                let ground = match mark {
                    Mark::Broken => tone::BROKEN,
                    Mark::Safe if self.is_gilded(column) => tone::SELECTED,
                    Mark::Safe => tone::SAFE,
                };
                ([' ', mark.letter(), ' '], theme.lit(ground))
            }
            None if column <= self.column() => ([' '; 3], glass),
            None if is_next && theme.colors == Colors::None => {
                (['(', '?', ')'], theme.bold(tone::NEXT))
            }
            None if is_next => ([' ', '?', ' '], theme.lit(tone::NEXT)),
            None => (['░'; 3], glass),
        }
    }

    /// The column numbers, and the marker at the furthest fall.
    pub(super) fn ruler(&mut self) {
        if !self.levels.has_ruler || self.act == (Act::Title { has_length: false }) {
            return;
        }
        let (theme, y) = (self.canvas.theme, self.levels.ruler());
        let (span, current) = (&self.span, self.column());
        let is_numbered = |column| span.pitch > 2 || column == 1 || column % 5 == 0;
        for column in (1..=span.columns).filter(|&column| is_numbered(column)) {
            let style =
                if column == current { theme.bold(tone::BRIGHT) } else { theme.ink(tone::TEXT) };
            let number = column.to_string();
            let x = span.middle(column);
            // The last pane can be the last cell; any other number at the edge is left out.
            let overhang = x + number.len() as i32 - self.width;
            if x >= 0 && (overhang <= 0 || span.pitch == 2) {
                self.canvas.write(x - overhang.max(0), y, &number, style);
            }
        }

        if let (Act::Playing, Some(column)) = (self.act, self.progress.furthest_fall()) {
            let x = span.middle(column as i32) - 1;
            self.canvas.write(x, y, &format!("▴{column}"), theme.bold(tone::GOLD));
            // A falling walker would cut the label's wide letters in half.
            if self.levels.gap > 0 && self.time_in(Motion::Fall).is_none() {
                self.canvas.write(x, y + 1, self.text.screen.furthest, theme.bold(tone::GOLD));
            }
        }
    }
}
