//! The `bridge-game` program.

fn main() -> std::process::ExitCode {
    bridge_game::run(std::env::args_os())
}
