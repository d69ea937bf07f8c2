use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use samurai_core::{Fill, Input, Language, Session};
use tempfile::TempDir;

use super::{NOTICES, Shell, Theme, draw};

struct Player {
    shell: Shell,
    size: Rect,
    folder: TempDir,
}

impl Player {
    fn new(columns: u16, rows: u16, theme: Theme) -> Self {
        Self::speaking(Language::default(), columns, rows, theme)
    }

    fn speaking(language: Language, columns: u16, rows: u16, theme: Theme) -> Self {
        let folder = TempDir::new().unwrap();
        let session = Session::open_scripted(&folder).unwrap();
        let inputs = [
            Input::ImposeLanguage { tag: language.tag().into() },
            Input::Notices { text: NOTICES.into() },
            Input::Press { control: "level_easy".into() },
            Input::Press { control: "play".into() },
            Input::Work,
        ];
        inputs.into_iter().for_each(|input| _ = session.handle(input).unwrap());
        let size = Rect::new(0, 0, columns, rows);
        let mut player = Self { shell: Shell::new(session, theme).unwrap(), size, folder };
        player.event(Event::Resize(columns, rows));
        player
    }

    fn buffer(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(self.size);
        draw::everything(&mut self.shell, &mut buffer);
        buffer
    }

    fn text(&mut self) -> String {
        let buffer = self.buffer();
        let row = |row: Rect| row.positions().map(|at| buffer[at].symbol()).collect::<String>();
        self.size.rows().map(|line| row(line).trim_end().to_owned() + "\n").collect()
    }

    fn event(&mut self, event: Event) {
        self.shell.on_event(event).unwrap();
        self.buffer();
    }

    fn keys(&mut self, typed: &str) {
        for key in typed.chars() {
            let code = match key {
                '\n' => KeyCode::Enter,
                '\t' => KeyCode::Tab,
                _ => KeyCode::Char(key),
            };
            self.event(Event::Key(code.into()));
        }
    }

    fn click(&mut self, column: u16, row: u16) {
        self.shell.session.advance_clock(400);
        for kind in [MouseEventKind::Down(MouseButton::Left), MouseEventKind::Up(MouseButton::Left)]
        {
            self.event(Event::Mouse(MouseEvent {
                kind,
                column,
                row,
                modifiers: KeyModifiers::NONE,
            }));
        }
    }

    fn click_on(&mut self, words: &str) {
        let text = self.text();
        let found =
            text.lines().enumerate().find_map(|(row, line)| Some((row, line.split_once(words)?.0)));
        let (row, before) = found.unwrap_or_else(|| panic!("no {words} in:\n{text}"));
        self.click(before.chars().count() as u16, row as u16);
    }

    fn chosen(&self) -> (i32, i32, i32) {
        let cell = self
            .shell
            .session
            .frame()
            .cells
            .into_iter()
            .find(|cell| cell.fill == Fill::Chosen)
            .unwrap();
        (cell.index, cell.digit, cell.notes)
    }
}

#[test]
fn a_small_terminal_starts_on_the_whole_board_and_zooms_in_to_show_notes() {
    let mut player = Player::new(80, 24, Theme::Plain);
    insta::assert_snapshot!("whole", player.text());
    player.click(6, 2);
    player.keys("#%^d9");
    insta::assert_snapshot!("zoomed", player.text());
}

#[test]
fn the_mouse_works_the_pad_and_the_sheets() {
    let mut player = Player::new(160, 50, Theme::Colour);
    let camera = player.shell.camera;
    player.click(camera.x as u16 + 7, camera.y as u16);
    player.click(157, 1);
    assert_eq!(player.chosen(), (1, 3, 0));
    player.click_on("Menu");
    player.click_on("Preferences");
    assert_eq!(player.shell.content.screen, "preferences");
}

#[test]
fn the_first_help_asks_before_it_costs_the_best_time() {
    let mut player = Player::new(80, 24, Theme::Plain);
    player.keys("h");
    assert!(player.text().contains("best time"), "{}", player.text());
    player.click_on("Cancel");
    assert!(!player.text().contains("With help"));
    player.keys("h");
    player.click_on("[ Use help ]");
    assert!(player.text().contains("With help"), "{}", player.text());
}

