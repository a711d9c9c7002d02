//! Every transition, through `update` alone. Seed 9 gives the bridge `UDD`.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::core::{Decision, Game, Outcome, Question, played_on};
use crate::history::Stats;
use crate::plain::Dialogue;
use crate::text::report;

/// Arrows and control keys are written as their symbols.
fn key(symbol: char) -> Key {
    match symbol {
        '↑' => Key::Up,
        '↓' => Key::Down,
        '←' => Key::Left,
        '→' => Key::Right,
        '⏎' => Key::Enter,
        '⌫' => Key::Backspace,
        '⇥' => Key::Tab,
        '⎋' => Key::Esc,
        c => Key::Char(c),
    }
}

/// Presses `keys`, deals bridges from `seed`, and returns the other commands.
pub fn press(app: &mut App, seed: u64, keys: &str) -> Vec<Command> {
    let mut commands = Vec::new();
    for symbol in keys.chars() {
        for command in app.update(Msg::Key(key(symbol))) {
            match command {
                Command::Deal(length) => {
                    commands.extend(app.update(Msg::Start(Bridge::new(seed, length))));
                }
                other => commands.push(other),
            }
        }
    }
    commands
}

fn after(keys: &str) -> App {
    let mut app = App::new(Language::Korean, Case::Strict, true);
    press(&mut app, 9, keys);
    app
}

fn commands_of(keys: &str) -> Vec<Command> {
    press(&mut after(""), 9, keys)
}

fn game(letters: &str) -> Game {
    played_on(crate::core::Bridge::new(9, crate::core::Length::nearest(3)), letters).game().clone()
}

fn screen(letters: &str) -> Screen {
    played_on(crate::core::Bridge::new(9, crate::core::Length::nearest(3)), letters).into()
}

fn field(app: &App) -> &str {
    match &app.screen {
        Screen::Setup(field) => field.text(),
        other => panic!("not Setup: {other:?}"),
    }
}

fn rejection(app: &App) -> Option<(Question, &str, Option<Hint>)> {
    match &app.notice {
        Some(Notice::Rejected(error, hint)) => Some((error.question(), error.input(), *hint)),
        _ => None,
    }
}

const EVERY_SCREEN: [&str; 4] = ["1", "3⏎U", "3⏎UU", "3⏎UDD"];

#[test]
fn the_field_is_edited_and_stepped_within_its_range() {
    for (keys, text) in [
        ("", ""),
        ("1x⌫2", "12"),
        ("⌫", ""),
        ("↑", "3"),
        ("↓↓", "3"),
        ("↑→↑←", "4"),
        ("19↑↑↑", "20"),
        ("99↓", "20"),
        ("안녕↑", "3"),
    ] {
        assert_eq!(field(&after(keys)), text, "{keys}");
    }
}

#[test]
fn enter_asks_for_a_bridge_and_the_answer_starts_the_crossing() {
    let mut app = after("03");
    assert_eq!(app.update(Msg::Key(Key::Enter)), [Command::Deal(Length::MIN)]);
    assert_eq!(app.update(Msg::Start(Bridge::new(9, Length::MIN))), []);
    assert_eq!(app.screen, screen(""));
}

#[test]
fn a_bad_length_shows_its_error_and_clears_the_field() {
    for entry in ["", "21", "+3"] {
        let app = after(&format!("{entry}⏎"));
        assert_eq!((field(&app), rejection(&app)), ("", Some((Question::Length, entry, None))));
    }
    assert_eq!(after("21⏎1").notice, None);
}

#[test]
fn letters_and_arrows_play_the_same_game() {
    for (keys, letters) in [
        ("U", "U"),
        ("↑↓", "UD"),
        ("↑↑", "UU"),
        ("↑↑R", "UUR"),
        ("↑↑⏎", "UUR"),
        ("↑↑→←⏎", "UUR"),
        ("↑↑Q", "UUQ"),
        ("↑↑→⏎", "UUQ"),
        ("↑↑⏎↑D↓", "UURUDD"),
        ("←→⏎⌫", ""),
    ] {
        assert_eq!(after(&format!("3⏎{keys}")).screen, screen(letters), "{keys}");
    }
}

