//! The slow conversions, which the page runs in a worker. Counts travel as little-endian bytes,
//! because Firefox's BigInt stops at 2^20 bits.

use dashu_int::UBig;
use js_sys::Function;
use wasm_bindgen::prelude::*;

use crate::count::{Count, decimal};
use crate::format::Value;
use crate::text::expression::{FULL_EFFORT, parse_position};
use crate::wasm::convert::read_problem;

pub(super) fn pack(count: &Count) -> Vec<u8> {
    count.0.to_le_bytes().into()
}

pub(super) fn unpack(bytes: &[u8]) -> Count {
    Count(UBig::from_le_bytes(bytes))
}

fn reporter(progress: &Function) -> impl FnMut(f64) {
    // A listener that throws is no reason to stop converting.
    |share| drop(progress.call1(&JsValue::NULL, &share.into()))
}

#[wasm_bindgen(js_name = allDigits)]
pub fn all_digits(count: &[u8], progress: &Function) -> String {
    decimal::print(&unpack(count), &mut reporter(progress))
}

#[wasm_bindgen(js_name = wholeAnswer)]
pub fn whole_answer(
    source: &JsValue,
    format: &str,
    progress: &Function,
) -> Result<String, JsValue> {
    let problem = read_problem(source, Some(format))?;
    problem.answer_is_printable()?;
    let mut answer = String::new();
    // Writing to a string cannot fail.
    let _ = problem.print(&mut answer, &mut |value| match value {
        Value::Count(count) => decimal::print(count, &mut reporter(progress)),
        _ => value.to_string(),
    });
    Ok(answer)
}

#[wasm_bindgen(js_name = evaluatePosition)]
pub fn evaluate_position(
    text: &str,
    length: &[u8],
    progress: &Function,
) -> Result<Vec<u8>, JsValue> {
    Ok(pack(&parse_position(text, &unpack(length), FULL_EFFORT, &mut reporter(progress))?))
}
