//! What words, arrows and a table's heading call the values of a row.

use super::super::lexer::{Kind, Token, words};
use super::super::vocabulary::Sense;

/// What the value `at` is called: `Step`, `Move`, `Disk`, `From`, `To`, `Via` or `OtherUnit`.
pub(super) fn of(row: &[Token], at: usize) -> Option<Sense> {
    let (before, after) = (&row[..at], &row[at + 1..]);
    let is_ordinal = |tokens: &[Token]| tokens.first().is_some_and(|it| it.sense == Sense::Ordinal);
    // Korean and Japanese put the word after its value: `1번 원판`, `A에서`.
    match after.iter().map(|it| it.sense).find(|it| !matches!(it, Sense::Ordinal | Sense::Peg)) {
        Some(Sense::FromAfter) => return Some(Sense::From),
        Some(Sense::ToAfter) => return Some(Sense::To),
        Some(Sense::Disk) if is_ordinal(after) => return Some(Sense::Disk),
        Some(Sense::Move | Sense::Step) if is_ordinal(after) => return Some(Sense::Step),
        _ => {}
    }
    let label =
        &before[before.iter().rposition(|it| it.kind == Kind::Number).map_or(0, |it| it + 1)..];
    let label = if is_ordinal(label) { label.get(2..)? } else { label };
    let nearest = label.iter().rfind(|it| !it.is_mark())?;
    // Only `from` and `to` reach past other words: the number of `the disk on peg 1` is no disk's.
    let reaches = |cue: &Sense| matches!(cue, Sense::From | Sense::To | Sense::Via);
    of_word(nearest).or_else(|| label.iter().rev().find_map(of_word).filter(reaches))
}

fn of_word(token: &Token) -> Option<Sense> {
    match token.sense {
        Sense::To | Sense::Target => Some(Sense::To),
        Sense::From | Sense::Source => Some(Sense::From),
        Sense::Via | Sense::Spare => Some(Sense::Via),
        Sense::Step | Sense::Case => Some(Sense::Step),
        Sense::Disk | Sense::Move | Sense::OtherUnit => Some(token.sense),
        _ => None,
    }
}

/// Whether the arrows of a row point right, if it has some and all lie between these two places.
pub(super) fn arrow(row: &[Token], first: usize, second: usize) -> Option<bool> {
    let is_arrow = |it: &&Token| it.is_one_of("→←");
    let is_number = row[first].kind == Kind::Number;
    let outside = row[..first].iter().chain(&row[second..]).find(is_arrow).filter(|_| is_number);
    let inside = row[first..second].iter().find(is_arrow)?;
    outside.is_none().then(|| inside.is_one_of("→"))
}

/// How many of the `cues` of two pegs say which is the source, and whether that is the first. `None` if
/// they give both the same part, as in `1 to C, 2 to B`.
pub(super) fn direction(cues: [Sense; 2]) -> Option<(usize, bool)> {
    let count = |order: [Sense; 2]| (0..2).filter(|&at| cues[at] == order[at]).count();
    match (count([Sense::From, Sense::To]), count([Sense::To, Sense::From])) {
        (1, 1) => None,
        (forward, backward) => Some((forward.max(backward), backward == 0)),
    }
}

/// The cue for each of so many `columns`, from a heading such as `#,disk,from,to`, which need not name
/// the first.
pub(super) fn in_heading(heading: &[Token], columns: usize) -> Vec<Option<Sense>> {
    let step = |cue| if cue == Sense::Move { Sense::Step } else { cue };
    let mut cues: Vec<_> = heading.iter().filter_map(of_word).map(step).map(Some).collect();
    let other_words = words(heading).filter(|it| of_word(it).is_none() && it.sense != Sense::Peg);
    let is_heading = [Sense::From, Sense::To].iter().all(|&cue| cues.contains(&Some(cue)))
        && heading.iter().all(|it| it.kind != Kind::Number && it.letter().is_none())
        && other_words.count() <= 2
        && (cues.len()..=cues.len() + 1).contains(&columns);
    if !is_heading {
        cues.clear();
    }
    [vec![None; columns - cues.len()], cues].concat()
}
