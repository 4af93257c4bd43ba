//! Boards in an answer: passed over where there are moves, and read as the moves where there are none.

use super::lexer::{self, Kind, Token, values, words};
use super::list::{Contents, Remark};
use super::pattern::Match;
use super::quantities;
use super::vocabulary::Sense;
use crate::base::error::{Fault, FaultAt};
use crate::base::limits::{Limit, MAX_LISTED_MOVES};
use crate::board::{Position, Rules, Step};
use crate::format::read_next_position;
use crate::text::{CharCursor, InputNote, Scanner};

/// The first board comes within this many lines.
const MAX_LINES_ABOVE: usize = 100;

fn is_at(line: &[Token], at: usize, marks: &str) -> bool {
    line.get(at).is_some_and(|it| it.is_one_of(marks))
}

fn after_numbers(line: &[Token], at: usize) -> usize {
    at + line[at..].iter().take_while(|it| it.kind == Kind::Number || it.is_one_of(",")).count()
}

/// The end of a pile such as `[3, 1]`.
fn bracketed_pile(line: &[Token], at: usize) -> Option<usize> {
    let end = is_at(line, at, "[").then(|| after_numbers(line, at + 1))?;
    is_at(line, end, "]").then_some(end + 1)
}

/// The end of a pile such as `A: [3, 1]` or `Peg 2: 3 1`. `source: 1` and `n = 3` are none.
fn labelled_pile(line: &[Token], at: usize) -> Option<usize> {
    let has_noun = line.get(at)?.sense == Sense::Peg;
    let (name, pile) = (line.get(at + usize::from(has_noun))?, at + usize::from(has_noun) + 2);
    let is_label =
        (name.kind == Kind::Name || has_noun && name.is_value()) && is_at(line, pile - 1, ":=");
    let may_be_bare = has_noun || matches!(name.letter(), Some(b'A'..=b'H' | b'X'..=b'Z'));
    is_label
        .then(|| bracketed_pile(line, pile).or(may_be_bare.then(|| after_numbers(line, pile))))?
}

/// The end of a board that begins at `at`: labelled piles, or a pile for each peg with no disk twice.
fn board(line: &[Token], at: usize, pegs: usize) -> Option<usize> {
    let after_comma = |end: usize| end + usize::from(is_at(line, end, ",|;"));
    let next_labelled = |&end: &usize| labelled_pile(line, after_comma(end));
    if let Some(end) = std::iter::successors(labelled_pile(line, at), next_labelled).last() {
        // Without brackets it must have the line to itself, as the `C: 1` of `A to C: 1` has not.
        let has_line = at == 0 && line[end..].iter().all(|it| it.is_one_of(".,]"));
        return (has_line || is_at(line, end - 1, "]")).then_some(end);
    }
    let end = (1..pegs)
        .try_fold(bracketed_pile(line, at)?, |end, _| bracketed_pile(line, after_comma(end)))?;
    let mut disks: Vec<_> = values(&line[at..end]).map(|disk| disk.value).collect();
    disks.sort_unstable();
    disks.windows(2).all(|pair| pair[0] != pair[1]).then_some(end)
}

/// Takes the boards out of a `line`, and says where the first was.
pub(super) fn remove(line: &mut Vec<Token>, pegs: usize) -> Option<usize> {
    let (mut at, mut first) = (0, None);
    while at < line.len() {
        if let Some(end) = board(line, at, pegs) {
            first.get_or_insert(line[at].start);
            line.drain(at..end);
        } else {
            at += 1;
        }
    }
    first
}

/// The moves that boards make, one after another.
pub(super) struct Boards {
    pub(super) contents: Contents,
    /// Where the board after each move is.
    pub(super) offsets: Vec<usize>,
    position: Position,
    /// Whether the first board lists its piles from the top. `None` until there has been one.
    is_from_top: Option<bool>,
    /// Where a board was the same as the one before, which only a closing `Final state:` may be.
    repeat: Option<usize>,
}

