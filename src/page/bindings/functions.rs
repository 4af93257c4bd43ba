//! The calls that need no open puzzle. Numbers travel as text: Firefox's BigInt stops at 2^20 bits.

use js_sys::{Function, Uint8Array};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::message::Failure;
use super::reading::rules_of;
use super::{serialized, to_js};
use crate::base::count::{Count, decimal};
use crate::base::limits::{MAX_DISKS, MAX_TEXT_BYTES};
use crate::board::Variant;
use crate::cases::script;
use crate::format::Format;
use crate::js::{FormatEntry, format_entries, parse_seed};
use crate::solve::{Cache, Way};
use crate::text::expression::{FULL_EFFORT, parse_move_number};
use crate::text::within_limit;

#[derive(Serialize, Tsify)]
pub struct PreparedJump {
    /// A quick expression for the same number.
    exact: String,
    /// Slow results, for the page's own thread to give to `importCache`.
    #[serde(with = "preserve")]
    cache: Uint8Array,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Catalogue {
    formats: Vec<FormatEntry>,
    max_disks: usize,
    max_text_bytes: usize,
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "(fraction: number) => void", extends = Function)]
    pub type ProgressListener;
}

pub(super) fn reporter(progress: &ProgressListener) -> impl FnMut(f64) {
    // A listener that throws is no reason to stop working.
    |fraction| drop(progress.call1(&JsValue::NULL, &fraction.into()))
}

#[wasm_bindgen]
pub fn catalogue() -> Ts<Catalogue> {
    to_js(Catalogue {
        formats: format_entries(),
        max_disks: MAX_DISKS,
        max_text_bytes: MAX_TEXT_BYTES,
    })
}

/// A file's text as UTF-8, decoded as the formats decode it; nothing if it is that already.
#[wasm_bindgen(js_name = toUtf8)]
pub fn to_utf8(file: &[u8]) -> Result<Option<Vec<u8>>, Failure> {
    let text = crate::text::decode(file)?;
    Ok((text.as_bytes() != file).then(|| text.into_owned().into_bytes()))
}

#[derive(Serialize, Tsify)]
pub struct TestCase {
    input: String,
    answer: String,
    /// The start, the goal and the number of pegs, where the answer is a list and another may be as short.
    ends: Option<(String, String, usize)>,
}

/// The cases of the test script.
#[wasm_bindgen(js_name = testCases)]
pub fn test_cases(format: &str, variant: &str, pegs: usize) -> Result<Vec<Ts<TestCase>>, Failure> {
    let case = |script::TestCase { input, answer }| {
        let puzzle = &input.puzzle;
        let has_choice = input.listed_moves > 0 && puzzle.rules.variant() == Variant::Classic;
        let ends = has_choice
            .then(|| (puzzle.start.to_string(), puzzle.goal.to_string(), puzzle.rules.pegs()));
        TestCase { input: input.text, answer, ends }
    };
    let cases = script::test_cases(format.parse()?, rules_of(variant, pegs)?);
    Ok(cases.into_iter().map(case).map(to_js).collect())
}

/// The input that `hanoi gen` prints, unless it is too long to be read.
#[wasm_bindgen]
pub fn generate(
    format: &str,
    disks: &str,
    seed: &str,
    variant: &str,
    pegs: usize,
) -> Result<Vec<u8>, Failure> {
    let text = format.parse::<Format>()?.generate_under(
        rules_of(variant, pegs)?,
        disks.parse::<Count>()?.saturating_usize(),
        parse_seed(seed)?,
    )?;
    within_limit(text.len())?;
    Ok(text.into_bytes())
}

/// Fails if a tower of this many disks, or else a shuffled position, is past the limit of the rules.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(variant: &str, pegs: usize, disks: usize, is_tower: bool) -> Result<(), Failure> {
    Way::check_size(rules_of(variant, pegs)?, disks, is_tower)?;
    Ok(())
}

/// All the decimal digits of a number that is given as a quick expression.
#[wasm_bindgen(js_name = allDigits)]
pub fn all_digits(number: &str, progress: &ProgressListener) -> Result<String, Failure> {
    Ok(decimal::print(&number.parse()?, &mut reporter(progress)))
}

/// Prepares a jump that `goTo` found slow, on a way of this `length`.
#[wasm_bindgen(js_name = prepareJump)]
pub fn prepare_jump(
    text: &str,
    steps: f64,
    length: &str,
    variant: &str,
    progress: &ProgressListener,
) -> Result<Ts<PreparedJump>, Failure> {
    let anchor = parse_move_number(text, &length.parse()?, FULL_EFFORT, &mut reporter(progress))?;
    let cache = Cache::default();
    if variant == Variant::Adjacent.id() {
        cache.convert_count(&anchor.offset_by(steps as i64));
    }
    Ok(to_js(PreparedJump {
        exact: anchor.hexadecimal(),
        cache: serialized::export_cache(&cache)[..].into(),
    }))
}
