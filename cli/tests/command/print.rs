use std::fs;

use tempfile::TempDir;

use super::*;

fn path(folder: &TempDir, name: &str) -> String {
    folder.path().join(name).to_str().unwrap().to_owned()
}

fn read_back(path: &str) -> Vec<Value> {
    objects(&samurai(&["solve", path, "--format", "json"], "").success())
}

#[test]
fn a_booklet_reads_back_with_its_codes() {
    let folder = TempDir::new().unwrap();
    let pdf = path(&folder, "booklet.pdf");
    let arguments = ["print", "-l", "easy", "-g1", "-s1", "-n5", "--solutions", "-o", &pdf];
    samurai(&arguments, "").success();
    let (made, read) = (objects(&generated("easy", 5, "json")), read_back(&pdf));
    assert_eq!(field(&read, "puzzle"), field(&made, "puzzle"));
    assert_eq!(field(&read, "title"), field(&made, "code"));
}

#[test]
fn svg_takes_a_file_for_each_page() {
    let folder = TempDir::new().unwrap();
    let puzzles = generated("easy", 2, "line");
    samurai(&["print", "--solutions", "-o", &path(&folder, "week.svg")], &puzzles).success();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
    assert_eq!(read_back(&path(&folder, "week-2.svg"))[0]["puzzle"], puzzles[442..].trim());
    assert!(fs::read_to_string(path(&folder, "week-3.svg")).unwrap().contains(">Solutions<"));
    assert!(samurai(&["print", "-f", "svg"], puzzles).refusal().contains("--output"));
}

#[test]
fn the_paper_and_the_title_are_as_asked() {
    let arguments = ["print", "-l", "easy", "-f", "svg", "--paper", "Letter", "--title", "A & B"];
    let svg = samurai(&arguments, "").success();
    assert!(svg.contains(r#"width="612pt""#) && svg.contains(">A &amp; B</text>"), "{svg}");
}

#[test]
fn the_paper_starts_as_the_regions_own() {
    for (locale, width) in [("en_US.UTF-8", "612pt"), ("en_GB.UTF-8", "595.28pt")] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_samurai"));
        command.args(["print", "-l", "easy", "-f", "svg"]).env("LC_ALL", locale);
        assert!(String::from_utf8_lossy(&command.output().unwrap().stdout).contains(width));
    }
}

#[test]
fn a_code_above_a_puzzle_gives_it_a_level_only_if_it_is_the_puzzles_own() {
    let made = objects(&generated("easy", 2, "json"));
    let code = made[0]["code"].as_str().unwrap();
    for (puzzle, is_its_own) in [(&made[0], true), (&made[1], false)] {
        let text = format!("{code}\n{}", puzzle["puzzle"].as_str().unwrap());
        let svg = samurai(&["print", "--format", "svg"], text).success();
        assert_eq!(svg.contains(&format!("Easy · Code {code}")), is_its_own);
    }
}

#[test]
fn nothing_is_written_for_a_puzzle_that_cannot_be_solved() {
    let folder = TempDir::new().unwrap();
    let puzzles = generated("easy", 1, "line") + &line_starting("4..4");
    let run = samurai(&["print", "-o", &path(&folder, "out.pdf")], puzzles);
    assert_eq!((run.status, fs::read_dir(&folder).unwrap().count()), (1, 0));
    assert!(run.err.contains("line 2: the 4 at row 1, column 1 clashes"), "{}", run.err);
}

#[test]
fn the_puzzles_own_file_is_never_written_over() {
    let folder = TempDir::new().unwrap();
    let (file, puzzle) = (path(&folder, "sunday.txt"), generated("easy", 1, "line"));
    fs::write(&file, &puzzle).unwrap();
    let refusal = samurai(&["print", &file, "-o", &path(&folder, "./sunday.txt")], "").refusal();
    assert!(refusal.contains("holds the puzzles"), "{refusal}");

    let link = path(&folder, "link.txt");
    fs::hard_link(&file, &link).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_samurai"));
    let run = command.args(["print", "-o", &link]).stdin(fs::File::open(&file).unwrap()).output();
    assert!(String::from_utf8_lossy(&run.unwrap().stderr).contains("holds the puzzles"));
    assert_eq!(fs::read_to_string(file).unwrap(), puzzle);
}

#[test]
fn a_path_that_cannot_be_written_is_refused_before_any_puzzle_is_read() {
    let folder = TempDir::new().unwrap();
    for output in [path(&folder, "missing/out.pdf"), path(&folder, "")] {
        let refusal = samurai(&["print", "-o", &output], "no puzzle").refusal();
        assert!(refusal.contains(&format!("cannot write {output}")), "{refusal}");
    }
}

#[test]
fn no_page_is_replaced_unless_every_page_can_be() {
    let folder = TempDir::new().unwrap();
    fs::write(path(&folder, "week-1.svg"), "last week's").unwrap();
    fs::create_dir(path(&folder, "week-2.svg")).unwrap();
    let arguments = ["print", "-l", "easy", "-n", "2", "-o", &path(&folder, "week.svg")];
    assert!(samurai(&arguments, "").refusal().contains("week-2.svg"));
    assert_eq!(fs::read_to_string(path(&folder, "week-1.svg")).unwrap(), "last week's");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn a_file_that_is_replaced_keeps_its_links_and_permissions_and_a_pipe_is_written_to() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = TempDir::new().unwrap();
    let (file, link) = (path(&folder, "out.pdf"), path(&folder, "link.pdf"));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    samurai(&["print", "-l", "easy", "-o", &link], "").success();
    assert!(fs::read(&file).unwrap().starts_with(b"%PDF"));
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
    assert!(
        samurai(&["print", "-l", "easy", "-o", "/dev/stdout"], "").success().starts_with("%PDF")
    );
}

#[test]
fn a_booklet_too_thick_to_hold_is_refused_at_once() {
    let refusal = samurai(&["print", "--level", "einstein", "--count", "2001"], "").refusal();
    assert_eq!(refusal, "samurai: a booklet holds at most 2000 puzzles\n");
}
