//! A tap never reaches a control that was not there when the player aimed.
//!
//! Whenever the view changes, what it showed is remembered for a moment. A finger that lands within
//! that moment counts only if it meets the same thing in every remembered view.

use super::App;
use super::afterimage::{AFTER_INPUT_MS, Afterimage, LATEST_MS, Target, Targets};
use crate::ui::area::Point;
use crate::ui::layout::Slot;
use crate::ui::stage::Placed;
use crate::ui::view::View;

impl App {
    /// Call it just before the view changes.
    pub(super) fn remember_view(&mut self, for_ms: u64) {
        let now_ms = self.cx.clock.now_ms();
        let oldest_ms = self.fingers.first_landed_ms().unwrap_or(now_ms);
        self.afterimages.retain(|image| image.until_ms + LATEST_MS > oldest_ms);
        // A view that was never built was never shown.
        if let Some(targets) = self.view.get().map(|view| self.targets(view)) {
            let same = self.afterimages.pop_if(|last| last.targets == targets);
            let until_ms = same.map_or(0, |same| same.until_ms).max(now_ms + for_ms);
            self.afterimages.push(Afterimage { targets, until_ms });
        }
    }

    /// Whether a finger that landed on the stage here, at this time, was aimed at something else.
    pub(super) fn is_slip(&mut self, at: Point, landed_ms: u64) -> bool {
        // A terminal's clicks can arrive in a burst, and the digits between them need their cells.
        let exempt = self.cx.viewport.is_terminal() && self.cell_at(at.0, at.1).is_some();
        !exempt && self.missed(landed_ms, |targets| targets.at(at))
    }

    /// The same for a tap that has just pressed a sheet's control.
    pub(super) fn is_slip_on(&mut self, id: &str) -> bool {
        self.missed(self.cx.clock.now_ms(), |targets| targets.row_of(id))
    }

    fn missed(&mut self, landed_ms: u64, target: impl Fn(&Targets) -> Option<Target<'_>>) -> bool {
        let (now, now_ms) = (self.targets(self.view()), self.cx.clock.now_ms());
        let late_ms = std::mem::take(&mut self.late_ms).min(LATEST_MS);
        let (landed_ms, mut missed) = (landed_ms.saturating_sub(late_ms), false);
        for Afterimage { targets, until_ms } in &mut self.afterimages {
            if *until_ms > landed_ms
                && (targets.screen != now.screen || target(targets) != target(&now))
            {
                // A run of quick taps is all aimed at what its first one was.
                (missed, *until_ms) =
                    (true, (now_ms + AFTER_INPUT_MS).saturating_sub(late_ms).max(*until_ms));
            }
        }
        missed
    }

    fn targets(&self, view: &View) -> Targets {
        let placed = view.stage().into_iter().flat_map(|stage| &stage.controls);
        // HINT and the panel's button that has its id are one button. It is another whenever its
        // label changes, so that a double tap neither gives more away nor makes the hint's move.
        let hint = placed.clone().find(|placed| placed.control.id == "hint");
        let name = |placed: &Placed| match hint {
            Some(hint) if placed.slot == Slot::Hint || placed.control.id == "hint" => {
                format!("hint {}", hint.control.label.key)
            }
            _ => placed.control.id.clone(),
        };
        let rows = view.sheet().into_iter().flat_map(|sheet| {
            let rows = sheet.rows().map(|row| row.controls.as_slice());
            [sheet.close.as_slice()].into_iter().chain(rows)
        });
        // One question after another has the same buttons, which answer something else.
        let step = view.sheet().map_or(0, |_| self.top().back_steps(&self.cx));
        Targets {
            screen: (self.top().name(), self.depth() + step),
            placed: placed.map(|placed| (name(placed), placed.area)).collect(),
            board: view.stage().map(|stage| stage.layout.board_area()).zip(self.camera()),
            rows: rows.map(|row| row.iter().map(|control| control.id.clone()).collect()).collect(),
        }
    }
}
