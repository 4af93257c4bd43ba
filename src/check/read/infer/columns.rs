//! Which column of some rows is the step, the disk, the source and the target.
//!
//! The columns say most of it, in any language: one that counts up is the step, one that never
//! changes is wording, and two that take turns among a few values are the pegs. Words and arrows say
//! the rest. Where nothing does, the source comes first.

use std::collections::{HashMap, HashSet};

use super::super::lexer::{Kind, Token, says, words};
use super::super::pattern::Field;
use super::super::vocabulary::Sense;
use super::{Size, cues, sums_up};

/// One slip in so many rows does not change how they are read.
const ROWS_PER_SLIP: usize = 20;

/// The place of each field in a row.
pub(crate) struct Roles {
    pub(crate) step: Option<usize>,
    pub(crate) disk: Option<usize>,
    /// A move with no source starts wherever its disk is.
    pub(crate) from: Option<usize>,
    pub(crate) to: usize,
    /// Whether words or an arrow say which peg is the source.
    pub(crate) is_marked: bool,
    pub(crate) guesses: Guesses,
}

/// What a reading takes for granted, with too little in the text to be sure of it.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Guesses {
    /// A number that no word explains is the disk.
    pub(crate) disk: bool,
    /// One word alone puts the target before the source.
    pub(crate) direction: bool,
}

/// A place in the rows that holds a number or a name.
#[derive(Clone, Copy)]
struct Column {
    at: usize,
    sort: Sort,
    /// What the words beside it, or its heading, call it.
    cue: Sense,
    heading: Option<Sense>,
    varies: bool,
    is_step: bool,
}

/// From the least likely to name a peg to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sort {
    Word,
    SmallLetter,
    Number,
    Capital,
}

/// The signs that two columns are the pegs, strongest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Evidence {
    /// The two `T`s of `T1 -> T3` do not.
    differ: bool,
    /// An arrow counts 2, and `from` and `to` 1 each.
    marks: usize,
    is_no_step: bool,
    varying: usize,
    are_alike: bool,
    sort: Sort,
    /// Whether the moves agree with each other about where each disk is.
    is_sound: bool,
    is_source_first: bool,
    /// Of three bare numbers, the pegs are the last two.
    places: [usize; 2],
}

/// Rows of one shape.
struct Table<'a> {
    rows: &'a [&'a [Token]],
    columns: Vec<Column>,
    size: Size,
}

pub(super) fn varies(rows: &[&[Token]], at: usize) -> bool {
    rows.iter().any(|row| row[at].value != rows[0][at].value)
}

impl Roles {
    /// The roles in `rows` of one shape, under this `heading`, or `None` if the rows are not moves.
    /// With `has_step` the first number is known to be the step.
    pub(crate) fn of(
        rows: &[&[Token]],
        heading: &[Token],
        text: &str,
        size: Size,
        has_step: bool,
    ) -> Option<Self> {
        let table = Table { rows, columns: columns(rows, heading, text, has_step), size };
        let columns = &table.columns;
        let pairs = (0..columns.len()).flat_map(|second| (0..second).map(move |it| (it, second)));
        let best = pairs
            .filter_map(|(first, second)| table.with_pegs(columns[first], columns[second]))
            .max_by(|one, other| one.0.cmp(&other.0));
        let roles = best.map(|(_, roles)| roles).or_else(|| table.with_target_alone())?;
        table.are_moves(&roles).then_some(roles)
    }

    /// Each field with its place, from left to right.
    pub(crate) fn in_order(&self) -> Vec<(usize, Field)> {
        let places = [self.step, self.disk, self.from, Some(self.to)].into_iter().zip(Field::ALL);
        let mut fields: Vec<_> = places.filter_map(|(at, field)| Some((at?, field))).collect();
        fields.sort_by_key(|field| field.0);
        fields
    }
}

fn columns(rows: &[&[Token]], heading: &[Token], text: &str, has_step: bool) -> Vec<Column> {
    let row = rows[0];
    let places: Vec<_> = (0..row.len()).filter(|&at| row[at].is_value()).collect();
    let headed = cues::in_heading(heading, places.len());
    let column = |(index, &at): (usize, &usize)| {
        let sort = match row[at].letter() {
            _ if row[at].kind == Kind::Number => Sort::Number,
            Some(letter) if letter == text.as_bytes()[row[at].start] => Sort::Capital,
            Some(_) => Sort::SmallLetter,
            None => Sort::Word,
        };
        let cue = cues::of(row, at).or(headed[index]).unwrap_or(Sense::Unknown);
        let counts = matches!(cue, Sense::Unknown | Sense::Move)
            && (has_step && index == 0 || counts_up(rows, at));
        let is_step = sort == Sort::Number && (cue == Sense::Step || counts);
        Column { at, sort, cue, heading: headed[index], varies: varies(rows, at), is_step }
    };
    places.iter().enumerate().map(column).collect()
}

