//! Winning, losing, and what a player may do after a loss.

use super::action::Refusal;
use super::setup::MistakeMode;
use super::state::{AfterLoss, Game};

pub(crate) const LIVES: u32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    UnderWay,
    Won,
    Lost,
}

impl Game {
    pub fn status(&self) -> Status {
        // The solution is unique, so it is the only full board without a clash.
        if *self.board() == self.solution {
            Status::Won
        } else if self.is_out_of_lives() && self.after_loss != Some(AfterLoss::CarriedOn) {
            Status::Lost
        } else {
            Status::UnderWay
        }
    }

    pub fn can_carry_on(&self) -> bool {
        self.is_out_of_lives() && self.after_loss.is_none()
    }

    /// Whether the game went on after it was lost. Its result is that loss, however it ends.
    pub fn is_unranked(&self) -> bool {
        self.after_loss.is_some()
    }

    pub fn shows_solution(&self) -> bool {
        self.after_loss == Some(AfterLoss::SawSolution)
    }

    pub(super) fn is_out_of_lives(&self) -> bool {
        self.setup.mistakes == MistakeMode::ThreeLives && self.mistakes >= LIVES
    }

    pub(super) fn carry_on(&mut self) -> Result<bool, Refusal> {
        if self.shows_solution() {
            return Err(Refusal::Over);
        }
        self.choose(AfterLoss::CarriedOn)
    }

    pub(super) fn show_solution(&mut self) -> Result<bool, Refusal> {
        self.choose(AfterLoss::SawSolution)
    }

    /// Says whether the choice is a new one.
    fn choose(&mut self, choice: AfterLoss) -> Result<bool, Refusal> {
        if !self.is_out_of_lives() {
            return Err(Refusal::NotLost);
        }
        Ok(self.after_loss.replace(choice) != Some(choice))
    }
}
