//! Writing the records, and the features at a terminal that rest on them.

use std::fs;

use crate::daily::Player;
use crate::pty::{Pty, one_step_in, udd};
use crate::records::VERSION_1;
use crate::sandbox::{Sandbox, seed_of};

#[test]
fn a_game_is_on_disk_before_the_player_leaves_its_result() {
    let sandbox = Sandbox::new();
    let mut pty = one_step_in(&sandbox);
    pty.press("DD", "Outcome: success");
    assert_eq!(sandbox.saved()[0]["moves"], "UDD");
    assert_eq!(pty.send("Q").finish(), 0);
    assert_eq!(sandbox.saved().len(), 1);
}

#[test]
fn the_default_directory_is_the_platforms() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::script(&sandbox, &format!("BRIDGE_GAME_DIR= \"$GAME\" {} --plain", udd()));
    assert_eq!(pty.send("D\nQ\n").finish(), 0);
    let data =
        if cfg!(target_os = "macos") { "Library/Application Support" } else { ".local/share" };
    assert!(sandbox.home().join(data).join("bridge-game/games.jsonl").is_file());
}

#[test]
fn no_save_and_an_unfinished_line_mode_game_save_nothing() {
    let sandbox = Sandbox::new();
    let game = |args| Pty::game(&sandbox, &format!("{} {args}", udd()));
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
fn a_lock_that_is_never_freed_holds_no_front_end_and_loses_no_move() {
    for (args, line_end) in [("", ""), ("--plain", "\n"), ("--screen-reader", "\n")] {
        let player = Player::new();
        let holder = fs::File::create(player.sandbox.records_path()).unwrap();
        holder.lock().unwrap();
        let moves = format!("{0}R{0}Q", player.fall);
        // One more Q leaves the full-screen result.
        let keys = String::from_iter(moves.chars().map(|key| format!("{key}{line_end}"))) + "Q";
        assert_eq!(player.window(&format!("daily {args}")).wait_for(" U").send(keys).finish(), 0);
        assert_eq!(player.sandbox.saved().last().unwrap()["moves"], moves, "{args}");
    }
}

#[test]
fn a_failed_save_is_shown_and_printed_once_and_the_game_goes_on() {
    // A size limit stands for a full disk, and a file for a directory that cannot be written.
    for (setup, cause) in [
        ("ulimit -f 0;", "File too large"),
        (": > file; BRIDGE_GAME_DIR=file/x", "Not a directory"),
    ] {
        let sandbox = Sandbox::new();
        let mut pty = Pty::script(&sandbox, &format!("{setup} \"$GAME\" {}", udd()));
        pty.wait_for("0 / 3").press("UDD", "[WARN] The game was not saved.");
        pty.wait_until(cause, |pty| {
            pty.text().replace([' ', '\n'], "").contains(&cause.replace(' ', ""))
        });
        pty.press("N20\r", "0 / 20").press("UDUDUDUDUDUDUDUDUDUDQ", "Outcome: failure");
        assert_eq!(pty.send("Q").finish(), 0);
        assert_eq!(pty.text().matches("[WARN]").count(), 1);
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
fn line_mode_warns_of_a_size_limit_and_of_a_pipe_in_the_players_language() {
    for (setup, warning) in
        [("ulimit -f 0", "File too large"), ("mkfifo games.jsonl", "일반 파일이 아닙니다")]
    {
        let sandbox = Sandbox::new();
        let mut pty = Pty::script(&sandbox, &format!("{setup}; \"$GAME\" --length 3 --plain"));
        assert_eq!(pty.send("U\nU\nU\nQ\n").finish(), 0);
        let output = String::from_utf8_lossy(&pty.output);
        assert!(
            output.contains("[WARN] 기록을 저장하지 못했습니다.") && output.contains(warning),
            "{output}"
        );
    }
}

#[test]
fn a_history_that_cannot_be_read_does_not_stop_a_game() {
    let sandbox = Sandbox::new();
    // Opening this pipe to read it would block for ever.
    let mut pty = Pty::script(&sandbox, "mkfifo games.jsonl; exec \"$GAME\" daily");
    assert_eq!(pty.wait_for("0 / 10").send("\x03").finish(), 130);
}

#[test]
fn records_that_are_mostly_unreadable_give_their_cause_on_the_title_and_the_result() {
    let utf16 = Vec::from_iter(VERSION_1.encode_utf16().flat_map(u16::to_le_bytes));
    let mostly_damaged = "torn\n".repeat(23) + VERSION_1.lines().next().unwrap();
    for (contents, cause) in [
        (utf16, "UTF-16"),
        ("{\"version\":2}\n".repeat(2).into(), "newer version"),
        (mostly_damaged.into(), "Line 1: expected"),
    ] {
        let sandbox = Sandbox::with_records(contents);
        let mut pty = Pty::game(&sandbox, &format!("--lang en --seed {}", seed_of("UDD")));
        pty.wait_for(cause).press("3\r", "0 / 3").press("UDD", "Quit (Q)").wait_for(cause);
        assert_eq!(pty.send("Q").finish(), 0);
    }
}

#[test]
fn one_damaged_line_beside_a_first_game_is_no_warning_on_its_result() {
    let sandbox = Sandbox::with_records("torn\n");
    let mut pty = one_step_in(&sandbox);
    assert!(!pty.press("DD", "Quit (Q)").text().contains("[WARN]"), "{}", pty.text());
    assert_eq!(pty.send("Q").finish(), 0);
}

#[test]
fn a_screen_reader_hears_of_unreadable_records_and_once_of_a_failed_save() {
    let player = Player::new();
    fs::write(player.sandbox.records_path(), "[{}]").unwrap();
    let command = player.command("daily --screen-reader");
    let mut pty = Pty::script(&player.sandbox, &format!("ulimit -f 0; exec {command}"));
    pty.wait_for("Line 1: ").press(format!("{}\n", player.fall), "Retry or give up");
    let warnings = |pty: &Pty| String::from_utf8_lossy(&pty.output).matches("not saved").count();
    assert_eq!(warnings(&pty), 1);
    assert_eq!((pty.send("Q\n").finish(), warnings(&pty)), (0, 1));
}

#[test]
fn a_game_that_could_not_be_saved_counts_until_the_program_ends() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::script(&sandbox, &format!("ulimit -f 0; \"$GAME\" {}", udd()));
    pty.wait_for("0 / 3").press("UDD", "[WARN]").press("N", "←  4").press("\x1b", "Continue");
    assert_eq!(pty.press("\x1b[A\x1b[A\r", "1 (1 crossed)").send("\x03").finish(), 130);
}

#[test]
fn a_game_that_was_not_saved_is_saved_with_the_next_or_on_leaving() {
    for (plays_a_trial, moves) in [(true, &["DRDRUDD", "UDD"][..]), (false, &["DRDRUDD"])] {
        let sandbox = Sandbox::new();
        fs::create_dir(sandbox.records_path()).unwrap();
        let mut pty = Pty::game(&sandbox, &udd());
        pty.wait_for("0 / 3").press("DRDRUDD", "not saved");
        fs::remove_dir(sandbox.records_path()).unwrap();
        if plays_a_trial {
            pty.press("T", "0 / 3").press("UDD", "Quit (Q)");
            assert_eq!(sandbox.saved().len(), 2);
        }
        assert_eq!(pty.send("Q").finish(), 0);
        assert!(!pty.text().contains("not saved"), "{}", pty.text());
        assert_eq!(Vec::from_iter(sandbox.saved().iter().map(|line| &line["moves"])), moves);
    }
}

#[test]
fn a_screen_reader_saves_what_was_not_saved_at_the_next_move_or_on_any_way_out() {
    // The input ends at Ctrl+D. Ctrl+C ends the game by its signal, and this shell outlives it.
    for (keys, code, lines) in [("Q\n", 0, 2), ("\x04", 1, 1), ("\x03", 130, 1)] {
        let player = Player::new();
        fs::create_dir(player.sandbox.records_path()).unwrap();
        let command = player.command("daily --screen-reader");
        let mut pty = Pty::script(&player.sandbox, &format!("trap : INT; {command}; exit $?"));
        pty.wait_for("Up or down").press(format!("{}\n", player.fall), "Retry or give up");
        assert!(pty.text().contains("not saved"), "{}", pty.text());
        fs::remove_dir(player.sandbox.records_path()).unwrap();
        assert_eq!((pty.send(keys).finish(), player.sandbox.saved().len()), (code, lines));
        assert_eq!(player.sandbox.saved()[0]["moves"], player.fall);
    }
}

#[test]
fn a_utf_16_file_is_left_untouched_and_the_game_is_not_saved() {
    for bom in ["", "\u{feff}"] {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let utf16 =
                Vec::from_iter(format!("{bom}{VERSION_1}").encode_utf16().flat_map(to_bytes));
            let sandbox = Sandbox::with_records(&utf16);
            let mut pty = one_step_in(&sandbox);
            assert_eq!(pty.send("DDQ").finish(), 0);
            let printed = pty.text().replace('\n', "");
            assert!(printed.contains("not saved") && printed.contains("UTF-16"), "{printed}");
            assert_eq!(fs::read(sandbox.records_path()).unwrap(), utf16);
        }
    }
}

#[test]
fn the_offer_survives_a_restart() {
    let sandbox = Sandbox::new();
    assert_eq!(one_step_in(&sandbox).send("DDQ").finish(), 0);
    let mut pty = Pty::game(&sandbox, "--lang en");
    assert_eq!(pty.wait_for("←  4").press("\r", "0 / 4").send("\x03").finish(), 130);
}

#[test]
fn the_menu_shows_the_statistics() {
    let sandbox = Sandbox::with_records(VERSION_1);
    let mut pty = one_step_in(&sandbox);
    pty.press("\x1b", "Continue").press("\x1b[A\x1b[A\r", "4 (2 crossed, 2 given up)");
    assert_eq!(pty.send("\x03").finish(), 130);
}

#[test]
fn replay_plays_the_last_finished_game_and_saves_nothing() {
    let sandbox = Sandbox::with_records(VERSION_1);
    let mut pty = Pty::game(&sandbox, "replay --lang en");
    pty.wait_for("Total attempts: 2");
    assert_eq!(pty.send("Q").finish(), 0);
    assert!(pty.text().starts_with("Final result\n[ O |   |   ]\n[   | O | O ]"), "{}", pty.text());
    assert_eq!(fs::read_to_string(sandbox.records_path()).unwrap(), VERSION_1);
}
