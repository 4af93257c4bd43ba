//! The places in a row that hold values, and what the words beside each call it.

use super::super::lexer::{Kind, Token, words};
use super::super::vocabulary::Sense;

#[derive(Clone, Copy)]
pub(super) struct Column {
    pub(super) at: usize,
    /// `Step`, `Move`, `Disk`, `From`, `To`, `Via` or `Unknown`.
    pub(super) cue: Sense,
}

impl Column {
    pub(super) fn is_marked(&self) -> bool {
        matches!(self.cue, Sense::From | Sense::To)
    }
}

pub(super) fn varies(rows: &[&[Token]], at: usize) -> bool {
    rows.iter().any(|row| row[at].value != rows[0][at].value)
}

/// The columns of `rows` of one shape, which stand under this `heading`.
pub(super) fn columns(rows: &[&[Token]], heading: &[Token], text: &str) -> Vec<Column> {
    let (row, names) = (rows[0], names(rows, text));
    // The 1 of `Move 1 disk` is no disk's number.
    let is_article = |at: usize| {
        let around = [at.wrapping_sub(1), at + 1].map(|at| row.get(at).map(|it| it.sense));
        around == [Some(Sense::Move), Some(Sense::Disk)] && !varies(rows, at)
    };
    let is_column =
        |at: &usize| names.contains(at) || row[*at].kind == Kind::Number && !is_article(*at);
    let (mut columns, mut start) = (Vec::new(), 0);
    for at in (0..row.len()).filter(is_column) {
        columns.push(Column { at, cue: cue(&row[start..at], &row[at + 1..]) });
        start = at + 1;
    }
    read_heading(heading, &mut columns);
    columns
}

/// The places of names. One that never changes may be a word, as `a` is in `de A a C` and `source`
/// is in `from source A`, so it counts only if a peg is missing without it.
fn names(rows: &[&[Token]], text: &str) -> Vec<usize> {
    let row = rows[0];
    // Capitals are the likeliest names, then small letters, then words.
    let sort = |it: &Token| (it.letter() == Some(text.as_bytes()[it.start]), it.letter().is_some());
    let is_label = |at: usize| {
        let next = row[at + 1..].iter().find(|it| !it.is_one_of(":=") && it.sense != Sense::Peg);
        let is_capital = sort(&row[at]).0;
        next.is_some_and(|next| match next.kind {
            Kind::Number => !is_capital || next.start == row[at].end,
            Kind::Name => !is_capital && sort(next) != sort(&row[at]),
            _ => false,
        })
    };
    let all = (0..row.len()).filter(|&at| row[at].kind == Kind::Name);
    let (varying, mut constant): (Vec<_>, Vec<_>) = all.partition(|&at| varies(rows, at));
    constant.retain(|&at| varying.len() < 2 && !is_label(at));
    let likeliest = constant.iter().map(|&at| sort(&row[at])).max();
    let wanted = varying.first().map(|&at| sort(&row[at])).or(likeliest);
    constant.retain(|&at| Some(sort(&row[at])) == wanted);
    [varying, constant].concat()
}

/// What the words `before` a value, or a particle `after` it, call that value.
fn cue(before: &[Token], after: &[Token]) -> Sense {
    let is_ordinal = |tokens: &[Token]| tokens.first().is_some_and(|it| it.sense == Sense::Ordinal);
    match after.iter().map(|it| it.sense).find(|it| !matches!(it, Sense::Ordinal | Sense::Peg)) {
        Some(Sense::FromAfter) => Sense::From,
        Some(Sense::ToAfter) => Sense::To,
        Some(Sense::Disk) if is_ordinal(after) => Sense::Disk,
        Some(Sense::Move | Sense::Step) if is_ordinal(after) => Sense::Step,
        // `the top disk of 1`
        _ if matches!(before, [.., noun, of] if [noun.sense, of.sense] == [Sense::Disk, Sense::Filler]) => {
            Sense::Unknown
        }
        _ => {
            // In `1번 원판` the noun belongs to the value before.
            let is_taken =
                is_ordinal(before) && before.get(1).is_some_and(|it| it.sense == Sense::Disk);
            before
                .iter()
                .skip(2 * usize::from(is_taken))
                .rev()
                .find_map(cue_of)
                .unwrap_or(Sense::Unknown)
        }
    }
}

fn cue_of(token: &Token) -> Option<Sense> {
    match (token.kind, token.sense) {
        (Kind::Mark('→'), _) | (_, Sense::To | Sense::Target) => Some(Sense::To),
        (Kind::Mark('←'), _) | (_, Sense::From | Sense::Source) => Some(Sense::From),
        (_, Sense::Via | Sense::Spare) => Some(Sense::Via),
        (_, Sense::Step | Sense::Case) => Some(Sense::Step),
        (_, Sense::Disk | Sense::Move) => Some(token.sense),
        _ => None,
    }
}

/// Takes the cues from a heading such as `#,disk,from,to`, which need not name the first column.
fn read_heading(heading: &[Token], columns: &mut [Column]) {
    let cues: Vec<_> = heading.iter().filter_map(cue_of).collect();
    let other_words = words(heading).filter(|it| cue_of(it).is_none() && it.sense != Sense::Peg);
    let is_heading = [Sense::From, Sense::To].iter().all(|cue| cues.contains(cue))
        && heading.iter().all(|it| it.kind != Kind::Number && it.letter().is_none())
        && other_words.count() <= 2
        && (cues.len()..=cues.len() + 1).contains(&columns.len());
    if is_heading && !columns.iter().any(Column::is_marked) {
        for (column, &cue) in columns.iter_mut().rev().zip(cues.iter().rev()) {
            column.cue = if cue == Sense::Move { Sense::Step } else { cue };
        }
    }
}
