//! The palette, and what is left of it on a plainer terminal.
//!
//! Every cell gets its own background, so the terminal's being dark or light does not matter.

use ratatui::style::{Color, Modifier, Style};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Colors {
    Full,
    /// The 16 of the Linux console.
    Basic,
    None,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Theme {
    pub colors: Colors,
    pub ascii: bool,
}

impl Theme {
    pub fn color(self, Tone(full, basic): Tone) -> Color {
        match self.colors {
            Colors::Full => Color::Indexed(full),
            Colors::Basic => Color::Indexed(basic),
            // Under NO_COLOR, crossterm drops bold and reverse wherever a colour changes.
            Colors::None => Color::Reset,
        }
    }

    pub fn ink(self, tone: Tone) -> Style {
        Style::new().fg(self.color(tone))
    }

    pub fn bold(self, tone: Tone) -> Style {
        self.ink(tone).add_modifier(Modifier::BOLD)
    }

    pub fn on(self, ink: Tone, ground: Tone) -> Style {
        self.ink(ink).bg(self.color(ground))
    }

    /// Dark on a bright ground, which stands out with no colours too.
    pub fn lit(self, ground: Tone) -> Style {
        match self.colors {
            Colors::None => Style::new().add_modifier(Modifier::REVERSED),
            _ => self.on(tone::BLACK, ground),
        }
    }
}

/// An index into the 256 colours, and one into the 16. A ground's second index is below 8.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tone(u8, u8);

pub mod tone {
    use super::Tone;

    pub const BLACK: Tone = Tone(16, 0);
    pub const PAGE: Tone = Tone(232, 0);
    pub const BAR: Tone = Tone(235, 0);
    pub const BUTTON: Tone = Tone(238, 0);
    pub const BRIGHT: Tone = Tone(231, 15);
    pub const TEXT: Tone = Tone(252, 7);
    pub const MUTED: Tone = Tone(246, 7);
    pub const GOLD: Tone = Tone(221, 11);
    pub const SELECTED: Tone = Tone(221, 7);
    pub const ALERT: Tone = Tone(210, 9);

    // Safe and broken differ in lightness and along blue to orange, never as green and red.
    pub const GLASS: Tone = Tone(24, 4);
    pub const SHEEN: Tone = Tone(31, 12);
    pub const NEXT: Tone = Tone(39, 6);
    pub const SAFE: Tone = Tone(159, 7);
    pub const BROKEN: Tone = Tone(208, 3);
    pub const FLASH: Tone = Tone(229, 6);

    pub const GIRDER: Tone = Tone(234, 0);
    pub const CABLE: Tone = Tone(103, 8);
    pub const HANGER: Tone = Tone(60, 8);
    pub const TOWER: Tone = Tone(103, 7);
    pub const GRASS: Tone = Tone(65, 2);
    pub const PINE: Tone = Tone(23, 2);
    pub const ROCK: Tone = Tone(238, 3);
    pub const CRAG: Tone = Tone(236, 3);
    pub const FLAG: Tone = Tone(203, 1);
    pub const WALKER: Tone = Tone(228, 11);

    pub const MOUNTAIN: Tone = Tone(234, 0);
    pub const SHALLOWS: Tone = Tone(18, 4);
    pub const DEEP: Tone = Tone(17, 4);
    pub const WAVE: Tone = Tone(69, 14);
    pub const RIPPLE: Tone = Tone(19, 12);
    pub const FOAM: Tone = Tone(195, 15);
    pub const STAR: Tone = Tone(146, 7);
    pub const HULL: Tone = Tone(137, 3);
    pub const MOON: Tone = Tone(230, 7);
    pub const RAIN: Tone = Tone(67, 12);
    pub const SPARKS: [Tone; 3] = [Tone(227, 11), Tone(123, 14), Tone(219, 13)];

    // From the zenith to the water, and only in full colour.
    pub const DUSK: [u8; 13] = [17, 17, 17, 17, 17, 17, 17, 53, 53, 53, 53, 89, 125];
    pub const DAWN: [u8; 13] = [17, 17, 17, 17, 18, 18, 54, 54, 54, 90, 90, 125, 209];
    pub const STORM: [u8; 13] = [236, 236, 236, 237, 237, 237, 238, 238, 238, 238, 239, 239, 240];

    pub const fn sky(band: u8) -> Tone {
        Tone(band, 0)
    }
}

/// The stand-in for each glyph that the game draws beyond ASCII and Hangul.
///
/// None of them has an ambiguous East Asian width, which rules out box drawing, most blocks and
/// the usual arrows: a terminal set up for CJK would draw those two cells wide.
pub fn ascii_for(glyph: &str) -> Option<char> {
    Some(match glyph {
        "▴" => '^',
        "▾" => 'v',
        "◂" => '<',
        "▸" | "►" => '>',
        "░" => ':',
        "╌" => '-',
        "╎" => '|',
        "✦" => '*',
        "✗" => 'x',
        _ => return None,
    })
}
