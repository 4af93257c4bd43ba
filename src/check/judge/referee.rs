//! Judging a list: whether it is legal, where it ends, and the first move that is wasted.

use super::replay::{Replay, ReplayResult};
use crate::base::count::Count;
use crate::base::error::{Expected, FaultAt, line_of};
use crate::board::{Position, Step};
use crate::check::answer_note::AnswerNote;
use crate::check::cause::Cause;
use crate::check::read::list::{Event, List};
use crate::check::verdict::{Finding, MoveLocation};
use crate::format::Case;
use crate::solve::Way;
use crate::text::CharCursor;

/// On three pegs, no list within the limit on moves builds a tower of more disks.
const MAX_TRIED_DISKS: usize = 30;

/// After a gap, up to this many moves may be legal by luck. If more are, nothing was left out.
const LUCKY_MOVES: usize = 8;

pub(in crate::check) struct JudgedList<'a> {
    pub(in crate::check) replay: Replay<'a>,
    pub(in crate::check) legal: usize,
    pub(in crate::check) finding: Finding,
    pub(in crate::check) cause: Option<Cause>,
    pub(in crate::check) notes: Vec<AnswerNote>,
}

fn is_solved(replay: &Replay<'_>, result: &ReplayResult) -> bool {
    result.violation.is_none() && result.stacks.position() == *replay.way.goal()
}

pub(in crate::check) fn judge<'a>(
    case: &'a Case<'a>,
    list: &'a List<'a>,
    counts_from_zero: bool,
) -> Result<JudgedList<'a>, FaultAt> {
    let (contents, mut notes) = (&list.contents, Vec::new());
    let from = |first: usize| Replay::best(list, case, first..list.len(), counts_from_zero);
    let (mut replay, mut result) = from(0);

    // After prose the list may have begun again, if the moves do not make sense as one list.
    let again = |event: Option<Event>, is_announced: bool| {
        let (replay, result) = from(event?.moves);
        let is_likely = result.legal > 2 && (is_announced || is_solved(&replay, &result));
        is_likely.then_some((replay, result))
    };
    let after_announcement = || {
        if result.violation.is_some() { again(contents.last_announcement, true) } else { None }
    };
    if !is_solved(&replay, &result)
        && let Some(last) = again(contents.last_break, false).or_else(after_announcement)
    {
        (replay, result) = last;
        notes.push(AnswerNote::LastList {
            line: line_of(list.text(), list.offset_of(replay.moves.start)),
        });
    }

    let first = replay.moves.start;
    let is_reached = |event: &&Event| event.moves > first && event.moves - first <= result.legal;
    if let Some(damage) = contents.damage.iter().find(is_reached) {
        return Err(CharCursor::new(list.text()).at(damage.offset).unexpected(Expected::Move));
    }
    let omission = if is_solved(&replay, &result) {
        None
    } else {
        contents.omissions.iter().rfind(is_reached)
    };
    let before_gap = omission
        .filter(|omission| first + result.legal - omission.moves <= LUCKY_MOVES)
        .map(|omission| {
            let part = Replay { moves: first..omission.moves, ..replay.clone() };
            let its = part.run();
            (part, its)
        });
    // Nothing is missing from a list that is already at its goal, so what follows it counts.
    if let Some(part) = before_gap.filter(|(part, its)| !is_solved(part, its)) {
        (replay, result) = part;
        notes.push(AnswerNote::Omission { moves: replay.moves.len() });
    } else if contents.is_cut_off && is_solved(&replay, &result) {
        let last_line = list.text().trim_end().rfind('\n').map_or(0, |end| end + 1);
        return Err(CharCursor::new(list.text()).at(last_line).unexpected(Expected::Move));
    }

    let is_whole = omission.is_none() && !contents.is_cut_off;
    let cause = if is_whole && !is_solved(&replay, &result) { other_puzzle(&replay) } else { None };
    notes.extend(replay.notes());
    Ok(JudgedList { legal: result.legal, finding: finding(&replay, result), replay, cause, notes })
}

fn finding(replay: &Replay<'_>, result: ReplayResult) -> Finding {
    let (list, moves) = (replay.list, result.legal);
    let location = |index: usize| MoveLocation {
        number: index + 1,
        line: line_of(list.text(), list.offset_of(replay.moves.start + index)),
    };
    let is_solved = is_solved(replay, &result);
    if let Some(violation) = result.violation {
        return Finding::Illegal { location: location(moves), violation };
    }
    let way = replay.way;
    if is_solved && moves <= way.length().saturating_usize() {
        return Finding::ShortestList { moves, is_proven: way.is_proven() };
    }
    let needed = replay.remaining(&result.stacks);
    let wasted = first_wasted(replay, needed.as_ref()).map(|(index, step)| (location(index), step));
    if is_solved {
        Finding::Longer { moves, shortest: way.length().saturating_usize(), wasted }
    } else {
        Finding::Incomplete { moves, needed: needed.as_ref().map(Count::abbreviated), wasted }
    }
}

/// No move gains more than one step, so once one is lost it stays lost, and halving finds where.
fn first_wasted(replay: &Replay<'_>, needed: Option<&Count>) -> Option<(usize, Step)> {
    let is_on_course =
        |moves: usize, left: &Count| left.plus(&(moves as u64).into()) <= *replay.way.length();
    let (mut good, mut bad, mut stacks) = (0, replay.moves.len(), replay.start());
    if is_on_course(bad, needed?) {
        return None;
    }
    while bad - good > 1 {
        let middle = (good + bad) / 2;
        let there = replay.run_on(stacks.clone(), good..middle, |_| ()).stacks;
        if is_on_course(middle, &replay.remaining(&there)?) {
            (good, stacks) = (middle, there)
        } else {
            bad = middle
        }
    }
    let mut wasted = None;
    replay.run_on(stacks, good..bad, |step| wasted = Some((good, step)));
    wasted
}

/// Whether the list is a shortest one for a tower on another peg, or of another size.
fn other_puzzle(replay: &Replay<'_>) -> Option<Cause> {
    let (rules, start, goal) = (replay.way.rules(), replay.way.start(), replay.way.goal());
    let (disks, pegs) = (start.disks(), rules.pegs());
    let tower = |disks, peg| Position::tower(disks, peg, pegs);
    let solves = |start: &Position, goal: &Position| {
        let Some(way) = Way::if_quick(rules, start, goal) else { return false };
        let other = Replay { way: &way, ..replay.clone() };
        way.length().saturating_usize() == replay.moves.len() && is_solved(&other, &other.run())
    };
    let (source, target) = (start.tower_peg(), goal.tower_peg());
    if disks <= MAX_TRIED_DISKS || pegs > 3 {
        for used in 0..pegs {
            if let Some(right) = target
                && solves(start, &tower(disks, used))
            {
                return Some(Cause::WrongPeg { used, right });
            }
            if let Some(right) = source
                && solves(&tower(disks, used), goal)
            {
                return Some(Cause::WrongPeg { used, right });
            }
        }
    }
    // A list of one move solves a tower of one disk by chance, so that size is a cause only when it
    // is next to the right one.
    let smallest = if disks > 2 { 2 } else { 1 };
    let (source, target) = source.zip(target)?;
    (smallest..=MAX_TRIED_DISKS)
        .find(|&size| size != disks && solves(&tower(size, source), &tower(size, target)))
        .map(Cause::OtherSize)
}
