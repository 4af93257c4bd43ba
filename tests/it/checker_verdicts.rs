//! The checker's verdicts, likely causes and styles of move list.

use hanoi_lens::{Move, Problem, VerdictKind};

use crate::common::{Random, cases, check, distances, legal_moves, number_of, play, state};

fn assert_says(verdict: &str, parts: &[&str]) {
    assert!(
        verdict.starts_with(parts[0]) && parts.iter().all(|part| verdict.contains(part)),
        "{verdict}\nlacks {parts:?}"
    );
}

#[test]
fn fixtures_get_their_verdicts() {
    for row in cases("check") {
        let parts: Vec<&str> = row["verdict"].trim_end_matches(')').split(" (").collect();
        assert_says(&check(&row["format"], &row["input"], &row["answer"]), &parts);
    }
}

/// Model-written and model-labelled answers. Each says whether it is right, and which verdict it
/// expects, or `error` for none.
#[test]
fn each_answer_gets_its_verdict_or_is_refused() {
    for line in include_str!("../fixtures/right-or-wrong.jsonl").lines() {
        let row: serde_json::Value = serde_json::from_str(line).unwrap();
        let [format, input, answer, expected] =
            ["format", "input", "answer", "expected"].map(|key| row[key].as_str().unwrap());
        let verdict = check(format, input, answer);
        assert!(verdict.starts_with(expected), "{line}\n{verdict}");
        assert!(expected == "error" || (expected == "correct") == row["isRight"], "{line}");
    }
}

#[test]
fn what_is_left_unchecked_is_said() {
    let two_cases = "2\n1 1\n3 3\n1\n1\n2\n0";
    for (format, input, answer, note) in [
        ("uva-10795", two_cases, "A B\nA C\nB C", "no other case was checked"),
        ("boj-2270", "2\n1 1 0\n2\n1", "1", "none was given"),
        ("tower", "2", "A B\n[2] [1] []\nA C\nB C", "the boards beside the moves were not checked"),
        ("tower", "2", "3", "only a count was given"),
        ("state", "BCABABC", "47", "only a count was given"),
        (
            "tower",
            "2",
            "A B\nA C\nB C\nSo the large one goes from A to C just once.",
            "line 4 speaks of a move",
        ),
    ] {
        assert_says(&check(format, input, answer), &["correct", note]);
    }
}

#[test]
fn a_list_answers_only_a_question_about_a_cost() {
    for (format, input, expected) in [
        ("boj-1631", "2 3\nCC", "wrong: expected CC, found a list"),
        ("boj-23250", "2 1", "wrong: expected 1 2, found a list"),
        ("hdu-1997", "1\n2\n2 2 1\n0\n0", "wrong: expected true, found a list"),
        ("kattis-thathanoi", "2 1 2\n0\n0", "wrong: expected No, found a list"),
        ("kattis-thathanoi", "2 2 1\n0\n0", "correct"),
    ] {
        assert_says(&check(format, input, "A B\nA C\nB C"), &[expected]);
    }
}

#[test]
fn every_judges_own_answer_is_correct() {
    for row in cases("solve") {
        for (before, after) in
            [("", ""), ("", ".\r\n"), ("예제 출력 1 복사\n", "\n"), ("```\n", "\n```")]
        {
            let answer = format!("{before}{}{after}", row["answer"].to_lowercase());
            assert_says(&check(&row["format"], &row["input"], &answer), &["correct"]);
        }
    }
}

#[test]
fn a_blank_answer_is_correct_only_if_the_judges_is_blank() {
    let gym = |goal| format!("Tower of Hanoi with 2 disks and 3 pegs. From Peg 2 to Peg {goal}.");
    for blank in ["", "\r\n"] {
        assert_says(&check("reasoning-gym", &gym(2), blank), &["correct: ", "length 0"]);
        assert_says(&check("reasoning-gym", &gym(3), blank), &["error: "]);
        assert_says(&check("state", "AA -> AA", blank), &["error: "]);
    }
}

