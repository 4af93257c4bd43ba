//! The solver against breadth-first search and published sums.

use hanoi_lens::{ErrorKind, Peg, Solution, State};

use crate::common::{PEGS, distances, numbered, play, state};

fn all_states(disks: usize) -> Vec<Vec<usize>> {
    (0..3_usize.pow(disks as u32)).map(|number| numbered(disks, number)).collect()
}

fn solve(start: &[usize], goal: &[usize]) -> Solution {
    Solution::new(state(start), state(goal)).unwrap()
}

fn length(start: &[usize], goal: &[usize]) -> u64 {
    solve(start, goal).length().to_u64().unwrap()
}

#[test]
fn every_pair_up_to_five_disks_is_shortest_legal_and_reachable_by_jump() {
    for disks in 0..=5 {
        let states = all_states(disks);
        for start in &states {
            for (goal, &distance) in states.iter().zip(&distances(start)) {
                let solution = solve(start, goal);
                assert_eq!(solution.length().to_u64(), Some(distance));
                let mut pegs = start.clone();
                let mut cursor = solution.cursor();
                let mut made = Vec::new();
                while let Some(step) = cursor.step_forward() {
                    play(&mut pegs, step);
                    made.push(step);
                    assert_eq!(cursor.state(), &state(&pegs));
                    assert_eq!(&solution.state_at(cursor.made()).unwrap(), cursor.state());
                    assert_eq!(solution.move_at(cursor.made()), Some(step));
                }
                assert_eq!((&pegs, made.len() as u64), (goal, distance));
                while let Some(step) = cursor.step_back() {
                    assert_eq!(made.pop(), Some(step));
                }
                assert_eq!((cursor.state(), made.len()), (&state(start), 0));
            }
        }
    }
}

#[test]
fn slow_distances_over_all_pairs_add_up_to_oeis_a290004() {
    for (disks, sum) in (1..).zip([3, 72, 1419, 26580, 487_839, 8_867_088, 160_391_235]) {
        let states = all_states(disks);
        // Renaming the pegs changes no distance, so the largest disk may start on A.
        let starts = &states[..states.len() / 3];
        let lengths = starts.iter().flat_map(|start| states.iter().map(|goal| length(start, goal)));
        assert_eq!(lengths.sum::<u64>() * 3 / 2, sum);
    }
}

#[test]
fn distances_to_one_tower_add_up_to_oeis_a060589() {
    for (disks, sum) in (1..).zip([2, 18, 126, 810, 5022, 30618, 185_166]) {
        let tower = vec![2; disks];
        assert_eq!(all_states(disks).iter().map(|start| length(start, &tower)).sum::<u64>(), sum);
    }
}

#[test]
fn the_largest_disk_moves_twice_only_where_that_is_strictly_shorter() {
    for (disks, expected) in (1..).zip([0, 0, 18, 294, 3372]) {
        let states = all_states(disks);
        let mut pairs = 0;
        for start in &states {
            for goal in &states {
                let moved: Vec<usize> = solve(start, goal).cursor().map(|step| step.disk).collect();
                let largest = moved.iter().max();
                pairs +=
                    usize::from(moved.iter().filter(|&disk| Some(disk) == largest).count() == 2);
            }
        }
        assert_eq!(pairs, expected);
    }
}

#[test]
fn impossible_requests_are_errors() {
    let mismatch = Solution::new(State::tower(3, Peg::A), State::tower(4, Peg::A)).unwrap_err();
    assert_eq!(mismatch.to_string(), "the start has 3 disks, but the goal has 4");

    let solution = Solution::new(State::tower(3, PEGS[0]), State::tower(3, PEGS[2])).unwrap();
    let past = solution.state_at(&8.into()).unwrap_err();
    assert_eq!(past.kind(), ErrorKind::PastTheEnd);
    assert!(past.to_string().ends_with("the total is 7"));
    assert_eq!((solution.move_at(&0.into()), solution.move_at(&8.into())), (None, None));
    assert_eq!((solution.start().peg(0), solution.start().peg(4)), (None, None));
}
