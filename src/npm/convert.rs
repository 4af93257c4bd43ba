//! Texts, objects and errors, as they cross to and from the npm package.

use js_sys::{JsString, Object, Uint8Array};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::base::error::{Error, ErrorKind};
use crate::text::within_limit;

#[wasm_bindgen]
extern "C" {
    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Encoded;

    type Encoded;
    #[wasm_bindgen(method, getter)]
    fn read(this: &Encoded) -> u32;
    #[wasm_bindgen(method, getter)]
    fn written(this: &Encoded) -> usize;
}

/// The bytes of a string or a `Uint8Array`, copied once. A `&str` argument would instead be
/// copied by a JavaScript loop, which takes longer than solving it.
pub(super) fn bytes_of(source: &JsValue) -> Result<Vec<u8>, Error> {
    let Some(text) = source.dyn_ref::<JsString>() else {
        let array: &Uint8Array = source.unchecked_ref();
        within_limit(array.length() as usize)?;
        return Ok(array.to_vec());
    };
    let (encoder, mut bytes) = (TextEncoder::new(), vec![0; within_limit(text.length() as usize)?]);
    let first = encoder.encode_into(text, &mut bytes);
    let (read, mut written) = (first.read(), first.written());
    if read < text.length() {
        // One UTF-16 unit is at most three bytes.
        bytes.resize(written + 3 * (text.length() - read) as usize, 0);
        written +=
            encoder.encode_into(&text.slice(read, text.length()), &mut bytes[written..]).written();
    }
    bytes.truncate(written);
    Ok(bytes)
}

pub(super) fn text_of(text: &JsString) -> Result<String, Error> {
    // An encoder writes nothing but UTF-8.
    Ok(String::from_utf8(bytes_of(text)?).unwrap_or_default())
}

pub(super) fn to_js(record: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(record).expect("no record holds a number that JavaScript cannot")
}

/// What a thrown error has besides its message.
#[derive(Serialize)]
struct ErrorFields {
    name: &'static str,
    kind: &'static str,
    line: Option<usize>,
    column: Option<usize>,
    format: Option<&'static str>,
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let kind = match error.kind() {
            ErrorKind::Syntax => "syntax",
            ErrorKind::Puzzle => "puzzle",
            ErrorKind::PastTheEnd => "past-the-end",
            ErrorKind::Limit => "limit",
        };
        let (line, column, format) = (error.line(), error.column(), error.format_id());
        let fields = ErrorFields { name: "HanoiError", kind, line, column, format };
        Object::assign(&js_sys::Error::new(&error.to_string()), to_js(&fields).unchecked_ref())
            .into()
    }
}
