use super::*;
use crate::{Problem, Solution};

const A: usize = 0;
const B: usize = 1;
const C: usize = 2;

fn open(start: &str) -> Session {
    Session::new(Solution::parse(start, "C").unwrap().into())
}

/// The state, the move number and the length, as the page shows them.
fn shown(session: &Session) -> String {
    format!("{} {}/{}", session.timeline().position(), session.labels().0, session.length())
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
    assert_eq!((shown(&session).as_str(), session.departure().label.as_str()), ("CCC 7/7", "1"));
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
    again.take_up(&record).unwrap();
    assert_eq!((shown(&again), again.record().unwrap().moves), (shown(&session), record.moves));
    for moves in ["ACAC", "ACA", "AD", "A한"] {
        assert!(open("AAAA").take_up(&Record { origin: None, moves: moves.into() }).is_err());
    }
}

#[test]
fn a_game_that_ran_on_for_long_starts_afresh() {
    let mut session = open("A^40");
    session.play(A, B).unwrap();
    session.jump((1 << 39).into(), None);
    session.play(B, A).unwrap();
    let record = session.record().unwrap();
    assert_eq!((record.moves.as_str(), record.origin), ("BA", Some("B".repeat(39) + "C")));
}

#[test]
fn a_checked_list_plays_to_its_end_and_can_be_finished() {
    let mut session = open("AA");
    let list = [Step { disk: 1, from: A, to: C }, Step { disk: 2, from: A, to: B }];
    session.play_list(list.map(|step| PackedMove::new(step, true)).into());
    session.jump(1.into(), None);
    assert_eq!(shown(&session), "CA 1/2");
    session.step(true, 9);
    assert_eq!(shown(&session), "CB 2/2");
    session.continue_by_shortest();
    session.step(true, 9);
    assert_eq!(shown(&session), "CC 5/5");
}

#[test]
fn a_huge_place_has_an_exact_label_and_can_be_returned_to() {
    let mut session = open("A^5000");
    for tick in [5000, 1230, 10_000] {
        session.scrub(tick);
        session.step(false, 3);
        let label = session.labels().0;
        assert!(label.ends_with("%-3"), "{label}");
        let solution = session.way.solution().unwrap();
        assert_eq!(&solution.parse_position(&label).unwrap(), session.timeline().made());
    }
    session.jump("3^3000".parse().unwrap(), None);
    session.step(true, 2);
    let mut again = open("A^5000");
    again.go_to(&session.spot()).unwrap();
    assert_eq!((shown(&again), again.spot()), (shown(&session), session.spot()));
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
fn a_group_moves_whole_sub_towers_both_ways() {
    let mut session = open("A^5");
    let forward = stops(&mut session, |session| _ = session.stride(true, 3));
    assert_eq!(forward, [0, 7, 8, 15, 16, 23, 24, 31]);
    let back = stops(&mut session, |session| _ = session.stride(false, 3));
    assert!(back.iter().rev().eq(&forward));
    assert_eq!(stops(&mut open("A^30"), |session| _ = session.stride(true, 28)).len(), 8);
    // Scattered disks are no block, but the towers that they form are.
    let gathering = stops(&mut open("BCABABC"), |session| _ = session.stride(true, 7));
    assert_eq!(gathering, [0, 1, 2, 3, 4, 7, 8, 15, 16, 47]);
}

#[test]
fn a_debuggers_steps_end_with_their_calls() {
    let mut session = open("A^4");
    assert_eq!(stops(&mut session, |session| _ = session.run_to_return(false)), [0, 7, 8, 15]);
    session.jump(6.into(), None);
    assert_eq!(stops(&mut session, |session| _ = session.run_to_return(true)), [6, 7, 15]);
    session.jump(6.into(), None);
    session.jump_to_line(1, 4);
    assert_eq!(session.labels().0, "5");
}

#[test]
fn a_long_answer_is_cut_visibly_at_a_line() {
    let preview = |input| Problem::read(input, None).unwrap().answer_preview().unwrap();
    assert_eq!(preview("2"), ("3\n1 2\n1 3\n2 3".into(), false));
    let whole = Problem::read("20", None).unwrap().answer().unwrap().to_string();
    let (cut, is_cut) = preview("20");
    assert!(is_cut && cut.ends_with("\n…") && whole.starts_with(cut.trim_end_matches('…')));
    assert!(preview("456").1);
}
