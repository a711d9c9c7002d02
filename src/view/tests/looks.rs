//! Snapshots of every screen, and single widgets against literal lines.

use ratatui::layout::Size;
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::app::MenuItem;
use crate::history::GameResult;
use crate::history::tests::history_of;

/// With no colours, the text is the whole look.
fn gallery(apps: &[(&str, Window)], width: u16, height: u16) -> String {
    apps.iter()
        .map(|(name, app)| format!("==== {name}\n{}", shown(app, ASCII, width, height)))
        .collect()
}

#[test]
fn every_screen_keeps_its_look() {
    for language in Language::ALL {
        for (width, height) in [(80, 24), (40, 12)] {
            let name = format!("{}_{width}x{height}", language.code());
            insta::assert_snapshot!(name, gallery(&every_screen(language), width, height));
        }
    }
}

fn lines_of(widget: impl Widget, width: u16, height: u16) -> Vec<String> {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| frame.render_widget(widget, frame.area())).unwrap();
    text_of(terminal.backend().buffer()).lines().map(String::from).collect()
}

fn screen_named(name: &str) -> Window {
    every_screen(Language::English).into_iter().find(|(other, _)| *other == name).unwrap().1
}

#[test]
fn the_header_names_the_daily_and_keeps_the_practice_label_at_any_width() {
    let app = screen_named("time trial");
    let header = |width| lines_of(Header::new(&app, PIXEL), width, 1);
    assert_eq!(header(62), [" Daily bridge 2026-12-25  Time trial  Attempt 2   Step 3 / 10"]);
    assert_eq!(header(50), [" 2026-12-25  Time trial   Attempt 2   Step 3 / 10"]);
    assert_eq!(header(40), ["  Time trial    Attempt 2   Step 3 / 10"]);
}

#[test]
fn the_key_bar_gets_briefer_as_the_window_narrows() {
    let app = screen_named("crossing");
    let bar = |width| lines_of(KeyBar::new(&app, PIXEL), width, 1);
    assert_eq!(bar(46), ["↑ U Up  ↓ D Down  ? Help  Tab 한국어  Esc Menu"]);
    assert_eq!(bar(40), [" ↑ ↓ Step  ? Help  Tab 한국어  Esc Menu"]);
}

#[test]
fn the_menu_points_at_its_selection() {
    let text = Language::English.text();
    let menu = Menu { selected: MenuItem::Daily, warning: None, text, theme: PIXEL };
    let expected = [
        "╭───────── Menu ─────────╮",
        "│                        │",
        "│     Continue           │",
        "│     New bridge         │",
        "│   ► Daily bridge       │",
        "│     Statistics         │",
        "│     Quit               │",
        "│                        │",
        "╰────────────────────────╯",
    ];
    assert_eq!(lines_of(menu, 26, 9), expected);
}

#[test]
fn a_replay_tells_of_a_fall_and_asks_nothing() {
    let dialogue = Dialogue::new(&screen_named("replay"), PIXEL, Size::new(40, 11));
    assert_eq!(lines_of(dialogue, 40, 3), ["             Broke, unlucky.", "", ""]);
}

#[test]
fn a_replay_has_one_count_of_steps_no_verdict_before_its_time_and_space_in_its_help() {
    let mut app = Window::open(Destination::Replay(result_of(played("UDD", "UUQ"))), &[]);
    app.language = Language::English;
    for (millis, caption) in [(200, "Will it hold?"), (400, "Held."), (80, "Will it hold?")] {
        wait(&mut app, millis);
        let shown = shown(&app, PIXEL, 80, 24);
        assert_eq!(shown.lines().nth(22).unwrap().trim(), caption);
    }
    let help = shown(&then(app, Language::English, "?", 0), PIXEL, 80, 24);
    assert!(help.contains("Space     Pause or play"), "{help}");
}

#[test]
fn a_popup_blanks_a_wide_character_that_its_edge_would_cut() {
    let mut buffer = Buffer::with_lines(["가나다라마바사"; 5]);
    popup::open("", Size::new(2, 1), PIXEL, buffer.area, &mut buffer);
    assert_eq!(text_of(&buffer).lines().nth(2), Some("가 │      │ 사"));
}

