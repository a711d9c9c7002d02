//! Writing the records, and the features at a terminal that rest on them.

use std::fs;

use serde_json::Value;

use crate::pty::{Pty, UDD, one_step_in};
use crate::records::VERSION_1;
use crate::sandbox::Sandbox;

fn saved(sandbox: &Sandbox) -> Vec<Value> {
    let records = fs::read_to_string(sandbox.records_path()).unwrap_or_default();
    records.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_game_is_on_disk_before_the_player_leaves_its_result() {
    let sandbox = Sandbox::new();
    let mut pty = one_step_in(&sandbox);
    pty.press("DD", "Outcome: success");
    assert_eq!(saved(&sandbox)[0]["moves"], "UDD");
    assert_eq!(pty.send("Q").finish(), 0);
    assert_eq!(saved(&sandbox).len(), 1);
}

#[test]
fn the_default_directory_is_the_platforms() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::script(&sandbox, &format!("BRIDGE_GAME_DIR= \"$GAME\" {UDD} --plain"));
    assert_eq!(pty.send("D\nQ\n").finish(), 0);
    let data =
        if cfg!(target_os = "macos") { "Library/Application Support" } else { ".local/share" };
    assert!(sandbox.home().join(data).join("bridge-game/games.jsonl").is_file());
}

#[test]
fn no_save_and_an_unfinished_line_mode_game_save_nothing() {
    let sandbox = Sandbox::new();
    let game = |args| Pty::game(&sandbox, &format!("{UDD} {args}"));
    assert_eq!(game("--no-save").wait_for("0 / 3").send("DQQ").finish(), 0);
    assert_eq!(game("--no-save --plain").send("D\nQ\n").finish(), 0);
    assert_eq!(game("--plain").send("U\n\x04").finish(), 1);
    assert!(!sandbox.records_path().exists());
}

#[test]
fn sixteen_games_ending_at_once_lose_nothing() {
    let sandbox = Sandbox::new();
    let mut games = Vec::from_iter((0..16).map(|_| one_step_in(&sandbox)));
    for game in &mut games {
        game.send("DDQ");
    }
    assert!(games.iter_mut().all(|game| game.finish() == 0));
    assert_eq!(sandbox.stats()["crossed"], 16);
}

#[test]
fn a_failed_save_gives_one_warning_and_the_game_goes_on() {
    // A size limit stands for a full disk, and a file for a directory that cannot be written.
    for (setup, cause) in [
        ("ulimit -f 0;", "File too large"),
        (": > file; BRIDGE_GAME_DIR=file/x", "Not a directory"),
    ] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::script(&sandbox, &format!("{setup} \"$GAME\" {UDD}"));
        pty.wait_for("0 / 3").press("UDD", "[WARN] The game was not saved.");
        pty.wait_until(cause, |pty| {
            pty.text().replace([' ', '\n'], "").contains(&cause.replace(' ', ""))
        });
        pty.press("N20\r", "0 / 20").press("UDUDUDUDUDUDUDUDUDUDQ", "Outcome: failure");
        assert_eq!(pty.send("Q").finish(), 0);
        assert_eq!(String::from_utf8_lossy(&pty.output).matches("[WARN]").count(), 1);
    }
}

#[test]
fn a_warning_that_the_screen_never_showed_is_printed_afterwards() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.records_path()).unwrap();
    let mut pty = one_step_in(&sandbox);
    assert_eq!(pty.send("\x03").finish(), 130);
    assert!(pty.text().starts_with("[WARN] The game was not saved."), "{}", pty.text());
}

#[test]
fn starting_a_game_does_not_read_the_history() {
    let sandbox = Sandbox::new();
    // Whoever opened this pipe to read it would wait for ever.
    let mut pty = Pty::script(&sandbox, &format!("mkfifo games.jsonl; exec \"$GAME\" {UDD}"));
    assert_eq!(pty.wait_for("0 / 3").send("\x03").finish(), 130);
}

#[test]
fn the_daily_bridge_has_the_local_date_as_its_seed() {
    // These zones are 26 hours apart, so they never share a date.
    let seeds = [("<+14>-14", "daily", ""), ("<-12>12", "", "\x1b[B\x1b[B\r")].map(
        |(zone, command, menu)| {
            let sandbox = Sandbox::new();
            let mut pty =
                Pty::script(&sandbox, &format!("TZ='{zone}' \"$GAME\" --lang en {command}"));
            if !menu.is_empty() {
                pty.wait_for("Enter the length").press("\x1b", "Continue").send(menu);
            }
            assert_eq!(pty.wait_for("0 / 10").wait_for("Daily bridge").send("U\x03").finish(), 130);

            let record = &saved(&sandbox)[0];
            let time = record["time"].as_str().unwrap();
            assert_eq!(record["seed"].to_string(), time[..10].replace('-', ""));
            assert!(time.ends_with(&format!("{}:00", &zone[1..4])), "{time}");
            record["seed"].clone()
        },
    );
    assert_ne!(seeds[0], seeds[1]);
}

#[test]
fn the_menu_shows_the_statistics() {
    let sandbox = Sandbox::with_records(VERSION_1);
    let mut pty = one_step_in(&sandbox);
    pty.press("\x1b", "Continue").press("\x1b[A\x1b[A\r", "6 (crossed 3, gave up 2, abandoned 1)");
    assert_eq!(pty.send("\x03").finish(), 130);
}

#[test]
fn replay_plays_the_last_finished_game_pauses_and_saves_nothing() {
    let sandbox = Sandbox::with_records(VERSION_1);
    let mut pty = Pty::game(&sandbox, "replay --lang en");
    pty.wait_for("Replay").press(" ", "Paused").press(" ", "Total attempts: 2");
    assert_eq!(pty.send("Q").finish(), 0);
    assert_eq!(fs::read_to_string(sandbox.records_path()).unwrap(), VERSION_1);
}
