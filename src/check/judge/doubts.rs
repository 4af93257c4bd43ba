//! Withholding a verdict that depends on a guess, or on a line which could not be read.

use super::replay::Played;
use crate::base::error::{Fault, FaultAt, line_of};
use crate::check::answer_note::AnswerNote;
use crate::check::read::list::{Remark, RemarkAt};
use crate::check::read::quantities::NumberRole;

/// A move that is missing or extra shows as a fault within so many moves.
const MOVES_TO_SHOW: usize = 2;
/// So many wordless lines of values after the list are another list.
const LINES_OF_A_LIST: usize = 3;

/// Whether the text ends inside a move.
pub(super) fn is_cut_off(played: &Played<'_>) -> bool {
    let list = played.replay.list;
    let is_cut = |it: &RemarkAt| {
        matches!(it.remark, Remark::Lookalike { is_cut_short: true } | Remark::Drawing)
    };
    let last = list.contents.remarks.last().filter(|it| it.moves == list.len() && is_cut(it));
    last.is_some_and(|it| !list.text()[it.offset..].trim_end().contains('\n'))
}

/// A guess never blames: refuses a list that is at fault as it was read, and right as two plain
/// columns of pegs.
pub(super) fn weigh_guesses(played: &Played<'_>) -> Result<(), FaultAt> {
    let replay = &played.replay;
    let is_shortest = replay.moves.len() == replay.way.length().saturating_usize();
    match replay.without_guesses().filter(|_| is_shortest && !played.is_solved()) {
        Some(plain) if plain.clone().run().is_solved() => {
            let pattern = replay.list.pattern().map(ToString::to_string).unwrap_or_default();
            let blamed = replay.moves.start + played.legal.min(replay.moves.len() - 1);
            Err(Fault::RestsOnGuess { pattern }.at(replay.list.offset_of(blamed)))
        }
        _ => Ok(()),
    }
}

/// Refuses if a line that was not read may be one of the list's moves, or the cause of one of the
/// `faults`, which count from the first move played. Otherwise gives a note on the first such line.
pub(super) fn weigh_lines(
    played: &Played<'_>,
    faults: &[usize],
) -> Result<Option<AnswerNote>, FaultAt> {
    let (list, moves) = (played.replay.list, &played.replay.moves);
    let is_cut_off = !played.is_solved() && is_cut_off(played);
    let remarks = &list.contents.remarks[..list.contents.remarks.len() - usize::from(is_cut_off)];
    let is_prose = |it: &RemarkAt| matches!(it.remark, Remark::Prose | Remark::Review);
    // Among moves that are only numbers, a picture's rows cannot be told from moves.
    let has_pictures =
        list.has_unmarked_numbers() && list.contents.accompanies_every_move(Remark::Drawing);
    let mut unread = None;
    for gap in remarks.chunk_by(|a, b| a.moves == b.moves) {
        let Some(before) = gap[0].moves.checked_sub(moves.start) else { continue };
        // An illegal move may be the front of a line that is no move at all, as in `3 2x`.
        if before > played.legal + 1 && !has_pictures {
            break;
        }
        let is_inside = (1..moves.len()).contains(&before);
        let is_near_fault = faults.iter().any(|it| (before..=before + MOVES_TO_SHOW).contains(it));
        let drawings = gap.iter().filter(|it| it.remark == Remark::Drawing).count();
        for (index, line) in gap.iter().enumerate() {
            let follows_move = before > 0 && !gap[..index].iter().any(is_prose);
            let precedes_move =
                !gap[index..].iter().any(|it| is_prose(it) && it.offset > line.offset);
            let is_usual = list.contents.accompanies_every_move(line.remark);
            let is_doubt = match line.remark {
                _ if before == 0 && !precedes_move => continue,
                Remark::Quantity(number) => {
                    number.role == NumberRole::Bare
                        && is_inside
                        && list.is_bare_numbers()
                        && !is_usual
                }
                Remark::Drawing if is_usual => has_pictures && !played.is_solved(),
                Remark::Drawing => {
                    is_near_fault
                        || follows_move
                        || is_inside
                        || before > 0 && drawings >= LINES_OF_A_LIST
                }
                // What comes with every move only repeats it, if the list is right without it.
                Remark::Lookalike { .. } if is_usual => is_near_fault && before > 0,
                Remark::Lookalike { is_cut_short } => is_near_fault || before > 0 || !is_cut_short,
                Remark::Mention | Remark::UnusualWords => is_near_fault && !is_usual,
                _ => false,
            };
            if is_doubt {
                let unlike = |it: &_| Fault::Unlike { pattern: ToString::to_string(it) };
                return Err(list.pattern().map_or(Fault::NotOneMove, unlike).at(line.offset));
            }
            if line.remark == Remark::Mention && before > 0 && !is_usual {
                unread.get_or_insert(line.offset);
            }
        }
    }
    Ok(unread.map(|offset| AnswerNote::NotAMove { line: line_of(list.text(), offset) }))
}
