//! Lists of moves in print styles that are made up here, and whole responses around them.

use hanoi_lens::{Grading, Move, Peg, Problem, VerdictKind};
use serde_json::Value;

use crate::common::{Random, check};
use crate::print_styles::Style;

#[test]
fn fixtures_get_their_verdicts_and_causes() {
    let rows: Vec<Value> = serde_json::from_str(include_str!("../fixtures/verdicts.json")).unwrap();
    for row in rows {
        let field = |key: &str| row[key].as_str();
        let problem = Problem::read(field("input").unwrap(), None).unwrap();
        let verdict = problem.check(field("answer").unwrap()).unwrap();
        assert!(verdict.to_string().starts_with(field("verdict").unwrap()), "{row}: {verdict}");
        assert!(
            field("cause").is_none_or(|cause| verdict.cause() == Some(cause)),
            "{row}: {verdict}"
        );
        assert!(field("notCause").is_none_or(|cause| verdict.cause() != Some(cause)), "{row}");
        assert_eq!(verdict.to_string().contains("\nfix: "), verdict.cause().is_some());
    }
}

#[test]
fn in_any_style_a_shortest_list_is_correct_and_a_damaged_one_never_is() {
    let mut random = Random::new(11);
    for _ in 0..1500 {
        let (style, disks) = (Style::made_up(&mut random), 3 + random.below(3));
        let problem = Problem::read("A".repeat(disks), None).unwrap();
        let moves: Vec<Move> = problem.solutions().next().unwrap().cursor().collect();
        let is_correct =
            |text: &str| problem.check(text).is_ok_and(|it| it.kind() == VerdictKind::Correct);
        let text = style.print(disks, &moves, moves.len());
        assert!(is_correct(&text), "{text}\n{:?}", problem.check(&text).map(|it| it.to_string()));

        let at = random.below(moves.len());
        let mut damaged = vec![moves.clone(); 4];
        damaged[0].remove(at);
        damaged[1].insert(at, moves[at]);
        damaged[2].swap(at, if at == 0 { 1 } else { at - 1 });
        damaged[3][at] = moves[at].reversed();
        damaged.push(moves.iter().map(|step| step.reversed()).collect());
        // Names with no order cannot show which peg is which.
        if style.has_ordered_names {
            let [a, b] = random.pick(&[[Peg::A, Peg::B], [Peg::A, Peg::C], [Peg::B, Peg::C]]);
            let other = |peg| {
                if peg == a {
                    b
                } else if peg == b {
                    a
                } else {
                    peg
                }
            };
            let swapped = |it: &Move| Move { from: other(it.from), to: other(it.to), ..*it };
            damaged.push(moves.iter().map(swapped).collect());
        }
        for text in damaged.iter().map(|moves| style.print(disks, moves, moves.len())) {
            assert!(!is_correct(&text), "{text}");
        }
        if (style.head.clone() + &style.tail).contains("{T}") {
            let count = random.pick(&[0, moves.len() - 1, moves.len() + 1, 2 * moves.len()]);
            let text = style.print(disks, &moves, count);
            assert!(!is_correct(&text), "{text}");
        }
    }
}

const TOWER: &str = "A to C\nA to B\nC to B\nA to C\nB to A\nB to C\nA to C\n";

