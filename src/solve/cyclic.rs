//! The cyclic rule. A tower goes one peg round or two, and each length follows from the two for a
//! tower one disk smaller.

use std::sync::Arc;

use super::program::{Call, Statement, ThreePegProgram};
use super::solver::{Solved, Solver};
use super::stack_walker::StackWalker;
use super::{Walker, Way};
use crate::base::count::Count;
use crate::board::Position;

#[derive(Debug)]
struct Cyclic {
    program: ThreePegProgram,
    /// For each size, the length of a tower's way to the next peg and to the one after.
    towers: Vec<[Count; 2]>,
}

impl Cyclic {
    /// The length of `call`. `record` hears that of each call on the way that is no plain transfer.
    fn length(&self, call: Call, record: &mut dyn FnMut(Call, &Count)) -> Count {
        // Only the outermost of such calls makes two of them, so the others form a chain.
        let (mut chain, mut total) = (vec![call], Count::ZERO);
        let is_special = |statement: &Statement| matches!(statement, Statement::Call(call) if call.pegs().is_none());
        while let Some(Statement::Call(inner)) =
            self.program.body(chain[chain.len() - 1]).into_iter().flatten().find(is_special)
        {
            chain.push(inner);
        }
        for call in chain.into_iter().rev() {
            let mut has_passed_chain = false;
            for statement in self.program.body(call).into_iter().flatten() {
                total = match statement {
                    Statement::Move(_) => total.successor(),
                    Statement::Call(inner) if !is_special(&statement) => {
                        total.plus(&self.tower_length(inner))
                    }
                    Statement::Call(inner) if std::mem::replace(&mut has_passed_chain, true) => {
                        total.plus(&self.length(inner, &mut |_, _| ()))
                    }
                    Statement::Call(_) => total,
                };
            }
            record(call, &total);
        }
        total
    }
}

pub(super) fn solve(program: ThreePegProgram) -> Solved {
    let next = |[one, two]: &[Count; 2]| {
        let one_larger = two.plus(two).successor();
        let two_larger = one_larger.plus(one).successor();
        Some([one_larger, two_larger])
    };
    let towers = std::iter::successors(Some([Count::ZERO; 2]), next)
        .take(program.start.disks() + 1)
        .collect();
    let solver = Cyclic { program, towers };
    let length = solver.length(solver.program.root(), &mut |_, _| ());
    (Arc::new(solver), length)
}

impl Solver for Cyclic {
    fn walker(&self, way: &Way, moves: &Count) -> (Box<dyn Walker>, Position) {
        let mut gatherings = vec![Count::ZERO; self.towers.len()];
        if !moves.is_zero() {
            self.length(self.program.root(), &mut |call, length| {
                gatherings[call.disks()] = length.clone()
            });
        }
        StackWalker::after(way, moves, |call| match call.pegs() {
            Some(_) => self.tower_length(call),
            None => gatherings[call.disks()].clone(),
        })
    }

    fn tower_length(&self, call: Call) -> Count {
        let goes_two = call.pegs().is_some_and(|(from, to)| (from + 1) % 3 != to);
        self.towers[call.disks()][usize::from(goes_two)].clone()
    }

    fn three_pegs(&self) -> Option<&ThreePegProgram> {
        Some(&self.program)
    }
}
