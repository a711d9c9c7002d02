//! No window size cuts off anything that the player needs.

use proptest::prelude::*;

use super::*;
use crate::app::tests::{after_with_seed, any_keys, seeded};
use crate::app::{Choice, Notice, Screen, StatsPage};
use crate::history::DailyNeed;
use crate::text::{result, spoken, stats, warning};

/// Everything that an overlay says.
fn overlay_text(app: &App, overlay: Overlay, theme: Theme) -> Vec<String> {
    let text = app.language.text();
    let action = &text.action;
    let owned = |phrases: &[&str]| Vec::from_iter(phrases.iter().copied().map(String::from));
    match (overlay, &app.read_error) {
        (Overlay::Help, _) => {
            let entries = Help { is_replay: false, text, theme }.entries();
            // The smallest window has ten rows for help, and the rule gets those that are left.
            let rule = text.screen.rule.into_iter().take(10_usize.saturating_sub(entries.len()));
            let rows = entries.into_iter().map(|(label, meaning)| label + &meaning.concat());
            rule.map(String::from).chain(rows).collect()
        }
        (Overlay::Menu(_), _) => {
            let daily = if app.is_earlier_day_at_stake() {
                [&[text.daily.earlier], text.daily.save_the_earlier_day].concat()
            } else {
                vec![action.daily]
            };
            let others = [action.resume, action.new_bridge, action.stats, action.quit];
            [owned(&others), owned(&daily)].concat()
        }
        (Overlay::Stats(_), Some(error)) => {
            owned(&[text.failure.not_read, &warning::cause(text, error)])
        }
        (Overlay::Stats(page), None) => {
            let totals = &app.stats;
            let unreadable = stats::unreadable(text, &totals.unreadable_lines).concat();
            if totals.all.games == 0 {
                [owned(&[stats::no_games(text, totals)]), unreadable].concat()
            } else if page == StatsPage::Totals {
                stats::table(text, totals)
                    .into_iter()
                    .map(|(label, value)| format!("{label}{}", value.concat()))
                    .collect()
            } else {
                let mut phrases = vec![stats::legend_line(text)];
                for week in totals.recent_days.chunks(7) {
                    phrases.push(week.iter().map(|day| stats::day_mark(day.status)).collect());
                    // In a low window, the chart gives way to a long warning.
                    if unreadable.is_empty() {
                        let times = week.iter().filter_map(|day| day.best_time);
                        phrases.push(times.map(stats::bar_label).collect());
                        phrases.push(week.iter().map(|day| day.date.day().to_string()).collect());
                        phrases.push(text.stats.recent_times.to_owned());
                    }
                }
                [phrases, unreadable].concat()
            }
        }
    }
}

