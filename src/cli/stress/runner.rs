//! Judging one run of the program, as its judge would.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::mem;
use std::time::Duration;

use super::process_group;
use super::program::{Ending, Limits, Program, Streams};
use super::progress::Progress;
use crate::cases::input::Input;
use crate::cli::error::CommandError;
use crate::{Grading, MAX_TEXT_BYTES, Verdict, VerdictKind};

/// A list gets the time limit once for each so many moves, so that a slow `print` is no failure.
const MOVES_PER_TIME_LIMIT: usize = 1 << 18;

/// How much is kept of the output of a program that was stopped, where the rest is down to chance.
const STOPPED_OUTPUT_KEPT: usize = 4096;

/// An input that the program failed on.
pub(super) struct FailingCase {
    pub(super) input: Input,
    pub(super) streams: Streams,
    pub(super) answer: String,
    pub(super) kind: &'static str,
    /// What went wrong, beginning with `kind`. It names no cause.
    pub(super) text: String,
    /// The checker's, with each cause that would explain this one answer.
    pub(super) verdict: Option<Verdict>,
}

impl FailingCase {
    pub(super) fn disks(&self) -> usize {
        self.input.puzzle.disks()
    }

    /// Whether it took the whole time limit to see.
    pub(super) fn is_timeout(&self) -> bool {
        self.kind == "timeout"
    }
}

pub(super) struct Runner<'a> {
    program: Program<'a>,
    time_limit: Duration,
    is_strict: bool,
    /// The inputs that passed, by their hashes, since one may take megabytes.
    passed: HashSet<u64>,
    hasher: RandomState,
    pub(super) progress: Progress,
    pub(super) runs: usize,
    pub(super) max_disks: usize,
}

impl<'a> Runner<'a> {
    pub(super) fn new(program: Program<'a>, time_limit: Duration, is_strict: bool) -> Self {
        let (passed, hasher, progress) = (HashSet::new(), RandomState::new(), Progress::new());
        Self { program, time_limit, is_strict, passed, hasher, progress, runs: 0, max_disks: 0 }
    }

    pub(super) fn first_failure(
        &mut self,
        inputs: impl Iterator<Item = Input>,
    ) -> Result<Option<FailingCase>, CommandError> {
        inputs.map(|input| self.attempt(input)).find_map(Result::transpose).transpose()
    }

    /// Runs the program, unless it has passed this input already.
    fn attempt(&mut self, input: Input) -> Result<Option<FailingCase>, CommandError> {
        let key = self.hasher.hash_one(&input.text);
        if self.passed.contains(&key) {
            return Ok(None);
        }
        self.runs += 1;
        self.max_disks = self.max_disks.max(input.puzzle.disks());
        self.progress.show(self.runs, input.puzzle.disks());
        let failure = self.judge(input)?;
        if failure.is_none() {
            self.passed.insert(key);
        }
        Ok(failure)
    }

    fn judge(&self, input: Input) -> Result<Option<FailingCase>, CommandError> {
        let answer = input.problem.answer()?.to_string();
        let shares = input.listed_moves.div_ceil(MOVES_PER_TIME_LIMIT).max(1);
        let limits = Limits {
            time: self.time_limit.saturating_mul(shares as u32),
            // There is room for the same moves in whole sentences.
            output_bytes: MAX_TEXT_BYTES.min((1 << 20) + 16 * answer.len()),
        };
        let (ending, mut streams) = self.program.run(&input.text, limits)?;
        if !matches!(ending, Ending::Exited(_)) {
            streams.output.truncate(STOPPED_OUTPUT_KEPT);
        }
        let plain = |kind, reason: String| (kind, format!("{kind}: {reason}"), None);
        let (kind, text, verdict) = match ending {
            Ending::OutOfTime => {
                plain("timeout", format!("still running after {} s", limits.time.as_secs_f64()))
            }
            Ending::OutputLimit => plain(
                "unreadable",
                format!("stopped after more than {} MiB of output", limits.output_bytes >> 20),
            ),
            Ending::Exited(status) if !status.success() => {
                plain("crash", process_group::describe(status))
            }
            Ending::Exited(_) if streams.output == answer.as_bytes() => return Ok(None),
            Ending::Exited(_) => match input.problem.grade(&streams.output, self.grading(&input)) {
                Ok(verdict) if verdict.kind() == VerdictKind::Correct => return Ok(None),
                Ok(mut verdict) => {
                    let causes = mem::take(&mut verdict.causes);
                    let text = verdict.to_string();
                    verdict.causes = causes;
                    (verdict.kind().id(), text, Some(verdict))
                }
                Err(error) => plain("unreadable", error.to_string()),
            },
        };
        Ok(Some(FailingCase { input, streams, answer, kind, text, verdict }))
    }

    fn grading(&self, input: &Input) -> Grading {
        Grading::default().strict(self.is_strict).require_moves(input.listed_moves > 0)
    }
}
