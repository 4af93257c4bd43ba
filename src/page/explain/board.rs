//! The piles as a list of bars that fits a canvas, however many disks there are.

use serde::Serialize;
use tsify::Tsify;

use crate::board::{MAX_PEGS, Position, Rules, Step, Variant};
use crate::page::typed_array;

/// With too many disks to draw, this many of the smallest are still drawn one by one. They make
/// all but one move in 256, so the animation stays as lively at a million disks as at eight.
const MIN_DRAWN_SINGLY: usize = 8;

/// `count` disks on one peg, drawn as one shape as wide as disk `largest`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bar {
    pub(crate) peg: usize,
    pub(crate) largest: usize,
    pub(crate) count: usize,
}

/// A position, ready to draw.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Picture {
    disks: usize,
    pegs: usize,
    rules: Variant,
    /// The disks up to this one are drawn singly, and the others in bands of `perBand` sizes.
    drawn_singly: usize,
    per_band: usize,
    /// Three numbers a bar, bottom first: its peg, its band's largest disk and its count.
    #[serde(serialize_with = "typed_array::uint32")]
    #[tsify(type = "Uint32Array")]
    bars: Vec<u32>,
}

impl Picture {
    /// For a canvas with room for `rows` distinguishable rows.
    pub(crate) fn new(position: &Position, rules: Rules, rows: usize) -> Self {
        Bands::new(position, rows).picture(position, rules)
    }
}

/// How many disks of each band of sizes are on each peg, kept up to date move by move.
#[derive(Clone, Debug)]
pub(crate) struct Bands {
    pub(crate) rows: usize,
    /// The disks up to this one are drawn singly.
    drawn_singly: usize,
    per_band: usize,
    counts: Vec<[usize; MAX_PEGS]>,
}

impl Bands {
    /// For a canvas with room for `rows` distinguishable rows.
    pub(crate) fn new(position: &Position, rows: usize) -> Self {
        let disks = position.disks();
        let drawn_singly =
            if disks <= rows.max(MIN_DRAWN_SINGLY) { disks } else { MIN_DRAWN_SINGLY };
        let per_band = (disks - drawn_singly).div_ceil(rows.max(1)).max(1);
        let band = |below: usize| position.count_by_peg(below + 1..=disks.min(below + per_band));
        Self {
            rows,
            drawn_singly,
            per_band,
            counts: (drawn_singly..disks).step_by(per_band).map(band).collect(),
        }
    }

    #[inline]
    pub(crate) fn follow(&mut self, made: Step) {
        if made.disk > self.drawn_singly {
            let counts = &mut self.counts[(made.disk - self.drawn_singly - 1) / self.per_band];
            counts[made.from] -= 1;
            counts[made.to] += 1;
        }
    }

    /// `position` must be the one that the bands have followed.
    pub(crate) fn picture(&self, position: &Position, rules: Rules) -> Picture {
        let bars = self.bars(position).flat_map(|bar| [bar.peg, bar.largest, bar.count]);
        Picture {
            disks: position.disks(),
            pegs: rules.pegs(),
            rules: rules.variant(),
            drawn_singly: self.drawn_singly,
            per_band: self.per_band,
            bars: bars.map(|number| number as u32).collect(),
        }
    }

    /// Largest first, so each bar lies on the earlier ones of its peg.
    pub(crate) fn bars(&self, position: &Position) -> impl Iterator<Item = Bar> {
        let bands = self.counts.iter().enumerate().rev().flat_map(move |(index, counts)| {
            let largest = position.disks().min(self.drawn_singly + (index + 1) * self.per_band);
            (0..MAX_PEGS).map(move |peg| Bar { peg, largest, count: counts[peg] })
        });
        let drawn_singly = (1..=self.drawn_singly).rev().map(|disk| Bar {
            peg: position.peg_of(disk),
            largest: disk,
            count: 1,
        });
        bands.filter(|bar| bar.count > 0).chain(drawn_singly)
    }
}