impl Table<'_> {
    fn numbers(&self) -> impl Iterator<Item = &Column> {
        self.columns.iter().filter(|it| it.sort == Sort::Number)
    }

    /// Whether at least half of a column's values are at most `most`.
    fn is_within(&self, column: &Column, most: usize) -> bool {
        2 * self.rows.iter().filter(|row| row[column.at].value <= most as u64).count()
            >= self.rows.len()
    }

    /// The reading in which these two columns are the pegs, if they can be.
    fn with_pegs(&self, first: Column, second: Column) -> Option<(Evidence, Roles)> {
        let (rows, pair) = (self.rows, [first, second]);
        let are_numbers = first.sort == Sort::Number;
        let has_arrow = cues::arrow(rows[0], first.at, second.at);
        // In `disk: 1 -> 3` both numbers are pegs.
        let is_disk = |it: &Column| {
            it.cue == Sense::Disk && !(has_arrow.is_some() && self.numbers().count() == 2)
        };
        let is_other =
            |it: &Column| matches!(it.cue, Sense::Step | Sense::OtherUnit) || is_disk(it);
        let [ones, others] =
            pair.map(|it| rows.iter().map(|row| row[it.at].value).collect::<HashSet<_>>());
        let may_be_pegs = match are_numbers {
            true => {
                !pair.iter().any(is_other)
                    && pair.iter().any(|it| self.is_within(it, self.size.pegs))
            }
            // `src=A` and `dst=C` share no name, and have too many.
            false => !ones.is_disjoint(&others) || ones.len() + others.len() <= self.size.pegs,
        };
        let is_spare = rows.len() == 1 && pair.iter().any(|it| it.cue == Sense::Via);
        if are_numbers != (second.sort == Sort::Number) || !may_be_pegs || is_spare {
            return None;
        }
        let (marks, is_source_first) = match has_arrow {
            Some(points_right) => (2, points_right),
            None => {
                // The second's cue lies after the first, which may itself be a word such as `source`.
                let own = cues::of(&rows[0][first.at + 1..], second.at - first.at - 1);
                cues::direction([first.cue, own.or(second.heading).unwrap_or(Sense::Unknown)])?
            }
        };
        let [from, to] =
            if is_source_first { [first.at, second.at] } else { [second.at, first.at] };
        let mut roles = self.around(Some(from), to);
        roles.is_marked = marks > 0;
        roles.guesses.direction = !is_source_first && marks < 2;
        let moves = rows
            .iter()
            .map(|row| (roles.disk.map(|at| row[at].value), [row[from].value, row[to].value]));
        // The `P` of `P1`.
        let has_prefix = |at: usize| {
            rows[0][..at].last().is_some_and(|it| !it.is_mark() && it.end == rows[0][at].start)
        };
        let evidence = Evidence {
            differ: are_numbers || rows.iter().any(|row| row[from].value != row[to].value),
            marks,
            is_no_step: !first.is_step && !second.is_step,
            // A faulty program may send every disk to peg 3, while the disk's own number changes.
            varying: match are_numbers {
                true => 2 * usize::from(self.numbers().any(|it| it.varies && !it.is_step)),
                false => pair.iter().filter(|it| it.varies).count(),
            },
            are_alike: first.sort == second.sort && has_prefix(first.at) == has_prefix(second.at),
            sort: first.sort,
            is_sound: are_numbers
                && rows.len() > 2
                && contradictions(moves, self.size) <= rows.len() / ROWS_PER_SLIP,
            is_source_first,
            places: [first.at, second.at],
        };
        Some((evidence, roles))
    }

    /// The reading of `Move disk 1 to C` and of `1 left`.
    fn with_target_alone(&self) -> Option<Roles> {
        let to = self.columns.last()?;
        let is_marked = to.cue == Sense::To;
        let is_bare = to.cue == Sense::Unknown && to.sort != Sort::Number && self.rows.len() > 2;
        let roles = Roles { is_marked, ..self.around(None, to.at) };
        (roles.disk.is_some() && (is_marked || is_bare && to.varies)).then_some(roles)
    }

    /// The step and the disk, among the numbers that these pegs leave.
    fn around(&self, from: Option<usize>, to: usize) -> Roles {
        let row = self.rows[0];
        let others = || self.numbers().filter(|it| Some(it.at) != from && it.at != to);
        let named = others().find(|it| it.cue == Sense::Disk);
        let may_be_disk = |it: &&Column| {
            // Neither the 7 of `1/7` and `1 of 7`, nor the 1 of `Move 1 disk`, is a disk's number.
            let is_of = |link: &Token| link.is_one_of("/") || link.sense == Sense::Filler;
            let is_wording = !it.varies
                && (it.at > 1 && row[it.at - 2].kind == Kind::Number && is_of(&row[it.at - 1])
                    || row.get(it.at + 1).is_some_and(|next| next.sense == Sense::Disk));
            !it.is_step
                && !is_wording
                && it.cue != Sense::OtherUnit
                && self.is_within(it, self.size.disks + 1)
        };
        let nearest = |it: &&Column| (!it.varies, it.at.abs_diff(from.unwrap_or(to)));
        let disk = named.or_else(|| others().filter(may_be_disk).min_by_key(nearest));
        Roles {
            step: others().find(|it| it.is_step).map(|it| it.at),
            disk: disk.map(|it| it.at),
            from,
            to,
            is_marked: false,
            guesses: Guesses { disk: named.is_none() && disk.is_some(), direction: false },
        }
    }

    /// Whether the rows are moves, rather than a sum, a time or a sentence with two values in it.
    fn are_moves(&self, roles: &Roles) -> bool {
        let (row, from) = (self.rows[0], roles.from.unwrap_or(roles.to));
        // `2^3`, `1/2`, `T(3) = 7`, and the halves of two moves in `3], [1`.
        let between = &row[from.min(roles.to)..roles.to.max(from)];
        let is_sum = row.iter().any(|it| it.is_one_of("^*+"))
            || matches!(between, [_, slash] if slash.is_one_of("/"))
            || matches!(between, [_, close, sign, ..] if close.is_one_of("]") && sign.is_one_of("=,"));
        let is_measure = says(row, &[Sense::OtherUnit]) && row[roles.to].kind == Kind::Number;
        // With a small number left over, bare numbers are more likely a board: `2 | 4, 3 | 1 | 2`.
        let small = self
            .numbers()
            .filter(|it| it.varies || self.rows.len() < 3)
            .filter(|it| it.is_step || self.is_within(it, self.size.disks.max(self.size.pegs)));
        let is_board = row[roles.to].kind == Kind::Number && small.count() > roles.in_order().len();
        if sums_up(row) || (is_sum || is_measure || is_board) && !roles.is_marked {
            return false;
        }
        // One row alone must say that it is a move, or have nothing strange in it.
        let is_familiar = |it: Token| match it.letter() {
            Some(letter) => matches!(letter, b'A'..=b'H' | b'X'..=b'Z'),
            None => it.kind == Kind::Name || it.value < 10,
        };
        let is_plain = [row[from], row[roles.to]].into_iter().all(is_familiar)
            && words(row).all(|it| it.sense.fits_any_move() || it.sense == Sense::Step);
        let is_count = says(row, &[Sense::Moves, Sense::Total, Sense::OtherUnit]);
        self.rows.len() > 1
            || says(row, &[Sense::Disk]) && roles.disk.is_some()
            || !is_count && (roles.is_marked || is_plain)
    }
}

