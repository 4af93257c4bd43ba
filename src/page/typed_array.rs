//! For `serialize_with`: long lists of numbers cross as typed arrays, in one copy.

use js_sys::{Float32Array, Uint32Array};
use serde::Serializer;
use serde_wasm_bindgen::preserve;

pub(super) fn uint32<S: Serializer>(values: &[u32], serializer: S) -> Result<S::Ok, S::Error> {
    preserve::serialize(&Uint32Array::from(values), serializer)
}

pub(super) fn float32<S: Serializer>(values: &[f32], serializer: S) -> Result<S::Ok, S::Error> {
    preserve::serialize(&Float32Array::from(values), serializer)
}
