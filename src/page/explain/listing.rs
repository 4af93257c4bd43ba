//! The text of the recursive program, as the page shows it.

use serde::Serialize;
use tsify::Tsify;

use super::open_calls::ENTERED;
use crate::board::Variant;
use crate::solve::program::{Call, Frame, Program, Statement};

/// A comment on a line. The page has the words.
#[derive(Clone, Copy, Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Remark {
    BaseCase,
    Stays,
    ThirdPeg,
    Neighbours,
    NextPeg,
    ShorterRoute,
    BestSplit,
}

#[derive(Debug, Serialize, Tsify)]
pub struct CodeLine {
    pub(crate) code: String,
    remark: Option<Remark>,
    /// What should stand in place of a faulty line, whose `code` is empty if it is missing.
    pub(crate) right: Option<String>,
    #[serde(skip)]
    routine: Routine,
    #[serde(skip)]
    role: Role,
}

impl CodeLine {
    /// A line of a faulty program, which finds its lit lines by itself.
    pub(super) fn beside(code: String, right: Option<String>) -> Self {
        Self { code, remark: None, right, routine: Routine::Hanoi, role: Role::Never }
    }
}

/// A routine is named for where its disks lie when it begins and when it returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Routine {
    /// From the start to the goal.
    Solve,
    /// From the start to a tower.
    Gather,
    /// From a tower to the goal.
    Scatter,
    /// From a tower to a tower.
    Hanoi,
}

impl Routine {
    pub(super) fn of(call: Call) -> Self {
        match (call.from.peg(), call.to.peg()) {
            (None, None) => Self::Solve,
            (None, Some(_)) => Self::Gather,
            (Some(_), None) => Self::Scatter,
            (Some(_), Some(_)) => Self::Hanoi,
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Solve => "solve",
            Self::Gather => "gather",
            Self::Scatter => "scatter",
            Self::Hanoi => "hanoi",
        }
    }
}

/// When a line is lit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Role {
    Heading,
    BaseCase,
    /// At this line of a body that has this many moves.
    Runs {
        moves: usize,
        line: u8,
    },
    Never,
}

/// Every routine that the program can call, outermost first.
pub(crate) fn listing(program: &Program) -> Vec<CodeLine> {
    let Program::ThreePegs(program) = program else { return many_pegs() };
    let routines: &[Routine] = match Routine::of(program.root) {
        Routine::Solve => &[Routine::Solve, Routine::Gather, Routine::Scatter, Routine::Hanoi],
        Routine::Gather => &[Routine::Gather, Routine::Hanoi],
        Routine::Scatter => &[Routine::Scatter, Routine::Hanoi],
        Routine::Hanoi => &[Routine::Hanoi],
    };
    routines.iter().flat_map(|&routine| three_pegs(routine, program.rules.variant())).collect()
}

/// Which line of `listing` an open call has reached.
pub(crate) fn line_of(listing: &[CodeLine], program: &Program, frame: Frame) -> Option<usize> {
    let Frame { call, line } = frame;
    let role = match (program, call.disks()) {
        (Program::ThreePegs(_), 0) => Role::BaseCase,
        _ if line == ENTERED => Role::Heading,
        (Program::FrameStewart(_), 1) => Role::BaseCase,
        (Program::FrameStewart(_), _) => Role::Runs { moves: 1, line },
        (Program::ThreePegs(_), _) => {
            let body = program.body(call).into_iter().flatten();
            Role::Runs { moves: body.filter_map(Statement::as_move).count(), line }
        }
    };
    listing.iter().position(|text| text.routine == Routine::of(call) && text.role == role)
}

fn many_pegs() -> Vec<CodeLine> {
    let runs = |line| Role::Runs { moves: 1, line };
    let lines = [
        ("hanoi(n, from, to, spares):", None, Role::Heading),
        ("  if n = 1: move from → to; return", Some(Remark::BaseCase), Role::BaseCase),
        ("  k = split(n, spares)", Some(Remark::BestSplit), Role::Never),
        ("  via, rest = spares[0], spares[1:]", None, Role::Never),
        ("  hanoi(k, from, via, rest + to)", None, runs(0)),
        ("  if n−k = 1: move from → to", None, runs(1)),
        ("  else: hanoi(n−k, from, to, rest)", None, runs(2)),
        ("  hanoi(k, via, to, rest + from)", None, runs(4)),
    ];
    let routine = Routine::Hanoi;
    lines
        .map(|(code, remark, role)| CodeLine {
            code: code.into(),
            remark,
            right: None,
            routine,
            role,
        })
        .into()
}

fn three_pegs(routine: Routine, variant: Variant) -> Vec<CodeLine> {
    let mut lines = Vec::new();
    let mut write = |indent: usize, code: &str, remark, role| {
        lines.push(CodeLine {
            code: "  ".repeat(indent) + code,
            remark,
            right: None,
            routine,
            role,
        });
    };
    let runs = |moves, line| Role::Runs { moves, line };
    let is_from_start = matches!(routine, Routine::Solve | Routine::Gather);
    let is_to_goal = matches!(routine, Routine::Solve | Routine::Scatter);
    let (name, ends) = (
        routine.name(),
        match routine {
            Routine::Solve => "start, goal",
            Routine::Gather => "start, to",
            Routine::Scatter => "from, goal",
            Routine::Hanoi => "from, to, via",
        },
    );

    write(0, &format!("{name}(n, {ends}):"), None, Role::Heading);
    write(1, "if n = 0: return", Some(Remark::BaseCase), Role::BaseCase);
    if is_from_start {
        write(1, "from = start[n]", None, Role::Never);
    }
    if is_to_goal {
        write(1, "to = goal[n]", None, Role::Never);
    }
    if routine != Routine::Hanoi {
        write(1, "if from = to:", Some(Remark::Stays), Role::Never);
        write(2, &format!("return {name}(n−1, {ends})"), None, runs(0, 0));
        write(1, "via = third(from, to)", Some(Remark::ThirdPeg), Role::Never);
    }

    let clear = |peg, spare| {
        if is_from_start {
            format!("gather(n−1, start, {peg})")
        } else {
            format!("hanoi(n−1, from, {peg}, {spare})")
        }
    };
    let finish = |peg, spare| {
        if is_to_goal {
            format!("scatter(n−1, {peg}, goal)")
        } else {
            format!("hanoi(n−1, {peg}, to, {spare})")
        }
    };
    let condition = match variant {
        Variant::Adjacent => Some(("if via ≠ B:", Remark::Neighbours)),
        Variant::Cyclic => Some(("if to = next(from):", Remark::NextPeg)),
        Variant::Classic if routine == Routine::Solve => {
            Some(("if once ≤ twice:", Remark::ShorterRoute))
        }
        Variant::Classic => None,
    };
    if let Some((code, remark)) = condition {
        write(1, code, Some(remark), Role::Never);
    }
    let indent = 1 + usize::from(condition.is_some());
    write(indent, &clear("via", "to"), None, runs(1, 0));
    write(indent, "move n: from → to", None, runs(1, 1));
    write(indent, &finish("via", "from"), None, runs(1, 4));
    if condition.is_some() {
        write(1, "else:", None, Role::Never);
        write(2, &clear("to", "via"), None, runs(2, 0));
        write(2, "move n: from → via", None, runs(2, 1));
        write(2, "hanoi(n−1, to, from, via)", None, runs(2, 2));
        write(2, "move n: via → to", None, runs(2, 3));
        write(2, &finish("from", "via"), None, runs(2, 4));
    }
    lines
}
