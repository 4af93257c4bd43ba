/** Written by `scripts/bundle.js`, around what wasm-bindgen generates. */
declare module "core-bindings" {
  /** A set of bindings that shares nothing with any other, and has no instance of the wasm yet. */
  export function createBindings(): typeof import("#core");
}
