//! What the picture shows and hides, and a few of its frames.

use proptest::prelude::*;
use ratatui::style::Color;

use super::*;
use crate::app::Destination;
use crate::app::tests::{Window, after_with_seed, press, seeded, wait};
use crate::core::bridge;
use crate::history::TrialTime;
use crate::text::Language::{self, English, Korean};
use crate::view::tests::*;
use walker::Pose;

fn scene_of(app: &App, height: u16) -> Scene<'_> {
    Scene::new(app, PIXEL, height)
}

fn stage_of(app: &App, width: u16, height: u16) -> Stage {
    scene_of(app, height).stage(Size::new(width, height))
}

#[test]
fn the_decks_read_as_the_rows_of_the_map() {
    for keys in ["12⏎UDU", "12⏎UDUD", "12⏎UDUUUUU", "15⏎UDUUUUDUDUUUUU"] {
        let app = at(Korean, keys, LONG_AFTER);
        for (theme, lane) in [PIXEL, ASCII].into_iter().flat_map(|t| Lane::BOTH.map(|l| (t, l))) {
            let shown = shown(&app, theme, 80, 24);
            assert!(shown.contains(&app.screen.progress().unwrap().row(lane)), "{shown}");
        }
    }
}

#[test]
fn at_eighty_columns_no_bridge_scrolls_and_the_walker_and_the_pavilion_are_whole() {
    for length in 3..=20 {
        let stage_after = |steps: usize| {
            stage_of(&at(English, &format!("{length}⏎{}", &PATH[..steps]), LONG_AFTER), 80, 20)
        };
        let (first, finale) = (stage_after(0), stage_after(length));
        assert!((1..length).all(|steps| stage_after(steps) == first), "{length} scrolls");
        assert!(first.middle(0) >= 3 && first.pavilion().is_some() && finale.goal() <= 75);
        for (scale, x) in [first.pavilion(), finale.pavilion()].into_iter().flatten() {
            assert!(x + scale.measures().pavilion_width / 2 < 80, "{length}");
        }
        let clear_of_winner = |(scale, x): (scale::Scale, i32)| {
            x - scale.measures().pavilion_width / 2 > finale.goal() + 4
        };
        assert!(finale.pavilion().is_none_or(clear_of_winner), "{length}");
    }
}

#[test]
fn ten_columns_span_half_the_window_and_a_large_one_has_large_marks() {
    let app = at(English, "10⏎UD", LONG_AFTER);
    for (width, height, has_large_marks) in
        [(80, 20, false), (120, 26, true), (150, 10, false), (200, 56, true)]
    {
        let stage = stage_of(&app, width, height);
        assert!(2 * stage.span() >= width.into(), "{width}");
        assert_eq!(stage.mark_scale.is_some(), has_large_marks, "{width}");
    }
    assert!(shown(&app, PIXEL, 200, 60).contains("[               |               ]"));
}

#[test]
fn the_cable_is_never_at_the_height_of_the_walker() {
    let app = at(English, "10⏎U", LONG_AFTER);
    for (width, height) in [40, 80, 120, 200].into_iter().flat_map(|w| (2..60).map(move |h| (w, h)))
    {
        let stage = stage_of(&app, width, height);
        let hat = stage.deck(Lane::Upper).start - stage.scale.measures().walker_height;
        assert!(stage.cable_ys().is_none_or(|cable| cable.end + 1 < hat), "{width}x{height}");
    }
}

#[test]
fn at_the_size_of_the_demo_the_bridge_hangs_from_its_cable() {
    assert!(stage_of(&at(English, "8⏎U", LONG_AFTER), 120, 36).cable_ys().is_some());
}

#[test]
fn twenty_columns_at_eighty_have_no_bars_between_them_and_each_mark_in_the_middle() {
    let app = at(English, "20⏎UDUU", LONG_AFTER);
    assert!(shown(&app, ASCII, 80, 24).contains("U  O     O  O  ?  =  = "));
    let stage = stage_of(&app, 80, 20);
    assert_eq!(stage.pane(2), stage.middle(2) - 1..stage.middle(2) + 2);
}

