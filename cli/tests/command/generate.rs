use super::*;

const NEWEST: u8 = samurai_core::Code::NEWEST_GENERATOR;

#[test]
fn seeds_run_on_from_the_first_in_order() {
    let lines = generated("easy", 300, "line");
    let expected = (1..=300).map(|seed| {
        let code = samurai_core::Code::of_generator(1, samurai_core::Level::Easy, seed);
        format!("{}\n", samurai_core::generate(code, &false.into()).unwrap().givens)
    });
    assert_eq!(lines, expected.collect::<String>());
}

#[test]
fn each_level_grades_at_its_tier() {
    for (level, tier) in [("easy", 1), ("Medium", 2), ("hard", 3), ("expert", 4), ("einstein", 4)] {
        let grades = samurai(&["grade", "--format", "json"], generated(level, 1, "line"));
        assert_eq!(field(&objects(&grades.success()), "tier"), [tier], "{level}");
    }
}

#[test]
fn without_a_seed_each_run_makes_another_puzzle() {
    let run = || samurai(&["generate", "--level", "easy"], "").success();
    assert_eq!(run().len(), 442);
    assert_ne!(run(), run());
}

#[test]
fn a_code_gives_its_puzzle_however_it_is_typed() {
    let made = &objects(&generated("normal", 1, "json"))[0];
    let code = made["code"].as_str().unwrap().to_lowercase().replace('1', " 1-");
    let again = samurai(&["generate", "--code", &code, "--format", "json"], "").success();
    assert_eq!(&objects(&again)[0], made);
}

#[test]
fn the_newest_generator_is_taken_unless_another_is_named() {
    let named = [(&["--generator", "1"][..], 1), (&["-s7", "-g2"], 2)];
    let unnamed = [(&[][..], NEWEST), (&["--seed", "7"], NEWEST)];
    for (arguments, generator) in named.into_iter().chain(unnamed) {
        let run = |command: &[&str]| samurai(&[command, arguments].concat(), "").success();
        let code = format!("E{generator}");
        let grid = run(&["generate", "-l", "easy", "-f", "grid"]);
        assert!(grid.starts_with(&format!("Easy, code {code}")), "{arguments:?}");
        assert!(run(&["print", "-l", "easy", "-f", "svg"]).contains(&code), "{arguments:?}");
        let json = run(&["generate", "-l", "easy", "-f", "json"]);
        assert_eq!(objects(&json)[0]["generator"], generator, "{arguments:?}");
    }
}

#[test]
fn the_seed_and_generator_in_json_give_the_puzzle_again() {
    let command = ["generate", "-l", "normal", "-f", "json"];
    let made = samurai(&command, "").success();
    let [seed, generator] = ["seed", "generator"].map(|key| objects(&made)[0][key].to_string());
    let again = samurai(&[&command[..], &["-s", &seed, "-g", &generator]].concat(), "");
    assert_eq!(again.success(), made);
}

#[test]
fn every_format_reads_back() {
    let made = objects(&generated("normal", 3, "json"));
    for format in ["line", "grid", "json"] {
        let solved = samurai(&["solve", "--format", "json"], generated("normal", 3, format));
        let solved = objects(&solved.success());
        assert_eq!(field(&solved, "puzzle"), field(&made, "puzzle"), "{format}");
        assert_eq!(field(&solved, "solution"), field(&made, "solution"), "{format}");
    }
}

#[test]
fn wrong_arguments_are_named() {
    let most = u64::MAX.to_string();
    for (arguments, cause) in [
        (&[][..], "--level"),
        (&["--level", "fiendish"], "\"fiendish\" is not a level"),
        (&["--level", "easy", "--count", "0"], "--count"),
        (&["--level", "easy", "--seed", &most, "--count", "2"], "the seeds would run past"),
        (&["--level", "easy", "--generator", "9"], "there is no generator \"9\""),
        (&["--level", "easy", "--generator", "0"], "there is no generator \"0\""),
        (&["--level", "easy", "--generator", "new"], "there is no generator \"new\""),
        (&["--code", "H10R", "--generator", "2"], "cannot be used with"),
        (&["--code", "H13KQ-7M2X0"], "check character"),
    ] {
        let message = samurai(&[&["generate"], arguments].concat(), "").refusal();
        assert!(message.contains(cause), "{message}");
    }
}
