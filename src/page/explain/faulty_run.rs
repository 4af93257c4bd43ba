//! A faulty program, some way into its run. A call, a move and a return are each one event, and
//! every call on so many disks has as many events. So their count alone says which calls are open.

use super::open_calls::{ENTERED, Event, Stack, count_while};
use crate::cause::search::FaultyProgram;
use crate::solve::program::{Body, Call, Frame, Statement};

/// More than any list within the limit on moves has. Counts stop growing here, so that no sum of a
/// few overflows.
const MANY: usize = 1 << 29;

#[derive(Clone, Copy)]
struct Size {
    events: usize,
    moves: usize,
}

pub(crate) struct FaultyRun {
    pub(crate) found: FaultyProgram,
    /// That of a call, by its number of disks.
    sizes: Vec<Size>,
    /// How many events have happened, and how many of them were moves.
    pub(crate) events: usize,
    pub(crate) moves: usize,
    /// Each open call, and the event that began it.
    open: Vec<(Frame, usize)>,
    last_event: Event,
}

/// The event that is the move with this `number`, or the last move that the user listed. For 0, it
/// is 0.
pub(crate) fn event_of_move(found: FaultyProgram, number: usize) -> usize {
    count_while(MANY, |events| FaultyRun::after(found, events).moves < number.min(found.moves))
}

impl FaultyRun {
    pub(crate) fn after(found: FaultyProgram, events: usize) -> Self {
        let (sizes, open, last_event) = (Vec::new(), Vec::new(), Event::NotBegun);
        let mut run = Self { found, sizes, events, moves: 0, open, last_event };
        for largest in 0..=found.tower.disks as u32 {
            let body = found.program().body(Call { largest, ..run.root() });
            let add = |sum: Size, size: Size| Size {
                events: (sum.events + size.events).min(MANY),
                moves: (sum.moves + size.moves).min(MANY),
            };
            let sizes = body.into_iter().flatten().map(|statement| run.size(statement));
            let size = sizes.fold(Size { events: 2, moves: 0 }, add);
            run.sizes.push(size);
        }
        run.events = events.min(run.size(Statement::Call(run.root())).events);
        let mut next = (events > 0).then(|| (run.root(), 1));
        while let Some((call, began)) = next {
            next = run.enter(call, began);
        }
        run
    }

    fn size(&self, statement: Statement) -> Size {
        statement.as_call().map_or(Size { events: 1, moves: 1 }, |call| self.sizes[call.disks()])
    }

    /// The lines of a call that `began` at that event, each with its own first event.
    fn lines(&self, call: Call, began: usize) -> impl Iterator<Item = (u8, Statement, usize)> {
        let mut next = began + 1;
        self.found.program().body(call).into_iter().zip(0..).filter_map(move |(statement, line)| {
            let first = next;
            next += self.size(statement?).events;
            Some((line, statement?, first))
        })
    }

    /// Runs a call that holds the last event, and gives the inner call that holds it, if one does.
    fn enter(&mut self, call: Call, began: usize) -> Option<(Call, usize)> {
        if self.events == self.end_of(call, began) {
            self.moves += self.sizes[call.disks()].moves;
            self.last_event = Event::Returned(call);
            return None;
        }
        let begun: Vec<_> = self.lines(call, began).filter(|it| it.2 <= self.events).collect();
        self.open.push((Frame { call, line: begun.last().map_or(ENTERED, |it| it.0) }, began));
        let Some((&(_, statement, first), done)) = begun.split_last() else {
            self.last_event = Event::Called(call);
            return None;
        };
        self.moves += done.iter().map(|it| self.size(it.1).moves).sum::<usize>();
        if statement.as_move().is_some() {
            (self.moves, self.last_event) = (self.moves + 1, Event::Moved);
        }
        Some((statement.as_call()?, first))
    }

    /// The event at which a call returns.
    fn end_of(&self, call: Call, began: usize) -> usize {
        began + self.sizes[call.disks()].events - 1
    }

    /// The last event. Of a list that was cut short, nothing is known past its last move.
    pub(crate) fn end(&self) -> usize {
        match self.found.is_cut_short {
            true => event_of_move(self.found, self.found.moves),
            false => self.end_of(self.root(), 1),
        }
    }

    pub(crate) fn next(&self) -> usize {
        self.events + 1
    }

    pub(crate) fn previous(&self) -> usize {
        self.events.saturating_sub(1)
    }

    /// The return of the call that has just begun, or else the end of the next line.
    pub(crate) fn over(&self) -> usize {
        let ahead = Self::after(self.found, self.next());
        let just_called =
            [self, &ahead].into_iter().find(|it| matches!(it.last_event, Event::Called(_)));
        just_called.map_or(ahead.events, Self::out)
    }

    /// The return of the innermost call.
    pub(crate) fn out(&self) -> usize {
        let (call, began) = self.open_call(self.open.len().saturating_sub(1));
        self.end_of(call, began)
    }

    /// The beginning of the open call at `depth`, or of what lies down `lines` from it.
    pub(crate) fn event_of_line(&self, depth: usize, lines: &[u8]) -> usize {
        let (mut call, mut event) = self.open_call(depth);
        for &line in lines {
            let Some((_, statement, first)) = self.lines(call, event).find(|it| it.0 == line)
            else {
                break;
            };
            let Statement::Call(inner) = statement else { return first };
            (call, event) = (inner, first);
        }
        event
    }

    /// With the event that began it. If none is open, it is the outermost.
    fn open_call(&self, depth: usize) -> (Call, usize) {
        self.open.get(depth).map_or((self.root(), 1), |&(frame, began)| (frame.call, began))
    }
}

impl Stack for FaultyRun {
    fn root(&self) -> Call {
        self.found.program().top_call(self.found.tower)
    }

    fn body(&self, call: Call) -> Body {
        let has_disks = |it: &Statement| it.as_call().is_none_or(|call| call.disks() > 0);
        self.found.program().body(call).map(|statement| statement.filter(has_disks))
    }

    fn depth(&self) -> usize {
        self.open.len()
    }

    fn frame(&self, depth: usize) -> Frame {
        self.open[depth].0
    }

    fn last_event(&self) -> Event {
        self.last_event
    }
}