#[test]
fn a_pane_that_held_is_three_times_as_bright_as_one_passed_over() {
    for keys in ["20⏎UDU".to_owned(), format!("20⏎{PATH}")] {
        let app = at(English, &keys, LONG_AFTER);
        let (stage, mut buffer) = (stage_of(&app, 80, 20), Buffer::empty(Rect::new(0, 0, 80, 20)));
        scene_of(&app, 20).render(buffer.area, &mut buffer);
        for x in stage.pane(1) {
            let [held, passed] =
                Lane::BOTH.map(|lane| buffer[(x as u16, stage.deck_row(lane) as u16)].bg);
            assert!(luminance(held) + 0.05 >= 3.0 * (luminance(passed) + 0.05));
        }
    }
}

#[test]
fn errors_and_buttons_do_not_move_the_decks_and_no_row_is_left_empty() {
    for (language, (width, height)) in
        Language::ALL.into_iter().flat_map(|l| [(l, (80, 24)), (l, (120, 30))])
    {
        let rows = ["U", "Uㅂ", "UU", "UUㅂ"].map(|keys| {
            let shown =
                shown(&at(language, &format!("10⏎{keys}"), LONG_AFTER), PIXEL, width, height);
            shown.lines().position(|line| line.contains("D["))
        });
        assert!(rows[0].is_some() && rows == [rows[0]; 4], "{rows:?}");
        // A second game, which has no rule under it.
        let crossing = draw_at(&at(language, "3⏎DQN10⏎U", LONG_AFTER), PIXEL, width, height);
        assert_ne!(crossing[(0, height - 3)].bg, crossing[(0, height - 2)].bg);
    }
}

#[test]
fn the_smallest_result_shows_all_twenty_columns() {
    for language in Language::ALL {
        let shown = shown(&at(language, &format!("20⏎{PATH}"), LONG_AFTER), PIXEL, 40, 12);
        assert!(shown.contains("O| |O|O|O|O| |O| |O|O|O|O| | |O| | |O|\n"), "{shown}");
        assert!(shown.contains(" |O| | | | |O| |O| | | | |O|O| |O|O| |O\n"), "{shown}");
    }
}

