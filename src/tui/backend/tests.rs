//! The bytes of a frame, and what a terminal makes of them.

use proptest::prelude::*;
use ratatui::Terminal;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::*;
use crate::app::App;
use crate::app::tests::{after_with_seed, any_keys, press, seeded, wait};
use crate::view::{self, Charset, Colors, Theme};

fn sent(spans: &[(&str, Style)]) -> String {
    let line = Line::from_iter(spans.iter().map(|&(text, style)| Span::styled(text, style)));
    let (buffer, mut output) = (Buffer::with_lines([line]), Vec::new());
    let mut backend = AnsiBackend::new(&mut output);
    backend.draw(Buffer::empty(buffer.area).diff_iter(&buffer)).unwrap();
    backend.flush().unwrap();
    let frame = output.strip_prefix(BEGIN_UPDATE).and_then(|rest| rest.strip_suffix(END_UPDATE));
    str::from_utf8(frame.unwrap()).unwrap().replace('\x1b', "^")
}

fn colors(foreground: u8, background: u8) -> Style {
    Style::new().fg(Color::Indexed(foreground)).bg(Color::Indexed(background))
}

#[test]
fn only_a_colour_that_changes_and_shows_is_sent() {
    let spans = [("ab", colors(30, 40)), ("c", colors(31, 40)), (" ", colors(99, 41))];
    assert_eq!(sent(&spans), "^[1;1H^[38;5;30m^[48;5;40mab^[38;5;31mc^[48;5;41m ^[m");
}

#[test]
fn basic_colours_have_their_basic_codes_and_survive_the_end_of_bold() {
    let spans = [("가", colors(3, 4).bold()), ("b", colors(3, 4))];
    assert_eq!(sent(&spans), "^[1;1H^[1m^[33m^[44m가^[1;3H^[m^[33m^[44mb^[m");
}

/// The cells that an emulator shows for a letter in each of `styles`, drawn side by side.
fn emulated(styles: &[Style]) -> Vec<vt100::Cell> {
    let spans = Vec::from_iter(styles.iter().map(|&style| ("x", style)));
    let mut emulator = vt100::Parser::default();
    emulator.process(sent(&spans).replace('^', "\x1b").as_bytes());
    (0..styles.len() as u16).map(|x| emulator.screen().cell(0, x).unwrap().clone()).collect()
}

#[test]
fn every_colour_reaches_the_terminal_as_ink_and_as_background() {
    use Color::*;
    use vt100::Color::{Default, Idx};
    let basic = [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray];
    let light =
        [DarkGray, LightRed, LightGreen, LightYellow, LightBlue, LightMagenta, LightCyan, White];
    let mut colors = Vec::from_iter(basic.into_iter().chain(light).zip((0..).map(Idx)));
    colors.extend([0, 7, 8, 255].map(|index| (Indexed(index), Idx(index))));
    colors.extend([(Rgb(1, 2, 3), vt100::Color::Rgb(1, 2, 3)), (Reset, Default)]);

    let styles = Vec::from_iter(colors.iter().map(|&(color, _)| Style::new().fg(color).bg(color)));
    for (cell, (color, expected)) in emulated(&styles).iter().zip(colors) {
        assert_eq!([cell.fgcolor(), cell.bgcolor()], [expected; 2], "{color}");
    }
}

#[test]
fn every_modifier_reaches_the_terminal_and_ends_with_its_cell() {
    let red = Style::new().red();
    let cells =
        emulated(&[red.bold(), red.dim(), red.italic(), red.underlined(), red.reversed(), red]);
    for (x, cell) in cells.iter().enumerate() {
        let shown = [cell.bold(), cell.dim(), cell.italic(), cell.underline(), cell.inverse()];
        assert_eq!(shown, [0, 1, 2, 3, 4].map(|modifier| modifier == x));
        assert_eq!(cell.fgcolor(), vt100::Color::Idx(1));
    }
    // The emulator keeps no trace of the others.
    let all = Style::new().add_modifier(Modifier::all());
    assert_eq!(sent(&[("x", all)]), "^[1;1H^[1m^[2m^[3m^[4m^[5m^[6m^[7m^[8m^[9mx^[m");
}

#[test]
fn the_cursor_is_hidden_while_cells_are_written_and_an_unchanged_frame_sends_nothing() {
    let size = Size::new(4, 1);
    let mut terminal = Terminal::new(AnsiBackend { size, ..AnsiBackend::new(Vec::new()) }).unwrap();
    for (text, cursor, expected) in [
        ("a", Some((2, 0)), "{^[1;1Ha^[1;3H^[?25h}"),
        ("a", Some((2, 0)), ""),
        ("b", Some((2, 0)), "{^[?25l^[1;1Hb^[1;3H^[?25h}"),
        ("b", Some((3, 0)), "{^[?25l^[1;4H^[?25h}"),
        ("b", None, "{^[?25l}"),
        ("c", None, "{^[1;1Hc}"),
    ] {
        let draw = |frame: &mut ratatui::Frame| {
            frame.render_widget(text, frame.area());
            if let Some(position) = cursor {
                frame.set_cursor_position(position);
            }
        };
        terminal.draw(draw).unwrap();
        let sent = String::from_utf8(terminal.backend_mut().writer.split_off(0)).unwrap();
        let sent = sent.replace('\x1b', "^").replace("^[?2026h", "{").replace("^[?2026l", "}");
        assert_eq!(sent, expected);
    }
}

/// A terminal that, like VTE, st and tmux, blanks the other half of an overwritten wide character.
struct Model {
    /// The right half of a wide character has an empty symbol.
    screen: Buffer,
    pen: Cell,
    cursor: Position,
    arrow_width: u16,
}

