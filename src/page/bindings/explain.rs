//! The tables and the map. Each gives nothing under rules for which it has no meaning.

use js_sys::{Float32Array, Uint32Array};
use wasm_bindgen::prelude::*;

use super::board::{Picture, numbers, picture};
use super::message::Failure;
use super::puzzle::OpenPuzzle;
use super::shape::{shapes, unions};
use crate::base::count::Count;
use crate::board::Variant;
use crate::page::explain::board::Bands;
use crate::page::explain::breakdown::{self, Stage, Towers};
use crate::page::explain::{map, marks, other_rules, skip};
use crate::solve::classic::{Route, Solution};
use crate::solve::program::Statement;
use crate::text::expression::parse_modulus;

unions! {
    Stage {
        Gather = "gather",
        Cross = "cross",
        Scatter = "scatter",
    }
}

shapes! {
    /// A move of one of the largest disks, at this share of the way.
    struct Mark as "Mark" {
        share: f64,
        disk: usize,
    }

    struct Marks as "Marks" {
        marks: Vec<Mark>,
    }

    struct CostRow as "CostRow" {
        disk: usize,
        stage: Stage,
        from: usize,
        to: usize,
        adds: String,
        running: String,
    }

    struct Breakdown as "Breakdown" {
        rows: Vec<CostRow>,
    }

    /// The breakdown under rules other than the classic ones on three pegs.
    struct Shares as "Shares" {
        /// Four cells a row; the last is what the row adds.
        rows: Vec<Vec<String>>,
        /// On many pegs, how many of the smallest disks are set aside.
        split: usize,
    }

    struct Choice as "Choice" {
        cost: String,
        remainder: String,
        isBest: bool,
        /// Whether the puzzle's own solution goes this way.
        isTaken: bool,
    }

    struct Routes as "Routes" {
        disk: usize,
        once: Choice,
        twice: Choice,
    }

    struct Comparisons as "Comparisons" {
        /// Whether the towers lead to the goal, rather than from the start.
        ofGoal: bool,
        towers: Vec<Choice>,
        routes: Option<Routes>,
    }

    struct SkipLevel as "SkipLevel" {
        disk: usize,
        from: usize,
        to: usize,
        peg: usize,
        /// Whether this disk goes by way of the third peg, and so moves twice.
        detours: bool,
        skipped: Option<String>,
        left: String,
    }

    struct Skip as "Skip" {
        levels: Vec<SkipLevel>,
    }

    /// The board after the disks from `smallest` to `largest` have been placed at once.
    struct Shot as "Shot" {
        disk: usize,
        smallest: usize,
        largest: usize,
        left: String,
        picture: Picture,
    }

    struct Shots as "Shots" {
        start: Picture,
        shots: Vec<Shot>,
    }

    struct Graph as "Graph" {
        depth: usize,
        points: Float32Array,
        edges: Uint32Array,
        corners: Uint32Array,
        path: Uint32Array,
    }
}

#[wasm_bindgen]
impl OpenPuzzle {
    pub fn marks(&self) -> Marks {
        let marks = self.session.way.solution().map(marks::marks).unwrap_or_default();
        Marks { marks: marks.into_iter().map(|(share, disk)| Mark { share, disk }).collect() }
    }

    pub fn breakdown(
        &self,
        lowest: usize,
        highest: usize,
        modulus: &str,
    ) -> Result<Option<Breakdown>, Failure> {
        let Some(solution) = self.session.way.solution() else { return Ok(None) };
        let rows = breakdown::rows(solution, lowest..=highest, parse_modulus(modulus)?);
        let rows = rows.into_iter().map(|row| CostRow {
            disk: row.disk,
            stage: row.stage,
            from: row.from.index(),
            to: row.to.index(),
            adds: row.adds,
            running: row.running.to_string(),
        });
        Ok(Some(Breakdown { rows: rows.collect() }))
    }

    /// Nothing for a way that was found by search.
    pub fn shares(&self, lowest: usize, highest: usize) -> Option<Shares> {
        let way = &self.session.way;
        let program = way.program()?;
        let first = program.body(program.root())[0];
        let rows = match (program.three_pegs(), way.rules().variant()) {
            (Some(_), Variant::Adjacent) => other_rules::digits(way, lowest..=highest),
            (Some(program), _) => other_rules::moves_of_each(program, lowest..=highest),
            (None, _) => other_rules::groups(way, 15),
        };
        let split = if let Some(Statement::Call(aside)) = first { aside.disks() } else { 0 };
        Some(Shares { rows: rows.into_iter().map(Vec::from).collect(), split })
    }

