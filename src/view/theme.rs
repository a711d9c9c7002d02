//! The two looks, and the styles and symbols of each. The picture's colours are in `scene/`.

use ratatui::style::{Color, Style};
use unicode_width::UnicodeWidthChar;

use crate::input_method::{is_full_width, is_hangul};
use crate::text::{escape_unless, share};

/// What the terminal can show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Theme {
    pub colors: Colors,
    pub charset: Charset,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Colors {
    /// 256 or more.
    Full,
    /// At least the eight basic ones.
    Basic,
    None,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Charset {
    Unicode,
    /// Unicode, but blocks, arrows and letters such as `Г` take two cells.
    AmbiguousIsWide,
    Ascii,
}

/// What a piece of text is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    // These set a background. Every cell has one, so a light terminal looks like a dark one.
    Page,
    Bar,
    Button,
    Selected,
    // These keep the background that is there.
    Text,
    Strong,
    Muted,
    Accent,
    Alert,
}

/// An arrow needs a space after it, because some consoles draw it two cells wide.
pub struct Symbols {
    pub up: &'static str,
    pub down: &'static str,
    pub left: &'static str,
    pub right: &'static str,
    /// Marks the selection, which must not rest on colour alone.
    pub pointer: &'static str,
}

impl Theme {
    /// Whether this is the pixel look. The other is the ASCII look.
    pub fn is_pixel(self) -> bool {
        self == Self { colors: Colors::Full, charset: Charset::Unicode }
    }

    pub fn style(self, role: Role) -> Style {
        use basic::{BLACK, CYAN, WHITE, YELLOW};
        // Indices below 22 are left out of the pixel look, because terminal themes redefine them.
        let (pixel, ascii) = match role {
            Role::Page => (on(252, 233), on(WHITE, BLACK)),
            Role::Bar => (on(249, 235), on(WHITE, BLACK)),
            Role::Button => (on(252, 237), on(WHITE, BLACK)),
            Role::Selected => (on(233, 222), on(CYAN, BLACK).reversed()),
            Role::Text => (ink(252), ink(WHITE)),
            Role::Strong => (ink(231).bold(), ink(WHITE).bold()),
            Role::Muted => (ink(109), ink(WHITE)),
            Role::Accent => (ink(222).bold(), ink(CYAN).bold()),
            Role::Alert => (ink(210), ink(YELLOW).bold()),
        };
        if self.is_pixel() { pixel } else { self.with_usable_colors(ascii) }
    }

    /// `style`, without its colours if the terminal has none.
    pub fn with_usable_colors(self, style: Style) -> Style {
        if self.colors == Colors::None { Style { fg: None, bg: None, ..style } } else { style }
    }

    pub fn symbols(self) -> Symbols {
        if self.is_pixel() {
            Symbols { up: "↑", down: "↓", left: "←", right: "→", pointer: "►" }
        } else {
            Symbols { up: "^", down: "v", left: "<", right: ">", pointer: ">" }
        }
    }

    /// The pointer, or a space in its place, and the style of something that can be selected.
    pub fn button(self, is_selected: bool) -> (&'static str, Style) {
        if is_selected {
            (self.symbols().pointer, self.style(Role::Selected))
        } else {
            (" ", self.style(Role::Button))
        }
    }

    pub fn share_icons(self) -> &'static share::Icons {
        if self.charset == Charset::Ascii { &share::ASCII } else { &share::EMOJI }
    }

    /// Text from outside the game. What the terminal cannot show in a known width is spelled out.
    pub fn escape(self, text: &str) -> String {
        escape_unless(text, |c| {
            let has_known_width = match self.charset {
                Charset::Unicode => matches!(c.width(), Some(1 | 2)) && !is_right_to_left(c),
                Charset::AmbiguousIsWide => c.width() == Some(2),
                Charset::Ascii => false,
            };
            let is_letter = c.is_alphabetic() || is_full_width(c);
            matches!(c, ' '..='~') || is_hangul(c) || (is_letter && has_known_width)
        })
    }
}

/// Hebrew, Arabic and their neighbours. Some terminals reorder a whole line that holds one.
fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{feff}')
}

/// The indices of the basic colours, which every colour terminal has.
pub mod basic {
    pub const BLACK: u8 = 0;
    pub const RED: u8 = 1;
    pub const GREEN: u8 = 2;
    pub const YELLOW: u8 = 3;
    pub const CYAN: u8 = 6;
    pub const WHITE: u8 = 7;
}

pub const fn ink(color: u8) -> Style {
    Style::new().fg(Color::Indexed(color))
}

pub const fn on(color: u8, background: u8) -> Style {
    ink(color).bg(Color::Indexed(background))
}
