//! Playing a list under one reading of its names and numbers, and choosing among readings.

use std::cmp::Reverse;
use std::ops::Range;

use crate::base::count::Count;
use crate::board::{MAX_PEGS, RuleViolation, Stacks, Step};
use crate::check::answer_note::AnswerNote;
use crate::check::read::list::{BY_DISK, List, Naming, UNNAMED};
use crate::format::Case;
use crate::solve::Way;

/// A list this short fits too many readings for an unusual one to be believed.
const MIN_MOVES_FOR_UNUSUAL_READING: usize = 3;

/// Some of a list's moves, and how they are read.
#[derive(Clone)]
pub(in crate::check) struct Replay<'a> {
    pub(in crate::check) list: &'a List<'a>,
    pub(in crate::check) way: &'a Way,
    pub(in crate::check) moves: Range<usize>,
    pub(in crate::check) naming: Naming,
    /// The written number of the smallest disk, and what each larger one adds to it.
    pub(in crate::check) disks: (i64, i64),
    pub(in crate::check) is_target_first: bool,
}

/// How far a replay went.
pub(in crate::check) struct ReplayResult {
    pub(in crate::check) legal: usize,
    pub(in crate::check) violation: Option<RuleViolation>,
    pub(in crate::check) stacks: Stacks,
}

impl<'a> Replay<'a> {
    /// The reading of these `moves` that fits the case best. The usual one is kept unless another
    /// plainly does better.
    pub(in crate::check) fn best(
        list: &'a List<'a>,
        Case { puzzle, way, .. }: &'a Case<'a>,
        moves: Range<usize>,
        counts_from_zero: bool,
    ) -> (Self, ReplayResult) {
        let largest = puzzle.disks() as i64;
        let readings = list.namings(puzzle, counts_from_zero).into_iter().map(|naming| {
            let usual = Self {
                list,
                way,
                moves: moves.clone(),
                naming,
                disks: (1, 1),
                is_target_first: false,
            };
            let result = usual.run();
            if result.violation.is_none() {
                return (usual, result);
            }
            let others = [
                ((0, 1), false),
                ((largest, -1), false),
                ((largest - 1, -1), false),
                ((1, 1), true),
            ];
            let may_be_backwards = list.may_be_backwards() && !usual.naming.are_inferred;
            let others = others.into_iter().filter(|other| {
                if other.1 { may_be_backwards } else { !list.contents.disks.is_empty() }
            });
            let better = others
                .map(|(disks, is_target_first)| Self { disks, is_target_first, ..usual.clone() })
                .find_map(|other| {
                    let its = other.run();
                    let is_whole =
                        its.violation.is_none() && moves.len() >= MIN_MOVES_FOR_UNUSUAL_READING;
                    (its.legal > result.legal && (is_whole || other.disks == (0, 1)))
                        .then_some((other, its))
                });
            better.unwrap_or((usual, result))
        });
        let readings: Vec<_> = readings.collect();
        let is_contest = readings.len() > 1;
        let merit = |(replay, result): &(Self, ReplayResult)| {
            (Reverse(result.legal), is_contest.then(|| replay.remaining(&result.stacks)))
        };
        readings.into_iter().min_by_key(merit).expect("names have at least one reading")
    }

    pub(in crate::check) fn notes(&self) -> impl Iterator<Item = AnswerNote> {
        let disks = match self.disks {
            (_, -1) => Some(AnswerNote::DisksReversed),
            (0, _) => Some(AnswerNote::DisksFromZero),
            _ => None,
        };
        [self.naming.remark.clone(), disks, self.is_target_first.then_some(AnswerNote::TargetFirst)]
            .into_iter()
            .flatten()
    }

    /// The distance from there to the goal, if it is within reach.
    pub(in crate::check) fn remaining(&self, stacks: &Stacks) -> Option<Count> {
        Some(self.way.starting_at(&stacks.position())?.length().clone())
    }

    pub(in crate::check) fn start(&self) -> Stacks {
        Stacks::new(self.way.rules(), self.way.start())
    }

    pub(in crate::check) fn run(&self) -> ReplayResult {
        self.run_on(self.start(), 0..self.moves.len(), |_| ())
    }

    /// Plays some of the moves, counted from this replay's first. `watch` sees each legal one.
    #[inline(always)]
    pub(in crate::check) fn run_on(
        &self,
        mut stacks: Stacks,
        moves: Range<usize>,
        mut watch: impl FnMut(Step),
    ) -> ReplayResult {
        let (contents, first) = (&self.list.contents, self.moves.start);
        let mut index = moves.start;
        loop {
            if contents.disks.is_empty() && !self.is_target_first {
                let rest = &contents.pegs[first + index..first + moves.end];
                index += self.play_bare(&mut stacks, rest, &mut watch);
            }
            if index == moves.end {
                return ReplayResult { legal: index, violation: None, stacks };
            }
            let [mut from, mut to] = contents.pegs[first + index];
            if self.is_target_first {
                (from, to) = (to, from);
            }
            let disk = contents.disks.get(first + index).filter(|&&disk| disk != UNNAMED);
            let disk = disk
                .map(|&disk| ((i64::from(disk) - self.disks.0) * self.disks.1 + 1).max(0) as usize);
            let pegs = [from, to].map(|label| usize::from(self.naming.pegs[usize::from(label)]));
            let made = if pegs[0] | pegs[1] < MAX_PEGS {
                stacks.play(disk, (pegs[0], pegs[1]))
            } else {
                self.play_unusual(&mut stacks, disk, [from, to])
            };
            match made {
                Ok(made) => watch(made),
                Err(violation) => {
                    return ReplayResult { legal: index, violation: Some(violation), stacks };
                }
            }
            index += 1;
        }
    }

    /// Plays moves that name no disk for as long as nothing is unusual, and says how many.
    #[inline(never)]
    fn play_bare(
        &self,
        stacks: &mut Stacks,
        moves: &[[u8; 2]],
        watch: &mut impl FnMut(Step),
    ) -> usize {
        let peg = |label: u8| usize::from(self.naming.pegs[usize::from(label)]);
        let made =
            moves.iter().map_while(|&[from, to]| stacks.play_fast(None, (peg(from), peg(to))));
        made.map(watch).count()
    }

    /// A move with a name that is no peg's, or one that names its disk in place of its source.
    #[cold]
    fn play_unusual(
        &self,
        stacks: &mut Stacks,
        disk: Option<usize>,
        labels: [u8; 2],
    ) -> Result<Step, RuleViolation> {
        let peg = |label: u8| {
            let peg = usize::from(self.naming.pegs[usize::from(label)]);
            if peg < MAX_PEGS {
                Ok(peg)
            } else {
                Err(RuleViolation::NoSuchPeg(self.list.spelling(label)))
            }
        };
        let from = match (labels[0], disk) {
            (BY_DISK, Some(named)) => {
                let on_top = (0..MAX_PEGS).find(|&peg| stacks.top(peg) == disk);
                on_top
                    .or_else(|| stacks.position().peg(named))
                    .ok_or(RuleViolation::NoSuchDisk(named))?
            }
            (label, _) => peg(label)?,
        };
        // Left is peg 0 and right is peg 2, which lie two and one steps round.
        let to = if self.naming.are_directions {
            (from + 2 - peg(labels[1])? / 2) % 3
        } else {
            peg(labels[1])?
        };
        stacks.play(disk, (from, to))
    }
}
