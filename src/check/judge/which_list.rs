//! Whether moves that prose parts are the chapters of one list, or a draft and then the answer.

use std::ops::Range;

use super::replay::Played;
use crate::base::error::{Fault, FaultAt};
use crate::check::read::list::{List, Placed, Remark};

/// How many of the last breaks are tried.
const MAX_BREAKS: usize = 16;
/// So many moves may be legal from the start by chance, or be the single steps of a plan.
const FEW_MOVES: usize = 2;

/// Where prose stands between two moves, last first.
pub(super) fn breaks<'a>(list: &'a List<'_>) -> impl Iterator<Item = &'a Placed> {
    let contents = &list.contents;
    let is_break = |it: &&Placed| match it.remark {
        Remark::Prose | Remark::Fence | Remark::Review => !contents.is_habit(it.remark),
        Remark::Summary => it.moves <= FEW_MOVES && !contents.is_habit(it.remark),
        _ => false,
    };
    contents.remarks.iter().rev().filter(is_break).filter(|it| (1..list.len()).contains(&it.moves))
}

/// The last list, if the moves begin again after a break. It is asked only when the `whole` does not
/// reach the goal. A last list that spoils a solved one may be a quotation, so it gets no verdict.
pub(super) fn last_list<'a>(
    list: &'a List<'a>,
    whole: &Played<'a>,
    play: &dyn Fn(Range<usize>) -> Played<'a>,
) -> Result<Option<Played<'a>>, FaultAt> {
    let breaks: Vec<_> = breaks(list).collect();
    for gap in breaks.chunk_by(|a, b| a.moves == b.moves).take(MAX_BREAKS) {
        let (start, has) = (gap[0].moves, |remark| gap.iter().any(|it| it.remark == remark));
        let last = play(start..list.len());
        let follows_solution = whole.legal >= start && play(0..start).is_solved();
        if last.is_solved() && (follows_solution || !has(Remark::Review)) {
            return Ok(Some(last));
        }
        let is_own_block = has(Remark::Fence) && 2 * (list.len() - start) >= start;
        let begins_again = last.legal > FEW_MOVES
            && start + last.legal > whole.legal
            && (whole.legal >= start || is_own_block);
        let replaces_solution = begins_again && is_own_block && last.violation.is_some();
        if last.is_solved() || follows_solution && !replaces_solution {
            return Err(Fault::TwoLists.at(list.offset_of(start)));
        }
        if begins_again {
            return Ok(Some(last));
        }
    }
    Ok(None)
}
