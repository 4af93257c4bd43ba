//! Each explanation against the moves themselves, stepped one by one.

use std::num::NonZeroU64;

use super::amount::Amount;
use super::board::{Bands, Picture};
use super::chain::Chain;
use super::stage::{Stage, StageKind};
use super::{binary, breakdown, map, other_rules, recursion, skip};
use crate::base::random::Random;
use crate::board::{Position, Rules};
use crate::solve::Way;
use crate::{Count, Move, Solution};

/// Every pair of states of four disks, with its moves.
fn solutions() -> impl Iterator<Item = (Solution, Vec<Move>)> {
    (0..81 * 81).map(|pair| {
        let solution =
            Solution::new(map::state_of(pair / 81, 4), map::state_of(pair % 81, 4)).unwrap();
        let moves = solution.cursor().collect();
        (solution, moves)
    })
}

#[test]
fn breakdown_rows_add_up_and_each_that_adds_has_a_stage() {
    let modulus = NonZeroU64::new(11).unwrap();
    for (solution, moves) in solutions() {
        let rows = breakdown::rows(&solution, 1..=4, modulus);
        let items = Chain::of(&solution).items(1..99, 4);
        let mut sum = 0;
        for row in &rows {
            sum += row.adds.parse::<u64>().unwrap();
            assert_eq!(row.running, (sum % 11).to_string());
            assert_eq!(items.iter().any(|item| item.stage == row.stage), row.adds != "0");
        }
        assert_eq!(sum, moves.len() as u64);
        for disk in 1..=4 {
            let alone = breakdown::rows(&solution, disk..=disk, modulus);
            assert_eq!(
                alone[0].running,
                rows.iter().find(|row| row.stage.disk == disk).unwrap().running
            );
        }
    }
}

#[test]
fn a_skip_level_skips_to_the_last_move_of_a_disk_that_large() {
    for (solution, moves) in solutions() {
        for made in 0..=moves.len() {
            let cursor = solution.cursor_at(&(made as u64).into()).unwrap();
            let (mut accounted, mut skips) = (0, 0);
            for disk in (1..=4).rev() {
                let level = skip::level(&cursor, disk);
                let last = moves[..made]
                    .iter()
                    .rposition(|step| step.disk >= disk)
                    .map_or(0, |index| index + 1);
                assert_eq!(level.is_skipped, last > accounted);
                assert_eq!(level.before, (made - accounted).to_string());
                assert_eq!(level.left, (made - last).to_string());
                // The call lasts until a larger disk moves, and its own disk's moves span `from` to `to`.
                let call = moves[accounted..].iter().take_while(|step| step.disk <= disk);
                let own: Vec<_> = call.filter(|step| step.disk == disk).collect();
                let span = own
                    .first()
                    .zip(own.last())
                    .map(|(first, last)| (first.from.index(), last.to.index()));
                assert_eq!((level.from, level.to), span.unwrap_or((level.peg, level.peg)));
                let first_own = moves[accounted..].iter().position(|step| step.disk == disk);
                let clearing =
                    if level.is_skipped { Some(last - accounted - 1) } else { first_own };
                assert_eq!(
                    level.needed.map(|needed| (needed.clearing, needed.all)),
                    span.and(clearing).map(|moves| (moves.to_string(), (moves + 1).to_string()))
                );
                skips += usize::from(level.is_skipped);
                accounted = last;
            }
            assert_eq!(skip::count(&cursor), skips);
        }
    }
}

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

#[test]
fn the_recurrence_counts_the_moves_between_those_of_the_largest_disk() {
    for rules in [Rules::CLASSIC, Rules::ADJACENT, Rules::CYCLIC] {
        for pair in (0..81 * 81).filter(|pair| pair / 81 != pair % 81).step_by(5) {
            let [start, goal] = [pair / 81, pair % 81].map(|node| map::state_of(node, 4).into());
            let way = Way::between(rules, &start, &goal).unwrap();
            let (moves, largest) =
                (way.walk().collect::<Vec<_>>(), start.largest_difference(&goal));
            let between = moves.split(|step| Some(step.disk) == largest);
            let expected = between.map(|part| part.len().to_string()).collect::<Vec<_>>();
            let recursion::Recurrence { whole, parts } = recursion::recurrence(&way).unwrap();
            let parts: Vec<_> = parts.into_iter().filter_map(|term| term.moves).collect();
            assert_eq!(parts.join(" + "), expected.join(" + 1 + "));
            assert_eq!(whole.moves, Some(moves.len().to_string()));
        }
    }
}

#[test]
fn the_lowest_binary_one_names_the_disk_that_moved() {
    for (solution, moves) in solutions() {
        let mut walk = Way::from(solution).walk();
        for made in moves {
            walk.step_forward();
            if let Some(binary) = binary::binary(&walk, 12) {
                assert_eq!(
                    binary.digits.iter().rfind(|digit| digit.is_set).unwrap().disk,
                    made.disk
                );
            }
        }
    }
}

