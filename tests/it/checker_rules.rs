//! The checker's four rules, on made-up styles, peg names and lines of noise.

use hanoi_lens::{Move, Problem, Verdict, VerdictKind};

use crate::common::Random;
use crate::print_styles::{Style, word};

const ROUNDS: usize = 400;

/// A tower of a few disks, its shortest list, and a way to print lists.
struct Trial {
    disks: usize,
    problem: Problem,
    moves: Vec<Move>,
    style: Style,
}

impl Trial {
    fn new(random: &mut Random) -> Self {
        let disks = 2 + random.below(3);
        let problem = Problem::read("A".repeat(disks), None).unwrap();
        let moves = problem.solutions().next().unwrap().cursor().collect();
        Self { disks, problem, moves, style: Style::made_up(random) }
    }

    fn print(&self, moves: &[Move]) -> String {
        self.style.print(self.disks, moves, self.moves.len())
    }

    fn verdict(&self, text: &str) -> Option<Verdict> {
        self.problem.check(text).ok()
    }

    fn kind(&self, text: &str) -> Option<VerdictKind> {
        Some(self.verdict(text)?.kind())
    }

    /// Lists that are wrong however their pegs are named.
    fn wrong_lists(&self, random: &mut Random) -> [Vec<Move>; 5] {
        let (all, at) = (&self.moves[..], random.below(self.moves.len()));
        [
            [&all[..at], &all[at + 1..]].concat(),
            [&all[..=at], &all[at..]].concat(),
            [&all[..=at], &[all[at].reversed()], &all[at..]].concat(),
            [&all[at..=at], all].concat(),
            vec![all[at]],
        ]
    }
}

fn statistic(random: &mut Random) -> String {
    let line = random.pick(&[
        "Time: {} ms",
        "({} s)",
        "Elapsed {}.25 seconds",
        "Illegal moves: {}",
        "Moves remaining: {}",
        "Recursive calls: {}",
        "Disk 1: {} moves",
        "Moves per second: {}",
        "depth {}, calls {}",
        "{w} moves: {}",
        "{w}: {}",
        "{w} {} {w}",
        "real 0m{}.002s",
    ]);
    let number = random.pick(&[0, 1, 2, 3, 6, 7, 15, 1000]).to_string();
    line.replace("{}", &number).replace("{w}", &word(random)) + "\n"
}

#[test]
fn nothing_unread_is_vouched_for() {
    let mut random = Random::new(1);
    let mut unread = 0;
    for _ in 0..ROUNDS {
        let mut trial = Trial::new(&mut random);
        // Half of the styles are ones that the checker cannot read.
        let names = random.pick(&["10 20 30", "🔴 🟢 🔵", "x9y k7q zz3"]);
        if random.below(2) == 0 && !trial.style.shows_board {
            trial.style.names =
                names.split(' ').map(String::from).collect::<Vec<_>>().try_into().unwrap();
        }
        let total = random.pick(&["{}", "Total moves: {}", "Answer: {}", "\\boxed{{}}"]);
        let total = total.replace("{}", &trial.moves.len().to_string());
        for list in trial.wrong_lists(&mut random).map(|moves| trial.print(&moves)) {
            unread += usize::from(trial.kind(&list).is_none());
            for text in [format!("{list}{total}"), format!("{total}\n{list}")] {
                assert_ne!(trial.kind(&text), Some(VerdictKind::Correct), "{text}");
            }
        }
    }
    assert!(unread > ROUNDS, "only {unread} lists were refused");
}

#[test]
fn a_line_of_statistics_turns_no_verdict() {
    let mut random = Random::new(2);
    let mut still_correct = 0;
    for _ in 0..ROUNDS {
        let trial = Trial::new(&mut random);
        let wrong = trial.wrong_lists(&mut random).map(|moves| (trial.print(&moves), false));
        let total = |count| (format!("Total moves: {count}\n"), count == trial.moves.len());
        let others = [(trial.print(&trial.moves), true), total(trial.moves.len()), total(9)];
        for (text, is_right) in wrong.into_iter().chain(others) {
            let mut lines: Vec<_> = text.split_inclusive('\n').map(String::from).collect();
            lines.insert(random.below(lines.len() + 1), statistic(&mut random));
            let text = lines.concat();
            let is_correct = trial.kind(&text).map(|kind| kind == VerdictKind::Correct);
            assert_ne!(is_correct, Some(!is_right), "{text}");
            still_correct += usize::from(is_correct == Some(true));
        }
    }
    assert!(still_correct > ROUNDS, "only {still_correct} right answers kept their verdict");
}

#[test]
fn a_guess_never_blames() {
    let mut random = Random::new(3);
    let mut outcomes = [0, 0];
    for _ in 0..ROUNDS {
        let mut trial = Trial::new(&mut random);
        // Beside the two pegs stands a number that is not the disk, or a word that seems to say "to".
        let extra = random.pick(&["{w} {x}:", "{x}", "{n}/{T}", "[{x}]", "{w} to", "{w}={x}"]);
        let pegs = random.pick(&["{f} {t}", "{f} -> {t}", "{w} {f} {w} {t}"]);
        let line = if random.below(3) > 0 { [extra, pegs] } else { [pegs, extra] };
        trial.style.line = (line.join(" ") + "\n").replace("{w}", &word(&mut random));
        trial.style.names =
            random.pick(&[["A", "B", "C"], ["left", "middle", "right"]]).map(String::from);
        let (mut text, values) = (trial.print(&trial.moves), 1 + random.below(4));
        while text.contains("{x}") {
            text = text.replacen("{x}", &(1 + random.below(values)).to_string(), 1);
        }
        let kind = trial.kind(&text);
        assert!(kind.is_none_or(|kind| kind == VerdictKind::Correct), "{text}");
        outcomes[usize::from(kind.is_some())] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > ROUNDS / 10), "{outcomes:?}");
}

#[test]
fn a_verdict_quotes_the_line_that_it_blames_and_the_move_that_it_took() {
    let mut random = Random::new(4);
    let mut blamed = 0;
    for _ in 0..ROUNDS {
        let mut trial = Trial::new(&mut random);
        trial.style.shows_board = false;
        for moves in trial.wrong_lists(&mut random) {
            let text = statistic(&mut random) + &trial.print(&moves);
            let Some(verdict) = trial.verdict(&text) else { continue };
            let Some((number, line)) = verdict.faulty_move().zip(verdict.line()) else { continue };
            let (said, written) = (verdict.to_string(), text.lines().nth(line - 1).unwrap().trim());
            let quoted = format!("line {line}, \"{written}\", was read as a move");
            let reading = said.lines().find(|it| it.starts_with(&quoted));
            let Move { from, to, .. } = moves[number - 1];
            assert!(
                [from, to].iter().all(|peg| written.contains(&trial.style.names[peg.index()])),
                "{text}"
            );
            // A name with no order may stand for another peg than the one that it was made from, and in
            // a wrong list nothing shows which of three numbers is the disk, unless it is the first.
            let Style { line: form, names, has_ordered_names, .. } = &trial.style;
            let is_plain =
                form.find("{d}") < form.find("{f}") || !names[0].contains(char::is_numeric);
            let is_known = *has_ordered_names && is_plain && moves.len() > 2;
            let pegs = if is_known { format!("from {from} to {to}") } else { String::new() };
            assert!(reading.is_some_and(|it| it.ends_with(&pegs)), "{text}\n{said}");
            blamed += 1;
        }
    }
    assert!(blamed > 2 * ROUNDS, "only {blamed} moves were blamed");
}
