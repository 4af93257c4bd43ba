use super::*;
use crate::base::random::Random;
use crate::board::Stacks;
use crate::{Rules, Solution, Variant};

const A: usize = 0;
const B: usize = 1;
const C: usize = 2;

fn open(start: &str) -> Session {
    Session::new(Solution::parse(start, "C").unwrap().into())
}

/// The state, the move number and the length, as the page shows them.
fn shown(session: &Session) -> String {
    format!("{} {}/{}", session.timeline().position(), session.label(), session.length())
}

#[test]
fn a_move_by_hand_becomes_the_start_of_the_way_on() {
    let mut session = open("AAA");
    session.step(true, 1);
    assert_eq!(session.play(A, C).unwrap_err().pegs(), [A, C]);
    assert_eq!(shown(&session), "CAA 1/7");

    assert!(!session.play(A, B).unwrap().1);
    assert!(session.play(C, A).unwrap().1);
    assert_eq!(shown(&session), "ABA 2/7");
    session.step(false, 9);
    assert_eq!(shown(&session), "CAA 0/7");
    session.step(true, 9);
    assert_eq!((shown(&session).as_str(), session.branch_point().label.as_str()), ("CCC 7/7", "1"));
    session.follow_solver();
    assert_eq!(shown(&session), "AAA 0/7");
}

#[test]
fn the_solvers_moves_in_a_game_are_kept_and_written_down() {
    let mut session = open("AAAA");
    session.play(A, C).unwrap();
    session.play(A, B).unwrap();
    session.step(true, 1);
    session.play(B, C).unwrap();
    let record = session.record().unwrap();
    assert_eq!((record.moves.len(), &record.moves[..4], &record.origin), (8, "ACAB", &None));

    let mut again = open("AAAA");
    again.restore_game(&record).unwrap();
    assert_eq!((shown(&again), again.record().unwrap().moves), (shown(&session), record.moves));
    for moves in ["ACAC", "ACA", "AD", "A한"] {
        assert!(
            open("AAAA").restore_game(&GameRecord { origin: None, moves: moves.into() }).is_err()
        );
    }
}

#[test]
fn a_game_that_ran_on_for_long_starts_afresh() {
    let mut session = open("A^40");
    session.play(A, B).unwrap();
    session.jump((1 << 39).into());
    session.play(B, A).unwrap();
    let record = session.record().unwrap();
    assert_eq!((record.moves.as_str(), record.origin), ("BA", Some("B".repeat(39) + "C")));
}

#[test]
fn a_checked_list_plays_to_its_end_and_can_be_finished() {
    let mut session = open("AA");
    let list = [Step { disk: 1, from: A, to: C }, Step { disk: 2, from: A, to: B }];
    session.play_list(list.map(|step| PackedMove::new(step, true)).into(), None);
    session.jump(1.into());
    assert_eq!(shown(&session), "CA 1/2");
    session.step(true, 9);
    assert_eq!(shown(&session), "CB 2/2");
    session.continue_by_shortest();
    session.step(true, 9);
    assert_eq!(shown(&session), "CC 5/5");
}

#[test]
fn a_huge_move_number_has_an_exact_label_and_can_be_returned_to() {
    let mut session = open("A^5000");
    for tick in [5000, 1230, 10_000] {
        session.scrub(tick).unwrap();
        session.step(false, 3);
        let label = session.label();
        assert!(label.ends_with("%-3"), "{label}");
        let solution = session.way.solution().unwrap();
        assert_eq!(&solution.parse_move_number(&label).unwrap(), session.timeline().made());
    }
    session.jump("3^3000".parse().unwrap());
    session.step(true, 2);
    let mut again = open("A^5000");
    again.go_to(&session.move_index()).unwrap();
    assert_eq!((shown(&again), again.move_index()), (shown(&session), session.move_index()));
}

/// The move numbers that repeating `action` stops at.
fn stops(session: &mut Session, action: impl Fn(&mut Session)) -> Vec<usize> {
    let mut stops = vec![session.timeline().made().saturating_usize()];
    loop {
        action(session);
        match session.timeline().made().saturating_usize() {
            progress if stops.last() == Some(&progress) => return stops,
            progress => stops.push(progress),
        }
    }
}

