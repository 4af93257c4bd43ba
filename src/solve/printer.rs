//! Writing out long lists of moves, by blocks rather than by moves.
//!
//! The text of a sub-tower's transfer depends only on its disks and pegs, so each is written once
//! and then copied. One move in a thousand is left to be formatted.

use std::fmt::{self, Write};

use super::Walk;
use super::program::{Call, Program, Statement};
use crate::board::{Step, Variant};

/// Writes one move, as one line with its end.
pub(crate) type Line = fn(Step, &mut dyn Write) -> fmt::Result;

/// On many pegs a long way has thousands of different blocks, of which the recent ones recur.
const MAX_BLOCKS: usize = 256;

/// The next `count` moves of a walk, or as many as are left.
pub(crate) struct Moves {
    pub(crate) walk: Walk,
    pub(crate) count: u64,
    pub(crate) line: Line,
}

/// The most disks in a block that may use this many pegs: about a thousand moves, so that the few
/// blocks in use stay in the processor's cache.
fn block_disks(variant: Variant, pegs: usize) -> usize {
    match (variant, pegs) {
        (Variant::Classic, ..=3) => 10,
        (Variant::Classic, _) => 10 * pegs - 10,
        _ => 7,
    }
}

/// The text of one call's moves.
struct Block {
    call: Call,
    text: String,
    moves: u64,
}

impl Block {
    fn new(program: &Program, call: Call, line: Line) -> Result<Self, fmt::Error> {
        let mut block = Self { call, text: String::new(), moves: 0 };
        block.add(program, call, line)?;
        Ok(block)
    }

    fn add(&mut self, program: &Program, call: Call, line: Line) -> fmt::Result {
        program.body(call).into_iter().flatten().try_for_each(|statement| match statement {
            Statement::Call(inner) => self.add(program, inner, line),
            Statement::Move(step) => {
                self.moves += 1;
                line(step, &mut self.text)
            }
        })
    }
}

impl fmt::Display for Moves {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { walk, count, line } = self;
        let Some(program) = walk.way.program() else {
            let count = usize::try_from(*count).unwrap_or(usize::MAX);
            return walk.clone().take(count).try_for_each(|step| line(step, out));
        };
        let variant = walk.way.rules().variant();
        let mut statements =
            walk.clone().into_printing_walker().into_statements(|pegs| block_disks(variant, pegs));
        let (mut left, mut blocks) = (*count, Vec::<Block>::new());
        while left > 0 {
            let call = match statements.next() {
                None => break,
                Some(Statement::Call(call)) => call,
                Some(Statement::Move(step)) => {
                    line(step, out)?;
                    left -= 1;
                    continue;
                }
            };
            let known = blocks.iter().rposition(|block| block.call == call);
            if known.is_none() {
                if blocks.len() == MAX_BLOCKS {
                    blocks.clear();
                }
                blocks.push(Block::new(&program, call, *line)?);
            }
            let Block { text, moves, .. } = &blocks[known.unwrap_or(blocks.len() - 1)];
            if *moves > left {
                let mut lines = text.split_inclusive('\n').take(left as usize);
                return lines.try_for_each(|line| out.write_str(line));
            }
            out.write_str(text)?;
            left -= moves;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Random;
    use crate::board::{Position, Rules};
    use crate::solve::Way;

    #[test]
    fn blocks_give_the_text_that_single_steps_give() {
        let mut random = Random::new(13);
        let many = |pegs| Rules::new(Variant::Classic, pegs).unwrap();
        for (rules, disks) in [
            (Rules::CLASSIC, 14),
            (Rules::CLASSIC, 200),
            (Rules::ADJACENT, 10),
            (Rules::CYCLIC, 70),
            (many(4), 90),
            (many(7), 900),
        ] {
            for round in 0..30 {
                let mut end = |is_tower| match is_tower || rules.pegs() > 3 {
                    true => Position::tower(disks, random.below(rules.pegs() as u64), rules.pegs()),
                    false => Position::new((0..disks).map(|_| random.below(3) as u8).collect(), 3),
                };
                let way = Way::between(rules, &end(round % 3 == 0), &end(round % 2 == 0)).unwrap();
                // Anywhere, and just before the end.
                let (bound, near) = (way.length().clone().successor(), 5000.into());
                let back =
                    random.count_below(if round % 5 < 2 { &bound } else { (&bound).min(&near) });
                let (walk, count) =
                    (way.walk_within(way.length().minus(&back)), random.below(9000) as u64);
                let plain: String =
                    walk.clone().take(count as usize).map(|step| format!("{step}\n")).collect();
                assert!(
                    Moves { walk, count, line: |step, out| writeln!(out, "{step}") }.to_string()
                        == plain,
                    "{way:?}"
                );
            }
        }
    }
}