#[test]
fn another_spelling_of_the_right_value_is_correct() {
    for (id, input, answer) in [
        ("tower", "21", "2,097,151"),
        ("tower", "21", "2097151.000000"),
        ("tower", "21", "2.097151e+06"),
        ("tower", "21", "2^21 - 1"),
        ("tower", "21", "Total moves for 21 disks: 2097151"),
        ("state", "BCABABC", "Answer: ４７"),
        ("boj-2270", "7\n2 3 2\n5 3\n6 4 1\n7 2", "3 47"),
        ("boj-1631", "3 4\nCCC", "2 2 3"),
        ("boj-1631", "3 4\nCCC", "[[],[2,1],[3]]"),
        ("boj-23250", "4 8", "Move disk 4 from A to C"),
        ("uva-10795", "1\n1\n2\n1\n1\n1\n0", "1\n0"),
    ] {
        assert_says(&check(id, input, answer), &["correct"]);
    }
}

#[test]
fn a_spelling_that_the_judge_may_refuse_gets_a_note() {
    for row in cases("solve") {
        let copied = format!("예제 출력 1\r\n{} \r\n", row["answer"]);
        assert!(!check(&row["format"], &row["input"], copied).contains("differently"), "{row:?}");
    }
    for answer in
        ["3", "3.0\n1 2\n1 3\n2 3", "1 2\n1 3\n2 3\n3", "3\nA B\nA C\nB C", "3\n1 2\n1 3\n2 3."]
    {
        assert_says(&check("tower", "2", answer), &["correct", "written differently"]);
    }
    assert_says(
        &check("boj-2270", "2\n1 1 0\n2\n1", "1\n000001"),
        &["correct", "written differently"],
    );
    assert!(!check("state", "BCABABC", "47.0").contains("differently"));
}

#[test]
fn a_consoles_extra_lines_are_no_part_of_a_value() {
    assert_says(&check("state", "BCABABC", "47\nProcess finished with exit code 0"), &["correct"]);
    assert_says(&check("state", "BCABABC", "The result is 47."), &["correct"]);
}

#[test]
fn reversal_is_proven_at_any_size() {
    let mut random = Random::new(4);
    for disks in [63, 64, 65, 128, 200] {
        let mut pegs = random.pegs(disks);
        let input = state(&pegs).to_string();
        pegs.reverse();
        assert_says(
            &check("state", &input, crate::common::plain_cost(&pegs, 2).to_string()),
            &["wrong", "in reverse"],
        );
    }
}

#[test]
fn one_rule_reads_every_style_of_list() {
    let styles: &[(&str, &str, &str)] = &[
        ("", "{1} {2}\n", ""),
        ("7\n", "{1} {2}\r\n", ""),
        ("", "{A} {B}\n", "7"),
        ("", "{A}{B} ", ""),
        ("", "{A}->{B}, ", ""),
        ("", "{1} -> {2}, ", ""),
        ("", "{A} → {B}\n", "총 이동 횟수: 7"),
        ("", "{A} To {B}\n", ""),
        ("", "{d} {1} {2}\n", ""),
        ("", "{d} : {A} -> {B}\n", ""),
        ("", "{n}: {A} -> {B}\n", ""),
        ("", "{n}. {1}-{2}\n", ""),
        ("", "Step {n}: Move disk {d} from peg {A} to peg {B}.\n", "Total: 7 moves"),
        ("Solution for 3 disks:\n", "Move disk {d} from rod {1} to rod {2}. ", "\nDone!"),
        ("3\n7\n", "{1} {2}\n", "Process finished with exit code 0\nTime: 0.002s"),
        ("Solution for 3 disks from A to C:\n", "{A} {B}\n", "This takes 2^3 - 1 = 7 moves."),
        ("", "Move 2 disks from 1 to 2 using 3, step 1 of 2\nDisk {d} moves from {1} to {2}\n", ""),
        ("", "{1}->{2} ", ""),
        ("", "{A}-{d}->{B}\n", ""),
        ("", "{1}번 기둥의 {d}번 원판을 {2}번 기둥으로\n", "7회"),
        ("", "{A}에서 {d}번 원판을 {B}로\n", ""),
        ("", "원판 {d}을 {1}에서 {2}로\n", ""),
        ("", "Déplacer le disque {d} de {A} à {B}\n", ""),
        ("", "Move a disk to {B} from {A}\n", ""),
        ("", "{d}번째 원판을 {1}에서 {2}로 이동\n", ""),
        ("", "{A}에서 {B}로 {d}번 원판 이동\n", ""),
        ("", "\u{1B}[32m{A}\u{1B}[0m {B}\n", ""),
        ("", "{0} {9}\n", ""),
        ("[", "[{1},{2}],", "]"),
        ("[", "('{A}', '{B}'), ", "]"),
        ("[\n", "[\n{1},\n{2}\n],\n", "]"),
        ("[", "{\"disk\": {d}, \"from\": \"{A}\", \"to\": \"{B}\"},", "]"),
        (
            "First try: moves = [[1,0,1]]. With 3 disks:\n```python\nmoves = [ # 7 moves\n",
            "[{d}, {0}, {9}], # step {n} [a]\n",
            "]\n```\nThe form is moves = [[disk, from, to], ...] for 3 pegs and 3 disks.",
        ),
    ];
    let solution = Problem::read("3", None).unwrap().solutions().next().unwrap();
    for (head, line, tail) in styles {
        let write = |(Move { disk, from, to }, number): (Move, usize)| {
            let numbers = [
                ("{d}", disk),
                ("{n}", number),
                ("{1}", from.index() + 1),
                ("{2}", to.index() + 1),
                ("{0}", from.index()),
                ("{9}", to.index()),
            ];
            let line = line.replace("{A}", &from.to_string()).replace("{B}", &to.to_string());
            numbers.iter().fold(line, |line, (name, value)| line.replace(name, &value.to_string()))
        };
        let list =
            format!("{head}{}{tail}", solution.cursor().zip(1..).map(write).collect::<String>());
        assert_eq!(check("state", "AAA", &list), "correct: a shortest list, of length 7", "{list}");
    }
}

