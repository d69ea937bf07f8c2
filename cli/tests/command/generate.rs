use super::*;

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
fn a_seed_given_or_reported_means_generator_one_unless_another_is_named() {
    let in_grid = |arguments: &[&str]| {
        samurai(&[&["generate", "-l", "easy", "-f", "grid"], arguments].concat(), "").success()
    };
    assert!(in_grid(&[]).starts_with("Easy, code E2"));
    assert!(in_grid(&["--generator", "1"]).starts_with("Easy, code E1"));
    assert!(in_grid(&["--seed", "7"]).starts_with("Easy, code E17"));
    assert!(in_grid(&["--seed", "7", "--generator", "2"]).starts_with("Easy, code E27"));

    for (arguments, generator) in [(&[][..], 1), (&["--generator", "2"], 2)] {
        let command = [&["generate", "-l", "normal", "-f", "json"], arguments].concat();
        let made = &objects(&samurai(&command, "").success())[0];
        assert_eq!(made["generator"], generator);
        let again = samurai(&[&command[..], &["--seed", &made["seed"].to_string()]].concat(), "");
        assert_eq!(&objects(&again.success())[0], made);
        let by_code = ["generate", "--code", made["code"].as_str().unwrap(), "-f", "json"];
        assert_eq!(&objects(&samurai(&by_code, "").success())[0], made);
    }
}

#[test]
fn print_takes_the_newest_generator_unless_told_otherwise() {
    for (arguments, code) in [(&[][..], "E2"), (&["--seed", "7"], "E17"), (&["-s7", "-g2"], "E27")]
    {
        let page = samurai(&[&["print", "-l", "easy", "-f", "svg"], arguments].concat(), "");
        assert!(page.success().contains(code), "{arguments:?}");
    }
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
        (&["--level", "easy", "--generator", "3"], "there is no generator \"3\""),
        (&["--level", "easy", "--generator", "0"], "there is no generator \"0\""),
        (&["--level", "easy", "--generator", "new"], "there is no generator \"new\""),
        (&["--code", "H10R", "--generator", "2"], "cannot be used with"),
        (&["--code", "H13KQ-7M2X0"], "check character"),
    ] {
        let message = samurai(&[&["generate"], arguments].concat(), "").refusal();
        assert!(message.contains(cause), "{message}");
    }
}
