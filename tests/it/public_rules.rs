//! The public types for other rules, moves by hand and grading, used as a caller would. A name that
//! the manual shows is promised, so changing one here needs an upgrade step in the changelog.

use std::collections::HashSet;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use hanoi_lens::{
    Count, Error, ErrorKind, Format, Grading, IllegalMove, Move, Peg, Position, Problem, Rules,
    Solution, State, Step, Variant, Verdict, VerdictKind, Walk, Way,
};

/// Compiles only if each type has the traits.
macro_rules! implement {
    ($($type:ty),+ => $($traits:tt)+) => {{
        fn has_traits<T: $($traits)+>() {}
        $(has_traits::<$type>();)+
    }};
}

/// An `impl Trait` result passes on its auto traits, so callers can rely on those too.
fn thread_safe<T: Send + Sync + Unpin>(value: T) -> T {
    value
}

#[test]
fn types_keep_their_traits() {
    implement!(
        Grading, IllegalMove, Position, Rules, Step, Variant, Walk, Way
        => Clone + Debug + Send + Sync + Unpin + 'static
    );
    implement!(Grading, IllegalMove, Position, Rules, Step, Variant => UnwindSafe + RefUnwindSafe);
    implement!(Grading, IllegalMove, Rules, Step, Variant => Copy);
    implement!(Grading, IllegalMove, Position, Rules, Step, Variant => Eq + Hash);
    implement!(Grading, Rules, Variant => Default);
    implement!(IllegalMove, Position, Step, Variant => Display);
    implement!(Peg, Variant => FromStr<Err = Error>);
    implement!(IllegalMove => std::error::Error);
    implement!(Position => From<State>);
    implement!(Step => From<Move>);
    implement!(Way => From<Solution>);
    implement!(Walk => Iterator<Item = Step>);
}

#[test]
fn constants_and_const_functions() {
    const PEGS: [Peg; 3] = Peg::ALL;
    const BY_INDEX: [Option<Peg>; 2] = [Peg::from_index(2), Peg::from_index(3)];
    const VARIANTS: &[Variant] = Variant::ALL;
    const BOARD: (Variant, usize) = (Rules::CYCLIC.variant(), Rules::ADJACENT.pegs());
    const BACK: Step = Step { disk: 2, from: 0, to: 7 }.reversed();
    const fn harshest(grading: Grading) -> Grading {
        grading.strict(true).require_moves(true)
    }

    assert_eq!((PEGS, BY_INDEX), ([Peg::A, Peg::B, Peg::C], [Some(Peg::C), None]));
    assert_eq!(VARIANTS[..3], [Variant::Classic, Variant::Adjacent, Variant::Cyclic]);
    assert_eq!(BOARD, (Variant::Cyclic, 3));
    let Step { disk, from, to } = BACK;
    assert_eq!((disk, from, to), (2_usize, 7_usize, 0_usize));
    assert_ne!(harshest(Grading::default()), Grading::default());
    // A constant is a pattern only while its type derives its equality.
    assert!(matches!(Rules::default(), Rules::CLASSIC));
}

#[test]
fn moves_by_hand() -> Result<(), Box<dyn std::error::Error>> {
    assert_eq!(["b".parse::<Peg>()?, "3".parse()?], [Peg::B, Peg::C]);
    let mut state: State = "BCABABC".parse()?;
    assert_eq!(thread_safe(state.pile(Peg::B)).collect::<Vec<usize>>(), [6, 4, 1]);
    assert_eq!((state.pile(Peg::A).next_back(), state.top(Peg::C)), (Some(3), Some(2)));
    assert_eq!(state.play(Peg::B, Peg::A)?, Move { disk: 1, from: Peg::B, to: Peg::A });

    let refused = state.play(Peg::B, Peg::C).unwrap_err();
    let IllegalMove::LargerOnSmaller { attempt, smaller, .. } = refused else {
        panic!("{refused:?}");
    };
    assert_eq!((attempt, smaller), (Move { disk: 4, from: Peg::B, to: Peg::C }, 2_usize));
    assert_eq!(refused.to_string(), "larger on smaller: disk 4 from B cannot go on disk 2 on C");
    assert_eq!(state.play(Peg::A, Peg::A), Err(IllegalMove::SamePeg(Peg::A)));
    assert_eq!(State::tower(1, Peg::A).play(Peg::B, Peg::C), Err(IllegalMove::EmptyPeg(Peg::B)));
    Ok(())
}

#[test]
fn rules() -> Result<(), Error> {
    let variant: Variant = "cyclic".parse()?;
    let id: &'static str = Variant::Adjacent.id();
    assert_eq!(format!("{variant} {variant:?} {id}"), "cyclic Cyclic adjacent");
    assert_eq!((Variant::default(), Variant::Cyclic as usize), (Variant::Classic, 2));
    assert_eq!(Rules::new(variant, 3)?, Rules::CYCLIC);
    assert_eq!(Rules::new(Variant::Classic, 8)?.pegs(), 8);
    assert_eq!(Rules::new(Variant::Classic, 9).unwrap_err().kind(), ErrorKind::Limit);

    let allowed = |rules: Rules| [(0, 1), (1, 0), (0, 2), (0, 3)].map(|(a, b)| rules.allows(a, b));
    assert_eq!(allowed(Rules::CLASSIC), [true, true, true, false]);
    assert_eq!(allowed(Rules::ADJACENT), [true, true, false, false]);
    assert_eq!(allowed(Rules::CYCLIC), [true, false, false, false]);
    Ok(())
}