#[test]
fn an_illegal_move_names_its_rule() {
    for (answer, expected) in [
        ("2 3", "illegal move 1 (line 1): empty peg"),
        ("3\n\n1 2\n1 2", "illegal move 2 (line 4): larger on smaller"),
        ("2 1 3", "illegal move 1 (line 1): disk not on top"),
        ("A B\nB B", "illegal move 2 (line 2): same peg"),
        ("1 4", "illegal move 1 (line 1): no such peg: \"4\""),
        ("A->D", "illegal move 1 (line 1): no such peg: \"D\""),
        ("1 3\n0 2", "illegal move 2 (line 2): no such peg: \"0\""),
    ] {
        assert_says(&check("tower", "2", answer), &[expected]);
    }
}

#[test]
fn a_legal_list_may_be_short_long_or_miscounted() {
    assert_eq!(check("tower", "2", "moves = []"), "incomplete: 3 more needed after move 0");
    assert_eq!(
        check("tower", "2", "moves = [[1,0,1], [2,"),
        "incomplete: 2 more needed after move 1"
    );
    assert_says(
        &check("tower", "2", "A C\nC B\nA C\nB C"),
        &["longer: 1 too many", "move 1 (line 1) is the first"],
    );
    assert_says(&check("tower", "2", "4\n1 2\n1 3\n2 3"), &["wrong: expected 3, found 4"]);
}

#[test]
fn random_walks_are_judged_as_breadth_first_search_judges_them() {
    let mut random = Random::new(3);
    let mut seen = std::collections::HashSet::new();
    for _ in 0..1500 {
        let (mut pegs, goal) = (random.pegs(3), random.pegs(3));
        let problem = Problem::read(format!("{} -> {}", state(&pegs), state(&goal)), None).unwrap();
        let distances = distances(&goal);
        let (mut list, mut wasted) = ("[".to_owned(), None);
        for number in 1..=random.below(12) {
            let before = distances[number_of(&pegs)];
            let mut choices = legal_moves(&pegs);
            let gets_closer = |step: &Move| {
                let mut next = pegs.clone();
                play(&mut next, *step);
                distances[number_of(&next)] < before
            };
            if random.below(8) > 0 {
                choices.retain(gets_closer);
            }
            if choices.is_empty() {
                break;
            }
            let step = random.pick(&choices);
            wasted = wasted.or((!gets_closer(&step)).then_some(number));
            play(&mut pegs, step);
            list += &format!("[{step}]");
        }
        let expected = match (pegs == goal, wasted) {
            (false, _) => VerdictKind::Incomplete,
            (true, Some(_)) => VerdictKind::Longer,
            (true, None) => VerdictKind::Correct,
        };
        let verdict = problem.check(format!("{list}]")).unwrap();
        assert_eq!((verdict.kind(), verdict.faulty_move()), (expected, wasted), "{list}");
        seen.insert(expected);
    }
    assert_eq!(seen.len(), 3);
}

