//! Text as people save it reads as the clean text does, and errors still point into the original.

use hanoi_lens::Problem;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

use crate::common::{Random, cases, primary_formats, solve};

type Saving = (&'static str, fn(&str) -> Vec<u8>);

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn full_width(character: char) -> char {
    if character.is_ascii_graphic() {
        char::from_u32(character as u32 + 0xFEE0).unwrap()
    } else {
        character
    }
}

const SAVINGS: &[Saving] = &[
    ("CRLF", |text| text.replace('\n', "\r\n").into()),
    ("CR", |text| text.replace('\n', "\r").into()),
    ("BOM", |text| format!("\u{FEFF}{text}").into()),
    ("UTF-16 LE", |text| utf16(&format!("\u{FEFF}{text}"), u16::to_le_bytes)),
    ("UTF-16 BE", |text| utf16(&format!("\u{FEFF}{text}"), u16::to_be_bytes)),
    ("tabs", |text| text.replace(' ', "\t").into()),
    ("no-break spaces", |text| text.replace(' ', "\u{A0}").into()),
    ("full-width spaces", |text| text.replace(' ', "\u{3000}").into()),
    ("zero-width spaces", |text| {
        text.chars().flat_map(|character| ['\u{200B}', character]).collect::<String>().into()
    }),
    ("full-width characters", |text| text.chars().map(full_width).collect::<String>().into()),
    ("lower case", |text| text.to_lowercase().into()),
    ("commas", |text| text.replace(' ', ",").into()),
    ("semicolons", |text| text.replace(' ', "; ").into()),
    ("one value a line", |text| text.replace(' ', "\n").into()),
    ("blank lines and indents", |text| format!("\n\n  {}", text.replace('\n', " \n\n  ")).into()),
    ("no final newline", |text| text.trim_end().into()),
    ("end-of-file mark", |text| format!("{text}\u{1A}").into()),
    ("fence", |text| format!("```text\n{text}\n```\n").into()),
    ("BOJ headings", |text| format!("예제 입력 1 복사\n{text}\n예제 출력 1 복사\n47\n").into()),
    ("English headings", |text| format!("Sample Input\n{text}\nSample Output\nCase 1: 7\n").into()),
    ("Markdown headings", |text| {
        format!("### Example 1\n**Input:**\n```\n{text}\n```\n**Output:** 7").into()
    }),
    ("Luogu headings", |text| format!("输入输出样例\n输入 #1复制\n{text}\n输出 #1复制\n7").into()),
    ("label on the line", |text| format!("Input: {text}").into()),
];

/// Inputs of every format, some long enough for the vector paths.
fn samples() -> Vec<(String, String)> {
    let fixtures = cases("solve").into_iter().filter(|row| row["input"].is_ascii());
    let generated = primary_formats().iter().flat_map(|format| {
        let large = if format.id() == "luogu-p1242" { 9 } else { 456 };
        [5, large].map(|disks| (format.id().to_owned(), format.generate(disks, 1).unwrap()))
    });
    fixtures.map(|row| (row["format"].clone(), row["input"].clone())).chain(generated).collect()
}

#[test]
fn every_way_of_saving_gives_the_clean_result() {
    for (id, clean) in samples() {
        let expected = solve(&id, &clean);
        assert!(expected.is_ok());
        for (name, save) in SAVINGS {
            assert_eq!(solve(&id, save(&clean)), expected, "{name}: {clean}");
            // Without its lines a short input may fit an earlier format, and is then an alternative.
            let detected = Problem::read(save(&clean), None).unwrap();
            let is_offered = *name == "one value a line"
                && detected.alternatives().iter().any(|other| other.id() == id);
            assert!(detected.format().id() == id || is_offered, "{name}, detected: {clean}");
        }
    }
}

/// An irregular blank sends the rest of a block down the plain path, so this also switches between
/// the vector paths and the plain one at every alignment.
#[test]
fn scattered_noise_changes_nothing() {
    let mut random = Random::new(1);
    for (id, clean) in samples() {
        for rarity in [1, 10, 150] {
            let noisy: String = (clean.chars())
                .map(|character| match character {
                    _ if random.below(rarity) > 0 => character.to_string(),
                    ' ' => random.pick(&["  ", "\t", ", ", ";", "\u{A0}", " \u{200B}"]).to_owned(),
                    '\n' => random.pick(&["\r\n", "\r", " \n", "\n\n"]).to_owned(),
                    _ => random
                        .pick(&[character.to_ascii_lowercase(), full_width(character)])
                        .to_string(),
                })
                .collect();
            assert_eq!(solve(&id, &noisy), solve(&id, &clean), "{noisy}");
        }
    }
}

#[test]
fn columns_count_the_characters_of_the_original() {
    let location = |input: &[u8]| {
        let error = Problem::read(input, None).unwrap_err();
        (error.line().unwrap(), error.column().unwrap())
    };
    assert_eq!(location("예제 입력 1\r\n\r\n３\u{3000}１\r１\u{A0}２\t４".as_bytes()), (4, 5));
    assert_eq!(location(&utf16("\u{FEFF}ABX", u16::to_le_bytes)), (1, 3));
    assert_eq!(location(b"3 1\n1 2 \xFF"), (2, 5));
}

#[test]
fn another_encoding_is_named_unless_it_is_in_a_part_that_is_ignored() {
    let input = "7 3\n2 3 1 2 1 2 3\n";
    let in_cp949 = b"\xBF\xB9\xC1\xA6 \xC0\xD4\xB7\xC2 1\r\n";
    let in_latin_1 = input.bytes().map(|byte| if byte == b' ' { 0xA0 } else { byte }).collect();
    let with_no_mark = [u16::to_le_bytes, u16::to_be_bytes].map(|order| utf16(input, order));
    for bytes in [[in_cp949, input.as_bytes()].concat(), in_latin_1].into_iter().chain(with_no_mark)
    {
        for id in ["auto", "boj-30190"] {
            assert!(solve(id, &bytes).unwrap_err().contains("choose UTF-8"), "{bytes:?}");
        }
    }
    assert_eq!(solve("auto", [input.as_bytes(), b"Output:\n", in_cp949].concat()).unwrap(), "47");
}

#[test]
fn control_characters_are_spelled_out_in_errors() {
    let error = solve("auto", "AB\u{1B}c\u{9B}\u{202E}").unwrap_err();
    assert!(error.ends_with(r#"found "\u{1b}c\u{9b}\u{202e}""#), "{error}");
}

#[test]
fn the_fallback_formats_take_every_way_of_saving_too() {
    for row in cases("fallback") {
        let (id, clean) = (&row["format"], &row["input"]);
        for (name, save) in SAVINGS {
            assert_eq!(solve(id, save(clean)).as_ref(), Ok(&row["answer"]), "{name}: {clean}");
            // These formats are chosen only for a text that has exactly their lines.
            if row["auto"] == "chosen" && *name != "one value a line" {
                assert_eq!(
                    solve("auto", save(clean)).as_ref(),
                    Ok(&row["answer"]),
                    "{name}: {clean}"
                );
            }
        }
    }
}

#[test]
fn a_copied_answer_is_ignored_under_any_heading() {
    for input in ["7 3\n2 3 1 2 1 2 3", "BCABABC", "B\nC\nA\nB\nA\nB\nC"] {
        for heading in ["Output:", "Answer:", "answer\n", "Answers:", "Expected answer:", "정답:"]
        {
            let problem = Problem::read(format!("{input}\n{heading} 47\n"), None).unwrap();
            assert_eq!(problem.answer().unwrap().to_string(), "47\n");
            assert!(problem.notes().eq(["the copied output section was ignored"]));
        }
    }
}
