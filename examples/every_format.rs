//! Makes an input in each format, reads it back, and says how each of its cases is solved.
//!
//! Run it with `cargo run --example every_format`.

use std::error::Error;
use std::io::{self, Write};

use hanoi_lens::{Format, Problem};

const DISKS: usize = 6;
const SEED: u64 = 1;

fn main() -> Result<(), Box<dyn Error>> {
    survey(&mut io::stdout())
}

pub(crate) fn survey(out: &mut impl Write) -> Result<(), Box<dyn Error>> {
    for &format in Format::all() {
        let input = format.generate(DISKS, SEED)?;
        for solution in Problem::read(&input, Some(format))?.solutions() {
            let (start, goal, length) = (solution.start(), solution.goal(), solution.length());
            writeln!(out, "{format:16} {start} to {goal} in {length} moves")?;
        }
    }
    Ok(())
}