#[test]
fn a_proven_cause_is_named() {
    let to_third = |disks: usize| format!("{disks} 1\n{}", "3 ".repeat(disks));
    let prime = 1_000_000_007;
    for (id, input, answer, cause) in [
        ("boj-30190", to_third(40), ((1_u64 << 40) - 1).to_string(), "no modulus"),
        (
            "boj-30190",
            to_third(40),
            (((1_u64 << 40) - 1) % 1_000_000).to_string(),
            "another judge's modulus",
        ),
        ("boj-30190", to_third(70), (u64::MAX % prime).to_string(), "64-bit overflow"),
        ("boj-30190", to_third(60), ((1 << 60) % prime).to_string(), "floating-point"),
        ("tower", "100".into(), u64::MAX.to_string(), "64-bit overflow"),
        ("tower", "64".into(), "-1".into(), "64-bit overflow"),
        ("tower", "40".into(), "-1".into(), "32-bit overflow"),
        ("tower", "40".into(), u32::MAX.to_string(), "32-bit overflow"),
        ("tower", "20".into(), "1.04858e+06".into(), "floating-point"),
        ("tower", "100".into(), format!("{:.0}", 2_f64.powi(100) - 1.0), "floating-point"),
        ("tower", "64".into(), "18446744073709552000".into(), "floating-point"),
        ("tower", "100".into(), "1.2676506002282294e+30".into(), "floating-point"),
        ("tower", "2000".into(), "inf".into(), "floating-point"),
        ("state", "AAB -> BBA".into(), "7".into(), "once route"),
        ("state", "CCCCA".into(), "1".into(), "in reverse"),
        ("boj-30190", "7 3\n2 3 1 2 1 2 3".into(), "90".into(), "tower on A, not on C"),
        ("boj-2270", "7\n2 3 2\n5 3\n6 4 1\n7 2".into(), "1\n90".into(), "tower on A, not on C"),
        ("boj-1631", "3 4\nCCC".into(), "BBA".into(), "M - 1"),
        ("boj-1631", "3 4\nCCC".into(), "CBB".into(), "in reverse"),
        ("boj-23250", "3 1".into(), "1 2".into(), "M + 1"),
        (
            "uva-10795",
            "1\n1\n2\n3\n1 1 2\n2 2 1\n0".into(),
            "Case 1: 1\nCase 2: 7".into(),
            "once route",
        ),
    ] {
        assert_says(&check(id, &input, &answer), &["wrong", " cause: ", cause]);
    }
}

/// Each answer is worked out as the faulty program would, from the largest disk down.
#[test]
fn the_arithmetic_of_real_programs_is_named_under_a_modulus() {
    const PRIME: i64 = 1_000_000_007;
    let mut random = Random::new(8);
    for (disks, mistake, cause) in [
        (60, "float, no modulus", "float"),
        (60, "float as cout prints it", "float"),
        (70, "long long, no modulus", "overflow-64"),
        (100, "long long, no modulus", "overflow-64"),
        (62, "pow at each step", "float"),
        (200, "fmod at each step", "float"),
        (200, "reduced terms in an int", "overflow-32"),
    ] {
        let mut pegs = random.pegs(disks);
        pegs[disks - 2..].fill(1);
        pegs[disks - 1] = 2;
        let (mut target, mut terms) = (0, Vec::new());
        for (disk, &peg) in pegs.iter().enumerate().rev() {
            if peg != target {
                terms.push(disk as i32);
                target = 3 - peg - target;
            }
        }
        let powers = || terms.iter().map(|&disk| 2_f64.powi(disk));
        let doubled = |disk: i32| (0..disk).fold(1, |it, _| 2 * it % PRIME);
        let exact = terms.iter().map(|&disk| 1_u128 << (disk % 128)).fold(0, u128::wrapping_add);
        let answer = match mistake {
            "float, no modulus" => format!("{:.0}", exact as f64),
            "float as cout prints it" => format!("{:.5e}", powers().sum::<f64>()),
            "long long, no modulus" => (exact as i64).to_string(),
            "pow at each step" => {
                powers().fold(0, |sum, it| (sum as f64 + it) as i64 % PRIME).to_string()
            }
            "fmod at each step" => {
                powers().fold(0.0, |sum, it| (sum + it) % PRIME as f64).to_string()
            }
            _ => (terms.iter().fold(0_i32, |sum, &it| sum.wrapping_add(doubled(it) as i32))
                % PRIME as i32)
                .to_string(),
        };
        let listed: Vec<_> = pegs.iter().map(|peg| (peg + 1).to_string()).collect();
        let problem = Problem::read(format!("{disks} 1\n{}", listed.join(" ")), None).unwrap();
        assert_eq!(problem.check(&answer).unwrap().cause(), Some(cause), "{mistake}: {answer}");
    }
}

