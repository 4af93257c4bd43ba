//! A list that has been read: a few bytes a move, and remarks on what stood between the moves.

use std::ops::Range;

use super::boards;
use super::infer::{Guesses, Size, infer};
use super::lexer::{Kind, Token, word_count};

use super::lines;
use super::pattern::{Match, Pattern, Pegs};
use super::quantities::Quantity;
use super::style::Style;
use crate::base::error::{Fault, FaultAt};
use crate::base::limits::{Limit, MAX_LISTED_MOVES};
use crate::check::Notation;
use crate::format::Case;
use crate::text::CharCursor;

/// In [`Contents::disks`], a move that names no disk.
pub(crate) const UNNAMED: u32 = u32::MAX;
/// In place of a source: the move starts wherever its disk is.
pub(crate) const BY_DISK: u8 = 254;
/// Of more remarks than twice this, the first and the last so many are kept.
const KEPT_REMARKS: usize = 1000;
/// So many moves show how the disks are numbered.
pub(crate) const NUMBERING_SAMPLE: usize = 1000;

/// What some text is, if it is not plainly a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remark {
    /// A heading, a sentence or a fence. One list may end there, and another begin.
    Prose,
    /// Prose that goes over a list, such as `Verification:`.
    Review,
    Board,
    /// Values with no words, such as `3 | 2 | 1`.
    Drawing,
    /// `...`, `moves omitted`
    Omission,
    /// It looks like a move, and cannot be read as one: `Move disk 1 from A`.
    Lookalike {
        is_cut_short: bool,
    },
    /// A sentence that speaks of a move: `In the end the large one goes from A to C just once.`
    Mention,
    /// The next move was read, but has words that the others lack: `Undo: Move disk 1 from A to C`.
    UnusualWords,
    Quantity(Quantity),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct RemarkAt {
    pub(crate) remark: Remark,
    /// How many moves come before it.
    pub(crate) moves: usize,
    pub(crate) offset: usize,
}

/// A move as it was written: two indices into [`Contents::names`], and its disk or [`UNNAMED`]. The
/// indices are wide so that there is no padding, which Rust 1.95 at `opt-level = 1` mixes into the disk.
pub(super) type RawMove = ([u16; 2], u32);

#[derive(Debug, Default)]
pub(crate) struct Contents {
    /// The pegs of each move, as indices into `names`. Boards have no names, and give the pegs themselves.
    pub(crate) pegs: Vec<[u8; 2]>,
    /// The disk of each move. It may stop short, where no later move names one.
    pub(crate) disks: Vec<u32>,
    /// What the pegs are called, each where it first stands.
    pub(super) names: Vec<Token>,
    pub(crate) remarks: Vec<RemarkAt>,
    /// For each sort of remark: how many gaps between moves have one, and the last such gap.
    tallies: Vec<(std::mem::Discriminant<Remark>, usize, usize)>,
}

impl Contents {
    pub(super) fn raw_move(&mut self, found: &Match) -> RawMove {
        let mut index = |name: Token| {
            let is_same = |it: &Token| {
                it.value == name.value && (it.kind == Kind::Number) == (name.kind == Kind::Number)
            };
            let known = self.names.iter().position(is_same);
            // Past this many, some name has long since been found to be no peg.
            if known.is_none() && self.names.len() < usize::from(BY_DISK) {
                self.names.push(name);
            }
            known.unwrap_or(self.names.len() - 1) as u16
        };
        let disk = found.disk.map_or(UNNAMED, |disk| disk.min(u64::from(UNNAMED - 1)) as u32);
        ([found.from, found.to].map(|name| name.map_or(BY_DISK.into(), &mut index)), disk)
    }

    #[inline(always)]
    pub(super) fn push(&mut self, (pegs, disk): RawMove) {
        if disk != UNNAMED {
            self.disks.resize(self.pegs.len(), UNNAMED);
            self.disks.push(disk);
        }
        self.pegs.push(pegs.map(|index| index as u8));
    }

    pub(super) fn remark(&mut self, remark: Remark, offset: usize) {
        let (sort, moves) = (std::mem::discriminant(&remark), self.pegs.len());
        match self.tallies.iter_mut().find(|tally| tally.0 == sort) {
            Some((_, gaps, last)) => (*gaps, *last) = (*gaps + usize::from(*last != moves), moves),
            None => self.tallies.push((sort, 1, moves)),
        }
        if self.remarks.len() == 3 * KEPT_REMARKS {
            // One lookalike is enough to withhold a verdict, so one is always kept.
            let mut dropped = self.remarks[KEPT_REMARKS..2 * KEPT_REMARKS].iter().copied();
            let kept = dropped.find(|it| matches!(it.remark, Remark::Lookalike { .. }));
            self.remarks.splice(KEPT_REMARKS..2 * KEPT_REMARKS, kept);
        }
        self.remarks.push(RemarkAt { remark, moves, offset });
    }

