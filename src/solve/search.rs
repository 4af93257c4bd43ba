//! Any two positions on four pegs or more, for which no rule is known: breadth-first search.

use std::rc::Rc;
use std::sync::Arc;

use super::program::Call;
use super::solver::{Solved, Solver};
use super::{Walker, Way, memo};
use crate::base::count::Count;
use crate::base::limits::MAX_SEARCHED_POSITIONS;
use crate::board::{MAX_PEGS, Position, Rules, Step};

const UNSEEN: u8 = u8::MAX;

/// How many positions there are, if that is few enough to search.
pub(crate) fn positions(rules: Rules, disks: usize) -> Option<usize> {
    rules
        .pegs()
        .checked_pow(disks.try_into().ok()?)
        .filter(|&count| count <= MAX_SEARCHED_POSITIONS)
}

/// A position is numbered by its pegs, taken as digits.
struct Graph {
    pegs: u32,
    /// What each disk's digit is worth, smallest disk first.
    weights: Vec<u32>,
}

impl Graph {
    fn new(rules: Rules, disks: usize) -> Self {
        let pegs = rules.pegs() as u32;
        Self { pegs, weights: (0..disks as u32).map(|place| pegs.pow(place)).collect() }
    }

    fn number(&self, position: &Position) -> u32 {
        position.pegs().zip(&self.weights).map(|(peg, weight)| peg as u32 * weight).sum()
    }

    /// The first disk met on a peg is its top, and may go to any peg that no smaller disk is on.
    #[inline(always)]
    fn for_each_move(&self, number: u32, mut visit: impl FnMut(Step, u32)) {
        let (mut digits, mut free) = (number, u8::MAX >> (MAX_PEGS as u32 - self.pegs));
        for (index, &weight) in self.weights.iter().enumerate() {
            let from = digits % self.pegs;
            digits /= self.pegs;
            if free >> from & 1 == 0 {
                continue;
            }
            free ^= 1 << from;
            let mut targets = free;
            while targets != 0 {
                let to = targets.trailing_zeros();
                targets &= targets - 1;
                visit(
                    Step { disk: index + 1, from: from as usize, to: to as usize },
                    number - from * weight + to * weight,
                );
            }
        }
    }
}

/// Every position's distance from `goal`. With them, any number of starts cost nothing more.
pub(crate) fn distances(rules: Rules, goal: &Position, report: &mut dyn FnMut(f64)) -> Rc<[u8]> {
    memo::recall(&(rules, goal), true, || {
        let graph = Graph::new(rules, goal.disks());
        let mut distances = vec![UNSEEN; positions(rules, goal.disks()).unwrap_or(0)];
        let (mut frontier, mut seen) = (vec![graph.number(goal)], 0);
        distances[frontier[0] as usize] = 0;
        while !frontier.is_empty() {
            let (distance, mut next) = (distances[frontier[0] as usize] + 1, Vec::new());
            for &number in &frontier {
                graph.for_each_move(number, |_, other| {
                    if distances[other as usize] == UNSEEN {
                        distances[other as usize] = distance;
                        next.push(other);
                    }
                });
            }
            seen += std::mem::replace(&mut frontier, next).len();
            report(seen as f64 / distances.len() as f64);
        }
        distances
    })
}

pub(super) fn solve(rules: Rules, start: &Position, goal: &Position) -> Solved {
    let mut moves = Vec::new();
    if start != goal {
        let (graph, distances) =
            (Graph::new(rules, goal.disks()), distances(rules, goal, &mut |_| ()));
        let mut number = graph.number(start);
        for distance in (0..distances[number as usize]).rev() {
            let mut closer = None;
            graph.for_each_move(number, |step, other| {
                closer =
                    closer.or((distances[other as usize] == distance).then_some((step, other)));
            });
            let Some((step, other)) = closer else { break };
            moves.push(step);
            number = other;
        }
    }
    let length = (moves.len() as u64).into();
    (Arc::new(SearchedPath { moves: moves.into(), made: 0 }), length)
}

/// The moves themselves, of which there are about a hundred at most.
#[derive(Clone, Debug)]
struct SearchedPath {
    moves: Arc<[Step]>,
    made: usize,
}

impl Solver for SearchedPath {
    fn walker(&self, way: &Way, moves: &Count) -> (Box<dyn Walker>, Position) {
        let (mut position, made) = (way.start().clone(), moves.saturating_usize());
        self.moves[..made].iter().for_each(|step| position.place(step.disk, step.to));
        (Box::new(Self { made, ..self.clone() }), position)
    }

    /// There is no program, and so no call.
    fn tower_length(&self, _: Call) -> Count {
        Count::ZERO
    }
}

impl Walker for SearchedPath {
    fn step(&mut self, forward: bool) -> Option<Step> {
        let step = if forward { self.moves.get(self.made).copied() } else { self.last_move() }?;
        self.made = if forward { self.made + 1 } else { self.made - 1 };
        Some(step)
    }

    fn last_move(&self) -> Option<Step> {
        self.moves[..self.made].last().copied()
    }

    fn fork(&self) -> Box<dyn Walker> {
        Box::new(self.clone())
    }
}
