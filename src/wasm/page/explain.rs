//! The handle's pictures and tables.

use js_sys::{Array, Float32Array, Uint32Array};
use wasm_bindgen::prelude::*;

use super::lens::Lens;
use super::list;
use crate::count::Count;
use crate::explain::board::Bands;
use crate::explain::breakdown::{self, Stage, Towers};
use crate::explain::{map, marks, trace};
use crate::peg::Peg;
use crate::solution::Solution;
use crate::state::State;
use crate::text::expression::parse_modulus;
use crate::wasm::convert::object;

const STAGES: [(&str, Stage); 3] =
    [("gather", Stage::Gather), ("cross", Stage::Cross), ("scatter", Stage::Scatter)];

fn numbers(values: impl IntoIterator<Item = usize>) -> Uint32Array {
    values.into_iter().map(|value| value as u32).collect::<Vec<_>>()[..].into()
}

fn picture(bands: &Bands, state: &State) -> JsValue {
    let slabs = bands.slabs(state).flat_map(|slab| [slab.peg.index(), slab.largest, slab.count]);
    object! { disks: state.disks(), loose: bands.loose, slabs: numbers(slabs) }
}

#[wasm_bindgen]
impl Lens {
    /// The `start`, the `goal` or the `current` state, in about `rows` slabs a peg.
    pub fn picture(&mut self, which: &str, rows: usize) -> JsValue {
        if which == "current" {
            let (bands, state) = self.session.bands(rows);
            return picture(bands, state);
        }
        picture(&Bands::new(self.state(which), rows), self.state(which))
    }

    pub fn marks(&self) -> Array {
        let marks = marks::marks(&self.session.solution);
        list(marks.into_iter().map(|(share, disk)| object! { share: share, disk: disk }))
    }

    pub fn breakdown(
        &self,
        lowest: usize,
        highest: usize,
        modulus: &str,
    ) -> Result<Array, JsValue> {
        let rows =
            breakdown::rows(&self.session.solution, lowest..=highest, parse_modulus(modulus)?);
        Ok(list(rows.into_iter().map(|row| {
            object! {
                disk: row.disk,
                stage: STAGES[row.stage as usize].0,
                from: row.from.index(),
                to: row.to.index(),
                adds: row.adds,
                running: row.running.to_string(),
            }
        })))
    }

    #[wasm_bindgen(js_name = jumpToRow)]
    pub fn jump_to_row(&mut self, disk: usize, stage: &str) {
        let stage = STAGES.iter().find(|(name, _)| *name == stage);
        if let Some(number) =
            stage.and_then(|&(_, stage)| breakdown::move_of(&self.session.solution, disk, stage))
        {
            self.session.follow_solver();
            self.session.jump(number, None);
        }
    }

    /// The cost to each tower, and of both routes if neither end is a tower.
    pub fn comparisons(&self, modulus: &str) -> Result<JsValue, JsValue> {
        let (solution, modulus) = (&self.session.solution, parse_modulus(modulus)?);
        let option = |cost: &Count, is_best: bool| {
            object! { cost: cost.brief().to_string(), remainder: cost.remainder(modulus).to_string(), isBest: is_best }
        };
        let Towers { of_goal, own, costs } = breakdown::towers(solution);
        let towers = Peg::ALL.map(|peg| {
            option(&costs[peg.index()], costs.iter().min() == Some(&costs[peg.index()]))
        });
        let (once, twice) = Solution::routes(&solution.start, &solution.goal);
        let routes = twice.map(|twice| {
            let [once, twice] =
                [once, twice].map(|path| option(path.length(), path.length() == solution.length()));
            object! { disk: solution.legs[0].gather.size + 1, once: once, twice: twice }
        });
        Ok(
            object! { ofGoal: of_goal, ownTower: own.map(Peg::index), towers: list(towers), routes: routes },
        )
    }

    /// The levels from `highest` down. Empty while the board shows the user's own moves.
    pub fn trace(&self, lowest: usize, highest: usize) -> Array {
        let cursor = self.session.journey().solver_cursor();
        let levels = cursor
            .into_iter()
            .flat_map(|cursor| (lowest..=highest).rev().map(|disk| trace::level(cursor, disk)));
        list(levels.map(|level| {
            object! {
                disk: level.disk,
                from: level.from.index(),
                to: level.to.index(),
                peg: level.peg.index(),
                skipped: level.skipped,
                left: level.left,
            }
        }))
    }

    pub fn map(&self) -> JsValue {
        let depth = map::depth(self.session.solution.start.disks());
        let points: Vec<f32> = map::points(depth).flatten().collect();
        object! {
            depth: depth,
            points: Float32Array::from(&points[..]),
            edges: numbers(map::edges(depth).flatten()),
            path: numbers(map::path(&self.session.solution)),
        }
    }

    #[wasm_bindgen(js_name = nodeLetters)]
    pub fn node_letters(&self, node: usize) -> String {
        map::state_of(node, map::depth(self.session.solution.start.disks())).to_string()
    }
}
