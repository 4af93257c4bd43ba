use super::*;
use crate::peg::Peg::{A, B, C};

fn open(text: &str) -> Session {
    Session::new(Problem::read(text, None).unwrap(), 0)
}

/// The state, the position and the length, as the page shows them.
fn shown(session: &Session) -> String {
    format!("{} {}/{}", session.journey().state(), session.labels().0, session.length())
}

#[test]
fn a_move_by_hand_becomes_the_start_of_the_way_on() {
    let mut session = open("AAA");
    session.step(true, 1);
    assert_eq!(session.play(A, C).unwrap_err().pegs(), [A, C]);
    assert_eq!(shown(&session), "CAA 1/7");

    assert!(session.play(A, B).unwrap().1);
    assert!(!session.play(C, A).unwrap().1);
    assert_eq!(shown(&session), "ABA 2/7");
    session.step(false, 9);
    assert_eq!(shown(&session), "CAA 0/7");
    session.step(true, 9);
    assert_eq!(shown(&session), "CCC 7/7");

    assert_eq!(session.undo(), Some(Move { disk: 1, from: A, to: C }));
    assert_eq!(shown(&session), "CBA 1/6");
    session.follow_solver();
    assert_eq!((shown(&session).as_str(), session.undo()), ("AAA 0/7", None));
}

#[test]
fn a_checked_list_plays_up_to_its_illegal_move_and_can_be_finished() {
    let mut session = open("AA");
    let (verdict, legal) = session.check(b"A C\nA B\nB C").unwrap();
    assert_eq!((verdict.faulty_move(), legal), (Some(3), 2));
    session.replay(1);
    assert_eq!(shown(&session), "CA 1/2");
    session.step(true, 9);
    assert_eq!(shown(&session), "CB 2/2");
    session.continue_by_shortest();
    session.step(true, 9);
    assert_eq!(shown(&session), "CC 5/5");
}

#[test]
fn the_label_of_a_huge_position_is_an_exact_expression() {
    let mut session = open("5000");
    for tick in [5000, 1230, 10_000] {
        session.scrub(tick);
        session.step(false, 3);
        let label = session.labels().0;
        assert!(label.ends_with("%-3"), "{label}");
        assert_eq!(&session.solution.parse_position(&label).unwrap(), session.journey().position());
    }
}

#[test]
fn a_long_answer_is_cut_visibly_at_a_line() {
    assert_eq!(open("2").problem.answer_preview().unwrap(), "3\n1 2\n1 3\n2 3");
    let preview = open("20").problem.answer_preview().unwrap();
    let whole = open("20").problem.answer().unwrap().to_string();
    assert!(preview.ends_with("\n…") && whole.starts_with(preview.trim_end_matches('…')));
}
