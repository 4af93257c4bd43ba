//! What the other choices would cost: a tower on each peg, and both routes of the largest disk.

use std::num::NonZeroU64;

use serde::Serialize;
use tsify::Tsify;

use crate::base::count::Count;
use crate::board::Peg;
use crate::solve::classic::{Gather, Solution};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Comparisons {
    /// Whether the towers lead to the goal, rather than from the start. They do when only the start
    /// is a tower.
    of_goal: bool,
    /// One for each peg.
    towers: Vec<Choice>,
    /// Only if neither end is a tower.
    routes: Option<Routes>,
}

#[derive(Serialize, Tsify)]
pub(crate) struct Routes {
    disk: usize,
    once: Choice,
    twice: Choice,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Choice {
    cost: String,
    remainder: String,
    is_best: bool,
    /// Whether the puzzle's own solution goes this way.
    is_taken: bool,
}

pub(crate) fn comparisons(solution: &Solution, modulus: NonZeroU64) -> Comparisons {
    let choice = |cost: &Count, is_best, is_taken| Choice {
        cost: cost.abbreviated().to_string(),
        remainder: cost.remainder(modulus).to_string(),
        is_best,
        is_taken,
    };

    let Solution { start, goal, .. } = solution;
    let of_goal = start.tower_peg().is_some() && goal.tower_peg().is_none();
    let (state, other_end) = if of_goal { (goal, start) } else { (start, goal) };
    let costs = Peg::ALL.map(|peg| Gather::new(state.clone(), state.disks(), peg).cost);
    let towers = Peg::ALL.into_iter().zip(&costs).map(|(peg, cost)| {
        choice(cost, costs.iter().all(|other| cost <= other), other_end.tower_peg() == Some(peg))
    });

    let route = |path: Solution| {
        choice(path.length(), path.length() == solution.length(), path.route == solution.route)
    };
    let (once, twice) = Solution::routes(start, goal);
    let routes = twice.map(|twice| Routes {
        disk: solution.crossing_disk(),
        once: route(once),
        twice: route(twice),
    });
    Comparisons { of_goal, towers: towers.collect(), routes }
}
