//! The npm package. The doc comments here become its TypeScript documentation.

use wasm_bindgen::prelude::*;

use super::convert::{bytes_of, object, read_problem, verdict_name};
use crate::{Solution, parse_modulus};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** Text, or the bytes of a UTF-8 or UTF-16 file. */
export type Source = string | Uint8Array;

/** An exact number. A string may be an expression such as `1e9+7` or `2^999999-1`. */
export type Exact = string | bigint | number;

/** What every function throws on bad input. More kinds may be added. */
export interface HanoiError extends Error {
    name: "HanoiError";
    kind: "syntax" | "puzzle" | "past-the-end" | "limit" | (string & {});
    /** Counted from 1, in the text that was at fault. Absent if no one value is to blame. */
    line?: number;
    column?: number;
    /** The format that the input was read as, or most resembles. */
    format?: string;
}

export interface Verdict {
    kind: "correct" | "wrong" | "illegal" | "incomplete" | "longer" | (string & {});
    /** The verdict as `hanoi check` prints it. */
    text: string;
    /** The illegal move, or else the first that did not get closer, counted from 1. */
    faultyMove?: number;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Exact")]
    pub type Exact;
    #[wasm_bindgen(js_name = String)]
    fn stringify(value: &Exact) -> String;
}

/// A `number` past 2^53 has already lost digits, so it is refused rather than taken as exact.
fn text_of(number: &Exact) -> Result<String, JsValue> {
    if number.as_f64().is_some() && !js_sys::Number::is_safe_integer(number) {
        return Err(js_sys::TypeError::new("expected a safe integer, a bigint or a string").into());
    }
    Ok(stringify(number))
}

/// The judge's answer to an input, exactly as `hanoi solve` prints it. Without a `format` ID, or
/// with `auto`, the format is detected.
#[wasm_bindgen]
pub fn solve(
    #[wasm_bindgen(unchecked_param_type = "Source")] text: &JsValue,
    format: Option<String>,
) -> Result<String, JsValue> {
    Ok(read_problem(text, format.as_deref())?.answer()?.to_string())
}

/// The number of moves from `start` to `goal` in decimal, or its remainder. The goal may be one
/// peg letter, and is `C` by default.
#[wasm_bindgen]
pub fn cost(start: &str, goal: Option<String>, modulus: Option<Exact>) -> Result<String, JsValue> {
    let solution = Solution::parse(start, goal.as_deref().unwrap_or("C"))?;
    Ok(match modulus {
        Some(modulus) => {
            solution.length().remainder(parse_modulus(&text_of(&modulus)?)?).to_string()
        }
        None => solution.length().to_string(),
    })
}

/// The state after `moves` moves from `start` toward `goal`, in letters. `moves` may be `"50%"`.
#[wasm_bindgen(js_name = stateAt)]
pub fn state_at(start: &str, goal: &str, moves: &Exact) -> Result<String, JsValue> {
    let solution = Solution::parse(start, goal)?;
    Ok(solution.state_at(&solution.parse_position(&text_of(moves)?)?)?.to_string())
}

/// Judges an `answer` (a number, a state or a list of moves) to an `input`.
#[wasm_bindgen(unchecked_return_type = "Verdict")]
pub fn check(
    #[wasm_bindgen(unchecked_param_type = "Source")] input: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Source")] answer: &JsValue,
    format: Option<String>,
) -> Result<JsValue, JsValue> {
    let verdict = read_problem(input, format.as_deref())?.check(bytes_of(answer)?)?;
    Ok(
        object! { kind: verdict_name(&verdict), text: verdict.to_string(), faultyMove: verdict.faulty_move() },
    )
}
