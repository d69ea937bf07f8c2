//! What a shell shows, as named lines of text. A fact without a value is left out.

use std::collections::BTreeMap;
use std::fmt::Debug;

use samurai_core::*;

use crate::shell::Shell;

#[derive(Default)]
struct Facts(Vec<(String, String)>);

pub fn of(shell: &Shell) -> Vec<(String, String)> {
    let (mut facts, frame, content) = (Facts::default(), shell.session.frame(), &shell.content);
    facts.put("screen", shell.screen());
    facts.put("mistakes", frame.mistakes);
    facts.put("clock_ms", frame.clock_ms);
    facts.put("back_steps", content.back_steps);
    facts.put("keep_screen_on", content.keep_screen_on);
    facts.put("wake_in_ms", joined(shell.last.wake_in_ms, ""));
    facts.put("focus", joined(&content.focus, ""));
    facts.effects(&shell.effects);
    facts.cells(&frame.cells);
    facts.controls(&shell.controls());
    match shell.page() {
        Some(page) => facts.page(page, shell),
        None => facts.stage(&frame.cells, shell),
    }
    facts.0
}

impl Facts {
    fn put(&mut self, key: impl ToString, value: impl ToString) {
        let value = value.to_string();
        self.0.extend((!value.is_empty()).then(|| (key.to_string(), value)));
    }

    fn effects(&mut self, effects: &[Effect]) {
        let (mut done, mut said) = (Vec::new(), Vec::new());
        for effect in effects {
            match effect {
                Effect::Announce { text } => said.push(text),
                Effect::Sound { sound } => done.push(format!("sound {}", name(sound))),
                Effect::Haptic { haptic } => done.push(format!("haptic {}", name(haptic))),
                Effect::Share { text } => {
                    done.push(format!("share {}", text.lines().next().unwrap()))
                }
                Effect::Export { name, media_type, .. } => {
                    done.push(format!("export {name} {media_type}"))
                }
                Effect::Print { name, .. } => done.push(format!("print {name}")),
                // When the next sync is due is no part of a scenario.
                Effect::Work => {}
                other => done.push(name(other)),
            }
        }
        self.put("effects", done.join(", "));
        self.put("says", joined(said, " | "));
    }

    fn cells(&mut self, cells: &[CellView]) {
        let mut fills = BTreeMap::<String, usize>::new();
        for cell in cells {
            *fills.entry(name(cell.fill)).or_default() += 1;
            let mut words = match cell.digit {
                0 => vec![".".to_owned()],
                digit => vec![digit.to_string(), name(cell.ink)],
            };
            words.push(name(cell.fill));
            let sets = [
                ("notes", cell.notes),
                ("shaded", cell.shaded_notes),
                ("ringed", cell.ringed_notes),
                ("crossed", cell.crossed_notes),
            ];
            for (label, bits) in sets.into_iter().filter(|&(_, bits)| bits != 0) {
                let digits = (1..=9).filter(|digit| bits >> (digit - 1) & 1 == 1);
                words.push(format!("{label} {}", joined(digits, "")));
            }
            self.put(format!("cell {} {}", cell.index / 21, cell.index % 21), words.join(" "));
        }
        self.put(
            "fills",
            joined(fills.iter().map(|(fill, count)| format!("{fill} {count}")), ", "),
        );
        self.put("givens", cells.iter().filter(|cell| cell.given).count());
        self.put("peeking", cells.iter().filter(|cell| cell.peeking).count());
        self.put("glowing", cells.iter().filter(|cell| cell.glow > 0).count());
    }

    fn stage(&mut self, cells: &[CellView], shell: &Shell) {
        let (Placement { x, y, scale }, nodes) = (shell.last.camera, shell.window.nodes());
        self.put("window", area(shell.surface(SurfaceId::Board).area));
        self.put("camera", rounded([x, y, scale]));
        self.put("moving", shell.last.moving);
        let middles = [("TL", 88), ("TR", 100), ("C", 220), ("BL", 340), ("BR", 352)];
        let grids = |wanted: fn(&CellView) -> bool| {
            let is_wanted = |middle| cells.iter().any(|cell| cell.index == middle && wanted(cell));
            middles
                .into_iter()
                .filter(|&(_, middle)| is_wanted(middle))
                .map(|it| it.0)
                .collect::<Vec<_>>()
                .join(" ")
        };
        self.put("in_view", grids(|cell| !cell.peeking));
        self.put("marked", grids(|cell| cell.marked));
        self.put(
            "panel",
            joined(shell.content.panel.iter().flat_map(|it| [&it.title, &it.body]), " | "),
        );
        for node in nodes {
            match node.role {
                NodeRole::Cell if node.on => self.put("described", node.label),
                NodeRole::Cell => {}
                NodeRole::Text => self.put("top", node.lines.join(" | ")),
                NodeRole::Button | NodeRole::Toggle => {
                    self.put(format!("area {}", node.id), area(node.area))
                }
            }
        }
    }

    fn page(&mut self, page: &Page, shell: &Shell) {
        self.put("title", &page.title);
        self.put("subtitle", joined(&page.subtitle, ""));
        self.put("busy", page.busy);
        self.put("headings", joined(page.groups.iter().flat_map(|group| &group.heading), ", "));
        for (n, text) in (1..).zip(shell.paragraphs()) {
            self.put(format!("text {n}"), text);
        }
        let mut facts = Vec::new();
        for row in shell.rows() {
            match row {
                PageRow::Fact { fact } => facts.push((&fact.label, &fact.value)),
                PageRow::Figures { facts: all } => {
                    facts.extend(all.iter().map(|it| (&it.label, &it.value)))
                }
                PageRow::Slider { item, words, .. } => facts.push((&item.label, words)),
                PageRow::Field { text, .. } => self.put("field", text),
                PageRow::Picture { description, .. } => self.put("picture", description),
                _ => {}
            }
        }
        for (n, (label, value)) in facts.iter().enumerate() {
            match facts[..n].iter().filter(|earlier| earlier.0 == *label).count() {
                0 => self.put(format!("fact {label}"), value),
                earlier => self.put(format!("fact {label} {}", earlier + 1), value),
            }
        }
    }

    fn controls(&mut self, controls: &[Item]) {
        self.put("controls", joined(controls.iter().map(|control| &control.id), " "));
        for control in controls {
            let parts = [
                Some(control.label.clone()),
                control.detail.clone(),
                (control.tone != Tone::Plain).then(|| name(control.tone)),
                control.on.then(|| "on".to_owned()),
                (!control.enabled).then(|| "disabled".to_owned()),
            ];
            self.put(format!("control {}", control.id), joined(parts.iter().flatten(), " | "));
            self.put(format!("spoken {}", control.id), &control.spoken);
        }
    }
}

fn name(case: impl Debug) -> String {
    format!("{case:?}").to_lowercase()
}

fn joined(items: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

fn area(area: Area) -> String {
    rounded([area.x, area.y, area.width, area.height])
}

fn rounded<const N: usize>(lengths: [f64; N]) -> String {
    joined(lengths.map(|length| length.round() as i64), " ")
}
