//! Turns raw pointers into taps, holds, drags, flicks and pinches.
//!
//! Pointers that land on the board move the camera together. Each of the others works alone, so
//! two thumbs can overlap on the pad. Shells lose events, so nothing here waits for one for ever.

use std::collections::VecDeque;

use crate::ui::area::Point;
use crate::ui::camera::Gesture;

/// How far a finger may wander, in points, and still tap.
const SLOP: f64 = 10.0;
const HOLD_MS: u64 = 380;
/// A pointer that has been silent for so long is either resting, or has lifted unreported.
const LOST_MS: u64 = 1000;
/// A flick's speed is measured over its last moments.
const FLICK_MS: u64 = 90;
const MOST_POINTERS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Recognised {
    /// With where and when the finger landed.
    Tap(Point, u64),
    Hold(Point, u64),
    /// A finger that held a cell has moved on, from one place to another.
    Sweep(Point, Point),
    Move(Gesture),
    /// The last finger of a drag or a pinch lifted, at this speed in points a second.
    Release(Point),
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Intent {
    /// It may yet tap, hold or drag.
    Open,
    Sweeping,
    MovingCamera,
    /// It has done all that it will.
    Spent,
}

#[derive(Clone, Copy, Debug)]
struct Finger {
    id: i64,
    on_board: bool,
    intent: Intent,
    landed: Point,
    landed_ms: u64,
    at: Point,
    heard_ms: u64,
    /// It was silent when another landed. It may pinch with that one, and goes when that one lifts.
    doubtful: bool,
}

#[derive(Default)]
pub(crate) struct Fingers {
    down: Vec<Finger>,
    /// The latest steps of a one-finger drag: when, and how far.
    steps: VecDeque<(u64, Point)>,
}

impl Fingers {
    pub fn land(&mut self, id: i64, at: Point, on_board: bool, now_ms: u64) -> Option<Recognised> {
        let was_moving = self.moves_camera();
        let is_silent = |finger: &Finger| now_ms - finger.heard_ms >= LOST_MS;
        self.down.retain(|finger| finger.id != id && !(is_silent(finger) && finger.doubtful));
        self.down.iter_mut().for_each(|finger| finger.doubtful = is_silent(finger));
        let release =
            (was_moving && !self.moves_camera()).then_some(Recognised::Release((0.0, 0.0)));
        if self.down.len() < MOST_POINTERS {
            let (intent, landed_ms, heard_ms) = (Intent::Open, now_ms, now_ms);
            self.down.push(Finger {
                id,
                on_board,
                intent,
                landed: at,
                landed_ms,
                at,
                heard_ms,
                doubtful: false,
            });
        }
        if self.down.iter().filter(|finger| finger.on_board && !finger.doubtful).count() > 1 {
            self.pinch();
        }
        self.steps.clear();
        release
    }

    /// Takes all the pointers that moved at one time.
    pub fn shift(&mut self, moved: &[(i64, Point)], now_ms: u64) -> Option<Recognised> {
        let mut sweep = None;
        for &(id, at) in moved {
            let several = self.down.iter().filter(|finger| finger.on_board).count() > 1;
            let Some(finger) = self.down.iter_mut().find(|finger| finger.id == id) else {
                continue;
            };
            let (wandered, was_doubtful) =
                (distance(finger.landed, at), std::mem::take(&mut finger.doubtful));
            match finger.intent {
                _ if finger.on_board && several && was_doubtful => self.pinch(),
                Intent::Sweeping => sweep = Some(Recognised::Sweep(finger.at, at)),
                Intent::Open if finger.on_board && wandered > SLOP => {
                    finger.at = finger.landed;
                    self.pinch();
                }
                // A thumb rolls as it presses a key.
                Intent::Open if wandered > 3.0 * SLOP => finger.intent = Intent::Spent,
                _ => {}
            }
        }
        let before = self.grip();
        for finger in &mut self.down {
            if let Some(&(_, at)) = moved.iter().rfind(|(id, _)| *id == finger.id) {
                (finger.at, finger.heard_ms) = (at, now_ms);
            }
        }
        let Some((((from_x, from_y), from_spread), ((x, y), spread))) = before.zip(self.grip())
        else {
            return sweep;
        };
        let (dx, dy) = (x - from_x, y - from_y);
        self.steps.retain(|&(at_ms, _)| now_ms - at_ms <= FLICK_MS);
        if spread == 0.0 {
            self.steps.push_back((now_ms, (dx, dy)));
        }
        let scale = if from_spread.min(spread) < 1.0 { 1.0 } else { spread / from_spread };
        Some(Recognised::Move(Gesture { x, y, dx, dy, scale }))
    }

    /// Every finger on the board takes hold of the camera.
    fn pinch(&mut self) {
        let on_board = self.down.iter_mut().filter(|finger| finger.on_board);
        on_board.for_each(|finger| finger.intent = Intent::MovingCamera);
    }

    pub fn lift(&mut self, id: i64, now_ms: u64) -> Option<Recognised> {
        let finger = self.down.remove(self.down.iter().position(|finger| finger.id == id)?);
        self.down.retain(|other| !other.doubtful);
        match finger.intent {
            Intent::Open => Some(Recognised::Tap(finger.landed, finger.landed_ms)),
            Intent::MovingCamera if !self.moves_camera() => {
                Some(Recognised::Release(self.speed(now_ms)))
            }
            _ => None,
        }
    }

    /// Ends every gesture, without a tap.
    pub fn cancel(&mut self) {
        self.down.clear();
    }

    /// When a finger that stays where it is will have held. `holds` tells the places that take one.
    pub fn hold_due_ms(&self, holds: impl Fn(Point) -> bool) -> Option<u64> {
        let waiting = self.open().filter(|finger| holds(finger.landed));
        waiting.map(|finger| finger.landed_ms + HOLD_MS).min()
    }

    pub fn hold(&mut self, holds: impl Fn(Point) -> bool, now_ms: u64) -> Option<Recognised> {
        let due = |finger: &&Finger| holds(finger.landed) && finger.landed_ms + HOLD_MS <= now_ms;
        let id = self.open().find(due)?.id;
        self.hold_now(id)
    }

    /// For a mouse's second button, which needs no wait.
    pub fn hold_now(&mut self, id: i64) -> Option<Recognised> {
        let finger = self.down.iter_mut().find(|finger| finger.id == id)?;
        finger.intent = if finger.on_board { Intent::Sweeping } else { Intent::Spent };
        Some(Recognised::Hold(finger.landed, finger.landed_ms))
    }

    /// Where fingers are pressing on controls.
    pub fn pressing(&self) -> impl Iterator<Item = Point> {
        self.open().filter(|finger| !finger.on_board).map(|finger| finger.landed)
    }

    /// When the first of the fingers that may yet tap landed.
    pub fn first_landed_ms(&self) -> Option<u64> {
        self.open().map(|finger| finger.landed_ms).min()
    }

    fn open(&self) -> impl Iterator<Item = &Finger> {
        self.down.iter().filter(|finger| finger.intent == Intent::Open && !finger.doubtful)
    }

    pub fn moves_camera(&self) -> bool {
        self.grip().is_some()
    }

    /// The middle of the fingers that move the camera, and their mean distance from it.
    fn grip(&self) -> Option<(Point, f64)> {
        let gripping = self.down.iter().filter(|finger| finger.intent == Intent::MovingCamera);
        let count = gripping.clone().count() as f64;
        let mean = |of: &dyn Fn(Point) -> f64| {
            gripping.clone().map(|finger| of(finger.at)).sum::<f64>() / count
        };
        let middle = (count > 0.0).then(|| (mean(&|at| at.0), mean(&|at| at.1)))?;
        Some((middle, mean(&|at| distance(at, middle))))
    }

    fn speed(&self, now_ms: u64) -> Point {
        let mut recent = self.steps.iter().filter(|&&(at_ms, _)| now_ms - at_ms <= FLICK_MS);
        // The first step only says when the others began.
        let since_ms = recent.next().map_or(now_ms, |&(at_ms, _)| at_ms);
        let (dx, dy) = recent.fold((0.0, 0.0), |(x, y), &(_, (dx, dy))| (x + dx, y + dy));
        let seconds = (now_ms - since_ms) as f64 / 1000.0;
        if seconds < 0.01 { (0.0, 0.0) } else { (dx / seconds, dy / seconds) }
    }
}

fn distance(a: Point, b: Point) -> f64 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

#[cfg(test)]
mod tests {
    use super::Recognised::*;
    use super::*;

    fn on_board(places: &[Point]) -> Fingers {
        let mut fingers = Fingers::default();
        (0..).zip(places).for_each(|(id, &at)| _ = fingers.land(id, at, true, 0));
        fingers
    }

    #[test]
    fn a_finger_that_barely_moves_taps_where_it_landed() {
        let mut fingers = on_board(&[(50.0, 50.0)]);
        assert_eq!(fingers.shift(&[(0, (54.0, 53.0))], 20), None);
        assert_eq!(fingers.lift(0, 60), Some(Tap((50.0, 50.0), 0)));
    }

    #[test]
    fn a_flick_keeps_its_speed_and_a_finger_that_stopped_has_none() {
        for (lift_ms, speed) in [(60, 1000.0), (400, 0.0)] {
            let mut fingers = on_board(&[(0.0, 0.0)]);
            for step in 1..=3 {
                fingers.shift(&[(0, (20.0 * step as f64, 0.0))], 20 * step);
            }
            assert_eq!(fingers.lift(0, lift_ms), Some(Release((speed, 0.0))));
        }
    }

    #[test]
    fn a_pinch_scales_about_its_middle_and_ends_with_its_last_finger() {
        let mut fingers = on_board(&[(80.0, 50.0), (120.0, 50.0)]);
        let step = fingers.shift(&[(0, (60.0, 50.0)), (1, (140.0, 50.0))], 16);
        assert_eq!(step, Some(Move(Gesture { x: 100.0, y: 50.0, dx: 0.0, dy: 0.0, scale: 2.0 })));
        assert_eq!(fingers.lift(0, 30), None);
        assert_eq!(fingers.lift(1, 40), Some(Release((0.0, 0.0))));
    }

    #[test]
    fn a_hold_goes_on_as_a_sweep_and_is_no_tap() {
        let mut fingers = on_board(&[(5.0, 5.0)]);
        assert_eq!(fingers.hold(|_| true, HOLD_MS - 1), None);
        assert_eq!(fingers.hold(|_| true, HOLD_MS), Some(Hold((5.0, 5.0), 0)));
        assert_eq!(fingers.shift(&[(0, (45.0, 5.0))], 500), Some(Sweep((5.0, 5.0), (45.0, 5.0))));
        assert_eq!(fingers.lift(0, 600), None);
    }

    #[test]
    fn two_thumbs_on_the_pad_each_tap() {
        let mut fingers = Fingers::default();
        fingers.land(1, (10.0, 0.0), false, 0);
        fingers.land(2, (90.0, 0.0), false, 10);
        assert_eq!(fingers.lift(1, 20), Some(Tap((10.0, 0.0), 0)));
        assert_eq!(fingers.lift(2, 30), Some(Tap((90.0, 0.0), 10)));
    }

    #[test]
    fn a_pointer_that_never_landed_does_nothing() {
        let mut fingers = Fingers::default();
        assert_eq!(fingers.shift(&[(7, (90.0, 0.0))], 0), None);
        assert_eq!(fingers.lift(7, 0), None);
    }

    #[test]
    fn a_lost_up_does_not_keep_the_next_finger_from_tapping() {
        let mut fingers = on_board(&[(0.0, 0.0)]);
        fingers.shift(&[(0, (40.0, 0.0))], 10);
        assert_eq!(fingers.land(1, (9.0, 9.0), true, 10 + LOST_MS), None);
        assert_eq!(fingers.lift(1, 20 + LOST_MS), Some(Tap((9.0, 9.0), 10 + LOST_MS)));
        assert!(!fingers.moves_camera());
    }

    #[test]
    fn a_finger_that_has_rested_pinches_with_one_that_joins_it() {
        let mut fingers = on_board(&[(0.0, 0.0)]);
        fingers.shift(&[(0, (40.0, 0.0))], 10);
        fingers.land(1, (80.0, 0.0), true, 5000);
        let step = fingers.shift(&[(1, (120.0, 0.0))], 5020);
        assert!(matches!(step, Some(Move(Gesture { scale: 2.0, .. }))), "{step:?}");
    }

    #[test]
    fn an_eleventh_finger_is_ignored() {
        let places: Vec<Point> = (0..11).map(|n| (f64::from(n), 0.0)).collect();
        let mut fingers = on_board(&places);
        let ends: Vec<_> = (0..11).map(|id| fingers.lift(id, 5)).collect();
        assert_eq!(ends.iter().position(Option::is_some), Some(9));
        assert_eq!(ends[10], None);
    }
}
