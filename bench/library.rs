//! One round of in-process timings, printed as a JSON object of milliseconds for `bench/main.js`.

use std::hint::black_box;
use std::time::Instant;

use hanoi_lens::{Format, Problem};

const STEPS: usize = 2000;

/// The mean time of `work`, after one run to warm it up.
fn milliseconds<T>(repeats: u32, mut work: impl FnMut() -> T) -> f64 {
    black_box(work());
    let began = Instant::now();
    (0..repeats).for_each(|_| drop(black_box(work())));
    began.elapsed().as_secs_f64() * 1000.0 / f64::from(repeats)
}

fn main() -> Result<(), hanoi_lens::Error> {
    let mut timings = serde_json::Map::new();
    for disks in [12, 100_000, 1_000_000, 10_000_000] {
        let input = "boj-30190".parse::<Format>()?.generate(disks, 1)?;
        for solution in Problem::read(input, None)?.solutions() {
            let move_number = solution.parse_move_number("37.1%")?;
            timings.insert(
                format!("jump {disks}"),
                milliseconds(20, || solution.state_at(&move_number)).into(),
            );

            let mut cursor = solution.cursor_at(&move_number)?;
            let mut taken = 0;
            let there_and_back = milliseconds(200, || {
                taken = cursor.by_ref().take(STEPS).count();
                (0..taken).for_each(|_| _ = black_box(cursor.step_back()));
            });
            timings.insert(format!("step {disks}"), (there_and_back / (2 * taken) as f64).into());
        }
    }
    println!("{}", serde_json::Value::from(timings));
    Ok(())
}
