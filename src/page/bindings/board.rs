//! The start, the goal and the current position: as pictures, as letters, and edited.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::puzzle::OpenPuzzle;
use super::to_js;
use crate::board::Position;
use crate::page::explain::board::Picture;
use crate::page::explain::map;

#[wasm_bindgen]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PositionName {
    Start = "start",
    Goal = "goal",
    Current = "current",
}

#[wasm_bindgen]
impl OpenPuzzle {
    /// In about `rows` bars a peg.
    pub fn picture(&mut self, which: PositionName, rows: usize) -> Ts<Picture> {
        to_js(match which {
            PositionName::Current => self.session.picture(rows),
            _ => Picture::new(self.end(which), self.session.way.rules(), rows),
        })
    }

    /// The letters, or past `most` disks a tower's short spelling; nothing if there is neither.
    pub fn letters(&self, which: PositionName, most: usize) -> Option<String> {
        self.end(which).short_text(most)
    }

    /// The puzzle's text with one disk of the start or the goal on another peg.
    #[wasm_bindgen(js_name = withDisk)]
    pub fn with_disk(&self, end: PositionName, disk: usize, to: usize) -> String {
        self.session
            .edited(end == PositionName::Goal, |end| end.place(disk.clamp(1, end.disks()), to))
    }

    /// The puzzle's text with the start or the goal at a node of a map that shows every disk.
    #[wasm_bindgen(js_name = withNode)]
    pub fn with_node(&self, end: PositionName, node: usize) -> String {
        self.session
            .edited(end == PositionName::Goal, |end| *end = map::state_of(node, end.disks()).into())
    }

    fn end(&self, which: PositionName) -> &Position {
        match which {
            PositionName::Start => self.session.way.start(),
            PositionName::Goal => self.session.way.goal(),
            _ => self.session.timeline().position(),
        }
    }
}
