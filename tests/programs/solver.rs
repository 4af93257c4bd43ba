//! A solution to several judges' problems, for `hanoi stress` to test: `solver FORMAT BUG`.
//! It shares no code with the crate. A BUG that it does not know leaves it right.

use std::io::{self, BufWriter, Read, Write};
use std::process::Command;
use std::time::Duration;

fn main() -> io::Result<()> {
    let arguments: Vec<String> = std::env::args().collect();
    let (format, bug) = (arguments[1].as_str(), arguments[2].as_str());
    let out = &mut BufWriter::new(io::stdout().lock());
    match bug {
        "deaf" => return writeln!(out, "0"),
        "sleeps" => sleep(),
        "escapes" => return writeln!(out, "\x1b[2J\u{9b}2J{}", "what ".repeat(100)),
        "forks" | "forks-and-ends" => {
            let child = Command::new(&arguments[0]).args([format, "sleeps"]).spawn()?;
            std::fs::write(&arguments[3], format!("{} {}\n", std::process::id(), child.id()))?;
            if bug == "forks" {
                sleep();
            }
        }
        _ => {}
    }
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let words: Vec<&str> = text.split_whitespace().collect();
    let disks: usize = words[0].parse().unwrap();
    match bug {
        "hangs" if disks >= 7 => sleep(),
        "aborts" if disks >= 5 => std::process::abort(),
        "floods" if disks >= 9 => loop {
            writeln!(out, "1 3")?;
        },
        _ => {}
    }
    let numbers = || words[1..].iter().map(|word| word.parse::<usize>().unwrap() - 1).collect();
    match format {
        "boj-30190" => writeln!(out, "{}", boj_30190(numbers(), bug)),
        "boj-2270" => writeln!(out, "{}", boj_2270(disks, &words[1..], bug)),
        "boj-1631" => writeln!(out, "{}", boj_1631(words[1].parse().unwrap(), words[2], bug)),
        "uva-10795" => {
            let pegs = words[1..=2 * disks].iter().map(|word| word.parse::<usize>().unwrap() - 1);
            writeln!(out, "Case 1: {}", uva_10795(pegs.collect(), bug))
        }
        _ => tower(disks, bug, out),
    }
}

/// Long enough to be a hang, yet it ends if a test that failed leaves it behind.
fn sleep() {
    std::thread::sleep(Duration::from_secs(120));
}

/// Whether each disk moves when all gather on `target`: the binary digits of the cost, highest first.
fn gather(pegs: &[usize], mut target: usize) -> impl Iterator<Item = bool> {
    pegs.iter().rev().map(move |&peg| {
        let moves = peg != target;
        if moves {
            target = 3 - peg - target;
        }
        moves
    })
}

fn cost(pegs: &[usize], target: usize, modulus: u128) -> u128 {
    gather(pegs, target).fold(0, |sum, moves| (2 * sum + u128::from(moves)) % modulus)
}

fn boj_30190(mut pegs: Vec<usize>, bug: &str) -> u128 {
    const MODULUS: u128 = 1_000_000_007;
    let target = pegs.remove(0);
    match bug {
        "no-modulus" => cost(&pegs, target, 1 << 64),
        "overflow" => cost(&pegs, target, 1 << 64) % MODULUS,
        "shift" => {
            let digits = gather(&pegs, target).zip((0..pegs.len() as u32).rev());
            let powers = digits.map(|(moves, place)| u64::from(moves).wrapping_shl(place));
            powers.map(u128::from).sum::<u128>() % MODULUS
        }
        "reversed" => cost(&pegs.into_iter().rev().collect::<Vec<_>>(), target, MODULUS),
        "one-disk" if pegs.len() == 1 => 1,
        _ => cost(&pegs, target, MODULUS),
    }
}

fn boj_2270(disks: usize, words: &[&str], bug: &str) -> String {
    let mut numbers = words.iter().map(|word| word.parse::<usize>().unwrap());
    let sizes: Vec<_> = numbers.by_ref().take(3).collect();
    let mut pegs = vec![0; if bug == "small-array" { 10_000 } else { disks }];
    for (peg, size) in sizes.into_iter().enumerate() {
        numbers.by_ref().take(size).for_each(|disk| pegs[disk - 1] = peg);
    }
    let target = pegs[disks - 1];
    let modulus = if bug == "other-modulus" { 1_000_000_007 } else { 1_000_000 };
    match cost(&pegs[..disks], target, modulus) {
        0 if bug == "finished" && disks > 1 => String::new(),
        cost => format!("{}\n{cost}", target + 1),
    }
}

fn boj_1631(mut left: u64, goal: &str, bug: &str) -> String {
    left += u64::from(bug == "off-by-one");
    let mut pegs = vec![0; goal.len()];
    for (disk, letter) in goal.bytes().enumerate().rev() {
        let (mut from, mut to) = (pegs[disk], usize::from(letter - b'A'));
        if from == to {
            continue;
        }
        if left >= 1 << disk {
            left -= 1 << disk;
            pegs[..disk].fill(3 - from - to);
            pegs[disk] = to;
            continue;
        }
        // The moves run out while the smaller disks are making way.
        to = 3 - from - to;
        for smaller in (0..disk).rev() {
            let spare = 3 - from - to;
            if left >> smaller & 1 == 1 {
                (pegs[smaller], from) = (to, spare);
            } else {
                (pegs[smaller], to) = (from, spare);
            }
        }
        break;
    }
    if bug == "reversed" {
        pegs.reverse();
    }
    pegs.into_iter().map(|peg| char::from(b'A' + peg as u8)).collect()
}

fn uva_10795(pegs: Vec<usize>, bug: &str) -> u128 {
    let (start, goal) = pegs.split_at(pegs.len() / 2);
    let Some(disk) = (0..start.len()).rfind(|&disk| start[disk] != goal[disk]) else { return 0 };
    let (from, to) = (start[disk], goal[disk]);
    let both = |first, last| {
        cost(&start[..disk], first, u128::MAX) + cost(&goal[..disk], last, u128::MAX) + 1
    };
    let once = both(3 - from - to, 3 - from - to);
    if bug == "once" { once } else { once.min(both(to, from) + (1 << disk)) }
}

fn tower(disks: usize, bug: &str, out: &mut impl Write) -> io::Result<()> {
    let total = (1_u128 << disks) - 1;
    match bug {
        "overflow" => writeln!(out, "{}", total as i32),
        "shift" => writeln!(out, "{}", 1_u64.wrapping_shl(disks as u32) - 1),
        "float" => writeln!(out, "{:.0}", total as f64),
        "no-minus-one" => writeln!(out, "{}", total + 1),
        "in-words" => writeln!(out, "Total moves: {total}"),
        _ => writeln!(out, "{total}"),
    }?;
    match bug {
        "stops-listing-early" if disks == 20 => Ok(()),
        _ if disks > 20 => Ok(()),
        "wrong-peg" => list(disks, 1, 2, out),
        _ => list(disks, 1, 3, out),
    }
}

fn list(disks: usize, from: u8, to: u8, out: &mut impl Write) -> io::Result<()> {
    if disks == 0 {
        return Ok(());
    }
    list(disks - 1, from, 6 - from - to, out)?;
    out.write_all(&[b'0' + from, b' ', b'0' + to, b'\n'])?;
    list(disks - 1, 6 - from - to, to, out)
}