#[test]
fn the_statistics_keep_their_columns() {
    let shown = shown(&screen_named("statistics"), PIXEL, 80, 24);
    for row in [
        "│  Games             15 (13 crossed, 1 given up, 1 unfinished)            │",
        "│  Longest flawless  10 columns                                           │",
        "│  Time trials       12                                                   │",
        "│  Best daily time   1.97 s                                               │",
        "│   12   13   14   15   16   17   18   19   20   21   22   23   24   25   │",
        "│   .    o    o    o    o    o    o    o    o    *    o    *    *    .    │",
        "│       7.81 4.71 6.38 3.82 4.32 3.11 3.43 2.58 2.36 2.59 2.10 1.97       │",
    ] {
        assert!(shown.contains(row), "{shown}");
    }
}

#[test]
fn a_letter_is_echoed_as_itself_only_where_its_width_is_known() {
    let app = screen_named("retry prompt");
    let echo = |charset| shown(&app, Theme { charset, ..PIXEL }, 80, 24);
    assert!(echo(Charset::Unicode).contains("You typed: Г\n"));
    assert!(echo(Charset::AmbiguousIsWide).contains(r"You typed: \u{413}"));
    assert!(echo(Charset::Ascii).contains(r"You typed: \u{413}"));
    assert_eq!(PIXEL.escape("é\u{301}\u{202e}★א"), r"é\u{301}\u{202e}\u{2605}\u{5d0}");
}

#[test]
fn a_bridge_whose_seed_is_another_date_is_named_by_that_date() {
    let app = Window::open(Destination::Bridge(daily::bridge(TODAY - 1.day())), &[]);
    assert!(shown(&app, PIXEL, 80, 24).starts_with(" 다리 건너기 2026-12-24 "));
}

#[test]
fn only_a_player_with_no_saved_games_sees_the_rule_on_the_bridge() {
    let rule = Language::Korean.text().screen.rule.join(" ");
    for first in [
        Destination::Daily,
        Destination::Bridge(bridge("UDD")),
        Destination::KnownBridge(bridge("UDD")),
    ] {
        let shows_rule = |records: &[SavedLine]| {
            shown(&Window::open(first.clone(), records), PIXEL, 80, 24).contains(&rule)
        };
        assert!(shows_rule(&[]) && !shows_rule(&twelve_days()));
    }
}

#[test]
fn the_title_has_the_strip_of_days_and_the_streak_that_has_ended() {
    let shown = shown(&screen_named("title after a missed day"), PIXEL, 80, 24);
    assert!(
        shown.contains("Last 14 dailies  . o o o o o o o o * o * . .    Best streak: 11"),
        "{shown}"
    );
}

#[test]
fn practice_never_speaks_of_luck_or_of_memory() {
    for language in Language::ALL {
        let words = &language.text().result;
        for keys in ["D", "DRD", "DRDRUDU", "UDU", "UDDQ"] {
            let shown = shown(&at(language, &format!("3⏎UDUT{keys}"), LONG_AFTER), PIXEL, 60, 16);
            for word in [words.unlucky, words.slip, words.flawless, words.was_unlucky[1], "guess"] {
                assert!(!shown.to_lowercase().contains(&word.to_lowercase()), "{shown}");
            }
        }
    }
}

#[test]
fn flawless_is_said_once_by_the_banner_or_else_by_the_words() {
    let app = at(Language::English, "3⏎UDU", LONG_AFTER);
    for (width, height) in [69, 70, 80].into_iter().flat_map(|w| (12..30).map(move |h| (w, h))) {
        let shown = shown(&app, ASCII, width, height);
        assert_ne!(shown.contains("Flawless"), shown.contains("######  ##  "), "{shown}");
    }
}