#[test]
fn positions() -> Result<(), Error> {
    let (four, five) = (Rules::new(Variant::Classic, 4)?, Rules::new(Variant::Classic, 5)?);
    let position: Position = four.parse_position("DA^2")?;
    assert_eq!(format!("{position} {position:?}"), "DAA Position(DAA)");
    assert_eq!((position.disks(), position.pegs().len()), (3, 3));
    assert_eq!([0, 1, 4].map(|disk| position.peg(disk)), [None, Some(3_usize), None]);
    assert_eq!(thread_safe(position.pegs()).rev().collect::<Vec<usize>>(), [0, 0, 3]);

    // A position is where the disks are and no more, so it serves on any board with those pegs.
    let from_state = Position::from(State::tower(3, Peg::B));
    let same = [from_state.clone(), four.parse_position("BBB")?, five.parse_position("B^3")?];
    assert_eq!(HashSet::from(same).len(), 1);
    assert_eq!(Way::new(five, from_state.clone(), position.clone())?.length(), &4.into());
    assert_eq!(
        Way::new(Rules::CYCLIC, four.parse_position("AAA")?, from_state.clone())?.length(),
        &15.into()
    );
    assert_eq!(
        Way::new(Rules::CLASSIC, from_state, position).unwrap_err().kind(),
        ErrorKind::Syntax
    );
    Ok(())
}

#[test]
fn ways_and_walks() -> Result<(), Error> {
    let way = Way::parse(Rules::ADJACENT, "AAA", "C")?;
    let (start, goal, length): (&Position, &Position, &Count) =
        (way.start(), way.goal(), way.length());
    assert_eq!(format!("{start} {goal} {length}"), "AAA CCC 26");
    assert_eq!((way.rules(), way.is_proven()), (Rules::ADJACENT, true));
    assert_eq!(way.parse_move_number("50%")?, 13.into());
    assert_eq!(way.walk_at(&27.into()).unwrap_err().kind(), ErrorKind::PastTheEnd);
    assert!(!Way::parse(Rules::new(Variant::Classic, 5)?, "A^30", "E")?.is_proven());

    let mut walk: Walk = way.walk_at(&8.into())?;
    let ninth = Some(Step { disk: 3, from: 0, to: 1 });
    assert_eq!(walk.step_forward(), ninth);
    assert_eq!((walk.made(), walk.last_move()), (&9.into(), ninth));
    assert_eq!(Walk::position(&walk).to_string(), "CCB");
    assert_eq!(walk.step_back(), ninth);
    assert_eq!((walk.clone().count(), way.walk().count()), (18, 26));
    assert_eq!((way.walk().last_move(), way.walk().step_back()), (None, None));

    let solution = Solution::parse("111", "000")?;
    let first = solution.move_at(&1.into()).map(Step::from);
    assert_eq!(Way::from(solution).walk().next(), first);
    assert_eq!(first.map(|step| step.to_string()).as_deref(), Some("1 B A"));
    Ok(())
}

#[test]
fn formats() -> Result<(), Error> {
    let every: &'static [Format] = Format::all();
    assert_eq!(
        every[9..19].iter().map(|format| format.id()).collect::<Vec<_>>().join(" "),
        "boj-16684 boj-1607 boj-9942 uva-10254 hdu-2064 uva-254 timus-1054 kattis-endoftheworld \
         hdu-1997 reasoning-gym"
    );
    for &format in every {
        let example: &'static str = format.example();
        assert_eq!(Problem::read(example, Some(format))?.format(), format);
    }
    let eight_pegs = Rules::new(Variant::Classic, 8)?;
    assert_eq!("state".parse::<Format>()?.generate_under(eight_pegs, 7, 1)?, "BHGDBAF\nFAGBGAC\n");
    Ok(())
}

#[test]
fn problems() -> Result<(), Error> {
    let problem = Problem::read_under(Rules::CYCLIC, "AAA -> BBB", None)?;
    assert_eq!(problem.answer()?.to_string(), "15\n");
    assert_eq!((problem.ways().len(), problem.solutions().len()), (1, 0));
    assert_eq!(thread_safe(problem.ways()).next().map(|way| way.rules()), Some(Rules::CYCLIC));

    let ids = |formats: &[Format]| formats.iter().map(|format| format.id()).collect::<Vec<_>>();
    assert_eq!(
        ids(Problem::read("3\n4\n", None)?.alternatives()),
        ["boj-9942", "uva-10254", "hdu-2064"]
    );
    assert_eq!(
        ids(Problem::read("7\n6\n5\n", None).unwrap_err().offers()),
        ["boj-9942", "uva-10254", "hdu-2064"]
    );
    Ok(())
}

#[test]
fn verdicts() -> Result<(), Error> {
    let problem = Problem::read("2", None)?;
    let kind = |answer, grading| problem.grade(answer, grading).map(|verdict| verdict.kind());
    let usual = Grading::default();
    assert_eq!(kind("A B\nA C\nB C", usual)?, VerdictKind::Correct);
    assert_eq!(kind("A B\nA C\nB C", usual.strict(true))?, VerdictKind::Wrong);
    assert_eq!(kind("3", usual.require_moves(true))?, VerdictKind::Incomplete);

    let illegal: Verdict = problem.check("1 2\n\n1 2")?;
    let id: &'static str = illegal.kind().id();
    assert_eq!((id, illegal.line(), illegal.moves()), ("illegal", Some(3_usize), Some(1_usize)));

    let wrong = problem.check("4")?;
    let (expected, found): (Option<String>, Option<&str>) = (wrong.expected(), wrong.found());
    let cause: Option<&'static str> = wrong.cause();
    assert_eq!(
        (expected.as_deref(), found, cause),
        (Some("3"), Some("4"), Some("missing-minus-one"))
    );

    let notes: Vec<String> = thread_safe(problem.check("X Y\nX Z\nY Z")?.notes()).collect();
    assert_eq!(notes.len(), 1);
    Ok(())
}
