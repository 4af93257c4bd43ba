//! Replays what the fuzzers found. `fuzz/findings/TARGET/` holds one input a file.

#[path = "../fuzz/properties.rs"]
#[allow(unreachable_pub)]
mod properties;

fn replay(target: &str, property: fn(&[u8])) {
    let folder = format!("{}/fuzz/findings/{target}", env!("CARGO_MANIFEST_DIR"));
    let files: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!files.is_empty());
    for file in files {
        println!("{}", file.display());
        property(&std::fs::read(file).unwrap());
    }
}

#[test]
fn scanner() {
    replay("scanner", properties::scanner);
}

#[test]
fn formats() {
    replay("formats", properties::formats);
}

#[test]
fn numbers() {
    replay("numbers", properties::numbers);
}

#[test]
fn answers() {
    replay("answers", properties::answers);
}
