//! The words of a result: the verdict, the score, the news, what comes next, and the buttons.

use ratatui::layout::Size;
use ratatui::text::{Line, Span};

use super::buttons::{self, Button};
use super::{Dialogue, Priority, STRIP_FROM, WIDE_FROM};
use crate::app::{App, ResultButton, ResultScreen};
use crate::history::{DailyNeed, Stats};
use crate::text::result;
use crate::view::day_strip;
use crate::view::header::Header;
use crate::view::scene::Scene;
use crate::view::theme::Role;
use crate::view::wrap::flow;

/// With this many rows to share, the strip of days can have a row to itself.
const OWN_ROW_FROM: u16 = STRIP_FROM + 2;
/// With less between them, two phrases of the score read as one.
const GAP: &str = "    ";
/// A result asks no question, and with nothing before it the cursor looks like one more button.
const PROMPT_MARK: &str = " > ";

impl Dialogue {
    pub(super) fn add_result(&mut self, app: &App, screen: &ResultScreen, shared: Size) {
        let (text, result, today) = (self.text, &screen.result, app.stats.date());
        let verdict = result::verdict_and_attempts(text, &result.finished);
        let verdict_gap = if self.width >= WIDE_FROM { GAP } else { "  " };
        self.add_lines(Priority::Always, self.columns(&verdict, verdict_gap, Role::Strong));

        let (mut score, score_index) = (result::score(text, result), self.passages.len());
        self.add_lines(Priority::IfRoom, self.columns(&score, GAP, Role::Text));

        if let Some(advice) = text.daily.advice(screen.need, &app.stats) {
            self.add(Priority::IfRoom, advice, Role::Accent);
        } else if let Some(news) = result::news(text, result, today) {
            self.add(Priority::UntilNotice, &[news], Role::Accent);
        }

        // Word of the new daily would lead the player away from a day that can still be saved.
        if let Some(next_daily) = result::next_daily(text, result, &app.stats)
            && screen.need != DailyNeed::EarlierDay
        {
            self.add_days(&app.stats, next_daily);
        } else if !app.stats.has_played_a_daily && result.fault.is_none() {
            self.add(Priority::UntilNotice, &[text.daily.invitation], Role::Muted);
        }
        let choices = Vec::from_iter(screen.buttons().into_iter().map(|button| Button {
            key: button.letter(),
            label: match button {
                ResultButton::Copy => text.action.copy,
                ResultButton::TimeTrial => text.action.time_trial,
                ResultButton::Practise => text.action.practise,
                ResultButton::NewBridge => text.action.new_bridge,
                ResultButton::TodaysBridge => text.action.todays_bridge,
                ResultButton::Quit => text.action.quit,
            },
            is_selected: button == screen.selected,
        }));
        let theme = self.theme;
        self.add_before_cursor(PROMPT_MARK, |width| buttons::lines(&choices, theme, width));

        // Where the scene has room to say "Flawless" in large letters, the words do not repeat it.
        let scene_height = shared.height.saturating_sub(Header::HEIGHT + self.height());
        if Scene::has_room_for_banner(shared.width, scene_height) {
            score.retain(|phrase| phrase != text.result.flawless);
            self.passages[score_index].lines = self.columns(&score, GAP, Role::Text);
        }
    }

    /// The strip of days where it fits, and then when the next daily comes.
    fn add_days(&mut self, stats: &Stats, next_daily: &str) {
        let strip = day_strip::line(stats, self.text, self.theme, self.width);
        if let Some(both) = self.with_remark(&strip, next_daily) {
            return self.add_lines(Priority::UntilNotice, vec![both]);
        }
        if self.max_height >= OWN_ROW_FROM {
            self.add_lines(Priority::UntilNotice, vec![strip]);
        }
        self.add(Priority::UntilNotice, &[next_daily], Role::Muted);
    }

    /// Puts `phrases` side by side where they fit.
    fn columns(&self, phrases: &[String], gap: &'static str, role: Role) -> Vec<Line<'static>> {
        let spans =
            phrases.iter().map(|phrase| Span::styled(phrase.clone(), self.theme.style(role)));
        flow(spans, gap, self.width)
    }
}
