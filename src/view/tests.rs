//! What reaches the screen. Seed 42 gives the bridge `UDUUUUDUDUUUUDDUDDUD`.

use std::collections::BTreeSet;
use std::time::Duration;

use proptest::prelude::*;
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::app::tests::{any_keys, press, seeded};
use crate::app::{Msg, Notice};
use crate::core::{Case, Lane, played_on};
use crate::history::{Stats, Unreadable};
use crate::text::Language;

const PATH: &str = "UDUUUUDUDUUUUDDUDDUD";
const FULL: Theme = Theme { colors: Colors::Full, ascii: false };
const LONG_AFTER: u64 = 5_000;

/// The game `millis` after the last of `keys`.
fn at(language: Language, keys: &str, millis: u64) -> App {
    let mut app = App::new(language, Case::Strict, true);
    press(&mut app, 42, keys);
    app.update(Msg::Tick(Duration::from_millis(millis)));
    app
}

fn history() -> Stats {
    Stats {
        games: 16,
        crossed: 13,
        gave_up: 2,
        abandoned: 1,
        attempts: 104,
        unlucky: 55,
        slips: 36,
        flawless_run: 2,
        best_flawless_run: 3,
        longest_flawless: Some(12),
        best_pace: None,
        daily_streak: 4,
        recent_slips: vec![7, 4, 6, 3, 4, 2, 3, 1, 0, 2, 0, 0],
        unreadable: 1,
        unreadable_lines: Unreadable { damaged: 1, ..Unreadable::default() },
    }
}

/// Every screen and overlay, each with the most that it can have to say.
fn every_screen(language: Language) -> Vec<(&'static str, App)> {
    let keys = |keys: &str| at(language, keys, LONG_AFTER);
    let then = |mut app: App, msg| {
        app.update(msg);
        app
    };
    let wide = "가".repeat(40);
    let cause = format!("/{wide}/games.jsonl: No space left on device (os error 28)");
    let stats = |stats| then(keys(""), Msg::Stats(stats));
    vec![
        ("title", keys("")),
        ("bad length", keys(&format!("{wide}⏎"))),
        ("crossing", keys("20⏎DRDRUDUUUUURUDUUUUDUDUUU")),
        ("retry prompt", keys("8⏎UDDr")),
        ("paste", then(keys("8⏎UDD"), Msg::Paste(wide.clone()))),
        ("flawless", keys(&format!("20⏎DR{PATH}"))),
        ("gave up", keys("8⏎UDDRUUQㅂ")),
        ("not saved", then(keys(&format!("20⏎{PATH}")), Msg::SaveFailed(cause.clone()))),
        (
            "replay",
            then(
                keys(""),
                Msg::Replay(
                    played_on(crate::core::Bridge::new(42, crate::core::Length::nearest(3)), "UDU")
                        .game()
                        .clone(),
                ),
            ),
        ),
        ("help", keys("8⏎U?")),
        ("menu", keys("8⏎U⎋↓")),
        ("statistics", stats(Ok(history()))),
        ("no statistics", stats(Ok(Stats::default()))),
        ("unread statistics", stats(Err(cause))),
    ]
}

fn key_frames() -> Vec<(&'static str, App)> {
    let frames = [
        ("hop", "8⏎UDUU", 20),
        ("crack", "8⏎UDUD", 120),
        ("fall", "8⏎UDUUUUU", 320),
        ("splash", "8⏎UDUD", 500),
        ("sweep", "8⏎UDUUUUDU", 450),
    ];
    frames.map(|(name, keys, millis)| (name, at(Language::English, keys, millis))).into()
}

fn draw(app: &App, theme: Theme, width: u16, height: u16) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, width, height));
    View::new(app, theme).render(buffer.area, &mut buffer);
    buffer
}

/// As a terminal shows it: a wide glyph hides the next cell. Solid blocks become `solid`.
fn text_of(buffer: &Buffer, solid: &str) -> String {
    let mut text = String::new();
    for row in buffer.content.chunks(buffer.area.width.max(1).into()) {
        let mut cells = row.iter();
        while let Some(cell) = cells.next() {
            let is_solid = cell.symbol() == " " && cell.modifier.contains(Modifier::REVERSED);
            text += if is_solid { solid } else { cell.symbol() };
            if cell.symbol().len() > 1 && cell.symbol().width() > 1 {
                assert!(cells.next().is_some(), "a wide glyph hangs over the edge:\n{text}");
            }
        }
        text.truncate(text.trim_end_matches(' ').len());
        text.push('\n');
    }
    text
}

/// With no colours, the text is the whole look.
fn gallery(apps: &[(&str, App)], width: u16, height: u16) -> String {
    let theme = Theme { colors: Colors::None, ascii: false };
    let picture = |app| text_of(&draw(app, theme, width, height), "█");
    apps.iter().map(|(name, app)| format!("==== {name}\n{}", picture(app))).collect()
}

