//! The public types of the classic puzzle, used as a caller would. A name that the manual shows is
//! promised, so changing one here needs an upgrade step in the changelog.

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::num::NonZeroU64;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use hanoi_lens::{
    Count, Cursor, Error, ErrorKind, Format, MAX_TEXT_BYTES, Move, Peg, Problem, Solution, State,
    Verdict, VerdictKind, parse_modulus,
};

/// Compiles only if each type has the traits.
macro_rules! implement {
    ($($type:ty),+ => $($traits:tt)+) => {{
        fn has_traits<T: $($traits)+>() {}
        $(has_traits::<$type>();)+
    }};
}

#[test]
fn types_keep_their_traits() {
    implement!(
        Count, Cursor, Error, ErrorKind, Format, Move, Peg, Problem, Solution, State, Verdict,
        VerdictKind => Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static
    );
    implement!(ErrorKind, Format, Move, Peg, VerdictKind => Copy + Eq);
    implement!(Count, ErrorKind, Move, Peg, State, VerdictKind => Eq + Hash);
    implement!(Count, Peg => Ord);
    implement!(Count, Error, Format, Move, Peg, State, Verdict => Display);
    implement!(Count, Format, State => FromStr<Err = Error>);
    implement!(Count => Default + From<u64>);
    implement!(Cursor => Iterator<Item = Move>);
    implement!(State => FromIterator<Peg>);
    implement!(Error => std::error::Error);
}

#[test]
fn pegs_and_moves() {
    const LAST: usize = Peg::C.index();
    const BACK: Move = Move { disk: 6, from: Peg::B, to: Peg::C }.reversed();
    assert_eq!([Peg::A.index(), Peg::B as usize, LAST], [0, 1, 2]);
    assert!(Peg::A < Peg::B && Peg::B < Peg::C);
    let Move { disk, from, to } = BACK;
    assert_eq!((disk, from, to), (6_usize, Peg::C, Peg::B));
    assert_eq!(format!("{from}, {to:?}, {BACK}"), "C, B, 6 C B");
}

#[test]
fn counts() -> Result<(), Error> {
    // With a second integer `From`, this literal would have no type.
    let small: Count = 16.into();
    let large: Count = "2^70 - 1".parse()?;
    let modulus: NonZeroU64 = parse_modulus("1e9+7")?;
    assert_eq!((small.to_u64(), small.bits()), (Some(16), 5));
    assert_eq!((large.to_u64(), large.bits()), (None, 70));
    assert_eq!(large.remainder(modulus), 270_016_252_u64);
    assert_eq!(format!("{large} {small:>4}"), "1180591620717411303423   16");
    assert!(Count::default() == 0.into() && small < large);
    Ok(())
}

#[test]
fn states() -> Result<(), Error> {
    let state: State = "[[5,3],[6,4,1],[7,2]]".parse()?;
    assert_eq!(format!("{state} {state:?}"), "BCABABC State(BCABABC)");
    assert_eq!((state.disks(), state.pegs().len()), (7, 7));
    assert_eq!([0, 7, 8].map(|disk| state.peg(disk)), [None, Some(Peg::C), None]);
    assert_eq!(state.pegs().rev().collect::<State>(), "CBABACB".parse()?);
    assert_eq!(State::tower(3, Peg::B), "222".parse()?);
    Ok(())
}

#[test]
fn solutions_and_cursors() -> Result<(), Error> {
    let solution = Solution::new("BCABABC".parse()?, State::tower(7, Peg::C))?;
    let (start, goal): (&State, &State) = (solution.start(), solution.goal());
    assert_eq!(format!("{start} {goal} {}", solution.length()), "BCABABC CCCCCCC 47");
    assert_eq!(Solution::toward(start.clone(), "C".parse()?)?.length(), &47.into());
    assert_eq!(solution.state_at(&16.into())?.to_string(), "AAAAACC");
    assert_eq!(solution.parse_move_number("50%")?, 23.into());
    let sixteenth = Some(Move { disk: 6, from: Peg::B, to: Peg::C });
    assert_eq!([0, 16, 48].map(|number| solution.move_at(&number.into())), [None, sixteenth, None]);

    let mut cursor: Cursor = solution.cursor_at(&15.into())?;
    assert_eq!(cursor.step_forward(), sixteenth);
    assert_eq!(cursor.state().to_string(), "AAAAACC");
    assert_eq!(cursor.step_back(), sixteenth);
    assert_eq!(cursor.made(), &15.into());
    assert_eq!((cursor.count(), solution.cursor().count()), (32, 47));
    assert_eq!(solution.cursor().step_back(), None);
    Ok(())
}

