//! Packs.

use std::collections::BTreeMap;

use fateloom::Pack;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::failure::Result;
use crate::json;

#[wasm_bindgen]
pub struct RawPack(pub(crate) Pack);

/// The files of a pack, handed over one by one so that their bytes need not be text.
#[wasm_bindgen]
#[derive(Default)]
pub struct RawFiles(BTreeMap<String, Vec<u8>>);

#[wasm_bindgen]
impl RawFiles {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, path: String, bytes: Vec<u8>) {
        self.0.insert(path, bytes);
    }

    pub fn read(self, entry: &str) -> Result<RawPack> {
        Ok(RawPack(Pack::from_files(entry, self.0)?))
    }
}

#[wasm_bindgen]
impl RawPack {
    pub fn bundled(name: &str) -> Result<Self> {
        Ok(Self(Pack::bundled(name)?))
    }

    pub fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    pub fn title(&self) -> String {
        self.0.title().to_owned()
    }

    pub fn texts(&self) -> String {
        json::write(&self.0.texts())
    }

    pub fn warnings(&self) -> String {
        json::write(&self.0.warnings())
    }
}
