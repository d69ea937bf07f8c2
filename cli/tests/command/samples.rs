//! Puzzles with known answers: our own, and published ones from beside the repository.

use std::fs;

use super::*;

const GENERATED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/puzzles");
const PUBLISHED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared/puzzles");

#[test]
fn generated_puzzles_and_files_get_their_known_answers() {
    solve_and_grade_agree_with(&format!("{GENERATED}/generated.tsv"));
    each_file_gives_its_puzzles_and_its_exit_status(GENERATED);
}

#[test]
#[ignore = "needs ../shared/puzzles: run scripts/test published"]
fn published_puzzles_and_files_get_their_known_answers() {
    solve_and_grade_agree_with(&format!("{PUBLISHED}/real.tsv"));
    each_file_gives_its_puzzles_and_its_exit_status(PUBLISHED);
}

#[test]
fn grade_reports_the_measures_wherever_the_techniques_finish() {
    let rows = table(&format!("{GENERATED}/measures.tsv"));
    let lines: String = rows.iter().map(|row| format!("{}\n", row[0])).collect();
    let grades = objects(&samurai(&["grade", "--format", "json"], &lines).success());
    assert_eq!(grades.len(), rows.len());
    for (row, grade) in rows.iter().zip(&grades) {
        let expected = [1, 2, 8, 10].map(|at| row.get(at).map_or("-", String::as_str));
        let found = ["effort", "switches", "keys", "longest_chain"].map(|key| written(&grade[key]));
        assert_eq!(found, expected, "{}", row[0]);
        for (key, at) in [("rounds", 6), ("crossings", 7)] {
            let listed = row.get(at).map(|list| serde_json::from_str::<Vec<u32>>(list).unwrap());
            assert_eq!(grade[key].as_u64(), listed.map(|list| list.len() as u64), "{}", row[0]);
        }
    }
    let words = samurai(&["grade"], &rows[0][0]).success();
    assert!(
        words.ends_with(&format!("effort {}, {} switches\n", rows[0][1], rows[0][2])),
        "{words}"
    );
}

fn table(path: &str) -> Vec<Vec<String>> {
    let fields = |row: &str| row.split('\t').map(str::to_owned).collect();
    fs::read_to_string(path).expect(path).lines().skip(1).map(fields).collect()
}

/// A value as the tables write it.
fn written(value: &Value) -> String {
    match value {
        Value::Null => "-".to_owned(),
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}

fn solve_and_grade_agree_with(path: &str) {
    let rows = table(path);
    let lines: String = rows.iter().map(|row| format!("{}\n", row[1])).collect();
    let solved = objects(&samurai(&["solve", "--format", "json"], &lines).out);
    let grades = objects(&samurai(&["grade", "--format", "json"], &lines).success());
    assert_eq!([solved.len(), grades.len()], [rows.len(); 2]);
    for ((row, solved), grade) in rows.iter().zip(&solved).zip(&grades) {
        let found = [
            &solved["puzzle"],
            &grade["givens"],
            &grade["solutions"],
            &solved["solution"],
            &grade["tier"],
            &grade["independent_grids"],
        ];
        assert_eq!(found.map(written), row[1..7], "{}", row[0]);
        assert_eq!(solved["solutions"], grade["solutions"], "{}", row[0]);
    }
}

fn each_file_gives_its_puzzles_and_its_exit_status(folder: &str) {
    let rows = table(&format!("{folder}/files/expected.tsv"));
    for rows in rows.chunk_by(|one, other| one[0] == other[0]) {
        let file = format!("{folder}/files/{}", rows[0][0]);
        let run = samurai(&["solve", &file, "--format", "json"], "");
        let found = |one: &Value| [&one["puzzle"], &one["solutions"]].map(written);
        let found: Vec<_> = objects(&run.out).iter().map(found).collect();
        assert_eq!(found, rows.iter().map(|row| &row[1..3]).collect::<Vec<_>>(), "{file}");
        assert_eq!(run.status, i32::from(rows.iter().any(|row| row[2] != "1")), "{file}");
    }
}
