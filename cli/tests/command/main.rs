//! Runs the real `samurai` binary.

mod backup;
mod explain;
mod generate;
mod languages;
mod pictures;
mod print;
mod samples;
mod solve;
mod streams;

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::thread;

use serde_json::Value;

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn start(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_samurai"));
    // Neither the machine's language nor its saves may decide a test.
    if !arguments.contains(&"--lang") {
        command.args(["--lang", "en"]);
    }
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn samurai(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = start(arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The command may rightly stop before it has read everything.
    thread::spawn(move || stdin.write_all(&input).ok());
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|b| String::from_utf8_lossy(&b).into());
    Run { status: output.status.code().unwrap(), out, err }
}

impl Run {
    /// What a run that had nothing to complain of printed.
    #[track_caller]
    fn success(self) -> String {
        assert_eq!((self.status, self.err.as_str()), (0, ""));
        self.out
    }

    /// Why a run refused its input.
    #[track_caller]
    fn refusal(self) -> String {
        assert_eq!((self.status, self.out.as_str()), (2, ""), "{}", self.err);
        self.err
    }
}

fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Generator 1's puzzles of seeds 1, 2, 3…
fn generated(level: &str, count: usize, format: &str) -> String {
    let count = count.to_string();
    samurai(&["generate", "-l", level, "-g1", "-s1", "-n", &count, "-f", format], "").success()
}

/// A puzzle with these givens at its top left, and no others.
fn line_starting(start: &str) -> String {
    format!("{start:.<441}\n")
}

fn field<'a>(objects: &'a [Value], key: &str) -> Vec<&'a Value> {
    objects.iter().map(|object| object.get(key).unwrap()).collect()
}
