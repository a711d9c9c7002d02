//! The file beside the records that remembers which language Tab chose. It holds `ko` or `en`.

use std::path::Path;
use std::{fs, io};

use crate::text::Language;

const FILE_NAME: &str = "language";

/// `None` if the file is missing or unreadable, or holds anything else.
pub fn read(directory: &Path) -> Option<Language> {
    let contents = fs::read_to_string(directory.join(FILE_NAME)).ok()?;
    Language::from_code(contents.trim())
}

pub fn write(directory: &Path, language: Language) -> io::Result<()> {
    // The player may not have saved a game yet.
    fs::create_dir_all(directory)?;
    fs::write(directory.join(FILE_NAME), format!("{}\n", language.code()))
}
