//! Turns the terminal's events into the session's inputs.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;
use samurai_core::{
    Gesture, Input, Key, Measure, Modifiers, PageRow, Pointer, PointerPhase, SessionError, Viewport,
};

use super::prompt::Answer;
use super::shell::Shell;
use crate::words::phrase;

type Sent = Result<(), SessionError>;

/// A terminal reports what a key types, not where it is, so Shift and a digit are known by the
/// symbol: these, for 1 to 9, on a US keyboard. Alt and a digit works on any.
const SHIFTED_DIGITS: &str = "!@#$%^&*(";
const PAGE: isize = 10;

impl Shell {
    pub fn on_event(&mut self, event: Event) -> Sent {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.on_key(key),
            Event::Key(_) => Ok(()),
            Event::Mouse(mouse) if self.prompt.is_none() => self.on_mouse(mouse),
            Event::Mouse(_) => Ok(()),
            Event::Paste(text) => self.on_paste(text),
            Event::Resize(columns, rows) => {
                let viewport = Viewport::new(columns.into(), rows.into(), Measure::Characters);
                self.send(Input::Resize { viewport })
            }
            Event::FocusLost => self.send(Input::Background),
            Event::FocusGained => self.send(Input::Foreground),
        }
    }

    fn on_key(&mut self, KeyEvent { code, modifiers, .. }: KeyEvent) -> Sent {
        let command = modifiers.contains(KeyModifiers::CONTROL);
        match (code, self.focused_field()) {
            (KeyCode::Char('c'), _) if command => self.quitting = true,
            _ if self.prompt.is_some() => return self.on_prompt_key(code),
            (KeyCode::Char(typed), Some((control, text))) if !command => {
                return self.send(Input::Edit { control, text: format!("{text}{typed}") });
            }
            (KeyCode::Backspace, Some((control, mut text))) => {
                text.pop();
                return self.send(Input::Edit { control, text });
            }
            (KeyCode::Char('q' | 'Q'), _) => self.quitting = true,
            (KeyCode::PageUp, _) => self.scroll_by(-PAGE),
            (KeyCode::PageDown, _) => self.scroll_by(PAGE),
            // With nowhere for the focus to go, the arrows scroll.
            (KeyCode::Up, _) if self.targets.len() == 1 => self.scroll_by(-1),
            (KeyCode::Down, _) if self.targets.len() == 1 => self.scroll_by(1),
            _ => {
                if let Some((key, shifted)) = key(code) {
                    let shift =
                        shifted || modifiers.intersects(KeyModifiers::SHIFT | KeyModifiers::ALT);
                    return self.send(Input::Key { key, shift, command });
                }
            }
        }
        Ok(())
    }

    fn on_prompt_key(&mut self, code: KeyCode) -> Sent {
        let Some(mut prompt) = self.prompt.take() else { return Ok(()) };
        prompt.error = None;
        match code {
            KeyCode::Esc => return Ok(()),
            KeyCode::Char(typed) => prompt.typed.push(typed),
            KeyCode::Backspace => _ = prompt.typed.pop(),
            KeyCode::Enter => match prompt.answer() {
                Ok(Answer::Opened(file)) => return self.send(file),
                Ok(Answer::Saved(path)) => {
                    let file = path.display().to_string().into();
                    self.said = phrase(self.language, "shell_saved_as", &[file]);
                    return Ok(());
                }
                Err(error) => prompt.error = Some(error.root_cause().to_string()),
            },
            _ => {}
        }
        self.prompt = Some(prompt);
        Ok(())
    }

    fn on_paste(&mut self, text: String) -> Sent {
        match &mut self.prompt {
            Some(prompt) => prompt.typed.extend(text.chars().filter(|typed| !typed.is_control())),
            None => self.send(Input::Import { bytes: text.into() })?,
        }
        Ok(())
    }

    fn on_mouse(&mut self, MouseEvent { kind, column, row, .. }: MouseEvent) -> Sent {
        let at = Position::new(column, row);
        let (x, y) = (f64::from(column) + 0.5, f64::from(row) + 0.5);
        let gesture = |dx, dy, scale| Input::Gesture { gesture: Gesture { x, y, dx, dy, scale } };
        let has_text = self.page().is_some() || self.content.panel.is_some();
        match (kind, self.pointer) {
            (MouseEventKind::Down(MouseButton::Left), _) => self.pointer = Some((at, false)),
            (MouseEventKind::Drag(MouseButton::Left), Some((from, dragging))) => {
                let (dx, dy) =
                    (f64::from(at.x) - f64::from(from.x), f64::from(at.y) - f64::from(from.y));
                // A click that slips by a character is still a click.
                if dragging || dx.abs() > 2.0 || dy.abs() > 1.0 {
                    self.pointer = Some((at, true));
                    self.send(gesture(dx, dy, 1.0))?;
                }
            }
            (MouseEventKind::Up(MouseButton::Left), Some((_, dragging))) => {
                self.pointer = None;
                match self.targets.iter().find(|(area, _)| area.contains(at)) {
                    _ if dragging => {}
                    Some((_, id)) => self.send(Input::Tap { control: id.clone() })?,
                    None => self.click(Pointer { id: 0, x, y })?,
                }
            }
            (MouseEventKind::ScrollUp, _) if has_text => self.scroll_by(-2),
            (MouseEventKind::ScrollDown, _) if has_text => self.scroll_by(2),
            (MouseEventKind::ScrollUp | MouseEventKind::ScrollDown, _) => {
                let scale = if kind == MouseEventKind::ScrollUp { 2.0 } else { 0.5 };
                self.send(gesture(0.0, 0.0, scale))?;
            }
            _ => {}
        }
        Ok(())
    }

    fn click(&mut self, pointer: Pointer) -> Sent {
        [PointerPhase::Down, PointerPhase::Up].into_iter().try_for_each(|phase| {
            self.send(Input::Pointers {
                phase,
                pointers: vec![pointer],
                modifiers: Modifiers::default(),
            })
        })
    }

    fn scroll_by(&mut self, lines: isize) {
        self.scroll.lines = self.scroll.lines.saturating_add_signed(lines);
    }

    /// The id of the page's text field and what it holds, if it has the focus.
    fn focused_field(&self) -> Option<(String, String)> {
        self.page()?.groups.iter().flat_map(|group| &group.rows).find_map(|row| match row {
            PageRow::Field { item, text, .. } if self.content.focus.as_ref() == Some(&item.id) => {
                Some((item.id.clone(), text.clone()))
            }
            _ => None,
        })
    }
}

/// The key, and whether its code alone shows that Shift was held.
fn key(code: KeyCode) -> Option<(Key, bool)> {
    let key = match code {
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Enter | KeyCode::Char(' ') => Key::Enter,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => return Some((Key::Tab, true)),
        KeyCode::Backspace | KeyCode::Delete => Key::Delete,
        KeyCode::Esc => Key::Escape,
        KeyCode::Char(typed) => match (typed.to_digit(10), SHIFTED_DIGITS.find(typed)) {
            (Some(digit), _) => Key::Digit { digit: digit as i32 },
            (_, Some(place)) => return Some((Key::Digit { digit: place as i32 + 1 }, true)),
            _ => Key::Letter { letter: typed.into() },
        },
        _ => return None,
    };
    Some((key, false))
}