#[test]
fn a_list_by_the_once_route_says_so() {
    let cause =
        |list: &str| Problem::read("AAB -> BBA", None).unwrap().check(list).unwrap().cause();
    assert_eq!(cause("AB AC BC BA CA CB AB"), Some("once-route"));
    // As long, but by the twice route with a detour.
    assert_eq!(cause("BC AC AB CB CA BC CB"), None);
}

#[test]
fn among_few_possible_answers_a_cause_is_only_possible() {
    for (id, input, answer, is_likely) in [
        ("boj-23250", "31 1", "1 2", false),
        ("boj-1631", "3 4\nCCC", "BBA", false),
        ("tower", "2", "4", false),
        ("boj-1631", "8 128\nCCCCCCCC", "BBBBBBBA", true),
        ("tower", "20", "1048576", true),
    ] {
        let verdict = check(id, input, answer);
        let words = ["likely cause", "would also give"].map(|it| verdict.contains(it));
        assert_eq!(words, [is_likely, !is_likely], "{verdict}");
    }
}

#[test]
fn no_cause_is_guessed() {
    for (id, input, answer, expected) in [
        ("state", "BCABABC", "46", "wrong: expected 47, found 46"),
        ("state", "BCABABC", "-47", "wrong: expected 47, found -47"),
        ("state", "BCABABC", "CCCCCCC", "wrong: expected 47, found CCCCCCC"),
        ("state", "BCABABC", "47.5", "wrong: expected 47, found 47.5"),
        ("state", "BCABABC", "1e999999999", "wrong: expected 47, found 1e999999999"),
        ("tower", "20", "1.04857e+06", "wrong: expected 1048575, found 1.04857e+06"),
        ("boj-2270", "1\n1 0 0\n1", "2\n0", "wrong: expected 1 0, found 2 0"),
        ("kattis-thathanoi", "2 3 2\n1 1\n0", "7", "wrong: expected No, found 7"),
        ("kattis-thathanoi", "2 3 2\n0\n1 1", "No", "wrong: expected 6, found No"),
        (
            "uva-10795",
            "1\n1\n2\n1\n1\n1\n0",
            "Case 1: 1",
            "wrong: the number of values should be 2, but is 1",
        ),
    ] {
        assert_eq!(check(id, input, answer), expected);
    }
}