#[test]
fn running_past_a_fall_does_not_give_up() {
    let app = after("3⏎↑↑↓↓↑↓");
    assert!(matches!(app.screen, Screen::RetryPrompt(_, Decision::Retry)));
    assert_eq!(app.notice, None);
}

#[test]
fn a_wrong_key_shows_its_error_and_hint() {
    for (keys, question, hint) in [
        ("A", Question::Lane, None),
        ("u", Question::Lane, Some(Hint::Capitals)),
        ("ㅕ", Question::Lane, Some(Hint::Hangul)),
        ("Q", Question::Lane, Some(Hint::HowToLeave)),
        ("DU", Question::Decision, None),
        ("Dq", Question::Decision, Some(Hint::Capitals)),
    ] {
        let input = keys.trim_start_matches('D');
        assert_eq!(rejection(&after(&format!("3⏎{keys}"))), Some((question, input, hint)));
    }
}

#[test]
fn an_error_stays_until_the_next_valid_key() {
    assert!(after("3⏎x←⏎⇥??").notice.is_some());
    assert!(after("3⏎Dx↑↓").notice.is_some());
    assert_eq!([after("3⏎x↑").notice, after("3⏎Dx→").notice], [None, None]);
}

#[test]
fn ignoring_case_accepts_lower_case() {
    let mut app = App::new(Language::Korean, Case::Ignore, true);
    press(&mut app, 9, "3⏎uuruuq");
    assert_eq!(app.screen, screen("UURUUQ"));
}

#[test]
fn a_game_is_saved_once_as_it_ends() {
    for letters in ["UDD", "DQ"] {
        let mut app = after("3⏎");
        assert_eq!(press(&mut app, 9, letters), [Command::Save(game(letters))]);
        assert_eq!(app.update(Msg::Closing), []);
    }
}

#[test]
fn the_result_leads_to_setup_or_out() {
    for keys in ["N", "⏎", "→←⏎"] {
        let app = after(&format!("3⏎DQ{keys}"));
        assert_eq!(field(&app), "");
        assert_eq!(app.last_finished.map(|finished| finished.outcome()), Some(Outcome::GaveUp));
    }
    for keys in ["Q", "→⏎"] {
        assert_eq!(press(&mut after("3⏎DQ"), 9, keys), [Command::Quit]);
    }
    assert_eq!(after("3⏎UDDUD↑↓").screen, screen("UDD"));
    assert_eq!(after("3⏎UDDㅂ").notice, Some(Notice::Hint(Hint::Hangul)));
}

#[test]
fn a_flawless_crossing_is_offered_one_column_more() {
    assert_eq!(field(&after("3⏎DRUDDN")), "4");
    assert_eq!(field(&after("3⏎DRUDDN7")), "7");
    assert_eq!(field(&after("3⏎DRDRUDDN")), "");
    assert_eq!(field(&after(&format!("20⏎{}N", Bridge::new(9, Length::MAX)))), "20");
}

#[test]
fn help_language_menu_and_control_keys_work_on_every_screen() {
    for start in EVERY_SCREEN {
        let then = |keys| after(&format!("{start}{keys}"));
        assert_eq!(then("?").overlay, Some(Overlay::Help));
        assert_eq!(then("⎋").overlay, Some(Overlay::Menu(MenuItem::Continue)));
        assert_eq!(
            [then("⇥"), then("?⇥⇥")].map(|app| app.language),
            [Language::English, Language::Korean]
        );
        for there_and_back in ["?UDRQN?", "?⎋", "?⏎", "⎋UDRQN↓⎋", "⎋⏎"] {
            let app = then(there_and_back);
            assert_eq!((app.overlay, app.screen), (None, then("").screen));
        }
        for (key, command) in [
            (Key::CtrlC, Command::Interrupt),
            (Key::CtrlL, Command::Repaint),
            (Key::CtrlZ, Command::Suspend),
        ] {
            assert_eq!(then("?").update(Msg::Key(key)), [command]);
        }
    }
}

