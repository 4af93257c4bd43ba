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
        for way in Problem::read(&input, Some(format))?.ways() {
            let (start, goal, length) = (way.start(), way.goal(), way.length());
            writeln!(out, "{format:20} {start} to {goal} in {length} moves")?;
        }
    }
    Ok(())
}