#[test]
fn a_dailys_result_has_the_strip_and_says_when_the_next_comes_and_no_other_result_does() {
    let mut app = screen_named("daily");
    let row = "Last 14 dailies  . o o o o o o o o * o * * *    Next bridge at midnight.";
    assert!(shown(&app, PIXEL, 80, 24).contains(row));
    wait(&mut app, 24 * 60 * 60 * 1000);
    assert!(shown(&app, PIXEL, 80, 24).contains("* * * .    A new daily bridge is ready."));
    assert!(!shown(&screen_named("flawless"), PIXEL, 80, 24).contains("midnight"));
    assert!(
        shown(&screen_named("first daily"), PIXEL, 80, 24).contains("tomorrow to make a streak")
    );
}

#[test]
fn after_midnight_a_daily_that_was_given_up_says_that_it_must_be_crossed_first() {
    let shown = shown(&screen_named("daily given up, after midnight"), PIXEL, 40, 12);
    assert!(shown.contains("this daily first") && !shown.contains("keep the streak"), "{shown}");
    assert!(shown.contains("►Practice (P)") && !shown.contains("is ready"), "{shown}");
}

#[test]
fn the_warning_after_midnight_names_the_streak_in_the_smallest_window() {
    for (language, streak) in [(Language::English, "streak"), (Language::Korean, "연속 성공")] {
        for (name, keys) in [
            ("crossing after midnight", ""),
            ("fall after midnight", ""),
            ("daily given up, after midnight", ""),
            ("daily given up, after midnight", "ㅜ"),
            ("menu after midnight", ""),
        ] {
            let shown = shown(&then(screen_named(name), language, keys, 0), PIXEL, 40, 12);
            assert!(shown.contains(streak), "{shown}");
        }
    }
}

#[test]
fn a_daily_in_play_after_midnight_warns_against_leaving_unless_its_day_is_crossed() {
    for (name, keys, warns) in [
        ("crossing after midnight", "", true),
        // This gets a hint on how to leave.
        ("crossing after midnight", "Q", true),
        ("fall after midnight", "", true),
        ("daily given up, after midnight", "P", true),
        ("daily given up, after midnight", "PD", true),
        ("daily, after midnight", "T", false),
        ("daily, after midnight", "TD", false),
        ("fall on the daily", "R", false),
    ] {
        let app = then(screen_named(name), Language::English, keys, LONG_AFTER);
        let shown = shown(&app, PIXEL, 40, 12);
        assert_eq!(shown.contains("this daily first"), warns, "{shown}");
    }
}

#[test]
fn the_cost_of_q_is_the_score_and_not_the_day() {
    for (language, cost, too_much) in
        [(Language::English, "only scored game", "failure"), (Language::Korean, "점수", "실패")]
    {
        let shown = shown(&then(screen_named("fall on the daily"), language, "", 0), PIXEL, 40, 12);
        let spoken = language.text().spoken.cost_of_giving_up.concat();
        for said in [shown, spoken] {
            assert!(said.contains(cost) && !said.contains(too_much), "{said}");
        }
    }
}

#[test]
fn after_midnight_a_daily_that_was_crossed_warns_of_nothing_and_selects_todays_bridge() {
    let shown = shown(&screen_named("daily, after midnight"), PIXEL, 80, 24);
    assert!(shown.contains("► Today's bridge (N)") && !shown.contains("daily first"), "{shown}");
}

#[test]
fn after_giving_up_the_title_names_the_daily_in_its_advice_and_asks_for_another_try() {
    let shown = shown(&screen_named("title after giving up"), PIXEL, 80, 24);
    for words in ["The daily is not crossed yet", "Enter to try the daily again", "► Daily"] {
        assert!(shown.contains(words), "{shown}");
    }
}