#[test]
fn a_response_is_judged_by_its_final_answer() {
    let wrong = "A to C\nA to B\nC to A\nB to C\nA to B\nA to B\n";
    let (first, rest) = TOWER.split_at(21);
    for (response, expected) in [
        (format!("First try:\n{wrong}That fails. Once more:\n{TOWER}"), "correct"),
        (format!("{TOWER}Hmm, no. Final answer:\n{wrong}"), "illegal move 6"),
        (
            format!(
                "```\n{TOWER}```\nOn second thoughts, let me be careful here:\n```\n{wrong}```"
            ),
            "error: line 12, column 1: more moves begin",
        ),
        (
            format!(
                "Clear the two small disks away first:\n```\n{first}```\nThen finish the job:\n```\n{rest}```"
            ),
            "correct",
        ),
        (
            format!(
                "{TOWER}The code that made it, for reference:\n```python\nhanoi(3, 'A', 'C', 'B')\n```"
            ),
            "correct",
        ),
        (
            format!("{TOWER}For instance, it begins:\n{first}"),
            "error: line 9, column 1: more moves begin",
        ),
        (format!("{wrong}Expected:\n{TOWER}"), "error: line 8, column 1: more moves begin"),
        (
            format!("{TOWER}Or in numbers:\n1 3\n1 2\n3 1\n"),
            "error: line 9, column 1: expected a move",
        ),
        (
            format!("{first}And the rest:\n{rest}Total moves: 6"),
            "error: line 9, column 14: this number may",
        ),
        (format!("{first}And the rest:\n{rest}Total moves: 8"), "wrong: expected 7, found 8"),
        (format!("1. Clear the way.\n2. A to C\n3. Finish.\n{wrong}"), "illegal move 6 (line 9)"),
        (format!("<think>{TOWER}</think>{first}"), "incomplete"),
        (format!("{first}[remaining moves omitted]\nA to C\n"), "incomplete: 4 more"),
        (format!("{first}Now the largest disk is free.\n{rest}"), "correct"),
        ("I could list them, but there is no need to.\n<answer>7</answer>".into(), "correct"),
    ] {
        let verdict = check("state", "AAA", &response);
        assert!(verdict.starts_with(expected), "{response}\n{verdict}");
    }
}

#[test]
fn numbers_on_one_line_are_cut_into_moves_with_a_count_before_them_or_without() {
    for disks in [2, 3, 4, 5, 12] {
        let problem = hanoi_lens::Problem::read(disks.to_string(), "tower".parse().ok()).unwrap();
        let moves: Vec<Move> = problem.solutions().next().unwrap().cursor().collect();
        // A count and three triples are ten numbers, which could also be read as five pairs.
        for names_disks in [false, disks > 2] {
            let spell = |it: &Move| {
                let disk = if names_disks { it.disk.to_string() } else { String::new() };
                format!("{disk} {} {} ", it.from.index() + 1, it.to.index() + 1)
            };
            let (list, count) = (moves.iter().map(spell).collect::<String>(), moves.len());
            let kind = |text: String| problem.check(text).unwrap().kind().id();
            assert_eq!(kind(format!("{count} {list}")), "correct", "{disks} {names_disks}");
            assert_eq!(kind(format!("{} {list}", count + 2)), "wrong", "{disks} {names_disks}");
            assert_eq!(kind(list), "correct", "{disks} {names_disks}");
        }
    }
}

#[test]
fn whatever_was_inferred_is_noted() {
    let notes = |list: &str| {
        Problem::read("AA", None).unwrap().check(list).unwrap().notes().collect::<String>()
    };
    assert_eq!(notes("X Y\nX Z\nY Z"), "the pegs were read as X = A, Y = B, Z = C");
    assert!(notes("foo > bar\nfoo > baz\nbar > baz").contains("foo = A, bar = B, baz = C"));
    assert!(notes("0 A B\n1 A C\n0 B C").contains("from 0"));
    assert!(notes("2 A B\n1 A C\n2 B C").contains("from the largest"));
    assert_eq!(notes("A B\nA C\nB C"), "");
}

