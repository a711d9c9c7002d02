//! What reaches the screen, drawn on ratatui's `TestBackend`.

mod colors;
mod cursor;
mod looks;
mod sizes;

use std::sync::LazyLock;

use jiff::ToSpan;
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::{Buffer, Cell, CellWidth};
use ratatui::style::Color;

use super::*;
use crate::app::tests::time_trial::resumed_practice;
use crate::app::tests::{Window, not_a_file, press_slowly, wait};
use crate::app::{Destination, Msg};
use crate::core::{bridge, played};
use crate::history::tests::{
    TODAY, crossing, daily_crossing, moves_across, result_of, saved_at, trial_at,
};
use crate::history::{FileError, FileFault, History, Refusal, SavedLine, Unreadable, daily};
use crate::text::Language;

/// The layout of every bridge here. A shorter bridge is its start.
pub const PATH: &str = "UDUUUUDUDUUUUDDUDDUD";
static SEED: LazyLock<u64> = LazyLock::new(|| bridge(PATH).seed());

pub const PIXEL: Theme = Theme { colors: Colors::Full, charset: Charset::Unicode };
pub const ASCII: Theme = Theme { colors: Colors::None, charset: Charset::Unicode };
pub const LONG_AFTER: u64 = 5_000;

fn then(mut app: Window, language: Language, keys: &str, millis: u64) -> Window {
    (app.language, app.seed) = (language, *SEED);
    press_slowly(&mut app, keys, 310);
    wait(&mut app, millis);
    app
}

/// A newcomer's game, `millis` after the last of `keys`.
pub fn at(language: Language, keys: &str, millis: u64) -> Window {
    then(Window::open(Destination::Title, &[]), language, keys, millis)
}

/// Twelve days of dailies with fewer and fewer slips and ever better times, and a bridge given up.
fn twelve_days() -> Vec<SavedLine> {
    let days = (1..=12).zip([0, 0, 2, 0, 1, 3, 2, 4, 3, 6, 4, 7]).flat_map(|(days_ago, slips)| {
        let date = TODAY - days_ago.days();
        let first = daily_crossing(date, slips + 1);
        let millis = 1_840 + 130 * days_ago as u64 + 90 * (slips * slips) as u64;
        [saved_at(date, 0, first.clone()), trial_at(date, 1, &first, millis)]
    });
    let others = [(1, played("UDD", "DQ")), (2, played("DUD", "D")), (3, crossing(7, 8, 0))];
    days.chain(others.map(|(minute, phase)| saved_at(TODAY - 20.days(), minute, phase))).collect()
}

/// Every screen and overlay, each with the most that it can have to say.
pub fn every_screen(language: Language) -> Vec<(&'static str, Window)> {
    let keys = |keys: &str| at(language, keys, LONG_AFTER);
    let regular = |keys: &str| {
        then(Window::open(Destination::Title, &twelve_days()), language, keys, LONG_AFTER)
    };
    let after = |mut app: Window, msg| {
        app.update(msg);
        app
    };
    let started_again = |app: Window| {
        let records = app.records.clone().into();
        after(app, Msg::Open(Destination::Title, records))
    };
    let overnight = |keys: &str| then(regular(keys), language, "", 12 * 60 * 60 * 1000);
    let wide = "가".repeat(40);
    let fault = FileFault::System("No space left on device (os error 28)".to_owned());
    let full = FileError { path: format!("/{wide}/games.jsonl").into(), fault };
    let statistics = |records: &[SavedLine], keys: &str, read_error| {
        let mut app = Window::open(Destination::Title, records);
        let quoted = format!("invalid type: string \"\x1b[2J\u{202e}{wide}\"");
        let first = Some((12_345, Refusal::Json(quoted)));
        match read_error {
            Some(_) => app.records.read_error = read_error,
            None => {
                app.records.unreadable = Unreadable { damaged: 70, too_long: 1, newer: 2, first }
            }
        }
        then(app, language, &format!("⎋↑↑⏎{keys}"), 0)
    };
    let mut utf16 = History::default();
    utf16.unreadable =
        Unreadable { damaged: 9, first: Some((1, Refusal::Utf16)), ..Unreadable::default() };
    let across = moves_across(&daily::bridge(TODAY), 1);
    let (gave_up, rescue) = (format!("⏎{}Q", &across[..1]), format!("P{across}"));
    let mut slower_trial = regular(&format!("⏎{across}T{across}T{}", &across[2..5]));
    wait(&mut slower_trial, 260);
    let slower_trial = then(slower_trial, language, &across[5..], LONG_AFTER);
    let early_game = saved_at(TODAY - 1.day(), 5, daily_crossing(TODAY, 1));
    let with_early_game = [twelve_days(), vec![early_game]].concat();
    let replay = Window::open(Destination::Replay(result_of(played("UDD", "DRUDD"))), &[]);
    vec![
        ("title", keys("")),
        ("title with a streak", started_again(regular(&format!("⏎{}", &across[..3])))),
        ("bad length", keys(&format!("{wide}⏎"))),
        ("crossing", keys("20⏎DRDRUDUUUUURUDUUUUDUDUUU")),
        ("retry prompt", keys("8⏎UDDГ")),
        ("paste", after(keys("8⏎UDD"), Msg::Paste(wide.clone()))),
        ("flawless", keys(&format!("20⏎{}UR{PATH}", &PATH[..19]))),
        ("gave up", keys("8⏎UDDRUUQㅂ")),
        ("daily", regular(&format!("⏎{across}"))),
        ("copied", after(regular(&format!("⏎{across}C")), Msg::Copied { is_confirmed: true })),
        (
            "not confirmed",
            after(regular(&format!("⏎{across}C")), Msg::Copied { is_confirmed: false }),
        ),
        ("fall on the daily", regular(&format!("⏎{}", &across[..1]))),
        ("first daily", keys(&format!("↓⏎{across}"))),
        ("daily given up", regular(&gave_up)),
        ("daily given up, after midnight", overnight(&gave_up)),
        ("daily, after midnight", overnight(&format!("⏎{across}"))),
        ("rescued after midnight", then(overnight(&gave_up), language, &rescue, LONG_AFTER)),
        ("other bridge, after midnight", overnight(&format!("14⏎{}", &PATH[..14]))),
        ("crossing after midnight", overnight(&format!("⏎{}", &across[2..10]))),
        ("fall after midnight", overnight(&format!("⏎{}", &across[..1]))),
        ("first daily given up", keys(&format!("↓⏎{}Q", &across[..1]))),
        ("title after giving up", started_again(regular(&gave_up))),
        (
            "title after a missed day",
            then(Window::open(Destination::Title, &twelve_days()[2..]), language, "", 0),
        ),
        (
            "title after playing early",
            then(Window::open(Destination::Title, &with_early_game), language, "", 0),
        ),
        ("first game", keys("5⏎→")),
        ("time trial", regular(&format!("⏎{across}T{}", &across[..5]))),
        ("fall in a time trial", regular(&format!("⏎{across}T{}", &across[..1]))),
        ("time trial result", regular(&format!("⏎{across}T{across}"))),
        ("second time trial", regular(&format!("⏎{across}T{across}T{}", &across[2..5]))),
        ("slower time trial", slower_trial),
        ("resumed practice", then(resumed_practice(), language, "", 0)),
        ("result with no time", then(resumed_practice(), language, &across[4..], LONG_AFTER)),
        ("daily crossed in practice", regular(&format!("⏎{}QP{across}N↓⏎", &across[..1]))),
        ("not saved", after(regular(&format!("⏎{across}")), Msg::NotSaved(full.clone()))),
        ("records not read", after(keys(""), Msg::Open(Destination::Title, utf16.into()))),
        ("replay", then(then(replay, language, "", 200), language, " ", LONG_AFTER)),
        ("help", keys("8⏎U?")),
        ("menu", keys("8⏎U⎋↓")),
        ("menu after midnight", then(overnight(&gave_up), language, "⎋↓↓", 0)),
        ("statistics", regular("⎋↑↑⏎")),
        ("statistics, page 2", regular("⎋↑↑⏎→")),
        ("statistics with a long warning", statistics(&twelve_days(), "→", None)),
        ("no statistics", keys("⎋↑↑⏎")),
        ("nothing readable", statistics(&[], "", None)),
        ("unread statistics", statistics(&[], "", Some(not_a_file()))),
    ]
}

