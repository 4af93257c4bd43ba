//! Generated inputs, read back by the library and by a plain reader written here.

use hanoi_lens::{Format, Problem, Rules, Variant};

use crate::common::{later_formats, primary_formats};
use crate::common::{pegs, solve};

/// The start and goal that `text` describes, going by the judges' statements alone.
fn plain_read(id: &str, text: &str) -> (Vec<usize>, Vec<usize>) {
    let lines: Vec<&str> = text.lines().collect();
    let numbers = |line: usize| {
        lines[line].split_whitespace().map_while(|word| word.parse().ok()).collect::<Vec<usize>>()
    };
    let digits = |line| numbers(line).iter().map(|peg| peg - 1).collect::<Vec<_>>();
    let letters = |line: usize| {
        lines[line].bytes().map(|letter| usize::from(letter - b'A')).collect::<Vec<_>>()
    };
    let piles = |first: usize, counts: usize| {
        let on =
            |peg: usize| numbers(first + peg).into_iter().skip(counts).map(move |disk| (disk, peg));
        let mut disks: Vec<_> = (0..3).flat_map(on).collect();
        disks.sort_unstable();
        disks.into_iter().map(|(_, peg)| peg).collect::<Vec<_>>()
    };
    let tower = |peg| vec![peg; numbers(0)[0]];
    match id {
        "boj-30190" => (tower(numbers(0)[1] - 1), digits(1)),
        "boj-2270" => (piles(2, 0), tower(*piles(2, 0).last().unwrap())),
        "boj-1631" => (tower(0), letters(1)),
        "state" => (letters(0), letters(1)),
        "tower" | "boj-23250" => (tower(0), tower(2)),
        "uva-10795" => (digits(1), digits(2)),
        "luogu-p1242" => (piles(1, 1), piles(4, 1)),
        "kattis-thathanoi" => (piles(0, 1), vec![2; piles(0, 1).len()]),
        "boj-16684" => (vec![0; numbers(0)[1]], vec![2; numbers(0)[1]]),
        "boj-1607" | "boj-9942" | "uva-10254" => (tower(0), tower(3)),
        "hdu-2064" => (tower(0), tower(2)),
        "uva-254" => (tower(0), tower(if numbers(0)[0] % 2 == 1 { 1 } else { 2 })),
        "timus-1054" => (tower(0), (1..lines.len()).flat_map(digits).collect()),
        "kattis-endoftheworld" => (letters(0), vec![1; lines[0].len()]),
        "hdu-1997" => (piles(2, 1), vec![2; numbers(1)[0]]),
        "reasoning-gym" => {
            let stated: Vec<usize> =
                text.split([' ', '.']).filter_map(|word| word.parse().ok()).collect();
            (vec![stated[2] - 1; stated[0]], vec![stated[3] - 1; stated[0]])
        }
        _ => panic!("no plain reader for {id}"),
    }
}

fn inputs() -> impl Iterator<Item = (Format, usize, String)> {
    let sizes = [1, 2, 3, 4, 7, 63, 64, 65, 130, 2000].into_iter();
    let sized =
        sizes.flat_map(|disks| primary_formats().iter().map(move |&format| (format, disks)));
    sized.flat_map(|(format, disks)| {
        (0..12).map(move |seed| (format, disks, format.generate(disks, seed).unwrap()))
    })
}

#[test]
fn what_is_generated_reads_back_as_the_same_puzzle() {
    for (format, disks, text) in inputs() {
        let solution = Problem::read(&text, Some(format)).unwrap().solutions().next().unwrap();
        assert_eq!(solution.start().disks(), disks);
        assert_eq!((pegs(solution.start()), pegs(solution.goal())), plain_read(format.id(), &text));
        let detected = Problem::read(&text, None).unwrap();
        assert!(detected.format() == format || detected.alternatives().contains(&format), "{text}");
    }
}

