//! Lines of text that know how readily they give up their room.

use std::cmp::Reverse;

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::wrap::wrap;

/// The demand of a line that is never dropped.
pub const ALWAYS: u16 = 0;

pub struct Rows {
    width: usize,
    /// Each line with its demand: it is shown only if that many rows are left over.
    lines: Vec<(Line<'static>, u16)>,
}

impl Rows {
    pub fn new(width: u16) -> Self {
        Self { width: width.into(), lines: Vec::new() }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn line(&mut self, demand: u16, line: impl Into<Line<'static>>) {
        self.lines.push((line.into(), demand));
    }

    pub fn blank(&mut self, demand: u16) {
        self.line(demand, Line::default());
    }

    /// Text on as many lines as it needs.
    pub fn text(&mut self, demand: u16, text: &str, style: Style) {
        for line in wrap(text, self.width) {
            self.line(demand, Span::styled(line, style));
        }
    }

    /// Two phrases side by side, or one under the other.
    pub fn pair(&mut self, demand: u16, left: Span<'static>, right: Span<'static>) {
        let gap = Span::raw("    ");
        if left.width() + gap.width() + right.width() <= self.width {
            self.line(demand, vec![left, gap, right]);
        } else {
            self.line(demand, left);
            self.line(demand, right);
        }
    }

    /// The lines that `height` rows can afford. The most demanding go first, a whole text at once.
    pub fn fit(mut self, height: u16) -> Vec<Line<'static>> {
        let mut demands = Vec::from_iter(self.lines.iter().map(|&(_, demand)| demand));
        demands.sort_by_key(|&demand| Reverse(demand));
        for demand in demands {
            if demand != ALWAYS && self.lines.len() + usize::from(demand) > usize::from(height) {
                self.lines.retain(|&(_, other)| other != demand);
            }
        }
        self.lines.into_iter().map(|(line, _)| line).collect()
    }
}
