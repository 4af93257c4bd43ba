//! The order of the crate's layers, which `docs/architecture.md` describes.

use std::fs;
use std::path::{Path, PathBuf};

/// Lowest first. A module of `src/` may import from its own row and the rows before it, except that
/// the edges in the last row know nothing of each other.
const LAYERS: [&[&str]; 11] = [
    &["base"],
    &["board"],
    &["solve"],
    &["text"],
    &["format"],
    &["cause"],
    &["check"],
    &["problem", "parse"],
    &["cases"],
    &["js", "verdict_record"],
    &["page", "npm", "cli", "bin"],
];

/// The last row of [`LAYERS`] that `lib.rs` exports a name from. Only the modules above it may use
/// such a name as `crate::Name`, which hides the layer that it is in.
const PUBLIC_ROW: usize = 7;

fn row_of(module: &str) -> Option<usize> {
    LAYERS.iter().position(|row| row.contains(&module))
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// The lines of a file that reach above its layer. `file` is a path within `src/`.
fn upward_imports<'a>(file: &Path, source: &'a str) -> Vec<&'a str> {
    let module = file.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs");
    let own_row = row_of(module).unwrap_or_else(|| panic!("{module} is in no layer"));
    let is_allowed = |path: &str| {
        let target = path.split(|ch: char| !ch.is_alphanumeric() && ch != '_').next().unwrap();
        match row_of(target) {
            Some(row) if row == LAYERS.len() - 1 => target == module,
            Some(row) => row <= own_row,
            None => own_row > PUBLIC_ROW,
        }
    };
    // So many `super`s lead to the crate's root, which is `crate::` by another name.
    let to_root = "super::".repeat(file.iter().count() - usize::from(file.ends_with("mod.rs")));
    let reaches_up = |line: &&str| {
        let code = line.split("//").next().unwrap();
        !code.split("crate::").skip(1).all(is_allowed)
            || code.starts_with("use ") && code.contains(&to_root)
    };
    source.lines().filter(reaches_up).collect()
}

#[test]
fn no_module_imports_from_a_layer_above_it() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = files_in(&src);
    assert!(files.len() > LAYERS.len());
    for path in files.iter().filter(|path| !path.ends_with("lib.rs")) {
        let (file, source) = (path.strip_prefix(&src).unwrap(), fs::read_to_string(path).unwrap());
        assert_eq!(upward_imports(file, &source), [""; 0], "in {}", file.display());
    }
}

#[test]
fn each_way_of_reaching_up_is_seen() {
    for (file, line) in [
        ("board/state.rs", "use crate::solve::Way;"),
        ("board/state.rs", "use crate::Way;"),
        ("board/state.rs", "use crate::{Count, Way};"),
        ("board/state.rs", "use super::super::solve::Way;"),
        ("board/mod.rs", "use super::solve::Way;"),
        ("text/mod.rs", "    let table = crate::format::TABLE;"),
        ("npm/mod.rs", "use crate::page::session::Session;"),
    ] {
        assert_eq!(upward_imports(Path::new(file), line), [line]);
    }
}
