//! The reader of links, and of the bytes inside them.

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    samurai_core::any_input::link(input);
});