impl Boards {
    /// Boards that give each disk's peg, such as `AAB`, must begin with the `start`. If the text
    /// has a pattern too, they `could_be_moves`, so the start must be a state that no move looks like.
    pub(super) fn read(
        mut chars: CharCursor<'_>,
        rules: Rules,
        start: &Position,
        could_be_moves: bool,
    ) -> Result<Option<Self>, FaultAt> {
        let (contents, offsets, position) = (Contents::default(), Vec::new(), start.clone());
        let mut boards = Self { contents, offsets, position, is_from_top: None, repeat: None };
        let takes_pegs = start.disks() > 1
            && (!could_be_moves || start.disks() > 3 || start.tower_peg().is_some());
        let (mut line, mut lines, mut is_labelled) = (Vec::new(), 0, false);
        while chars.peek().is_some() && (boards.is_from_top.is_some() || lines < MAX_LINES_ABOVE) {
            lines += 1;
            lexer::line(&mut chars, &mut line);
            let Some(first) = line.first().map(|it| it.start) else { continue };
            let piles = remove(&mut line, rules.pegs());
            if could_be_moves && piles.is_some() {
                return Ok(None);
            }
            let offset = piles.unwrap_or(first);
            let mut scan = Scanner::from(chars.at(offset)).under(rules);
            let next = (piles.is_some() || takes_pegs)
                .then(|| read_next_position(&mut scan, start.disks()));
            let is_due = |next: &Position| {
                next.disks() == start.disks() && (boards.is_from_top.is_some() || next == start)
            };
            let Some(next) = next.filter(|next| piles.is_some() || next.as_ref().is_ok_and(is_due))
            else {
                if could_be_moves && boards.is_from_top.is_none() && values(&line).count() > 1 {
                    return Ok(None);
                }
                for quantity in quantities::in_line(&line, chars.text(), start.disks()) {
                    boards.contents.remark(Remark::Quantity(quantity), quantity.start);
                }
                is_labelled |= words(&line).count() > 0;
                continue;
            };
            chars = chars.at(if next.is_ok() {
                chars.offset().max(scan.offset())
            } else {
                chars.text().len()
            });
            let is_labelled =
                std::mem::take(&mut is_labelled) || piles.is_some() && words(&line).count() > 0;
            let is_from_top = scan.into_notes().contains(&InputNote::PilesSmallestFirst);
            match boards.go_to(next, offset, is_from_top, is_labelled) {
                // Until boards have made a move, they may be something else: a start and a goal.
                Err(_) if boards.offsets.is_empty() => return Ok(None),
                outcome => outcome?,
            }
        }
        Ok(Some(boards).filter(|it| !it.offsets.is_empty()))
    }

    fn go_to(
        &mut self,
        next: Result<Position, FaultAt>,
        offset: usize,
        is_from_top: bool,
        is_labelled: bool,
    ) -> Result<(), FaultAt> {
        let disks = self.position.disks();
        let next = match next {
            Ok(next) if next.disks() == disks => next,
            // The judge will refuse this move, in the same words as any other.
            Err(FaultAt { fault: Fault::LargerOnSmaller { larger, smaller }, .. })
                if self.is_from_top.is_some() && larger <= disks && smaller > 0 =>
            {
                let [from, to] = [larger, smaller].map(|disk| self.position.peg_of(disk));
                return self.push(Step { disk: larger, from, to }, offset);
            }
            Ok(next) => {
                return Err(Fault::SizeMismatch { start: disks, goal: next.disks() }.at(offset));
            }
            Err(fault) => return Err(fault),
        };
        let has_turned = !*self.is_from_top.get_or_insert(is_from_top) && is_from_top;
        let Some(disk) = next.largest_difference(&self.position) else {
            self.repeat = Some(offset).filter(|_| !self.offsets.is_empty());
            return self
                .repeat
                .filter(|_| !is_labelled)
                .map_or(Ok(()), |at| Err(Fault::NotOneMove.at(at)));
        };
        let step = Step { disk, from: self.position.peg_of(disk), to: next.peg_of(disk) };
        self.position.place(disk, step.to);
        let went_under = has_turned && next.top(step.to) == Some(disk);
        if next != self.position || went_under || self.repeat.is_some() {
            return Err(Fault::NotOneMove.at(self.repeat.unwrap_or(offset)));
        }
        self.push(step, offset)
    }

    fn push(&mut self, step: Step, offset: usize) -> Result<(), FaultAt> {
        if self.offsets.len() == MAX_LISTED_MOVES {
            return Err(Fault::Over(Limit::ListedMoves).at(offset));
        }
        let [from, to] = [step.from, step.to].map(|peg| {
            let value = u64::from(b'A') + peg as u64;
            Some(Token {
                kind: Kind::Name,
                sense: Sense::Unknown,
                value,
                start: offset,
                end: offset,
            })
        });
        let written = self.contents.written(&Match {
            disk: Some(step.disk as u64),
            from,
            to,
            ..Match::default()
        });
        self.contents.push(written);
        self.offsets.push(offset);
        Ok(())
    }
}
