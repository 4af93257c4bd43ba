//! The crate and the command, tested from outside. One binary holds them all, to link only once.
//!
//! The modules that import `wasm_bindgen_test` also run in WebAssembly, under `wasm-pack test`.
//! A test whose name starts with `slow_` is left out of `npm run check`.

mod common;
mod print_styles;
#[cfg(feature = "cli")]
mod programs;

#[cfg(feature = "cli")]
mod checker_for_graders;
mod checker_list_styles;
mod checker_rules;
mod checker_verdicts;
mod classic_few_disks;
mod classic_many_disks;
#[cfg(feature = "cli")]
mod command;
#[cfg(all(feature = "cli", target_os = "linux"))]
mod command_memory;
#[cfg(feature = "cli")]
mod command_stress;
mod examples;
mod fallback_formats;
mod faulty_programs;
mod formats;
mod fuzz_findings;
mod generated_inputs;
#[cfg(feature = "cli")]
mod judges_promises;
mod layers;
#[cfg(all(feature = "cli", unix))]
mod manual;
mod moves_by_hand;
mod number_expressions;
mod other_rules;
#[cfg(feature = "cli")]
mod public_command;
mod public_rules;
mod public_types;
mod state_spellings;
mod text_as_saved;
mod vector_paths;