    /// Whether every move comes with such a remark, which is then just how they are printed.
    pub(crate) fn accompanies_every_move(&self, remark: Remark) -> bool {
        let tally = self.tallies.iter().find(|tally| tally.0 == std::mem::discriminant(&remark));
        tally.is_some_and(|&(_, gaps, _)| gaps > 2 && gaps >= self.pegs.len())
    }
}

enum Source {
    Moves(Style),
    /// Where each board after the first is.
    Boards(Vec<usize>),
}

pub(crate) struct List<'a> {
    start: CharCursor<'a>,
    size: Size,
    source: Source,
    pub(crate) contents: Contents,
}

impl<'a> List<'a> {
    /// Reads from `start` to the end of its text. `None` if nothing there is a move.
    pub(crate) fn read(
        start: CharCursor<'a>,
        Notation { pattern, peg_names }: &Notation,
        &Case { puzzle, question, .. }: &Case<'_>,
    ) -> Result<Option<Self>, FaultAt> {
        let size = Size { pegs: puzzle.rules.pegs(), disks: puzzle.disks() };
        let style = pattern.as_ref().map(Style::given).or_else(|| infer(start, size, peg_names));
        // Where the question is about one move, a board is the answer itself.
        if !style.as_ref().is_some_and(|style| style.is_marked)
            && !question.has_move_number()
            && let Some((contents, offsets)) = boards::read(start, puzzle, style.is_some())?
        {
            return Ok(Some(Self { start, size, source: Source::Boards(offsets), contents }));
        }
        let Some(style) = style else { return Ok(None) };
        match lines::read(start, &style, size, MAX_LISTED_MOVES) {
            (_, Some(offset)) => Err(Fault::Over(Limit::ListedMoves).at(offset)),
            (contents, None) if contents.pegs.is_empty() => Ok(None),
            (contents, None) => {
                Ok(Some(Self { start, size, source: Source::Moves(style), contents }))
            }
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.contents.pegs.len()
    }

    pub(crate) fn text(&self) -> &'a str {
        self.start.text()
    }

    /// `None` for boards.
    pub(crate) fn pattern(&self) -> Option<&Pattern> {
        if let Source::Moves(style) = &self.source { Some(&style.pattern) } else { None }
    }

    /// Whether a move has no words.
    pub(crate) fn is_terse(&self) -> bool {
        matches!(&self.source, Source::Moves(style) if word_count(&style.model) == 0)
    }

    /// Whether nothing but their order tells the pegs from other numbers, such as a picture's.
    pub(crate) fn has_unmarked_numbers(&self) -> bool {
        matches!(&self.source, Source::Moves(style)
            if !style.is_marked && matches!(style.pattern.pegs, Pegs::Numbers))
    }

    pub(crate) fn guesses(&self) -> Guesses {
        if let Source::Moves(style) = &self.source { style.guesses } else { Guesses::default() }
    }

    /// Whether a move is only numbers, as a count or a case's answer is.
    pub(crate) fn is_bare_numbers(&self) -> bool {
        let is_bare = |it: &Token| it.kind == Kind::Number || it.is_mark();
        matches!(&self.source, Source::Moves(style) if !style.is_marked && style.model.iter().all(is_bare))
    }

    /// Where the move with this index is written. Offsets are not kept, so the text is read again.
    pub(crate) fn offset_of(&self, index: usize) -> usize {
        let offset = match &self.source {
            Source::Moves(style) => lines::read(self.start, style, self.size, index).1,
            Source::Boards(offsets) => offsets.get(index).copied(),
        };
        offset.unwrap_or(self.text().len())
    }

    /// The number of the smallest disk in these `moves`, and what each larger one adds to it. The
    /// smallest is one of the first two to move, never moves twice running, and moves more often than
    /// the largest.
    pub(crate) fn disk_numbering(&self, moves: Range<usize>) -> (i64, i64) {
        let disks = self.contents.disks.get(moves.start..).unwrap_or_default().iter().copied();
        let disks: Vec<_> =
            disks.take(moves.len().min(NUMBERING_SAMPLE)).filter(|&it| it != UNNAMED).collect();
        let times = |disk: u32| disks.iter().filter(|&&other| other == disk).count();
        let (lowest, total) = (disks.iter().copied().min().unwrap_or(1), self.size.disks as u32);
        let is_from_zero = lowest == 0 && times(total) == 0;
        let highest = total - u32::from(is_from_zero);
        let is_early = |disk| disks.iter().take(2).any(|&other| other == disk);
        if self.pattern().is_none_or(Pattern::is_given) {
            (1, 1)
        } else if is_early(highest)
            && times(highest) > times(lowest)
            && !disks.windows(2).any(|it| it == [highest; 2])
        {
            (highest.into(), -1)
        } else {
            (i64::from(!(is_from_zero && is_early(0))), 1)
        }
    }
}
