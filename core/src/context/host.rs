//! Time and chance, which come from outside, and which tests replace with a script.

use crate::puzzle::{Code, Level};

/// Far enough for any script, and near enough that sums of times cannot overflow.
const END_OF_SCRIPT_MS: u64 = 1 << 40;

/// What the game needs from a machine that the standard library knows nothing of, as a browser.
pub trait Host: Send + Sync {
    /// Milliseconds since any fixed moment. Changing the device's time must not move it.
    fn now_ms(&self) -> i64;

    /// The device's time, in milliseconds since 1970. It only tells how long a player was away.
    fn unix_ms(&self) -> i64;

    /// Bits that differ on every call and on every launch, for new puzzles and games.
    fn entropy(&self) -> u64;
}

#[cfg(not(target_family = "wasm"))]
pub(crate) struct SystemHost(std::time::Instant);

#[cfg(not(target_family = "wasm"))]
impl SystemHost {
    pub fn new() -> Self {
        Self(std::time::Instant::now())
    }
}

#[cfg(not(target_family = "wasm"))]
impl Host for SystemHost {
    fn now_ms(&self) -> i64 {
        self.0.elapsed().as_millis() as i64
    }

    fn unix_ms(&self) -> i64 {
        std::time::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as i64)
    }

    fn entropy(&self) -> u64 {
        rand::random()
    }
}

pub(crate) struct Clock {
    host: Box<dyn Host>,
    opened_ms: i64,
    /// The latest time given out, so that a host's clock cannot run the game's backwards.
    latest_ms: std::cell::Cell<u64>,
    /// While a script stands in for time and chance, the last seed that it gave.
    scripted_seed: Option<u64>,
}

impl Clock {
    pub fn new(host: impl Host + 'static) -> Self {
        let opened_ms = host.now_ms();
        Self { host: Box::new(host), opened_ms, latest_ms: 0.into(), scripted_seed: None }
    }

    /// Time stands still until it is advanced, and fresh puzzles are generator 1's, from seeds 1, 2, 3…
    #[cfg(not(target_family = "wasm"))]
    pub fn scripted(host: impl Host + 'static) -> Self {
        Self { scripted_seed: Some(0), ..Self::new(host) }
    }

    /// Since the session was opened.
    pub fn now_ms(&self) -> u64 {
        if self.scripted_seed.is_none() {
            let now_ms = self.host.now_ms().saturating_sub(self.opened_ms).max(0) as u64;
            self.latest_ms.set(now_ms.clamp(self.latest_ms.get(), END_OF_SCRIPT_MS));
        }
        self.latest_ms.get()
    }

    /// By the device's time, since 1970.
    pub fn minutes(&self) -> u64 {
        (if self.is_scripted() { self.now_ms() } else { self.host.unix_ms().max(0) as u64 })
            / 60_000
    }

    pub fn is_scripted(&self) -> bool {
        self.scripted_seed.is_some()
    }

    pub fn advance(&mut self, ms: u64) {
        if self.scripted_seed.is_some() {
            self.latest_ms.set(self.now_ms().saturating_add(ms).min(END_OF_SCRIPT_MS));
        }
    }

    /// No script replaces it: a game's id must differ from those of earlier launches.
    pub fn entropy(&self) -> u64 {
        self.host.entropy()
    }

    pub fn fresh_code(&mut self, level: Level) -> Code {
        match &mut self.scripted_seed {
            None => Code::fresh(level, self.host.entropy()),
            Some(seed) => {
                *seed += 1;
                Code::of_generator(1, level, *seed)
            }
        }
    }
}
