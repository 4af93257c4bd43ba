//! The moves that the page plays: some of the user's own, and then the shortest way on.

use serde::Serialize;
use tsify::Tsify;

use crate::base::count::Count;
use crate::board::{Position, Step};
use crate::solve::{Unconverted, Walk, Way};

/// Where the first moves of a timeline come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum MoveSource {
    /// The timeline is the puzzle's own solution.
    Solver,
    Hand,
    /// A checked list's. The timeline ends where its legal moves do.
    List,
}

/// A move in four bytes, since a list may hold sixteen million.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PackedMove(pub(crate) u32);

impl PackedMove {
    pub(crate) fn new(step: Step, is_by_hand: bool) -> Self {
        Self((step.disk << 7 | step.from << 4 | step.to << 1) as u32 | u32::from(is_by_hand))
    }

    pub(crate) fn step(self) -> Step {
        let bits = self.0 as usize;
        Step { disk: bits >> 7, from: bits >> 4 & 7, to: bits >> 1 & 7 }
    }

    /// False for a move that the user let the solver make.
    pub(crate) fn is_by_hand(self) -> bool {
        self.0 & 1 == 1
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Timeline {
    pub(crate) source: MoveSource,
    pub(crate) origin: Position,
    pub(crate) own: Vec<PackedMove>,
    /// How many of `own` have been made, and the position after them.
    own_made: usize,
    own_position: Position,
    /// Along the way that follows `own`, if one is known. It stays at its start until then.
    rest: Option<Walk>,
    made: Count,
    length: Count,
}

impl Timeline {
    /// Placed at its `origin`. The `own` moves must be legal, and lead to where `rest` starts.
    pub(crate) fn new(
        source: MoveSource,
        origin: Position,
        own: Vec<PackedMove>,
        rest: Option<&Way>,
    ) -> Self {
        let length = Count::from(own.len() as u64).plus(rest.map_or(&Count::ZERO, Way::length));
        Self {
            source,
            own_position: origin.clone(),
            origin,
            own,
            own_made: 0,
            rest: rest.map(Way::walk),
            made: Count::ZERO,
            length,
        }
    }

    pub(crate) fn shortest(way: &Way) -> Self {
        Self::new(MoveSource::Solver, way.start().clone(), Vec::new(), Some(way))
    }

    pub(crate) fn made(&self) -> &Count {
        &self.made
    }

    pub(crate) fn length(&self) -> &Count {
        &self.length
    }

    pub(crate) fn own_moves_made(&self) -> &[PackedMove] {
        &self.own[..self.own_made]
    }

    /// The walk along the shortest way on, once the user's own moves have all been made.
    pub(crate) fn rest(&self) -> Option<&Walk> {
        if self.own_made == self.own.len() { self.rest.as_ref() } else { None }
    }

    /// False for a game from which no way on is known, so that its length is only that so far.
    pub(crate) fn has_known_end(&self) -> bool {
        self.source != MoveSource::Hand || self.rest.is_some()
    }

    /// The walk along the puzzle's own solution, if that is the timeline.
    pub(crate) fn solver_walk(&self) -> Option<&Walk> {
        if self.source == MoveSource::Solver { self.rest() } else { None }
    }

    pub(crate) fn position(&self) -> &Position {
        self.rest().map_or(&self.own_position, Walk::position)
    }

    pub(crate) fn last_move(&self) -> Option<Step> {
        let own = || self.own_moves_made().last().map(|own| own.step());
        self.rest().and_then(Walk::last_move).or_else(own)
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.own_made == self.own.len() && self.rest.as_ref().is_none_or(Walk::is_at_end)
    }

    /// Steps, and returns the move as it is seen: reversed when going back.
    #[inline]
    pub(crate) fn step(&mut self, forward: bool) -> Option<Step> {
        if forward {
            let made = self.step_own(true).or_else(|| self.rest.as_mut()?.step_forward())?;
            self.made.increment();
            Some(made)
        } else {
            let undone = self.rest.as_mut().and_then(Walk::step_back).map(Step::reversed);
            let made = undone.or_else(|| self.step_own(false))?;
            self.made.decrement();
            Some(made)
        }
    }

    #[inline(always)]
    fn step_own(&mut self, forward: bool) -> Option<Step> {
        let made = if forward {
            self.own.get(self.own_made)?.step()
        } else {
            self.own_moves_made().last()?.step().reversed()
        };
        self.own_made = if forward { self.own_made + 1 } else { self.own_made - 1 };
        self.own_position.place(made.disk, made.to);
        Some(made)
    }

    /// The shortest way to the goal of `way` from a `position` that is a few moves off this timeline.
    pub(super) fn way_from(&self, position: &Position, way: &Way) -> Option<Way> {
        match &self.rest {
            Some(rest) => rest.way_from(position),
            None => way.walk().way_from(position),
        }
    }

    /// Fails with the change of base that [`Self::seek`] needs, if that would hold up the page.
    pub(super) fn check_quick_to_seek(&self, moves: &Count) -> Result<(), Unconverted> {
        let on_rest = moves.offset_by(-(self.own.len() as i64));
        self.rest.as_ref().map_or(Ok(()), |rest| rest.check_quick_to_seek(&on_rest))
    }

    /// Goes to the position after `moves` moves, or to the end if that is past it.
    pub(crate) fn seek(&mut self, moves: Count) {
        self.made = if moves > self.length { self.length.clone() } else { moves };
        let own = self.made.saturating_usize().min(self.own.len());
        self.seek_own(own);
        if let Some(rest) = &mut self.rest {
            rest.seek(self.made.minus(&(own as u64).into()));
        }
    }

    /// Only a disk's last move counts, so the others are passed over with no change to the board.
    fn seek_own(&mut self, wanted: usize) {
        let forward = wanted > self.own_made;
        let passed = &self.own[wanted.min(self.own_made)..wanted.max(self.own_made)];
        let mut settled = vec![false; self.origin.disks() + 1];
        for index in 0..passed.len() {
            let step = passed[if forward { passed.len() - 1 - index } else { index }].step();
            if !std::mem::replace(&mut settled[step.disk], true) {
                self.own_position.place(step.disk, if forward { step.to } else { step.from });
            }
        }
        self.own_made = wanted;
    }
}
