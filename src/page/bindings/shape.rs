//! Declaring a shape once, in Rust, for both the value that crosses and its TypeScript type.
//!
//! A shape's fields are copied into the declaration as they are spelled, and the aliases below
//! give Rust's type names their meaning there. Unlike a serialiser, this adds nothing to the page.

use js_sys::{Array, Float32Array, Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const ALIASES: &str = "
type bool = boolean;
type usize = number;
type f64 = number;
type String = string;
type Option<T> = T | undefined;
type Box<T> = T;
type Vec<T> = T[];
";

pub(super) trait ToJs {
    fn to_js(self) -> JsValue;
}

macro_rules! plain {
    ($($type:ty),*) => {$(
        impl ToJs for $type {
            fn to_js(self) -> JsValue {
                self.into()
            }
        }
    )*};
}
plain!(bool, usize, f64, String, Float32Array, Uint8Array, Uint32Array);

impl<T: ToJs> ToJs for Option<T> {
    fn to_js(self) -> JsValue {
        self.map_or(JsValue::UNDEFINED, T::to_js)
    }
}

impl<T: ToJs> ToJs for Box<T> {
    fn to_js(self) -> JsValue {
        T::to_js(*self)
    }
}

impl<T: ToJs> ToJs for Vec<T> {
    fn to_js(self) -> JsValue {
        self.into_iter().map(T::to_js).collect::<Array>().into()
    }
}

#[inline(never)]
pub(super) fn set(object: &JsValue, key: &str, value: JsValue) {
    // Only a frozen object or a proxy can refuse, and these are fresh plain ones.
    let _ = js_sys::Reflect::set(object, &key.into(), &value);
}

/// Declares structs that cross as plain objects. The name is repeated as a string because an
/// attribute takes only a literal.
macro_rules! shapes {
    ($(
        $(#[$about:meta])*
        struct $name:ident as $spelled:literal { $($(#[$doc:meta])* $field:ident: $type:ty,)* }
    )*) => {$(
        $(#[$about])*
        #[allow(non_snake_case)]
        pub struct $name { $($(#[$doc])* pub(super) $field: $type,)* }

        const _: () = {
            use wasm_bindgen::convert::{IntoWasmAbi, OptionIntoWasmAbi};
            use wasm_bindgen::describe::WasmDescribe;
            use wasm_bindgen::prelude::*;
            use $crate::page::bindings::shape::{ToJs, set};

            #[wasm_bindgen(typescript_custom_section)]
            const DECLARATION: &str = concat!(
                "export interface ", $spelled, " {",
                $(" ", stringify!($field), ": ", stringify!($type), ";",)* " }"
            );

            #[wasm_bindgen]
            extern "C" {
                #[wasm_bindgen(typescript_type = $spelled)]
                pub type Crossing;
            }

            impl ToJs for $name {
                fn to_js(self) -> JsValue {
                    let object = js_sys::Object::new().into();
                    $(set(&object, stringify!($field), self.$field.to_js());)*
                    object
                }
            }

            impl WasmDescribe for $name {
                fn describe() {
                    Crossing::describe();
                }
            }

            impl IntoWasmAbi for $name {
                type Abi = <Crossing as IntoWasmAbi>::Abi;

                fn into_abi(self) -> Self::Abi {
                    self.to_js().into_abi()
                }
            }

            impl OptionIntoWasmAbi for $name {
                fn none() -> Self::Abi {
                    <Crossing as OptionIntoWasmAbi>::none()
                }
            }
        };
    )*};
}
pub(super) use shapes;

/// Declares how enums of the core cross: each variant as a string of a union type.
macro_rules! unions {
    ($($name:ident { $($variant:ident = $text:literal,)* })*) => {$(
        const _: () = {
            use wasm_bindgen::prelude::*;

            #[wasm_bindgen(typescript_custom_section)]
            const DECLARATION: &str =
                concat!("export type ", stringify!($name), " =", $(" | \"", $text, "\"",)* ";");

            impl $crate::page::bindings::shape::ToJs for $name {
                fn to_js(self) -> JsValue {
                    match self { $(Self::$variant => $text,)* }.into()
                }
            }
        };
    )*};
}
pub(super) use unions;
