//! Judges that share a format with another, under a smaller limit.

use std::ops::RangeInclusive;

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

impl OtherName {
    pub(crate) fn find(id: &str) -> Option<&'static Self> {
        OTHER_NAMES.iter().find(|name| name.id.eq_ignore_ascii_case(id))
    }
}