#[test]
fn an_input_without_its_last_disk_is_a_located_error() {
    for (format, disks, text) in
        inputs().filter(|(format, ..)| !["tower", "boj-23250", "state"].contains(&format.id()))
    {
        let mut lines: Vec<&str> = text.lines().collect();
        let last = lines.iter().rposition(|line| !["", "0"].contains(line)).unwrap();
        let kept =
            if format.id() == "boj-1631" { disks - 1 } else { lines[last].rfind(' ').unwrap_or(0) };
        lines[last] = &lines[last][..kept];
        let short = lines.join("\n");
        assert!(Problem::read(&short, Some(format)).unwrap_err().line().is_some(), "{short}");
        // With few disks the shortened text may well be a valid input of another format.
        if disks > 4 {
            assert_eq!(
                Problem::read(&short, None).unwrap_err().format_id(),
                Some(format.id()),
                "{short}"
            );
        }
    }
}

#[test]
fn kattis_inputs_have_both_kinds_of_answer() {
    let format: Format = "kattis-thathanoi".parse().unwrap();
    let noes = (0..40)
        .filter(|&seed| solve(format.id(), format.generate(50, seed).unwrap()).unwrap() == "No");
    assert!((10..30).contains(&noes.count()));
}

/// Users keep seeds, so these texts must never change.
#[test]
fn a_seed_keeps_its_input() {
    let texts: String = primary_formats()
        .iter()
        .map(|format| format!("# {format}\n{}", format.generate(9, 42).unwrap()))
        .collect();
    assert_eq!(texts, include_str!("../fixtures/generated.txt"));
}

fn plain_rules(id: &str, text: &str) -> Rules {
    let four_pegs = Rules::new(Variant::Classic, 4).unwrap();
    match id {
        "boj-16684" if text.starts_with('2') => Rules::ADJACENT,
        "boj-16684" if text.starts_with('3') => Rules::CYCLIC,
        "boj-1607" | "boj-9942" | "uva-10254" => four_pegs,
        "reasoning-gym" if text.contains("4 pegs") => four_pegs,
        "hdu-2064" => Rules::ADJACENT,
        _ => Rules::CLASSIC,
    }
}

#[test]
fn the_fallback_formats_read_back_too() {
    for &format in later_formats() {
        for (disks, seed) in [1, 2, 3, 4, 7, 30, 40, 64, 65, 500]
            .into_iter()
            .flat_map(|disks| (0..8).map(move |seed| (disks, seed)))
        {
            let text = format.generate(disks, seed).unwrap();
            let way = Problem::read(&text, Some(format)).unwrap().ways().next().unwrap();
            let ends = (way.start().pegs().collect(), way.goal().pegs().collect());
            assert_eq!(
                (way.start().disks(), way.rules()),
                (disks, plain_rules(format.id(), &text))
            );
            assert_eq!(ends, plain_read(format.id(), &text), "{text}");
            let named = match Problem::read(&text, None) {
                Ok(problem) => [&[problem.format()], problem.alternatives()].concat(),
                Err(error) => error.offers().to_vec(),
            };
            assert!(named.contains(&format), "{format}: {text}");
        }
    }
}

#[test]
fn the_yes_or_no_formats_have_both_kinds_of_answer() {
    for (id, no) in [("hdu-1997", "false"), ("timus-1054", "-1")] {
        let format: Format = id.parse().unwrap();
        let noes =
            (0..40).filter(|&seed| solve(id, format.generate(30, seed).unwrap()).unwrap() == no);
        assert!((10..30).contains(&noes.count()), "{id}");
    }
}

/// FNV-1a of each text, at sizes on both sides of the judges' limits and of a machine word.
#[test]
fn a_seed_keeps_its_input_at_every_size() {
    let line = |format: &Format| {
        let hashes = [1, 2, 31, 41, 64, 65, 1000, 10_001].map(|disks| {
            let text = format.generate(disks, 7).unwrap();
            let hash = text.bytes().fold(0x811C_9DC5_u32, |hash, byte| {
                (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193)
            });
            format!("{hash:08x}")
        });
        format!("{format} {}\n", hashes.join(" "))
    };
    let lines: String = Format::all().iter().map(line).collect();
    assert_eq!(lines, include_str!("../fixtures/generated-hashes.txt"));
}
