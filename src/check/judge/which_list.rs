//! Whether moves that prose parts are the chapters of one list, or a draft and then the answer.

use std::ops::Range;

use super::replay::Played;
use crate::base::error::{Fault, FaultAt};
use crate::check::read::list::{List, Remark, RemarkAt};

/// How many of the last breaks are tried.
const MAX_BREAKS: usize = 16;
/// Any list may begin with two moves that are legal by chance, so it takes three to show a new start.
pub(super) const LUCKY_MOVES: usize = 2;

/// Where prose stands between two moves, last first.
pub(super) fn breaks<'a>(list: &'a List<'_>) -> impl Iterator<Item = &'a RemarkAt> {
    let is_break = |it: &&RemarkAt| {
        matches!(it.remark, Remark::Prose | Remark::Review)
            && !list.contents.accompanies_every_move(it.remark)
            && (1..list.len()).contains(&it.moves)
    };
    list.contents.remarks.iter().rev().filter(is_break)
}

/// The last list, if the moves begin again after a break, as they do after a plan or a draft. It is
/// asked only when the `whole` does not reach the goal.
///
/// There is no verdict where the last list may be a quotation: a faulty one after a solution, or a
/// solution under `Expected:` after a faulty one.
pub(super) fn last_list<'a>(
    list: &'a List<'a>,
    whole: &Played<'a>,
    play: &dyn Fn(Range<usize>) -> Played<'a>,
) -> Result<Option<Played<'a>>, FaultAt> {
    let breaks: Vec<_> = breaks(list).collect();
    for gap in breaks.chunk_by(|a, b| a.moves == b.moves).take(MAX_BREAKS) {
        let start = gap[0].moves;
        let last = play(start..list.len());
        let follows_solution = whole.legal >= start && play(0..start).is_solved();
        let is_review = gap.iter().any(|it| it.remark == Remark::Review);
        if last.is_solved() && (follows_solution || !is_review) {
            return Ok(Some(last));
        }
        if last.is_solved() || follows_solution {
            return Err(Fault::TwoLists.at(list.offset_of(start)));
        }
        // A short last chapter may be legal from the start too, since a tower's moves repeat.
        let is_whole_list = whole.legal >= start || 2 * (list.len() - start) >= start;
        let is_plan = start <= LUCKY_MOVES && whole.legal == 0;
        if (last.legal > LUCKY_MOVES || is_plan)
            && start + last.legal > whole.legal
            && is_whole_list
        {
            return Ok(Some(last));
        }
    }
    Ok(None)
}
