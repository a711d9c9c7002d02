//! English.

use super::banners;
use super::catalogue::*;

fn count(n: usize, noun: &str) -> String {
    format!("{n} {noun}{}", if n == 1 { "" } else { "s" })
}

pub const TEXT: Text = Text {
    name: "English",
    ascii_name: "English",
    title: "Bridge Game",
    banners: banners::ENGLISH,
    game: GameText {
        greeting: "Welcome to the bridge-crossing game.",
        ask_length: &["Enter the length of the bridge."],
        ask_lane: &["Choose your next step.", "(up: U, down: D)"],
        ask_decision: &["Do you want to try again?", "(retry: R, give up: Q)"],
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
        capitals_or_arrows: "Use capitals or the arrows.",
        hangul: "Press 한/영 to type Latin letters.",
        other_alphabet: "Switch keyboard layout, or use the arrows.",
        how_to_leave: "To leave, press Esc or Ctrl+C.",
        pasted: "A paste is not played. Press a key.",
    },
    screen: ScreenText {
        rule: "Only one pane of each pair will hold.",
        attempt: |n| format!("Attempt {n}"),
        practice: "Practice",
        replay: "Replay",
        paused: "Paused",
        daily_new: "new",
        daily_under_way: "under way",
        daily_done: "done",
        streak: |n| format!("{n}-day streak"),
        copied: &["Copied, if your terminal allows it.", "It is also printed when you leave."],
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
        more: "More",
        pause: "Pause",
        play: "Play",
        resume: "Continue",
        help: "Help",
        menu: "Menu",
        new_bridge: "New bridge",
        daily: "Daily bridge",
        practise: "Practise",
        copy: "Copy",
        stats: "Statistics",
        quit: "Quit",
    },
    help: HelpText {
        rules: ["One pane of each pair holds.", "Fall, remember the way, and try again."],
        step: "Upper or lower pane",
        decide: "Retry or give up",
        choose: "Choose a button",
        copy: "Copy the result to share",
        unlucky: "A fall on a new column",
        slip: "A fall on a known column",
        pace: "Step time on known columns",
    },
    result: ResultText {
        unlucky: "unlucky",
        slip: "slip",
        was_unlucky: ["Unlucky!", "Unlucky: it was a guess."],
        was_a_slip: ["A slip!", "A slip: you knew that one."],
        pace: "pace",
        seconds: |seconds| format!("{seconds:.3} s"),
        unlucky_falls: |n| count(n, "unlucky fall"),
        slips: |n| count(n, "slip"),
        longest_bridge: |n| format!("New longest flawless: {n} columns!"),
        best_pace: |pace| format!("New best pace: {pace}!"),
        streak: |n| format!("Daily bridge: a {n}-day streak!"),
        flawless_run: |n| format!("{n} flawless crossings in a row!"),
        flawless: "Flawless",
        practice: "Practice: it sets no bests.",
        guesses: |right, all| {
            format!("{right} of {all} {} right", if all == 1 { "guess" } else { "guesses" })
        },
        good_luck: |share| format!("top {share}"),
        bad_luck: |share| format!("bottom {share}"),
    },
    share: ShareText {
        flawless: |n| format!("{n} columns, flawless!"),
        crossed: |n| format!("{n} columns crossed!"),
        gave_up: |n| format!("{n} columns, gave up."),
        attempts: |n| count(n, "attempt"),
        invitation: "Try the same bridge:",
    },
    spoken: SpokenText {
        rule: "Each column has an upper and a lower pane, and only one holds. \
               After a fall you can retry the same bridge, so remember the way.",
        how_to_get_help: "Type a question mark for help.",
        help: "Type U for the upper pane or D for the lower, then Enter. \
               After a fall, type R to retry or Q to give up. \
               A fall on a new column is unlucky, and a fall on a known one is a slip.",
        length: |n| format!("The bridge has {n} columns."),
        upper: "upper",
        lower: "lower",
        place: |column, length, lane| format!("Column {column} of {length}, {lane}"),
        held: "it held.",
        broke_unlucky: "it broke. Unlucky.",
        broke_slip: "it broke. A slip.",
        at_start: |attempt, length| {
            format!("Attempt {attempt}. You are at the start, before column 1 of {length}.")
        },
        steps_so_far: "Steps so far:",
    },
    stats: StatsText {
        no_games: "No games yet. Your first bridge is waiting!",
        nothing_to_replay: "There is no finished game to replay yet. Play one first!",
        none_to_replay: "No finished game in the records could be read.",
        none_readable: "No game in the records could be read.",
        games: "Games",
        crossed: |n| format!("{n} crossed"),
        gave_up: |n| format!("{n} given up"),
        abandoned: |n| format!("{n} abandoned"),
        attempts: "Attempts",
        flawless_run: "Flawless run",
        run: |n| n.to_string(),
        best_run: |n| format!("best {n}"),
        longest_flawless: "Longest flawless",
        columns: |n| count(n, "column"),
        best_pace: "Best pace",
        none_yet: "none yet",
        daily_streak: "Daily streak",
        days: |n| count(n, "day"),
        chart: "Slips in recent crossings, newest last",
        list: "Slips in recent crossings, oldest first:",
        trend: |older, newer| format!("{older:.1} before, {newer:.1} lately"),
        fewer_slips: "improving",
        more_slips: "more slips",
        unreadable: "Unreadable lines",
        damaged: |n| format!("{n} damaged"),
        too_long: |n| format!("{n} too long"),
        newer: |n| format!("{n} from a newer version"),
        utf16: "The file is UTF-16. Save it as UTF-8.",
        pretty_printed: "The file is pretty-printed. Put each game on one line.",
    },
    failure: FailureText {
        input_ended: "The input ended before the game did.",
        io_failed: "Input or output failed.",
        not_saved: "The game was not saved.",
        not_read: "The records could not be read.",
        no_home_directory: "no home directory; set BRIDGE_GAME_DIR",
        not_a_regular_file: "not a regular file",
        game_too_long: "the game is longer than a record's 1 MiB",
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
        usage: "Usage:",
        commands: "Commands",
        options: "Options",
        daily: "Play today's bridge: 10 columns, with the date as its seed",
        stats: "Print statistics of the saved games",
        json: "Print them as JSON",
        replay: "Watch the last finished game",
        completions: "Print a completion script for a shell",
        length: "Start at once with N columns, from 3 to 20",
        seed: "Fix the first bridge: the same seed gives the same bridge",
        bridge: "Play exactly this bridge, such as UDU, and do not save the game",
        plain: "Play line by line, as the original assignment does",
        screen_reader: "Play line by line, in sentences with no drawings",
        lang: "The language: ko (한국어) or en",
        ignore_case: "Accept u, d, r and q in line mode too",
        ascii: "Draw with ASCII only",
        no_animation: "Turn animation off",
        no_save: "Keep no record of the games",
        help: "Print this help",
        version: "Print the version",
        closing: "\
Variables: BRIDGE_GAME_LANG, _PLAIN, _SCREEN_READER, _IGNORE_CASE, _ASCII and
_NO_ANIMATION act as their options. BRIDGE_GAME_DIR holds the records. NO_COLOR
turns colour off.

Exit codes: 0 played, 1 input or output failed, 2 wrong call, 128+n signal n",
        bad_value: |name, value| format!("invalid value '{value}' for {name}"),
        bad_length: "it must be a number from 3 to 20",
        bad_seed: "it must be a number from 0 to 18446744073709551615",
        bad_switch: "it must be 1 or 0",
        bad_lane: |letter| format!("each column must be U or D, not '{letter}'"),
        bad_lane_count: |n| format!("a bridge has 3 to 20 columns, not {n}"),
        one_of: |values| format!("it must be one of {values}"),
        unknown: |word| format!("unexpected argument '{word}'"),
        did_you_mean: |word| format!("Did you mean {word}?"),
        missing: |name| format!("{name} needs a value"),
        repeated: |name| format!("{name} is given more than once"),
        conflict: |one, other| format!("{one} cannot be used with {other}"),
        wrong_call: "the arguments could not be read",
        see_help: "For more, run bridge-game --help.",
    },
};
