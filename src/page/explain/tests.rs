//! The tables, the recurrence and the map against the moves themselves, stepped one by one.

use std::num::NonZeroU64;

use super::amount::Amount;
use super::board::Bands;
use super::chain::Chain;
use super::{binary, breakdown, map, other_rules, recursion};
use crate::board::{Position, Rules};
use crate::solve::Way;
use crate::{Count, Move, Solution};

/// Every pair of states of four disks, with its moves.
pub(super) fn solutions() -> impl Iterator<Item = (Solution, Vec<Move>)> {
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
