//! The start, the goal and the current position: as pictures, as letters, and edited.

use js_sys::Uint32Array;
use wasm_bindgen::prelude::*;

use super::puzzle::OpenPuzzle;
use super::shape::shapes;
use crate::board::{Position, Rules, Variant};
use crate::page::explain::board::Bands;
use crate::page::explain::map;

#[wasm_bindgen]
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Which {
    Start = "start",
    Goal = "goal",
    Current = "current",
}

shapes! {
    /// A position, ready to draw.
    struct Picture as "Picture" {
        disks: usize,
        pegs: usize,
        rules: Variant,
        /// The disks up to this one are drawn singly, and the others in bands of `perBand` sizes.
        loose: usize,
        perBand: usize,
        /// Three numbers a slab, bottom first: its peg, its band's largest disk and its count.
        slabs: Uint32Array,
    }
}

pub(super) fn numbers(values: impl IntoIterator<Item = usize>) -> Uint32Array {
    values.into_iter().map(|value| value as u32).collect::<Vec<_>>()[..].into()
}

pub(super) fn picture(bands: &Bands, position: &Position, rules: Rules) -> Picture {
    let slabs = bands.slabs(position).flat_map(|slab| [slab.peg, slab.largest, slab.count]);
    let (loose, disks) = (bands.loose, position.disks());
    Picture {
        disks,
        pegs: rules.pegs(),
        rules: rules.variant(),
        loose,
        perBand: bands.per_band,
        slabs: numbers(slabs),
    }
}

#[wasm_bindgen]
impl OpenPuzzle {
    /// In about `rows` slabs a peg.
    pub fn picture(&mut self, which: Which, rows: usize) -> Picture {
        let rules = self.session.way.rules();
        if which == Which::Current {
            let (bands, position) = self.session.bands(rows);
            return picture(bands, position, rules);
        }
        picture(&Bands::new(self.end(which), rows), self.end(which), rules)
    }

    /// The letters, or past `most` disks a tower's short spelling; nothing if there is neither.
    pub fn letters(&self, which: Which, most: usize) -> Option<String> {
        self.end(which).spelled(most)
    }

    /// The puzzle's text with one disk of the start or the goal on another peg.
    #[wasm_bindgen(js_name = withDisk)]
    pub fn with_disk(&self, end: Which, disk: usize, to: usize) -> String {
        self.session.edited(end == Which::Goal, |end| end.place(disk.clamp(1, end.disks()), to))
    }

    /// The puzzle's text with the start or the goal at a node of a map that shows every disk.
    #[wasm_bindgen(js_name = withNode)]
    pub fn with_node(&self, end: Which, node: usize) -> String {
        self.session
            .edited(end == Which::Goal, |end| *end = map::state_of(node, end.disks()).into())
    }

    fn end(&self, which: Which) -> &Position {
        match which {
            Which::Start => self.session.way.start(),
            Which::Goal => self.session.way.goal(),
            _ => self.session.timeline().position(),
        }
    }
}
