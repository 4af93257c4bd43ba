#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| hanoi_lens_fuzz::answers(data));
