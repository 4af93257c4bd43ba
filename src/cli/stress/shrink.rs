//! From one failure to the smallest, and to the cause that it shares with others.

use super::runner::{FailingCase, Runner};
use crate::base::language::{Language, Say};
use crate::cases::input::{Input, Inputs};
use crate::cases::plan;
use crate::cli::error::CommandError;
use crate::format::Puzzle;
use crate::{Count, Position};

/// Past this size a run is slow, and a failure is down to the size more than to the position.
const LARGE: usize = 1000;

/// How many random inputs a size must pass while bisecting, and then just below the result.
const QUICK_DRAWS: usize = 4;
const THOROUGH_DRAWS: usize = 24;

/// The most runs that go into making a failure plainer once its size is settled.
const SIMPLIFY_RUNS: usize = 60;

/// How many disks more than the smallest failure the inputs have that put its cause to the test.
const WITNESS_STEPS: [usize; 5] = [1, 2, 3, 5, 8];
const MIN_WITNESSES: usize = 2;

/// Some causes part only further out: a larger modulus is the same as none until a total passes it.
/// So far out a second bug may show, so an answer that no cause explains counts against none.
const TIE_BREAK_STEPS: [usize; 2] = [13, 21];

pub(super) fn smallest(
    inputs: Inputs,
    runner: &mut Runner<'_>,
    mut best: FailingCase,
) -> Result<FailingCase, CommandError> {
    runner.progress.stage = "shrinking";
    loop {
        let mut passing = 0;
        while best.disks() > passing + 1 {
            // Doubling first keeps the runs small, and the failures, which may be timeouts, few.
            let disks = passing.midpoint(best.disks()).min(2 * passing + 1);
            match runner.first_failure(smaller_candidates(inputs, &best, disks, QUICK_DRAWS))? {
                Some(smaller) if smaller.disks() < best.disks() => best = smaller,
                _ => passing = disks,
            }
        }
        // Bisection takes a size that passed a few inputs to be sound, and all below it too.
        let below = (best.disks().saturating_sub(3).max(1)..best.disks())
            .flat_map(|disks| smaller_candidates(inputs, &best, disks, THOROUGH_DRAWS))
            .filter(|input| input.puzzle.disks() < best.disks());
        match runner.first_failure(below)? {
            Some(smaller) => best = smaller,
            None => return simplify(inputs, runner, best),
        }
    }
}

/// Inputs of fewer `disks`: the failure with a run of its disks left out, the edges, random ones.
fn smaller_candidates(
    inputs: Inputs,
    failure: &FailingCase,
    disks: usize,
    draws: usize,
) -> impl Iterator<Item = Input> + use<> {
    let puzzle = failure.input.puzzle.clone();
    let (draws, edges) = if disks > LARGE { (1, 1) } else { (draws, usize::MAX) };
    let cuts = (0..=draws).map(move |cut| with_disks(&puzzle, disks, disks * cut / draws));
    cuts.filter_map(move |puzzle| inputs.write(&puzzle))
        .chain(plan::edges(inputs, disks).take(edges))
        .chain((0..draws).filter_map(move |draw| plan::random(inputs, disks, draw)))
}

/// The puzzle with only `disks` of its disks: the `smallest`, and then the largest.
fn with_disks(puzzle: &Puzzle, disks: usize, smallest: usize) -> Puzzle {
    let dropped = puzzle.disks() - disks;
    let cut = |position: &Position| {
        let kept = position.pegs().take(smallest).chain(position.pegs().skip(smallest + dropped));
        Position::new(kept.map(|peg| peg as u8).collect(), puzzle.rules.pegs())
    };
    // Each disk stands for about one binary digit of the moment, which goes with it.
    let upper = puzzle.move_number.quotient(&Count::power_of_two(smallest + dropped));
    let lower = puzzle.move_number.lowest_bits(smallest);
    let move_number = upper.times(&Count::power_of_two(smallest)).plus(&lower);
    Puzzle { start: cut(&puzzle.start), goal: cut(&puzzle.goal), move_number, ..puzzle.clone() }
}

