//! The puzzle in a terminal. Type a move as two pegs, such as `A C` or `1 3`.
//!
//! Run it with `cargo run --example play`.

use std::error::Error;
use std::io::{self, BufRead, Write};

use hanoi_lens::{Move, Peg, Solution, State};

fn main() -> Result<(), Box<dyn Error>> {
    play(3, io::stdin().lock(), &mut io::stdout())
}

pub(crate) fn play(
    disks: usize,
    input: impl BufRead,
    out: &mut impl Write,
) -> Result<(), Box<dyn Error>> {
    let (mut state, goal) = (State::tower(disks, Peg::A), State::tower(disks, Peg::C));
    let mut lines = input.lines();
    while state != goal {
        for peg in Peg::ALL {
            write!(out, "{peg} {:?}  ", state.pile(peg).collect::<Vec<_>>())?;
        }
        writeln!(out, "{} to go", Solution::new(state.clone(), goal.clone())?.length())?;
        let Some(line) = lines.next() else { return Ok(()) };
        if let Err(refusal) = make_move(&mut state, &line?) {
            writeln!(out, "{refusal}")?;
        }
    }
    Ok(writeln!(out, "Solved.")?)
}

fn make_move(state: &mut State, line: &str) -> Result<Move, Box<dyn Error>> {
    let (from, to) = line.trim().split_once(' ').ok_or("type two pegs, such as A C")?;
    Ok(state.play(from.parse()?, to.parse()?)?)
}
