//! The daily bridge, through the real clock and the real file.

use std::fs;

use bridge_game::core::{Bridge, Length};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use rustix::process::Signal;
use serde_json::json;

use crate::pty::{Pty, one_step_in, step_by_hand};
use crate::records::{VERSION_1, timed_daily};
use crate::sandbox::{Sandbox, seed_of, stdout};

/// A player in a zone where it is about noon, so that the date cannot change during a test.
pub struct Player {
    pub sandbox: Sandbox,
    pub date: Date,
    zone: String,
    /// The moves that cross the daily bridge.
    pub path: String,
    /// The step that falls on its first column.
    pub fall: &'static str,
}

impl Player {
    pub fn new() -> Self {
        let hours_ahead = 12 - Offset::UTC.to_datetime(Timestamp::now()).hour();
        let date = Offset::constant(hours_ahead).to_datetime(Timestamp::now()).date();
        Self::on(date, format!("XXX{}", -hours_ahead))
    }

    /// A player in a zone where the day ends in about this many `seconds`.
    fn before_midnight(seconds: i64) -> Self {
        let now = Timestamp::now();
        let ahead = (-now.as_second() - seconds).rem_euclid(86_400);
        let zone = format!("XXX-{}:{:02}:{:02}", ahead / 3600, ahead / 60 % 60, ahead % 60);
        Self::on(Offset::from_seconds(ahead as i32).unwrap().to_datetime(now).date(), zone)
    }

    fn on(date: Date, zone: String) -> Self {
        let seed = date.strftime("%Y%m%d").to_string().parse().unwrap();
        let path = Bridge::new(seed, Length::new(10).unwrap()).to_string();
        let fall = if path.starts_with('U') { "D" } else { "U" };
        Self { sandbox: Sandbox::new(), date, zone, path, fall }
    }

    pub fn command(&self, args: &str) -> String {
        format!("env TZ={} \"$GAME\" --lang en --no-animation {args}", self.zone)
    }

    pub fn window(&self, args: &str) -> Pty {
        Pty::script(&self.sandbox, &format!("exec {}", self.command(args)))
    }

    fn daily(&self, progress: &str) -> Pty {
        let mut pty = self.window("daily");
        pty.wait_for(progress);
        pty
    }

    /// Checks the number of games, the flawless run and the longest flawless bridge.
    fn assert_stats(&self, expected: serde_json::Value) {
        let stats = self.sandbox.stats();
        let found = ["games", "flawless_run", "longest_flawless"].map(|field| &stats[field]);
        assert_eq!(json!(found), expected);
    }
}

/// Leaves a result, and gives what was printed.
fn quit(pty: &mut Pty) -> String {
    assert_eq!(pty.wait_for("Total attempts").send("Q").finish(), 0);
    pty.text()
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

            let record = &sandbox.saved()[0];
            let time = record["time"].as_str().unwrap();
            assert_eq!(record["seed"].to_string(), time[..10].replace('-', ""));
            assert!(time.ends_with(&format!("{}:00", &zone[1..4])), "{time}");
            record["seed"].clone()
        },
    );
    assert_ne!(seeds[0], seeds[1]);
}

#[test]
fn an_interrupted_daily_goes_on_and_a_finished_one_reopens() {
    let player = Player::new();
    assert_eq!(
        player.daily("0 / 10").press(&player.path[..4], "4 / 10").send("\x03").finish(),
        130
    );
    let mut pty = player.window("");
    quit(pty.wait_for("under way").press("\r", "4 / 10").send(&player.path[4..]));
    player.assert_stats(json!([1, 1, 10]));

    let printed = quit(player.daily("Total attempts: 1").press("T", " 0 / 10").send(&player.path));
    assert!(printed.starts_with(&format!("Bridge Game {}\n", player.date)), "{printed}");
    assert_eq!(printed.lines().count(), 4, "{printed}");
    assert!(!printed.contains('['), "a map is printed:\n{printed}");
}

