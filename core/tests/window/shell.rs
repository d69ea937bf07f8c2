//! A shell without a screen: it keeps what it is sent, and touches what a screen reader would find.

use std::sync::atomic::{AtomicU64, Ordering};

use samurai_core::*;
use tempfile::TempDir;

pub type Point = (f64, f64);

/// About the time that a person takes to see a new screen and aim at it.
const AIMING_MS: u64 = 600;
pub const NO_KEYS: Modifiers =
    Modifiers { shift: false, command: false, alt: false, second_button: false };
pub const SHIFT: Modifiers = Modifiers { shift: true, ..NO_KEYS };
pub const CTRL: Modifiers = Modifiers { command: true, ..NO_KEYS };
pub const ALT: Modifiers = Modifiers { alt: true, ..NO_KEYS };

pub struct Shell {
    pub window: GameWindow,
    pub session: Session,
    /// With every surface's picture filled in.
    pub content: WindowContent,
    pub last: Update,
    pub effects: Vec<Effect>,
    pub viewport: Viewport,
    folder: TempDir,
}

impl Shell {
    pub fn new(width: f64, height: f64) -> Self {
        let viewport = Viewport::new(width, height, Measure::Points);
        Self::on(TempDir::new().unwrap(), viewport)
    }

    fn on(folder: TempDir, viewport: Viewport) -> Self {
        let session = Session::open_scripted(&folder).unwrap();
        let window = GameWindow::new(&session);
        let last = window.send(Input::Resize { viewport }).unwrap();
        let content = last.content.clone().unwrap();
        Self { window, session, content, last, effects: Vec::new(), viewport, folder }
    }

    /// A phone with generator 1's Easy puzzle of seed 1 under way.
    pub fn playing(mistakes: MistakeMode) -> Self {
        let mut shell = Self::new(393.0, 760.0);
        shell.begin(Level::Easy, 1, mistakes);
        shell.press("skip_tour");
        shell
    }

    /// Starts one of generator 1's puzzles as a main game.
    pub fn begin(&mut self, level: Level, seed: u64, mistakes: MistakeMode) {
        static GAMES: AtomicU64 = AtomicU64::new(1);
        let code = Code::of_generator(1, level, seed);
        let game = serde_json::json!({
            "format": "samurai-game",
            "version": 1,
            "id": format!("{:016x}", GAMES.fetch_add(1, Ordering::Relaxed)),
            "origin": format!("main {code}"),
            "mistakes": if mistakes == MistakeMode::Unlimited { "unlimited" } else { "three_lives" },
            "givens": generate(code, &false.into()).unwrap().givens.to_string(),
            "history": [],
        });
        self.session.restore(&game.to_string()).unwrap();
        self.send(Input::Work);
    }

    /// With the position of `tests/hints.tsv` that has this name.
    pub fn at_position(name: &str, width: f64, height: f64) -> Self {
        let rows = include_str!("../../../tests/hints.tsv").lines();
        let row = rows.map(|row| row.split('\t').collect::<Vec<_>>()).find(|row| row[0] == name);
        let mut shell = Self::new(width, height);
        shell.import(row.unwrap()[2]);
        shell.press("skip_tour");
        shell
    }

    pub fn reopened(self) -> Self {
        self.reopened_after(|_| ())
    }

    pub fn reopened_after(self, meanwhile: impl FnOnce(&std::path::Path)) -> Self {
        let Self { window, session, viewport, folder, .. } = self;
        drop((window, session));
        meanwhile(folder.path());
        Self::on(folder, viewport)
    }

    pub fn send(&mut self, input: Input) -> &Update {
        self.try_send(input).unwrap()
    }

    pub fn try_send(&mut self, input: Input) -> Result<&Update, SessionError> {
        let viewport =
            if let Input::Resize { viewport } = input { viewport } else { self.viewport };
        (self.last, self.viewport) = (self.window.send(input)?, viewport);
        self.effects.extend(self.last.effects.clone());
        if let Some(mut content) = self.last.content.clone() {
            for surface in content.surfaces.iter_mut().filter(|it| it.picture.is_none()) {
                let kept = self.content.surfaces.iter().find(|old| old.id == surface.id);
                surface.picture = kept.and_then(|kept| kept.picture.clone());
                assert!(surface.picture.is_some() || viewport.measure == Measure::Characters);
            }
            self.content = content;
        }
        Ok(&self.last)
    }

