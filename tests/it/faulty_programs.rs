//! Naming the faulty line from a program's output, against an interpreter of the program's text.

use std::collections::{BTreeSet, HashMap};

use hanoi_lens::{Problem, Verdict, VerdictKind};

use crate::common::{Random, check};

/// A disk, its source and its target.
type Printed = (usize, usize, usize);

/// Each part's text, in which `f`, `t` and `v` are the parameters from, to and via.
#[derive(Clone, Debug)]
struct Program(HashMap<&'static str, &'static str>);

const ORDERS: [&str; 6] = ["ftv", "fvt", "tfv", "tvf", "vft", "vtf"];
const PAIRS: [&str; 6] = ["ft", "fv", "tf", "tv", "vf", "vt"];

/// Each part, its right text, and all its texts.
fn parts() -> [(&'static str, &'static str, Vec<&'static str>); 6] {
    let calls = [&ORDERS[..], &[""]].concat();
    [
        ("top-call", "ftv", ORDERS.into()),
        ("first-call", "fvt", calls.clone()),
        ("second-call", "vtf", calls),
        ("move", "ft", PAIRS.into()),
        ("order", "1m2", vec!["1m2", "12m", "m12", "m21", "21m", "2m1"]),
        ("base-case", "zero", [&PAIRS[1..], &["zero", "stops", "goes on"]].concat()),
    ]
}

impl Program {
    fn with(changes: &[(&'static str, &'static str)]) -> Self {
        let right = parts().map(|(part, right, _)| (part, right));
        Self(right.into_iter().chain(changes.iter().copied()).collect())
    }

    fn output(&self, disks: usize, from: usize, to: usize) -> Vec<Printed> {
        let mut printed = Vec::new();
        self.call(disks, &pick(self.0["top-call"], &[from, to, 3 - from - to]), &mut printed);
        printed
    }

    fn call(&self, n: usize, pegs: &[usize], printed: &mut Vec<Printed>) {
        let moving = |text| (n, pick(text, pegs)[0], pick(text, pegs)[1]);
        match (n, self.0["base-case"]) {
            (0, _) | (1, "stops") => return,
            (1, "goes on") => printed.push(moving("ft")),
            (1, pair) if pair != "zero" => return printed.push(moving(pair)),
            _ => {}
        }
        for line in self.0["order"].chars() {
            match (line, self.0[["first-call", "second-call", "move"]["12m".find(line).unwrap()]]) {
                (_, "") => {}
                ('m', text) => printed.push(moving(text)),
                (_, text) => self.call(n - 1, &pick(text, pegs), printed),
            }
        }
    }
}

fn pick(text: &str, pegs: &[usize]) -> Vec<usize> {
    text.chars().map(|name| pegs["ftv".find(name).unwrap()]).collect()
}

fn mistakes() -> Vec<(&'static str, &'static str)> {
    let wrong = |(part, right, texts): (_, _, Vec<_>)| {
        texts.into_iter().filter(move |&text| text != right).map(move |text| (part, text))
    };
    parts().into_iter().flat_map(wrong).collect()
}

fn print(moves: &[Printed], line: &str, names: [&str; 3]) -> String {
    let line = |(step, &(disk, from, to)): (usize, &Printed)| {
        let line = line.replace("{s}", &(step + 1).to_string()).replace("{d}", &disk.to_string());
        let line = line.replace("{d0}", &(disk - 1).to_string());
        line.replace("{f}", names[from]).replace("{t}", names[to]) + "\n"
    };
    moves.iter().enumerate().map(line).collect()
}

const LETTERS: [&str; 3] = ["A", "B", "C"];
const NUMBERS: [&str; 3] = ["1", "2", "3"];
const WORDY: &str = "Move disk {d} from {f} to {t}";

fn verdict(disks: usize, answer: &str) -> Verdict {
    let problem = Problem::read("A".repeat(disks), None).unwrap();
    problem.check(answer).unwrap_or_else(|error| panic!("{error}\n{answer}"))
}

#[test]
fn every_program_with_one_or_two_mistakes_gets_the_fewest_parts_that_print_its_list() {
    let one = mistakes();
    let pairs =
        one.iter().enumerate().flat_map(|(at, &a)| one[..at].iter().map(move |&b| vec![b, a]));
    let two: Vec<_> = pairs.filter(|pair| pair[0].0 != pair[1].0).collect();
    assert_eq!((one.len(), two.len()), (34, 480));
    let all: Vec<_> = [vec![vec![]], one.iter().map(|&it| vec![it]).collect(), two].concat();
    for (disks, (line, names)) in
        (3..=5).flat_map(|disks| [(WORDY, LETTERS), ("{f} {t}", NUMBERS)].map(|it| (disks, it)))
    {
        let mut explanations = HashMap::<_, BTreeSet<Vec<_>>>::new();
        for changes in &all {
            let answer = print(&Program::with(changes).output(disks, 0, 2), line, names);
            let known = explanations.entry(answer).or_default();
            if known.iter().all(|parts| parts.len() == changes.len()) {
                known.insert(changes.iter().map(|change| change.0).collect());
            }
        }
        let by_one = explanations.values().flatten().filter(|parts| parts.len() == 1);
        assert_eq!(by_one.count(), 34);
        for (answer, fewest) in explanations {
            let verdict = verdict(disks, &answer);
            assert!(fewest.contains(&verdict.faulty_parts()), "{fewest:?}\n{answer}{verdict}");
            assert_eq!(verdict.kind() == VerdictKind::Correct, fewest.contains(&vec![]));
            let has_others = verdict.to_string().contains("there are others");
            assert!(has_others || fewest.len() == 1, "{fewest:?}\n{answer}{verdict}");
        }
    }
}

#[test]
fn one_mistake_is_named_however_the_list_is_written() {
    let styles = [
        ("{f}->{t}", LETTERS),
        ("{d} {f} {t}", NUMBERS),
        ("{d} {f} {t}", LETTERS),
        ("[{f}, {t}],", NUMBERS),
        ("Step {s}: disk {d}, {t} <- {f}", LETTERS),
        ("{s}. {d}번 원판을 {f}에서 {t}로 이동", NUMBERS),
        ("disk {d0}: {f} to {t}", ["left", "middle", "right"]),
        (r#"{"disk": {d}, "from": "{f}", "to": "{t}"}"#, ["source", "spare", "target"]),
    ];
    for (line, names) in styles {
        for (mistake, disks) in mistakes().into_iter().flat_map(|it| [(it, 3), (it, 4), (it, 7)]) {
            // A list that never moves the smallest disk cannot show that it is called 0.
            if line.contains("{d0}") && mistake.1 == "stops" {
                continue;
            }
            let answer = print(&Program::with(&[mistake]).output(disks, 0, 2), line, names);
            let verdict = verdict(disks, &answer);
            assert_eq!(verdict.faulty_parts(), [mistake.0], "{mistake:?}\n{answer}{verdict}");
        }
    }
}

#[test]
fn pegs_with_no_order_and_no_role_are_placed_by_the_program() {
    for mistake in mistakes().into_iter().filter(|it| it.0 != "top-call") {
        let moves = Program::with(&[mistake]).output(4, 0, 2);
        let verdict = verdict(4, &print(&moves, WORDY, ["red", "green", "blue"]));
        let is_tie = verdict.to_string().contains("there are others");
        assert!(verdict.faulty_parts() == [mistake.0] || is_tie, "{mistake:?}\n{verdict}");
    }
}

#[test]
fn the_tower_may_go_from_any_peg_to_any_other() {
    for (from, to) in [(0, 1), (1, 0), (1, 2), (2, 0), (2, 1)] {
        let input = format!("{} -> {}", LETTERS[from].repeat(3), LETTERS[to].repeat(3));
        let problem = Problem::read(input, None).unwrap();
        for mistake in mistakes() {
            let answer = print(&Program::with(&[mistake]).output(3, from, to), WORDY, LETTERS);
            assert_eq!(problem.check(&answer).unwrap().faulty_parts(), [mistake.0], "{answer}");
        }
    }
}

#[test]
fn a_base_case_that_moves_one_disk_is_no_mistake() {
    for (pair, disks) in PAIRS[1..].iter().chain(&[""]).flat_map(|&it| [(it, 3), (it, 4)]) {
        let moves = Program::with(&[("move", pair), ("base-case", "ft")]).output(disks, 0, 2);
        let verdict = verdict(disks, &print(&moves, WORDY, LETTERS));
        assert_eq!(verdict.faulty_parts(), ["move"], "{verdict}");
    }
}

#[test]
fn a_list_that_is_cut_short_names_a_mistake_only_once_it_tells_which() {
    let outputs: Vec<_> =
        mistakes().into_iter().map(|it| (it.0, Program::with(&[it]).output(5, 0, 2))).collect();
    let right = Program::with(&[]).output(5, 0, 2);
    let mut named = 0;
    for (part, moves) in &outputs {
        // Programs that lack a call print lists of up to six moves, and no more.
        for part_list in (7..moves.len().min(12)).map(|length| &moves[..length]) {
            let is_alone = outputs.iter().filter(|it| it.1.starts_with(part_list)).count() == 1;
            let tells = is_alone && !right.starts_with(part_list);
            let answer = print(part_list, WORDY, LETTERS) + "Segmentation fault (core dumped)\n";
            assert_eq!(verdict(5, &answer).faulty_parts(), Vec::from_iter(tells.then_some(*part)));
            named += usize::from(tells);
        }
    }
    assert!(named > 100);
    for length in 1..right.len() {
        assert_eq!(verdict(5, &print(&right[..length], WORDY, LETTERS)).faulty_parts(), [""; 0]);
    }
}

#[test]
fn a_stack_trace_is_no_part_of_the_list() {
    let python = "Traceback (most recent call last):\n".to_owned()
        + &"  File \"/home/a/h.py\", line 6, in h\n    h(n-1, c, a, b)\n  \
            File \"/home/a/h.py\", line 4, in h\n    h(n-1, a, c, b)\n    ~^^^^^^^^^^^^^^\n"
            .repeat(20)
        + "ValueError: cannot move disk 3 from A to C\n";
    let java = "Exception in thread \"main\" java.util.EmptyStackException\r\n".to_owned()
        + &"\tat Main.h(Main.java:2)\r\n\tat Main.h(Main.java:3)\r\n".repeat(20);
    let node = "C:\\h.js:4\n  move(1, A, C);\n  ^\n\nTypeError: x is undefined\n".to_owned()
        + &"    at h (C:\\h.js:3:1)\n    at h (C:\\h.js:2:3)\n".repeat(5)
        + "\nNode.js v22.1.3\n";
    let [right, wrong] =
        [&[][..], &[("second-call", "tfv")]].map(|it| Program::with(it).output(4, 0, 2));
    for trace in [python, java, node] {
        for (line, names) in [(WORDY, LETTERS), ("{f} {t}", NUMBERS)] {
            // Buffered output may come after the trace, in part or whole.
            for before in [0, 4, 9] {
                let around = |moves: &[Printed]| {
                    let [head, tail] =
                        [&moves[..before], &moves[before..]].map(|it| print(it, line, names));
                    verdict(4, &format!("{head}{trace}{tail}"))
                };
                assert_eq!(around(&wrong[..9]).faulty_parts(), ["second-call"], "{trace}");
                assert_eq!(around(&right).kind(), VerdictKind::Correct, "{trace}");
                assert!(around(&right).notes().any(|note| note.contains("crashed")));
            }
        }
    }
}

#[test]
fn boards_name_the_mistake_of_a_program_that_moves_whatever_is_on_top() {
    let mut named = 0;
    for mistake in mistakes() {
        let mut piles = [vec![4, 3, 2, 1], vec![], vec![]];
        let mut answer = format!("{piles:?}\n");
        let moves = Program::with(&[mistake]).output(4, 0, 2);
        // It crashes when it takes from an empty peg.
        let is_whole = moves.iter().all(|&(_, from, to)| {
            let Some(disk) = piles[from].pop() else { return false };
            piles[to].push(disk);
            answer += &format!("{piles:?}\n");
            true
        });
        if is_whole {
            assert_eq!(verdict(4, &answer).faulty_parts(), [mistake.0], "{mistake:?}\n{answer}");
            named += 1;
        }
    }
    assert!(named >= 5);
}

#[test]
fn random_lists_and_lists_with_one_slip_get_no_part() {
    let mut random = Random::new(25);
    for round in 0..600 {
        let disks = 4 + round % 2;
        let mut moves = Program::with(&[]).output(disks, 0, 2);
        let slip = random.below(moves.len());
        for (_, (_, from, to)) in
            moves.iter_mut().enumerate().filter(|it| round < 400 || it.0 == slip)
        {
            *from = random.below(3);
            *to = (*from + 1 + random.below(2)) % 3;
        }
        let answer = print(&moves, ["{f} {t}", WORDY][round / 2 % 2], LETTERS);
        assert_eq!(verdict(disks, &answer).faulty_parts(), [""; 0], "{answer}");
    }
}

#[test]
fn a_long_list_is_compared_to_its_last_move() {
    let mut moves = Program::with(&[("second-call", "vft")]).output(12, 0, 2);
    assert_eq!(verdict(12, &print(&moves, WORDY, LETTERS)).faulty_parts(), ["second-call"]);
    moves[4094].0 = 2;
    assert_eq!(verdict(12, &print(&moves, WORDY, LETTERS)).faulty_parts(), [""; 0]);
}

#[test]
fn a_list_for_another_puzzle_says_which_tower_it_is_for() {
    for (changes, from, to) in [(&[][..], 0, 2), (&[], 1, 0), (&[("order", "m12")], 0, 2)] {
        let answer = print(&Program::with(changes).output(4, from, to), WORDY, LETTERS);
        let tower =
            format!("a classic tower of 4 disks, from {} to {}", LETTERS[from], LETTERS[to]);
        for input in ["BCABABC", "CCCCCC -> BBBBBB", "A^20", "A^41"] {
            assert!(check("state", input, &answer).contains(&tower), "{input}\n{answer}");
        }
    }
}

#[test]
fn source_code_is_to_be_run() {
    let python = "def hanoi(n, a, b, c):\n    if n == 1:\n        print(a, c)\n        return\n    \
                  hanoi(n-1, a, c, b)\n    print(a, c)\n    hanoi(n-1, b, a, c)\n\nn = int(input())\n\
                  print(2**n - 1)\nhanoi(n, 1, 2, 3)\n";
    let c = "#include <stdio.h>\nvoid h(int n, char a, char b, char c) {\n  if (!n) return;\n  \
             h(n-1, a, c, b);\n  printf(\"Move disk %d from %c to %c\\n\", n, a, c);\n  \
             h(n-1, b, a, c);\n}\nint main() { h(3, 'A', 'B', 'C'); }\n";
    let script =
        "const h = (n, a, b, c) => n && (h(n-1, a, c, b), console.log(a, c)); h(3, 1, 2, 3);";
    let output = print(&Program::with(&[]).output(3, 0, 2), WORDY, LETTERS);
    for source in [python, c, script] {
        assert!(
            check("state", "AAA", source).contains("run it, and paste what it prints"),
            "{source}"
        );
        assert!(
            check("state", "AAA", format!("{source}\n{output}")).starts_with("correct"),
            "{source}"
        );
    }
}

#[test]
fn each_slip_of_the_gathering_loop_has_its_own_cause() {
    type Slip = (&'static str, fn(u32) -> u64, fn(usize, usize) -> usize);
    let (weight, third) = (|disk| 1_u64 << (disk - 1), |peg, target| 3 - peg - target);
    let slips: [Slip; 5] = [
        ("next-target", weight, |_, target| target),
        ("next-target", weight, |peg, _| peg),
        ("weight", |disk| 1 << disk, third),
        ("weight", |disk| (1 << (disk - 1)) - 1, third),
        ("missing-minus-one", |disk| (1 << (disk - 1)) + 1, third),
    ];
    let mut random = Random::new(2270);
    for (disks, (cause, weight, next)) in (20..60).flat_map(|disks| slips.map(|it| (disks, it))) {
        let pegs = random.pegs(disks);
        let (goal, mut sum) = (pegs[disks - 1], 0);
        let mut target = goal;
        for (index, &peg) in pegs.iter().enumerate().rev() {
            if peg != target {
                (sum, target) = (sum + weight(index as u32 + 1), next(peg, target));
            }
        }
        let answer = format!("{}\n{}\n", goal + 1, sum % 1_000_000);
        let verdict = boj_2270(&pegs).check(answer).unwrap();
        assert_eq!(verdict.cause(), Some(cause), "{pegs:?}\n{verdict}");
    }
    for smaller in 20..60 {
        let pegs = [vec![0; smaller], vec![1]].concat();
        let verdict = boj_2270(&pegs).check(format!("2\n{}\n", (1_u64 << smaller) % 1_000_000));
        assert_eq!(verdict.unwrap().cause(), Some("missing-minus-one"), "{smaller}");
    }
}

fn boj_2270(pegs: &[usize]) -> Problem {
    let pile = |peg| (1..=pegs.len()).rev().filter(move |disk| pegs[disk - 1] == peg);
    let sizes = [0, 1, 2].map(|peg| pile(peg).count().to_string()).join(" ");
    let piles = [0, 1, 2].map(|peg| pile(peg).map(|disk| format!("{disk} ")).collect::<String>());
    let input = format!("{}\n{sizes}\n{}\n", pegs.len(), piles.join("\n"));
    Problem::read(input, Some("boj-2270".parse().unwrap())).unwrap()
}