#[test]
fn every_screen_keeps_its_look() {
    for language in Language::ALL {
        for (width, height) in [(80, 24), (40, 12)] {
            let name = format!("{}_{width}x{height}", language.code());
            insta::assert_snapshot!(name, gallery(&every_screen(language), width, height));
        }
    }
}

#[test]
fn every_effect_keeps_its_look() {
    insta::assert_snapshot!("effects", gallery(&key_frames(), 60, 24));
}

#[test]
fn the_colours_keep_their_look() {
    let app = at(Language::English, "3⏎DRU", LONG_AFTER);
    insta::assert_debug_snapshot!("colours", draw(&app, FULL, 40, 12));
}

/// What no size may cut off.
fn essentials(app: &App) -> Vec<String> {
    let text = app.language.text();
    let mut phrases = vec!["Esc".to_owned()];
    if app.overlay.is_some() {
        return phrases;
    }
    phrases.extend(app.screen.question().map(|question| text.game.prompt(question).to_owned()));
    if let Screen::Result(finished, _) = &app.screen {
        phrases.push(text.game.verdict(finished.outcome()).to_owned());
        phrases.push((text.game.attempts)(finished.game().progress().attempts()));
        phrases.push(text.action.quit.to_owned());
    }
    match &app.notice {
        Some(Notice::Rejected(error, hint)) => {
            phrases.push(text.game.error(error.question(), error.input()));
            phrases.extend(hint.map(|hint| dialogue::hint_text(text, hint).to_owned()));
        }
        Some(Notice::NotSaved(_)) => {
            phrases.extend([text.trouble.not_saved, "No space left on device"].map(String::from));
        }
        Some(Notice::Hint(hint)) => phrases.push(dialogue::hint_text(text, *hint).to_owned()),
        None => {}
    }
    phrases
}

fn sweep_sizes(language: Language) {
    let squeeze = |text: &str| text.replace([' ', '\n'], "");
    for (name, app) in every_screen(language) {
        let essentials = Vec::from_iter(essentials(&app).iter().map(|phrase| squeeze(phrase)));
        for (width, height) in (0..=120).flat_map(|w| (0..=40).map(move |h| (w, h))) {
            let shown = text_of(&draw(&app, FULL, width, height), " ");
            let squeezed = squeeze(&shown);
            let is_whole = match (width, height) {
                (40.., 12..) => essentials.iter().all(|phrase| squeezed.contains(phrase)),
                (5.., 1..) => shown.starts_with("40x12"),
                _ => true,
            };
            assert!(is_whole, "{name} at {width}x{height}:\n{shown}");
        }
    }
}

#[test]
fn no_size_cuts_anything_essential_in_korean() {
    sweep_sizes(Language::Korean);
}

#[test]
fn no_size_cuts_anything_essential_in_english() {
    sweep_sizes(Language::English);
}

#[test]
fn the_decks_read_as_the_rows_of_the_map() {
    for keys in ["9⏎UDU", "9⏎UDUD", "19⏎UDUUUUDUDUUUUDDUDDU"] {
        let app = at(Language::Korean, keys, 0);
        let shown = text_of(&draw(&app, FULL, 80, 24), " ");
        for lane in Lane::BOTH {
            assert!(shown.contains(&app.screen.game().unwrap().progress().row(lane)), "{shown}");
        }
    }
}

#[test]
fn the_smallest_result_shows_all_twenty_columns() {
    for language in Language::ALL {
        let app = at(language, &format!("20⏎{PATH}"), LONG_AFTER);
        let shown = text_of(&draw(&app, FULL, 40, 12), " ");
        assert!(shown.contains("O| |O|O|O|O| |O| |O|O|O|O| | |O| | |O|\n"), "{shown}");
        assert!(shown.contains(" |O| | | | |O| |O| | | | |O|O| |O|O| |O\n"), "{shown}");
    }
}

#[test]
fn the_smallest_result_keeps_the_score_the_seed_and_the_luck() {
    let mut app = at(Language::Korean, "", 0);
    press(&mut app, u64::MAX, "20⏎DUUDUDUDUUDUUDDDUDDUQ");
    let shown = text_of(&draw(&app, FULL, 40, 12), " ");
    for phrase in ["최종 게임 결과", "불운 1, 실수 0", "18446744073709551615", "상위 0.0020%"]
    {
        assert!(shown.contains(phrase), "{shown}");
    }
}

#[test]
fn the_scene_scrolls_to_keep_the_walker_and_the_next_panes_in_sight() {
    for steps in 0..20 {
        let app = at(Language::English, &format!("20⏎{}", &PATH[..steps]), LONG_AFTER);
        let shown = text_of(&draw(&app, FULL, 40, 12), " ");
        let decks = shown.lines().take(6).filter(|line| line.contains(" ?"));
        assert!(shown.contains("/o\\") && decks.count() == 2, "{shown}");
    }
}

