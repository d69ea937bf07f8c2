//! A review of a game that was played in a window, with its real pauses.

use samurai_core::{Input, MistakeMode};

use crate::shell::Shell;

#[test]
fn a_pause_the_background_and_a_closed_app_are_no_part_of_a_stall() {
    let mut shell = Shell::playing(MistakeMode::Unlimited);
    shell.fill(20);
    shell.wait(20_000);
    shell.press("menu");
    shell.wait(300_000);
    shell.press("resume");
    shell.fill(20);

    shell.wait(50_000);
    shell.send(Input::Background);
    shell.wait(400_000);
    shell = shell.reopened();
    shell.wait(200_000);
    shell.press("continue");
    shell.wait(45_000);
    shell.fill(usize::MAX);
    shell.wait(3000);

    shell.press("review_solve");
    let told = shell.paragraphs().join("\n");
    assert!(told.starts_with("It began at 0:2"), "{told}");
    assert!(told.ends_with("Hidden single, 1:35 in all."), "{told}");
    assert!(shell.controls().iter().all(|control| control.id != "retry_2"));

    shell = shell.reopened();
    ["statistics", "history", "past_0", "review_solve"].into_iter().for_each(|id| shell.press(id));
    assert_eq!(shell.paragraphs().join("\n"), told);
}
