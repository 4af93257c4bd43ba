//! The other rules, against a breadth-first search written here from the rules alone.

use std::collections::VecDeque;

use dashu_int::UBig;
use hanoi_lens::{Count, ErrorKind, Peg, Position, Problem, Rules, State, Step, Variant, Way};

use crate::common::Random;

fn pegs(count: usize) -> Rules {
    Rules::new(Variant::Classic, count).unwrap()
}

fn is_allowed(rules: Rules, from: usize, to: usize) -> bool {
    match rules.variant() {
        Variant::Adjacent => [(0, 1), (1, 0), (1, 2), (2, 1)].contains(&(from, to)),
        Variant::Cyclic => [(0, 1), (1, 2), (2, 0)].contains(&(from, to)),
        _ => from != to && to < rules.pegs(),
    }
}

fn is_legal(rules: Rules, on: &[usize], Step { disk, from, to }: Step) -> bool {
    let is_free = on[..disk - 1].iter().all(|&peg| peg != from && peg != to);
    on[disk - 1] == from && is_free && is_allowed(rules, from, to)
}

fn numbered(rules: Rules, disks: usize, number: usize) -> Vec<usize> {
    (0..disks).map(|index| number / rules.pegs().pow(index as u32) % rules.pegs()).collect()
}

/// The distance from the position with this number to every other, by its number.
fn distances(rules: Rules, disks: usize, start: usize) -> Vec<u64> {
    let mut distances = vec![u64::MAX; rules.pegs().pow(disks as u32)];
    distances[start] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(here) = queue.pop_front() {
        let on = numbered(rules, disks, here);
        for (index, &from) in on.iter().enumerate() {
            let weight = rules.pegs().pow(index as u32);
            for to in 0..rules.pegs() {
                let there = here - from * weight + to * weight;
                if is_legal(rules, &on, Step { disk: index + 1, from, to })
                    && distances[there] == u64::MAX
                {
                    distances[there] = distances[here] + 1;
                    queue.push_back(there);
                }
            }
        }
    }
    distances
}

fn position(rules: Rules, on: &[usize]) -> Position {
    let letters: String = on.iter().map(|&peg| char::from(b'A' + peg as u8)).collect();
    rules.parse_position(&letters).unwrap()
}

fn tower(rules: Rules, disks: usize, goal: &str) -> Way {
    Way::parse(rules, &format!("A^{disks}"), goal).unwrap()
}

fn length(way: &Way) -> UBig {
    way.length().to_string().parse().unwrap()
}

fn count(number: &UBig) -> Count {
    number.to_string().parse().unwrap()
}

/// Walks there and back. Each move must be legal, and a jump must land where stepping does and go
/// on from there in the same way. One move in `jump_every` is jumped to.
fn assert_walks_and_jumps_agree(way: &Way, jump_every: usize) {
    let about = || format!("{:?}: {} to {}", way.rules(), way.start(), way.goal());
    let (mut walk, mut on) = (way.walk(), way.start().pegs().collect::<Vec<_>>());
    let mut made: Vec<Step> = Vec::new();
    loop {
        assert!(walk.position().pegs().eq(on.iter().copied()), "{}", about());
        let jump = made.len().is_multiple_of(jump_every).then(|| way.walk_at(walk.made()).unwrap());
        if let Some(jump) = &jump {
            assert_eq!(jump.position(), walk.position(), "{}, M = {}", about(), made.len());
            assert_eq!(jump.last_move(), made.last().copied(), "{}", about());
            assert_eq!(jump.clone().step_back(), made.last().copied(), "{}", about());
        }
        let next = walk.step_forward();
        assert!(jump.is_none_or(|mut jump| jump.step_forward() == next), "{}", about());
        let Some(step) = next else { break };
        assert!(is_legal(way.rules(), &on, step), "{}: {step}", about());
        on[step.disk - 1] = step.to;
        made.push(step);
    }
    assert_eq!(walk.position(), way.goal(), "{}", about());
    assert_eq!(way.length().to_u64(), Some(made.len() as u64), "{}", about());
    while let Some(step) = made.pop() {
        assert_eq!(walk.step_back(), Some(step), "{}", about());
        on[step.disk - 1] = step.from;
        assert!(walk.position().pegs().eq(on.iter().copied()), "{}", about());
    }
    assert_eq!(walk.step_back(), None);
    assert_eq!(walk.next(), way.walk().next(), "{}", about());
}

