//! The words of the title: a prompt, the choice of a new bridge or today's, and the strip of days.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{Dialogue, Priority, STRIP_FROM};
use crate::app::{Choice, Setup};
use crate::core::Question;
use crate::history::{DailyStatus, Stats};
use crate::text::Text;
use crate::view::day_strip;
use crate::view::theme::{Role, Theme};
use crate::view::wrap::{last_cells, pad};

/// A longer entry shows its end.
const FIELD_CELLS: usize = 10;

impl Dialogue {
    pub(super) fn add_title(&mut self, setup: &Setup, stats: &Stats) {
        let Self { text, theme, width, .. } = *self;
        if stats.today() == DailyStatus::GaveUp {
            let phrases = text.daily.not_counted(stats.daily_streak > 0);
            self.add(Priority::UntilNotice, phrases, Role::Accent);
        } else {
            self.add(
                Priority::UntilNotice,
                &[text.game.greeting, text.screen.rule[0]],
                Role::Muted,
            );
        }
        match setup.choice(stats) {
            Choice::NewBridge => self.add_prompt(Question::Length),
            Choice::Daily => {
                self.add(Priority::Always, &[text.daily.prompt(stats.today())], Role::Strong)
            }
        }
        self.passages.push((Priority::Always, choices(setup, stats, text, theme, width)));

        if self.max_height >= STRIP_FROM && stats.best_daily_streak > 0 {
            let strip = day_strip::line(stats, text, theme, width);
            // A streak that has ended leaves its trace.
            let has_ended = stats.best_daily_streak > stats.daily_streak.max(1);
            let best = (text.daily.best_streak)(stats.best_daily_streak);
            let with_best = if has_ended { self.with_remark(&strip, &best) } else { None };
            self.passages.push((Priority::IfRoom, vec![with_best.unwrap_or(strip)]));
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
    let choices = [
        (Choice::NewBridge, text.action.new_bridge, field(setup, text, theme)),
        (Choice::Daily, text.action.daily, daily(stats, text)),
    ];
    // Both rows get the same two columns. A narrow window squeezes the gaps out.
    let label_width = choices.iter().map(|(_, label, _)| label.width()).max().unwrap_or(0);
    let value_width = choices.iter().map(|(.., value)| value.width()).max().unwrap_or(0);
    let gap = if label_width + value_width + 8 <= width.into() { " " } else { "" };

    Vec::from(choices.map(|(choice, label, value)| {
        let (pointer, style) = theme.button(choice == setup.choice(stats));
        let (label, value) = (pad(label, label_width), pad(&value, value_width));
        Span::styled(format!("{gap}{pointer}{gap}{label}{gap} {gap}{value}{gap}{gap}"), style)
            .into()
    }))
}

fn field(setup: &Setup, text: &Text, theme: Theme) -> String {
    let (symbols, entry) = (theme.symbols(), theme.escape(&setup.text()));
    let cursor = if setup.is_typed() { "_" } else { " " };
    let entry = format!("{:>2}{cursor}", last_cells(&entry, FIELD_CELLS));
    format!("{} {entry} {}  {}", symbols.left, symbols.right, text.screen.lengths)
}

fn daily(stats: &Stats, text: &Text) -> String {
    let status = text.daily.status(stats.today());
    match stats.daily_streak {
        0 | 1 => status.to_owned(),
        days => format!("{status}, {}", (text.daily.streak)(days)),
    }
}