#[test]
fn on_the_next_day_no_screen_of_a_daily_speaks_of_its_today_or_tomorrow() {
    let first_daily = saved_at(TODAY - 1.day(), 0, daily_crossing(TODAY - 1.day(), 0));
    let records = history_of(std::slice::from_ref(&first_daily));
    let replay = Destination::Replay(GameResult::of(&first_daily, &records, TODAY).unwrap());
    let mut apps = vec![then(Window::open(replay, &[first_daily]), Language::English, "", 0)];
    for _ in 0..12 {
        wait(&mut apps[0], 1_000);
    }
    for name in ["first daily", "first daily given up", "daily given up", "fall on the daily"] {
        apps.push(then(screen_named(name), Language::English, "", 24 * 60 * 60 * 1000));
    }
    for app in apps {
        let shown = shown(&app, PIXEL, 80, 24).to_lowercase();
        // This button names the new day.
        let shown = shown.replace("today's bridge (n)", "");
        assert!(shown.contains("(q)"), "{shown}");
        assert!(
            !["today", "tomorrow", "midnight"].iter().any(|word| shown.contains(word)),
            "{shown}"
        );
    }
}

#[test]
fn a_trial_that_begins_after_midnight_still_tells_of_the_new_daily() {
    let app = then(screen_named("daily"), Language::English, "", 24 * 60 * 60 * 1000);
    let app = then(app, Language::English, &format!("T{}", daily::bridge(TODAY)), LONG_AFTER);
    assert!(shown(&app, PIXEL, 80, 24).contains("A new daily bridge is ready."));
}

#[test]
fn the_title_says_that_a_daily_was_played_early_and_still_counts() {
    let shown = shown(&screen_named("title after playing early"), PIXEL, 40, 12);
    assert!(shown.contains("seen early") && shown.contains("it today still counts"), "{shown}");
    assert!(!shown.contains("ready"), "{shown}");
}

#[test]
fn the_titles_prompt_follows_its_selection() {
    for (keys, prompt) in [("", "Enter the length"), ("↓", "to cross today's bridge")] {
        let shown = shown(&at(Language::English, keys, 0), PIXEL, 80, 24);
        assert!(
            shown.contains(prompt) && shown.contains("length of") == keys.is_empty(),
            "{shown}"
        );
    }
}

#[test]
fn the_cost_of_q_is_told_only_where_ctrl_c_would_keep_the_game() {
    let tells = |app: &App| shown(app, PIXEL, 80, 24).contains("Ctrl+C keeps it");
    let [usual, mut not_saved, mut yesterdays] =
        [(); 3].map(|()| screen_named("fall on the daily"));
    not_saved.update(Msg::NotSaved(not_a_file()));
    wait(&mut yesterdays, 24 * 60 * 60 * 1000);
    let others = [screen_named("fall in a time trial"), screen_named("retry prompt")];
    assert!(tells(&usual));
    assert!(![not_saved, yesterdays].iter().chain(&others).any(|app| tells(app)));
}

#[test]
fn the_korean_retry_prompt_keeps_a_margin() {
    for width in 48..90 {
        let shown = shown(&at(Language::Korean, "3⏎D", LONG_AFTER), PIXEL, width, 24);
        let row = shown.lines().find(|row| row.contains("다시 시도할지")).unwrap();
        assert!(row.starts_with(' ') && row.width() < width.into(), "{shown}");
    }
}

#[test]
fn korean_has_one_word_for_the_streak() {
    let all = gallery(&every_screen(Language::Korean), 80, 24);
    assert!(all.contains("연속 성공") && !all.contains("연속 기록") && !all.contains("연속 일수"));
}

#[test]
fn the_korean_statistics_name_the_daily_and_keep_one_column_for_years_in_the_smallest_window() {
    let mut app = then(screen_named("statistics"), Language::Korean, "", 0);
    app.stats.all.games = 2512;
    let real = &mut app.stats.real;
    (real.games, real.crossed, real.gave_up, real.abandoned) = (2500, 2040, 120, 340);
    (real.attempts, real.unlucky, real.slips) = (16500, 12000, 2400);
    let rows = [
        " 게임         2500판 (성공 2040판,",
        "              포기 120판, 미완료 340판)",
        " 시도         16500번 (불운 12000번,",
        "              실수 2400번)",
        " 연속 무결점  2판 (최장 2판)",
        " 최장 무결점  10칸",
        " 타임어택     12판",
        " 오늘의 다리",
        "   역대 최고  1.97초",
        "   연속 성공  12일 (최장 12일)",
    ];
    assert_eq!(Vec::from_iter(shown(&app, PIXEL, 40, 12).lines())[1..11], rows);
}

