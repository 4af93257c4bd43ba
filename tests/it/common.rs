//! Plain, slow and obviously right versions of what the library does, for tests to compare against.

use std::collections::{HashMap, VecDeque};

use dashu_int::UBig;
use hanoi_lens::{Format, Move, Peg, Problem, State};

pub(crate) const PEGS: [Peg; 3] = [Peg::A, Peg::B, Peg::C];

/// A seeded xorshift generator, so that a failure repeats.
pub(crate) struct Random(u64);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        Self(seed.wrapping_mul(0x9E37_79B9_7F4A_7C15) | 1)
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 >> 16) as usize % bound
    }

    pub(crate) fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub(crate) fn pegs(&mut self, disks: usize) -> Vec<usize> {
        (0..disks).map(|_| self.below(3)).collect()
    }

    pub(crate) fn up_to(&mut self, max: &UBig) -> UBig {
        let bytes: Vec<u8> =
            (0..max.to_le_bytes().len() + 8).map(|_| self.below(256) as u8).collect();
        UBig::from_le_bytes(&bytes) % (max + 1_u8)
    }
}

pub(crate) fn state(pegs: &[usize]) -> State {
    pegs.iter().map(|&peg| PEGS[peg]).collect()
}

pub(crate) fn pegs(state: &State) -> Vec<usize> {
    state.pegs().map(Peg::index).collect()
}

/// The state with this number, its pegs being the digits in base 3.
pub(crate) fn numbered(disks: usize, number: usize) -> Vec<usize> {
    (0..disks).map(|index| number / 3_usize.pow(index as u32) % 3).collect()
}

pub(crate) fn number_of(pegs: &[usize]) -> usize {
    pegs.iter().rev().fold(0, |number, peg| number * 3 + peg)
}

/// Every legal move, straight from the rules.
pub(crate) fn legal_moves(pegs: &[usize]) -> Vec<Move> {
    let top = |peg| pegs.iter().position(|&on| on == peg);
    let mut moves = Vec::new();
    for (from, to) in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
        if let Some(disk) = top(from).filter(|&disk| top(to).is_none_or(|under| under > disk)) {
            moves.push(Move { disk: disk + 1, from: PEGS[from], to: PEGS[to] });
        }
    }
    moves
}

/// Makes a move, which must be legal.
pub(crate) fn play(pegs: &mut [usize], step: Move) {
    assert!(legal_moves(pegs).contains(&step), "{step} is illegal in {}", state(pegs));
    pegs[step.disk - 1] = step.to.index();
}

/// Breadth-first search: the distance from `start` to every state, by its number.
pub(crate) fn distances(start: &[usize]) -> Vec<u64> {
    let mut distances = vec![u64::MAX; 3_usize.pow(start.len() as u32)];
    distances[number_of(start)] = 0;
    let mut queue = VecDeque::from([start.to_vec()]);
    while let Some(here) = queue.pop_front() {
        for step in legal_moves(&here) {
            let mut there = here.clone();
            play(&mut there, step);
            if distances[number_of(&there)] == u64::MAX {
                distances[number_of(&there)] = distances[number_of(&here)] + 1;
                queue.push_back(there);
            }
        }
    }
    distances
}

/// The cost to a tower, one disk at a time.
pub(crate) fn plain_cost(pegs: &[usize], mut target: usize) -> UBig {
    let mut cost = UBig::ZERO;
    for (index, &peg) in pegs.iter().enumerate().rev() {
        if peg != target {
            cost.set_bit(index);
            target = 3 - peg - target;
        }
    }
    cost
}

pub(crate) fn plain_distance(start: &[usize], goal: &[usize]) -> UBig {
    let Some(top) = (0..start.len()).rfind(|&index| start[index] != goal[index]) else {
        return UBig::ZERO;
    };
    let (from, to) = (start[top], goal[top]);
    let (start, goal, spare) = (&start[..top], &goal[..top], 3 - from - to);
    let once = plain_cost(start, spare) + 1_u8 + plain_cost(goal, spare);
    let twice = plain_cost(start, to) + (UBig::ONE << top) + 1_u8 + plain_cost(goal, from);
    once.min(twice)
}

/// The state after `moves` moves from a tower on `peg` toward `goal`, by the textbook descent.
pub(crate) fn plain_state_at(mut peg: usize, goal: &[usize], mut moves: UBig) -> Vec<usize> {
    let mut pegs = vec![0; goal.len()];
    // The target of the smaller disks, once the move falls inside the transfer of a whole tower.
    let mut tower_target = None;
    for index in (0..goal.len()).rev() {
        let target = tower_target.unwrap_or(goal[index]);
        pegs[index] = peg;
        if peg != target {
            let (spare, cost) = (3 - peg - target, UBig::ONE << index);
            if moves >= cost {
                moves -= cost;
                (pegs[index], peg) = (target, spare);
            } else {
                tower_target = Some(spare);
            }
        }
    }
    pegs
}

/// The formats that detection tries first.
pub(crate) fn primary_formats() -> &'static [Format] {
    &Format::all()[..9]
}

pub(crate) fn later_formats() -> &'static [Format] {
    &Format::all()[primary_formats().len()..]
}

pub(crate) fn format(id: &str) -> Option<Format> {
    (id != "auto").then(|| id.parse().unwrap())
}

/// The judge's answer without its final newline, or the error's text.
pub(crate) fn solve(id: &str, input: impl AsRef<[u8]>) -> Result<String, String> {
    let answer =
        Problem::read(input, format(id)).and_then(|problem| Ok(problem.answer()?.to_string()));
    answer
        .map(|answer| answer.strip_suffix('\n').unwrap().to_owned())
        .map_err(|error| error.to_string())
}

/// The verdict's text, or the error's.
pub(crate) fn check(id: &str, input: &str, answer: impl AsRef<[u8]>) -> String {
    match Problem::read(input, format(id)).unwrap().check(answer) {
        Ok(verdict) => verdict.to_string(),
        Err(error) => format!("error: {error}"),
    }
}

/// The rows of one table in `fixtures/cases.json`.
pub(crate) fn cases(table: &str) -> Vec<HashMap<String, String>> {
    let mut tables: HashMap<String, Vec<_>> =
        serde_json::from_str(include_str!("../fixtures/cases.json")).unwrap();
    tables.remove(table).unwrap()
}
