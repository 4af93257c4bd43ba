//! The faulty program's debugger, against a plain recursion that writes down each event.

use super::faulty_run::{FaultyRun, event_of_move};
use super::mistake::{faulty_line_of, faulty_listing};
use super::open_calls::{Event, Stack};
use crate::Problem;
use crate::cause::textbook::{PROGRAMS, Textbook, Tower};
use crate::solve::program::{Call, Statement};

/// Each event, the calls that are open after it, and the moves that have been printed.
#[derive(Default)]
struct Trace {
    events: Vec<(Event, Vec<Call>, usize)>,
    open: Vec<Call>,
    lines: Vec<String>,
}

impl Trace {
    fn note(&mut self, event: Event) {
        self.events.push((event, self.open.clone(), self.lines.len()));
    }

    fn run(&mut self, program: &Textbook, call: Call) {
        self.open.push(call);
        self.note(Event::Called(call));
        for statement in program.body(call).into_iter().flatten() {
            match statement {
                Statement::Call(inner) => self.run(program, inner),
                Statement::Move(step) => {
                    let (from, to) = step.letters();
                    self.lines.push(format!("disk {} from {from} to {to}\n", step.disk));
                    self.note(Event::Moved);
                }
            }
        }
        self.open.pop();
        self.note(Event::Returned(call));
    }
}

fn trace(program: &Textbook, tower: Tower) -> Trace {
    let mut trace = Trace::default();
    trace.note(Event::NotBegun);
    trace.run(program, program.top_call(tower));
    trace
}

#[test]
fn every_event_of_every_program_is_where_a_plain_run_has_it() {
    let (tower, problem) =
        (Tower { disks: 3, from: 0, to: 2 }, Problem::read("AAA", None).unwrap());
    let verdicts = PROGRAMS.iter().map(|it| problem.check(trace(it, tower).lines.concat()));
    let found: Vec<_> = verdicts.filter_map(|verdict| verdict.ok()?.program).collect();
    assert!(found.len() > 500);
    for found in found {
        let (events, listing) = (trace(found.program(), tower).events, faulty_listing(found));
        assert!(listing.iter().any(|line| line.right.is_some()));
        for (index, (event, open, moves)) in events.iter().enumerate() {
            let run = FaultyRun::after(found, index);
            let calls: Vec<_> = (0..run.depth()).map(|depth| run.frame(depth).call).collect();
            assert_eq!((run.last_event(), &calls, run.moves), (*event, open, *moves));
            assert_eq!(run.end(), events.len() - 1);
            let lit = &listing[faulty_line_of(found, run.innermost())].code;
            let shallower =
                |depth| (index + 1..events.len()).find(|&at| events[at].1.len() < depth);
            match event {
                Event::Moved => {
                    assert!(lit.contains("move") && event_of_move(found, *moves) == index)
                }
                Event::Called(_) => {
                    assert_eq!(Some(run.over()), shallower(open.len()));
                    assert_eq!(run.event_of_line(open.len() - 1, &[]), index);
                }
                Event::Returned(_) if !open.is_empty() => {
                    assert!(lit.starts_with("  hanoi(n−1"), "{lit}");
                    assert_eq!(Some(run.over()), shallower(open.len() + 1));
                }
                _ => assert!(lit.starts_with("hanoi(3"), "{lit}"),
            }
            assert!(open.is_empty() || Some(run.out()) == shallower(open.len()));
        }
    }
}
