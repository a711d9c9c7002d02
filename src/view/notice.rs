//! An error, a hint or a warning, as lines of the dialogue.

use ratatui::text::Line;

use super::theme::{Role, Theme};
use super::wrap::{first_cells, last_cells, wrap};
use crate::app::Notice;
use crate::text::Text;
use crate::text::warning::{self, WARN};

/// Enough for 32 wide characters, which is the most that the smallest screen has room for.
const ECHO_CELLS: usize = 64;
/// A long path loses its start, because the end of a cause says what went wrong.
const CAUSE_CELLS: usize = 76;

pub fn lines(notice: &Notice, text: &Text, theme: Theme, width: u16) -> Vec<Line<'static>> {
    let alert = |phrases: &[String]| wrap(phrases, width, theme.style(Role::Alert));
    let remark = |phrases: &[&str]| wrap(phrases, width, theme.style(Role::Accent));
    match notice {
        Notice::Rejected(error, hint) => {
            let echo = theme.escape(error.input());
            let mut lines =
                alert(&text.game.error(error.question(), first_cells(&echo, ECHO_CELLS)));
            lines.extend(remark(hint.map(|hint| text.hint.on_screen(hint)).as_slice()));
            lines
        }
        Notice::Hint(hint) => remark(&[text.hint.on_screen(*hint)]),
        Notice::NotSaved(error) => alert(&[
            format!("{WARN} {}", text.failure.not_saved),
            short_cause(&warning::cause(text, error), theme),
        ]),
        Notice::RecordsFault(fault) => {
            let cause = short_cause(&warning::records_fault(text, fault), theme);
            alert(&[format!("{WARN} {}", text.failure.not_read), cause])
        }
        Notice::Copied { is_confirmed: true } => remark(&[text.screen.copied]),
        Notice::Copied { is_confirmed: false } => remark(text.screen.copy_unconfirmed),
    }
}

pub fn short_cause(cause: &str, theme: Theme) -> String {
    let cause = theme.escape(cause);
    let end = last_cells(&cause, CAUSE_CELLS);
    if end.len() < cause.len() { format!("...{end}") } else { cause }
}
