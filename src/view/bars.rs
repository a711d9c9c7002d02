//! The header with the state of the game, and the footer with its keys.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::View;
use super::theme::tone;
use crate::app::{Mode, Overlay, Screen};
use crate::core::{Decision, Lane};

/// A key and what it does.
type KeyHint = (&'static str, &'static str);

impl View<'_> {
    pub(super) fn render_header(self, area: Rect, buffer: &mut Buffer) {
        let Self { app, text, theme } = self;
        buffer.set_style(area, theme.on(tone::TEXT, tone::BAR));
        let area = area.inner(Margin::new(1, 0));
        let title = match (&app.screen, &app.mode) {
            (Screen::Result(..), _) => text.game.heading,
            (_, Mode::Free) => text.title,
            (_, Mode::Daily) => text.action.daily,
            (_, Mode::Replay(playback)) if playback.is_paused => text.screen.paused,
            (_, Mode::Replay(_)) => text.screen.replay,
        };
        Span::styled(title, theme.bold(tone::GOLD)).render(area, buffer);

        if let Some(game) = app.screen.game() {
            let progress = game.progress();
            let crossed = progress.steps().len() - usize::from(progress.has_fallen());
            let attempt = (text.screen.attempt)(progress.attempts());
            let status = format!("{attempt}   {crossed:>2} / {}", progress.length());
            Line::from(status).right_aligned().render(area, buffer);
        }
    }

    pub(super) fn render_footer(self, area: Rect, buffer: &mut Buffer) {
        buffer.set_style(area, self.theme.on(tone::MUTED, tone::BAR));
        let (all, brief) = self.own_keys();
        let (all, brief) = (all.as_slice(), brief.as_slice());
        let layouts = [(all, "    "), (all, "  "), (brief, "  "), (brief, " ")];
        let mut lines = layouts.into_iter().map(|(own, gap)| self.key_line(own, gap));
        if let Some(line) = lines.find(|line| line.width() <= area.width.into()) {
            line.centered().render(area, buffer);
        }
    }

    /// The keys of whatever is on top, and the one to show where they do not all fit.
    fn own_keys(self) -> (Vec<KeyHint>, Option<KeyHint>) {
        let action = &self.text.action;
        let buttons = |first, second| {
            (vec![first, second, ("◂▸ Enter", action.choose)], Some(("◂▸ Enter", "")))
        };
        let arrows_then_enter =
            |arrows, enter| (vec![("▴▾", arrows), ("Enter", enter)], Some(("Enter", enter)));
        match (&self.app.overlay, &self.app.mode, &self.app.screen) {
            (Some(Overlay::Menu(_)), ..) => arrows_then_enter(action.choose, action.confirm),
            (Some(_), ..) => (Vec::new(), None),
            (None, Mode::Replay(playback), _) if self.app.is_replaying() => {
                let space = ("Space", if playback.is_paused { action.play } else { action.pause });
                (vec![space, ("Q", action.quit)], Some(space))
            }
            (None, _, Screen::Setup(_)) => arrows_then_enter(action.length, action.start),
            (None, _, Screen::Crossing(_)) => (
                vec![("▴ U", action.lane(Lane::Upper)), ("▾ D", action.lane(Lane::Lower))],
                Some(("▴▾", action.step)),
            ),
            (None, _, Screen::RetryPrompt(..)) => buttons(
                ("R", action.decision(Decision::Retry)),
                ("Q", action.decision(Decision::GiveUp)),
            ),
            (None, _, Screen::Result(..)) => buttons(("N", action.new_bridge), ("Q", action.quit)),
        }
    }

    fn key_line(self, own: &[KeyHint], gap: &'static str) -> Line<'static> {
        let Self { app, text, theme } = self;
        let other = app.language.next().text();
        let tab = ("Tab", if theme.ascii { other.ascii_name } else { other.name });
        let everywhere: &[KeyHint] = match app.overlay {
            Some(_) => &[tab, ("Esc", text.action.close)],
            None => &[("?", text.action.help), tab, ("Esc", text.action.menu)],
        };
        let spans = own.iter().chain(everywhere).flat_map(|&(key, label)| {
            [gap.into(), Span::styled(key, theme.bold(tone::GOLD)), " ".into(), label.into()]
        });
        spans.skip(1).collect()
    }
}
