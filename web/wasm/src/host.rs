//! Time, chance and a place to report a panic, which WebAssembly has none of.

use samurai_core::Host;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
    #[wasm_bindgen(js_namespace = Date, js_name = now)]
    fn date_now() -> f64;
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_at_random(bytes: &mut [u8]);
    #[wasm_bindgen(js_namespace = console)]
    fn error(message: &str);
}

pub(crate) struct Browser;

impl Host for Browser {
    fn now_ms(&self) -> i64 {
        now() as i64
    }

    fn unix_ms(&self) -> i64 {
        date_now() as i64
    }

    fn entropy(&self) -> u64 {
        let mut bytes = [0; 8];
        fill_at_random(&mut bytes);
        u64::from_le_bytes(bytes)
    }
}

/// A panic becomes a trap, which says only "unreachable".
#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| error(&panic.to_string())));
}