#[test]
fn each_menu_item_does_its_job() {
    let abandoned = || Command::Save(game("U"));
    assert_eq!(commands_of("3⏎U⎋↓⏎"), [abandoned()]);
    assert_eq!(field(&after("3⏎U⎋↓⏎")), "");
    assert_eq!(commands_of("3⏎U⎋↓↓⏎"), [abandoned(), Command::DealDaily]);
    assert_eq!(commands_of("3⏎U⎋↑↑⏎"), [Command::LoadStats]);
    assert_eq!(commands_of("3⏎U⎋↑⏎"), [Command::Quit]);
}

#[test]
fn a_game_left_after_a_move_is_saved() {
    assert_eq!(after("3⏎").update(Msg::Closing), []);
    assert_eq!(after("3⏎U").update(Msg::Closing), [Command::Save(game("U"))]);
    assert_eq!(after("3⏎D").update(Msg::Closing), [Command::Save(game("D"))]);
}

#[test]
fn answers_from_outside_are_shown() {
    let mut app = after("");
    app.update(Msg::StartDaily(Bridge::new(9, Length::MIN)));
    app.update(Msg::SaveFailed("full".to_owned()));
    app.update(Msg::Stats(Ok(Stats::default())));
    assert_eq!(app.mode, Mode::Daily);
    assert_eq!(app.notice, Some(Notice::NotSaved("full".to_owned())));
    assert_eq!(app.overlay, Some(Overlay::Stats(Ok(Stats::default()))));
}

#[test]
fn a_false_esc_is_taken_back() {
    for keys in ["", "?", "⎋↓"] {
        let mut app = after(&format!("{keys}⎋"));
        app.update(Msg::UndoEsc);
        assert_eq!(app.overlay, after(keys).overlay);
    }
}

#[test]
fn a_paste_is_a_length_but_never_a_move() {
    let pasted = |keys, text: &str| {
        let mut app = after(keys);
        assert_eq!(app.update(Msg::Paste(text.to_owned())), []);
        app
    };
    assert_eq!(field(&pasted("", "12\r\n")), "12");
    assert_eq!(rejection(&pasted("", "21")), Some((Question::Length, "21", None)));
    let app = pasted("3⏎", "U");
    assert_eq!(app.screen, screen(""));
    assert_eq!(rejection(&app), Some((Question::Lane, "U", Some(Hint::Pasted))));
    assert_eq!(pasted("3⏎D", "Q").screen, screen("D"));
}

#[test]
fn a_window_too_small_holds_the_game() {
    for (width, height) in [(39, 12), (40, 11)] {
        let mut app = after("3⏎");
        app.update(Msg::Resize { width, height });
        press(&mut app, 9, "D⎋");
        assert_eq!(app.update(Msg::Key(Key::CtrlC)), [Command::Interrupt]);
        app.update(Msg::Resize { width: 40, height: 12 });
        press(&mut app, 9, "U");
        assert_eq!(app.screen, screen("U"));
    }
}

#[test]
fn an_effect_runs_its_time_and_then_no_timer_does() {
    for (keys, motion, millis) in
        [("3⏎U", Motion::Hop, 80), ("3⏎D", Motion::Fall, 600), ("3⏎UDD", Motion::Victory, 1000)]
    {
        let mut app = after(keys);
        app.update(Msg::Tick(Duration::from_millis(millis - 1)));
        assert_eq!(app.effect.map(|effect| effect.motion), Some(motion));
        assert!(app.next_tick().is_some());
        app.update(Msg::Tick(Duration::from_millis(1)));
        assert_eq!((app.effect, app.next_tick()), (None, None));
    }
}

#[test]
fn the_next_key_cuts_an_effect_short_and_a_setting_turns_them_off() {
    assert_eq!(after("3⏎DR").next_tick(), None);
    let mut still = App::new(Language::Korean, Case::Strict, false);
    press(&mut still, 9, "3⏎D");
    assert_eq!(still.next_tick(), None);
}

fn replaying(letters: &str) -> App {
    let mut app = after("");
    app.update(Msg::Replay(game(letters)));
    app
}

