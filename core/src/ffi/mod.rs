//! The session and the window as Kotlin and Swift call them. Everything here forwards.
//!
//! Every export returns a `Result`, even if it cannot fail: Swift can report a panic only from a
//! call that throws, and would otherwise end the app.

mod contained;
mod error;
mod session;
mod window;
