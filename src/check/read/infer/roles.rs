//! Which values of a row are the step, the disk, the source and the target.
//!
//! Words, arrows and a table's heading say so. Where nothing does, the source comes first.

use std::collections::HashMap;

use super::super::lexer::{Kind, Token, says, words};
use super::super::pattern::Field;
use super::super::vocabulary::Sense;
use super::columns::{Column, columns, varies};
use super::{Size, sums_up};

/// One slip in so many rows does not change how they are read.
const ROWS_PER_SLIP: usize = 7;

/// Places in a row.
pub(in crate::check::read) struct Roles {
    step: Option<usize>,
    pub(in crate::check::read) disk: Option<usize>,
    pub(in crate::check::read) from: Option<usize>,
    pub(in crate::check::read) to: usize,
    /// Whether words or arrows say which peg is the source.
    pub(in crate::check::read) is_marked: bool,
}

impl Roles {
    pub(in crate::check::read) fn in_order(&self) -> Vec<(usize, Field)> {
        let places = [self.step, self.disk, self.from, Some(self.to)];
        let fields = || places.into_iter().zip(Field::ALL);
        let last = places.into_iter().flatten().max().unwrap_or(0);
        (0..=last).filter_map(|at| Some((at, fields().find(|it| it.0 == Some(at))?.1))).collect()
    }

    /// The roles in `rows` of one shape, under this `heading`, or `None` if the rows are not moves.
    /// With `has_step` the first number is known to be the step.
    pub(in crate::check::read) fn of(
        rows: &[&[Token]],
        heading: &[Token],
        text: &str,
        size: Size,
        has_step: bool,
    ) -> Option<Self> {
        let row = rows[0];
        let (mut numbers, names): (Vec<_>, Vec<_>) = columns(rows, heading, text)
            .into_iter()
            .partition(|it| row[it.at].kind == Kind::Number);
        let are_named = has_named_pegs(rows, &numbers, &names);

        let is_step = |it: &&Column| {
            let is_spare =
                (are_named || numbers.len() > 2) && matches!(it.cue, Sense::Unknown | Sense::Move);
            it.cue == Sense::Step || is_spare && (has_step || numbers_rows(rows, it.at))
        };
        let step = numbers.first().filter(is_step).map(|it| it.at);
        numbers.retain(|it| Some(it.at) != step && it.cue != Sense::Step);

        // In `disk: 1 -> 3` both numbers are pegs.
        let is_pair = !are_named && numbers.len() == 2 && row[numbers[0].at + 1].is_one_of("→");
        let is_disk = |it: &Column| it.cue == Sense::Disk && !is_pair;
        let mut disk = numbers.iter().find(|it| is_disk(it)).map(|it| it.at);
        numbers.retain(|it| !is_disk(it));
        if let (true, None, [only]) = (are_named, disk, &numbers[..]) {
            let fitting = rows.iter().filter(|row| row[only.at].value <= size.disks as u64 + 1);
            disk = (2 * fitting.count() >= rows.len()).then_some(only.at);
        }

        let mut pegs = if are_named { names } else { numbers };
        pegs.retain(|it| it.cue != Sense::Via);
        if pegs.len() == 3 && !are_named && disk.is_none() {
            disk = Some(pegs.remove(place_of_disk(rows, &pegs, size)?).at);
        } else if pegs.len() > 2 {
            // A time or a word such as `I` may stand before the pegs.
            let first = pegs.iter().position(Column::is_marked)?;
            pegs.drain(
                ..first - usize::from(first > 0 && !pegs.iter().any(|it| it.cue == Sense::From)),
            );
        }
        let is_marked = pegs.iter().any(Column::is_marked);
        let (from, to) = match pegs[..] {
            [first, second] if is_marked && first.cue == second.cue => return None,
            [to, from] if to.cue == Sense::To || from.cue == Sense::From => (Some(from.at), to.at),
            [from, to] => (Some(from.at), to.at),
            [to] if disk.is_some() && to.cue == Sense::To => (None, to.at),
            [to] if disk.is_some() && are_named && !is_marked && rows.len() > 2 => (None, to.at),
            _ => return None,
        };
        Some(Self { step, disk, from, to, is_marked })
            .filter(|roles| roles.are_plausible(rows, size))
    }