/// Every cell of every screen and key frame, with odd input echoed too.
fn every_cell(theme: Theme, languages: &[Language]) -> Vec<ratatui::buffer::Cell> {
    let odd =
        "→★é\u{202e}\u{301}".chars().map(|c| ("odd", at(Language::English, &format!("3⏎{c}"), 0)));
    let screens = languages.iter().flat_map(|&language| every_screen(language));
    let apps = screens.chain(key_frames()).chain(odd);
    let sizes = [(30, 8), (40, 12), (80, 24), (200, 60)];
    apps.flat_map(|(_, app)| sizes.map(|(width, height)| draw(&app, theme, width, height).content))
        .flatten()
        .collect()
}

fn glyphs_beyond_words(theme: Theme) -> String {
    let cells = every_cell(theme, &Language::ALL);
    let glyphs = cells.iter().flat_map(|cell| cell.symbol().chars());
    BTreeSet::from_iter(glyphs.filter(|&c| !matches!(c, ' '..='~') && !is_hangul(c)))
        .iter()
        .collect()
}

#[test]
fn no_glyph_has_an_ambiguous_width() {
    for colors in [Colors::Full, Colors::Basic, Colors::None] {
        for glyph in glyphs_beyond_words(Theme { colors, ascii: false }).chars() {
            assert_eq!((glyph.width(), glyph.width_cjk()), (Some(1), Some(1)), "{glyph}");
            // unicode-width calls ambiguous letters narrow; xterm does not.
            assert!(!glyph.is_alphabetic(), "{glyph}");
        }
    }
}

#[test]
fn ascii_is_used_for_all_but_the_words() {
    for colors in [Colors::Full, Colors::Basic, Colors::None] {
        assert_eq!(glyphs_beyond_words(Theme { colors, ascii: true }), "");
    }
    let english = draw(&at(Language::English, "", 0), Theme { ascii: true, ..FULL }, 80, 24);
    assert!(text_of(&english, " ").is_ascii());
}

#[test]
fn each_palette_keeps_to_its_colours() {
    let all = |colors, is_allowed: fn(Color, Color) -> bool| {
        let cells = every_cell(Theme { colors, ascii: false }, &[Language::English]);
        // A wide glyph's own colours cover the cell after it.
        let visible = cells.windows(2).filter(|pair| pair[0].symbol().width() < 2);
        visible.into_iter().all(|pair| is_allowed(pair[1].fg, pair[1].bg))
    };
    use Color::{Indexed, Reset};
    // Nothing is left to the terminal's own colours, be they dark or light.
    assert!(all(Colors::Full, |ink, ground| matches!(
        (ink, ground),
        (Indexed(16..), Indexed(16..))
    )));
    assert!(all(Colors::Basic, |ink, ground| matches!(
        (ink, ground),
        (Indexed(..16), Indexed(..8))
    )));
    assert!(all(Colors::None, |ink, ground| (ink, ground) == (Reset, Reset)));
}

#[test]
fn trails_label_each_fall() {
    let shown = text_of(&draw(&at(Language::Korean, "8⏎UDDRUUR", 0), FULL, 80, 24), " ");
    assert!(
        shown.contains("시도 1 ╌╌╌╌╌╌╌╌╌╌✗ 불운") && shown.contains("시도 2 ╌╌╌╌╌╌✗ 실수"),
        "{shown}"
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_keys_size_or_moment_make_drawing_panic(
        seed: u64, keys in any_keys(), width in 30..130_u16, height in 8..45_u16, millis in 0..1000_u64,
    ) {
        let mut app = at(Language::Korean, "", 0);
        press(&mut app, seed, &keys);
        app.update(Msg::Tick(Duration::from_millis(millis)));
        let shown = text_of(&draw(&app, FULL, width, height), " ");
        prop_assert!(shown.contains("Esc") || shown.starts_with("40x12"), "{shown}");
    }

    #[test]
    fn two_bridges_look_the_same_until_a_step_tells_them_apart(
        seeds: [u64; 2], keys in "[↑↓⏎]{12}", millis in 0..600_u64,
    ) {
        let mut apps = seeds.map(|seed| {
            let mut app = at(Language::Korean, "", 0);
            press(&mut app, seed, "20⏎");
            app
        });
        for key in keys.chars() {
            let [one, other] = apps.each_ref().map(|app| (draw(app, FULL, 80, 24), app.next_tick()));
            prop_assert_eq!(one, other);
            for app in &mut apps {
                press(app, 0, &key.to_string());
                app.update(Msg::Tick(Duration::from_millis(millis)));
            }
            if apps[0].screen.question() != apps[1].screen.question() {
                break;
            }
        }
    }
}

#[test]
fn trails_do_not_tell_the_lane() {
    // Both fall at column 2 and retry: on UD… after U, and on DU… after D.
    let [one, other] = [(42, "8⏎UUR"), (u64::MAX, "8⏎DDR")].map(|(seed, keys)| {
        let mut app = at(Language::Korean, "", 0);
        press(&mut app, seed, keys);
        draw(&app, FULL, 80, 24)
    });
    assert_eq!(one, other);
}
