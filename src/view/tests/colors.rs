//! Each look keeps to its colours and its characters, and all text can be read.

use ratatui::style::Modifier;

use super::*;
use crate::app::tests::press;
use crate::input_method::is_hangul;

const BASIC: Theme = Theme { colors: Colors::Basic, ..PIXEL };

/// Calls `check` on each visible cell of every screen and key frame, at several sizes.
fn for_every_cell(theme: Theme, mut check: impl FnMut(&Cell, &str)) {
    let screens = Language::ALL.into_iter().flat_map(every_screen).chain(key_frames());
    for (name, app) in screens {
        for (width, height) in [(30, 8), (40, 12), (60, 18), (80, 24), (120, 36), (200, 60)] {
            let (buffer, place) =
                (draw_at(&app, theme, width, height), format!("{name} at {width}x{height}"));
            let mut cells = buffer.content.iter();
            while let Some(cell) = cells.next() {
                check(cell, &place);
                if cell.cell_width() > 1 {
                    cells.next();
                }
            }
        }
    }
}

/// The contrast ratio of WCAG 2.
fn contrast(cell: &Cell) -> f64 {
    let (ink, background) = (luminance(cell.fg) + 0.05, luminance(cell.bg) + 0.05);
    ink.max(background) / ink.min(background)
}

fn assert_readable(cell: &Cell, place: &str) {
    // In the pixel look, the borders of the map recede into the frame of the bridge.
    let is_border = "[|]".contains(cell.symbol()) && cell.fg == Color::Indexed(239);
    if cell.symbol() != " " && !is_picture(cell) && !is_border {
        assert!(contrast(cell) >= 4.5, "{place}: {:.1} for {cell:?}", contrast(cell));
    }
}

#[test]
fn all_text_has_a_contrast_of_four_and_a_half() {
    for theme in [PIXEL, BASIC] {
        for_every_cell(theme, assert_readable);
    }
}

#[test]
fn on_every_day_and_under_every_sky_the_text_is_readable_and_the_colours_are_fixed() {
    for mut app in every_day() {
        let mut finale = app.clone();
        let mut apps = vec![app.clone()];
        press(&mut app, "DQ");
        press(&mut finale, &format!("{}↑", &PATH[2..10]));
        apps.extend([app, finale]);
        for app in &apps {
            // English has no wide characters but in the key bar, which is the last row.
            for cell in &draw_at(app, PIXEL, 80, 24).content[..80 * 23] {
                assert_readable(cell, &app.stats.date().to_string());
                assert!(matches!(cell.bg, Color::Indexed(22..)), "{}: {cell:?}", app.stats.date());
            }
        }
    }
}

#[test]
fn each_look_keeps_to_its_colours() {
    use Color::{Indexed, Reset};
    for_every_cell(PIXEL, |cell, place| {
        // The ink of a blank cell does not show.
        let has_fixed_ink = matches!(cell.fg, Indexed(22..)) || cell.symbol() == " ";
        assert!(has_fixed_ink && matches!(cell.bg, Indexed(22..)), "{place}: {cell:?}");
        assert!(!cell.modifier.contains(Modifier::REVERSED), "{place}: {cell:?}");
    });
    for_every_cell(BASIC, |cell, place| {
        assert!(matches!((cell.fg, cell.bg), (Indexed(..8), Indexed(..8))), "{place}: {cell:?}");
    });
    for_every_cell(ASCII, |cell, place| assert_eq!((cell.fg, cell.bg), (Reset, Reset), "{place}"));
}

#[test]
fn the_ascii_look_is_ascii_but_for_the_words() {
    for charset in [Charset::Ascii, Charset::AmbiguousIsWide] {
        for_every_cell(Theme { charset, ..PIXEL }, |cell, place| {
            assert!(
                cell.symbol().chars().all(|c| c.is_ascii() || is_hangul(c)),
                "{place}: {cell:?}"
            );
        });
    }
    let ascii = Theme { charset: Charset::Ascii, ..PIXEL };
    assert!(shown(&at(Language::English, "", 0), ascii, 80, 24).is_ascii());
}
