//! Measures the release binary as a player meets it. See docs/performance.md for the method.

#[cfg(target_os = "linux")]
mod probe;
#[cfg(target_os = "linux")]
mod scenarios;

fn main() -> anyhow::Result<()> {
    #[cfg(target_os = "linux")]
    return scenarios::run();
    #[cfg(not(target_os = "linux"))]
    anyhow::bail!("the benchmark reads /proc, so it needs Linux")
}
