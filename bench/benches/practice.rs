//! How long a player waits for a practice position, and for a lesson, for each topic of School.
//! These are first positions, which are the sparsest and take longest to make.
//!
//! `scripts/bench practice [POSITIONS]`

use std::error::Error;

use samurai_bench::{Times, heading, time};
use samurai_core::{GameWindow, Input, PageRow, Session};

fn main() -> Result<(), Box<dyn Error>> {
    let argument = std::env::args().skip(1).find(|argument| argument != "--bench");
    let count: usize = argument.map_or(Ok(200), |count| count.parse())?;
    let folder = tempfile::tempdir()?;
    let window = GameWindow::new(&Session::open(&folder)?);
    let press = |id: &str| window.send(Input::Press { control: id.into() });

    let school = press("school")?.content.and_then(|content| content.page).ok_or("no school")?;
    let topics = school.groups.iter().flat_map(|group| &group.rows).filter_map(|row| match row {
        PageRow::Button { item, .. } if item.id.starts_with("lesson_") => Some(item),
        _ => None,
    });
    println!("{}", heading("A position and its picture, processor time"));
    let mut lessons = Vec::new();
    for topic in topics {
        let (opened, took) = time(|| press(&topic.id));
        lessons.push(opened.map(|_| took.cpu)?);
        press("practise")?;
        let mut waits = Vec::new();
        for _ in 0..count {
            press("hint")?;
            press("show")?;
            let (another, took) = time(|| press("another"));
            another?.content.ok_or("no new position came")?;
            waits.push(took.cpu);
        }
        println!("{}", waits.into_iter().collect::<Times>().row(&topic.label));
        press("back")?;
        press("back")?;
    }
    println!("{}", lessons.into_iter().collect::<Times>().row("Opening a lesson"));
    Ok(())
}
