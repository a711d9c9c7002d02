//! What the picture shows and hides, and a few of its frames.

use proptest::prelude::*;
use ratatui::style::Color;

use super::*;
use crate::app::App;
use crate::app::tests::{after_with_seed, press, seeded, wait};
use crate::text::Language::{self, English, Korean};
use crate::view::tests::*;
use walker::Pose;

fn scene_of(app: &App) -> Scene<'_> {
    Scene::new(&app.screen, app.animation, app.language.text(), PIXEL)
}

#[test]
fn the_decks_read_as_the_rows_of_the_map() {
    for keys in ["9⏎UDU", "9⏎UDUD", "9⏎UDUUUUU", "15⏎UDUUUUDUDUUUUDD"] {
        let app = at(Korean, keys, LONG_AFTER);
        for (theme, lane) in [PIXEL, ASCII].into_iter().flat_map(|t| Lane::BOTH.map(|l| (t, l))) {
            let shown = shown(&app, theme, 80, 24);
            assert!(shown.contains(&app.screen.progress().unwrap().row(lane)), "{shown}");
        }
    }
}

#[test]
fn every_bridge_fits_between_its_banks_at_eighty_columns() {
    for length in 3..=20 {
        let stage_after = |steps: usize| {
            let app = at(English, &format!("{length}⏎{}", &PATH[..steps]), LONG_AFTER);
            let scene = scene_of(&app);
            let stage = Stage::new((80, 17).into(), scene.act, &scene.progress);
            (stage.start, stage.pitch, stage.middle(0), stage.goal())
        };
        let first @ (.., walker, goal) = stage_after(0);
        assert!(walker >= 3 && goal <= 75, "{length}: {first:?}");
        assert!((1..=length).all(|steps| stage_after(steps) == first), "{length} scrolls");
    }
}

#[test]
fn a_large_window_is_painted_to_its_edges_with_larger_panes() {
    let app = at(English, "10⏎UD", LONG_AFTER);
    let buffer = draw_at(&app, PIXEL, 200, 60);
    let page = buffer[(0, 58)].bg;
    assert!((1..52).all(|row| buffer[(0, row)].bg != page && buffer[(199, row)].bg != page));
    assert!(text_of(&buffer).contains("[     O     |           ]     ?"), "{}", text_of(&buffer));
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
        let mut poses = Vec::from_iter((0..1500).step_by(25).map(|millis| {
            let app = at(English, keys, millis);
            let scene = scene_of(&app);
            Walker::of(&scene, &Stage::new((80, 17).into(), scene.act, &scene.progress)).pose
        }));
        poses.dedup();
        poses
    };
    assert_eq!(poses("3⏎U"), [Pose::Hopping, Pose::Standing]);
    assert_eq!(poses("3⏎D"), [Pose::Hopping, Pose::Teetering, Pose::Falling, Pose::Swimming]);
    assert_eq!(poses("3⏎UDU"), [Pose::Hopping, Pose::Cheering]);
    assert_eq!(poses("3⏎DQ"), [Pose::Rowing]);
}

#[test]
fn trails_label_each_fall_and_end_with_the_crossing() {
    let trails = |keys| shown(&at(English, keys, LONG_AFTER), PIXEL, 80, 24);
    let falls = trails("8⏎UDDRUUR");
    assert!(falls.contains("Attempt 1 ╌╌╌╌╌╌╌╌╌╌x unlucky"), "{falls}");
    assert!(falls.contains("Attempt 2 ╌╌╌╌╌╌x slip"), "{falls}");
    let win = trails("3⏎DRUDU");
    assert!(win.contains("Attempt 2 ╌╌╌╌╌╌╌╌╌╌O across"), "{win}");
}

#[test]
fn a_swimmer_hides_only_the_column_numbers_behind_it() {
    let app = at(English, "8⏎UDUD", LONG_AFTER);
    for height in 19..=30 {
        let shown = shown(&app, ASCII, 80, height);
        assert!(shown.contains("1   2   3   4   5   6   7   8"), "{shown}");
    }
}

#[test]
fn the_best_marker_needs_a_fall_beyond_the_first_column() {
    let has_marker = |keys| shown(&at(English, keys, LONG_AFTER), PIXEL, 80, 24).contains("best");
    assert!(!has_marker("8⏎DR"));
    assert!(has_marker("8⏎UUR"));
}

#[test]
fn trails_do_not_tell_the_lane() {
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
        let mut buffer = Buffer::empty(Rect::new(0, 0, 60, 16));
        scene_of(&app).render(buffer.area, &mut buffer);
        format!("==== {name}\n{}", in_shades(&buffer))
    });
    insta::assert_snapshot!("key_frames", frames.collect::<String>());
}