#[test]
fn alt_and_a_digit_pencils_on_any_keyboard() {
    let mut player = Player::new(80, 24, Theme::Colour);
    player.keys("wwa");
    player.event(Event::Key(KeyEvent::new(KeyCode::Char('4'), KeyModifiers::ALT)));
    assert_eq!(player.chosen(), (9 * 21 + 9, 0, 1 << 3));
}

#[test]
fn without_colour_nothing_is_coloured() {
    let mut player = Player::new(80, 24, Theme::Plain);
    for keys in ["wwa1", "h", "\t\n", "h", "h", "p"] {
        player.keys(keys);
        assert!(
            player
                .buffer()
                .content
                .iter()
                .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
        );
    }
}

#[test]
fn every_screen_can_be_drawn_at_any_size() {
    for (columns, rows) in [(0, 0), (1, 1), (3, 40), (20, 5), (40, 12), (300, 100)] {
        let mut player = Player::new(columns, rows, Theme::Colour);
        player.keys("wh\t\nhhtp");
        assert_eq!(player.shell.content.screen, "paused");
    }
}

#[test]
fn a_backup_is_saved_under_the_typed_name_but_never_over_a_file() {
    let mut player = Player::new(80, 24, Theme::Colour);
    let path = player.folder.path().join("kept.json");
    player.keys("p");
    player.click_on("Preferences");
    for shown in ["Saved ", "File exists"] {
        player.click_on("Save a backup");
        while player.shell.prompt.is_none() {
            assert!(player.shell.patience() < Duration::from_secs(1), "no work is under way");
            player.shell.tick_if_due().unwrap();
        }
        player.shell.prompt.as_mut().unwrap().typed.clear();
        player.keys(&format!("{}\n", path.display()));
        assert!(player.text().contains(shown), "{}", player.text());
    }
    assert_eq!(samurai_core::Backup::parse(&std::fs::read(path).unwrap()).unwrap().games(), 1);
}

#[test]
fn a_code_field_takes_q_as_a_letter() {
    let mut player = Player::new(80, 30, Theme::Colour);
    player.keys("p");
    player.click_on("Home");
    player.click_on("Open a puzzle");
    player.keys("q1");
    assert!(player.text().contains("Puzzle code: q1_") && !player.shell.quitting);
}

#[test]
fn the_daily_puzzles_change_at_midnight() {
    let mut player = Player::new(80, 40, Theme::Plain);
    let eve = jiff::civil::date(2026, 12, 31);
    player.shell.tell_the_date(eve).unwrap();
    for id in ["menu", "new_puzzle", "daily"] {
        player.shell.send(Input::Press { control: id.into() }).unwrap();
    }
    assert!(player.text().contains("2026"));
    player.shell.tell_the_date(eve.tomorrow().unwrap()).unwrap();
    assert!(player.text().contains("2027") && !player.text().contains("2026"));
}

#[test]
fn about_leads_to_the_licences_of_what_the_command_links() {
    let mut player = Player::new(80, 60, Theme::Plain);
    player.keys("p");
    player.click_on("Home");
    player.click_on("About");
    assert!(player.text().contains(env!("CARGO_PKG_VERSION")), "{}", player.text());
    player.click_on("Licences");
    assert!(player.text().contains("The Rust standard library"), "{}", player.text());

    let names = |name: &str| NOTICES.lines().any(|line| line.starts_with(&format!("{name} ")));
    assert!(names("ratatui") && names("kurbo") && !names("insta") && !names("uniffi"));
    assert!(NOTICES.contains("Copyright Mozilla Foundation"));
    assert!(NOTICES.matches("Permission is hereby granted").count() < 10);
}

#[test]
fn no_label_is_cut_short_in_any_language_at_80_columns() {
    for language in Language::all() {
        let mut player = Player::speaking(language, 80, 24, Theme::Plain);
        for key in ["shell_keys_sheet", "shell_keys_panel", "shell_keys_board"] {
            let line = language.phrase(key, &[]).unwrap();
            assert!(textwrap::core::display_width(&line) <= 80, "{line}");
        }
        for keys in ["", "t", "t", "h", "\t\n", "\n", "p"] {
            player.keys(keys);
            let text = player.text();
            assert!(!text.contains('…'), "{text}");
        }
    }
}
