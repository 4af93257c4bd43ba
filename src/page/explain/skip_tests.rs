//! The skip logic against the moves themselves, stepped one by one.

use super::board::Picture;
use super::skip;
use super::tests::solutions;
use crate::{Rules, Way};

#[test]
fn a_skip_level_skips_to_the_last_move_of_a_disk_that_large() {
    for (solution, moves) in solutions() {
        for made in 0..=moves.len() {
            let cursor = solution.cursor_at(&(made as u64).into()).unwrap();
            let (mut accounted, mut skips) = (0, 0);
            for disk in (1..=4).rev() {
                let level = skip::level(&cursor, disk);
                let last = moves[..made]
                    .iter()
                    .rposition(|step| step.disk >= disk)
                    .map_or(0, |index| index + 1);
                assert_eq!(level.is_skipped, last > accounted);
                assert_eq!(level.before, (made - accounted).to_string());
                assert_eq!(level.left, (made - last).to_string());
                // The call lasts until a larger disk moves, and its own disk's moves span `from` to `to`.
                let call = moves[accounted..].iter().take_while(|step| step.disk <= disk);
                let own: Vec<_> = call.filter(|step| step.disk == disk).collect();
                let span = own
                    .first()
                    .zip(own.last())
                    .map(|(first, last)| (first.from.index(), last.to.index()));
                assert_eq!((level.from, level.to), span.unwrap_or((level.peg, level.peg)));
                let first_own = moves[accounted..].iter().position(|step| step.disk == disk);
                let clearing =
                    if level.is_skipped { Some(last - accounted - 1) } else { first_own };
                assert_eq!(
                    level.needed.map(|needed| (needed.clearing, needed.all)),
                    span.and(clearing).map(|moves| (moves.to_string(), (moves + 1).to_string()))
                );
                skips += usize::from(level.is_skipped);
                accounted = last;
            }
            assert_eq!(skip::count(&cursor), skips);
        }
    }
}

#[test]
fn each_scene_of_a_skip_goes_between_the_states_that_its_numbers_give() {
    for (solution, moves) in solutions().step_by(3) {
        let way = Way::from(solution.clone());
        for made in 0..=moves.len() as u64 {
            let walk = way.walk_within(made.into());
            let level = |disk| skip::level(walk.cursor().unwrap(), disk);
            let picture_with = |left: String| {
                let state = solution.state_at(&(made - left.parse::<u64>().unwrap()).into());
                Picture::new(&state.unwrap().into(), Rules::CLASSIC, 4)
            };
            for disk in 1..=4 {
                let scene = skip::scene(&walk.call_stack().unwrap(), disk, 4).unwrap();
                let end = scene.keyframes.last().map_or(&scene.start, |last| &last.picture);
                assert_eq!(scene.start, picture_with(level(disk).before));
                assert_eq!(*end, picture_with(level(disk).left));
                assert_eq!(scene.next_skip, (1..disk).rfind(|&disk| level(disk).is_skipped));
            }
        }
    }
}