#[test]
fn a_replay_keeps_its_beat_stops_on_the_result_and_saves_nothing() {
    let mut app = replaying("UURUDD");
    let (mut clock, mut moved_at) = (Duration::ZERO, Vec::new());
    while let Some(time) = app.next_tick() {
        clock += time;
        assert_eq!(app.update(Msg::Tick(time)), []);
        moved_at.resize(app.screen.game().unwrap().moves().len(), clock.as_millis());
    }
    assert_eq!(moved_at, [200, 400, 1000, 1200, 1400, 1600]);
    assert_eq!(app.screen, screen("UURUDD"));
    assert_eq!(app.update(Msg::Closing), []);
}

#[test]
fn a_replay_takes_no_moves_and_waits_while_paused_or_covered() {
    for toggle in [" ", "?", "⎋"] {
        let mut app = replaying("UDD");
        press(&mut app, 9, &format!("D↓{toggle}"));
        assert_eq!(app.next_tick(), None);
        app.update(Msg::Tick(Duration::MAX));
        assert_eq!(app.screen, screen(""));

        press(&mut app, 9, toggle);
        app.update(Msg::Tick(Duration::MAX));
        assert_eq!(app.screen, screen("U"));
        assert_eq!(press(&mut app, 9, "Q"), [Command::Quit]);
        assert_eq!(app.update(Msg::Closing), []);
    }
}

pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(20),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Mostly keys that do something, so that games get far.
pub fn any_keys() -> impl Strategy<Value = String> {
    prop::collection::vec(prop_oneof![20 => "[↑↓⏎]", 6 => "[UDRQN0-9←→⌫⇥⎋?]", 1 => "(?s)."], 0..150)
        .prop_map(|keys| keys.concat())
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_keys_leave_a_game_that_its_moves_replay(seed: u64, keys in any_keys()) {
        let mut app = after("");
        press(&mut app, seed, &keys);
        if let Some(game) = app.screen.game() {
            let replayed = crate::core::Phase::replay(game.bridge().clone(), game.moves().to_vec());
            prop_assert_eq!(replayed.as_ref().map(|phase| phase.game()), Some(game));
        }
    }

    #[test]
    fn a_retry_keeps_the_bridge_and_empties_the_map(seed: u64, steps in "[↑↓]{20}") {
        let mut app = after("");
        press(&mut app, seed, &format!("20⏎{steps}R"));
        let game = app.screen.game().unwrap();
        prop_assert_eq!(game.bridge(), &Bridge::new(seed, Length::MAX));
        prop_assert_eq!((game.progress().attempts(), game.progress().steps()), (2, &[][..]));
    }

    #[test]
    fn bad_input_changes_nothing(seed: u64, steps in "[↑↓⏎]{0,9}", bad in "[^UDRQ?]") {
        let mut app = after("");
        press(&mut app, seed, &format!("20⏎{steps}"));
        let before = app.screen.clone();
        for c in bad.chars() {
            prop_assert_eq!(app.update(Msg::Key(Key::Char(c))), []);
        }
        prop_assert!(rejection(&app).is_some());
        prop_assert_eq!(app.screen, before);
    }

    #[test]
    fn both_front_ends_agree(seed: u64, length in 3..6_usize, keys in "[UDRUDRUDRxu]{0,60}") {
        // Whatever the keys were, these end the game.
        let keys = format!("{keys}UUUUUQ");
        let mut app = after("");
        press(&mut app, seed, &format!("{length}⏎{keys}"));
        let on_screen = app.last_finished.unwrap();

        let typed: String = keys.chars().flat_map(|c| [c, '\n']).collect();
        let (mut output, text) = (Vec::new(), Language::Korean.text());
        let by_lines = Dialogue::new(typed.as_bytes(), &mut output, Vec::new(), text, Case::Strict)
            .play(Bridge::new(seed, Length::nearest(length)))?;
        prop_assert_eq!(&by_lines, &on_screen);
        prop_assert!(output.ends_with(report::result_block(text, &on_screen).as_bytes()));
    }
}