    pub fn press(&mut self, id: &str) {
        self.send(Input::Press { control: id.into() });
        self.rest();
    }

    pub fn key(&mut self, key: &str, modifiers: Modifiers) {
        let code = String::new();
        self.send(Input::KeyDown { key: key.into(), code, modifiers, repeat: false });
        self.rest();
    }

    pub fn import(&mut self, text: impl ToString) {
        self.window.import(text.to_string().as_bytes());
        self.send(Input::Tick);
    }

    pub fn wait(&mut self, ms: u64) {
        self.session.advance_clock(ms);
        self.send(Input::Tick);
    }

    /// Lets every glide and ripple end.
    pub fn rest(&mut self) {
        while self.last.moving {
            self.wait(300);
        }
    }

    pub fn fingers(&mut self, phase: PointerPhase, places: &[Point]) -> &Update {
        let pointers = (0..).zip(places).map(|(id, &(x, y))| Pointer { id, x, y }).collect();
        self.send(Input::Pointers { phase, pointers, modifiers: NO_KEYS })
    }

    /// Each step gives every finger's place. They stop before they lift.
    pub fn gesture(&mut self, steps: &[&[Point]], hold: bool) {
        self.wait(AIMING_MS);
        self.fingers(PointerPhase::Down, steps[0]);
        if hold {
            self.wait(500);
        }
        for step in &steps[1..] {
            self.fingers(PointerPhase::Move, step);
            self.session.advance_clock(200);
        }
        self.fingers(PointerPhase::Up, steps[steps.len() - 1]);
        self.rest();
    }

    pub fn tap(&mut self, id: &str) {
        self.gesture(&[&[self.middle(id)]], false);
    }

    pub fn tap_cell(&mut self, row: i32, column: i32) {
        assert!(self.shows(row, column), "cell {row} {column} is out of view");
        self.gesture(&[&[self.place(row, column)]], false);
    }

    pub fn node(&self, id: &str) -> Option<ReaderNode> {
        self.window.nodes().into_iter().find(|node| node.id == id)
    }

    pub fn middle(&self, id: &str) -> Point {
        let area = self.node(id).unwrap_or_else(|| panic!("no {id} on stage")).area;
        (area.x + area.width / 2.0, area.y + area.height / 2.0)
    }

    pub fn place(&self, row: i32, column: i32) -> Point {
        let Placement { x, y, scale } = self.last.camera;
        (x + (f64::from(column) + 0.5) * scale, y + (f64::from(row) + 0.5) * scale)
    }

    pub fn shows(&self, row: i32, column: i32) -> bool {
        let ((x, y), area) = (self.place(row, column), self.surface(SurfaceId::Board).area);
        (area.x..area.x + area.width).contains(&x) && (area.y..area.y + area.height).contains(&y)
    }

    pub fn surface(&self, id: SurfaceId) -> &Surface {
        self.content.surfaces.iter().find(|surface| surface.id == id).unwrap()
    }

    /// What a screen reader says that a cell holds, without its place.
    pub fn holds(&self, row: i32, column: i32) -> String {
        let label = self.node(&format!("cell_{}", row * 21 + column)).unwrap().label;
        label.split(", row").next().unwrap().to_owned()
    }

    pub fn chosen(&self) -> usize {
        self.window.nodes().iter().filter(|node| node.role == NodeRole::Cell && node.on).count()
    }

    pub fn caption(&self) -> &Caption {
        self.content.panel.as_ref().expect("no panel is open")
    }

    /// What the screen reader was last told.
    pub fn said(&self) -> &str {
        let said = self.effects.iter().rev().find_map(|effect| match effect {
            Effect::Announce { text } => Some(text.as_str()),
            _ => None,
        });
        said.unwrap_or_default()
    }

