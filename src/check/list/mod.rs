//! Reading a list of moves in whatever way a program printed it.
//!
//! A program's moves come from one `print`, so they share a *shape*: the same words, with a few
//! fields that vary. The shape that repeats is found in a sample, its fields are given roles, and
//! the other lines are prose. A line that resembles the moves and is none is a fault.

mod names;
mod repeats;
mod shape;
mod style;
mod tokens;

pub(super) use names::{BY_DISK, Naming};
use repeats::KnownLines;
use shape::Roles;
use style::{Meaning, Style};
use tokens::{ELLIPSIS, Kind, ODD_NUMBER, Record, Token};

use super::vocabulary::Sense;
use crate::error::{Fault, Snag};
use crate::limits::{Limit, MAX_LISTED_MOVES};
use crate::text::Glyphs;

/// In [`List::disks`], a move that names no disk.
pub(super) const UNNAMED: u32 = u32::MAX;
/// How many omissions and damaged lines are remembered.
const MOST_EVENTS: usize = 1000;

/// Something between the moves: how many come before it, and where it is.
#[derive(Clone, Copy, Debug)]
pub(super) struct Event {
    pub(super) moves: usize,
    pub(super) offset: usize,
}

/// A move as it was written: two indices into [`List::labels`], and its disk or [`UNNAMED`].
type Written = ([u8; 2], u32);

#[derive(Default)]
pub(super) struct Contents {
    /// The pegs of each move, as indices into `labels`.
    pub(super) pegs: Vec<[u8; 2]>,
    /// The disk of each move. It may stop short, where no later move names one.
    pub(super) disks: Vec<u32>,
    /// What the pegs are called, and where each name first stands.
    labels: Vec<Token>,
    /// Where the number of moves is stated.
    pub(super) count: Option<usize>,
    pub(super) omissions: Vec<Event>,
    pub(super) damage: Vec<Event>,
    /// Whether the text ends inside a move.
    pub(super) is_cut_off: bool,
    /// The last prose that moves follow, and the last that also announces a final answer.
    pub(super) last_break: Option<Event>,
    pub(super) last_announcement: Option<Event>,
}

pub(super) struct List<'a> {
    style: Style<'a>,
    disks_in_puzzle: usize,
    pub(super) contents: Contents,
}

impl<'a> List<'a> {
    /// Reads from `start` to the end of its text. `None` if nothing there looks like a move.
    pub(super) fn read(start: Glyphs<'a>, pegs: usize, disks: usize) -> Result<Option<Self>, Snag> {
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

    pub(super) fn len(&self) -> usize {
        self.contents.pegs.len()
    }

    pub(super) fn text(&self) -> &'a str {
        self.style.start.text()
    }

    /// Where the move with this index is written. Offsets are not kept, so the text is read again.
    pub(super) fn offset_of(&self, index: usize) -> usize {
        self.pass(index, true).1.unwrap_or(self.text().len())
    }

    /// Whether nothing but their order says which of a move's two pegs is its source.
    pub(super) fn may_be_backwards(&self) -> bool {
        !self.style.roles.is_marked && self.style.model().words().next().is_some()
    }

