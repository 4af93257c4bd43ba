//! Texts, objects and errors, as they cross to and from the npm package.

use js_sys::{Array, JsString, Reflect, Uint8Array};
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

pub(super) fn strings(items: impl Iterator<Item = impl ToString>) -> Array {
    items.map(|item| JsValue::from(item.to_string())).collect()
}

pub(super) fn set(target: &JsValue, key: &str, value: impl Into<JsValue>) {
    // Only a frozen object or a proxy can refuse, and these are fresh plain ones.
    let _ = Reflect::set(target, &key.into(), &value.into());
}

/// A plain JavaScript object.
macro_rules! object {
    ($($key:ident: $value:expr),* $(,)?) => {{
        let object = wasm_bindgen::JsValue::from(js_sys::Object::new());
        $($crate::npm::convert::set(&object, stringify!($key), $value);)*
        object
    }};
}
pub(super) use object;

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = Self::from(js_sys::Error::new(&error.to_string()));
        let kind = match error.kind() {
            ErrorKind::Syntax => "syntax",
            ErrorKind::Puzzle => "puzzle",
            ErrorKind::PastTheEnd => "past-the-end",
            ErrorKind::Limit => "limit",
        };
        set(&thrown, "name", "HanoiError");
        set(&thrown, "kind", kind);
        set(&thrown, "line", error.line());
        set(&thrown, "column", error.column());
        set(&thrown, "format", error.format_id());
        thrown
    }
}