#[test]
fn leaving_a_daily_under_way_says_how_to_go_on_unless_it_is_not_saved() {
    let player = Player::new();
    let printed = |args, keys: &str| {
        let mut pty = player.window(args);
        assert_eq!(pty.wait_for(" / 10").send(keys).send("\x03").finish(), 130);
        pty.text()
    };
    assert_eq!([printed("daily", ""), printed("daily --no-save", player.fall)], ["", ""]);
    for keys in [&player.path[..2], ""] {
        let printed = printed("daily", keys);
        assert!(
            printed.contains("is saved") && printed.ends_with("bridge-game daily"),
            "{printed}"
        );
    }
    assert!(!printed("daily", &player.path[2..]).contains("saved"));
}

#[test]
fn leaving_a_daily_whose_save_has_failed_does_not_say_that_it_is_saved() {
    let player = Player::new();
    // The game never writes to a UTF-16 file.
    let utf16 = Vec::from_iter(VERSION_1.encode_utf16().flat_map(u16::to_le_bytes));
    fs::write(player.sandbox.records_path(), utf16).unwrap();
    let mut pty = player.daily("0 / 10");
    assert_eq!(pty.press(&player.path[..2], "2 / 10").send("\x03").finish(), 130);
    let printed = pty.text();
    assert!(printed.contains("not saved") && !printed.contains("is saved"), "{printed}");
}

#[test]
fn leaving_tells_a_player_who_has_a_streak_that_todays_daily_waits() {
    let player = Player::new();
    let crossed_on = |date| fs::write(player.sandbox.records_path(), timed_daily(date)).unwrap();
    let reminders = |args, keys: &str| {
        let mut pty = player.window(args);
        assert_eq!(pty.wait_for("Step 0").send(keys).send("\x03").finish(), 130);
        let printed = pty.text();
        let lines = printed.lines().filter(|line| line.ends_with("bridge-game daily"));
        lines.map(String::from).collect::<String>()
    };
    let waits = "Today's bridge is not crossed yet. To keep your streak, run: bridge-game daily";
    let yesterday = player.date.yesterday().unwrap();

    crossed_on(yesterday.yesterday().unwrap());
    assert_eq!(reminders("--seed 9 --length 3", "UDD"), "");
    crossed_on(yesterday);
    assert_eq!(reminders("--seed 9 --length 3", "UDD"), waits);
    assert_eq!(reminders("--seed 9 --length 3 --no-save", "UDD"), "");
    let under_way = reminders("daily", &player.path[..2]);
    assert!(under_way.contains("is saved") && !under_way.contains("streak"), "{under_way}");

    crossed_on(yesterday);
    assert_eq!(reminders("daily", &format!("{}Q", player.fall)), waits);
    crossed_on(yesterday);
    assert_eq!(reminders("daily", &player.path), "");
}

#[test]
fn steps_that_arrive_together_after_a_stall_get_no_time() {
    let player = Player::new();
    let mut pty = player.daily("0 / 10");
    pty.press(&player.path, "Time trial (T)").press("T", " 0 / 10");
    step_by_hand(&mut pty, &player.path[..3]).wait_for("3 / 10");
    quit(pty.press(&player.path[3..], "No time: keys arrived together."));
    assert_eq!(player.sandbox.stats()["best_daily_time_ms"], json!(null));
}

#[test]
fn a_time_trial_is_saved_with_its_time_which_leads_the_share_text() {
    let player = Player::new();
    let mut pty = player.daily("0 / 10");
    pty.press(format!("{}R{}", player.fall, player.path), "Time trial (T)").press("T", " 0 / 10");
    let printed = quit(step_by_hand(&mut pty, &player.path).wait_for("Best time"));

    let millis = player.sandbox.stats()["best_daily_time_ms"].as_f64().unwrap();
    let lines = format!("\nBest time {:.2} s, flawless\n🎲🏁 2 attempts", millis / 1000.0);
    assert!(printed.contains(&lines), "{printed}");
}

