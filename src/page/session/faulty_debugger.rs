//! Stepping through the program that prints a checked list, while the board plays that list.

use super::Session;
use crate::cause::search::FaultyProgram;
use crate::page::explain::block::Block;
use crate::page::explain::faulty_run::{FaultyRun, event_of_move};

impl Session {
    /// `None` unless the board shows a list whose program was found.
    pub(crate) fn faulty_run(&self) -> Option<FaultyRun> {
        let found = self.faulty?;
        let at_move = || event_of_move(found, self.timeline.own_moves_made().len());
        Some(FaultyRun::after(found, self.faulty_pause.unwrap_or_else(at_move)))
    }

    pub(crate) fn faulty_program(&self) -> Option<FaultyProgram> {
        self.faulty
    }

    pub(crate) fn faulty_pause(&self) -> Option<usize> {
        self.faulty_pause
    }

    /// Goes to the event that `choose` gives, and returns what moved, if that was one disk. The
    /// program runs on past an illegal move, before which the board stays. `None` if there is no
    /// faulty program.
    pub(crate) fn step_faulty(
        &mut self,
        choose: impl Fn(&FaultyRun) -> usize,
    ) -> Option<Option<Block>> {
        let run = self.faulty_run()?;
        let events = choose(&run).min(run.end());
        let wanted = FaultyRun::after(run.found, events).moves.min(self.timeline.own.len());
        let made = self.timeline.own_moves_made().len();
        let moved = match wanted.abs_diff(made) {
            0 => None,
            1 => self.step(wanted > made, 1),
            _ => {
                self.jump((wanted as u64).into());
                None
            }
        };
        self.faulty_pause = Some(events);
        Some(moved.map(Block::from))
    }
}
