//! Pegs, piles and moves made by hand, as a caller of the crate has them.

use hanoi_lens::{IllegalMove, Move, Peg, Problem, State};

#[test]
fn a_peg_parses_from_one_letter_or_digit() {
    for (peg, spellings) in Peg::ALL.into_iter().zip(["Aa1", "Bb2", "Cc3"]) {
        assert_eq!(Peg::from_index(peg.index()), Some(peg));
        for spelling in spellings.chars() {
            assert_eq!(spelling.to_string().parse().ok(), Some(peg));
            assert_eq!(format!(" {spelling}\r\n").parse().ok(), Some(peg));
        }
    }
    for text in ["", " ", "0", "4", "D", "@", "AB", "A B", "11", "가"] {
        let error = text.parse::<Peg>().unwrap_err().to_string();
        assert!(error.contains("expected a peg"), "{text}: {error}");
    }
}

#[test]
fn every_move_from_every_state_agrees_with_plain_piles_and_the_checker() {
    for number in 0..81 {
        let start: State =
            [1, 3, 9, 27].map(|unit| Peg::ALL[number / unit % 3]).into_iter().collect();
        let problem = Problem::read(format!("{start}\nCCCC"), "state".parse().ok()).unwrap();
        let piles_of = |state: &State| Peg::ALL.map(|peg| state.pile(peg).collect::<Vec<_>>());
        for (from, to) in Peg::ALL.into_iter().flat_map(|from| Peg::ALL.map(|to| (from, to))) {
            let (mut state, mut piles) = (start.clone(), piles_of(&start));
            let tops = [from, to].map(|peg| piles[peg.index()].last().copied());
            assert_eq!([state.top(from), state.top(to)], tops);
            let outcome = state.play(from, to);
            match (outcome, tops) {
                (Ok(made), [Some(disk), under]) => {
                    assert!(under.is_none_or(|under| under > disk));
                    assert_eq!(made, Move { disk, from, to });
                    piles[from.index()].pop();
                    piles[to.index()].push(disk);
                }
                (Err(IllegalMove::SamePeg(peg)), _) => assert_eq!((peg, peg), (from, to)),
                (Err(IllegalMove::EmptyPeg(peg)), [None, _]) => assert_eq!(peg, from),
                (
                    Err(IllegalMove::LargerOnSmaller { attempt, smaller, .. }),
                    [Some(disk), under],
                ) => {
                    assert!(under == Some(smaller) && smaller < disk);
                    assert_eq!(attempt, Move { disk, from, to });
                }
                _ => panic!("{start}, {from} to {to}: {outcome:?}"),
            }
            assert_eq!(piles_of(&state), piles);
            if let Err(refusal) = outcome {
                let verdict = problem.check(format!("{from} -> {to}")).unwrap().to_string();
                assert!(verdict.contains(&refusal.to_string()), "{verdict} lacks {refusal}");
            }
        }
    }
}