#[test]
fn what_is_printed_on_leaving_has_the_time_that_another_window_ran() {
    let player = Player::new();
    let mut first = player.daily("0 / 10");
    first.press(&player.path, "Quit (Q)");
    let mut second = player.daily("Quit (Q)");
    let printed = quit(step_by_hand(second.press("T", " 0 / 10"), &player.path));
    assert!(printed.contains("Best time"), "{printed}");
    assert_eq!(quit(&mut first), printed);
}

#[test]
fn a_title_that_was_left_open_finds_the_daily_that_another_window_finished() {
    let player = Player::new();
    let mut forgotten = player.window("");
    forgotten.wait_for("Enter the length");
    let with_a_slip = format!("{0}R{0}R{1}", player.fall, player.path);
    let printed = quit(player.daily("0 / 10").send(with_a_slip));
    assert_eq!(quit(forgotten.press("\x1b[B\r", "Total attempts: 3")), printed);
    player.assert_stats(json!([1, 0, null]));
}

#[test]
fn a_killed_or_suspended_daily_is_not_played_as_new() {
    let player = Player::new();
    let mut killed = player.daily("0 / 10");
    killed.press(player.fall, "try again").signal(Signal::KILL);

    let mut suspended = Pty::shell(&player.sandbox);
    suspended.press(player.command("daily\n"), "try again");
    suspended.press(format!("R{}", &player.path[..3]), "3 / 10").press("\x1a", "Stopped");
    assert!(
        quit(player.daily("Attempt 2   Step 3 / 10").send(&player.path[3..])).contains("Flawless")
    );

    // The forgotten window even slips before it closes.
    let slip = if player.path[3..].starts_with('U') { "D" } else { "U" };
    suspended.press("fg\n", "3 / 10").press(format!("{slip}R{}", player.fall), "Attempt 3");
    suspended.send("\x03").wait_until("the shell", |pty| pty.text().ends_with("ready> "));
    assert_eq!(suspended.send("exit 0\n").finish(), 0);
    player.assert_stats(json!([1, 1, 10]));
}

#[test]
fn a_daily_that_is_killed_forgets_no_guess_that_held() {
    let player = Player::new();
    player.daily("0 / 10").press(&player.path[..4], "4 / 10").signal(Signal::KILL);
    assert!(player.daily(" / 10").text().contains("Step 4 / 10"));
}

#[test]
fn a_daily_that_two_windows_finish_is_practice_and_no_news_in_the_second() {
    let player = Player::new();
    assert_eq!(
        player.daily("0 / 10").press(&player.path[..2], "2 / 10").send("\x03").finish(),
        130
    );
    let [mut first, mut second] = [(); 2].map(|()| player.daily("2 / 10"));
    first.press(&player.path[2..], "Quit (Q)");
    second.press(&player.path[2..], "Quit (Q)");
    let says = |pty: &Pty| {
        ["No time: another game came first", "streak"].map(|words| pty.text().contains(words))
    };
    assert_eq!([says(&first), says(&second)], [[false, true], [true, false]]);
    assert_eq!(quit(&mut first), quit(&mut second));
    player.assert_stats(json!([2, 1, 10]));
}

#[test]
fn of_two_windows_opened_before_any_move_the_first_to_step_counts() {
    let player = Player::new();
    let [mut first, mut second] = [(); 2].map(|()| player.daily("0 / 10"));
    first.press(&player.path[..1], "1 / 10");
    quit(second.send(&player.path));
    assert!(quit(first.send(&player.path[1..])).contains("Flawless"));
    player.assert_stats(json!([2, 1, 10]));
}

