//! Keeps a panic in a destructor from crossing to the app.

use std::ops::Deref;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// Closing a session saves its clock, and Swift does it in a `deinit`, where nothing can be thrown.
pub struct Contained<T>(Option<T>);

impl<T> From<T> for Contained<T> {
    fn from(value: T) -> Self {
        Self(Some(value))
    }
}

impl<T> Deref for Contained<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.as_ref().expect("only `drop` takes the value")
    }
}

impl<T> Drop for Contained<T> {
    fn drop(&mut self) {
        // The panic hook has already reported it, and there is nobody else to tell.
        catch_unwind(AssertUnwindSafe(|| drop(self.0.take()))).ok();
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn a_panic_while_closing_goes_no_further() {
        struct Faulty<'a>(&'a Cell<u32>);
        impl Drop for Faulty<'_> {
            fn drop(&mut self) {
                self.0.set(self.0.get() + 1);
                panic!("a fault in a destructor");
            }
        }

        let drops = Cell::new(0);
        drop(Contained::from(Faulty(&drops)));
        assert_eq!(drops.get(), 1);
    }
}
