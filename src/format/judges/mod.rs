//! One file a judge.

pub(super) mod boj_1631;
pub(super) mod boj_2270;
pub(super) mod boj_23250;
pub(super) mod boj_30190;
pub(super) mod kattis_thathanoi;
pub(super) mod luogu_p1242;
pub(super) mod tower;
pub(super) mod uva_10795;
