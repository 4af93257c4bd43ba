//! The text of the recursive program, as the page shows it.

use serde::Serialize;
use tsify::Tsify;

use crate::board::Variant;
use crate::solve::program::{Call, Program, Statement};

#[derive(Serialize, Tsify)]
pub(crate) struct Listing {
    lines: Vec<String>,
    /// The line that is under way.
    lit: Option<usize>,
}

pub(super) fn routine(call: Call) -> &'static str {
    match (call.from.peg(), call.to.peg()) {
        (Some(_), Some(_)) => "hanoi",
        (None, Some(_)) => "gather",
        (Some(_), None) => "scatter",
        (None, None) => "solve",
    }
}

/// The routine that `call` runs. `reached` is the line of its body that is under way, if one is.
pub(super) fn listing(program: &Program, call: Call, reached: Option<u8>) -> Listing {
    let Program::ThreePegs(program) = program else {
        let text = [
            "hanoi(n, from, to, spares):",
            "  k = best split; via = a spare",
            "  hanoi(k, from, via, all others)",
            "  hanoi(n−k, from, to, spares−via)",
            "  hanoi(k, via, to, all others)",
            "hanoi(1, …): move: from → to",
        ];
        let lit =
            reached.map(|line| if call.disks() == 1 { 5 } else { [2, 3, 3, 3, 4][line as usize] });
        return Listing { lines: text.map(String::from).into(), lit };
    };
    let (from, to) = (call.from.peg().is_some(), call.to.peg().is_some());
    let (source, target) = (if from { "from" } else { "start" }, if to { "to" } else { "goal" });
    let (leaves, lands) =
        (if from { "from" } else { "start[n]" }, if to { "to" } else { "goal[n]" });
    let clear = |peg: &str, spare: &str| match from {
        true => format!("hanoi(n−1, from, {peg}, {spare})"),
        false => format!("gather(n−1, start, {peg})"),
    };
    let finish = |peg: &str, spare: &str| match to {
        true => format!("hanoi(n−1, {peg}, to, {spare})"),
        false => format!("scatter(n−1, {peg}, goal)"),
    };
    let hop = |from: &str, to: &str| format!("move n: {from} → {to}");

    // A line of text is lit by how often the call moves its largest disk, and by the line of its body.
    let (name, is_tower) = (routine(call), from && to);
    let heading = format!("{name}(n, {source}, {target}{}):", if is_tower { ", via" } else { "" });
    let mut lines = vec![(heading, None)];
    if is_tower {
        lines.push(("  if n = 0: return".into(), None));
    } else {
        lines.push((format!("  if n stays: {name}(n−1, {source}, {target})"), Some((0, 0))));
    }
    let once = [(clear("via", lands), 0), (hop(leaves, lands), 1), (finish("via", leaves), 4)];
    let twice = [
        clear(lands, "via"),
        hop(leaves, "via"),
        format!("hanoi(n−1, {lands}, {leaves}, via)"),
        hop("via", lands),
        finish(leaves, "via"),
    ];
    let condition = match program.rules.variant() {
        Variant::Adjacent => Some("if the pegs are neighbours:"),
        Variant::Cyclic => Some("if the target is the next peg:"),
        Variant::Classic => (!from && !to).then_some("if moving n once is shorter:"),
    };
    let indent = if condition.is_some() { "    " } else { "  " };
    if let Some(condition) = condition {
        lines.push((format!("  {condition}"), None));
    }
    lines.extend(once.map(|(text, line)| (format!("{indent}{text}"), Some((1, line)))));
    if condition.is_some() {
        lines.push(("  else:".into(), None));
        let numbered = twice.into_iter().zip(0..);
        lines.extend(numbered.map(|(text, line)| (format!("{indent}{text}"), Some((2, line)))));
    }
    let hops = program
        .body(call)
        .iter()
        .filter(|statement| matches!(statement, Some(Statement::Move(_))))
        .count();
    let lit = reached.and_then(|line| lines.iter().position(|(_, key)| *key == Some((hops, line))));
    Listing { lines: lines.into_iter().map(|(text, _)| text).collect(), lit }
}
