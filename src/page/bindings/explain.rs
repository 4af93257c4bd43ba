//! The tables, the recursion and the map. Each gives nothing under rules for which it has no meaning.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::message::Failure;
use super::puzzle::OpenPuzzle;
use super::to_js;
use crate::page::explain::breakdown::{self, CostRow, Stage};
use crate::page::explain::comparisons::{self, Comparisons};
use crate::page::explain::map::{self, Graph};
use crate::page::explain::marks::{self, Mark};
use crate::page::explain::other_rules::{self, Shares};
use crate::page::explain::recursion::{self, Recursion};
use crate::page::explain::skip::{self, Shots, SkipLevel};
use crate::text::expression::parse_modulus;

#[derive(Serialize, Tsify)]
pub struct Marks {
    marks: Vec<Mark>,
}

#[derive(Serialize, Tsify)]
pub struct Breakdown {
    rows: Vec<CostRow>,
}

#[derive(Serialize, Tsify)]
pub struct Skip {
    levels: Vec<SkipLevel>,
}

#[wasm_bindgen]
impl OpenPuzzle {
    pub fn marks(&self) -> Ts<Marks> {
        to_js(Marks { marks: self.session.way.solution().map(marks::marks).unwrap_or_default() })
    }

    pub fn breakdown(
        &self,
        lowest: usize,
        highest: usize,
        modulus: &str,
    ) -> Result<Option<Ts<Breakdown>>, Failure> {
        let Some(solution) = self.session.way.solution() else { return Ok(None) };
        let rows = breakdown::rows(solution, lowest..=highest, parse_modulus(modulus)?);
        Ok(Some(to_js(Breakdown { rows })))
    }

    /// Nothing for a way that was found by search.
    pub fn shares(&self, lowest: usize, highest: usize) -> Option<Ts<Shares>> {
        other_rules::shares(&self.session.way, lowest..=highest).map(to_js)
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
    pub fn skip(&self, lowest: usize, highest: usize) -> Option<Ts<Skip>> {
        let cursor = self.session.timeline().solver_walk()?.cursor()?;
        let levels = (lowest..=highest).rev().map(|disk| skip::level(cursor, disk));
        Some(to_js(Skip { levels: levels.collect() }))
    }

    /// The skip as an animation, with up to `levels` levels shown one by one.
    pub fn shots(&self, levels: usize, rows: usize) -> Option<Ts<Shots>> {
        let walk = self.session.timeline().solver_walk()?;
        walk.cursor()?;
        Some(to_js(skip::shots(&walk.call_stack()?, levels, rows)))
    }

    pub fn map(&self) -> Option<Ts<Graph>> {
        Some(to_js(map::graph(self.session.way.program()?.three_pegs()?)))
    }

    #[wasm_bindgen(js_name = nodeLetters)]
    pub fn node_letters(&self, node: usize) -> String {
        map::state_of(node, map::depth(self.session.way.start().disks())).to_string()
    }
}
