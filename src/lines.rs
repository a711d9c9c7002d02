//! Reads lines of any length in bounded memory.

use std::io::{self, BufRead, Read};

pub struct Lines<R> {
    reader: R,
    limit: usize,
    line: Vec<u8>,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R, limit: usize) -> Self {
        Self { reader, limit, line: Vec::new() }
    }

    /// The next line without its LF or CRLF.
    ///
    /// A line of more than `limit` bytes is cut, but stays over the limit so that the caller knows.
    pub fn next(&mut self) -> io::Result<Option<&[u8]>> {
        let most = self.limit + "\r\n".len();
        self.line.clear();
        if self.reader.by_ref().take(most as u64).read_until(b'\n', &mut self.line)? == 0 {
            return Ok(None);
        }
        if self.line.len() == most && !self.line.ends_with(b"\n") {
            self.reader.skip_until(b'\n')?;
        }
        let line = self.line.strip_suffix(b"\n").unwrap_or(&self.line);
        Ok(Some(line.strip_suffix(b"\r").unwrap_or(line)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endings_are_dropped_and_long_lines_stay_over_the_limit() {
        let mut lines = Lines::new(&b"abc\r\n\nabcd\nabcdefgh\nabc\r\r\r\nab"[..], 3);
        for expected in ["abc", "", "abcd", "abcde", "abc\r", "ab"] {
            assert_eq!(lines.next().unwrap(), Some(expected.as_bytes()));
        }
        assert_eq!(lines.next().unwrap(), None);
    }

    #[test]
    fn a_long_line_is_never_held() {
        let long = io::repeat(b'x').take(10_000_000).chain(&b"\nU"[..]);
        let mut lines = Lines::new(io::BufReader::new(long), 100);
        assert_eq!(lines.next().unwrap().map(<[u8]>::len), Some(102));
        assert!(lines.line.capacity() < 1_000);
        assert_eq!(lines.next().unwrap(), Some(&b"U"[..]));
    }
}
