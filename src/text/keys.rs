//! The names of keys, which are the same in every language. The letter of a move is in `core`.

pub const ENTER: &str = "Enter";
pub const SPACE: &str = "Space";
pub const TAB: &str = "Tab";
pub const ESC: &str = "Esc";
pub const HELP: &str = "?";
pub const QUIT: &str = "Q";
pub const INTERRUPT: &str = "Ctrl+C";