#[test]
fn korean_does_not_call_an_earlier_daily_todays_nor_a_time_trial_practice() {
    let korean = |name| shown(&then(screen_named(name), Language::Korean, "", 0), PIXEL, 80, 24);
    assert!(korean("fall on the daily").starts_with(" 오늘의 다리 2026-12-25"));
    assert!(korean("fall after midnight").starts_with(" 지난 다리 2026-12-25"));
    assert!(korean("time trial").contains("타임어택") && !korean("time trial").contains("연습"));
}

#[test]
fn a_time_and_its_gap_to_the_best_never_run_together() {
    let app = then(screen_named("slower time trial"), Language::Korean, "", 0);
    for width in 40..=80 {
        let shown = shown(&app, PIXEL, width, 12);
        assert!(shown.contains("8.05초\n") || shown.contains("8.05초    최고"), "{shown}");
    }
}

#[test]
fn a_resumed_run_promises_no_time_and_its_result_says_why_it_has_none() {
    let running = shown(&screen_named("resumed practice"), PIXEL, 80, 24);
    assert!(running.contains("A resumed run gets no time."), "{running}");
    assert!(!running.contains("timed") && !running.contains("Time trial"), "{running}");

    // The news of the streak does not hide the reason.
    let result = shown(&screen_named("result with no time"), PIXEL, 40, 12);
    assert!(result.contains("No time: the run was resumed.") && result.contains("streak"));
    assert!(result.starts_with("  Practice "), "{result}");
}

#[test]
fn the_chart_waits_for_two_times_among_the_days_of_the_strip() {
    let has_chart = |days_ago: &[i32]| {
        let dates = days_ago.iter().map(|days| TODAY - days.days());
        let trials = dates.map(|date| trial_at(date, 0, &daily_crossing(date, 0), 1_500));
        let app = Window::open(Destination::Title, &Vec::from_iter(trials));
        let shown = shown(&then(app, Language::English, "⎋↑↑⏎", 0), PIXEL, 80, 24);
        assert_ne!(shown.contains("by date"), shown.contains("Last 14 dailies  ."), "{shown}");
        shown.contains("by date")
    };
    assert_eq!([has_chart(&[0]), has_chart(&[0, 14]), has_chart(&[0, 13])], [false, false, true]);
}

#[test]
fn only_practice_has_t_in_its_key_bar() {
    let has_t = |name| shown(&screen_named(name), PIXEL, 80, 24).contains("T Restart");
    assert_eq!(["time trial", "fall in a time trial", "time trial result"].map(has_t), [true; 3]);
    assert_eq!(["crossing", "retry prompt", "daily"].map(has_t), [false; 3]);
}

#[test]
fn the_key_bar_says_where_q_goes_back_to_a_result() {
    let has_q = |name| shown(&screen_named(name), PIXEL, 40, 12).contains("Q Result");
    let names = ["time trial", "fall in a time trial", "resumed practice", "crossing"];
    assert_eq!(names.map(has_q), [true, false, false, false]);
}

#[test]
fn a_result_mentions_the_daily_until_one_has_been_played() {
    let mentions = |records: &[SavedLine]| {
        let app = Window::open(Destination::Bridge(bridge("DDD")), records);
        let app = then(app, Language::English, "DDD", LONG_AFTER);
        shown(&app, PIXEL, 40, 12).contains("Try the daily bridge")
    };
    assert!(mentions(&[]) && !mentions(&twelve_days()));
}

#[test]
fn giving_up_a_first_daily_speaks_of_no_streak_on_the_result_or_the_title() {
    for keys in ["", "N"] {
        let app = then(screen_named("first daily given up"), Language::English, keys, 0);
        let shown = shown(&app, PIXEL, 80, 24);
        assert!(shown.contains("to make it count") && !shown.contains("streak"), "{shown}");
    }
}
