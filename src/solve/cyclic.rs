//! The cyclic rule. A tower goes one peg round or two, and each length follows from the two for a
//! tower one disk smaller.

use std::sync::Arc;

use super::ThreePegProgram;
use super::program::{Call, Statement};
use crate::base::count::Count;

#[derive(Debug)]
pub(super) struct Cyclic {
    pub(super) program: Arc<ThreePegProgram>,
    /// The first of [`tower_lengths`], up to the puzzle's size.
    towers: Vec<[Count; 2]>,
}

/// For 0 disks, 1 and so on: the length of a tower's way to the next peg, and to the one after.
fn tower_lengths() -> impl Iterator<Item = [Count; 2]> {
    std::iter::successors(Some([Count::ZERO; 2]), |[one, two]| {
        let one_larger = two.plus(two).successor();
        let two_larger = one_larger.plus(one).successor();
        Some([one_larger, two_larger])
    })
}

/// Which of a pair from [`tower_lengths`] is that of `call`.
fn column(call: Call) -> usize {
    usize::from(call.pegs().is_some_and(|(from, to)| (from + 1) % 3 != to))
}

pub(super) fn tower_length(call: Call) -> Count {
    tower_lengths().nth(call.disks()).unwrap_or_default()[column(call)].clone()
}

impl Cyclic {
    /// The solver, and the length of its way.
    #[inline(never)]
    pub(super) fn new(program: Arc<ThreePegProgram>) -> (Self, Count) {
        let towers = tower_lengths().take(program.start.disks() + 1).collect();
        let solver = Self { program, towers };
        let length = solver.length(solver.program.root, &mut |_, _| ());
        (solver, length)
    }

    /// A function that gives the length of any call that is not the last line of its caller. Such a
    /// call moves a tower, or else gathers disks that lie as the start has them.
    pub(super) fn call_lengths(&self) -> impl Fn(Call) -> Count {
        let mut gatherings = vec![Count::ZERO; self.towers.len()];
        self.length(self.program.root, &mut |call, length| {
            gatherings[call.disks()] = length.clone();
        });
        move |call| match call.pegs() {
            Some(_) => self.towers[call.disks()][column(call)].clone(),
            None => gatherings[call.disks()].clone(),
        }
    }

    /// The length of `outermost`.
    ///
    /// A call whose disks lie scattered at one end makes one inner call of that sort, so these calls
    /// form a chain, which is summed from the innermost out. `record` hears the length of each. Only
    /// a call that is scattered at both ends makes a second, which begins a chain of its own.
    fn length(&self, outermost: Call, record: &mut dyn FnMut(Call, &Count)) -> Count {
        let next_in_chain = |&call: &Call| {
            let statements = self.program.body(call).into_iter().flatten();
            statements.filter_map(Statement::as_call).find(|inner| inner.pegs().is_none())
        };
        let chain: Vec<Call> = std::iter::successors(Some(outermost), next_in_chain).collect();
        let mut total = Count::ZERO;
        for (index, &call) in chain.iter().enumerate().rev() {
            for statement in self.program.body(call).into_iter().flatten() {
                total = match statement {
                    Statement::Move(_) => total.successor(),
                    Statement::Call(inner) if inner.pegs().is_some() => {
                        total.plus(&self.towers[inner.disks()][column(inner)])
                    }
                    Statement::Call(inner) if chain.get(index + 1) == Some(&inner) => total,
                    Statement::Call(inner) => total.plus(&self.length(inner, &mut |_, _| ())),
                };
            }
            record(call, &total);
        }
        total
    }
}