#[test]
fn the_map_is_a_triangle_of_equal_edges() {
    let points: Vec<_> = map::points(4).collect();
    assert_eq!([points[0], points[40], points[80]], [[0.0, 1.0], [0.5, 0.0], [1.0, 1.0]]);
    assert_eq!(map::edges(Rules::CLASSIC, 4).count(), 120);
    for [[x, y], [to_x, to_y]] in
        map::edges(Rules::CLASSIC, 4).map(|edge| edge.map(|node| points[node]))
    {
        assert!(((x - to_x).hypot((y - to_y) * 0.75_f32.sqrt()) - 1.0 / 15.0).abs() < 1e-6);
    }
}

#[test]
fn bands_and_the_map_follow_a_long_solution() {
    for goal in ["CBACBACBAABBA", "BBBBBBBBBBBBA", "CCCCCCCCCCCCC"] {
        let solution =
            Solution::new("ABCABCABCCAAB".parse().unwrap(), goal.parse().unwrap()).unwrap();
        let way = Way::from(solution);
        let mut walk = way.walk();
        let (mut bands, mut nodes) = (Bands::new(way.start(), 2), vec![map::node_of(way.start())]);
        while let Some(made) = walk.step_forward() {
            bands.follow(made);
            nodes.push(map::node_of(walk.position()));
            for peg in 0..3 {
                let drawn = bands.bars(walk.position()).filter(|bar| bar.peg == peg);
                let drawn: usize = drawn.map(|bar| bar.count).sum();
                assert_eq!(drawn, walk.position().pile(peg).count());
            }
        }
        nodes.dedup();
        assert_eq!(map::path(way.program().unwrap().three_pegs().unwrap()), nodes);
    }
    let huge = Position::tower(10_000_000, 1, 3);
    assert_eq!(Bands::new(&huge, 100).bars(&huge).count(), 108);
}

#[test]
fn amounts_turn_to_powers_of_two_past_128_bits() {
    let text = |number: &str| Amount::whole(&number.parse::<Count>().unwrap()).plus(0);
    assert_eq!(text("2^128-1"), u128::MAX.to_string());
    assert_eq!(text("2^128"), "≈1.00×2^128");
    assert_eq!(text("3*2^999+5"), "≈1.50×2^1000");

    assert_eq!(Amount::whole(&"2^999-1".parse().unwrap()).plus(1), "2^999");

    let lowest = |number: &str, is_flipped| {
        Amount { count: &number.parse().unwrap(), bits: 1000, is_flipped }.plus(0)
    };
    assert_eq!([lowest("2^1000+5", false), lowest("2^1001-6", true)], ["5", "5"]);
    assert_eq!([lowest("2^1000+2^500", false), lowest("2^1000-1-2^500", true)], ["≈1.00×2^500"; 2]);
    assert_eq!([lowest("5", false), lowest("5", true)], ["5", "≈1.99×2^999"]);
}

#[test]
fn each_scene_of_a_skip_goes_between_the_states_that_its_numbers_give() {
    for (solution, moves) in solutions().step_by(3) {
        let way = Way::from(solution.clone());
        for made in 0..=moves.len() as u64 {
            let walk = way.walk_within(made.into());
            let level = |disk| skip::level(walk.cursor().unwrap(), disk);
            let picture_with = |left: String| {
                let state = solution.state_at(&(made - left.parse::<u64>().unwrap()).into());
                Picture::new(&state.unwrap().into(), Rules::CLASSIC, 4)
            };
            for disk in 1..=4 {
                let scene = skip::scene(&walk.call_stack().unwrap(), disk, 4).unwrap();
                let end = scene.keyframes.last().map_or(&scene.start, |last| &last.picture);
                assert_eq!(scene.start, picture_with(level(disk).before));
                assert_eq!(*end, picture_with(level(disk).left));
                assert_eq!(scene.next_skip, (1..disk).rfind(|&disk| level(disk).is_skipped));
            }
        }
    }
}

#[test]
fn the_costs_under_other_rules_add_up() {
    let value = |text: &str| -> i64 {
        text.replace('−', "-").split(" × ").map(|factor| factor.parse::<i64>().unwrap()).product()
    };
    let sum = |rows: Vec<[String; 4]>| rows.iter().map(|row| value(&row[3])).sum::<i64>() as usize;
    for pair in (0..81 * 81).step_by(7) {
        let [start, goal] =
            [pair / 81, pair % 81].map(|node| Position::from(map::state_of(node, 4)));
        let way = Way::between(Rules::ADJACENT, &start, &goal).unwrap();
        assert_eq!(sum(other_rules::digits(&way, 1..=4)), way.walk().count());
        let way = Way::between(Rules::CYCLIC, &start, &goal).unwrap();
        for row in other_rules::moves_of_each(way.program().unwrap().three_pegs().unwrap(), 1..=4) {
            assert_eq!(
                value(&row[3]) as usize,
                way.walk().filter(|step| step.disk as i64 == value(&row[0])).count()
            );
        }
    }
    for (pegs, disks) in [(4, 1), (4, 10), (4, 23), (5, 30), (8, 100)] {
        let way = Way::parse(
            Rules::new(crate::Variant::Classic, pegs).unwrap(),
            &format!("A^{disks}"),
            "C",
        )
        .unwrap();
        for listed in [2, 99] {
            let rows = other_rules::groups(&way, listed);
            assert_eq!(rows.iter().map(|row| value(&row[1])).sum::<i64>(), disks);
            assert_eq!(sum(rows), way.walk().count());
        }
    }
}
