//! Tests of the real binary, in one crate so that they share their tools and link once.

mod command_line;
#[cfg(unix)]
mod full_screen;
mod line_mode;
#[cfg(unix)]
mod pty;
mod records;
mod sandbox;
#[cfg(unix)]
mod saving;
#[cfg(unix)]
mod terminal_care;
