//! Reading a list of moves in whatever way a program printed it.
//!
//! A program's moves come from one `print`, so they share a *shape*: the same words, with a few
//! fields that vary. The shape that repeats is found in a sample, its fields are given roles, and
//! the other lines are prose. A line that resembles the moves and is none is a fault.

mod between;
mod contents;
mod marks;
mod names;
mod record;
mod repeats;
mod shape;
mod style;
#[cfg(test)]
mod tests;
mod tokens;

use between::Between;
use contents::{Contents, Written};
pub(in crate::check) use contents::{Event, UNNAMED};
use marks::ELLIPSIS;
pub(in crate::check) use names::{BY_DISK, Naming};
use record::Record;
use repeats::KnownLines;
use style::{Meaning, Style};

use crate::base::error::{Fault, FaultAt};
use crate::base::limits::{Limit, MAX_LISTED_MOVES};
use crate::text::CharCursor;

pub(in crate::check) struct List<'a> {
    style: Style<'a>,
    disks_in_puzzle: usize,
    pub(in crate::check) contents: Contents,
}

impl<'a> List<'a> {
    /// Reads from `start` to the end of its text. `None` if nothing there looks like a move.
    pub(in crate::check) fn read(
        start: CharCursor<'a>,
        pegs: usize,
        disks: usize,
    ) -> Result<Option<Self>, FaultAt> {
        let Some(style) = Style::find(start, pegs) else { return Ok(None) };
        let mut list =
            Self { style: style.settled(), disks_in_puzzle: disks, contents: Contents::default() };
        let (contents, stopped_at) = list.pass(MAX_LISTED_MOVES, true);
        list.contents = contents;
        match stopped_at {
            Some(offset) => Err(Fault::Over(Limit::ListedMoves).at(offset)),
            None => Ok(Some(list).filter(|list| list.len() > 0)),
        }
    }

    pub(in crate::check) fn len(&self) -> usize {
        self.contents.pegs.len()
    }

    pub(in crate::check) fn text(&self) -> &'a str {
        self.style.start.text()
    }

    /// Where the move with this index is written. Offsets are not kept, so the text is read again.
    pub(in crate::check) fn offset_of(&self, index: usize) -> usize {
        self.pass(index, true).1.unwrap_or(self.text().len())
    }

    /// Whether nothing but their order says which of a move's two pegs is its source.
    pub(in crate::check) fn may_be_backwards(&self) -> bool {
        !self.style.roles.is_marked && self.style.model().words().next().is_some()
    }

    /// Reads up to `most` moves, and gives the offset of the next if there is one.
    fn pass(&self, most: usize, remembers_lines: bool) -> (Contents, Option<usize>) {
        let (mut contents, mut between) = (Contents::default(), Between::default());
        let (mut records, mut record) = (self.style.records(), Record::default());
        let mut known = KnownLines::new(self.text());
        let mut shares_line = false;
        // Some programs end every move with `...`.
        let omitting = ELLIPSIS & !self.style.model().marks;
        loop {
            let may_be_known = remembers_lines && between.is_empty() && !shares_line;
            let mut line = records.line_start().filter(|_| may_be_known);
            if let Some(start) = &mut line {
                *start = known.read_on(*start, most, &mut contents);
                records.go_to(*start);
            }
            if !std::mem::take(&mut shares_line) && !records.read(&mut record) {
                break;
            }
            let moves = contents.pegs.len();
            let meaning =
                if record.tokens.is_empty() { Meaning::Noise } else { self.style.meaning(&record) };
            let Meaning::Move(roles, first) = meaning else {
                between.hear(self, &record, meaning, moves);
                continue;
            };
            if moves == most {
                return (contents, Some(record.tokens[first].offset));
            }
            std::mem::take(&mut between).close(&mut contents, true);
            let written = contents.written(&record.tokens[first..], roles);
            contents.push(written);
            if self.style.pass_to_next_move(&mut record, first) {
                shares_line = true;
            } else if record.marks & omitting != 0 {
                between.omission =
                    Some(Event { moves: moves + 1, offset: record.tokens[0].offset });
            } else if let Some((start, end)) = line.zip(records.line_start()) {
                known.remember(start..end, written);
            }
        }
        between.close(&mut contents, false);
        (contents, None)
    }
}