#[test]
fn a_narrow_scene_scrolls_to_keep_the_walker_and_the_next_panes_in_sight() {
    for steps in 0..20 {
        let app = at(English, &format!("20⏎{}", &PATH[..steps]), LONG_AFTER);
        let shown = shown(&app, ASCII, 40, 12);
        let decks = shown.lines().take(8).filter(|line| line.contains('?'));
        assert!(shown.contains(r"/^\") && decks.count() == 2, "{shown}");
    }
}

#[test]
fn a_fall_and_a_victory_go_through_their_poses() {
    let poses = |keys| {
        let mut poses = Vec::from_iter((0..2000).step_by(25).map(|millis| {
            let app = at(English, keys, millis);
            Walker::of(&scene_of(&app, 20), &stage_of(&app, 80, 20)).pose
        }));
        poses.dedup();
        poses
    };
    use Pose::*;
    assert_eq!(poses("3⏎U"), [Hopping, Bracing, Standing]);
    assert_eq!(poses("3⏎DRU"), [Hopping, Standing]);
    assert_eq!(poses("3⏎D"), [Hopping, Bracing, Teetering, Falling, Swimming]);
    assert_eq!(poses("3⏎DRD"), [Hopping, Teetering, Falling, Swimming]);
    assert_eq!(poses("3⏎UDU"), [Hopping, Bracing, Hopping, Cheering]);
    assert_eq!(poses("3⏎DQ"), [Rowing]);
}

#[test]
fn until_its_verdict_a_guess_that_holds_looks_like_one_that_breaks() {
    // The first step, and the last, which ends the game on one bridge and not on the other.
    for (layouts, keys) in [(["UDD", "DDD"], "U"), (["UDD", "UDU"], "UDD")] {
        for (theme, millis) in
            [PIXEL, ASCII].into_iter().flat_map(|t| (0..500).step_by(20).map(move |ms| (t, ms)))
        {
            let [held, broke] = layouts.map(|layout| {
                let mut app = Window::open(Destination::Bridge(bridge(layout)), &[]);
                press(&mut app, keys);
                wait(&mut app, millis);
                draw_at(&app, theme, 80, 24)
            });
            assert_eq!(held == broke, millis < 380, "{keys} after {millis} ms");
        }
    }
}

#[test]
fn a_hat_floats_under_the_column_of_each_fall_and_the_words_tell_its_kind() {
    for (keys, words) in [("8⏎UUR UDD", "Unlucky"), ("8⏎UDDR UU", "A slip")] {
        let shown = shown(&at(English, keys, LONG_AFTER), ASCII, 80, 24);
        let line_with = |part| shown.lines().find(|line| line.contains(part)).unwrap();
        let hats = Vec::from_iter(line_with("_n_").match_indices('n').map(|(x, _)| x));
        assert_eq!(
            hats,
            ['2', '3'].map(|column| line_with("  8").find(column).unwrap()),
            "{shown}"
        );
        assert!(shown.contains(words), "{shown}");
    }
}

#[test]
fn the_banner_tells_the_ending_and_four_rows_tell_the_rest() {
    for language in Language::ALL {
        let banners = &language.text().banners;
        for (keys, banner) in [
            ("UDU", Banner::Flawless),
            ("DRDRUDU", Banner::Crossed),
            ("DQ", Banner::GaveUp),
            ("UDUTUDU", Banner::Time(TrialTime::new(620, Length::MIN).unwrap())),
        ] {
            let shown = shown(&at(language, &format!("3⏎{keys}"), LONG_AFTER), ASCII, 80, 24);
            let ink = shown.lines().skip(1).take(7).flat_map(str::chars).map(|c| match c {
                '#' => 2,
                '"' | 'm' => 1,
                _ => 0,
            });
            assert_eq!(
                ink.sum::<usize>(),
                banners.rows(banner).concat().matches('#').count(),
                "{shown}"
            );
            let from_verdict =
                shown.lines().skip_while(|line| !line.contains(": ") || line.contains("::"));
            assert!(from_verdict.count() <= 4 + 1, "{shown}");
        }
    }
}

#[test]
fn every_day_of_a_year_has_a_picture_of_its_own() {
    let pictures = std::collections::HashSet::<Buffer>::from_iter(
        every_day().map(|app| draw_at(&app, PIXEL, 80, 24)),
    );
    assert_eq!(pictures.len(), 365);
}

#[test]
fn a_swimmer_hides_only_the_column_numbers_behind_it() {
    let app = at(English, "8⏎UDUD", LONG_AFTER);
    for height in 19..=30 {
        let shown = shown(&app, ASCII, 80, height);
        assert!(shown.contains("1     2     3     4     5     6     7     8"), "{shown}");
    }
}

#[test]
fn hats_do_not_tell_the_lane() {
    // Both fall at column 2 and retry: on UD… after U, and on DU… after D.
    let [one, other] = [(42, "8⏎UUR"), (u64::MAX, "8⏎DDR")].map(|(seed, keys)| {
        let app = after_with_seed(seed, keys);
        draw_at(&app, PIXEL, 80, 24)
    });
    assert_eq!(one, other);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn two_bridges_look_the_same_until_a_step_tells_them_apart(
        seeds: [u64; 2], keys in "[↑↓⏎]{12}", millis in 0..1000_u64,
    ) {
        let mut apps = seeds.map(|seed| after_with_seed(seed, "20⏎"));
        for key in keys.chars() {
            let [one, other] = apps.each_ref().map(|app| draw_at(app, PIXEL, 80, 24));
            prop_assert_eq!(one, other);
            for app in &mut apps {
                press(app, &key.to_string());
                wait(app, millis);
            }
            if apps[0].screen.question() != apps[1].screen.question() {
                break;
            }
        }
    }
}

/// A pixel is two characters wide, and as bright as its colour. Text stands on the upper pixel.
fn in_shades(buffer: &Buffer) -> String {
    let shade = |color: Color| match luminance(color) {
        ..0.05 => "  ",
        ..0.15 => "░░",
        ..0.35 => "▒▒",
        ..0.65 => "▓▓",
        _ => "██",
    };
    let mut picture = String::new();
    for row in buffer.content.chunks(buffer.area.width.into()) {
        let (mut upper, mut lower) = (String::new(), String::new());
        for cell in row {
            match cell.symbol() {
                " " | "▄" => upper += shade(cell.bg),
                text => upper += &format!("{text} "),
            }
            lower += shade(if cell.symbol() == "▄" { cell.fg } else { cell.bg });
        }
        picture += &format!("{}\n{}\n", upper.trim_end(), lower.trim_end());
    }
    picture
}

#[test]
fn the_key_frames_keep_their_look() {
    let frames = key_frames().into_iter().map(|(name, app)| {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 70, 18));
        scene_of(&app, 18).render(buffer.area, &mut buffer);
        format!("==== {name}\n{}", in_shades(&buffer))
    });
    insta::assert_snapshot!("key_frames", frames.collect::<String>());
}
