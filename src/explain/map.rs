//! The graph of all states, which is a Sierpinski triangle, and a solution's path across it.

use std::sync::Arc;

use crate::peg::Peg;
use crate::rules::legal_move;
use crate::solution::{Gather, Solution};
use crate::state::State;

/// How many of the largest disks the map shows: all while its nodes can still be told apart.
pub(crate) fn depth(disks: usize) -> usize {
    if disks <= 7 { disks } else { 5 }
}

/// A node is numbered by its pegs, taken as digits in base 3.
pub(crate) fn node_of(state: &State) -> usize {
    state.pegs().rev().take(depth(state.disks())).fold(0, |node, peg| node * 3 + peg.index())
}

pub(crate) fn state_of(node: usize, depth: usize) -> State {
    (0..depth as u32).map(|place| Peg::ALL[node / 3_usize.pow(place) % 3]).collect()
}

fn states(depth: usize) -> impl Iterator<Item = State> {
    (0..3_usize.pow(depth as u32)).map(move |node| state_of(node, depth))
}

/// Each node's x and y in the unit square, with A at the bottom left, B on top and C at the right.
/// A node lies as far from each corner as it costs to reach that tower.
pub(crate) fn points(depth: usize) -> impl Iterator<Item = [f32; 2]> {
    states(depth).map(Arc::new).map(move |state| {
        let side = ((1 << depth) - 1) as f32;
        let nearness =
            |peg| 1.0 - Gather::new(state.clone(), depth, peg).cost.word(0) as f32 / side;
        [nearness(Peg::B) / 2.0 + nearness(Peg::C), 1.0 - nearness(Peg::B)]
    })
}

/// Every pair of nodes that one move joins, once.
pub(crate) fn edges(depth: usize) -> impl Iterator<Item = [usize; 2]> {
    states(depth).flat_map(|state| {
        let moves = [(Peg::A, Peg::B), (Peg::A, Peg::C), (Peg::B, Peg::C)];
        moves.into_iter().filter_map(move |(from, to)| {
            let made = legal_move(None, from, to, |peg| state.top(peg)).ok()?;
            let mut next = state.clone();
            next.place(made.disk, to);
            Some([node_of(&state), node_of(&next)])
        })
    })
}

/// The nodes that the solution passes through.
pub(crate) fn path(solution: &Solution) -> Vec<usize> {
    let depth = depth(solution.start.disks());
    let [start, goal] =
        [&solution.start, &solution.goal].map(|state| Arc::new(state_of(node_of(state), depth)));
    let mut nodes = vec![node_of(&start)];
    // The large disks alone might prefer the other route, so the solution's own is kept.
    if let Some(disk) = start.largest_difference(&goal) {
        let mut cursor = Solution::along(&start, &goal, disk, solution.route).cursor();
        while cursor.step_forward().is_some() {
            nodes.push(node_of(cursor.state()));
        }
    }
    nodes
}