    /// Whether the rows are moves, rather than a sum, a time or a sentence with two values in it.
    fn are_plausible(&self, rows: &[&[Token]], size: Size) -> bool {
        let (row, from) = (rows[0], self.from.unwrap_or(self.to));
        let pegs = || rows.iter().flat_map(|row| [row[from], row[self.to]]);
        let on_board = pegs().filter(|it| it.kind != Kind::Number || it.value <= size.pegs as u64);
        let is_fraction = self.to == from + 2
            && row[from + 1].is_one_of("./")
            && row[from + 1].end == row[self.to].start;
        let is_sum = is_fraction || row.iter().any(|it| it.is_one_of("^*+"));
        if sums_up(row) || on_board.count() < rows.len() || is_sum && !self.is_marked {
            return false;
        }
        let is_cut = row
            .windows(3)
            .any(|it| it[0].is_one_of("]") && it[1].is_one_of(",") && it[2].is_one_of("["));
        if is_cut && !self.is_marked {
            return false;
        }
        // One row alone must say that it is a move, or have nothing strange in it.
        let is_familiar = |it: Token| match it.letter() {
            Some(letter) => matches!(letter, b'A'..=b'H' | b'X'..=b'Z'),
            None => it.kind == Kind::Name || it.value < 10,
        };
        let is_plain = pegs().all(is_familiar)
            && words(row).all(|it| it.sense.fits_any_move() || it.sense == Sense::Step);
        let is_count = says(row, &[Sense::Moves, Sense::Total, Sense::OtherUnit]);
        rows.len() > 1
            || says(row, &[Sense::Disk]) && self.disk.is_some()
            || !is_count && (self.is_marked || is_plain)
    }
}

/// Whether the pegs are the `names` of a row rather than its `numbers`.
fn has_named_pegs(rows: &[&[Token]], numbers: &[Column], names: &[Column]) -> bool {
    let varying = |columns: &[Column]| columns.iter().filter(|it| varies(rows, it.at)).count();
    let are_numbers =
        [Sense::From, Sense::To].iter().all(|&cue| numbers.iter().any(|it| it.cue == cue))
            || rows.len() > 2 && varying(names) == 0 && varying(numbers) > 1;
    !are_numbers && (names.len() > 1 || names.len() == 1 && numbers.len() == 1)
}

/// Whether a column numbers the rows. A damaged list may repeat or skip a number, and Markdown may
/// number every row `1.`. Two rows are too few to show it, so there the mark after the number does.
fn numbers_rows(rows: &[&[Token]], at: usize) -> bool {
    let after = &rows[0][at + 1..];
    let is_before = |marks| after.first().is_some_and(|it| it.is_one_of(marks));
    let rises = rows.windows(2).filter(|pair| pair[0][at].value < pair[1][at].value).count();
    if rows.len() > 2 {
        return 4 * rises >= 3 * (rows.len() - 1) || at == 0 && is_before(".") && rises == 0;
    }
    let has_disk_too = after.iter().filter(|it| it.is_value()).count() > 2;
    rises + 1 == rows.len() && (has_disk_too || is_before(".:]|"))
}

/// Which of three numbers is the disk: the first that can be, unless the rows agree with each other
/// only if it is another.
fn place_of_disk(rows: &[&[Token]], columns: &[Column], size: Size) -> Option<usize> {
    // The disk of `1->2->3` follows an arrow too.
    let is_free = |&place: &usize| match columns[place].cue {
        Sense::From => false,
        Sense::To => place == 1 && columns[2].cue == Sense::To,
        _ => place > 0 || columns[1].cue != Sense::To || columns[2].cue == Sense::From,
    };
    let is_sound = |&place: &usize| {
        let mut pegs = [columns[usize::from(place == 0)], columns[if place == 2 { 1 } else { 2 }]];
        if pegs[0].cue == Sense::To || pegs[1].cue == Sense::From {
            pegs.reverse();
        }
        let moves = rows
            .iter()
            .map(|row| (Some(row[columns[place].at].value), pegs.map(|it| row[it.at].value)));
        rows.len() > 2 && contradictions(moves, size) <= rows.len() / ROWS_PER_SLIP
    };
    let mut free = (0..3).filter(is_free);
    free.clone().find(is_sound).or(free.next())
}

/// How many moves, each a disk and two pegs, are impossible in any puzzle: to the same peg, to no
/// peg, or from a peg where their disk was not left.
pub(super) fn contradictions(
    moves: impl Iterator<Item = (Option<u64>, [u64; 2])>,
    size: Size,
) -> usize {
    let mut last_target = HashMap::new();
    let is_impossible = |&(disk, [from, to]): &(Option<u64>, [u64; 2])| {
        let has_jumped =
            disk.and_then(|disk| last_target.insert(disk, to)).is_some_and(|it| it != from);
        has_jumped || from == to || from.max(to) > size.pegs as u64
    };
    moves.filter(is_impossible).count()
}
