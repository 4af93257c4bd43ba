//! Seeded properties of the solver at sizes that straddle its word and vector widths.

use std::num::NonZeroU64;

use dashu_int::UBig;
use hanoi_lens::{Count, Solution};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::common::{Random, pegs, plain_distance, plain_state_at, play, state};

const SIZES: [usize; 17] =
    [1, 2, 31, 32, 33, 63, 64, 65, 66, 127, 128, 129, 130, 192, 257, 1000, 4099];

fn count(number: &UBig) -> Count {
    format!("{number:#x}").parse().unwrap()
}

/// Random pairs, towers at either end, pairs that share their large disks, and pairs whose largest disk
/// moves twice.
fn pairs() -> impl Iterator<Item = (Vec<usize>, Vec<usize>, Random)> {
    SIZES.into_iter().flat_map(|disks| {
        (0..15).map(move |seed| {
            let mut random = Random::new(seed + 100 * disks as u64);
            let (mut start, mut goal) = (random.pegs(disks), random.pegs(disks));
            match seed % 5 {
                0 => start.fill(random.below(3)),
                1 => goal.fill(random.below(3)),
                2 => goal[disks / 2..].copy_from_slice(&start[disks / 2..]),
                3 if disks > 3 => {
                    start[disks - 3..].copy_from_slice(&[0, 0, 1]);
                    goal[disks - 3..].copy_from_slice(&[1, 1, 0]);
                }
                _ => {}
            }
            (start, goal, random)
        })
    })
}

#[test]
fn lengths_and_remainders_agree_with_the_plain_walk() {
    for (start, goal, _) in pairs() {
        let solution = Solution::new(state(&start), state(&goal)).unwrap();
        let expected = plain_distance(&start, &goal);
        assert_eq!(solution.length().to_string(), expected.to_string());
        for modulus in [1, 2, 1_000_000, 1_000_000_007, 1 << 32, 1 << 63, u64::MAX] {
            assert_eq!(
                solution.length().remainder(NonZeroU64::new(modulus).unwrap()),
                &expected % modulus
            );
        }
    }
}

#[test]
fn a_jump_lands_on_a_shortest_path() {
    for (start, goal, mut random) in pairs() {
        let solution = Solution::new(state(&start), state(&goal)).unwrap();
        let length = plain_distance(&start, &goal);
        let moves = random.up_to(&length);
        let there = pegs(&solution.state_at(&count(&moves)).unwrap());
        assert_eq!(plain_distance(&start, &there), moves);
        assert_eq!(plain_distance(&there, &goal), length - &moves);
        if start.iter().all(|&peg| peg == start[0]) {
            assert_eq!(there, plain_state_at(start[0], &goal, moves));
        }
    }
}

#[test]
fn stepping_equals_jumping_and_a_step_back_undoes_a_step() {
    for (start, goal, mut random) in pairs() {
        let solution = Solution::new(state(&start), state(&goal)).unwrap();
        let length = plain_distance(&start, &goal);
        // Random move numbers miss the rare moves of large disks, so aim at those too.
        let disks = start.len();
        let mut move_numbers = vec![UBig::ZERO, length.clone(), random.up_to(&length)];
        for size in [disks - 1, disks.saturating_sub(2), disks / 2, random.below(disks)] {
            for peg in 0..3 {
                move_numbers
                    .push(crate::common::plain_cost(&start[..size], peg).min(length.clone()));
                move_numbers.push(
                    &length - crate::common::plain_cost(&goal[..size], peg).min(length.clone()),
                );
            }
        }
        for move_number in move_numbers {
            let mut cursor =
                solution.cursor_at(&count(&(move_number.max(3_u8.into()) - 3_u8))).unwrap();
            let mut board = pegs(cursor.state());
            let mut history = Vec::new();
            for _ in 0..7 {
                let before = cursor.state().clone();
                let Some(step) = cursor.step_forward() else { break };
                play(&mut board, step);
                assert_eq!(cursor.state(), &state(&board));
                assert_eq!(cursor.state(), &solution.state_at(cursor.made()).unwrap());
                assert_eq!(solution.move_at(cursor.made()), Some(step));
                history.push((step, before));
            }
            for (step, before) in history.into_iter().rev() {
                assert_eq!((cursor.step_back(), cursor.state()), (Some(step), &before));
            }
        }
    }
}
