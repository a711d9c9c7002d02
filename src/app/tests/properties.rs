//! What holds whatever is pressed.

use super::*;
use crate::core::{Crossing, Length, Phase};
use crate::history::RecordsFile;
use crate::plain::{LineGame, Narration};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn every_saved_game_reads_back_from_the_file_as_itself(seed: u64, keys in any_keys()) {
        let mut app = after_with_seed(seed, "");
        let games = saved([press_slowly(&mut app, &keys, 70), app.update(Msg::Closing)].concat());
        let directory = tempfile::tempdir()?;
        let mut file = RecordsFile::new(Some(directory.path().into()), false);
        for game in &games {
            prop_assert_eq!(file.save(game.clone()), Ok(()));
        }
        prop_assert_eq!(&*file.read(), &history_of(&games));
    }

    #[test]
    fn a_retry_keeps_the_bridge_and_empties_the_map(seed: u64, steps in "[↑↓]{20}") {
        let app = after_with_seed(seed, &format!("20⏎{steps}R"));
        let Screen::Crossing(crossing, _) = &app.screen else { panic!("not crossing") };
        let game = crossing.game();
        prop_assert_eq!(game.bridge(), &Bridge::new(seed, Length::MAX));
        prop_assert_eq!((game.progress().attempts(), game.progress().steps()), (2, &[][..]));
    }

    #[test]
    fn bad_input_changes_nothing(seed: u64, steps in "[↑↓⏎]{0,9}", bad in "[^UDRQudrq? ]") {
        let mut app = after_with_seed(seed, &format!("20⏎{steps}"));
        let before = app.screen.clone();
        for c in bad.chars() {
            prop_assert_eq!(app.hit(KeyCode::Char(c)), []);
        }
        prop_assert!(rejection(&app).is_some());
        prop_assert_eq!(app.app.screen, before);
    }

    #[test]
    fn both_front_ends_agree(seed: u64, length in 3..6_usize, keys in "[UDRUDRUDRxu]{0,60}") {
        // Whatever the keys were, these end the game.
        let keys = format!("{keys}UUUUUQ");
        let app = after_with_seed(seed, &format!("{length}⏎{keys}"));

        let typed: String = keys.chars().flat_map(|c| [c, '\n']).collect();
        let text = Language::Korean.text();
        let by_lines = LineGame::new(typed.as_bytes(), Vec::new(), text, Case::Ignore, Narration::Map)
            .play(Phase::Crossing(Crossing::new(Bridge::new(seed, Length::nearest(length)))), |_| {})?;
        prop_assert_eq!(&by_lines, &result(&app).finished);
    }
}