#[test]
fn initials_are_roles_and_other_names_are_placed_in_the_first_line() {
    let verdict = |names: &str, list: &str| {
        let names: Vec<_> = names.split(' ').collect();
        let name = |ch: char| "ABC".find(ch).map_or(ch.to_string(), |peg| names[peg].into());
        check("state", "AA", list.chars().map(name).collect::<String>())
    };
    let (right, on_the_spare) = ("A > B\nA > C\nB > C", "A > C\nA > B\nC > B");
    for names in ["S A D", "S T D", "S A T", "f v t", "B A E", "org hlp dest", "start temp goal"] {
        assert!(
            verdict(names, right).starts_with("correct: a shortest list, of length 3\n"),
            "{names}"
        );
        assert!(verdict(names, on_the_spare).starts_with("incomplete"), "{names}");
    }
    for (list, goal) in [(right, "Blue"), (on_the_spare, "Green")] {
        let guess = format!("; Red was taken for the start, and {goal} for the goal");
        assert!(verdict("Red Green Blue", list).lines().next().unwrap().ends_with(&guess));
    }
}

#[test]
fn a_plan_is_not_blamed_for_a_fault_far_down_the_list() {
    let problem = Problem::read("A^8", None).unwrap();
    let mut moves: Vec<Move> = problem.solutions().next().unwrap().cursor().collect();
    moves[199] = moves[199].reversed();
    let line = |(Move { disk, from, to }, number): (&Move, usize)| {
        format!("{number}. Move disk {disk} from {from} to {to}.\n")
    };
    let list: String = moves.iter().zip(1..).map(line).collect();
    let plan =
        "1. Move 7 disks from A to B.\n2. Move disk 8 from A to C.\n3. Move 7 disks from B to C.\n";
    let verdict = problem.check(format!("{plan}\n{list}")).unwrap();
    assert_eq!((verdict.faulty_move(), verdict.line()), (Some(200), Some(204)), "{verdict}");
}

#[test]
fn without_words_to_say_otherwise_the_source_comes_first() {
    for list in ["2 1\n3 1\n3 2", "kara B zum A\nkara C zum A\nkara C zum B"] {
        let verdict = Problem::read("2", None).unwrap().check(list).unwrap();
        assert_eq!((verdict.faulty_move(), verdict.cause()), (Some(1), Some("swapped")), "{list}");
    }
}

#[test]
fn a_list_for_another_puzzle_says_so_and_one_cut_short_does_not() {
    let cause =
        |input, list: &str| Problem::read(input, None).unwrap().check(list).unwrap().cause();
    assert_eq!(
        [cause("AAAA", TOWER), cause("AA", TOWER), cause("AAAAA", TOWER)],
        [Some("other-size"); 3]
    );
    assert_eq!([cause("AAA -> B", TOWER), cause("BBB", TOWER)], [Some("wrong-peg"); 2]);
    assert_eq!([cause("AAAAA", &format!("{TOWER}...")), cause("AAA", &TOWER[7..])], [None; 2]);
}

#[test]
fn strict_grading_wants_the_judges_spelling_and_moves_can_be_required() {
    use VerdictKind::{Correct, Incomplete, Wrong};
    let kind = |input, answer, grading| {
        Problem::read(input, None).unwrap().grade(answer, grading).unwrap().kind()
    };
    let (strict, listed) =
        (Grading::default().strict(true), Grading::default().require_moves(true));
    for (answer, expected) in [
        ("3 \r\n1 2\r\n1 3\t\r\n2 3", Correct),
        ("3\n1 2\n1 3\n2 3\n\n", Correct),
        ("3\n1  2\n1 3\n2 3", Wrong),
        ("3\n\n1 2\n1 3\n2 3", Wrong),
        ("3\nA B\nA C\nB C", Wrong),
        ("3", Wrong),
    ] {
        assert_eq!(kind("2", answer, strict), expected, "{answer}");
    }
    // Both routes are shortest here, and the judge takes either.
    let twice = "move 2 from B to C\nmove 1 from A to B\nmove 2 from C to A\n3\n";
    assert_eq!(kind("2\n1 1\n1 2\n0\n1 2\n1 1\n0", twice, strict), Correct);
    assert_eq!(
        [kind("2", "3", listed), kind("2", "4", listed), kind("CC", "0", listed)],
        [Incomplete, Wrong, Correct]
    );
    assert_eq!(kind("AAA", TOWER, listed), Correct);
}
