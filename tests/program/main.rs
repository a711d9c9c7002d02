//! Tests of the real binary, in one crate so that they share their tools and link once.

#[cfg(target_os = "linux")]
mod clipboard;
mod command_line;
#[cfg(unix)]
mod daily;
#[cfg(unix)]
mod example;
#[cfg(unix)]
mod full_screen;
#[cfg(unix)]
mod input;
mod line_mode;
#[cfg(unix)]
mod multiplexers;
mod old_records;
#[cfg(unix)]
mod probe;
#[cfg(unix)]
mod pty;
mod records;
#[cfg(unix)]
mod remembered_language;
mod sandbox;
#[cfg(unix)]
mod saving;
mod screen_reader;
#[cfg(unix)]
mod terminal_care;
#[cfg(unix)]
mod terminal_kinds;
#[cfg(target_os = "linux")]
mod x_server;