    /// Reads up to `most` moves, and gives the offset of the next if there is one.
    fn pass(&self, most: usize, remembers_lines: bool) -> (Contents, Option<usize>) {
        let (mut contents, mut between) = (Contents::default(), Between::default());
        let (mut records, mut record) = (self.style.records(), Record::default());
        let mut known = KnownLines::new(self.text());
        loop {
            let mut line = records.line_start().filter(|_| remembers_lines && between.is_empty());
            if let Some(start) = &mut line {
                *start = known.read_on(*start, most, &mut contents);
                records.go_to(*start);
            }
            if !records.read(&mut record) {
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
            if record.marks & ELLIPSIS != 0 {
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

impl Contents {
    fn written(&mut self, tokens: &[Token], roles: Roles) -> Written {
        let mut label = |token: Token| {
            let known = self
                .labels
                .iter()
                .position(|label| (label.kind, label.value) == (token.kind, token.value));
            // Past this many, some name has long since been found to be no peg.
            if known.is_none() && self.labels.len() < usize::from(BY_DISK) {
                self.labels.push(token);
            }
            known.unwrap_or(self.labels.len() - 1) as u8
        };
        let from = roles.from.map_or(BY_DISK, |index| label(tokens[index]));
        ([from, label(tokens[roles.to])], roles.disk.map_or(UNNAMED, |index| tokens[index].value))
    }

    #[inline(always)]
    fn push(&mut self, (pegs, disk): Written) {
        if disk != UNNAMED {
            self.disks.resize(self.pegs.len(), UNNAMED);
            self.disks.push(disk);
        }
        self.pegs.push(pegs);
    }
}

/// What has been seen since the last move. Its meaning depends on whether another move follows.
#[derive(Default)]
struct Between {
    records: usize,
    count: Option<usize>,
    bare_number: Option<Event>,
    damage: Option<Event>,
    omission: Option<Event>,
    prose: Option<Event>,
    announcement: Option<Event>,
    /// Whether the latest record is the beginning of a move.
    is_cut_off: bool,
}

impl Between {
    fn is_empty(&self) -> bool {
        self.records == 0 && self.omission.is_none()
    }

    fn hear(&mut self, list: &List<'_>, record: &Record, meaning: Meaning, moves: usize) {
        let here = Event { moves, offset: record.tokens.first().map_or(0, |token| token.offset) };
        if record.marks & ELLIPSIS != 0 || record.says(Sense::Omission) {
            self.omission = self.omission.or(Some(here));
        }
        if meaning == Meaning::Noise {
            return;
        }
        self.records += 1;
        let (model, has_words) = (list.style.model(), record.words().next().is_some());
        let numbers = record.tokens.iter().filter(|token| token.kind == Kind::Number);
        let is_size = |token: &Token| token.value as usize == list.disks_in_puzzle;
        let is_bare = record.tokens.len() == 1 && numbers.clone().count() == 1;
        self.is_cut_off =
            list.style.is_beginning(record) && (!is_bare || record.marks & tokens::OPENING != 0);
        if is_bare && !self.is_cut_off {
            // A console echoes N above the list.
            let is_echo = moves == 0
                && is_size(&record.tokens[0])
                && (self.records > 1 || model.words().next().is_some());
            self.bare_number = Some(here).filter(|_| !is_echo);
            self.count = if moves > 0 && self.count.is_some() {
                self.count
            } else {
                self.bare_number.map(|_| here.offset)
            };
        } else if meaning == Meaning::Damaged && self.omission.is_none() {
            self.damage = self.damage.or(Some(here));
        } else if has_words {
            self.prose = Some(here);
            // A count stands next to its list.
            self.count = self.count.filter(|_| moves > 0 || self.bare_number.is_none());
            self.announcement =
                Some(here).filter(|_| record.says(Sense::Final)).or(self.announcement);
            let is_total = record.says(Sense::Total) || record.says(Sense::Moves) && moves > 0;
            let mut stated = numbers.filter(|token| !is_size(token) && token.value != ODD_NUMBER);
            if let (Some(only), None, true) =
                (stated.next(), stated.next(), is_total && record.tokens.len() < 10)
            {
                // A line of totals may be about the time taken, which no word here would tell.
                let is_about_moves = record.says(Sense::Moves)
                    || record.words().count() == 1
                    || list.text()[only.offset..]
                        .chars()
                        .nth(1)
                        .is_some_and(|glyph| !glyph.is_ascii());
                self.count = if is_about_moves && self.count.is_none() {
                    Some(only.offset)
                } else {
                    self.count
                };
            }
        }
    }

    fn close(self, contents: &mut Contents, is_before_move: bool) {
        let is_among_moves = is_before_move && !contents.pegs.is_empty();
        let remember = |events: &mut Vec<Event>, event: Option<Event>| {
            events.extend(event.filter(|event| event.moves > 0 && events.len() < MOST_EVENTS))
        };
        remember(&mut contents.omissions, self.omission);
        if is_among_moves {
            remember(
                &mut contents.damage,
                self.damage.or(self.bare_number.filter(|_| self.prose.is_none())),
            );
            contents.last_break = self.prose.or(contents.last_break);
            contents.last_announcement = self.announcement.or(contents.last_announcement);
        } else {
            // With a count after the list, a number before it is N.
            contents.count = self.count.or(contents.count);
            contents.is_cut_off = !is_before_move && self.is_cut_off && self.records == 1;
            remember(
                &mut contents.damage,
                self.damage.filter(|_| !contents.is_cut_off && self.records == 1),
            );
        }
    }
}