#[test]
fn a_forgotten_window_on_a_seeded_bridge_takes_no_best_away() {
    let sandbox = Sandbox::new();
    let mut forgotten = one_step_in(&sandbox);
    quit(one_step_in(&sandbox).send("DD"));
    assert_eq!(forgotten.send("\x03").finish(), 130);
    assert_eq!(sandbox.stats()["longest_flawless"], 3);
}

#[test]
fn a_daily_that_is_finished_after_another_game_is_the_latest() {
    let player = Player::new();
    assert_eq!(
        player.daily("0 / 10").press(&player.path[..2], "2 / 10").send("\x03").finish(),
        130
    );
    quit(
        player
            .window(&format!("--length 3 --seed {}", seed_of("UDD")))
            .wait_for("0 / 3")
            .send("DQ"),
    );
    quit(player.daily("2 / 10").send(&player.path[2..]));
    player.assert_stats(json!([2, 1, 10]));
    let replay = stdout(&player.sandbox.piped("replay --lang en").assert().success());
    assert!(replay.contains("bridge.\n10\n") && replay.contains("success"), "{replay}");
}

/// The seconds that a test leaves until midnight. After a start that was too slow, it tries the next.
const TIMES_TO_MIDNIGHT: [i64; 3] = [2, 8, 40];

#[test]
fn at_midnight_an_untouched_title_turns_to_the_new_day() {
    for seconds in TIMES_TO_MIDNIGHT {
        let player = Player::before_midnight(seconds);
        fs::write(player.sandbox.records_path(), timed_daily(player.date)).unwrap();
        let mut pty = player.window("");
        let is_in_time = pty.wait_for("► ").text().contains("► New bridge");
        assert_eq!(pty.wait_for("► Daily bridge").send("\x03").finish(), 130);
        if is_in_time {
            return;
        }
    }
    panic!("no title was drawn before midnight");
}

#[test]
fn after_midnight_a_screen_reader_hears_once_that_a_daily_and_no_other_game_must_be_crossed() {
    let warnings = |pty: &mut Pty, fall: &str| {
        assert_eq!(pty.send(format!("{fall}\nR\n{fall}\nQ\n")).finish(), 0);
        String::from_utf8_lossy(&pty.output).matches("this daily first").count()
    };
    for seconds in TIMES_TO_MIDNIGHT {
        let player = Player::before_midnight(seconds);
        let mut daily = player.window("daily --screen-reader");
        let mut other = player.window("--seed 9 --length 3 --screen-reader");
        daily.wait_for("Up or down");
        other.wait_for("Up or down");
        // This window starts last, so if it is in time, all three are.
        let mut clock = player.window("daily");
        if clock.wait_for("0 / 10").text().contains(&player.date.to_string()) {
            clock.wait_for("this daily first");
            assert_eq!([warnings(&mut daily, player.fall), warnings(&mut other, "D")], [1, 0]);
            return;
        }
    }
    panic!("no game began before midnight");
}

#[test]
fn a_screen_reader_saves_and_resumes_the_daily_but_line_mode_starts_it_over() {
    let player = Player::new();
    let typed = |moves: &str| String::from_iter(moves.chars().flat_map(|c| [c, '\n']));
    let mut pty = player.window("daily --screen-reader");
    pty.wait_for("Control C keeps it until midnight.");
    pty.press(typed(&player.path[..3]), "3 of 10").signal(Signal::KILL);
    assert_eq!(
        player.daily("3 / 10").press(&player.path[3..5], "5 / 10").send("\x03").finish(),
        130
    );

    let mut plain = player.window("daily --plain --no-save");
    assert_eq!(plain.send(typed(&player.path)).finish(), 0);
    assert!(plain.text().ends_with("Total attempts: 1"), "{}", plain.text());
    let mut spoken = player.window("daily --screen-reader");
    assert_eq!(spoken.send(typed(&player.path[5..])).wait_for("at midnight").finish(), 0);
    player.assert_stats(json!([1, 1, 10]));
    player.window("daily --screen-reader").wait_for("Your result today: flawless.");
}
