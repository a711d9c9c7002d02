//! The Korean bridge-crossing game (다리 건너기).

mod app;
pub mod core;
mod daily;
mod dealer;
mod lines;
mod plain;
mod records;
mod stats;
mod text;
mod view;