#[test]
fn formats() -> Result<(), Error> {
    let all: &'static [Format] = Format::all();
    assert_eq!(
        all[..9].iter().map(|format| format.id()).collect::<Vec<&'static str>>().join(" "),
        "boj-30190 boj-2270 boj-1631 state tower boj-23250 uva-10795 luogu-p1242 kattis-thathanoi"
    );
    let format: Format = "BOJ-30190".parse()?;
    assert_eq!((format, format.title()), (all[0], "BOJ 30190"));
    assert_eq!(format!("{format:10}|{format:?}"), "boj-30190 |Format(boj-30190)");
    assert_eq!(format.generate(5, 1)?, "5 3\n2 1 3 1 3\n");
    Ok(())
}

#[test]
fn problems() -> Result<(), Error> {
    let problem = Problem::read("2 1\n1 1", None)?;
    assert_eq!(problem.format().id(), "boj-30190");
    assert_eq!(problem.alternatives()[0], "state".parse::<Format>()?);
    assert_eq!(problem.answer()?.to_string(), "0\n");
    assert_eq!(problem.notes().collect::<Vec<String>>(), [""; 0]);

    let pasted = "예제 입력 1\n7 3\n2 3 1 2 1 2 3\n예제 출력 1\n47\n".as_bytes();
    let problem = Problem::read(pasted, Some(problem.format()))?;
    assert_eq!((problem.notes().count(), problem.solutions().len()), (1, 1));
    assert_eq!(problem.solutions().next().and_then(|only| only.length().to_u64()), Some(47));
    Ok(())
}

#[test]
fn verdicts() -> Result<(), Error> {
    let problem = Problem::read("2", None)?;
    for (answer, kind, faulty_move) in [
        ("3", VerdictKind::Correct, None),
        ("A->B, A->C, B->C", VerdictKind::Correct, None),
        ("4", VerdictKind::Wrong, None),
        ("1 2\n1 2", VerdictKind::Illegal, Some(2_usize)),
        ("1 2\n1 3", VerdictKind::Incomplete, None),
        ("1 3\n3 2\n1 3\n2 3", VerdictKind::Longer, Some(1)),
    ] {
        let verdict: Verdict = problem.check(answer)?;
        assert_eq!((verdict.kind(), verdict.faulty_move()), (kind, faulty_move), "{answer}");
    }
    assert!(problem.check(b"1 2\n1 2")?.to_string().starts_with("illegal move 2"));
    Ok(())
}

#[test]
fn errors() -> Result<(), Error> {
    let error = Problem::read("3 3\n1 x 1", Some("boj-30190".parse()?)).unwrap_err();
    assert_eq!((error.kind(), error.format_id()), (ErrorKind::Syntax, Some("boj-30190")));
    assert_eq!((error.line(), error.column()), (Some(2), Some(3)));
    assert_eq!(
        "AXB".parse::<State>().unwrap_err().to_string(),
        "line 1, column 2: expected a peg (A, B or C), found \"XB\""
    );

    let tower = |disks| State::tower(disks, Peg::A);
    assert_eq!(Solution::new(tower(2), tower(3)).unwrap_err().kind(), ErrorKind::Puzzle);
    let past_the_end = Solution::new(tower(2), tower(2))?.state_at(&1.into()).unwrap_err();
    assert_eq!((past_the_end.kind(), past_the_end.line()), (ErrorKind::PastTheEnd, None));
    assert_eq!(
        Problem::read(vec![0; MAX_TEXT_BYTES + 1], None).unwrap_err().kind(),
        ErrorKind::Limit
    );
    assert_eq!(MAX_TEXT_BYTES, 128_usize << 20);
    Ok(())
}
