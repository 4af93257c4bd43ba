//! Any two positions on four pegs or more, for which no rule is known: breadth-first search.

use super::Cache;
use crate::base::limits::MAX_SEARCHED_POSITIONS;
use crate::board::{PegSet, Position, Rules, Step};

const UNSEEN: u8 = u8::MAX;

/// How many positions there are, if that is few enough to search.
pub(super) fn positions(rules: Rules, disks: usize) -> Option<usize> {
    rules
        .pegs()
        .checked_pow(disks.try_into().ok()?)
        .filter(|&count| count <= MAX_SEARCHED_POSITIONS)
}

/// The effort of a search. `None` on three pegs, which need none,
/// and where there are too many positions.
pub(crate) fn effort(rules: Rules, disks: usize) -> Option<u64> {
    if rules.pegs() == 3 {
        return None;
    }
    Some(400 * positions(rules, disks)? as u64)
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
        Self { pegs, weights: (0..disks as u32).map(|exponent| pegs.pow(exponent)).collect() }
    }

    fn number(&self, position: &Position) -> u32 {
        position.pegs().zip(&self.weights).map(|(peg, weight)| peg as u32 * weight).sum()
    }

    /// The first disk met on a peg is its top, and may go to any peg that no smaller disk is on.
    #[inline(always)]
    fn for_each_move(&self, number: u32, mut visit: impl FnMut(Step, u32)) {
        let (mut digits, mut free) = (number, PegSet::of_board(self.pegs as usize));
        for (index, &weight) in self.weights.iter().enumerate() {
            let from = (digits % self.pegs) as usize;
            digits /= self.pegs;
            if !free.has(from) {
                continue;
            }
            free = free.without(from);
            for to in free.pegs() {
                let next = number - from as u32 * weight + to as u32 * weight;
                visit(Step { disk: index + 1, from, to }, next);
            }
        }
    }
}

/// Every position's distance from one goal. With these, any number of starts cost nothing more.
pub(crate) struct Distances {
    pub(crate) rules: Rules,
    pub(crate) goal: Position,
    /// By the position's number.
    pub(crate) table: Vec<u8>,
}

impl Distances {
    /// There must be few enough [`positions`]. `report` hears what fraction of them has been seen.
    pub(super) fn search(rules: Rules, goal: &Position, report: &mut dyn FnMut(f64)) -> Self {
        let graph = Graph::new(rules, goal.disks());
        let mut table = vec![UNSEEN; rules.pegs().pow(goal.disks() as u32)];
        let (mut frontier, mut distance, mut seen) = (vec![graph.number(goal)], 0, 0);
        table[frontier[0] as usize] = distance;
        while !frontier.is_empty() {
            distance += 1;
            let mut next_frontier = Vec::new();
            for &number in &frontier {
                graph.for_each_move(number, |_, next| {
                    if table[next as usize] == UNSEEN {
                        table[next as usize] = distance;
                        next_frontier.push(next);
                    }
                });
            }
            seen += frontier.len();
            report(seen as f64 / table.len() as f64);
            frontier = next_frontier;
        }
        Self { rules, goal: goal.clone(), table }
    }
}

/// From each position it takes the first move that comes closer to the goal.
#[inline(never)]
pub(super) fn shortest_moves(
    rules: Rules,
    start: &Position,
    goal: &Position,
    cache: &Cache,
) -> Vec<Step> {
    if start == goal {
        return Vec::new();
    }
    let graph = Graph::new(rules, goal.disks());
    let distances = cache.distances_to(rules, goal, &mut |_| ());
    let distance = |number: u32| distances.table[number as usize];
    let mut number = graph.number(start);
    let next_move = || {
        let mut closer = None;
        graph.for_each_move(number, |step, next| {
            if closer.is_none() && distance(next) < distance(number) {
                closer = Some((step, next));
            }
        });
        let (step, next) = closer?;
        number = next;
        Some(step)
    };
    std::iter::from_fn(next_move).collect()
}
