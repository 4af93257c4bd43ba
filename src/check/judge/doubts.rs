//! Withholding a verdict that depends on a line which could not be read for certain.

use super::replay::Played;
use crate::base::error::{Fault, FaultAt, line_of};
use crate::check::answer_note::AnswerNote;
use crate::check::read::list::{Placed, Remark};
use crate::check::read::quantities::About;

/// A move that is missing or extra shows as a fault within so many moves.
const MOVES_TO_SHOW: usize = 2;
/// So many lookalikes after the list are another list.
const LINES_OF_A_LIST: usize = 3;

/// Whether the text ends inside a move.
pub(super) fn is_cut_off(played: &Played<'_>) -> bool {
    let list = played.replay.list;
    let is_cut = |it: &Placed| it.remark == Remark::Lookalike { is_cut_short: true };
    let last = list.contents.remarks.last().filter(|it| it.moves == list.len() && is_cut(it));
    last.is_some_and(|it| !list.text()[it.offset..].trim_end().contains('\n'))
}

/// Refuses if a doubtful line may be the cause of one of the `faults`, which count from the first
/// move played. Otherwise gives a note on the first such line that was left unread.
pub(super) fn weigh(played: &Played<'_>, faults: &[usize]) -> Result<Option<AnswerNote>, FaultAt> {
    let (list, moves) = (played.replay.list, &played.replay.moves);
    let is_cut_off = !played.is_solved() && is_cut_off(played);
    let remarks = &list.contents.remarks[..list.contents.remarks.len() - usize::from(is_cut_off)];
    let is_prose = |it: &Placed| {
        matches!(it.remark, Remark::Prose | Remark::Fence | Remark::Review | Remark::Summary)
    };
    let mut unread = None;
    for gap in remarks.chunk_by(|a, b| a.moves == b.moves) {
        // An illegal move may be the front of a line that is no move at all, as in `3 2x`.
        let Some(before) =
            gap[0].moves.checked_sub(moves.start).filter(|&it| it <= played.legal + 1)
        else {
            continue;
        };
        let is_inside = before > 0 && before < moves.len();
        let is_lookalike = |it: &Placed| match it.remark {
            Remark::Quantity(number) => {
                number.about == About::Bare && is_inside && list.is_bare_numbers()
            }
            remark => matches!(remark, Remark::Lookalike { .. }),
        };
        let is_another_list = before == moves.len()
            && gap.iter().filter(|it| is_lookalike(it)).count() >= LINES_OF_A_LIST;
        for (index, line) in gap.iter().enumerate() {
            let is_doubtful =
                is_lookalike(line) || matches!(line.remark, Remark::Mention | Remark::Uncertain);
            if !is_doubtful || list.contents.is_habit(line.remark) {
                continue;
            }
            let is_after_move = before > 0 && !gap[..index].iter().any(is_prose);
            let is_before_move =
                !gap[index..].iter().any(|it| is_prose(it) && it.offset > line.offset);
            if before == 0 && !is_before_move {
                continue;
            }
            let touches_list = is_after_move || is_inside && is_before_move;
            let is_near_fault =
                faults.iter().any(|it| (before..=before + MOVES_TO_SHOW).contains(it));
            if is_near_fault || is_lookalike(line) && (touches_list || is_another_list) {
                let pattern = list.pattern().map(ToString::to_string).unwrap_or_default();
                return Err(Fault::Unlike { pattern }.at(line.offset));
            }
            unread =
                unread.or((before > 0 && line.remark != Remark::Uncertain).then_some(line.offset));
        }
    }
    Ok(unread.map(|offset| AnswerNote::NotAMove { line: line_of(list.text(), offset) }))
}