/// Moves ever shorter runs of disks to the first peg, and the moment earlier, while it still fails.
fn simplify(
    inputs: Inputs,
    runner: &mut Runner<'_>,
    mut best: FailingCase,
) -> Result<FailingCase, CommandError> {
    let disks = best.disks();
    if best.is_timeout() {
        return Ok(best);
    }
    let lengths = std::iter::successors(Some(disks), |&it| (it > 1).then(|| it.div_ceil(2)));
    let ranges = lengths.flat_map(|length| {
        (1..=disks).step_by(length).map(move |first| first..=disks.min(first + length - 1))
    });
    let last_run = runner.runs + SIMPLIFY_RUNS;
    for range in ranges.take(if disks > LARGE { 3 } else { SIMPLIFY_RUNS }) {
        let puzzle = &best.input.puzzle;
        let mut others = [puzzle.clone(), puzzle.clone(), puzzle.clone()];
        others[0].start.fill(range.clone(), 0);
        others[1].goal.fill(range, 0);
        others[2].move_number = puzzle.move_number.quotient(&2.into());
        let simpler = others
            .iter()
            .filter_map(|other| inputs.write(other))
            .filter(|input| complexity(&input.puzzle) < complexity(puzzle));
        best = runner.first_failure(simpler)?.unwrap_or(best);
        if runner.runs >= last_run || best.is_timeout() {
            break;
        }
    }
    Ok(best)
}

fn complexity(puzzle: &Puzzle) -> (usize, &Count) {
    (
        puzzle.start.pegs().chain(puzzle.goal.pegs()).filter(|&peg| peg > 0).count(),
        &puzzle.move_number,
    )
}

/// A cause that holds at several sizes.
pub(super) struct Explanation {
    pub(super) id: &'static str,
    /// The cause and its fix.
    pub(super) text: String,
}

/// The likeliest cause that explains `smallest` and every wrong answer of a few larger sizes. Small
/// numbers match by chance, so one answer proves nothing.
pub(super) fn common_cause(
    inputs: Inputs,
    runner: &mut Runner<'_>,
    smallest: &FailingCase,
) -> Result<Option<Explanation>, CommandError> {
    runner.progress.stage = "finding the cause";
    let Some(verdict) = &smallest.verdict else { return Ok(None) };
    let mut causes_at = |step: usize| -> Result<Option<Vec<&str>>, CommandError> {
        let disks = smallest.disks() + step;
        if disks > inputs.max_disks {
            return Ok(None);
        }
        // The edges come last, since their symmetry makes more causes match.
        let random = (0..THOROUGH_DRAWS).filter_map(|draw| plan::random(inputs, disks, draw));
        let failure = runner.first_failure(random.chain(plan::edges(inputs, disks)))?;
        let verdict = failure.and_then(|failure| failure.verdict);
        Ok(verdict.map(|verdict| verdict.causes.iter().map(|cause| cause.id()).collect()))
    };
    let (mut causes, mut witnesses) = (verdict.causes.clone(), 0);
    for step in WITNESS_STEPS {
        if !causes.is_empty()
            && let Some(ids) = causes_at(step)?
        {
            causes.retain(|cause| ids.contains(&cause.id()));
            witnesses += 1;
        }
    }
    if witnesses < MIN_WITNESSES {
        return Ok(None);
    }
    for step in TIE_BREAK_STEPS {
        if causes.len() > 1
            && let Some(ids) = causes_at(step)?
            && causes.iter().any(|cause| ids.contains(&cause.id()))
        {
            causes.retain(|cause| ids.contains(&cause.id()));
        }
    }
    let cause = causes.first();
    Ok(cause.map(|cause| Explanation { id: cause.id(), text: cause.say(Language::English) }))
}
