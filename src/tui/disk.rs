//! Reads and saves the records on other threads, so that the loop never waits for the disk.

use std::io;
use std::thread::{self, JoinHandle};

use super::events::{Arrival, Event, Sender};
use crate::app::Msg;
use crate::history::{Record, RecordsFile};

pub struct Disk {
    file: RecordsFile,
    saves: bool,
    latest_save: Option<JoinHandle<()>>,
    pub unanswered_saves: usize,
    pub is_reading: bool,
}

impl Disk {
    /// Unless it `saves`, it only reads.
    pub fn new(file: RecordsFile, saves: bool) -> Self {
        Self { file, saves, latest_save: None, unanswered_saves: 0, is_reading: false }
    }

    pub(super) fn read(&mut self, answers: Sender) -> io::Result<()> {
        if !self.is_reading {
            let file = self.file.clone();
            answer_later(answers, move || Msg::HistoryRead(file.read()))?;
            self.is_reading = true;
        }
        Ok(())
    }

    pub(super) fn save(&mut self, record: Record, answers: Sender) -> io::Result<()> {
        if self.saves {
            let (file, earlier_save) = (self.file.clone(), self.latest_save.take());
            self.latest_save = Some(answer_later(answers, move || {
                // Games reach the file in the order in which they ended.
                let _ = earlier_save.map(JoinHandle::join);
                Msg::Saved(file.append(&record))
            })?);
            self.unanswered_saves += 1;
        }
        Ok(())
    }

    pub(super) fn note_answer(&mut self, answer: &Msg) {
        match answer {
            Msg::Saved(_) => self.unanswered_saves -= 1,
            Msg::HistoryRead(_) => self.is_reading = false,
            _ => {}
        }
    }
}

fn answer_later(
    answers: Sender,
    work: impl FnOnce() -> Msg + Send + 'static,
) -> io::Result<JoinHandle<()>> {
    thread::Builder::new().spawn(move || drop(answers.send(Arrival::Event(Event::Answer(work())))))
}