impl Model {
    fn receive(&mut self, output: &str) {
        for part in output.split("\x1b[").skip(1) {
            let (parameters, rest) = part.split_at(part.find(char::is_alphabetic).unwrap());
            let numbers =
                Vec::from_iter(parameters.split(';').map(|number| number.parse().unwrap_or(0)));
            match (&rest[..1], &numbers[..]) {
                ("H", &[row, column]) => {
                    self.cursor = Position::new(u16::from(column) - 1, u16::from(row) - 1)
                }
                ("m", [0]) => self.pen.reset(),
                ("m", &[code @ (1 | 7)]) => {
                    self.pen.modifier |= Modifier::from_bits_retain(code.into())
                }
                ("m", &[38, 5, index] | &[index @ 30..40]) => self.pen.fg = Color::Indexed(index),
                ("m", &[48, 5, index] | &[index @ 40..50]) => self.pen.bg = Color::Indexed(index),
                ("J", _) => self.screen.reset(),
                ("h" | "l", _) => {}
                _ => panic!("unknown sequence {part:?}"),
            }
            rest[1..].chars().for_each(|c| self.print(&c.to_string()));
        }
    }

    fn print(&mut self, symbol: &str) {
        let Position { x, y } = self.cursor;
        let end = x + if ARROWS.contains(&symbol) { self.arrow_width } else { symbol.cell_width() };
        if self.screen[(x, y)].symbol().is_empty() {
            self.screen[(x - 1, y)].reset();
        }
        if let Some(right_half) =
            self.screen.cell_mut((end, y)).filter(|cell| cell.symbol().is_empty())
        {
            right_half.reset();
        }
        let mut cell = self.pen.clone();
        if symbol == " " && cell.modifier.is_empty() {
            cell.fg = Color::Reset;
        }
        for column in x..end {
            self.screen[(column, y)] =
                cell.set_symbol(if column == x { symbol } else { "" }).clone();
        }
        self.cursor.x = end;
    }
}

/// What the terminal shows after the frames of `apps`, one after the other.
fn screen_after(apps: &[App], theme: Theme, size: Size, arrow_width: u16) -> Buffer {
    let mut output = Vec::new();
    let mut terminal =
        Terminal::new(AnsiBackend { size, ..AnsiBackend::new(&mut output) }).unwrap();
    for app in apps {
        let draw = |frame: &mut ratatui::Frame| {
            view::draw(app, theme, frame);
            mark_wide_cells(frame.buffer_mut());
        };
        terminal.draw(draw).unwrap();
    }
    drop(terminal);
    let screen = Buffer::empty(size.into());
    let mut model = Model { screen, pen: Cell::EMPTY, cursor: Position::ORIGIN, arrow_width };
    model.receive(str::from_utf8(&output).unwrap());
    model.screen
}

/// The app at the start, and after each key and its animation.
fn frames(seed: u64, keys: &str) -> Vec<App> {
    let mut window = after_with_seed(seed, "");
    let mut apps = vec![window.app.clone()];
    for key in keys.chars() {
        press(&mut window, &key.to_string());
        wait(&mut window, 5_000);
        apps.push(window.app.clone());
    }
    apps
}

const PIXEL: Theme = Theme { colors: Colors::Full, charset: Charset::Unicode };
const ASCII: Theme = Theme { charset: Charset::Ascii, ..PIXEL };

fn assert_equals_a_repaint(apps: &[App], theme: Theme, size: Size, arrow_width: u16) {
    let [shown, repainted] =
        [apps, &apps[apps.len() - 1..]].map(|apps| screen_after(apps, theme, size, arrow_width));
    let strays = (0..shown.content.len()).filter(|&i| shown.content[i] != repainted.content[i]);
    assert_eq!(Vec::from_iter(strays.map(|i| shown.pos_of(i))), []);
}

#[test]
fn korean_text_leaves_no_stray_cell_on_the_way_to_the_result_and_the_title() {
    let apps = frames(9, "3⏎dqn");
    for (theme, count) in [PIXEL, ASCII].into_iter().flat_map(|theme| [(theme, 5), (theme, 6)]) {
        assert_equals_a_repaint(&apps[..count], theme, Size::new(80, 24), 1);
    }
}

#[test]
fn an_arrow_of_two_cells_eats_no_letter() {
    for keys in ["", "3⏎", "3⏎?", "⎋", "3⏎dq"] {
        for size in [Size::new(80, 24), Size::new(40, 12)] {
            let [narrow, wide] = [1, 2].map(|arrow_width| {
                let screen = screen_after(&frames(9, keys), PIXEL, size, arrow_width);
                String::from_iter(screen.content.iter().map(|cell| cell.symbol().trim()))
            });
            let mut terminal =
                Terminal::new(ratatui::backend::TestBackend::new(size.width, size.height)).unwrap();
            let frame = terminal
                .draw(|frame| view::draw(&frames(9, keys).pop().unwrap(), PIXEL, frame))
                .unwrap();
            let drawn =
                String::from_iter(frame.buffer.content.iter().map(|cell| cell.symbol().trim()));
            assert_eq!([&narrow, &wide], [&drawn; 2]);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, ..seeded() })]

    #[test]
    fn after_any_keys_the_screen_equals_a_fresh_repaint(
        seed: u64, keys in any_keys(), width in 40..100_u16, height in 12..32_u16,
        theme in prop::sample::select(vec![PIXEL, ASCII]), arrow_width in 1..=2_u16,
    ) {
        assert_equals_a_repaint(&frames(seed, &keys), theme, Size::new(width, height), arrow_width);
    }
}
