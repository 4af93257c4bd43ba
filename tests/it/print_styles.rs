//! Made-up ways in which a program might print its moves.

use hanoi_lens::Move;

use crate::common::Random;

/// How one imaginary program prints. `{d}`, `{f}`, `{t}` and `{n}` are a move's fields.
pub(crate) struct Style {
    pub(crate) head: String,
    pub(crate) line: String,
    pub(crate) tail: String,
    pub(crate) names: [String; 3],
    pub(crate) has_ordered_names: bool,
    pub(crate) first_disk: usize,
    pub(crate) shows_board: bool,
}

pub(crate) fn word(random: &mut Random) -> String {
    let script: &[&str] = random.pick(&[
        &["ka", "zu", "mi", "rol", "ven", "shi", "pa"][..],
        &["жу", "ко", "ба", "шен", "ми"],
        &["λα", "μο", "κι", "ψε"],
    ]);
    (0..2 + random.below(2)).map(|_| random.pick(script)).collect()
}

impl Style {
    pub(crate) fn made_up(random: &mut Random) -> Self {
        let known = [
            "A B C",
            "a b c",
            "1 2 3",
            "0 1 2",
            "X Y Z",
            "left middle right",
            "source spare target",
            "S A D",
            "src tmp dst",
            "I II III",
            "P1 P2 P3",
            "왼쪽 가운데 오른쪽",
            "甲 乙 丙",
        ];
        let sort = random.below(8);
        let names = match sort {
            0 => ["u", "o", "e"].map(|ending| word(random) + ending),
            1 => ["K", "R", "P"].map(String::from),
            _ => {
                let mut names = random.pick(&known).split(' ').map(String::from);
                [(); 3].map(|()| names.next().unwrap())
            }
        };
        let order: &[&str] = random.pick(&[
            &["{f}", "{t}"][..],
            &["{d}", "{f}", "{t}"],
            &["{f}", "{d}", "{t}"],
            &["{f}", "{t}", "{d}"],
            &["{n}", "{f}", "{t}"],
            &["{n}", "{d}", "{f}", "{t}"],
        ]);
        let is_wordy = random.below(3) > 0;
        let mut line = String::new();
        for (index, field) in order.iter().enumerate() {
            if index > 0 {
                line += random.pick(&[" ", " ", "\t", ", ", " - ", ": "]);
            }
            if is_wordy && (index == 0 || random.below(3) > 0) {
                line += &(word(random) + " ");
            }
            line += field;
        }
        line += random.pick(&["\n", "\n", "\r\n", ".\n", "\n\n", ";\n"]);
        let head = match random.below(5) {
            0 => format!("{} {}: {{N}}\n", word(random), word(random)),
            1 => format!("=== {} ===\n", word(random)),
            2 => "{T}\n".into(),
            _ => String::new(),
        };
        let tail = match random.below(4) {
            0 => format!("\n{} {} 0.25 {}\n", word(random), word(random), word(random)),
            1 => "Total: {T} moves\n".into(),
            _ => String::new(),
        };
        Self {
            head,
            line,
            tail,
            names,
            has_ordered_names: sort > 1,
            first_disk: random.pick(&[1, 1, 0]),
            shows_board: random.below(5) == 0,
        }
    }

    pub(crate) fn print(&self, disks: usize, moves: &[Move], count: usize) -> String {
        let mut text = self.head.clone();
        let mut pegs = vec![0; disks];
        for (index, step) in moves.iter().enumerate() {
            text += &(self.line.replace("{d}", &(step.disk - 1 + self.first_disk).to_string()))
                .replace("{n}", &(index + 1).to_string())
                .replace("{f}", &self.names[step.from.index()])
                .replace("{t}", &self.names[step.to.index()]);
            pegs[step.disk - 1] = step.to.index();
            let pile =
                |peg| (1..=disks).rev().filter(|disk| pegs[disk - 1] == peg).collect::<Vec<_>>();
            text += &if self.shows_board {
                format!("{:?} {:?} {:?}\n", pile(0), pile(1), pile(2))
            } else {
                String::new()
            };
        }
        (text + &self.tail).replace("{N}", &disks.to_string()).replace("{T}", &count.to_string())
    }
}
