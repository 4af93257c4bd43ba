//! One file a judge.

pub(super) mod many_cases;

pub(super) mod boj_1631;
pub(super) mod boj_16684;
pub(super) mod boj_2270;
pub(super) mod boj_23250;
pub(super) mod boj_30190;
pub(super) mod hdu_1997;
pub(super) mod kattis_endoftheworld;
pub(super) mod kattis_thathanoi;
pub(super) mod luogu_p1242;
pub(super) mod reasoning_gym;
pub(super) mod timus_1054;
pub(super) mod tower;
pub(super) mod tower_sizes;
pub(super) mod uva_10795;
pub(super) mod uva_254;