fn assert_all_pairs(rules: Rules, max_disks: usize) {
    for disks in 1..=max_disks {
        let numbers = 0..rules.pegs().pow(disks as u32);
        let all: Vec<_> = numbers
            .clone()
            .map(|number| position(rules, &numbered(rules, disks, number)))
            .collect();
        let table: Vec<_> = numbers.clone().map(|start| distances(rules, disks, start)).collect();
        for goal in numbers.clone() {
            for start in numbers.clone() {
                let way = Way::new(rules, all[start].clone(), all[goal].clone()).unwrap();
                assert_eq!(way.length().to_u64(), Some(table[start][goal]), "{way:?}");
                assert_walks_and_jumps_agree(&way, 1);
            }
        }
    }
}

#[test]
fn slow_adjacent_agrees_with_search_on_all_pairs() {
    assert_all_pairs(Rules::ADJACENT, 5);
}

#[test]
fn slow_cyclic_agrees_with_search_on_all_pairs() {
    assert_all_pairs(Rules::CYCLIC, 5);
}

#[test]
fn slow_four_and_five_pegs_agree_with_search_on_all_pairs() {
    assert_all_pairs(pegs(4), 4);
    assert_all_pairs(pegs(5), 4);
}

#[test]
fn classic_ways_and_the_widest_board_agree_with_search_on_all_pairs() {
    assert_all_pairs(Rules::CLASSIC, 4);
    assert_all_pairs(pegs(8), 2);
}

/// On five pegs or more `is_proven` runs no search for a tower, so this test is the proof: it
/// searches every size that is called proven.
#[test]
fn slow_frame_stewart_agrees_with_search_wherever_it_is_called_proven() {
    for (count, max_disks) in [(4, 9), (5, 9), (6, 8), (7, 7), (8, 7)] {
        let last_peg = char::from(b'@' + count as u8).to_string();
        for disks in 1..=max_disks {
            let way = tower(pegs(count), disks, &last_peg);
            assert_eq!(way.length().to_u64(), distances(pegs(count), disks, 0).pop());
            assert!(way.is_proven(), "{count} pegs, {disks} disks");
        }
        // On four pegs, a theorem covers every size.
        for disks in [max_disks + 1, 5000] {
            assert_eq!(tower(pegs(count), disks, &last_peg).is_proven(), count == 4);
        }
    }
}

#[test]
fn frame_stewart_is_the_best_split_and_a_legal_way() {
    let mut fewer: Vec<UBig> = (0..=150).map(|disks| (UBig::ONE << disks) - 1_u8).collect();
    for count in 4..=8 {
        let mut best = vec![UBig::ZERO];
        for disks in 1..fewer.len() {
            let splits = (0..disks).map(|aside| 2_u8 * &best[aside] + &fewer[disks - aside]);
            best.push(splits.min().unwrap());
            assert_eq!(length(&tower(pegs(count), disks, "B")), best[disks], "{count}, {disks}");
        }
        for disks in 1..=40 {
            let [from, to] = [disks, disks + 1 + disks / 3 % (count - 1)].map(|peg| peg % count);
            let end = |peg| position(pegs(count), &vec![peg; disks]);
            assert_walks_and_jumps_agree(&Way::new(pegs(count), end(from), end(to)).unwrap(), 1);
        }
        fewer = best;
    }
}

#[test]
fn towers_have_their_known_lengths() {
    for (rules, goal, lengths) in [
        (Rules::ADJACENT, "C", &[2, 8, 26, 80][..]),
        (Rules::CYCLIC, "B", &[1, 5, 15, 43, 119, 327, 895]),
        (Rules::CYCLIC, "C", &[2, 7, 21, 59, 163, 447, 1223]),
        (pegs(4), "D", &[1, 3, 5, 9, 13, 17, 25, 33, 41, 49, 65, 81]),
        (pegs(5), "E", &[1, 3, 5, 7, 11, 15, 19, 23, 27, 31, 39, 47]),
    ] {
        for (disks, &moves) in (1..).zip(lengths) {
            assert_eq!(tower(rules, disks, goal).length().to_u64(), Some(moves), "{rules:?}");
        }
    }
    assert_eq!(tower(pegs(4), 64, "D").length().to_u64(), Some(18_433));
    // The last is long enough for its conversion from base 3 to be cached.
    for disks in [40, 41, 1000, 50_001] {
        assert_eq!(length(&tower(Rules::ADJACENT, disks, "C")), UBig::from(3_u8).pow(disks) - 1_u8);
    }
}