/// Whether a column numbers the rows. A damaged list may repeat or skip a number, and Markdown may
/// number every row `1.`. Two rows are too few to show it, so there the mark after the number does.
fn counts_up(rows: &[&[Token]], at: usize) -> bool {
    let after = &rows[0][at + 1..];
    let is_before = |marks| after.first().is_some_and(|it| it.is_one_of(marks));
    let rises = rows.windows(2).filter(|pair| pair[0][at].value < pair[1][at].value).count();
    if rows.len() > 2 {
        return 4 * rises >= 3 * (rows.len() - 1) || at == 0 && is_before(".") && rises == 0;
    }
    let values = after.iter().filter(|it| it.is_value()).count();
    let is_first = !rows[0][..at].iter().any(Token::is_value);
    is_first && rises + 1 == rows.len() && (values > 2 || values == 2 && is_before(".:]|/"))
}

/// How many moves, each a disk and two pegs, no shortest list could have: to the same peg, to no peg,
/// from a peg where their disk was not left, or of the disk that has just moved.
pub(super) fn contradictions(
    moves: impl Iterator<Item = (Option<u64>, [u64; 2])>,
    size: Size,
) -> usize {
    let (mut last_target, mut last_disk) = (HashMap::new(), None);
    let is_impossible = |&(disk, [from, to]): &(Option<u64>, [u64; 2])| {
        let has_jumped =
            disk.and_then(|disk| last_target.insert(disk, to)).is_some_and(|it| it != from);
        let moves_again = disk.is_some() && std::mem::replace(&mut last_disk, disk) == disk;
        has_jumped || moves_again || from == to || from.max(to) > size.pegs as u64
    };
    moves.filter(is_impossible).count()
}
