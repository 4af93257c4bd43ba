//! `--pattern`, `--peg-names` and `--batch`.

use std::process::Command;

use serde_json::{Value, json};

use crate::programs::{HANOI, finish};

/// The exit code, and the objects that `check --batch` prints for these `lines`.
fn batch(flags: &[&str], lines: &str) -> (i32, Vec<Value>) {
    let (code, printed, _) =
        finish(Command::new(HANOI).args(["check", "--batch", "-"]).args(flags), lines);
    (code, printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

/// The verdict on an answer for a tower of two.
fn verdict(flags: &[&str], answer: &str) -> Value {
    batch(flags, &json!({"input": "2", "answer": answer}).to_string()).1.remove(0)
}

#[test]
fn the_moves_are_the_matches_of_a_given_pattern() {
    for (pattern, answer, expected) in [
        (
            "ring {disk}: {to} <- {from}",
            "ring 1: B <- A\nA to C\nring 2:\tC <- A ring 1: C\n<- B",
            "correct",
        ),
        ("{to} {from}", "2 1\n3 1\n3 2", "correct"),
        ("{to} {from}", "1 2\n1 3\n2 3", "illegal move 1"),
        ("{from} {to}", "3\n1 2\n1 3\n2 3", "correct"),
        ("{from} {to}", "4\n1 2\n1 3\n2 3", "wrong: expected 3, found 4"),
        ("{from}{to}", "12\n13\n23", "correct"),
        (
            "off post{from} onto {to}",
            "off postA onto B, off postA onto C, off postB onto C",
            "correct",
        ),
        ("Lift {from}-{to}", "How many ringsLift A-B\nLift A-C\nLift B-C", "correct"),
        ("{step}){from}>{to}", "1)T1>T2 2)T1>T3 3)T2>T3", "correct"),
        ("{disk} goes to {to}", "1 goes to B\n2 goes to C\n1 goes to C", "correct"),
        ("{disk}:{from}{to}", "0:AB 1:AC 0:BC", "illegal move 1"),
        ("({from},{to})", "<think>(A,C)</think>(A,B) A->C (A,C) ... (B,C)", "correct"),
        (
            "{from}=>{to}",
            "A->B\nA->C\nB->C",
            "answer: line 1, column 1: expected a move written as",
        ),
    ] {
        let verdict = verdict(&["--pattern", pattern], answer);
        assert!(verdict["text"].as_str().unwrap().starts_with(expected), "{pattern}: {verdict}");
    }
}

#[test]
fn given_names_keep_their_order() {
    let kind = |flags: &[&str], answer| verdict(flags, answer)["kind"].take();
    let (right, on_the_spare) = ("S->A\nS->D\nA->D", "S->D\nS->A\nD->A");
    for pattern in [&[][..], &["--pattern", "{from}->{to}"]] {
        let flags = [pattern, &["--peg-names", "S,A,D"]].concat();
        assert_eq!([kind(&flags, right), kind(&flags, on_the_spare)], ["correct", "incomplete"]);
        assert_eq!(kind(&flags, "S->A\nS->D\nA->D\nD->X"), "illegal");
    }
    assert_eq!(kind(&["--peg-names", "3,2,1"], "3 2\n3 1\n2 1"), "correct");
    assert_eq!(kind(&["--peg-names", "T3,T2,T1"], "T3 to T2\nT3 to T1\nT2 to T1"), "correct");
    let worded = "Peg 3 to Peg 2\nPeg 3 to Peg 1\nPeg 2 to Peg 1";
    assert_eq!(kind(&["--peg-names", "Peg 3,Peg 2,Peg 1"], worded), "correct");
    let spaced = ["--peg-names", "old oak, elm,ash", "--pattern", "{from} to {to}"];
    assert_eq!(kind(&spaced, "Old oak to elm\nold oak to ash\nelm to ash"), "correct");
}

#[test]
fn a_bad_pattern_or_list_of_names_is_refused() {
    for flags in [
        ["--pattern", "{from}"],
        ["--pattern", ""],
        ["--pattern", "{from} {to} {to}"],
        ["--pattern", "{disc} {from} {to}"],
        ["--peg-names", "S,D"],
        ["--peg-names", "S,s,D"],
    ] {
        let (code, printed) = batch(&flags, r#"{"input": "2", "answer": "3"}"#);
        assert!(
            code == 2 && printed[0]["text"].as_str().unwrap().starts_with(flags[0]),
            "{printed:?}"
        );
    }
}

#[test]
fn an_inferred_pattern_can_be_given_back() {
    for answer in [
        "3\n1 2\n1 3\n2 3",
        "Step 1: Move **disk 1** from A to B.\nStep 2: Move **disk 2** from A to C.",
        "[('A', 'B'), ('A', 'C'), ('B', 'C')]",
        "{\"to\": 2, \"from\": 1}\n{\"to\": 3, \"from\": 1}\n{\"to\": 3, \"from\": 1}",
        "1번 원판을 A에서 B로\n2번 원판을 A에서 C로\n1번 원판을 B에서 C로",
    ] {
        let inferred = verdict(&[], answer);
        assert_eq!(
            verdict(&["--pattern", inferred["pattern"].as_str().unwrap()], answer),
            inferred
        );
    }
}

#[test]
fn a_batch_row_has_its_own_pegs_and_rules() {
    let kind = |flags: &[&str], mut row: Value, answer: &str| {
        (row["input"], row["answer"]) = ("AAA".into(), answer.into());
        batch(flags, &row.to_string()).1[0]["kind"].take()
    };
    assert_eq!(kind(&[], json!({"pegs": 4}), "5"), "correct");
    assert_eq!(kind(&[], json!({"rules": "adjacent"}), "26"), "correct");
    assert_eq!(kind(&["--pegs=4"], json!({"pegs": 3}), "7"), "correct");
    assert_eq!(kind(&["--pegs=4"], json!({}), "7"), "wrong");
    for row in [json!({"pegs": 9}), json!({"pegs": "4"}), json!({"rules": "spiral"})] {
        assert_eq!(kind(&[], row, "7"), "error");
    }
}

#[test]
fn a_batch_answers_every_line_and_goes_on_after_a_bad_one() {
    let good = concat!(
        "\u{FEFF}{\"id\": \"a\", \"input\": \"3\", \"answer\": \"1 3\\n1 2\"}\r\n\r\n",
        "{\"id\": 7, \"input\": \"4\", \"format\": \"hdu-1207\", \"answer\": \"9\", \"model\": \"x\"}\n",
    );
    let (code, printed) = batch(&[], good);
    let keys = ["id", "kind", "moves", "optimal", "remaining"];
    assert_eq!((code, printed.len()), (0, 2));
    assert_eq!(json!(keys.map(|key| &printed[0][key])), json!(["a", "incomplete", 2, "7", "5"]));
    assert_eq!(printed[1], json!({"kind": "correct", "text": "correct", "id": 7}));

    let bad = [
        "not JSON",
        r#"{"id": 1}"#,
        r#"{"id": 2, "input": "?", "answer": ""}"#,
        r#"{"input": "1", "answer": "1"}"#,
    ];
    let (code, printed) = batch(&[], &bad.join("\n"));
    let seen: Vec<_> = printed.iter().map(|line| json!([line["id"], line["kind"]])).collect();
    assert_eq!(
        (code, json!(seen)),
        (2, json!([[null, "error"], [1, "error"], [2, "error"], [null, "correct"]]))
    );
}
