//! Stepping through the recursion. A step returns what it moved, if that was one block.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::puzzle::OpenPuzzle;
use super::to_js;
use super::worker::Declined;
use crate::page::explain::block::Block;

#[wasm_bindgen]
impl OpenPuzzle {
    #[wasm_bindgen(js_name = stepInto)]
    pub fn step_into(&mut self) -> Option<Ts<Block>> {
        self.session.step_into().map(to_js)
    }

    #[wasm_bindgen(js_name = stepOver)]
    pub fn step_over(&mut self) -> Result<Option<Ts<Block>>, Declined> {
        Ok(self.session.step_over()?.map(to_js))
    }

    #[wasm_bindgen(js_name = stepOut)]
    pub fn step_out(&mut self) -> Result<(), Declined> {
        Ok(self.session.step_out()?)
    }

    /// Goes to the open call at `depth` as it begins, and from there down `lines`.
    #[wasm_bindgen(js_name = goToLine)]
    pub fn go_to_line(&mut self, depth: usize, lines: &[u8]) -> Result<(), Declined> {
        Ok(self.session.go_to_line(depth, lines)?)
    }

    #[wasm_bindgen(js_name = endPause)]
    pub fn end_pause(&mut self) {
        self.session.end_pause();
    }
}
