//! The tables, the recursion and the map. Each gives nothing under rules for which it has no meaning.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::message::Failure;
use super::puzzle::OpenPuzzle;
use super::to_js;
use crate::page::explain::breakdown::{self, CostRow, Stage};
use crate::page::explain::comparisons::{self, Comparisons};
use crate::page::explain::map::{self, Graph};
use crate::page::explain::marks::{self, Mark};
use crate::page::explain::other_rules::{self, CostTable};
use crate::page::explain::recursion::{self, Recursion};
use crate::page::explain::skip::{self, Keyframes, SkipLevel};
use crate::solve::Walk;
use crate::text::expression::parse_modulus;

#[wasm_bindgen]
impl OpenPuzzle {
    pub fn marks(&self) -> Vec<Ts<Mark>> {
        let marks = self.session.way.solution().map(marks::marks).unwrap_or_default();
        marks.into_iter().map(to_js).collect()
    }

    pub fn breakdown(
        &self,
        lowest: usize,
        highest: usize,
        modulus: &str,
    ) -> Result<Option<Vec<Ts<CostRow>>>, Failure> {
        let Some(solution) = self.session.way.solution() else { return Ok(None) };
        let rows = breakdown::rows(solution, lowest..=highest, parse_modulus(modulus)?);
        Ok(Some(rows.into_iter().map(to_js).collect()))
    }

    /// Nothing for a way that was found by search.
    #[wasm_bindgen(js_name = costTable)]
    pub fn cost_table(&self, lowest: usize, highest: usize) -> Option<Ts<CostTable>> {
        other_rules::cost_table(&self.session.way, lowest..=highest).map(to_js)
    }

    /// Goes to the move that a row of the breakdown stands for.
    #[wasm_bindgen(js_name = jumpToRow)]
    pub fn jump_to_row(&mut self, disk: usize, stage: Ts<Stage>) -> Result<(), JsError> {
        if let Some(solution) = self.session.way.solution()
            && let Some(number) = breakdown::move_of(solution, disk, stage.to_rust()?)
        {
            self.session.follow_solver();
            self.session.jump(number, None);
        }
        Ok(())
    }

    pub fn comparisons(&self, modulus: &str) -> Result<Option<Ts<Comparisons>>, Failure> {
        let Some(solution) = self.session.way.solution() else { return Ok(None) };
        Ok(Some(to_js(comparisons::comparisons(solution, parse_modulus(modulus)?))))
    }

    /// Nothing while the board shows the user's own moves, or for a way that was found by search.
    pub fn recursion(&self) -> Option<Ts<Recursion>> {
        let stack = self.session.timeline().solver_walk()?.call_stack()?;
        Some(to_js(recursion::recursion(&stack)))
    }

    /// The levels from `highest` down. Nothing, too, while the board shows the user's own moves.
    pub fn skip(&self, lowest: usize, highest: usize) -> Vec<Ts<SkipLevel>> {
        let Some(cursor) = self.session.timeline().solver_walk().and_then(Walk::cursor) else {
            return Vec::new();
        };
        (lowest..=highest).rev().map(|disk| to_js(skip::level(cursor, disk))).collect()
    }

    /// The skip as an animation, with up to `levels` levels shown one by one.
    pub fn keyframes(&self, levels: usize, rows: usize) -> Option<Ts<Keyframes>> {
        let walk = self.session.timeline().solver_walk()?;
        // Only the classic solver skips in this way.
        walk.cursor()?;
        Some(to_js(skip::keyframes(&walk.call_stack()?, levels, rows)))
    }

    pub fn map(&self) -> Option<Ts<Graph>> {
        Some(to_js(map::graph(self.session.way.program()?.three_pegs()?)))
    }

    #[wasm_bindgen(js_name = nodeLetters)]
    pub fn node_letters(&self, node: usize) -> String {
        map::state_of(node, map::depth(self.session.way.start().disks())).to_string()
    }
}