#[test]
fn an_unreadable_answer_is_a_located_error() {
    for (answer, expected) in [
        ("", "error: line 1, column 1: no moves were shown"),
        ("[] [] [2, 1]", "error: line 1, column 1: no moves were shown"),
        (
            "A: [2, 1]\nB: []\nC: []\nA: []\nB: []\nC: [1, 2]",
            "error: line 1, column 1: no moves were",
        ),
        ("Red Blue\nTotal moves: 3", "error: line 1, column 1: this line may be a move"),
        ("Jumlah: 4", "error: line 1, column 9: this number may be meant as the count"),
        ("1 A B\n1 A C\n1 B C", "error: line 2, column 1: the pegs alone make a right list"),
        ("1 2\n1\n2 3", "error: line 2, column 1: expected a move"),
        ("1 2\n1 x\n1 3\n2 3", "error: line 2, column 1: expected a move"),
        ("1 2\n3 2x\n1 3\n2 3", "error: line 2, column 4: expected a move"),
        ("O.K.", "error: line 1, column 1"),
        ("Go from A to B\nGo from A to CB\nGo from B to C", "error: line 2, column 1"),
        (
            "First go from A to B. Now the big one goes over from A and on to C. B to C!",
            "error: line 1",
        ),
        ("Go from A to B\nGo from A to\nGo from A to C\nGo from B to C", "error: line 2, column 1"),
        ("Go from A to B\nGo from A to C\nGo from B to C\nGo from", "error: line 4, column 1"),
        ("[2, 1] [] []\n[2] [1] []\n[] [] [2, 1]", "error: line 3, column 1: this board is not"),
    ] {
        assert_says(&check("tower", "2", answer), &[expected]);
    }
}

#[test]
fn a_list_past_the_limit_is_refused() {
    assert_says(
        &check("tower", "2", "AB\n".repeat((1 << 24) + 1)),
        &["error: line 16777217", "2^24"],
    );
}

#[test]
fn a_final_board_withholds_the_verdict_on_a_total_on_any_number_of_pegs() {
    for (pegs, total) in [(3, 7), (4, 5), (8, 5)] {
        let rules = hanoi_lens::Rules::new(hanoi_lens::Variant::Classic, pegs).unwrap();
        let problem = Problem::read_under(rules, "3", None).unwrap();
        let error =
            problem.check(format!("{total}\n{}[3, 2, 1]", "[] ".repeat(pegs - 1))).unwrap_err();
        assert_says(&error.to_string(), &["line 2, column 1: no moves were shown"]);
    }
}

#[test]
fn a_count_alone_is_incomplete_where_the_judge_wants_the_moves() {
    let gym = "Tower of Hanoi with 3 disks and 3 pegs. From Peg 1 to Peg 3.";
    for (format, input, count, expected) in [
        ("boj-11729", "3", "7", "incomplete"),
        ("cses-2165", "3", "7", "incomplete"),
        ("boj-1914", "20", "1048575", "incomplete"),
        ("boj-1914", "21", "2097151", "correct"),
        ("luogu-p1242", "1\n1 1\n0\n0\n0\n1 1\n0", "1", "incomplete"),
        ("luogu-p1242", "1\n1 1\n0\n0\n1 1\n0\n0", "0", "correct"),
        ("reasoning-gym", gym, "7", "incomplete"),
        ("tower", "3", "7", "correct"),
    ] {
        assert_says(&check(format, input, count), &[expected]);
    }
}

#[test]
fn the_fix_for_a_remainder_names_the_modulus_or_says_that_there_is_none() {
    let remainder = |modulus: u64| (((1_u64 << 40) - 1) % modulus).to_string();
    assert_says(
        &check("tower", "40", remainder(1_000_000_007)),
        &["wrong", "fix: take no remainder"],
    );
    let input = format!("40 1\n{}", "3 ".repeat(40));
    let verdict = check("boj-30190", &input, remainder(1_000_000));
    assert_says(&verdict, &["wrong", "fix: take the remainder by 1,000,000,007"]);
}

#[test]
fn an_answer_that_cannot_be_decoded_gets_no_verdict() {
    let total_in_cp949 = b"A B\nA C\nB C\n\xC3\xD1 \xC8\xBD\xBC\xF6: 4";
    assert_says(&check("tower", "2", total_in_cp949), &["error: line 4, column 1", "UTF-8"]);
    assert_says(&check("tower", "4", b"1\x005\x00"), &["error: line 1, column 2", "UTF-8"]);
}

#[test]
fn a_time_in_seconds_is_neither_a_value_nor_a_move() {
    for answer in ["3\n(0.5 s)", "3\n0.012s", "A B\nA C\nB C\n0.5 s", "1 s a\n2 s d\n1 a d\n1.25 s"]
    {
        let verdict = check("tower", "2", answer);
        assert!(verdict.starts_with("correct"), "{answer}: {verdict}");
    }
}