#[test]
fn jumps_agree_with_stepping_at_larger_sizes() {
    let mut random = Random::new(12);
    let mut ways = Vec::new();
    for rules in [Rules::ADJACENT, Rules::CYCLIC] {
        let mut between = |disks| {
            let [start, goal] = [(); 2].map(|()| position(rules, &random.pegs(disks)));
            Way::new(rules, start, goal).unwrap()
        };
        (0..6).for_each(|_| assert_walks_and_jumps_agree(&between(9), 37));
        ways.extend([20, 40, 41, 63, 64, 65, 128, 129, 700].map(between));
        ways.push(tower(rules, 130, "C"));
    }
    ways.extend((4..=8).flat_map(|count| [100, 5000].map(|disks| tower(pegs(count), disks, "C"))));
    for way in ways {
        let last = length(&way) - 50_u8;
        let drawn = [(); 8].map(|()| random.up_to(&last));
        for first in [UBig::ZERO, &last / 2_u8, last.clone()].into_iter().chain(drawn) {
            let mut walk = way.walk_at(&count(&first)).unwrap();
            let before = walk.position().clone();
            for _ in 0..50 {
                let on: Vec<_> = walk.position().pegs().collect();
                assert!(is_legal(way.rules(), &on, walk.step_forward().unwrap()));
            }
            assert_eq!(walk.position(), way.walk_at(&count(&(&first + 50_u8))).unwrap().position());
            (0..50).for_each(|_| assert!(walk.step_back().is_some()));
            assert_eq!(walk.position(), &before);
            if way.rules().pegs() == 3 {
                let rest = Way::new(way.rules(), before, way.goal().clone()).unwrap();
                assert_eq!(length(&rest) + &first, length(&way));
            }
        }
    }
}

#[test]
fn no_disks_take_no_moves_under_any_rules() {
    for rules in [Rules::CLASSIC, Rules::ADJACENT, Rules::CYCLIC, pegs(4), pegs(8)] {
        let empty = Position::from(State::tower(0, Peg::A));
        let way = Way::new(rules, empty.clone(), empty).unwrap();
        let mut walk = way.walk();
        assert_eq!((way.length().to_u64(), way.is_proven()), (Some(0), true));
        assert_eq!([walk.step_forward(), walk.step_back(), walk.last_move()], [None; 3]);
    }
}

#[test]
fn a_total_is_called_unproven_only_if_it_is() {
    for (input, is_proven) in [("E^20", true), ("A^20 -> A", true), ("A^20", false)] {
        let problem = Problem::read_under(pegs(5), input, None).unwrap();
        let is_doubted = problem.notes().any(|note| note.contains("not proven"));
        assert_eq!(
            (problem.ways().all(|way| way.is_proven()), !is_doubted),
            (is_proven, is_proven)
        );
    }
}

#[test]
fn each_limit_is_named() {
    for (rules, start, limit) in [
        (Rules::ADJACENT, "A^1000001", "1,000,000"),
        (Rules::CYCLIC, "A^10001", "10,000"),
        (pegs(4), "A^10000001", "10,000,000"),
        (pegs(4), "BA^11", "11 disks"),
        (pegs(5), "BA^9", "9 disks"),
        (pegs(8), "BA^7", "7 disks"),
    ] {
        let error = Way::parse(rules, start, "C").unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Limit);
        assert!(error.to_string().contains(limit), "{error}");
    }
    for (variant, count) in
        [(Variant::Classic, 2), (Variant::Classic, 9), (Variant::Adjacent, 4), (Variant::Cyclic, 4)]
    {
        assert_eq!(Rules::new(variant, count).unwrap_err().kind(), ErrorKind::Limit);
    }
    for (rules, disks) in [(Rules::CYCLIC, 10_000), (pegs(4), 10_000_000), (pegs(8), 10_000_000)] {
        let way = tower(rules, disks, "C");
        assert_eq!(way.walk_at(way.length()).unwrap().position(), way.goal());
    }
    assert!(Way::parse(pegs(4), "AAE", "D").is_err());
    assert_eq!(
        tower(pegs(4), 3, "D").walk_at(&6.into()).unwrap_err().kind(),
        ErrorKind::PastTheEnd
    );
}