#[test]
fn a_block_moves_whole_sub_towers_both_ways() {
    let mut session = open("A^5");
    let forward = stops(&mut session, |session| _ = session.step_block(true, 3));
    assert_eq!(forward, [0, 7, 8, 15, 16, 23, 24, 31]);
    let back = stops(&mut session, |session| _ = session.step_block(false, 3));
    assert!(back.iter().rev().eq(&forward));
    assert_eq!(stops(&mut open("A^30"), |session| _ = session.step_block(true, 28)).len(), 8);
    // Scattered disks are no block, but the towers that they form are.
    let gathering = stops(&mut open("BCABABC"), |session| _ = session.step_block(true, 7));
    assert_eq!(gathering, [0, 1, 2, 3, 4, 7, 8, 15, 16, 47]);
}

fn open_on_four_pegs(start: &str) -> Session {
    Session::new(Way::parse(Rules::FOUR_PEGS, start, "D").unwrap())
}

#[test]
fn a_block_follows_the_way_on_from_a_move_by_hand() {
    // The puzzle's own way is found by search, and the way on from the tower by Frame–Stewart.
    let mut session = open_on_four_pegs("BAA");
    session.play(B, A).unwrap();
    assert_eq!(stops(&mut session, |session| _ = session.step_block(true, 2)), [1, 2, 5, 6]);
    assert_eq!(shown(&session), "DDD 6/6");
}

#[test]
fn a_way_found_by_search_has_no_call_to_step_over_or_out_of() {
    let mut session = open_on_four_pegs("BAA");
    session.step(true, 1);
    let before = shown(&session);
    assert_eq!([session.step_into(), session.step_over().unwrap()], [None, None]);
    assert_eq!([session.step_out(), session.go_to_line(0, &[0])], [Ok(()), Ok(())]);
    assert_eq!(shown(&session), before);
}

/// A way of any solver may follow moves by hand on a way of any other.
#[test]
fn any_actions_under_any_rules_keep_the_board_on_its_timeline() {
    let mut random = Random::new(17);
    let five_pegs = Rules::new(Variant::Classic, 5).unwrap();
    for rules in [Rules::CLASSIC, Rules::ADJACENT, Rules::CYCLIC, Rules::FOUR_PEGS, five_pegs] {
        for _ in 0..100 {
            let (disks, pegs) = (1 + random.below(4), rules.pegs());
            let mut end = || match random.below(2) {
                0 => Position::tower(disks, random.below(pegs as u64), pegs),
                _ => random.position(disks, pegs),
            };
            let mut session = Session::new(Way::between(rules, &end(), &end()).unwrap());
            for _ in 0..40 {
                act_at_random(&mut session, &mut random);
                let mut replayed = session.timeline().clone();
                replayed.seek(Count::ZERO);
                let mut stacks = Stacks::new(rules, &replayed.origin);
                for _ in 0..session.timeline().made().saturating_usize() {
                    let Step { disk, from, to } = replayed.step(true).unwrap();
                    stacks.play(Some(disk), (from, to)).unwrap();
                }
                assert_eq!(stacks.position(), *session.timeline().position());
            }
        }
    }
}

fn act_at_random(session: &mut Session, random: &mut Random) {
    let (pegs, is_heads) = (session.way.rules().pegs() as u64, random.below(2) == 0);
    match random.below(12) {
        0..3 => drop(session.play(random.below(pegs), random.below(pegs))),
        3..6 => drop(session.step_block(is_heads, 1 + random.below(4))),
        6 => drop(session.step_into()),
        7 => drop(session.step_over()),
        8 => drop(session.step_out()),
        9 => drop(session.go_to_line(random.below(4), &[random.below(5) as u8])),
        10 => session.scrub(random.below(session.ticks() + 1) as u64).unwrap(),
        _ => session.follow_solver(),
    }
}
