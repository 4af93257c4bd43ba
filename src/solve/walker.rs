//! The four ways of stepping that the solvers need.

use std::sync::Arc;

use super::classic::Cursor;
use super::counter::Counter;
use super::program::{Placement, Program, Statement};
use super::solver::Solver;
use super::stack_walker::StackWalker;
use super::{ThreePegProgram, Way, adjacent, frame_stewart};
use crate::base::count::Count;
use crate::board::{Position, Step};

/// It is never asked to step past either end.
#[derive(Clone, Debug)]
pub(super) enum Walker {
    /// Counts in binary, under the classic rules on three pegs.
    Cursor(Cursor),
    /// Counts in base 3, under the adjacent rule.
    Counter(Counter),
    /// Runs the way's program.
    Stack(StackWalker),
    /// Goes through the moves that a search found.
    List { moves: Arc<[Step]>, made: usize },
}

impl Walker {
    /// A walker, and its position, after `moves` moves of `way`. They must not be past the end.
    pub(super) fn new(way: &Way, moves: &Count) -> (Self, Position) {
        let mut position = way.start().clone();
        let walker = match (&*way.solver, way.program()) {
            (Solver::Classic(solution, _), _) => {
                let cursor = Cursor::new(solution.clone(), moves.clone());
                position = cursor.state().clone().into();
                Self::Cursor(cursor)
            }
            (Solver::Search(steps), _) => {
                let made = moves.saturating_usize();
                for step in &steps[..made] {
                    position.place(step.disk, step.to);
                }
                Self::List { moves: steps.clone(), made }
            }
            (Solver::Adjacent(_), _) => {
                let counter;
                (counter, position) = adjacent::counter_after(way, moves);
                Self::Counter(counter)
            }
            (_, Some(program)) if moves.is_zero() => Self::Stack(StackWalker::at_start(program)),
            (Solver::Cyclic(solver), _) => {
                let program = Program::ThreePegs(solver.program.clone());
                Self::Stack(StackWalker::after(
                    program,
                    &mut position,
                    moves,
                    solver.call_lengths(),
                ))
            }
            (Solver::FrameStewart(root), _) => {
                let (program, length) = (Program::FrameStewart(*root), frame_stewart::tower_length);
                Self::Stack(StackWalker::after(program, &mut position, moves, length))
            }
        };
        (walker, position)
    }

    #[inline]
    pub(super) fn step_forward(&mut self) -> Option<Step> {
        match self {
            Self::Cursor(cursor) => cursor.step_forward().map(Step::from),
            Self::Counter(counter) => counter.step(true),
            Self::Stack(walker) => walker.step_forward(),
            Self::List { moves, made } => moves.get(*made).copied().inspect(|_| *made += 1),
        }
    }

    /// Returns the move as it was made.
    #[inline]
    pub(super) fn step_back(&mut self) -> Option<Step> {
        match self {
            Self::Cursor(cursor) => cursor.step_back().map(Step::from),
            Self::Counter(counter) => counter.step(false).map(Step::reversed),
            Self::Stack(walker) => walker.step_back(),
            Self::List { moves, made } => moves[..*made].last().copied().inspect(|_| *made -= 1),
        }
    }

    /// It is not asked at the start.
    pub(super) fn last_move(&self) -> Option<Step> {
        match self {
            Self::Cursor(cursor) => cursor.last_move().map(Step::from),
            Self::Counter(counter) => counter.peek(false).map(Step::reversed),
            Self::Stack(walker) => walker.last_move(),
            Self::List { moves, made } => moves[..*made].last().copied(),
        }
    }

    /// The moves from here on, in which the transfer of a small tower is one call. `max_disks` says
    /// what is small, given how many pegs the call may use.
    pub(super) fn into_statements(
        mut self,
        max_disks: impl Fn(usize) -> usize,
    ) -> impl Iterator<Item = Statement> {
        std::iter::from_fn(move || {
            if let Self::Stack(walker) = &mut self {
                return walker.run(true, |call| {
                    call.pegs().is_some() && call.disks() <= max_disks(call.usable.len())
                });
            }
            if let Self::Cursor(cursor) = &mut self
                && let Some((from, to)) = cursor.pass_tower(max_disks(3))
            {
                let [from, to] = [from, to].map(|peg| Placement::Peg(peg as u8));
                return Some(Statement::Call(ThreePegProgram::call(max_disks(3), from, to)));
            }
            self.step_forward().map(Statement::Move)
        })
    }
}
