//! The core as a library for Kotlin and Swift. Its `uniffi` feature declares all that is exported.

samurai_core::uniffi_reexport_scaffolding!();
