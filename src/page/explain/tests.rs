//! Each explanation against the moves themselves, stepped one by one.

use std::num::NonZeroU64;

use super::amount::Amount;
use super::board::{Bands, Picture};
use super::{breakdown, map, marks, other_rules, skip};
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
fn breakdown_rows_add_up_and_point_at_their_moves() {
    let modulus = NonZeroU64::new(11).unwrap();
    for (solution, moves) in solutions() {
        let rows = breakdown::rows(&solution, 1..=4, modulus);
        let mut sum = 0;
        for row in &rows {
            sum += row.adds.split(" + ").map(|term| term.parse::<u64>().unwrap()).sum::<u64>();
            assert_eq!(row.running, (sum % 11).to_string());
            let made = breakdown::move_of(&solution, row.disk, row.stage)
                .map(|number| moves[number.word(0) as usize - 1]);
            assert_eq!(
                made.map(|made| (made.disk, made.from.index())),
                (row.from != row.to).then_some((row.disk, row.from))
            );
        }
        assert_eq!(sum, moves.len() as u64);
        for disk in 1..=4 {
            let alone = breakdown::rows(&solution, disk..=disk, modulus);
            assert_eq!(alone[0].running, rows.iter().find(|row| row.disk == disk).unwrap().running);
        }
    }
}

#[test]
fn a_skip_level_skips_to_the_last_move_of_a_disk_that_large() {
    for (solution, moves) in solutions() {
        for made in 0..=moves.len() {
            let cursor = solution.cursor_at(&(made as u64).into()).unwrap();
            let mut accounted = 0;
            for disk in (1..=4).rev() {
                let level = skip::level(&cursor, disk);
                let last = moves[..made]
                    .iter()
                    .rposition(|step| step.disk >= disk)
                    .map_or(0, |index| index + 1);
                assert_eq!(
                    level.skipped,
                    (last > accounted).then(|| (last - accounted).to_string())
                );
                assert_eq!(level.left, (made - last).to_string());
                // The call lasts until a larger disk moves, and its own disk's moves span `from` to `to`.
                let call = moves[accounted..].iter().take_while(|step| step.disk <= disk);
                let own: Vec<_> = call.filter(|step| step.disk == disk).collect();
                let span = own
                    .first()
                    .zip(own.last())
                    .map(|(first, last)| (first.from.index(), last.to.index()));
                assert_eq!((level.from, level.to), span.unwrap_or((level.peg, level.peg)));
                accounted = last;
            }
        }
    }
}

#[test]
fn marks_fall_on_moves_of_their_disks() {
    for (solution, moves) in solutions() {
        let marks = marks::marks(&solution);
        assert_eq!(marks.len(), moves.len());
        for marks::Mark { fraction, disk } in marks {
            assert_eq!(moves[(fraction * moves.len() as f64).round() as usize - 1].disk, disk);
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
fn the_animation_of_a_skip_counts_down_to_the_state_that_a_jump_gives() {
    for (solution, moves) in solutions() {
        let way = Way::from(solution.clone());
        for made in 1..=moves.len() {
            for levels in [1, 4] {
                let walk = way.walk_within((made as u64).into());
                let keyframes = skip::keyframes(&walk.call_stack().unwrap(), levels, 4).keyframes;
                for keyframe in &keyframes {
                    let passed = made as u64 - keyframe.left.parse::<u64>().unwrap();
                    let state = solution.state_at(&passed.into()).unwrap().into();
                    assert_eq!(keyframe.picture, Picture::new(&state, Rules::CLASSIC, 4));
                }
                assert_eq!(keyframes.last().unwrap().left, "0");
                assert!(keyframes.is_sorted_by(|one, next| one.disk >= next.disk));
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
        assert_eq!(sum(other_rules::groups(&way, 99)), way.walk().count());
    }
}
