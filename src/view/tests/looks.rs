//! Snapshots of every screen, and single widgets against literal lines.

use ratatui::widgets::Widget;

use super::*;
use crate::app::MenuItem;

/// With no colours, the text is the whole look.
fn gallery(apps: &[(&str, Window)], width: u16, height: u16) -> String {
    apps.iter()
        .map(|(name, app)| format!("==== {name}\n{}", shown(app, ASCII, width, height)))
        .collect()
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

fn lines_of(widget: impl Widget, width: u16, height: u16) -> Vec<String> {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| frame.render_widget(widget, frame.area())).unwrap();
    text_of(terminal.backend().buffer()).lines().map(String::from).collect()
}

fn screen_named(name: &str) -> Window {
    every_screen(Language::English).into_iter().find(|(other, _)| *other == name).unwrap().1
}

#[test]
fn the_header_names_the_daily_and_keeps_the_practice_label_at_any_width() {
    let app = screen_named("time trial");
    let header = |width| lines_of(Header::new(&app.screen, app.language.text(), PIXEL), width, 1);
    assert_eq!(header(58), [" Daily bridge 2026-12-25  Time trial   Attempt 2   3 / 10"]);
    assert_eq!(header(46), [" 2026-12-25  Time trial    Attempt 2   3 / 10"]);
    assert_eq!(header(40), ["  Time trial         Attempt 2   3 / 10"]);
}

#[test]
fn the_key_bar_gets_briefer_as_the_window_narrows() {
    let app = screen_named("crossing");
    let bar = |width| lines_of(KeyBar::new(&app, PIXEL), width, 1);
    assert_eq!(bar(46), ["↑ U Up  ↓ D Down  ? Help  Tab 한국어  Esc Menu"]);
    assert_eq!(bar(40), [" ↑ ↓ Step  ? Help  Tab 한국어  Esc Menu"]);
}

#[test]
fn the_menu_points_at_its_selection() {
    let menu = Menu { selected: MenuItem::Daily, text: Language::English.text(), theme: PIXEL };
    let expected = [
        "╭───────── Menu ─────────╮",
        "│                        │",
        "│     Continue           │",
        "│     New bridge         │",
        "│   ► Daily bridge       │",
        "│     Statistics         │",
        "│     Quit               │",
        "│                        │",
        "╰────────────────────────╯",
    ];
    assert_eq!(lines_of(menu, 26, 9), expected);
}

#[test]
fn a_replay_tells_of_a_fall_and_asks_nothing() {
    let dialogue = Dialogue::new(&screen_named("replay"), PIXEL, 40, 9);
    assert_eq!(lines_of(dialogue, 40, 3), ["         Broke, unlucky. 1 of 3.", "", ""]);
}

#[test]
fn the_statistics_keep_their_columns() {
    let shown = shown(&screen_named("statistics"), PIXEL, 80, 24);
    for row in [
        "│  Games             27 (25 crossed, 1 given up, 1 unfinished)            │",
        "│  Longest flawless  10 columns                                           │",
        "│  Best daily time   1.97 s                                               │",
        "│  7.81 4.71 6.38 3.82 4.32 3.11 3.43 2.58 2.36 2.59 2.10 1.97            │",
    ] {
        assert!(shown.contains(row), "{shown}");
    }
}

#[test]
fn a_letter_is_echoed_as_itself_only_where_its_width_is_known() {
    let app = screen_named("retry prompt");
    let echo = |charset| shown(&app, Theme { charset, ..PIXEL }, 80, 24);
    assert!(echo(Charset::Unicode).contains("You typed: Г\n"));
    assert!(echo(Charset::AmbiguousIsWide).contains(r"You typed: \u{413}"));
    assert!(echo(Charset::Ascii).contains(r"You typed: \u{413}"));
    assert_eq!(PIXEL.escape("é\u{301}\u{202e}★א"), r"é\u{301}\u{202e}\u{2605}\u{5d0}");
}

#[test]
fn a_bridge_whose_seed_is_another_date_is_named_by_that_date() {
    let app = Window::open(Destination::Bridge(daily::bridge(TODAY - 1.day())), &[]);
    assert!(shown(&app, PIXEL, 80, 24).starts_with(" 다리 건너기 2026-12-24 "));
}

#[test]
fn only_a_player_with_no_saved_games_sees_the_rule_on_the_bridge() {
    let rule = Language::Korean.text().screen.rule.join(" ");
    for first in [
        Destination::Daily,
        Destination::Bridge(bridge("UDD")),
        Destination::KnownBridge(bridge("UDD")),
    ] {
        let shows_rule = |records: &[SavedGame]| {
            shown(&Window::open(first.clone(), records), PIXEL, 80, 24).contains(&rule)
        };
        assert!(shows_rule(&[]) && !shows_rule(&twelve_days()));
    }
}

#[test]
fn the_title_has_the_strip_of_days_and_the_streak_that_has_ended() {
    let shown = shown(&screen_named("title after a missed day"), PIXEL, 80, 24);
    assert!(shown.contains("Two weeks  . o o o o o o o o * o * . .    Best streak: 11"), "{shown}");
}

#[test]
fn practice_never_speaks_of_luck_or_of_memory() {
    for language in Language::ALL {
        let words = &language.text().result;
        for keys in ["D", "DRD", "DRDRUDU", "UDU", "UDDQ"] {
            let shown = shown(&at(language, &format!("3⏎UDUT{keys}"), LONG_AFTER), PIXEL, 60, 16);
            for word in [words.unlucky, words.slip, words.flawless, words.was_unlucky[1], "guess"] {
                assert!(!shown.to_lowercase().contains(&word.to_lowercase()), "{shown}");
            }
        }
    }
}
