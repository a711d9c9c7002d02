//! The terminal's cursor, at which an input method shows the letter that it is composing.

use super::*;
use crate::app::Screen;

/// The row of the cursor, with `__` in the two cells that a letter would take. `None` if the cursor
/// is hidden.
fn row_of_cursor(app: &App, theme: Theme, width: u16, height: u16) -> Option<String> {
    let terminal = terminal_after(app, theme, width, height);
    let backend = terminal.backend();
    let cursor = backend.cursor_visible().then(|| backend.cursor_position())?;
    let mut buffer = backend.buffer().clone();
    for x in [cursor.x, cursor.x + 1] {
        let cell = buffer.cell_mut((x, cursor.y)).expect("the letter is outside the window");
        assert_eq!(cell.symbol(), " ", "the letter covers text at {width}x{height}");
        cell.set_char('_');
    }
    text_of(&buffer).lines().nth(cursor.y.into()).map(|row| row.trim().to_owned())
}

/// What may stand just before the cursor on this screen, with the cursor's cells.
fn ends_of_question(app: &App) -> Vec<String> {
    match &app.screen {
        Screen::Setup(_) => vec![". __".to_owned()],
        Screen::Crossing(..) => vec!["D) __".to_owned()],
        Screen::RetryPrompt(..) => vec![": Q) __".to_owned()],
        Screen::Result(_) => vec![" > __".to_owned(), " >__".to_owned()],
        Screen::Replay(_) => Vec::new(),
    }
}

#[test]
fn every_screen_that_takes_a_letter_has_the_cursor_and_two_free_cells_after_its_question() {
    for (name, app) in Language::ALL.into_iter().flat_map(every_screen) {
        let asks = app.overlay.is_none() && !matches!(app.screen, Screen::Replay(_));
        for (width, height) in (40..=84).flat_map(|width| [(width, 12), (width, 24)]) {
            let row = row_of_cursor(&app, PIXEL, width, height);
            assert_eq!(row.is_some(), asks, "{name} at {width}x{height}");
            let Some(row) = row else { continue };
            let is_after_question = ends_of_question(&app).iter().any(|end| row.contains(end));
            assert!(is_after_question, "{name} at {width}x{height}: {row}");
        }
    }
}

#[test]
fn on_the_title_the_cursor_follows_the_prompt_of_either_row() {
    let row = |keys| row_of_cursor(&at(Language::English, keys, 0), ASCII, 40, 12).unwrap();
    assert_eq!(row("12"), "Enter the length of the bridge. __");
    assert_eq!(row("↓"), "Press Enter to cross today's bridge. __");
}

#[test]
fn on_a_result_the_prompt_mark_closes_up_before_it_would_cost_a_row() {
    let app = at(Language::Korean, "3⏎DQ", LONG_AFTER);
    let row = |width| row_of_cursor(&app, PIXEL, width, 12).unwrap();
    assert_eq!(row(42), "복사 (C)  ►새 다리 (N)   끝내기 (Q)  > __");
    assert_eq!(row(40), "복사 (C)  ►새 다리 (N)   끝내기 (Q) >__");
}

#[test]
fn a_window_that_is_too_small_has_no_cursor() {
    assert_eq!(row_of_cursor(&at(Language::English, "", 0), PIXEL, 39, 12), None);
}
