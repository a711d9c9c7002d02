//! What is printed after the full-screen game has ended.

use crate::history::{FileError, History, Report};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Printout {
    pub latest_result: Option<Report>,
    /// Shared even if other games follow: a daily's result, and whatever was copied.
    kept: Vec<Report>,
    /// The first save that failed.
    pub save_error: Option<FileError>,
}

impl Printout {
    /// The games whose share text is printed: the latest, then the kept ones.
    pub fn to_share(&self) -> impl Iterator<Item = &Report> {
        let latest = self.latest_result.as_ref();
        let is_other = move |kept: &&Report| latest.is_none_or(|latest| latest.began != kept.began);
        latest.into_iter().chain(self.kept.iter().filter(is_other))
    }

    pub(super) fn note_result(&mut self, report: &Report) {
        let daily = report.daily();
        if daily.is_some() && self.kept.iter().all(|kept| kept.daily() != daily) {
            self.keep(report);
        }
        self.latest_result = Some(report.clone());
    }

    pub(super) fn keep(&mut self, report: &Report) {
        if self.kept.iter().all(|kept| kept.began != report.began) {
            self.kept.push(report.clone());
        }
    }

    pub(super) fn compare_with(&mut self, history: &History) {
        for report in self.latest_result.iter_mut().chain(&mut self.kept) {
            report.compare_with(history);
        }
    }
}
