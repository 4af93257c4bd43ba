//! The recursion at the current move: the open calls, what each has done and has yet to do.

use crate::base::count::Count;
use crate::board::{Variant, letter};
use crate::solve::program::{Call, Frame, LINES, Placement, Program, Statement};
use crate::solve::{CallStack, Walk};

/// `hanoi(3, A, B, C)`: the number of disks, the source, the target and the pegs left to use.
pub(crate) fn name(call: Call) -> String {
    let placement = |placement| match placement {
        Placement::Peg(peg) => letter(peg.into()).to_string(),
        Placement::Start => "start".into(),
        Placement::Goal => "goal".into(),
    };
    let spares: String = match call.pegs() {
        Some((from, to)) => call.usable.without(from).without(to).pegs().map(letter).collect(),
        None => String::new(),
    };
    let comma = if spares.is_empty() { "" } else { ", " };
    let (from, to) = (placement(call.from), placement(call.to));
    format!("{}({}, {from}, {to}{comma}{spares})", routine(call), call.disks())
}

/// `3 A→B`, with a dot for disks that lie scattered.
pub(crate) fn short_name(call: Call) -> String {
    let placement = |placement: Placement| placement.peg().map_or('·', letter);
    format!("{} {}→{}", call.disks(), placement(call.from), placement(call.to))
}

fn routine(call: Call) -> &'static str {
    match (call.from.peg(), call.to.peg()) {
        (Some(_), Some(_)) => "hanoi",
        (None, Some(_)) => "gather",
        (Some(_), None) => "scatter",
        (None, None) => "solve",
    }
}

/// A routine's text, and the line of it that `frame` has reached, if there is a frame.
pub(crate) fn listing(
    program: &Program,
    call: Call,
    reached: Option<u8>,
) -> (Vec<String>, Option<usize>) {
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
        return (text.map(String::from).into(), lit);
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

    // Each line comes with the shape of call that runs it (its number of hops) and its place there.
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
    lines.extend(condition.map(|text| (format!("  {text}"), None)));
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
    (lines.into_iter().map(|(text, _)| text).collect(), lit)
}

/// The innermost of the open calls that is not a plain transfer of a tower. There may be millions,
/// but those calls are all further out than the plain ones.
pub(crate) fn innermost_special(stack: &CallStack<'_>) -> Option<Frame> {
    let count = count_while(stack.depth(), |depth| stack.frame(depth).call.pegs().is_none());
    Some(stack.frame(count.checked_sub(1)?))
}

/// The depth of the innermost open call that moves `disk`.
pub(crate) fn innermost_with_disk(stack: &CallStack<'_>, disk: usize) -> usize {
    let has_disk = |depth| stack.frame(depth).call.range().contains(&disk);
    count_while(stack.depth(), has_disk).saturating_sub(1)
}

/// How many of the numbers below `end` pass a test that, once failed, stays so.
fn count_while(end: usize, passes: impl Fn(usize) -> bool) -> usize {
    let (mut low, mut high) = (0, end);
    while low < high {
        let middle = (low + high) / 2;
        if passes(middle) { low = middle + 1 } else { high = middle }
    }
    low
}

/// The moves made before `line` of the open call at `depth`; with [`LINES`], before it returns.
pub(crate) fn moves_before(stack: &CallStack<'_>, depth: usize, line: usize) -> Count {
    if let Program::ThreePegs(program) = &stack.program {
        let then = program.before_line(stack.frame(depth).call, line, stack.walk.position());
        // Any beginning of a shortest way is itself one.
        return stack.walk.way.ending_at(&then).map_or(Count::ZERO, |way| way.length().clone());
    }
    let done = stack.frames().take(depth + 1).enumerate().flat_map(|(level, frame)| {
        let lines = if level == depth { line.min(LINES) } else { frame.line.into() };
        stack.body(frame).into_iter().take(lines).flatten()
    });
    done.fold(Count::ZERO, |sum, statement| match statement {
        Statement::Call(call) => sum.plus(&stack.program.tower_length(call)),
        Statement::Move(_) => sum.successor(),
    })
}

/// Which count has the digit that names the moving disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Counted {
    /// M itself, if the puzzle starts as a tower.
    Moves,
    /// The moves left to the tower that is being gathered, this one included.
    ToTower,
    /// The moves made since the smaller disks were last one tower.
    FromTower,
}

/// That count's lowest `most` binary digits, or those around the digit of a disk past them, each
/// with its disk. `None` where no digit names the move: as the largest disk crosses, say.
pub(crate) fn binary(walk: &Walk, most: usize) -> Option<(Counted, Vec<(usize, bool)>)> {
    let (cursor, disk) = (walk.cursor()?, walk.last_move().map_or(1, |made| made.disk));
    let (leg, left) = (cursor.leg(), &cursor.progress.left);
    let counted = match walk.way.program()?.root().from {
        Placement::Peg(_) => Counted::Moves,
        _ if disk > leg.gather.size || walk.made().is_zero() => return None,
        _ if leg.scatters => Counted::FromTower,
        _ => Counted::ToTower,
    };
    let has_digit = |place: usize| match counted {
        Counted::Moves => walk.made().has_bit_of_disk(place),
        Counted::FromTower => left.has_bit_of_disk(place),
        // One more than `left`, whose digits below the moving disk's are all ones.
        Counted::ToTower => place == disk || place > disk && left.has_bit_of_disk(place),
    };
    let highest = walk.position().disks().min(most.max(disk + most / 2));
    let places = (highest.saturating_sub(most) + 1..=highest).rev();
    Some((counted, places.map(|place| (place, has_digit(place))).collect()))
}
