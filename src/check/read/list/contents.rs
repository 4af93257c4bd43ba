//! What a list holds once it is read: a few bytes a move, and what stood between the moves.

use super::BY_DISK;
use super::record::Token;
use super::shape::Roles;

/// In [`Contents::disks`], a move that names no disk.
pub(in crate::check) const UNNAMED: u32 = u32::MAX;

/// Something between the moves: how many come before it, and where it is.
#[derive(Clone, Copy, Debug)]
pub(in crate::check) struct Event {
    pub(in crate::check) moves: usize,
    pub(in crate::check) offset: usize,
}

/// A move as it was written: two indices into [`Contents::labels`], and its disk or [`UNNAMED`].
pub(super) type Written = ([u8; 2], u32);

#[derive(Debug, Default)]
pub(in crate::check) struct Contents {
    /// The pegs of each move, as indices into `labels`.
    pub(in crate::check) pegs: Vec<[u8; 2]>,
    /// The disk of each move. It may stop short, where no later move names one.
    pub(in crate::check) disks: Vec<u32>,
    /// What the pegs are called, and where each name first stands.
    pub(super) labels: Vec<Token>,
    /// Where the number of moves is stated.
    pub(in crate::check) count: Option<usize>,
    pub(in crate::check) omissions: Vec<Event>,
    pub(in crate::check) damage: Vec<Event>,
    /// Whether the text ends inside a move.
    pub(in crate::check) is_cut_off: bool,
    /// The last prose that moves follow, and the last that also announces a final answer.
    pub(in crate::check) last_break: Option<Event>,
    pub(in crate::check) last_announcement: Option<Event>,
}

impl Contents {
    pub(super) fn written(&mut self, tokens: &[Token], roles: Roles) -> Written {
        let mut label = |token: Token| {
            let known = self
                .labels
                .iter()
                .position(|label| (label.kind, label.value) == (token.kind, token.value));
            // Past this many, some name has long since been found to be no peg.
            if known.is_none() && self.labels.len() < usize::from(BY_DISK) {
                self.labels.push(token);
            }
            known.unwrap_or(self.labels.len() - 1) as u8
        };
        let from = roles.from.map_or(BY_DISK, |index| label(tokens[index]));
        ([from, label(tokens[roles.to])], roles.disk.map_or(UNNAMED, |index| tokens[index].value))
    }

    #[inline(always)]
    pub(super) fn push(&mut self, (pegs, disk): Written) {
        if disk != UNNAMED {
            self.disks.resize(self.pegs.len(), UNNAMED);
            self.disks.push(disk);
        }
        self.pegs.push(pegs);
    }
}
