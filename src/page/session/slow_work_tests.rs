//! Under the adjacent rule with many disks, where far moves are declined and near ones take short cuts.

use super::*;
use crate::Rules;
use crate::base::random::Random;
use crate::page::explain::open_calls::Stack;

/// Enough that a change of base of the whole length is declined.
const DISKS: usize = 110_000;

fn open() -> Session {
    let mut random = Random::new(21);
    let [mut start, mut goal] = [(); 2].map(|()| random.position(DISKS, 3));
    start.place(DISKS, 2);
    goal.place(DISKS, 0);
    Session::new(Way::between(Rules::ADJACENT, &start, &goal).unwrap())
}

/// The position, the move number and the depth of the calls.
fn place(session: &Session) -> (Position, Count, Option<usize>) {
    let depth = session.open_calls().map(|calls| calls.depth());
    (session.timeline.position().clone(), session.timeline.made().clone(), depth)
}

/// Found afresh, with nothing cached.
fn distance(from: &Position, to: &Position) -> Count {
    Way::between(Rules::ADJACENT, from, to).unwrap().length().clone()
}

/// Asserts that `action` is declined and changes nothing, and that it is right once the work is done.
fn assert_needs_worker(
    session: &mut Session,
    action: impl Fn(&mut Session) -> Result<(), SlowWork>,
) {
    let before = place(session);
    let work = action(session).unwrap_err();
    assert!(place(session) == before);
    session.accept(work.finish(&mut |_| ()).unwrap());
    assert!(action(session).is_ok() && place(session) != before);
    assert_on_its_way(session);
}

fn assert_on_its_way(session: &Session) {
    let timeline = &session.timeline;
    assert!(distance(session.way.start(), timeline.position()) == *timeline.made());
}

#[test]
fn a_far_move_is_declined_until_its_work_is_done() {
    let mut session = open();
    assert_needs_worker(&mut session, |session| session.scrub(3710));
    assert_needs_worker(&mut session, |session| session.go_to_line(0, &[2, 4, 2]));
    assert_needs_worker(&mut session, Session::step_out);
    assert_needs_worker(&mut session, |session| session.go_to_line(0, &[1]));
    assert_needs_worker(&mut session, |session| session.step_over().map(drop));
}

#[test]
fn a_near_call_and_a_block_of_any_size_need_no_worker() {
    let mut session = open();
    session.jump(session.way.length().scaled(371, 1000));
    for _ in 0..2 {
        session.go_to_line(DISKS - 30, &[]).unwrap();
        assert_on_its_way(&session);
        session.step_out().unwrap();
        assert_on_its_way(&session);
    }
    let mut session =
        Session::new(Way::parse(Rules::ADJACENT, &format!("A^{DISKS}"), "C").unwrap());
    for forward in [true, true, true, false] {
        session.step_block(forward, DISKS - 1).unwrap();
        assert_on_its_way(&session);
    }
    assert!(*session.timeline.made() == Count::power(3, DISKS - 1));
}

#[test]
fn a_move_by_hand_either_way_has_the_right_distance_left() {
    let mut session = open();
    session.jump(session.way.length().scaled(371, 1000));
    let Step { from, to, .. } = session.hint().unwrap();
    for (from, to, is_wasted) in [(from, to, false), (to, from, true)] {
        assert_eq!(session.play(from, to).unwrap().1, is_wasted);
        let left = distance(session.timeline.position(), session.way.goal());
        assert!(session.remaining() == Some(left));
    }
    // A far move of the game is declined too.
    assert!(session.scrub(5000).is_err());
}

#[test]
fn a_slow_expression_is_declined_and_then_saved_in_a_quick_form() {
    let way = Way::parse(Rules::CLASSIC, "A^700000", "C").unwrap();
    let mut session = Session::new(way.clone());
    let typed = MoveIndex { label: "3^400000".into(), exact: "3^400000".into(), steps: 0 };
    let Err(NoJump::Slow(work)) = session.go_to(&typed) else { panic!("it should be declined") };
    session.accept(work.finish(&mut |_| ()).unwrap());
    session.go_to(&typed).unwrap();

    let mut again = Session::new(way);
    again.go_to(&session.move_index()).unwrap();
    assert_eq!(again.label(), "3^400000");
    assert!(*again.timeline.made() == Count::power(3, 400_000));
}
