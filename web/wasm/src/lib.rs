//! The core's window, for the page and its worker to call.

mod host;
mod storage;

use samurai_core::{GameWindow, Input, MemoryDisk, Session};
use serde_wasm_bindgen::{from_value, to_value};
use wasm_bindgen::prelude::*;

/// One session and its window, over files that the page has read from its storage.
#[wasm_bindgen]
pub struct Game {
    window: GameWindow,
    disk: MemoryDisk,
}

#[wasm_bindgen]
impl Game {
    /// Fails only if a newer version wrote the files.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "StoredFile[]")] files: JsValue,
    ) -> Result<Self, JsError> {
        let files: Vec<storage::StoredFile> = from_value(files)?;
        let disk = MemoryDisk::new(files.into_iter().map(|file| (file.name, file.bytes)));
        let session = Session::open_on(disk.clone(), host::Browser)?;
        let text = include_str!("../notices.txt").into();
        session.handle(Input::Notices { text })?;
        Ok(Self { window: GameWindow::new(&session), disk })
    }

    /// Takes what the player or the browser did, and says what to show and do.
    #[wasm_bindgen(unchecked_return_type = "Update")]
    pub fn send(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Input")] input: JsValue,
    ) -> Result<JsValue, JsError> {
        Ok(to_value(&self.window.send(from_value(input)?)?)?)
    }

    /// The stage, for a screen reader.
    #[wasm_bindgen(unchecked_return_type = "ReaderNode[]")]
    pub fn nodes(&self) -> Result<JsValue, JsError> {
        Ok(to_value(&self.window.nodes())?)
    }

    /// The one node that changes with the clock.
    #[wasm_bindgen(js_name = topLine, unchecked_return_type = "ReaderNode | undefined")]
    pub fn top_line(&self) -> Result<JsValue, JsError> {
        Ok(to_value(&self.window.top_line())?)
    }

    /// The givens of the board that shows, as a page of SVG.
    #[wasm_bindgen(js_name = printedPage)]
    pub fn printed_page(&self) -> Option<String> {
        self.window.printed_page()
    }

    /// Opens a file, a paste or a code. `name` is the file's, or empty.
    pub fn import(&self, bytes: &[u8], name: &str) {
        self.window.import_file(name, bytes);
    }

    /// Takes what the picture reader made of each page of the file with this name.
    #[wasm_bindgen(js_name = importScans)]
    pub fn import_scans(&self, name: &str, scans: Vec<String>) {
        self.window.import_scans(name, &scans);
    }

    /// One of the shell's own phrases, in the window's language.
    pub fn phrase(&self, key: &str, args: Vec<String>) -> String {
        self.window.phrase(key, args)
    }

    /// The slow job that is waiting, for a worker to pass to `runJob`.
    #[wasm_bindgen(js_name = takeJob)]
    pub fn take_job(&self) -> Option<String> {
        self.window.take_job()
    }

    /// Takes what `runJob` returned.
    #[wasm_bindgen(js_name = finishJob)]
    pub fn finish_job(&self, answer: &str) {
        self.window.finish_job(answer);
    }

    /// What to write in one transaction, if anything.
    #[wasm_bindgen(js_name = takeBatch, unchecked_return_type = "Batch | undefined")]
    pub fn take_batch(&self) -> Result<JsValue, JsError> {
        Ok(to_value(&self.disk.drain().map(storage::Batch::from))?)
    }

    /// Says that the batch was written, or why not.
    #[wasm_bindgen(js_name = finishBatch)]
    pub fn finish_batch(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Fault | undefined")] fault: JsValue,
    ) -> Result<(), JsError> {
        let fault: Option<storage::Fault> = from_value(fault)?;
        self.disk.finish(fault.map_or(Ok(()), |fault| Err(fault.into())));
        Ok(())
    }
}

/// Does a job from `takeJob`. It needs no game, and may take seconds.
#[wasm_bindgen(js_name = runJob)]
pub fn run_job(job: &str) -> String {
    samurai_core::run_job(job)
}

/// Whether a file is for the picture reader, and not for `import`.
#[wasm_bindgen(js_name = needsScanning)]
pub fn needs_scanning(file: &[u8]) -> bool {
    samurai_core::needs_scanning(file)
}

/// Every sound, for the page to load once.
#[wasm_bindgen(unchecked_return_type = "SoundFile[]")]
pub fn sounds() -> Result<JsValue, JsError> {
    Ok(to_value(&samurai_core::sounds())?)
}

/// One of the shell's own phrases, for when there is no game to ask.
#[wasm_bindgen]
pub fn phrase(languages: &str, key: &str, args: Vec<String>) -> String {
    samurai_core::phrase(languages, key, args)
}

/// The two weights of Inter that the core holds for printing, so that the site loads them once.
#[wasm_bindgen]
pub fn typeface(bold: bool) -> Vec<u8> {
    samurai_core::typeface(bold).to_vec()
}
