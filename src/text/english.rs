//! English.

use super::*;

fn count(n: usize, noun: &str) -> String {
    format!("{n} {noun}{}", if n == 1 { "" } else { "s" })
}

pub const TEXT: Text = Text {
    name: "English",
    ascii_name: "English",
    title: "Bridge Game",
    logo: [
        "######   ######   ####  ######    ######  #######",
        "##   ##  ##   ##   ##   ##   ##  ##       ##     ",
        "######   ######    ##   ##   ##  ##  ###  #####  ",
        "##   ##  ##  ##    ##   ##   ##  ##   ##  ##     ",
        "######   ##   ##  ####  ######    ######  #######",
    ],
    game: GameText {
        greeting: "Welcome to the bridge-crossing game.",
        ask_length: "Enter the length of the bridge.",
        ask_lane: "Choose your next step. (up: U, down: D)",
        ask_decision: "Do you want to try again? (retry: R, give up: Q)",
        bad_length: "The length must be a number from 3 to 20.",
        bad_lane: "A step must be \"U\" or \"D\".",
        bad_decision: "Use \"R\" to retry or \"Q\" to give up.",
        you_typed: "You typed:",
        heading: "Final result",
        success: "Outcome: success",
        failure: "Outcome: failure",
        attempts: |n| format!("Total attempts: {n}"),
    },
    hint: HintText {
        capitals: "Use capitals (or start with --ignore-case).",
        capitals_or_arrows: "Use capitals or the arrows (or start with --ignore-case).",
        hangul: "Press 한/영 to type Latin letters.",
        other_alphabet: "Switch keyboard layout, or use the arrows.",
        how_to_leave: "To leave, press Esc or Ctrl+C.",
        pasted: "A paste is not played. Press a key.",
    },
    screen: ScreenText {
        rule: "Only one pane of each pair will hold.",
        attempt: |n| format!("Attempt {n}"),
        furthest: "best",
        replay: "Replay",
        paused: "Paused",
        too_small: "or more is needed. Enlarge the window. (quit: Ctrl+C)",
    },
    action: ActionText {
        up: "Up",
        down: "Down",
        retry: "Retry",
        give_up: "Give up",
        step: "Step",
        length: "Length",
        start: "Start",
        choose: "Choose",
        confirm: "OK",
        close: "Close",
        pause: "Pause",
        play: "Play",
        resume: "Continue",
        help: "Help",
        menu: "Menu",
        new_bridge: "New bridge",
        daily: "Daily bridge",
        stats: "Statistics",
        quit: "Quit",
    },
    help: HelpText {
        rules: ["One pane of each pair holds.", "Fall, remember the way, and try again."],
        step: "Upper or lower pane",
        decide: "Retry or give up",
        choose: "Choose a button",
        language: "Switch language",
        unlucky: "A fall on a new column",
        slip: "A fall on a known column",
    },
    score: ScoreText {
        unlucky: "unlucky",
        slip: "slip",
        falls: |unlucky, slips| format!("{unlucky} unlucky, {}", count(slips, "slip")),
        seed: |seed| format!("Seed {seed}"),
        flawless: "Flawless! Not a single slip",
        crossed: "You made it across!",
        gave_up: "The river wins this time.",
        guesses: |right, all| format!("{right} of {all} guesses right"),
        good_luck: |share| format!("luck in the top {share}"),
        bad_luck: |share| format!("luck in the bottom {share}"),
        even_luck: "average luck",
        share_flawless: |n| format!("{n} columns, flawless!"),
        share_crossed: |n| format!("{n} columns crossed!"),
        share_gave_up: |n| format!("{n} columns, gave up."),
        share_attempts: |n| count(n, "attempt"),
        share_invitation: "Try the same bridge:",
    },
    stats: StatsText {
        no_games: "No games yet. Your first bridge is waiting!",
        nothing_to_replay: "There is no finished game to replay yet. Play one first!",
        games: "Games",
        crossed: "crossed",
        gave_up: "gave up",
        abandoned: "abandoned",
        attempts: "Attempts",
        flawless_run: "Flawless run",
        run: |current, best| format!("{current} (best {best})"),
        longest_flawless: "Longest flawless",
        columns: |n| count(n, "column"),
        daily_streak: "Daily streak",
        days: |n| count(n, "day"),
        chart: "Slips in recent crossings, newest last",
        trend: |older, newer| format!("{older:.1} before, {newer:.1} lately"),
        improving: "improving",
        steady: "steady",
        worsening: "more slips",
        unreadable: "Unreadable lines",
        damaged: "damaged",
        too_long: "too long",
        newer: "newer version",
    },
    trouble: TroubleText {
        input_ended: "The input ended before the game did.",
        io_failed: "Input or output failed.",
        not_saved: "The game was not saved.",
        not_read: "The records could not be read.",
    },
    usage: UsageText {
        about: "\
Cross a glass bridge from left to right (다리 건너기).

Each column has two panes, and only one holds. Press U or the up arrow for the
upper pane, D or the down arrow for the lower. O held; X broke:

    [ O |   | X ]
    [   | O |   ]

After a fall, R starts the same bridge again and Q gives up. Remember the way.
In the game, ? shows help, Tab switches language and Esc opens the menu.",
        commands: "Commands",
        options: "Options",
        daily: "Play today's bridge: 10 columns, with the date as its seed",
        stats: "Print statistics of the saved games",
        json: "Print them as JSON",
        replay: "Watch the last finished game",
        completions: "Print a completion script for a shell",
        length: "Start at once with N columns, from 3 to 20",
        seed: "Fix the first bridge: the same seed gives the same bridge",
        plain: "Play line by line, for scripts and screen readers",
        lang: "The language: ko (한국어) or en",
        ignore_case: "Accept u, d, r and q too",
        ascii: "Draw with ASCII only",
        no_animation: "Turn animation off",
        no_save: "Keep no record of the games",
        help: "Print this help",
        version: "Print the version",
        closing: "\
Variables: BRIDGE_GAME_LANG, _PLAIN, _IGNORE_CASE, _ASCII and _NO_ANIMATION act
as their options. BRIDGE_GAME_DIR holds the records. NO_COLOR turns colour off.

Exit codes: 0 played, 1 input or output failed, 2 wrong call, 128+n signal n",
        bad_length: "it must be a number from 3 to 20",
        fixed_bridge: "--length and --seed cannot be used with a command",
    },
};