    /// Goes to the move that a row of the breakdown stands for.
    #[wasm_bindgen(js_name = jumpToRow)]
    pub fn jump_to_row(
        &mut self,
        disk: usize,
        #[wasm_bindgen(unchecked_param_type = "Stage")] stage: &str,
    ) {
        let stage = match stage {
            "gather" => Stage::Gather,
            "cross" => Stage::Cross,
            _ => Stage::Scatter,
        };
        let solution = self.session.way.solution();
        if let Some(number) = solution.and_then(|way| breakdown::move_of(way, disk, stage)) {
            self.session.follow_solver();
            self.session.jump(number, None);
        }
    }

    /// The cost to each tower, and of both routes if neither end is a tower.
    pub fn comparisons(&self, modulus: &str) -> Result<Option<Comparisons>, Failure> {
        let Some(solution) = self.session.way.solution() else { return Ok(None) };
        let modulus = parse_modulus(modulus)?;
        let choice = |cost: &Count, least: &Count, is_taken| Choice {
            cost: cost.abbreviated().to_string(),
            remainder: cost.remainder(modulus).to_string(),
            isBest: cost == least,
            isTaken: is_taken,
        };
        let Towers { of_goal, own, costs, cheapest } = breakdown::towers(solution);
        let towers = (costs.iter().enumerate())
            .map(|(peg, cost)| choice(cost, &cheapest, own.is_some_and(|own| own.index() == peg)));
        let (once, twice) = Solution::routes(&solution.start, &solution.goal);
        let route =
            |path: Solution| choice(path.length(), solution.length(), path.route == solution.route);
        let routes = twice.map(|twice| Routes {
            disk: solution.crossing_disk(),
            once: route(once),
            twice: route(twice),
        });
        Ok(Some(Comparisons { ofGoal: of_goal, towers: towers.collect(), routes }))
    }

    /// The levels from `highest` down. Nothing, too, while the board shows the user's own moves.
    pub fn skip(&self, lowest: usize, highest: usize) -> Option<Skip> {
        let cursor = self.session.timeline().solver_walk()?.cursor()?;
        let solution = &cursor.solution;
        let levels = (lowest..=highest).rev().map(|disk| skip::level(cursor, disk));
        let levels = levels.map(|level| SkipLevel {
            disk: level.disk,
            from: level.from.index(),
            to: level.to.index(),
            peg: level.peg.index(),
            detours: solution.route == Route::Twice && level.disk == solution.crossing_disk(),
            skipped: level.skipped,
            left: level.left,
        });
        Some(Skip { levels: levels.collect() })
    }

    /// The skip as a film, with up to `levels` levels shown one by one.
    pub fn shots(&self, levels: usize, rows: usize) -> Option<Shots> {
        let walk = self.session.timeline().solver_walk().filter(|walk| walk.cursor().is_some())?;
        let drawn = |position| picture(&Bands::new(position, rows), position, walk.way.rules());
        let shots = skip::shots(&walk.call_stack()?, levels);
        let shots = shots.iter().map(|shot| Shot {
            disk: shot.disk,
            smallest: shot.placed.0,
            largest: shot.placed.1,
            left: shot.left.clone(),
            picture: drawn(&shot.position),
        });
        Some(Shots { start: drawn(walk.way.start()), shots: shots.collect() })
    }

    pub fn map(&self) -> Option<Graph> {
        let program = self.session.way.program()?;
        let program = program.three_pegs()?;
        let depth = map::depth(program.start.disks());
        let points: Vec<f32> = map::points(depth).flatten().collect();
        Some(Graph {
            depth,
            points: points[..].into(),
            edges: numbers(map::edges(program.rules, depth).flatten()),
            corners: numbers(map::corners(depth)),
            path: numbers(map::path(program)),
        })
    }

    #[wasm_bindgen(js_name = nodeLetters)]
    pub fn node_letters(&self, node: usize) -> String {
        map::state_of(node, map::depth(self.session.way.start().disks())).to_string()
    }
}