fn screen_text(app: &App) -> Vec<String> {
    let text = app.language.text();
    let advice = |need| text.daily.advice(need, &app.stats).map(<[_]>::concat);
    let mut phrases = Vec::from_iter(match &app.screen {
        Screen::Setup(setup) if setup.choice(&app.stats) == Choice::Daily => {
            Some(text.daily.prompt(app.stats.status_of_today()).to_owned())
        }
        screen => screen.question().map(|question| text.game.prompt(question).concat()),
    });
    match &app.screen {
        Screen::Setup(setup) => {
            let streak = app.stats.daily_streak;
            phrases.extend([setup.text(), text.action.daily.to_owned()]);
            phrases.extend((streak > 1).then(|| (text.daily.streak)(streak)));
            phrases.extend(advice(app.stats.need_of_today()));
        }
        Screen::RetryPrompt(_, tracker, _) => {
            phrases.push(format!("{} (Q)", text.action.give_up));
            match app.stats.need_of(tracker.recorder.daily_date) {
                DailyNeed::Today if app.screen.has_checkpoints() => {
                    phrases.push(text.daily.cost_of_giving_up.concat());
                }
                need => phrases.extend(advice(need)),
            }
        }
        Screen::Result(screen) => {
            phrases.extend(result::verdict_and_attempts(text, &screen.result.finished));
            phrases.extend(screen.buttons().iter().map(|button| format!("({})", button.letter())));
            phrases.extend(advice(screen.need));
            if app.notice.is_none() {
                // A large window has this word in its banner.
                let score = result::score(text, &screen.result).into_iter();
                phrases.extend(score.filter(|phrase| phrase != text.result.flawless));
                if screen.need != DailyNeed::EarlierDay {
                    let next_daily = result::next_daily(text, &screen.result, &app.stats);
                    phrases.extend(next_daily.map(String::from));
                }
                phrases.extend(result::news(text, &screen.result, app.stats.date()));
            }
        }
        Screen::Replay(replay) => {
            phrases.push(spoken::verdict(text, replay.phase.game().progress(), false))
        }
        Screen::Crossing(_, tracker) => {
            phrases.extend(tracker.time_to_beat.map(text.screen.time_to_beat));
            if app.stats.need_of(tracker.recorder.daily_date) == DailyNeed::EarlierDay {
                phrases.extend(advice(DailyNeed::EarlierDay));
            }
        }
    }
    if app.screen.is_practice() {
        phrases.push(format!("T {}", text.action.restart));
    }
    if app.screen.can_go_back() {
        phrases.push(format!("Q {}", text.action.back_to_result));
    }
    match &app.notice {
        Some(Notice::Rejected(error, hint)) => {
            phrases.push(text.game.error(error.question(), error.input()).concat());
            phrases.extend(hint.map(|hint| text.hint.on_screen(hint).to_owned()));
        }
        Some(Notice::NotSaved(_)) => {
            phrases.extend([text.failure.not_saved, "No space left on device"].map(String::from))
        }
        Some(Notice::RecordsFault(fault)) => phrases.push(warning::records_fault(text, fault)),
        Some(Notice::Hint(hint)) => phrases.push(text.hint.on_screen(*hint).to_owned()),
        Some(Notice::Copied { is_confirmed: true }) => phrases.push(text.screen.copied.into()),
        Some(Notice::Copied { .. }) => phrases.push(text.screen.copy_unconfirmed.concat()),
        None => {}
    }
    phrases
}

/// Every size up to where nothing is short of room any more, and some beyond.
fn sweep_sizes(language: Language, theme: Theme) {
    // Text may wrap, also inside a box.
    let squeeze = |text: &str| text.replace([' ', '\n', '│', '|'], "");
    let widths = (0..=84).chain([110, 120, 200]);
    let sizes = Vec::from_iter(
        widths.flat_map(|width| (0..=26).chain([36, 60]).map(move |height| (width, height))),
    );
    for (name, app) in every_screen(language) {
        let phrases = app
            .overlay
            .map_or_else(|| screen_text(&app), |overlay| overlay_text(&app, overlay, theme));
        let phrases = Vec::from_iter(phrases.iter().map(|phrase| squeeze(phrase)));
        for &(width, height) in &sizes {
            let shown = shown(&app, theme, width, height);
            let squeezed = squeeze(&shown);
            let missing = match (width, height) {
                (40.., 12..) => phrases
                    .iter()
                    .map(String::as_str)
                    .chain(["Esc"])
                    .find(|phrase| !squeezed.contains(phrase)),
                (5.., 1..) => Some("40x12").filter(|notice| !shown.starts_with(notice)),
                _ => None,
            };
            assert_eq!(missing, None, "{name} at {width}x{height}:\n{shown}");
        }
    }
}

#[test]
fn no_size_cuts_anything_off_in_korean() {
    sweep_sizes(Language::Korean, PIXEL);
    sweep_sizes(Language::Korean, ASCII);
}

#[test]
fn no_size_cuts_anything_off_in_english() {
    sweep_sizes(Language::English, PIXEL);
    sweep_sizes(Language::English, ASCII);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_keys_size_or_moment_make_drawing_panic(
        seed: u64, keys in any_keys(), width in 30..220_u16, height in 8..70_u16, millis in 0..1800_u64,
    ) {
        let replay = Destination::Replay(result_of(crossing(seed, 3 + keys.len() % 18, 2)));
        let mut apps = [after_with_seed(seed, &keys), Window::open(replay, &[])];
        for _ in 0..keys.len() % 25 {
            wait(&mut apps[1], 1000);
        }
        apps.iter_mut().for_each(|app| drop(wait(app, millis)));
        for (app, theme) in apps.iter().flat_map(|app| [(app, PIXEL), (app, ASCII)]) {
            let shown = shown(app, theme, width, height);
            prop_assert!(shown.contains("Esc") || shown.starts_with("40x12"), "{shown}");
        }
    }
}
