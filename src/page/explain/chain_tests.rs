//! The chain against the moves themselves, stepped one by one.

use super::board::Picture;
use super::chain::Chain;
use super::map;
use super::stage::{Stage, StageKind};
use crate::base::random::Random;
use crate::{Rules, Solution, Way};

/// Plays the solution move by move, and holds each stage to the moves that it spans.
fn assert_chain_is_the_solution(solution: Solution) {
    let way = Way::from(solution.clone());
    let (chain, mut walk) = (Chain::of(&solution), way.walk());
    let (items, segments) = (chain.items(0..99, 5), chain.segments());
    assert_eq!((items.len(), segments.len() + 1), (chain.len(), chain.len()));
    let mut made = 0;
    for (index, item) in items.iter().enumerate() {
        let began = made;
        for (done, block) in item.blocks.iter().enumerate() {
            assert_eq!(item.stage.after_blocks(&solution, done), *walk.made());
            let disks = block.smallest..=block.largest;
            assert!(disks.clone().all(|disk| walk.position().peg_of(disk) == block.from));
            for _ in 0..block.moves.parse().unwrap() {
                assert!(disks.contains(&walk.step_forward().unwrap().disk));
                assert_eq!(Stage::at(walk.cursor().unwrap()), item.stage);
                made += 1;
            }
            assert!(disks.clone().all(|disk| walk.position().peg_of(disk) == block.to));
        }
        assert_eq!([&item.adds, &item.end], [&(made - began).to_string(), &made.to_string()]);
        assert_eq!(item.picture, Picture::new(walk.position(), Rules::CLASSIC, 5));
        assert_eq!(chain.index_of(Stage::at(walk.cursor().unwrap())), index);
        assert_eq!(chain.items(index..index + 2, 1)[0].stage, item.stage);
        if let Some(segment) = index.checked_sub(1).map(|index| &segments[index]) {
            let total = way.length().saturating_usize() as f64;
            let span =
                [segment.start, segment.length].map(|share| (share * total).round() as usize);
            assert_eq!((segment.stage, span), (item.stage, [began, made - began]));
        }
    }
    assert!(walk.is_at_end());
}

#[test]
fn slow_the_stages_add_up_and_each_picture_is_the_state_at_its_move() {
    for disks in 1..=5 {
        let states = 3_usize.pow(disks as u32);
        for pair in 0..states * states {
            let [start, goal] =
                [pair / states, pair % states].map(|node| map::state_of(node, disks));
            assert_chain_is_the_solution(Solution::new(start, goal).unwrap());
        }
    }
}

#[test]
fn a_window_of_a_long_chain_is_part_of_the_whole() {
    let mut random = Random::new(3);
    let [start, goal] = [(); 2].map(|()| random.position(300, 3).into_state());
    let solution = Solution::new(start, goal).unwrap();
    let chain = Chain::of(&solution);
    let stages = |indexes| chain.items(indexes, 1).into_iter().map(|item| item.stage).collect();
    let whole: Vec<Stage> = stages(0..9999);
    assert!(
        [StageKind::Gather, StageKind::Scatter]
            .iter()
            .all(|&kind| { whole.iter().filter(|stage| stage.kind == kind).count() > 64 })
    );
    for (index, &stage) in whole.iter().enumerate() {
        assert_eq!(chain.index_of(stage), index);
        assert_eq!(stages(index..index + 3), whole[index..whole.len().min(index + 3)]);
    }
}
