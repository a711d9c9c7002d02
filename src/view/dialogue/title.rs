//! The words of the title: a prompt, the choice of a new bridge or today's, and the strip of days.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{Dialogue, Priority, STRIP_FROM};
use crate::app::{Choice, Setup};
use crate::history::Stats;
use crate::text::Text;
use crate::view::day_strip;
use crate::view::theme::{Role, Theme};
use crate::view::wrap::{last_cells, pad};

/// A longer entry shows its end.
const FIELD_CELLS: usize = 10;

impl Dialogue {
    pub(super) fn add_title(&mut self, setup: &Setup, stats: &Stats) {
        let Self { text, theme, width, .. } = *self;
        if let Some(phrases) = text.daily.advice(stats.need_of_today(), stats) {
            self.add(Priority::UntilNotice, phrases, Role::Accent);
        } else {
            self.add(
                Priority::UntilNotice,
                &[text.game.greeting, text.screen.rule[0]],
                Role::Muted,
            );
        }
        match setup.choice(stats) {
            Choice::NewBridge => self.add_prompt(text.game.ask_length),
            Choice::Daily => self.add_prompt(&[text.daily.prompt(stats.status_of_today())]),
        }
        self.add_lines(Priority::Always, choices(setup, stats, text, theme, width));

        if self.max_height >= STRIP_FROM && stats.best_daily_streak > 0 {
            let strip = day_strip::line(stats, text, theme, width);
            // A streak that has ended leaves its trace.
            let has_ended = stats.best_daily_streak > stats.daily_streak.max(1);
            let best = (text.daily.best_streak)(stats.best_daily_streak);
            let with_best = if has_ended { self.with_remark(&strip, &best) } else { None };
            self.add_lines(Priority::IfRoom, vec![with_best.unwrap_or(strip)]);
        }
    }
}

fn choices(
    setup: &Setup,
    stats: &Stats,
    text: &Text,
    theme: Theme,
    width: u16,
) -> Vec<Line<'static>> {
    let (symbols, entry) = (theme.symbols(), theme.escape(&setup.text()));
    let length = format!("{} {:>2}", symbols.left, last_cells(&entry, FIELD_CELLS));
    let field = format!("{length}  {}  {}", symbols.right, text.screen.lengths);
    let choices = [
        (Choice::NewBridge, text.action.new_bridge, field),
        (Choice::Daily, text.action.daily, daily(stats, text)),
    ];
    // Both rows get the same two columns. A narrow window squeezes the gaps out.
    let label_width = choices.iter().map(|(_, label, _)| label.width()).max().unwrap_or(0);
    let value_width = choices.iter().map(|(.., value)| value.width()).max().unwrap_or(0);
    let gap = if label_width + value_width + 8 <= width.into() { " " } else { "" };

    let mut lines = Vec::new();
    for (choice, label, value) in choices {
        let (pointer, style) = theme.button(choice == setup.choice(stats));
        let label = format!("{gap}{pointer}{gap}{}{gap} {gap}", pad(label, label_width));
        let row = format!("{label}{}{gap}{gap}", pad(&value, value_width));
        lines.push(Span::styled(row, style).into());
    }
    lines
}

fn daily(stats: &Stats, text: &Text) -> String {
    let status = text.daily.status(stats.status_of_today());
    match stats.daily_streak {
        0 | 1 => status.to_owned(),
        days => format!("{status}, {}", (text.daily.streak)(days)),
    }
}
