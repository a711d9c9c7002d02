//! The daily bridge, through the real clock and the real file.

use bridge_game::core::{Bridge, Length};
use jiff::Timestamp;
use jiff::tz::Offset;

use crate::pty::Pty;
use crate::sandbox::Sandbox;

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
    // In this zone it is about noon, so the date cannot change during the test.
    let hours_ahead = 12 - Offset::UTC.to_datetime(Timestamp::now()).hour();
    let now = Offset::constant(hours_ahead).to_datetime(Timestamp::now());
    let seed = now.strftime("%Y%m%d").to_string().parse().unwrap();
    let path = Bridge::new(seed, Length::new(10).unwrap()).to_string();

    let sandbox = Sandbox::new();
    let game =
        |args| Pty::script(&sandbox, &format!("TZ=XXX{} \"$GAME\" --lang en {args}", -hours_ahead));
    assert_eq!(
        game("daily").wait_for("0 / 10").press(&path[..4], "4 / 10").send("\x03").finish(),
        130
    );

    let mut pty = game("");
    pty.wait_for("under way").press("\x1b[B\r", "4 / 10").press(&path[4..], "Total attempts: 1");
    assert_eq!(pty.send("Q").finish(), 0);
    let stats = sandbox.stats();
    assert_eq!(
        (sandbox.saved().len(), &stats["games"], &stats["flawless_run"]),
        (2, &1.into(), &1.into())
    );

    let mut pty = game("daily");
    pty.wait_for("Try the same bridge")
        .press("P", "Practice")
        .press(&path, "Practice: it sets no bests.");
    assert_eq!(pty.send("Q").finish(), 0);
    let headings =
        [" (practice)", ""].map(|label| format!("Bridge Game {}{label}: 10 columns", now.date()));
    assert!(headings.iter().all(|heading| pty.text().contains(heading)), "{}", pty.text());
}