    /// Whether these words are painted among the controls.
    pub fn paints(&self, words: &str) -> bool {
        let layers = &self.surface(SurfaceId::Controls).picture.as_ref().unwrap().layers;
        layers.iter().any(|layer| layer.text == words)
    }

    /// A finger lands and lifts at once, however lately the screen changed.
    pub fn touch(&mut self, at: Point) {
        self.fingers(PointerPhase::Down, &[at]);
        self.fingers(PointerPhase::Up, &[at]);
    }

    /// The name of the screen that takes the input.
    pub fn screen(&self) -> &str {
        if self.content.question.is_some() { "question" } else { &self.content.screen }
    }

    /// The page that takes the input, unless the stage does.
    pub fn page(&self) -> Option<&Page> {
        self.content.question.as_ref().or(self.content.page.as_ref())
    }

    pub fn rows(&self) -> impl Iterator<Item = &PageRow> {
        self.page().into_iter().flat_map(|page| &page.groups).flat_map(|group| &group.rows)
    }

    pub fn paragraphs(&self) -> Vec<&str> {
        let texts = self.rows().filter_map(|row| match row {
            PageRow::Paragraph { text } => Some(text.as_str()),
            _ => None,
        });
        texts.collect()
    }

    /// Every control of the page or the stage, as an item.
    pub fn controls(&self) -> Vec<Item> {
        let of_node = |node: &ReaderNode| Item {
            id: node.id.clone(),
            label: node.lines[0].clone(),
            detail: node.lines.get(1).cloned(),
            spoken: node.label.clone(),
            icon: None,
            tone: node.tone,
            enabled: node.enabled,
            on: node.on,
        };
        let mut nodes = self.window.nodes();
        nodes.retain(|node| matches!(node.role, NodeRole::Button | NodeRole::Toggle));
        let in_rows = self.rows().flat_map(|row| match row {
            PageRow::Choice { options: items } | PageRow::Buttons { items } => items.clone(),
            PageRow::Switch { item }
            | PageRow::Field { item, .. }
            | PageRow::Slider { item, .. } => vec![item.clone()],
            PageRow::Button { item, accessory } => {
                [item].into_iter().chain(accessory).cloned().collect()
            }
            PageRow::Picture { nodes, .. } => nodes.iter().map(of_node).collect(),
            PageRow::Paragraph { .. } | PageRow::Fact { .. } | PageRow::Figures { .. } => {
                Vec::new()
            }
        });
        nodes
            .iter()
            .map(of_node)
            .chain(in_rows)
            .chain(self.page().and_then(|page| page.close.clone()))
            .collect()
    }

    /// What the top line calls the game.
    pub fn title(&self) -> String {
        self.node("top_line").unwrap().lines.into_iter().nth_back(1).unwrap()
    }

    pub fn givens(&self) -> Board {
        let mut board = Board::default();
        for cell in self.session.frame().cells.iter().filter(|cell| cell.given) {
            board[Cell::try_from(cell.index).unwrap()] = Digit::try_from(cell.digit).ok();
        }
        board
    }

    /// Enters the right digit in the first so many blanks, as a program would.
    pub fn fill(&mut self, count: usize) {
        for (row, column, digit) in self.answers().into_iter().take(count) {
            self.session.place_digit(row * 21 + column, digit).unwrap();
        }
        self.send(Input::Tick);
    }

    pub fn blanks(&self) -> usize {
        self.session.frame().cells.iter().filter(|cell| cell.digit == 0).count()
    }

    pub fn losses(&self) -> i32 {
        self.session.statistics().iter().map(|level| level.losses).sum()
    }

    /// The row, column and right digit of each blank cell.
    pub fn answers(&self) -> Vec<(i32, i32, i32)> {
        let mut board = Board::default();
        for cell in self.session.frame().cells {
            board[Cell::try_from(cell.index).unwrap()] = Digit::try_from(cell.digit).ok();
        }
        let solution = unique_solution(&board).unwrap();
        let blanks = solution.digits().filter(|&(cell, _)| board[cell].is_none());
        blanks
            .map(|(cell, digit)| (cell.row() as i32, cell.column() as i32, digit.into()))
            .collect()
    }
}