/// The same game on each day of a year.
pub fn every_day() -> impl Iterator<Item = Window> {
    (0..365).map(|days| {
        let mut app = at(Language::English, "10⏎UURUD", 0);
        wait(&mut app, LONG_AFTER + days * 24 * 60 * 60 * 1000);
        app
    })
}

pub fn key_frames() -> Vec<(&'static str, Window)> {
    let frames = [
        ("hop", "8⏎UDUU", 30),
        ("suspense", "8⏎UDUD", 200),
        ("shatter", "8⏎UDUUUUU", 700),
        ("splash", "8⏎UDUD", 950),
        ("fireworks", "8⏎UDUUUUDU", 1200),
        ("given up", "8⏎UDUDQ", 0),
    ];
    frames.map(|(name, keys, millis)| (name, at(Language::English, keys, millis))).into()
}

fn terminal_after(app: &App, theme: Theme, width: u16, height: u16) -> Terminal<TestBackend> {
    // A fresh backend each time: a used one keeps stale cells beside wide characters.
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| draw(app, theme, frame)).unwrap();
    terminal
}

pub fn draw_at(app: &App, theme: Theme, width: u16, height: u16) -> Buffer {
    terminal_after(app, theme, width, height).backend().buffer().clone()
}

/// A pair of pixels, or a wire of the bridge.
fn is_picture(cell: &Cell) -> bool {
    cell.symbol() == "▄" || (cell.symbol() == "│" && cell.fg == Color::Indexed(238))
}

/// As a terminal shows it: a wide character hides the next cell. Pixels are left out.
pub fn text_of(buffer: &Buffer) -> String {
    let mut text = String::new();
    for row in buffer.content.chunks(buffer.area.width.max(1).into()) {
        let mut cells = row.iter();
        while let Some(cell) = cells.next() {
            text += if is_picture(cell) { " " } else { cell.symbol() };
            if cell.cell_width() > 1 {
                assert!(cells.next().is_some(), "a wide character hangs over the edge:\n{text}");
            }
        }
        text.truncate(text.trim_end_matches(' ').len());
        text.push('\n');
    }
    text
}

pub fn shown(app: &App, theme: Theme, width: u16, height: u16) -> String {
    text_of(&draw_at(app, theme, width, height))
}

/// xterm's default colour for an index.
fn rgb(color: Color) -> [u8; 3] {
    let Color::Indexed(index) = color else { panic!("{color:?} has no index") };
    match index {
        7 => [229; 3],
        0..7 => [1, 2, 4].map(|bit| if index & bit == 0 { 0 } else { 205 }),
        16..232 => {
            [36, 6, 1].map(|step| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / step % 6)])
        }
        232.. => [8 + 10 * (index - 232); 3],
        _ => panic!("{index} is a bright colour, which not every terminal has"),
    }
}

/// From 0 for black to 1 for white, as WCAG 2 defines it.
pub fn luminance(color: Color) -> f64 {
    let [red, green, blue] = rgb(color).map(|level| match f64::from(level) / 255.0 {
        level @ ..=0.04045 => level / 12.92,
        level => ((level + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}
