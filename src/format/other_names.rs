//! Judges that share a format with another, under a smaller limit.

use std::ops::RangeInclusive;

use super::Format;

pub(crate) struct OtherName {
    pub(crate) id: &'static str,
    pub(crate) title: &'static str,
    /// The ID of the format that it shares.
    pub(crate) format: &'static str,
    pub(crate) disks: RangeInclusive<usize>,
}

pub(crate) static OTHER_NAMES: [OtherName; 4] = [
    OtherName { id: "boj-11729", title: "BOJ 11729", format: "tower", disks: 1..=20 },
    OtherName { id: "cses-2165", title: "CSES 2165", format: "tower", disks: 1..=16 },
    OtherName { id: "boj-1914", title: "BOJ 1914", format: "tower", disks: 1..=100 },
    OtherName { id: "hdu-1207", title: "HDU 1207", format: "uva-10254", disks: 1..=64 },
];

impl Format {
    /// The format with this ID or other name, in any case.
    pub(crate) fn find(id: &str) -> Option<Self> {
        let other = OTHER_NAMES.iter().position(|name| name.id.eq_ignore_ascii_case(id));
        let id = other.map_or(id, |row| OTHER_NAMES[row].format);
        let format = Self::all().iter().find(|format| format.id().eq_ignore_ascii_case(id))?;
        Some(Self { other_name: other.map(|row| row as u8), ..*format })
    }

    pub(crate) fn other_name(self) -> Option<&'static OtherName> {
        Some(&OTHER_NAMES[usize::from(self.other_name?)])
    }
}
