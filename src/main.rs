//! The `bridge-game` program.

/// musl's own allocator asks the kernel for almost every page, which slows down each frame.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

fn main() -> std::process::ExitCode {
    bridge_game::run(std::env::args_os())
}
