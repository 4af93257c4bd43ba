//! The graph of all states on three pegs, which is a Sierpinski triangle, and a way across it.

use std::sync::Arc;

use serde::Serialize;
use tsify::Tsify;

use crate::board::{Peg, Position, Rules, State};
use crate::page::typed_array;
use crate::solve::ThreePegProgram;
use crate::solve::classic::Gather;
use crate::solve::program::Statement;

/// All that is drawn on the map.
#[derive(Serialize, Tsify)]
pub struct Graph {
    depth: usize,
    /// Each node's x and y.
    #[serde(serialize_with = "typed_array::float32")]
    #[tsify(type = "Float32Array")]
    points: Vec<f32>,
    /// Two nodes for each.
    #[serde(serialize_with = "typed_array::uint32")]
    #[tsify(type = "Uint32Array")]
    edges: Vec<u32>,
    #[serde(serialize_with = "typed_array::uint32")]
    #[tsify(type = "Uint32Array")]
    corners: Vec<u32>,
    #[serde(serialize_with = "typed_array::uint32")]
    #[tsify(type = "Uint32Array")]
    path: Vec<u32>,
}

pub(crate) fn graph(program: &ThreePegProgram) -> Graph {
    let depth = depth(program.start.disks());
    let narrow = |node: usize| node as u32;
    Graph {
        depth,
        points: points(depth).flatten().collect(),
        edges: edges(program.rules, depth).flatten().map(narrow).collect(),
        corners: corners(depth).map(narrow).into(),
        path: path(program).into_iter().map(narrow).collect(),
    }
}

/// How many of the largest disks the map shows: all while its nodes can still be told apart.
pub(crate) fn depth(disks: usize) -> usize {
    if disks <= 7 { disks } else { 5 }
}

/// A node is numbered by its pegs, taken as digits in base 3.
pub(crate) fn node_of(position: &Position) -> usize {
    position.pegs().rev().take(depth(position.disks())).fold(0, |node, peg| node * 3 + peg)
}

pub(crate) fn state_of(node: usize, depth: usize) -> State {
    (0..depth as u32).map(|place| Peg::ALL[node / 3_usize.pow(place) % 3]).collect()
}

fn states(depth: usize) -> impl Iterator<Item = State> {
    (0..3_usize.pow(depth as u32)).map(move |node| state_of(node, depth))
}

/// The nodes of the three towers.
fn corners(depth: usize) -> [usize; 3] {
    [0, 1, 2].map(|peg| node_of(&Position::tower(depth, peg, 3)))
}

/// Each node's x and y in the unit square, with A at the bottom left, B on top and C at the right.
/// A node lies as far from each corner as it costs to reach that tower by the classic rules.
pub(super) fn points(depth: usize) -> impl Iterator<Item = [f32; 2]> {
    states(depth).map(Arc::new).map(move |state| {
        let side = ((1 << depth) - 1) as f32;
        let nearness =
            |peg| 1.0 - Gather::new(state.clone(), depth, peg).cost.word(0) as f32 / side;
        [nearness(Peg::B) / 2.0 + nearness(Peg::C), 1.0 - nearness(Peg::B)]
    })
}

/// Every pair of nodes that a legal move joins, once, in a direction that the rules allow.
pub(super) fn edges(rules: Rules, depth: usize) -> impl Iterator<Item = [usize; 2]> {
    states(depth).map(Position::from).flat_map(move |position| {
        [(0, 1), (1, 2), (2, 0)].into_iter().filter_map(move |pegs| {
            let made = rules.legal_move(None, pegs, |peg| position.top(peg)).ok()?;
            let mut next = position.clone();
            next.place(made.disk, made.to);
            Some([node_of(&position), node_of(&next)])
        })
    })
}

/// The nodes that the program passes through: it is run with the unseen disks left out.
pub(super) fn path(program: &ThreePegProgram) -> Vec<usize> {
    let disks = program.start.disks();
    let unseen = disks - depth(disks);
    let (mut nodes, mut due) = (vec![node_of(&program.start)], vec![Statement::Call(program.root)]);
    while let Some(statement) = due.pop() {
        match statement {
            Statement::Call(call) if call.disks() <= unseen => {}
            Statement::Call(call) => due.extend(program.body(call).into_iter().flatten().rev()),
            Statement::Move(step) => {
                let weight = 3_usize.pow((step.disk - unseen - 1) as u32);
                nodes.push(nodes[nodes.len() - 1] + step.to * weight - step.from * weight);
            }
        }
    }
    nodes
}
