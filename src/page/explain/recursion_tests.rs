//! The open calls at every move, against a plain recursion that writes down what it does.

use super::{binary, map, recursion};
use crate::board::{Position, Rules, Step};
use crate::solve::Way;
use crate::solve::program::{LINES, Statement};

/// Where a call's disks lie: on one peg, or as the start or the goal has them.
type Placement = Result<usize, &'static str>;

struct Plain<'a> {
    way: &'a Way,
    detouring: usize,
    stack: Vec<usize>,
    /// Each call's name, the moves made before it and by its end, and the calls that it made.
    calls: Vec<(String, usize, usize, Vec<usize>)>,
    /// Each move, and the calls that were open.
    moves: Vec<(Step, Vec<usize>)>,
}

impl Plain<'_> {
    fn call(&mut self, disk: usize, from: Placement, to: Placement) {
        if disk == 0 || from == to {
            return;
        }
        let spell = |placement: Placement| {
            placement.map_or_else(String::from, |peg| "ABC"[peg..=peg].to_owned())
        };
        let id = self.calls.len();
        self.stack.last().inspect(|&&parent| self.calls[parent].3.push(id));
        let name = format!("({disk}, {}, {}", spell(from), spell(to));
        self.calls.push((name, self.moves.len(), 0, Vec::new()));
        self.stack.push(id);
        let source = from.unwrap_or(self.way.start().peg_of(disk));
        let target = to.unwrap_or(self.way.goal().peg_of(disk));
        let hop = |plain: &mut Self, from, to| {
            plain.moves.push((Step { disk, from, to }, plain.stack.clone()))
        };
        if source == target {
            self.call(disk - 1, from, to);
        } else if self.way.rules().allows(source, target) && disk != self.detouring {
            self.call(disk - 1, from, Ok(3 - source - target));
            hop(self, source, target);
            self.call(disk - 1, Ok(3 - source - target), to);
        } else {
            self.call(disk - 1, from, Ok(target));
            hop(self, source, 3 - source - target);
            self.call(disk - 1, Ok(target), Ok(source));
            hop(self, 3 - source - target, target);
            self.call(disk - 1, Ok(source), to);
        }
        self.stack.pop();
        self.calls[id].2 = self.moves.len();
    }
}

/// With the largest differing disk taking whichever route is shorter. Only the classic rules leave
/// it a choice: under the others, a detour round an allowed move has a forbidden one.
fn plain_run(way: &Way) -> Plain<'_> {
    let run = |detouring| {
        let mut plain = Plain { way, detouring, stack: vec![], calls: vec![], moves: vec![] };
        let (from, to) =
            (way.start().tower_peg().ok_or("start"), way.goal().tower_peg().ok_or("goal"));
        plain.call(way.start().disks(), from, to);
        plain
    };
    let (once, twice) = (run(0), run(way.start().largest_difference(way.goal()).unwrap_or(0)));
    if way.rules() == Rules::CLASSIC && twice.moves.len() < once.moves.len() { twice } else { once }
}

fn assert_agrees(way: &Way, checks_numbers: bool) {
    let (plain, mut walk) = (plain_run(way), way.walk());
    assert_eq!(way.length().saturating_usize(), plain.moves.len());
    for (step, stack) in &plain.moves {
        assert_eq!(walk.step_forward(), Some(*step));
        let calls = walk.call_stack().unwrap();
        assert_eq!(calls.depth(), stack.len());
        for (depth, &id) in stack.iter().enumerate() {
            let (frame, (name, first, last, children)) = (calls.frame(depth), &plain.calls[id]);
            let body = calls.body(frame);
            let open = stack.get(depth + 1).copied();
            let lines = (0..LINES).filter(|&line| matches!(body[line], Some(Statement::Call(_))));
            let reached = lines.clone().position(|line| line == usize::from(frame.line));
            assert_eq!(reached.map(|index| children[index]), open);
            assert_eq!(lines.clone().count(), children.len());
            if checks_numbers {
                assert!(recursion::name(frame.call).contains(name), "{name}");
                let before = |line| recursion::moves_before(&calls, depth, line).saturating_usize();
                assert_eq!((before(0), before(LINES)), (*first, *last));
                assert!(
                    lines.zip(children).all(|(line, &child)| before(line) == plain.calls[child].1)
                );
            } else {
                let placement = |placement: crate::solve::program::Placement| {
                    placement.peg().map(|peg| b'A' + peg as u8)
                };
                let source = name.as_bytes()[4];
                assert_eq!(placement(frame.call.from), Some(source).filter(u8::is_ascii_uppercase));
                let target = *name.as_bytes().last().unwrap();
                assert_eq!(placement(frame.call.to), Some(target).filter(u8::is_ascii_uppercase));
            }
        }
        if let Some(binary) = binary::binary(&walk, 12) {
            assert_eq!(binary.digits.iter().rfind(|digit| digit.is_set).unwrap().disk, step.disk);
        }
    }
}

fn for_all_pairs(rules: Rules, disks: usize, checks_numbers: bool) {
    let states = || (0..3_usize.pow(disks as u32)).map(|node| map::state_of(node, disks));
    for start in states().map(Position::from) {
        for goal in states().map(Position::from) {
            assert_agrees(&Way::between(rules, &start, &goal).unwrap(), checks_numbers);
        }
    }
}

#[test]
fn slow_the_stack_and_the_tree_are_those_of_a_plain_recursion() {
    (1..=6).for_each(|disks| for_all_pairs(Rules::CLASSIC, disks, disks <= 4));
    for rules in [Rules::ADJACENT, Rules::CYCLIC] {
        (1..=4).for_each(|disks| for_all_pairs(rules, disks, disks <= 3));
    }
}

#[test]
fn a_tower_of_four_at_move_six() {
    let tower = |peg| Position::tower(4, peg, 3);
    let walk = Way::between(Rules::CLASSIC, &tower(0), &tower(2)).unwrap().walk_within(6.into());
    let names: Vec<_> =
        walk.call_stack().unwrap().frames().map(|frame| recursion::name(frame.call)).collect();
    assert_eq!(names, ["hanoi(4, A, C, B)", "hanoi(3, A, B, C)", "hanoi(2, C, B, A)"]);
}
